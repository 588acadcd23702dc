//! Iterative deepening over the first moves, with the threat solver run between depths.

use super::cells::{CellSet, NOWHERE};
use super::crossing::Threat;
use super::judgement::RankedMoves;
use super::pruning::PLY;
use super::score::{self, INFINITE, is_decisive, is_loss, is_proven};
use super::worker::{SCORES, Worker};
use crate::rules::gomoku::board::Cell;

pub(super) const MOST_DEPTH: u32 = 50;
/// The threat solver gets one part in this many of the nodes.
const SOLVER_SHARE: u64 = 8;
const MOST_ALLOWANCE: i32 = 60;
/// Under a time limit, the only block of a four is searched just this deep, for the sake of its score.
const FORCED_DEPTH: u32 = 12;
/// After a proof, a quicker win or a longer defence is looked for this many depths more.
const DEPTHS_AFTER_PROOF: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct RootMove {
    pub(super) cell: Cell,
    pub(super) score: i32,
    /// How far its promise is below the greatest. `None` for a move that is searched only if the
    /// others lose.
    doubt: Option<i32>,
}

/// The state of one thread's search of the first moves.
pub(super) struct Root {
    /// The best come first. Never empty.
    pub(super) moves: Vec<RootMove>,
    pub(super) lines: usize,
    /// The last depth that was completed.
    pub(super) depth: u32,
    solver_allowance: i32,
    solver_nodes: u64,
}

impl Root {
    pub(super) fn best(&self) -> &[RootMove] {
        &self.moves[..self.lines]
    }

    fn promote(&mut self, index: usize, to: usize, score: i32) {
        self.moves[index].score = score;
        self.moves[to..=index].rotate_right(1);
    }
}

