//! Principal variation search.

use super::cells::{CellSet, NOWHERE};
use super::crossing::Threat;
use super::fours::fours_within;
use super::picker::Picker;
use super::pruning::{PLY, futility_margin, razor_margin};
use super::score::{self, INFINITE, is_decisive, is_loss, win_in};
use super::worker::{MOST_PLIES, SCORES, Worker};
use crate::engine::alphabeta::table::Bound;
use crate::rules::Variant;
use crate::rules::gomoku::board::Cell;

/// Threes are answered even beyond the nominal depth, down to this.
pub(super) const FLOOR: i32 = -2 * PLY;
/// The most of a lead or a deficit that bears on which moves are tried.
const MOST_DEFICIT: i32 = 200;

/// What the mover has to deal with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pressure {
    None,
    /// The opponent would win by fours.
    Fours,
    Three,
}

/// A position whose moves are being searched.
struct Node {
    depth: i32,
    alpha: i32,
    beta: i32,
    expects_cut: bool,
    evaluation: Option<i32>,
    pressure: Pressure,
    blocks: Option<CellSet>,
    /// Under pressure, the most that a move which ignores it can score.
    ignoring: i32,
    known_move: Cell,
    best: i32,
    best_move: Cell,
}

impl Worker<'_> {
    pub(super) fn search(&mut self, depth: i32, alpha: i32, beta: i32, expects_cut: bool) -> i32 {
        let (side, ply) = (self.position.turn(), self.position.ply());
        if self.position.has(side, Threat::Five) {
            return win_in(ply + 1);
        }
        if self.position.faces_four() {
            return self.block_four(depth, alpha, beta, expects_cut);
        }
        if self.position.winning_move().is_some() {
            return win_in(ply + 3);
        }
        let is_pv = beta - alpha > 1;

        // Mate distance pruning
        let (alpha, beta) = (alpha.max(-win_in(ply + 4)), beta.min(win_in(ply + 3)));
        if alpha >= beta || self.is_stopped() {
            return alpha;
        }

        // Quiescence: stand pat, or win by fours
        let three = self.position.blocks_of_three(!side);
        if depth <= if three.is_some() { FLOOR } else { 0 } || ply >= MOST_PLIES {
            let evaluation = self.evaluate();
            if evaluation >= beta {
                return evaluation;
            }
            return self.quickest_fours(alpha, is_pv).map_or(evaluation, |(score, _)| score);
        }

        // Transposition table
        let known = self.recall(SCORES);
        if let Some(known) = known
            && (known.is_proven_win() && known.score >= beta
                || known.is_proven_loss() && known.score <= alpha
                || !is_pv && known.depth >= depth && known.bound.settles(known.score, beta))
            && !(self.proving && score::is_likely(known.score))
        {
            return known.score;
        }
        let known_move = known.map_or(NOWHERE, |known| known.cell);
        // Facing a three, the mover cannot rest on how the position looks.
        let evaluation = three.is_none().then(|| self.evaluate());
        let prunable = evaluation.filter(|_| !is_pv && !is_decisive(beta));

        // Reverse futility pruning
        if let Some(evaluation) = prunable
            && evaluation - futility_margin(depth) >= beta
        {
            return (evaluation + beta) / 2;
        }

        let mut node = Node {
            depth,
            alpha,
            beta,
            expects_cut,
            evaluation,
            pressure: Pressure::Three,
            blocks: three,
            ignoring: -win_in(ply + 4),
            known_move,
            best: -INFINITE,
            best_move: NOWHERE,
        };
        let proof = match known {
            Some(known) if known.is_proven_win() => Some((known.score, known.cell)),
            Some(_) if !is_pv => None,
            _ => self.quickest_fours(alpha, is_pv),
        };
        if let Some((score, cell)) = proof {
            if score >= beta || depth <= PLY {
                self.remember(SCORES, depth, score, Bound::Lower, cell);
                return score;
            }
            (node.best, node.best_move, node.alpha) = (score, cell, alpha.max(score));
        }

        // Razoring
        if let Some(evaluation) = prunable
            && evaluation + razor_margin(depth) <= alpha
        {
            return evaluation;
        }

        if three.is_none() {
            let threatened_win = self.threatened_win();
            node.ignoring = threatened_win
                .map_or(node.ignoring, |threatened_win| -win_in(ply + threatened_win.plies));
            node.blocks = threatened_win.map(|threatened_win| threatened_win.blocks);
            node.pressure = if node.blocks.is_some() { Pressure::Fours } else { Pressure::None };
        }

        // Null move pruning
        if prunable.is_some_and(|evaluation| evaluation >= beta)
            && node.pressure == Pressure::None
            && depth >= 3 * PLY
            && !self.position.follows_pass()
        {
            self.play(NOWHERE);
            let score = -self.search(depth - 3 * PLY - depth / 4, -beta, 1 - beta, !expects_cut);
            self.position.undo();
            if score >= beta {
                return if is_decisive(score) { beta } else { score };
            }
        }

        // Internal iterative reduction
        if known_move == NOWHERE && depth >= 4 * PLY && (is_pv || expects_cut) {
            node.depth -= PLY / 2;
        }

        self.search_moves(&mut node, is_pv);
        let bound = match node.best {
            best if best >= beta => Bound::Lower,
            best if best > alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        // Of moves that all fail low, one is known to be best only if it puts off a loss longest.
        let cell =
            if node.best > alpha || is_loss(node.best) { node.best_move } else { known_move };
        self.remember(SCORES, depth, node.best, bound, cell);
        node.best
    }

    /// Blocking a four costs no depth.
    fn block_four(&mut self, depth: i32, alpha: i32, beta: i32, expects_cut: bool) -> i32 {
        let mut best = -win_in(self.position.ply() + 2);
        for cell in self.position.blocks_of_four() {
            if best >= beta {
                break;
            }
            self.play(cell);
            best = best.max(-self.search(depth, -beta, -alpha.max(best), !expects_cut));
            self.position.undo();
        }
        best
    }

    /// The score and first move of a win by fours. On the principal variation, of the shortest.
    pub(super) fn quickest_fours(&mut self, alpha: i32, is_pv: bool) -> Option<(i32, Cell)> {
        let ply = self.position.ply();
        let to_beat = alpha > 0 && score::is_proven(alpha);
        let plies = if to_beat { score::distance(alpha).saturating_sub(ply) } else { usize::MAX };
        let mut win = self.win_by_fours(fours_within(plies)?)?;
        while is_pv
            && let Some(fours) = fours_within(win.plies - 2)
            && let Some(shorter) = self.win_by_fours(fours)
            && shorter.plies < win.plies
        {
            win = shorter;
        }
        Some((win_in(ply + win.plies), win.first))
    }

    fn search_moves(&mut self, node: &mut Node, is_pv: bool) {
        let side = self.position.turn();
        let candidates = self.position.candidates(node.blocks);
        let mut picker = Picker::new(candidates, node.blocks.is_some(), node.known_move);
        let pruning = self.shared.pruning;
        let step = match node.pressure {
            Pressure::None => PLY,
            Pressure::Fours => PLY * 3 / 4,
            Pressure::Three => PLY / 2,
        };
        let mut tried = CellSet::NONE;
        let (mut count, mut skipped) = (0, false);
        while let Some((cell, doubt)) = picker.next(self) {
            let is_block = node.pressure == Pressure::Three
                && node.blocks.is_some_and(|blocks| blocks.contains(cell));

            // Late move pruning
            let is_desperate = is_loss(node.best);
            if count > 0 && !is_block && !(is_desperate && self.proving) {
                let lenience =
                    i32::from(is_desperate && node.pressure != Pressure::Three) * 3 * PLY;
                let doubt = doubt + node.deficit() * pruning.deficit / 16;
                if !pruning.is_worth_trying(node.depth + lenience, count, doubt) {
                    skipped = true;
                    if node.pressure == Pressure::Three { continue } else { break }
                }
            }
            if self.position.is_forbidden(cell) {
                continue;
            }

            // Late move reductions
            let is_four = self.position.crossing(cell, side).threat() >= Threat::Four;
            let mut reduction = 0;
            if count > 0 && node.depth >= 2 * PLY {
                reduction = pruning.late_reduction(node.depth, count, doubt);
                reduction += PLY / 2 * (i32::from(node.expects_cut) - i32::from(is_pv));
            }
            let step = if is_four && !is_block { PLY } else { step };
            let score = self.search_move(cell, node.depth - step, reduction, count == 0, node);
            if self.is_stopped() {
                return;
            }
            count += 1;
            if node.take(cell, score) {
                if node.pressure != Pressure::Three {
                    self.history.reward(&self.position, cell, tried, node.depth / PLY);
                }
                return;
            }
            tried.insert(cell);
        }

        // A loss is proven only when every move has been tried, however far from the stones.
        if node.blocks.is_none_or(|blocks| blocks == CellSet::ALL) && !skipped && is_loss(node.best)
        {
            if self.proving || count == 0 {
                self.search_remote_moves(node, self.position.empty() - candidates);
            } else {
                skipped = true;
            }
        }
        if node.pressure != Pressure::None {
            node.best = node.best.max(node.ignoring);
        } else if node.best == -INFINITE {
            node.best = 0;
        }
        if skipped && node.best < 0 {
            node.best = score::doubted(node.best);
        }
    }

    fn search_remote_moves(&mut self, node: &mut Node, cells: CellSet) {
        let pass = (self.position.variant() == Variant::Renju).then_some(NOWHERE);
        for cell in cells.into_iter().chain(pass) {
            if !self.position.is_forbidden(cell) {
                let second_pass = cell == NOWHERE && self.position.follows_pass();
                let score = if second_pass {
                    0
                } else {
                    self.search_move(cell, node.depth - PLY, 0, false, node)
                };
                if self.is_stopped() || node.take(cell, score) {
                    return;
                }
            }
        }
    }

    fn search_move(
        &mut self,
        cell: Cell,
        depth: i32,
        reduction: i32,
        first: bool,
        node: &Node,
    ) -> i32 {
        if depth > 0 {
            self.prefetch(cell);
        }
        self.play(cell);
        let window = (node.alpha, node.beta);
        let score = if first {
            let is_pv = node.beta - node.alpha > 1;
            -self.search(depth, -node.beta, -node.alpha, !is_pv && !node.expects_cut)
        } else {
            self.scout(depth, reduction, window, node.expects_cut)
        };
        self.position.undo();
        score
    }

    /// Searches the move just played with a null window and less depth, and again if it looks good.
    pub(super) fn scout(
        &mut self,
        depth: i32,
        reduction: i32,
        (alpha, beta): (i32, i32),
        expects_cut: bool,
    ) -> i32 {
        let reduced = (depth - reduction.max(0)).max(depth.min(1));
        let mut score = -self.search(reduced, -alpha - 1, -alpha, reduced < depth || !expects_cut);
        if score > alpha && reduced < depth {
            score = -self.search(depth, -alpha - 1, -alpha, !expects_cut);
        }
        if score > alpha && score < beta {
            score = -self.search(depth, -beta, -alpha, false);
        }
        score
    }
}

impl Node {
    /// How far the position looks below alpha. Only a strong move can make up for much.
    fn deficit(&self) -> i32 {
        let evaluation = self.evaluation.filter(|_| !is_decisive(self.alpha));
        evaluation.map_or(0, |points| (self.alpha - points).clamp(-MOST_DEFICIT, MOST_DEFICIT))
    }

    /// Notes a move's score, and returns whether it is a cut-off.
    fn take(&mut self, cell: Cell, score: i32) -> bool {
        if score > self.best {
            (self.best, self.best_move) = (score, cell);
            self.alpha = self.alpha.max(score);
        }
        score >= self.beta
    }
}
