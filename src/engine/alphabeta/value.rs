//! The scale on which the search values positions.

use crate::engine::{Exact, Score};

/// No line is followed further than this.
pub(super) const MAX_PLY: usize = 100;
pub(super) const INFINITY: i32 = 32_000;
/// Mate on the board. A mate some plies away is worth that much less.
pub(super) const MATE: i32 = 31_000;
const SLOWEST_MATE: i32 = MATE - 1_000;
/// The least that a win by the endgame tables is worth.
const SLOWEST_WIN: i32 = Exact::WIN_POINTS - 1_000;
/// A win because the other side may not go on repeating. It depends on the path, and the loser
/// may still deviate, so it is never announced as a mate.
pub(super) const FORFEIT: i32 = 9_500;
/// No evaluation goes beyond this.
pub(super) const MAX_EVALUATION: i32 = 9_000;

pub(super) const fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

pub(super) const fn value_of(exact: Exact, ply: usize) -> i32 {
    match exact {
        Exact::Win => Exact::WIN_POINTS - ply as i32,
        Exact::Draw => 0,
        Exact::Loss => ply as i32 - Exact::WIN_POINTS,
    }
}

pub(super) const fn is_loss(value: i32) -> bool {
    value < -MAX_EVALUATION
}

/// Whether the value stands for a won or lost game, so that margins mean nothing beside it.
pub(super) const fn is_decisive(value: i32) -> bool {
    value.abs() > MAX_EVALUATION
}

pub(super) fn plies_to_mate(value: i32) -> Option<i32> {
    (value.abs() >= SLOWEST_MATE).then(|| MATE - value.abs())
}

/// The same value, with a mate or a win by the tables counted from `plies` further down the line.
pub(super) const fn shift_mate(value: i32, plies: i32) -> i32 {
    if value.abs() >= SLOWEST_WIN { value + value.signum() * plies } else { value }
}

pub(super) fn score_of(value: i32) -> Score {
    plies_to_mate(value)
        .map_or(Score::Points(value), |plies| Score::Mate(value.signum() * ((plies + 1) / 2)))
}
