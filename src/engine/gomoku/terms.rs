//! The linear terms, and their numbers.
//!
//! There are three blocks of the same terms. The first counts under every rule; in renju, the
//! second is added for Black's stones and the third for White's.

use super::crossing::{THREATS, Threat, multisets, rank};
use super::shape::{SHAPES, Shape};
use crate::rules::gomoku::board::{CELLS, Cell, DIRECTIONS};
use crate::rules::{Side, Variant};

/// What a combination of shapes is weighed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The worth of a position, when the side with these shapes is to move.
    Moving,
    /// The same, when it is not.
    Waiting,
    /// The promise of a move that makes these shapes.
    Attack,
    /// The promise of a move that denies them.
    Defence,
}

/// Counts of cells with one threat are told apart up to this.
pub(super) const MOST_COUNTED: usize = 3;
/// Distances along each axis are told apart up to this.
const FARTHEST: usize = 5;
pub(super) const OFFSETS: usize = multisets(FARTHEST + 1, 2);

pub(super) const PAIRS: usize = multisets(SHAPES, 2);
const PER_PURPOSE: usize = PAIRS + multisets(SHAPES, 3);
const CENSUS: usize = 4 * PER_PURPOSE;
const NEARNESS: usize = CENSUS + 2 * THREATS * (MOST_COUNTED + 1);
const URGENCY: usize = NEARNESS + 2 * THREATS * OFFSETS;
const BLOCK: usize = URGENCY + THREATS;
pub(super) const TERMS: usize = 3 * BLOCK;

/// A term in each block that counts for `side`.
pub(super) fn in_blocks(term: usize, variant: Variant, side: Side) -> impl Iterator<Item = usize> {
    let extra = (variant == Variant::Renju).then_some(term + BLOCK * (1 + side as usize));
    std::iter::once(term).chain(extra)
}

/// The pairs and triples among four sorted shapes. Rare combinations thus learn from common ones.
pub(super) fn of_shapes(shapes: [Shape; 4], purpose: Purpose) -> impl Iterator<Item = usize> {
    let [a, b, c, d] = shapes;
    let pairs = [[a, b], [a, c], [a, d], [b, c], [b, d], [c, d]].map(|two| (two[1], rank(&two)));
    let triples =
        [[a, b, c], [a, b, d], [a, c, d], [b, c, d]].map(|three| (three[2], PAIRS + rank(&three)));
    let counts_bare_lines = matches!(purpose, Purpose::Attack | Purpose::Defence);
    (pairs.into_iter().chain(triples))
        .filter(move |&(best, _)| counts_bare_lines || !best.is_bare())
        .map(move |(_, term)| purpose as usize * PER_PURPOSE + term)
}

/// A side has `count` cells with `threat`.
pub(super) fn census(moving: bool, threat: Threat, count: usize) -> usize {
    let row = usize::from(moving) * THREATS + threat as usize;
    CENSUS + row * (MOST_COUNTED + 1) + count
}

/// A move with `threat` lies at [`offset`] from the last move (`back` is 0) or the one before.
pub(super) fn nearness(back: usize, threat: Threat, offset: usize) -> usize {
    NEARNESS + (back * THREATS + threat as usize) * OFFSETS + offset
}

/// A move with `threat` is made while under threat.
pub(super) fn urgency(threat: Threat) -> usize {
    URGENCY + threat as usize
}

/// How two cells lie to each other, whatever the rotation or reflection.
pub(super) fn offset(from: Cell, to: Cell) -> usize {
    const WIDTH: usize = DIRECTIONS[1];
    /// By the difference of the cells. One that wraps round a row is far either way.
    static BY_DIFFERENCE: [u8; CELLS] = {
        const fn apart(steps: usize) -> usize {
            let steps = if steps < WIDTH / 2 { steps } else { WIDTH - steps };
            if steps < FARTHEST { steps } else { FARTHEST }
        }
        let (mut table, mut difference) = ([0; CELLS], 0);
        while difference < CELLS {
            let across = apart(difference % WIDTH);
            let up = apart((difference + WIDTH / 2) / WIDTH % WIDTH);
            let (short, long) = if across < up { (across, up) } else { (up, across) };
            table[difference] = (multisets(long, 2) + short) as u8;
            difference += 1;
        }
        table
    };
    BY_DIFFERENCE[to.wrapping_sub(from) % CELLS].into()
}
