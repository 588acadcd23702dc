//! The positions and moves that need no search. Each technique is headed by its usual name.

use super::history::{Arrival, Context};
use super::node::{Candidate, Node};
use super::picker::Picker;
use super::quiescence::refine;
use super::reduction::{PLY, late_move_reduction};
use super::table::Bound;
use super::value::{INFINITY, is_decisive};
use super::worker::Worker;
use super::{Action, Position};

/// How much of the tree a search leaves out.
pub(in crate::engine) struct Pruning {
    /// Reverse futility: the greatest depth, and the margin for each ply and its growth.
    futile_node: [i32; 3],
    /// Futility: the most that a quiet move may gain, and what each ply of depth adds.
    futile_move: [i32; 2],
    /// Null move: the plies saved, the depth that saves one more, and the most that a lead saves.
    pass: [i32; 3],
    /// What a capture may lose for each ply of depth, and a quiet move for each ply squared.
    exchange: [i32; 2],
    /// Late move pruning: the moves to try, and the sixteenths of one for each ply squared.
    late_moves: [i32; 2],
    /// What is added to every late move's reduction, and how much of the sum applies, in quarters.
    pub(super) reduction: [i32; 2],
    /// Brings checks forward, where late move pruning does not drop them.
    pub(super) check_rank: i32,
    /// A refutation's reward in the histories: for each ply of depth, and at most.
    reward: [i32; 2],
    /// A lead over beta that counts as improving, whatever the last turn was like.
    pub(super) improving_lead: i32,
    /// Depths and histories follow what reduced searches and evaluations show.
    pub(super) adapts: bool,
}

impl Pruning {
    /// For whoever relies on a verdict: a missed mate does more harm than a lost ply.
    pub(in crate::engine) const CAREFUL: Self = Self {
        futile_node: [5, 60, 10],
        futile_move: [90, 85],
        pass: [3, 4, 1],
        exchange: [160, 40],
        late_moves: [4, 16],
        reduction: [0, 3],
        check_rank: 6_000,
        reward: [220, 2_000],
        improving_lead: 2 * INFINITY,
        adapts: false,
    };

    pub(in crate::engine) const BOLD_CHESS: Self = Self {
        futile_node: [8, 60, 3],
        pass: [4, 3, 3],
        exchange: [100, 25],
        reduction: [0, 4],
        adapts: true,
        ..Self::CAREFUL
    };

    /// Xiangqi has more quiet moves that matter, so more are tried, each less deeply.
    pub(in crate::engine) const BOLD_XIANGQI: Self = Self {
        futile_node: [8, 48, 3],
        futile_move: [65, 62],
        exchange: [135, 25],
        late_moves: [8, 26],
        reduction: [PLY / 2, 4],
        check_rank: 11_000,
        reward: [380, 3_400],
        improving_lead: 50,
        ..Self::BOLD_CHESS
    };

    /// The number of the last quiet move that is worth a search.
    pub(super) fn most_moves<P>(&self, node: &Node<P>) -> i32 {
        let [least, growth] = self.late_moves;
        (least + node.depth * node.depth * growth / 16) / (2 - i32::from(node.improving))
    }

    /// The reward for a move that refuted a search of this depth.
    pub(super) fn bonus(&self, depth: i32) -> i32 {
        let [per_ply, most] = self.reward;
        (per_ply * depth - 100).min(most)
    }
}

