//! The errors of a weak level: positions misjudged, and moves that never come to mind.

use super::position::scramble;
use super::{Action, Position};
use crate::engine::Weakening;

const MAX_NOISE: i32 = 2_000;

/// A [`Weakening`] during one search. The default has no flaws.
#[derive(Clone, Copy, Default)]
pub(super) struct WeakPlay {
    noise: i32,
    /// In thousandths.
    blindness: u64,
    seed: u64,
    /// Differs from turn to turn: what was overlooked on one may be noticed on the next.
    occasion: u64,
}

impl WeakPlay {
    pub(super) fn new(weakening: Weakening, root_key: u64) -> Self {
        let noise = weakening.noise.clamp(0, MAX_NOISE);
        let blindness = (weakening.blindness.clamp(0.0, 1.0) * 1000.0) as u64;
        if noise == 0 && blindness == 0 {
            return Self::default();
        }
        let seed = scramble(!weakening.seed);
        let occasion = scramble(seed ^ root_key ^ blindness ^ (noise as u64) << 16) | 1;
        Self { noise, blindness, seed, occasion }
    }

    pub(super) fn any(&self) -> bool {
        self.occasion != 0
    }

    /// The position's key in the table, which keeps flawed results from every other search.
    pub(super) fn table_key(&self, position: &impl Position) -> u64 {
        position.key() ^ self.occasion
    }

    /// A bell-shaped error with a deviation of `noise`, always the same for one position.
    pub(super) fn misjudgement(&self, position: &impl Position) -> i32 {
        let [a, b, c, ..] = scramble(position.key() ^ self.seed).to_le_bytes().map(i32::from);
        (2 * (a + b + c) - 3 * 255) * self.noise / 256
    }

    /// Whether a move `ply` plies ahead, answering `last`, goes unnoticed. The dice depend on the
    /// move and not on the position: a threat missed after one move is missed after the others.
    pub(super) fn overlooks<P: Position>(
        &self,
        position: &P,
        action: Action,
        last: Action,
        ply: usize,
    ) -> bool {
        // Nobody forgets that a check can be answered.
        if self.blindness == 0 || position.in_check() {
            return false;
        }
        let dice = scramble(self.occasion ^ u64::from(action.0)) % 100_000;
        dice < self.blindness * obscurity(position, action, last, ply)
    }
}

/// How often, in percent, a beginner misses the move.
fn obscurity<P: Position>(position: &P, action: Action, last: Action, ply: usize) -> u64 {
    let [from, to] =
        [action.from(), action.to()].map(|square| (square % P::FILES, square / P::FILES));
    let distance = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
    let retreats = from.1 != to.1 && (to.1 < from.1) == (position.turn() as usize == 0);
    let traits = [
        (true, 30),
        // The eye rests on the piece that has just moved.
        (action.to() != last.to(), 20),
        (distance >= 3, 15),
        (distance >= 5, 10),
        (retreats, 20),
        (P::leaps(position.mover(action)), 25),
        (position.gain(action) == 0, 10),
        (ply >= 3, 10),
    ];
    traits
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, percent)| percent)
        .sum::<u64>()
        .min(95)
}
