//! How a weak level misjudges. It searches as well as it can, but on a board where it has not
//! noticed some lines, so its mistakes hang together as a person's do.

use super::cells::NOWHERE;
use super::position::{FULL_VIEW, LINES, Position, View, line_of};
use super::shape::Shape;
use crate::engine::Weakening;
use crate::engine::alphabeta::scramble;
use crate::rules::Side;
use crate::rules::gomoku::board::{Cell, DIRECTIONS};

/// The longest run of fours that is looked for in one go.
const MOST_FOURS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct WeakPlay {
    noise: i32,
    /// In per cent.
    blindness: u64,
    seed: u64,
}

/// The best that a side can make on one line.
#[derive(Clone, Copy)]
struct Sighting {
    shape: Shape,
    /// Whether its stones have a gap.
    split: bool,
}

impl WeakPlay {
    pub(super) fn new(weakening: Weakening) -> Self {
        let blindness = (weakening.blindness.clamp(0.0, 1.0) * 100.0).round() as u64;
        Self { noise: weakening.noise.clamp(0, 10_000), blindness, seed: scramble(weakening.seed) }
    }

    pub(super) fn sees_every_line(self) -> bool {
        self.blindness == 0
    }

    /// Keeps apart the table entries of different misjudgements.
    pub(super) fn salt(self) -> u64 {
        let seed = if self.noise == 0 { 0 } else { self.seed };
        scramble(seed ^ (self.noise as u64) << 8 ^ self.blindness)
    }

    /// How many fours in a row it can picture.
    pub(super) fn most_fours(self) -> usize {
        if self.sees_every_line() { MOST_FOURS } else { (100 - self.blindness as usize) / 20 }
    }

    /// The error in judging a position: always the same, and about normal.
    pub(super) fn error(self, hash: u64) -> i32 {
        if self.noise == 0 {
            return 0;
        }
        // The sum of three even draws from -1 to 1 has a standard deviation of 1.
        let bytes = scramble(hash ^ self.seed).to_le_bytes();
        bytes[..3].iter().map(|&byte| 2 * i32::from(byte) - 255).sum::<i32>() * self.noise / 255
    }

    /// The lines that the mover notices in a position that is seen in full.
    pub(super) fn view(self, position: &Position) -> View {
        let mut view = FULL_VIEW;
        for (direction, masks) in view.iter_mut().enumerate() {
            for &side in Side::ALL {
                for (line, sighting) in sightings(position, side, direction).into_iter().enumerate()
                {
                    let Some(sighting) = sighting else { continue };
                    let last = position.recent(usize::from(side == position.turn()));
                    let is_stale = last == NOWHERE || line_of(last, direction).0 != line;
                    let chance =
                        difficulty(sighting, direction >= 2, is_stale, side == position.turn());
                    // The draw stays the same until a stone is put on the line.
                    let name = ((direction * LINES + line) * 2 + side as usize) as u64;
                    let draw =
                        scramble(scramble(self.seed ^ name) ^ position.line(direction, line));
                    if draw % 10_000 < chance * self.blindness {
                        masks[line] &= !(0xf << (4 * side as u8));
                    }
                }
            }
        }
        view
    }
}

/// For each line on which `side` has at least two stones that can work together.
fn sightings(position: &Position, side: Side, direction: usize) -> [Option<Sighting>; LINES] {
    let mut lines: [Option<Sighting>; LINES] = [None; LINES];
    for cell in position.empty() {
        let shape = position.shape(cell, side, direction);
        let best = &mut lines[line_of(cell, direction).0];
        if shape >= Shape::ClosedThree && best.is_none_or(|best| shape > best.shape) {
            let is_stone = |cell: Cell| position.stones().contains(cell);
            let step = DIRECTIONS[direction];
            *best = Some(Sighting { shape, split: is_stone(cell - step) && is_stone(cell + step) });
        }
    }
    lines
}

/// The chance in per cent that a beginner overlooks a line.
fn difficulty(sighting: Sighting, is_diagonal: bool, is_stale: bool, is_own: bool) -> u64 {
    let hidden =
        3 * u64::from(sighting.split) + 2 * u64::from(is_diagonal) + 2 * u64::from(is_stale);
    let chance = match sighting.shape {
        Shape::Five => 3 + 5 * hidden,
        Shape::OpenFour => 30 + 8 * hidden,
        _ => 35 + 6 * hidden,
    };
    // People watch their own plans more closely than the opponent's.
    if is_own { chance / 3 } else { chance }
}
