//! Principal variation search below the root. Each technique is headed by its usual name.

use arrayvec::ArrayVec;

use super::history::Context;
use super::picker::Picker;
use super::pruning::is_futile;
use super::reduction::{PLY, late_move_reduction};
use super::table::{Bound, Entry};
use super::value::{INFINITY, MAX_PLY, is_decisive, is_loss, mated_at, value_of};
use super::worker::{Worker, has_moves};
use super::{Action, Position};

/// What stays the same while the moves of one position are searched.
pub(super) struct Node<'a, P> {
    pub(super) position: &'a P,
    pub(super) ply: usize,
    pub(super) depth: i32,
    pub(super) beta: i32,
    principal: bool,
    was_principal: bool,
    pub(super) expects_cutoff: bool,
    pub(super) entry: Option<Entry>,
    raw_evaluation: i32,
    /// `None` in check.
    pub(super) evaluation: Option<i32>,
    /// The mover stands better than on its last turn.
    pub(super) improving: bool,
}

impl<P> Node<'_, P> {
    pub(super) fn remembered(&self) -> Action {
        self.entry.map_or(Action::NONE, |entry| entry.action)
    }

    pub(super) fn result(&self, action: Action, value: i32, depth: i32, bound: Bound) -> Entry {
        let (evaluation, was_principal) = (self.raw_evaluation, self.was_principal);
        Entry { action, value, evaluation, depth, bound, was_principal }
    }
}

/// A move about to be searched.
pub(super) struct Candidate {
    pub(super) action: Action,
    pub(super) quiet: bool,
    /// Its history.
    pub(super) merit: i32,
    /// Counted from 1.
    pub(super) number: i32,
    /// The best value among the moves before it.
    rival: i32,
}

