//! The top of the search: iterative deepening, aspiration windows and several best lines.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use super::history::Context;
use super::picker::Picker;
use super::reduction::{PLY, late_move_reduction};
use super::value::{INFINITY, MAX_PLY, is_decisive, plies_to_mate};
use super::worker::Worker;
use super::{Action, Position, Pruning};

/// With this lead what is left to find is the mate, which bold pruning is slow to see.
const WINNING_LEAD: i32 = 600;

#[derive(Clone)]
pub(super) struct RootMove {
    /// The move, and the best play after it as of the last time that it came first.
    pub(super) line: Vec<Action>,
    /// `None` until it has come first.
    pub(super) value: Option<i32>,
    nodes: u64,
}

/// What to search for.
#[derive(Clone)]
pub(super) struct Task<P> {
    pub(super) position: P,
    /// Never empty; the best come first.
    pub(super) moves: Vec<RootMove>,
    /// From 1 to the number of moves.
    pub(super) lines: usize,
    pub(super) depth: Option<u32>,
    /// Whether a certain mate saves the rest of the time.
    pub(super) may_end_early: bool,
}

impl<P: Position> Worker<'_, P> {
    pub(super) fn root_moves(&self, position: &P) -> Vec<RootMove> {
        let remembered = self.probe(position, 0).map_or(Action::NONE, |entry| entry.action);
        let mut picker = Picker::all(remembered, Action::NONE);
        let context = Context { threatened: position.threatened(), ..Context::default() };
        std::iter::from_fn(|| {
            picker.next(position, self.history, &context, self.pruning.check_rank)
        })
        .map(|action| RootMove { line: vec![action], value: None, nodes: 0 })
        .collect()
    }

    /// Searches ever deeper, calling `finished` with each depth, the best lines and the nodes.
    pub(super) fn deepen(
        &mut self,
        task: &mut Task<P>,
        mut finished: impl FnMut(u32, &[RootMove], u64),
    ) {
        let Task { position, moves, lines, depth, may_end_early } = task;
        let raw = self.raw_evaluation(position, None);
        self.frames[0].evaluation = (!position.in_check()).then(|| self.adjust(position, raw));
        let mut stable_depths = 0;
        for depth in 1..=depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 1) {
            self.root_depth = depth as i32;
            let (earlier_action, earlier_value) = (moves[0].line[0], moves[0].value);
            let is_won = earlier_value.is_some_and(|value| value.abs() >= WINNING_LEAD);
            self.pruning = if is_won { &Pruning::CAREFUL } else { self.shared.pruning };
            for line in 0..*lines {
                self.aspire(position, &mut moves[line..]);
                if self.stopped {
                    return;
                }
            }
            moves[..*lines].sort_by_key(|root| Reverse(root.value));
            moves[*lines..].sort_by_key(|root| Reverse(root.nodes));
            finished(depth, &moves[..*lines], self.total_nodes());

            stable_depths = if moves[0].line[0] == earlier_action { stable_depths + 1 } else { 0 };
            let fall = earlier_value.zip(moves[0].value).map_or(0, |(earlier, now)| earlier - now);
            if *may_end_early && self.mates_are_certain(&moves[..*lines])
                || self.shared.stop.load(Relaxed)
                || !self.wants_another_depth(moves, stable_depths, fall)
            {
                return;
            }
        }
    }

    fn mates_are_certain(&self, best: &[RootMove]) -> bool {
        best.iter().all(|root| {
            root.value.and_then(plies_to_mate).is_some_and(|plies| self.root_depth > 2 * plies + 10)
        })
    }

    /// Thinks longer when the best move is new, its value falls, or its rivals are hard to refute.
    fn wants_another_depth(&self, moves: &[RootMove], stable: u32, fall: i32) -> bool {
        let timer = &self.shared.timer;
        let effort = (100 * moves[0].nodes / self.nodes.max(1)) as u32;
        let percent = (130 - 7 * stable.min(7)) * (200 - effort * 4 / 3) / 100
            * (100 + fall.clamp(-10, 50)) as u32
            / 100;
        timer.allows_another_depth(if moves.len() == 1 { 5 } else { percent })
    }

    /// Aspiration windows: brings the best of `moves` to the front.
    fn aspire(&mut self, position: &P, moves: &mut [RootMove]) {
        let guess = moves[0].value.filter(|&value| self.root_depth >= 4 && !is_decisive(value));
        let mut width = 14 + guess.map_or(0, |guess| guess.abs() / 16);
        let (mut alpha, mut beta) =
            guess.map_or((-INFINITY, INFINITY), |guess| (guess - width, guess + width));
        let mut depth = self.root_depth;
        loop {
            let value = self.search_root(position, moves, alpha, beta, depth);
            if self.stopped || (alpha < value && value < beta) {
                return;
            }
            if value <= alpha {
                (alpha, beta) = ((value - width).max(-INFINITY), (alpha + beta) / 2 + 1);
                depth = self.root_depth;
            } else {
                beta = (value + width).min(INFINITY);
                if !is_decisive(value) {
                    depth = (depth - 1).max(self.root_depth - 3);
                }
            }
            width = (width + width / 2).min(INFINITY);
        }
    }

    fn search_root(
        &mut self,
        position: &P,
        moves: &mut [RootMove],
        mut alpha: i32,
        beta: i32,
        depth: i32,
    ) -> i32 {
        let mut best = -INFINITY;
        self.frames[2].cutoffs = 0;
        for index in 0..moves.len() {
            let (action, nodes_before) = (moves[index].line[0], self.nodes);
            let next = self.play(position, action, 0);
            let mut value = alpha + 1;
            if index > 0 {
                let late =
                    depth >= 3 && index >= 3 && position.gain(action) == 0 && !next.in_check();
                let plies =
                    if late { late_move_reduction(depth, index as i32) / PLY - 1 } else { 0 };
                if plies > 0 {
                    let reduced = (depth - 1 - plies).max(1);
                    value = -self.search(&next, -alpha - 1, -alpha, reduced, 1, true);
                }
                if value > alpha {
                    value = -self.search(&next, -alpha - 1, -alpha, depth - 1, 1, true);
                }
            }
            if value > alpha {
                value = -self.search(&next, -beta, -alpha, depth - 1, 1, false);
            }
            self.take_back();
            if self.stopped {
                break;
            }
            moves[index].nodes += self.nodes - nodes_before;
            best = best.max(value);
            if value > alpha {
                alpha = value;
                self.extend_line(0, action);
                moves[index].line = self.frames[0].line.to_vec();
                moves[index].value = Some(value);
                moves[..=index].rotate_right(1);
                if value >= beta {
                    break;
                }
            }
        }
        best
    }
}
