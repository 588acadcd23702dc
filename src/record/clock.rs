//! Time controls, and a pair of clocks that is told how much time has passed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{BySide, Side};

/// One side's time, in seconds. A part that is 0 does not apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TimeControl {
    /// For the whole game.
    pub(crate) game: u32,
    /// Added after each move.
    pub(crate) increment: u32,
    /// Passes on each turn before the clock starts.
    pub(crate) delay: u32,
    /// The longest that one move may take.
    pub(crate) per_move: u32,
}

fn seconds(count: u32) -> Duration {
    Duration::from_secs(count.into())
}

impl TimeControl {
    /// Whether a player can run out of time.
    pub(crate) const fn is_limited(self) -> bool {
        self.game > 0 || self.per_move > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clocks {
    pub(crate) controls: BySide<TimeControl>,
    /// Each side's time for the game when this turn began.
    pub(crate) at_turn_start: BySide<Duration>,
    /// How long the side to move has thought. Add to it as time passes.
    pub(crate) spent: Duration,
}

impl Clocks {
    pub(crate) fn new(controls: BySide<TimeControl>) -> Self {
        let at_turn_start = BySide::from_fn(|side| seconds(controls[side].game));
        Self { controls, at_turn_start, spent: Duration::ZERO }
    }

    fn spent_by(&self, side: Side, turn: Side) -> Duration {
        if side == turn { self.spent } else { Duration::ZERO }
    }

    /// What is left of this turn's delay.
    pub(crate) fn delay_left(&self, side: Side, turn: Side) -> Duration {
        seconds(self.controls[side].delay).saturating_sub(self.spent_by(side, turn))
    }

    /// `side`'s time for the game while `turn` is to move, if that is limited.
    pub(crate) fn game_left(&self, side: Side, turn: Side) -> Option<Duration> {
        let control = self.controls[side];
        let charged = self.spent_by(side, turn).saturating_sub(seconds(control.delay));
        (control.game > 0).then(|| self.at_turn_start[side].saturating_sub(charged))
    }

    /// `side`'s time for this move, or for its next, if that is limited.
    pub(crate) fn move_left(&self, side: Side, turn: Side) -> Option<Duration> {
        let limit = self.controls[side].per_move;
        (limit > 0).then(|| seconds(limit).saturating_sub(self.spent_by(side, turn)))
    }

    /// How much longer the side to move may think. At zero its flag has fallen.
    pub(crate) fn until_flag(&self, turn: Side) -> Option<Duration> {
        let game =
            self.game_left(turn, turn).map(|left| left.saturating_add(self.delay_left(turn, turn)));
        game.into_iter().chain(self.move_left(turn, turn)).min()
    }

    /// `mover` has moved in time.
    pub(crate) fn end_turn(&mut self, mover: Side) {
        if let Some(left) = self.game_left(mover, mover) {
            self.at_turn_start[mover] =
                left.saturating_add(seconds(self.controls[mover].increment));
        }
        self.spent = Duration::ZERO;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Side::{First, Second};

    /// The seconds until the flag at the start of each of the first side's turns, and after the last.
    fn allowances(control: TimeControl, thoughts: &[u32]) -> Vec<u64> {
        let mut clocks = Clocks::new(BySide([control, TimeControl::default()]));
        let mut allowed = vec![clocks.until_flag(First)];
        for &thought in thoughts {
            clocks.spent += seconds(thought);
            assert_eq!(
                clocks.until_flag(First),
                allowed[allowed.len() - 1].map(|time| time - seconds(thought))
            );
            clocks.end_turn(First);
            clocks.spent += seconds(1000);
            assert_eq!(clocks.until_flag(Second), None);
            clocks.end_turn(Second);
            allowed.push(clocks.until_flag(First));
        }
        allowed.into_iter().map(|time| time.unwrap().as_secs()).collect()
    }

    #[test]
    fn each_kind_of_control_gives_its_time() {
        let minute = TimeControl { game: 60, ..TimeControl::default() };
        assert_eq!(allowances(minute, &[10, 50]), [60, 50, 0]);
        assert_eq!(allowances(TimeControl { increment: 5, ..minute }, &[1, 20]), [60, 64, 49]);
        assert_eq!(allowances(TimeControl { delay: 5, ..minute }, &[1, 20]), [65, 65, 50]);
        assert_eq!(allowances(TimeControl { per_move: 25, ..minute }, &[20, 20]), [25, 25, 20]);
        assert_eq!(allowances(TimeControl { game: 0, per_move: 9, ..minute }, &[8, 8]), [9, 9, 9]);
    }
}