impl Worker<'_> {
    /// Orders the `allowed` cells, which must not be empty, as they look without any search.
    pub(super) fn root(&mut self, allowed: &[Cell], lines: usize) -> Root {
        let side = self.position.turn();
        let (likely, threatened) = if self.position.has(side, Threat::Five) {
            (self.position.cells(side, Threat::Five), true)
        } else if self.position.faces_four() {
            (self.position.blocks_of_four(), true)
        } else if let Some(cell) = self.position.winning_move() {
            (CellSet::from_iter([cell]), true)
        } else {
            let blocks =
                self.unmetered(Self::threatened_win).map(|threatened_win| threatened_win.blocks);
            let mut cells = self.position.candidates(blocks);
            if blocks.is_none() {
                cells.insert(self.position.centre());
            }
            (cells, blocks.is_some())
        };
        let cells: CellSet = allowed.iter().copied().filter(|&cell| cell != NOWHERE).collect();
        let score = self.evaluate();
        let mut moves = Vec::with_capacity(allowed.len());
        let mut top = None;
        for (cells, is_likely) in [(cells & likely, true), (cells - likely, false)] {
            for (cell, promise) in RankedMoves::new(&self.promises(cells, threatened)) {
                let doubt = if threatened { 0 } else { *top.get_or_insert(promise) - promise };
                moves.push(RootMove { cell, score, doubt: is_likely.then_some(doubt) });
            }
        }
        if allowed.contains(&NOWHERE) {
            moves.push(RootMove { cell: NOWHERE, score, doubt: None });
        }
        let lines = lines.clamp(1, moves.len());
        Root { moves, lines, depth: 0, solver_allowance: 2, solver_nodes: 0 }
    }

    /// Searches each of `depths` in turn until a limit is reached, calling `done` after each.
    pub(super) fn deepen(
        &mut self,
        root: &mut Root,
        depths: impl Iterator<Item = u32>,
        may_end_early: bool,
        mut done: impl FnMut(&mut Self, &Root),
    ) {
        let timer = self.shared.timer;
        let is_forced =
            self.position.faces_four() && root.moves.get(1).is_none_or(|next| next.doubt.is_none());
        let (mut steady_depths, mut proven_depths) = (0, 0);
        for depth in depths {
            let before = root.moves[0];
            if depth > 2 && root.lines == 1 && self.weak_play.sees_every_line() {
                self.solve(root);
            }
            for line in 0..root.lines {
                self.search_line(root, line, depth as i32 * PLY);
                if self.is_stopped() {
                    return;
                }
            }
            root.moves[..root.lines].sort_by_key(|mv| -mv.score);
            root.depth = depth;
            done(self, root);

            let best = root.moves[0];
            let is_over = |mv: &RootMove| {
                is_proven(mv.score)
                    && (proven_depths >= DEPTHS_AFTER_PROOF
                        || score::distance(mv.score) <= depth as usize)
            };
            let is_settled = root.best().iter().all(is_over)
                || timer.is_limited() && is_forced && depth >= FORCED_DEPTH;
            if is_settled && may_end_early {
                return;
            }
            proven_depths += u32::from(root.best().iter().all(|mv| is_proven(mv.score)));
            steady_depths = if best.cell == before.cell { steady_depths + 1 } else { 0 };
            let worry = (before.score - best.score).clamp(0, 60).unsigned_abs();
            if !timer.allows_another_depth(130 - 10 * steady_depths.min(6) + worry) {
                return;
            }
        }
    }

    fn solve(&mut self, root: &mut Root) {
        let start = self.nodes();
        let last_node = start + (start / SOLVER_SHARE).saturating_sub(root.solver_nodes);
        while root.solver_allowance <= MOST_ALLOWANCE && !is_proven(root.moves[0].score) {
            let win = self.win_by_threats(root.solver_allowance, last_node);
            let index = win.and_then(|win| root.moves.iter().position(|mv| mv.cell == win.first));
            if let (Some(win), Some(index)) = (win, index) {
                root.promote(index, 0, score::win_in(win.plies));
            } else if self.nodes() >= last_node || self.is_stopped() {
                break;
            }
            root.solver_allowance += 1;
        }
        root.solver_nodes += self.nodes() - start;
    }

    /// Brings the best of the moves from `line` on to that place, using an aspiration window.
    fn search_line(&mut self, root: &mut Root, line: usize, depth: i32) {
        let guess = root.moves[line].score;
        self.proving = is_decisive(guess);
        if guess > 0 && is_proven(guess) {
            self.search_root(root, line, depth, (guess, INFINITE));
            return;
        }
        let mut margin = if depth < 4 * PLY || is_decisive(guess) { 2 * INFINITE } else { 30 };
        let around = |score: i32| score.clamp(-INFINITE, INFINITE);
        let (mut alpha, mut beta) = (around(guess - margin), around(guess + margin));
        loop {
            let score = self.search_root(root, line, depth, (alpha, beta));
            if self.is_stopped() || alpha < score && score < beta {
                return;
            }
            margin = if is_decisive(score) || margin > 400 { 2 * INFINITE } else { 2 * margin };
            if score <= alpha {
                alpha = around(score - margin);
            } else if is_proven(score) && score > 0 {
                return;
            } else {
                beta = around(score + margin);
            }
        }
    }

    fn search_root(
        &mut self,
        root: &mut Root,
        line: usize,
        depth: i32,
        (mut alpha, beta): (i32, i32),
    ) -> i32 {
        let mut best = -INFINITE;
        let first_alpha = alpha;
        for (count, index) in (0..).zip(line..root.moves.len()) {
            let RootMove { cell, doubt, .. } = root.moves[index];
            let deserves =
                |doubt| self.shared.pruning.is_worth_trying(depth + 3 * PLY, count, doubt);
            if count > 0 && !is_loss(best) && !doubt.is_some_and(deserves) {
                continue;
            }
            let score = self.search_root_move(root.moves[index], count, depth, (alpha, beta));
            if self.is_stopped() {
                // A move not yet refuted is better than those that are.
                if count > 0
                    && is_loss(best)
                    && doubt.is_some()
                    && !is_proven(root.moves[line].score)
                {
                    root.promote(index, line, score::doubted(best));
                }
                return best;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                // A loss is not proven before every move has been tried.
                root.promote(index, line, if score < 0 { score::doubted(score) } else { score });
                root.moves[line].doubt = (cell != NOWHERE).then_some(0);
                if score >= beta {
                    return score;
                }
            }
        }
        if best > first_alpha {
            root.moves[line].score = best;
        }
        best
    }

    fn search_root_move(
        &mut self,
        mv: RootMove,
        count: i32,
        depth: i32,
        window: (i32, i32),
    ) -> i32 {
        let side = self.position.turn();
        if self.position.cells(side, Threat::Five).contains(mv.cell) {
            return score::win_in(1);
        }
        if mv.cell == NOWHERE && self.position.follows_pass() {
            return 0;
        }
        self.play(mv.cell);
        let score = if self.position.empty() == CellSet::NONE {
            0
        } else if count == 0 {
            -self.search(depth - PLY, -window.1, -window.0, false)
        } else {
            let reduction =
                self.shared.pruning.late_reduction(depth, count, mv.doubt.unwrap_or(0)) - PLY;
            self.scout(depth - PLY, reduction, window, false)
        };
        self.position.undo();
        score
    }

    /// The expected play from `first` on, read from the table and finished by force.
    pub(super) fn variation(&mut self, first: Cell) -> Vec<Cell> {
        self.unmetered(|worker| {
            let mut cells = Vec::new();
            let mut next = Some(first);
            while let Some(cell) = next {
                let fives = worker.position.cells(worker.position.turn(), Threat::Five);
                worker.position.play(cell);
                cells.push(cell);
                next = if fives.contains(cell) { None } else { worker.expected_move() };
            }
            cells.iter().for_each(|_| worker.position.undo());
            cells
        })
    }

    fn expected_move(&mut self) -> Option<Cell> {
        let side = self.position.turn();
        if self.position.has(side, Threat::Five) {
            return self.position.cells(side, Threat::Five).first();
        }
        if self.position.faces_four() {
            let fives = self.position.cells(!side, Threat::Five);
            let mut cells = self
                .position
                .blocks_of_four()
                .into_iter()
                .chain(fives)
                .chain(self.position.empty());
            return cells.find(|&cell| !self.position.is_forbidden(cell));
        }
        let known = self.recall(SCORES).filter(|known| self.position.empty().contains(known.cell));
        (self.position.winning_move())
            .or(known.filter(|known| known.is_proven_win()).map(|known| known.cell))
            .or_else(|| Some(self.quickest_fours(0, true)?.1))
            .or(known.map(|known| known.cell))
            .or_else(|| self.position.blocks_of_three(!side)?.first())
    }
}
