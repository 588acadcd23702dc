//! Lets the event loop sleep, and wakes it for animations, deadlines and workers' answers.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use super::workers::{Waker, Worker, spawn_worker};

/// How soon a screen reader is noticed. Neither its arrival nor its actions wake the loop.
const READER_POLL: Duration = Duration::from_millis(200);

pub(crate) fn plugin(app: &mut App) {
    let sleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: sleep, unfocused_mode: sleep })
        .add_systems(Startup, start_alarm)
        .add_systems(First, read_clock)
        .add_systems(Last, schedule_next_frame);
}

/// The time since the first frame. Bevy's own is stale after a sleep.
#[derive(Resource, Clone, Copy, Default, Deref, DerefMut)]
pub(crate) struct Now(Duration);

pub(crate) fn read_clock(mut now: ResMut<Now>, mut start: Local<Option<Instant>>) {
    now.0 = start.get_or_insert_with(Instant::now).elapsed();
}

/// What the systems of this frame need from the next.
#[derive(Resource, Default)]
pub(crate) struct Wake {
    frames: u8,
    deadline: Option<Duration>,
}

impl Wake {
    /// Whether anything asked for another frame at once, since this was last called.
    #[cfg(test)]
    pub(crate) fn take_request(&mut self) -> bool {
        std::mem::take(self).frames > 0
    }

    /// Asks for two more frames: one to act on what the panels asked for, and one to show it.
    pub(crate) fn soon(&mut self) {
        self.frames = 2;
    }

    /// Asks for a frame at a time on the clock of [`Now`]. Ask again on each frame until then.
    pub(crate) fn at(&mut self, time: Duration) {
        self.deadline = Some(self.deadline.map_or(time, |earlier| earlier.min(time)));
    }
}

/// A thread keeps the deadline, since changing winit's own wait makes it draw another frame.
#[derive(Resource)]
struct Alarm(Worker<Instant>);

fn start_alarm(mut commands: Commands, waker: Res<Waker>, reader: Res<AccessibilityRequested>) {
    let (waker, reader) = (waker.clone(), reader.clone());
    commands.insert_resource(Alarm(spawn_worker("alarm", move |deadlines: Receiver<Instant>| {
        let mut deadline: Option<Instant> = None;
        loop {
            let left = deadline.map(|time| time.saturating_duration_since(Instant::now()));
            match deadlines.recv_timeout(left.map_or(READER_POLL, |left| left.min(READER_POLL))) {
                Ok(time) => deadline = Some(time),
                Err(RecvTimeoutError::Timeout) => {
                    if deadline.take_if(|time| *time <= Instant::now()).is_some() || reader.get() {
                        waker.wake();
                    }
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    })));
}

fn schedule_next_frame(
    mut wake: ResMut<Wake>,
    now: Res<Now>,
    alarm: Res<Alarm>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if events.read().any(|event| {
        !matches!(
            event,
            WindowEvent::CursorMoved(_)
                | WindowEvent::MouseMotion(_)
                | WindowEvent::RequestRedraw(_)
        )
    }) {
        wake.soon();
    }
    if wake.frames > 0 {
        wake.frames -= 1;
        redraw.write(RequestRedraw);
    }
    if let Some(deadline) = wake.deadline.take() {
        alarm.0.send(Instant::now() + deadline.saturating_sub(now.0));
    }
}