impl<P: Position> Worker<'_, P> {
    pub(super) fn search(
        &mut self,
        position: &P,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
        expects_cutoff: bool,
    ) -> i32 {
        // Endgame tables. A mate on the board is left to be found as one.
        if let Some(exact) = self.shared.tables.and_then(|tables| position.exact(tables))
            && has_moves(position)
        {
            return value_of(exact, ply);
        }
        if depth <= 0 {
            return self.quiesce(position, alpha, beta, ply);
        }
        if let Some(value) = self.settled_value(position, ply) {
            return value;
        }
        let principal = beta - alpha > 1;
        let depth = depth.min(MAX_PLY as i32);

        // Mate distance pruning.
        let (alpha, beta) = (alpha.max(mated_at(ply)), beta.min(-mated_at(ply + 1)));
        if alpha >= beta {
            return alpha;
        }

        // Transposition table. Near the move limit, the way here matters too much to trust it.
        let whole = self.frames[ply].excluded == Action::NONE;
        let entry = self.probe(position, ply);
        if let Some(entry) = entry
            && whole
            && !principal
            && entry.depth >= depth
            && entry.bound.settles(entry.value, beta)
            && position.quiet_plies() + 10 < self.shared.move_limit
        {
            return entry.value;
        }

        let in_check = position.in_check();
        let raw_evaluation = if in_check { 0 } else { self.raw_evaluation(position, entry) };
        let evaluation = (!in_check).then(|| self.adjust(position, raw_evaluation));
        let before =
            [2, 4].into_iter().find_map(|back| self.frames[ply.checked_sub(back)?].evaluation);
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = Action::NONE;
        self.frames[ply + 2].cutoffs = 0;
        let mut node = Node {
            position,
            ply,
            depth,
            beta,
            principal,
            was_principal: principal || entry.is_some_and(|entry| entry.was_principal),
            expects_cutoff,
            entry,
            raw_evaluation,
            evaluation,
            improving: evaluation > before.min(Some(beta + self.pruning.improving_lead - 1)),
        };

        if whole && self.pruning.adapts {
            node.depth += self.judge_last_move(&node);
        }

        if whole
            && !principal
            && !is_decisive(beta)
            && let Some(value) = self.prune_node(&node)
        {
            return value;
        }

        // Internal iterative reduction.
        if node.depth >= 4 && (principal || expects_cutoff) && node.remembered() == Action::NONE {
            node.depth -= 1;
        }
        self.search_moves(&node, alpha)
    }

    /// Hindsight: learns from what the last move did to the evaluation, and returns the plies to
    /// add because it was reduced wrongly.
    fn judge_last_move(&mut self, node: &Node<P>) -> i32 {
        let parent = &self.frames[node.ply - 1];
        let Some((before, now)) = parent.evaluation.zip(node.evaluation) else { return 0 };
        let (gain, reduction) = (-now - before, parent.reduction);
        if parent.moved_quietly && node.entry.is_none() {
            let (earlier, arrival) = (self.earlier_arrivals(node.ply - 1), parent.arrival);
            self.history.reward_continuation(earlier, arrival, (4 * (gain + 20)).clamp(-150, 150));
        }
        i32::from(reduction >= 3 && gain > 0)
            - i32::from(reduction >= 1 && node.depth >= 2 && gain < -80)
    }

    fn search_moves(&mut self, node: &Node<P>, mut alpha: i32) -> i32 {
        let &Node { position, ply, depth, beta, .. } = node;
        let whole = self.frames[ply].excluded == Action::NONE;
        let context =
            Context { threatened: position.threatened(), earlier: self.earlier_arrivals(ply) };
        let mut picker = Picker::all(node.remembered(), self.frames[ply].killer);
        let (mut best, mut best_action) = (-INFINITY, Action::NONE);
        let mut failures = ArrayVec::<Action, 32>::new();
        let mut number = 0;

        while let Some(action) = self.pick(&mut picker, position, &context, ply) {
            number += 1;
            let (quiet, kind) = (position.gain(action) == 0, position.mover(action));
            let merit = if quiet {
                self.history.quiet(position, &context, action, kind)
            } else {
                self.history.noisy(position, action, kind)
            };
            let candidate = Candidate { action, quiet, merit, number, rival: best };

            if !is_loss(best) && position.has_spare_moves() {
                // Late move pruning.
                if number >= self.pruning.most_moves(node) {
                    picker.skip_quiet();
                }
                if is_futile(self.pruning, node, &candidate, alpha) {
                    continue;
                }
            }

            let mut extension = 0;
            if whole && action == node.remembered() {
                match self.singular_extension(node) {
                    Ok(plies) => extension = plies,
                    Err(cutoff) => return cutoff,
                }
            }

            let value = self.search_move(node, &candidate, depth - 1 + extension, alpha);
            if self.stopped {
                return 0;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, best_action) = (value, action);
                if node.principal {
                    self.extend_line(ply, action);
                }
                if value >= beta {
                    self.frames[ply].cutoffs += 1;
                    self.learn_from_cutoff(node, &context, action, &failures);
                    break;
                }
            } else if !failures.is_full() {
                failures.push(action);
            }
        }

        if !whole {
            return if number == 0 { alpha } else { best };
        }
        if number == 0 {
            return match node.evaluation {
                // Every move was overlooked.
                Some(evaluation) if has_moves(position) => evaluation,
                Some(_) if !P::STALEMATE_LOSES => 0,
                _ => mated_at(ply),
            };
        }
        self.conclude(node, best, best_action);
        best
    }

    /// Singular extension: the plies to add for the remembered move, by how far the others fall
    /// short of it. `Err` is a multi-cut: another move refutes the position too.
    fn singular_extension(&mut self, node: &Node<P>) -> Result<i32, i32> {
        let &Node { position, ply, depth, beta, .. } = node;
        let Some(entry) = node.entry.filter(|entry| {
            depth >= 6
                && (ply as i32) < 2 * self.root_depth
                && entry.depth >= depth - 3
                && matches!(entry.bound, Bound::Lower | Bound::Exact)
                && !is_decisive(entry.value)
        }) else {
            return Ok(0);
        };
        let bar = entry.value - depth * 3 / 2;
        self.frames[ply].excluded = entry.action;
        let others = self.search(position, bar - 1, bar, (depth - 1) / 2, ply, node.expects_cutoff);
        self.frames[ply].excluded = Action::NONE;
        if others < bar {
            Ok(1 + i32::from(!node.principal && others < bar - 25))
        } else if bar >= beta && !node.principal {
            Err(bar)
        } else {
            Ok(-i32::from(entry.value >= beta || node.expects_cutoff))
        }
    }

    /// Searches one move: reduced and with a null window first, in full only if it looks best.
    fn search_move(
        &mut self,
        node: &Node<P>,
        candidate: &Candidate,
        depth: i32,
        alpha: i32,
    ) -> i32 {
        let ply = node.ply + 1;
        let next = self.play(node.position, candidate.action, node.ply);
        // Check extension: for a check that gives nothing away, and for any at the horizon.
        let extends = next.in_check()
            && (ply as i32) < 2 * self.root_depth - 1
            && depth < node.depth
            && (depth <= 0 || node.position.wins_at_least(candidate.action, 0));
        let mut depth = depth + i32::from(extends);
        let mut value = alpha + 1;
        if candidate.number > 1 || !node.principal {
            let plies = self.reduction(node, candidate, next.in_check());
            let reduced = (depth - plies).max(1).min(depth);
            let expects_cutoff = reduced < depth || !node.expects_cutoff;
            self.frames[node.ply].reduction = depth - reduced;
            value = -self.search(&next, -alpha - 1, -alpha, reduced, ply, expects_cutoff);
            self.frames[node.ply].reduction = 0;
            if value > alpha && reduced < depth {
                // A move that did far better than the best so far is searched more deeply, and
                // one that did barely better less.
                if self.pruning.adapts {
                    let gain = value - candidate.rival;
                    depth += i32::from(gain > 40 + 2 * depth) - i32::from(gain < 8);
                }
                if reduced < depth {
                    value =
                        -self.search(&next, -alpha - 1, -alpha, depth, ply, !node.expects_cutoff);
                }
            }
        }
        if node.principal && value > alpha {
            value = -self.search(&next, -node.beta, -alpha, depth, ply, false);
        }
        self.take_back();
        value
    }

    /// Late move reductions, in plies.
    fn reduction(&self, node: &Node<P>, candidate: &Candidate, checks: bool) -> i32 {
        if node.depth < 2 || candidate.number <= 1 + i32::from(node.principal) {
            return 0;
        }
        let ([extra, quarters], remembered) = (self.pruning.reduction, node.remembered());
        let adjustments = [
            (node.expects_cutoff, PLY * 5 / 4),
            (!node.improving, PLY / 2),
            (self.frames[node.ply + 1].cutoffs > 3, PLY * 3 / 4),
            (remembered != Action::NONE && node.position.gain(remembered) > 0, PLY * 3 / 4),
            (node.was_principal, -PLY),
            (node.evaluation.is_none(), -PLY / 2),
            (!candidate.quiet, -PLY),
            (candidate.action == self.frames[node.ply].killer, -PLY),
        ];
        let adjustment: i32 =
            adjustments.into_iter().map(|(applies, amount)| i32::from(applies) * amount).sum();
        let usual = late_move_reduction(node.depth, candidate.number);
        let reduction = (usual + extra + adjustment - candidate.merit / 9).max(0) * quarters / 4;
        (if checks { (reduction - PLY / 2) / 2 } else { reduction }) / PLY
    }

    /// History and killer heuristics.
    fn learn_from_cutoff(
        &mut self,
        node: &Node<P>,
        context: &Context,
        best: Action,
        failures: &[Action],
    ) {
        let (position, bonus) = (node.position, self.pruning.bonus(node.depth));
        let quiet = position.gain(best) == 0;
        if quiet {
            self.frames[node.ply].killer = best;
            self.history.reward_quiet(position, context, best, bonus);
        } else {
            self.history.reward_noisy(position, best, bonus);
        }
        for &failure in failures {
            if position.gain(failure) > 0 {
                self.history.reward_noisy(position, failure, -bonus);
            } else if quiet {
                self.history.reward_quiet(position, context, failure, -bonus);
            }
        }
    }

    /// Records the result of a finished node.
    fn conclude(&mut self, node: &Node<P>, value: i32, action: Action) {
        let &Node { position, ply, depth, .. } = node;
        let bound = match action {
            Action::NONE => Bound::Upper,
            _ if value >= node.beta => Bound::Lower,
            _ => Bound::Exact,
        };
        self.store(position, ply, node.result(action, value, depth, bound));

        // The quiet move that led here did better than expected.
        let parent = &self.frames[ply - 1];
        if bound == Bound::Upper && parent.moved_quietly && node.expects_cutoff {
            let (earlier, arrival) = (self.earlier_arrivals(ply - 1), parent.arrival);
            self.history.reward_continuation(earlier, arrival, self.pruning.bonus(depth) / 2);
        }

        // Correction history.
        if let Some(evaluation) = node.evaluation
            && (action == Action::NONE || position.gain(action) == 0)
            && bound.settles(value, evaluation)
            && !is_decisive(value)
            && !self.shared.weak_play.any()
        {
            self.history.correct(position, depth, value - evaluation);
        }
    }
}
