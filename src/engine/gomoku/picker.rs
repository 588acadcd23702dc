//! Hands out a position's moves, likeliest first, and rates them no sooner than it must.

use super::cells::CellSet;
use super::judgement::RankedMoves;
use super::worker::Worker;
use crate::rules::gomoku::board::Cell;

pub(super) struct Picker {
    candidates: CellSet,
    threatened: bool,
    /// The table's move, which comes first, and whether it has been handed out.
    known: Cell,
    has_begun: bool,
    others: RankedMoves,
    /// The greatest promise so far. `None` until the moves are rated.
    top_promise: Option<i32>,
}

impl Picker {
    #[inline(always)]
    pub(super) fn new(candidates: CellSet, threatened: bool, known: Cell) -> Self {
        let others = RankedMoves::default();
        Self { candidates, threatened, known, has_begun: false, others, top_promise: None }
    }

    /// The next move and its doubt. It may be forbidden.
    #[inline(always)]
    pub(super) fn next(&mut self, worker: &mut Worker) -> Option<(Cell, i32)> {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        let has_known = is_first && self.candidates.contains(self.known);
        if self.top_promise.is_none() && !(has_known && worker.shared.pruning.defers_ranking) {
            self.rank(worker);
        }
        if has_known {
            return Some((self.known, 0));
        }
        let (cell, promise) = self.others.next()?;
        let top = self.top_promise.insert(self.top_promise?.max(promise));
        Some((cell, *top - promise))
    }

    fn rank(&mut self, worker: &mut Worker) {
        let promises = worker.promises(self.candidates, self.threatened);
        let hints = worker.history.hints(&worker.position);
        self.top_promise = Some(i32::MIN);
        for &(cell, promise) in &promises {
            if cell == self.known {
                self.top_promise = Some(promise + hints(cell));
            } else {
                self.others.push(cell, promise + hints(cell));
            }
        }
    }
}
