//! Runs the clocks of the open game.

use std::time::{Duration, SystemTime};

use bevy::prelude::*;

use super::computer::{ComputerHold, Computers};
use super::decide::Referee;
use super::{OpenRecord, Present, Rules, Seats};
use crate::app::Step;
use crate::app::wake::{Now, Wake};
use crate::record::clock::Clocks;
use crate::record::{NodeId, Record};
use crate::rules::Side;
use crate::rules::gomoku::opening::Decision;

/// Below this, a clock shows tenths and warns.
pub(crate) const LOW_TIME: Duration = Duration::from_secs(10);
/// A running clock asks for a frame each second, so a gap this long means that the computer slept.
const SLEEP: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TimeIsLow>()
        .add_systems(Update, charge.in_set(Step::Decide).before(super::decide::play_moves))
        .add_systems(Update, start_or_stop.in_set(Step::Highlight));
}

/// A person to move has little time left.
#[derive(Message, Clone, Copy)]
pub(crate) struct TimeIsLow;

/// It exists only in a game with time controls.
#[derive(Resource, Debug)]
pub(crate) struct GameClock {
    clocks: Clocks,
    /// The position whose turn is being timed.
    at: NodeId,
    /// When time was last charged, if it is running. Only the wall clock sees every kind of sleep.
    running_since: Option<(Duration, SystemTime)>,
    /// Whether the host of a network game has it running.
    dictated: Option<bool>,
}

impl GameClock {
    pub(super) fn of(record: &Record) -> Option<Self> {
        let clocks = Clocks { spent: record.time_spent, ..record.clocks_at(record.cursor())? };
        Some(Self { clocks, at: record.cursor(), running_since: None, dictated: None })
    }

    /// Shows the clocks that a host keeps for the turn at `node`. They then decide nothing here.
    pub(crate) fn dictate(&mut self, clocks: Clocks, node: NodeId, running: bool) {
        (self.clocks, self.at, self.dictated) = (clocks, node, Some(running));
    }

    /// As a suspend does on Linux and macOS, where only the wall clock goes on.
    #[cfg(test)]
    pub(crate) fn sleep(&mut self, time: Duration) {
        if let Some((_, by_the_wall)) = &mut self.running_since {
            *by_the_wall -= time;
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// The clocks that belong to the turn at `node`.
    pub(super) fn at(&self, node: NodeId, record: &Record) -> Clocks {
        let earlier = (node != self.at).then(|| record.clocks_at(node));
        earlier.flatten().unwrap_or(self.clocks)
    }

    pub(super) fn spent_at(&self, node: NodeId) -> Duration {
        if node == self.at { self.clocks.spent } else { Duration::ZERO }
    }

    /// Starts the turn at the cursor again, with the time that both sides had then.
    pub(super) fn rewind(&mut self, record: &Record) {
        (self.clocks, self.at) =
            (record.clocks_at(record.cursor()).unwrap_or(self.clocks), record.cursor());
    }

    /// `mover` has just played the move at the cursor.
    pub(super) fn end_turn(&mut self, mover: Side, record: &mut Record) {
        self.clocks.end_turn(mover);
        self.at = record.cursor();
        record.note_clocks(self.clocks.at_turn_start);
    }

    /// `actor` has just decided. A whole set of offers is one turn, and clocks follow a swap.
    pub(super) fn after_decision(&mut self, actor: Side, decision: Decision, record: &mut Record) {
        match decision {
            Decision::Offer(_) | Decision::Withdraw(_) => self.at = record.cursor(),
            Decision::Swap => {
                self.clocks.controls.0.reverse();
                self.clocks.at_turn_start.0.reverse();
                self.end_turn(!actor, record);
            }
            _ => self.end_turn(actor, record),
        }
    }
}

fn charge(mut referee: Referee, now: Res<Now>, mut warnings: MessageWriter<TimeIsLow>) {
    let present = referee.present();
    let turn = present.rules.actor();
    let is_person = present.is_person(turn);
    let Some(clock) = &mut referee.clock else { return };
    let Some((since, by_the_wall)) = clock.running_since.take() else { return };
    let passed = now.saturating_sub(since);
    let decides = clock.dictated.is_none();
    if decides && passed.max(by_the_wall.elapsed().unwrap_or_default()) > SLEEP {
        referee.seats.paused = true;
        return;
    }
    let Some(before) = clock.clocks.until_flag(turn) else { return };
    clock.clocks.spent += passed.min(before);
    let after = before.saturating_sub(passed);
    // With a short limit on each move, it would otherwise sound on every turn.
    let warning =
        clock.clocks.move_left(turn, !turn).map_or(LOW_TIME, |limit| LOW_TIME.min(limit / 3));
    if decides && after.is_zero() {
        referee.declare(Some(referee.present().rules.outcome_on_time(turn)));
    } else if (after..before).contains(&warning) && is_person {
        warnings.write(TimeIsLow);
    }
}

fn start_or_stop(
    (rules, record, seats): (If<Res<Rules>>, If<Res<OpenRecord>>, If<Res<Seats>>),
    mut clock: If<ResMut<GameClock>>,
    (computers, hold): (Res<Computers>, Res<ComputerHold>),
    now: Res<Now>,
    mut wake: ResMut<Wake>,
) {
    let present = Present::of(&rules, &record, &seats);
    let turn = present.rules.actor();
    // The first move is not timed, so that nobody is hurried before they have sat down.
    let has_begun = clock.at == present.node
        && clock.dictated.unwrap_or(record.notes(clock.at).clocks.is_some());
    let is_on = !seats.paused && !seats.studying && present.outcome().is_none();
    let left = clock
        .clocks
        .until_flag(turn)
        .filter(|_| has_begun && is_on && !computers.is_starting() && !hold.0);
    clock.running_since = left.map(|_| (**now, SystemTime::now()));
    // At zero it waits for the host's word.
    let Some(left) = left.filter(|left| clock.dictated.is_none() || !left.is_zero()) else {
        return;
    };
    let step = if left <= LOW_TIME { 100 } else { 1000 };
    let clocks = clock.clocks;
    let counting = [Some(left), clocks.game_left(turn, turn), clocks.move_left(turn, turn)];
    let delay = Some(clocks.delay_left(turn, turn)).filter(|delay| !delay.is_zero());
    // The game's time stands still during the delay.
    for time in
        counting.into_iter().filter(|_| delay.is_none()).chain([delay, Some(left)]).flatten()
    {
        wake.at(**now + Duration::from_millis((time.as_millis() % step) as u64 + 1));
    }
}