impl<P: Position> Worker<'_, P> {
    /// A value for a position so good or so bad that its moves need no full search.
    pub(super) fn prune_node(&mut self, node: &Node<P>) -> Option<i32> {
        let &Node { position, ply, depth, beta, .. } = node;
        if ply < self.shared.mate_plies {
            return None;
        }
        let estimate = refine(node.evaluation?, node.entry);

        // Reverse futility pruning.
        let [deepest, step, growth] = self.pruning.futile_node;
        let margin = (step + growth * depth) * depth - 55 * i32::from(node.improving);
        if depth <= deepest && estimate - margin >= beta {
            return Some((estimate + beta) / 2);
        }

        // Razoring.
        if depth <= 2 && estimate + 150 + 150 * depth * depth < beta {
            let value = self.quiesce(position, beta - 1, beta, ply);
            if value < beta {
                return Some(value);
            }
        }

        if depth >= 3
            && estimate >= beta
            && let Some(value) = self.try_pass(node, estimate)
        {
            return Some(value);
        }
        if depth >= 5 { self.try_good_captures(node) } else { None }
    }

    /// Null move pruning, verified at great depths in case having to move is the trouble.
    fn try_pass(&mut self, node: &Node<P>, estimate: i32) -> Option<i32> {
        let &Node { position, ply, depth, beta, .. } = node;
        if ply < self.first_pass_ply
            || self.last_action() == Action::NONE
            || !position.has_spare_moves()
        {
            return None;
        }
        let next = position.after_pass()?;
        let [saved, divisor, most] = self.pruning.pass;
        let reduced = depth - saved - depth / divisor - ((estimate - beta) / 180).min(most);
        self.descend(position, Action::NONE, Arrival::default(), ply);
        let value = -self.search(&next, -beta, 1 - beta, reduced, ply + 1, !node.expects_cutoff);
        self.take_back();
        if value < beta {
            return None;
        }
        if depth >= 12 && self.first_pass_ply == 0 {
            self.first_pass_ply = ply + 1 + reduced.max(0) as usize * 3 / 4;
            let verified = self.search(position, beta - 1, beta, reduced, ply, false);
            self.first_pass_ply = 0;
            if verified < beta {
                return None;
            }
        }
        Some(if is_decisive(value) { beta } else { value })
    }

    /// ProbCut: a capture that wins by a margin at a low depth will win at the full depth.
    fn try_good_captures(&mut self, node: &Node<P>) -> Option<i32> {
        let &Node { position, ply, depth, .. } = node;
        let target = node.beta + 190 - 50 * i32::from(node.improving);
        if node.entry.is_some_and(|entry| entry.depth >= depth - 3 && entry.value < target) {
            return None;
        }
        let mut picker = Picker::good_noisy(node.remembered());
        while let Some(action) = self.pick(&mut picker, position, &Context::default(), ply) {
            if !position.wins_at_least(action, target - node.evaluation?) {
                continue;
            }
            let next = self.play(position, action, ply);
            let mut value = -self.quiesce(&next, -target, 1 - target, ply + 1);
            if value >= target {
                let expects_cutoff = !node.expects_cutoff;
                value =
                    -self.search(&next, -target, 1 - target, depth - 4, ply + 1, expects_cutoff);
            }
            self.take_back();
            if value >= target && !self.stopped {
                self.store(position, ply, node.result(action, value, depth - 3, Bound::Lower));
                return Some(value);
            }
        }
        None
    }
}

/// Futility, history and static exchange pruning of one move.
pub(super) fn is_futile<P: Position>(
    pruning: &Pruning,
    node: &Node<P>,
    candidate: &Candidate,
    alpha: i32,
) -> bool {
    let [noisy_loss, quiet_loss] = pruning.exchange;
    let &Node { position, depth, .. } = node;
    let &Candidate { action, merit, .. } = candidate;
    if position.seems_to_check(action) {
        // An exchange knows nothing of pins and mates.
        return depth <= 2 && candidate.quiet && !position.wins_at_least(action, -300 * depth);
    }
    if !candidate.quiet {
        return depth <= 8
            && !position.wins_at_least(action, -noisy_loss * depth - merit.max(0) / 64);
    }
    let reduced = (depth - (late_move_reduction(depth, candidate.number) - merit / 8) / PLY).max(0);
    let [gain, growth] = pruning.futile_move;
    let hopeless = |evaluation: i32| evaluation + gain + growth * reduced <= alpha;
    (reduced <= 7 && node.evaluation.is_some_and(hopeless))
        || (depth <= 4 && merit < -3_500 * depth)
        || (reduced <= 8 && !position.wins_at_least(action, -10 - quiet_loss * reduced * reduced))
}
