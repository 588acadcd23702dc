//! Follows the main line's move numbers, which show where moves are missing and where a game starts.

use super::words::Number;
use crate::rules::Side;

impl Number {
    pub(super) fn is_first(self) -> bool {
        self.value == 1 && !self.is_second
    }

    fn ply(self) -> usize {
        2 * self.value as usize + usize::from(self.is_second)
    }
}

/// How a number fits the moves before it.
pub(super) enum Fit {
    Right,
    /// It may only be mistyped.
    Slip,
    /// The moves cannot be one game in this order, as when two columns are read across.
    Wrong,
}

#[derive(Default)]
pub(super) struct Numbering {
    /// The game has a FEN, so it may start at any number and with either side.
    pub(super) is_set_up: bool,
    moves: usize,
    /// The latest number, and the moves before it.
    last: Option<(Number, usize)>,
    has_slipped: bool,
    /// Whether each move has its own number, once that has shown.
    counts_plies: Option<bool>,
    /// Whether the second side began, once a label has shown it.
    second_began: Option<bool>,
}

impl Numbering {
    pub(super) fn moves(&self) -> usize {
        self.moves
    }

    pub(super) fn count_move(&mut self) {
        self.moves += 1;
    }

    /// The number that no move has followed yet.
    pub(super) fn waiting(&self) -> Option<Number> {
        self.last.filter(|&(_, moves)| moves == self.moves).map(|(number, _)| number)
    }

    /// Whether the score has numbered its moves so far, and the next would have a number too.
    pub(super) fn wants_number(&self) -> bool {
        let is_first_sides = |last: Number, since: usize| (last.ply() + since).is_multiple_of(2);
        self.last.is_some_and(|(last, moves)| {
            moves < self.moves && is_first_sides(last, self.moves - moves)
        })
    }

    pub(super) fn forget(&mut self) {
        self.last = None;
    }

    /// Whether this is the number of the next move.
    pub(super) fn expects(&self, number: Number) -> bool {
        match self.last {
            Some((last, moves)) => last.ply() + self.moves - moves == number.ply(),
            None => self.is_set_up || 2 + self.moves == number.ply(),
        }
    }

    /// Whether it could be a move's number at all, unlike a year or a footnote's.
    pub(super) fn is_near(&self, number: Number) -> bool {
        match self.last {
            Some((last, _)) => (last.value..=last.value.saturating_add(1)).contains(&number.value),
            None => number.value <= if self.is_set_up { 999 } else { 1 },
        }
    }

    pub(super) fn take(&mut self, mut number: Number, after_text: bool) -> Fit {
        let fits = match self.last {
            Some((last, moves)) if !last.is_second && !number.is_second => {
                match (number.value.wrapping_sub(last.value), self.moves - moves) {
                    // Some programs repeat the number for the second side.
                    (0, 1) => {
                        number.is_second = true;
                        true
                    }
                    // The text may have been the missing move.
                    (1, 1) if after_text && self.counts_plies.is_none() => false,
                    // When the second side starts, its move may follow a plain number.
                    (1, 1) if self.is_set_up && moves == 0 => true,
                    (1, since @ (1 | 2)) => {
                        *self.counts_plies.get_or_insert(since == 1) == (since == 1)
                    }
                    _ => self.expects(number),
                }
            }
            _ => self.moves == 0 || self.expects(number),
        };
        let last = self.last.replace((number, self.moves));
        let runs_back = last.is_none_or(|(last, _)| {
            self.has_slipped && number.value < last.value && number.ply() != 2 + self.moves
        });
        self.has_slipped |= !fits;
        match (fits, runs_back) {
            (true, _) => Fit::Right,
            (false, false) => Fit::Slip,
            (false, true) => Fit::Wrong,
        }
    }

    /// Returns whether the next move is that side's.
    pub(super) fn take_side(&mut self, side: Side) -> bool {
        let second_began = (side == Side::Second) != (self.moves % 2 == 1);
        *self.second_began.get_or_insert(second_began && self.is_set_up) == second_began
    }
}
