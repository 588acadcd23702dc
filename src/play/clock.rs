//! The clocks of an open game. They know how much time has passed only when they are told.

use std::time::Duration;

use super::{Event, OpenGame};
use crate::record::clock::Clocks;
use crate::record::{NodeId, Record};
use crate::rules::Side;
use crate::rules::gomoku::opening::Act;

/// Below this, a clock shows tenths and warns.
pub(crate) const LOW_TIME: Duration = Duration::from_secs(10);

pub(super) struct GameClock {
    clocks: Clocks,
    /// The position whose turn is being timed.
    at: NodeId,
    /// Whether the host of a network game has it running.
    dictated: Option<bool>,
}

impl GameClock {
    /// `None` in a game without time controls.
    pub(super) fn of(record: &Record) -> Option<Self> {
        let clocks = Clocks { spent: record.time_spent, ..record.clocks_at(record.cursor())? };
        Some(Self { clocks, at: record.cursor(), dictated: None })
    }

    /// Starts the turn at the cursor again, with the time that both sides had then.
    pub(super) fn rewind(&mut self, record: &Record) {
        (self.clocks, self.at) =
            (record.clocks_at(record.cursor()).unwrap_or(self.clocks), record.cursor());
    }

    /// `actor` has just done what leads to the cursor, after which the game has `plies` moves.
    pub(super) fn follow(&mut self, act: Act, actor: Side, plies: usize, record: &mut Record) {
        self.at = record.cursor();
        if self.clocks.follow(act, actor, plies) {
            record.note_clocks(self.clocks.at_turn_start);
        }
    }
}

impl OpenGame {
    pub(crate) fn has_clocks(&self) -> bool {
        self.clock.is_some()
    }

    /// In a study they are those of the position on the board.
    pub(crate) fn clocks(&self) -> Option<Clocks> {
        let (clock, node) = (self.clock.as_ref()?, self.present().node);
        let earlier = (node != clock.at).then(|| self.record.clocks_at(node));
        Some(earlier.flatten().unwrap_or(clock.clocks))
    }

    /// On the turn at which the game stands.
    pub(crate) fn time_spent(&self) -> Option<Duration> {
        let clock = self.clock.as_ref()?;
        Some(if clock.at == self.present().node { clock.clocks.spent } else { Duration::ZERO })
    }

    /// The time until a flag falls, if a clock should be running now.
    pub(crate) fn until_flag(&self) -> Option<Duration> {
        let (clock, present) = (self.clock.as_ref()?, self.present());
        // The first move is not timed, so that nobody is hurried before they have sat down.
        let has_begun = clock.at == present.node
            && clock.dictated.unwrap_or(self.record.notes(clock.at).clocks.is_some());
        let runs = has_begun && present.is_in_play() && !self.is_on_hold();
        clock.clocks.until_flag(present.position.actor()).filter(|_| runs)
    }

    /// Shows the clocks that a host keeps for the latest turn. They then decide nothing here.
    pub(crate) fn dictate(&mut self, clocks: Clocks, running: bool) {
        if self.is_remote() {
            self.clock = Some(GameClock { clocks, at: self.record.end(), dictated: Some(running) });
        }
    }

    pub(super) fn elapse(&mut self, time: Duration) -> Vec<Event> {
        let present = self.present();
        let turn = present.position.actor();
        let is_person = present.is_person(turn);
        let (Some(before), Some(clock)) = (self.until_flag(), &mut self.clock) else {
            return Vec::new();
        };
        clock.clocks.spent += time.min(before);
        let after = before.saturating_sub(time);
        // With a short limit on each move, it would otherwise sound on every turn.
        let period = Some(clock.clocks.controls[turn].byo_yomi).filter(|&seconds| seconds > 0);
        let limit = (clock.clocks.move_left(turn, !turn))
            .or(period.map(|seconds| Duration::from_secs(seconds.into())));
        let warning = limit.map_or(LOW_TIME, |limit| LOW_TIME.min(limit / 3));
        if after.is_zero() && !self.is_remote() {
            return self.declare(self.present().position.outcome_on_time(turn));
        }
        let warns = is_person && (after..before).contains(&warning);
        warns.then_some(Event::TimeIsLow).into_iter().collect()
    }
}
