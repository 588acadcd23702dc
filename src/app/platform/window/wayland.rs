//! Keeps the game going while its window is out of sight on Wayland.
//!
//! A compositor shows a hidden window no frames, so a program that waits for the screen stops
//! there, with its clocks and its opponents. This one does not wait, and paces itself instead.

use std::time::{Duration, Instant};
use winit::raw_window_handle::HasDisplayHandle;

use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy::winit::DisplayHandleWrapper;
use winit::raw_window_handle::RawDisplayHandle;

const SHORTEST_FRAME: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let display = world.resource::<DisplayHandleWrapper>().display_handle();
    if display.is_ok_and(|display| matches!(display.as_raw(), RawDisplayHandle::Wayland(_))) {
        for mut window in world.query::<&mut Window>().iter_mut(world) {
            window.present_mode = PresentMode::Mailbox;
        }
        app.add_systems(Last, pace);
    }
}

fn pace(mut last_frame: Local<Option<Instant>>) {
    if let Some(last_frame) = *last_frame {
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(last_frame.elapsed()));
    }
    *last_frame = Some(Instant::now());
}
