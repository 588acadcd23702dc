//! Hands out a position's moves, likeliest first, generating no more than are asked for.

use arrayvec::ArrayVec;

use super::history::{Context, History};
use super::{Action, Position};

/// Enough for a king and fifteen queens.
const MAX_MOVES: usize = 416;
/// Giving a bishop for a knight, or a cannon for a horse, loses less than this.
pub(super) const EVEN_TRADE: i32 = -50;
/// Puts the killer before every other quiet move.
const KILLER_RANK: i32 = i16::MAX as i32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Remembered,
    GenerateNoisy,
    GoodNoisy,
    Quiet,
    BadNoisy,
}

pub(super) struct Picker {
    phase: Phase,
    remembered: Action,
    killer: Action,
    /// Each move in the low half of a number, under its rank. Captures that lose material
    /// collect before `bad_end`; the moves still to pick from start at `next`.
    moves: ArrayVec<i32, MAX_MOVES>,
    next: usize,
    bad_end: usize,
    next_bad: usize,
    wants_quiet: bool,
    wants_bad: bool,
}

impl Picker {
    /// All moves. `remembered` comes from the table, and may be illegal.
    pub(super) fn all(remembered: Action, killer: Action) -> Self {
        Self {
            phase: Phase::Remembered,
            remembered,
            killer,
            moves: ArrayVec::new(),
            next: 0,
            bad_end: 0,
            next_bad: 0,
            wants_quiet: true,
            wants_bad: true,
        }
    }

    /// Only the noisy moves that lose no material.
    pub(super) fn good_noisy(remembered: Action) -> Self {
        Self { wants_quiet: false, wants_bad: false, ..Self::all(remembered, Action::NONE) }
    }

    pub(super) fn skip_quiet(&mut self) {
        self.wants_quiet = false;
    }

    fn push(&mut self, action: Action, rank: i32) {
        if action != self.remembered {
            self.moves.push(rank << 16 | i32::from(action.0));
        }
    }

    fn take_best(&mut self) -> Option<Action> {
        let rest = &mut self.moves[self.next..];
        let (mut best, mut best_index) = (*rest.first()?, 0);
        for (index, &ranked) in rest.iter().enumerate() {
            if ranked > best {
                (best, best_index) = (ranked, index);
            }
        }
        rest[best_index] = rest[0];
        self.next += 1;
        Some(Action(best as u16))
    }

    pub(super) fn next<P: Position>(
        &mut self,
        position: &P,
        history: &History<P>,
        context: &Context,
        check_rank: i32,
    ) -> Option<Action> {
        if self.phase == Phase::Remembered {
            self.phase = Phase::GenerateNoisy;
            let action = self.remembered;
            if action != Action::NONE
                && position.is_legal(action)
                && (self.wants_quiet || position.gain(action) > 0)
            {
                return Some(action);
            }
        }
        if self.phase == Phase::GenerateNoisy {
            self.phase = Phase::GoodNoisy;
            position.generate(true, |action, kind| {
                let merit = history.noisy(position, action, kind);
                self.push(action, 8 * position.gain(action) + merit / 8 - kind as i32);
            });
        }
        if self.phase == Phase::GoodNoisy {
            while let Some(action) = self.take_best() {
                if position.wins_at_least(action, EVEN_TRADE) {
                    return Some(action);
                }
                self.moves[self.bad_end] = i32::from(action.0);
                self.bad_end += 1;
            }
            self.phase = Phase::Quiet;
            if self.wants_quiet {
                let checks = position.checking_squares();
                position.generate(false, |action, kind| {
                    let safe = context.threatened >> action.to() & 1 == 0;
                    let check_rank = if safe { check_rank } else { check_rank / 2 };
                    let merit = history.quiet(position, context, action, kind) / 3
                        + (checks[kind] >> action.to() & 1) as i32 * check_rank;
                    self.push(action, if action == self.killer { KILLER_RANK } else { merit });
                });
            }
        }
        if self.phase == Phase::Quiet {
            if self.wants_quiet
                && let Some(action) = self.take_best()
            {
                return Some(action);
            }
            self.phase = Phase::BadNoisy;
        }
        (self.wants_bad && self.next_bad < self.bad_end).then(|| {
            self.next_bad += 1;
            Action(self.moves[self.next_bad - 1] as u16)
        })
    }
}
