//! Tells the game in front how much time has passed.

use std::time::{Duration, SystemTime};

use bevy::prelude::*;

use super::computer::{ComputerHold, Computers};
use super::decide::{Referee, decide};
use super::front::FrontGame;
use crate::app::Step;
use crate::app::wake::{Now, Wake};
use crate::play::{Action, LOW_TIME};

/// A running clock asks for a frame each second, so a gap this long means that the computer slept.
const SLEEP: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stopwatch>()
        .add_systems(Update, charge.in_set(Step::Decide).before(decide))
        .add_systems(Update, start_or_stop.in_set(Step::Highlight));
}

/// When time was last charged, if a clock is running. Only the wall clock sees every kind of sleep.
#[derive(Resource, Default)]
pub(crate) struct Stopwatch(Option<(Duration, SystemTime)>);

impl Stopwatch {
    pub(crate) fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// As a suspend does on Linux and macOS, where only the wall clock goes on.
    #[cfg(test)]
    pub(crate) fn sleep(&mut self, time: Duration) {
        if let Some((_, by_the_wall)) = &mut self.0 {
            *by_the_wall -= time;
        }
    }
}

fn charge(mut referee: Referee, mut stopwatch: ResMut<Stopwatch>, now: Res<Now>) {
    let Some((since, by_the_wall)) = stopwatch.0.take() else { return };
    let passed = now.saturating_sub(since);
    let has_slept = passed.max(by_the_wall.elapsed().unwrap_or_default()) > SLEEP;
    let pauses = has_slept && referee.allows(&Action::Pause);
    referee.apply(&if pauses { Action::Pause } else { Action::Elapse(passed) });
}

fn start_or_stop(
    front: FrontGame,
    mut stopwatch: ResMut<Stopwatch>,
    (computers, hold): (Res<Computers>, Res<ComputerHold>),
    now: Res<Now>,
    mut wake: ResMut<Wake>,
) {
    let left = front.until_flag().filter(|_| !computers.is_starting() && !hold.0);
    stopwatch.0 = left.map(|_| (**now, SystemTime::now()));
    // At zero it waits for the host's word.
    let left = left.filter(|left| !front.is_remote() || !left.is_zero());
    let Some((left, clocks)) = left.zip(front.clocks()) else { return };
    let step = if left <= LOW_TIME { 100 } else { 1000 };
    let turn = front.present().position.actor();
    let counting = [Some(left), clocks.game_left(turn, turn), clocks.move_left(turn, turn)];
    let delay = Some(clocks.delay_left(turn, turn)).filter(|delay| !delay.is_zero());
    // The game's time stands still during the delay.
    for time in
        counting.into_iter().filter(|_| delay.is_none()).chain([delay, Some(left)]).flatten()
    {
        wake.at(**now + Duration::from_millis((time.as_millis() % step) as u64 + 1));
    }
}
