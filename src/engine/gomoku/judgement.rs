//! How good a position looks, and which moves look worth trying.

use arrayvec::ArrayVec;

use super::cells::CellSet;
use super::crossing::Threat;
use super::position::Position;
use super::terms::{self, MOST_COUNTED};
use super::weights::PER_POINT;
use crate::rules::Side;
use crate::rules::gomoku::SIZES;
use crate::rules::gomoku::board::{CELLS, Cell};

const MOST_MOVES: usize = *SIZES.end() as usize * *SIZES.end() as usize;

/// Cells, each with how good a move there looks.
pub(super) type Promises = ArrayVec<(Cell, i32), MOST_MOVES>;

impl Position {
    /// The worth to the mover in points, by the linear terms.
    pub(super) fn worth(&self) -> i32 {
        let census = |side: Side, moving: bool| -> i32 {
            let weigh = |(threat, count)| self.weights().census(side, moving, threat, count);
            self.census(side).map(weigh).sum()
        };
        (self.balance() + census(self.turn(), true) - census(!self.turn(), false)) / PER_POINT
    }

    /// How many cells offer `side` each threat. The count of nothing is fixed, and so weighs the turn.
    pub(super) fn census(&self, side: Side) -> impl Iterator<Item = (Threat, usize)> {
        Threat::ALL[..Threat::Five as usize].iter().map(move |&threat| match threat {
            Threat::Nothing => (threat, 0),
            _ => (threat, self.count(side, threat).min(MOST_COUNTED)),
        })
    }

    /// The cells worth a look: under threat, its `blocks` and the mover's fours. Some may be forbidden.
    pub(super) fn candidates(&self, blocks: Option<CellSet>) -> CellSet {
        let side = self.turn();
        let cells = match blocks {
            Some(blocks) => blocks | self.cells_from(side, Threat::Four),
            None => {
                self.stones().widened()
                    | self.cells_from(side, Threat::Three)
                    | self.cells_from(!side, Threat::Three)
            }
        };
        cells & self.empty()
    }

    /// How `cell` lies to the last two moves.
    #[inline]
    pub(super) fn offsets(&self, cell: Cell) -> [usize; 2] {
        [terms::offset(self.recent(0), cell), terms::offset(self.recent(1), cell)]
    }

    /// How good a move looks by the linear terms.
    #[inline]
    pub(super) fn promise(&self, cell: Cell, threatened: bool) -> i32 {
        let side = self.turn();
        let crossings = [self.crossing(cell, side), self.crossing(cell, !side)];
        self.weights().promise(side, crossings, self.offsets(cell), threatened)
    }

    #[inline(always)]
    pub(super) fn promises(&self, cells: CellSet, threatened: bool) -> Promises {
        let mut promises = Promises::new();
        for cell in cells {
            promises.push((cell, self.promise(cell, threatened)));
        }
        promises
    }

    /// Ranks `cells` by their linear promise.
    pub(super) fn rank_moves(&self, cells: CellSet, threatened: bool) -> RankedMoves {
        RankedMoves::new(&self.promises(cells, threatened))
    }
}

/// Yields cells with their promise, the best first. Most nodes want only a few, so it does not sort.
#[derive(Default)]
pub(super) struct RankedMoves(ArrayVec<i32, MOST_MOVES>);

impl RankedMoves {
    #[inline(always)]
    pub(super) fn new(promises: &Promises) -> Self {
        let mut moves = Self::default();
        promises.iter().for_each(|&(cell, promise)| moves.push(cell, promise));
        moves
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: Cell, promise: i32) {
        self.0.push(promise * CELLS as i32 + cell as i32);
    }
}

impl Iterator for RankedMoves {
    type Item = (Cell, i32);

    fn next(&mut self) -> Option<(Cell, i32)> {
        let best = self.0.iter().copied().reduce(i32::max)?;
        self.0.swap_remove(self.0.iter().position(|&packed| packed == best)?);
        Some((best.rem_euclid(CELLS as i32) as Cell, best.div_euclid(CELLS as i32)))
    }
}
