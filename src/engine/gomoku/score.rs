//! The search's scores: points, likely wins and proven wins.

use crate::engine::Score;

/// A proven five on the root's `n`th ply scores `WIN - n`.
const WIN: i32 = 30_000;
/// The same for a win against every defence that was tried, when some were not.
const LIKELY_WIN: i32 = 20_000;
/// More plies than any game has.
const LONGEST: i32 = 1_000;
pub(super) const INFINITE: i32 = WIN + 1;
/// No evaluation goes beyond this.
pub(super) const MOST_POINTS: i32 = 2_000;

pub(super) const fn win_in(plies: usize) -> i32 {
    WIN - plies as i32
}

/// Whether it is a win or a loss, proven or likely.
pub(super) const fn is_decisive(score: i32) -> bool {
    score.abs() > LIKELY_WIN - LONGEST
}

pub(super) const fn is_loss(score: i32) -> bool {
    score < 0 && is_decisive(score)
}

pub(super) const fn is_proven(score: i32) -> bool {
    score.abs() > WIN - LONGEST
}

pub(super) const fn is_likely(score: i32) -> bool {
    is_decisive(score) && !is_proven(score)
}

/// The plies to the five of a proven score.
pub(super) const fn distance(score: i32) -> usize {
    (WIN - score.abs()).unsigned_abs() as usize
}

/// Turns a proven score into a likely one.
pub(super) const fn doubted(score: i32) -> i32 {
    if is_proven(score) { score - score.signum() * (WIN - LIKELY_WIN) } else { score }
}

/// The score as seen from `plies` further down the line.
pub(super) const fn advanced(score: i32, plies: i32) -> i32 {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

pub(super) fn reported(score: i32) -> Score {
    if is_proven(score) {
        Score::Mate(score.signum() * distance(score).div_ceil(2) as i32)
    } else {
        Score::Points(score.clamp(-MOST_POINTS, MOST_POINTS))
    }
}
