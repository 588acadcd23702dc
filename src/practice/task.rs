//! One exercise, be it a lesson, a puzzle or a retry, and the judging of the solver's moves.

use std::sync::atomic::{AtomicBool, Ordering};

use super::diagram::after;
use super::goal::{Goal, unvisited};
use crate::coach::{Effort, Explanation, judge_move};
use crate::engine::{Limits, Line, Score, Searcher};
use crate::rules::{Game, Move, Point, Setup};

#[derive(Clone)]
pub(crate) struct Task {
    pub(crate) setup: Setup,
    /// With the solver to move.
    pub(crate) start: Box<dyn Game>,
    pub(super) goal: Goal,
    /// One way to meet the goal, with the replies. It ends with a move of the solver.
    pub(crate) solution: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Solved,
    /// After the opponent's reply, which may be a pass, `next` is a way on.
    GoOn {
        reply: Move,
        next: Move,
    },
    /// `answer` is how the opponent gets away, where a win was asked for.
    Wrong {
        explanation: Option<Box<Explanation>>,
        answer: Option<Move>,
    },
}

struct Judge<'a> {
    searcher: &'a mut dyn Searcher,
    nodes: u64,
    stop: &'a AtomicBool,
}

impl Judge<'_> {
    fn best(&mut self, game: &dyn Game) -> Option<Line> {
        let limits = Limits { nodes: Some(self.nodes), ..Limits::default() };
        let report = self.searcher.search(game, &limits, self.stop, &mut |_| {});
        report.lines.into_iter().next().filter(|_| game.outcome().is_none())
    }
}

impl Task {
    /// To play again a position in which `played` was a mistake and `best` was not.
    pub(crate) fn retry(setup: Setup, start: Box<dyn Game>, played: Move, best: Move) -> Self {
        Self { setup, start, goal: Goal::Improve(played), solution: vec![best] }
    }

    /// The move that was played in the game, if this is a retry.
    pub(crate) fn mistake(&self) -> Option<Move> {
        if let Goal::Improve(played) = self.goal { Some(played) } else { None }
    }

    /// The marked points that the solver has still to reach in `game`.
    pub(crate) fn targets(&self, game: &dyn Game) -> Vec<Point> {
        let played = game.history().get(self.start.history().len()..).unwrap_or_default();
        match &self.goal {
            Goal::Visit(points, _) => unvisited(points, played),
            _ => Vec::new(),
        }
    }

    /// Judges the solver's last move in `game`, with searches of `nodes` each. Gives `None` if
    /// it is stopped.
    pub(crate) fn judge(
        &self,
        game: &dyn Game,
        searcher: &mut dyn Searcher,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<Verdict> {
        let played = game.history().get(self.start.history().len()..)?;
        let verdict = match self.solution.strip_prefix(played) {
            Some(&[reply, next, ..]) => Verdict::GoOn { reply, next },
            Some(_) => Verdict::Solved,
            None => self.weigh(game, searcher, nodes, stop),
        };
        (!stop.load(Ordering::Relaxed)).then_some(verdict)
    }

    /// The verdict by the goal alone, whatever the stored solution is.
    pub(super) fn weigh(
        &self,
        game: &dyn Game,
        searcher: &mut dyn Searcher,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Verdict {
        let judge = &mut Judge { searcher, nodes, stop };
        let is_met = self.goal.is_met(&*self.start, game);
        let done = (game.history().len() - self.start.history().len()).div_ceil(2);
        let mut answer = None;
        let accepted = match self.goal {
            Goal::Survive(moves) => {
                let loses = |line: Line| mate_within(line.score, 1, moves);
                (is_met && !judge.best(game).is_some_and(loses)).then_some(Verdict::Solved)
            }
            _ if is_met => Some(Verdict::Solved),
            Goal::Visit(..) => self.go_on(game, || Some(Move::Pass)),
            Goal::Gain(_) => self.go_on(game, || Some(judge.best(game)?.moves[0])),
            Goal::Win(_) | Goal::Solve => judge.best(game).and_then(|defence| {
                let left = match self.goal {
                    Goal::Win(moves) => moves.saturating_sub(done),
                    _ => usize::MAX,
                };
                let reply = defence.moves[0];
                answer = game.checked_king().and(Some(reply));
                let next = || Some(judge.best(&*after(game, reply))?.moves[0]);
                let next = mate_within(defence.score, -1, left).then(next)??;
                Some(Verdict::GoOn { reply, next })
            }),
            _ => None,
        };
        accepted.unwrap_or_else(|| self.ask_coach(game, answer, judge))
    }

    fn go_on(&self, game: &dyn Game, reply: impl FnOnce() -> Option<Move>) -> Option<Verdict> {
        let reply = self.goal.is_in_reach(&*self.start, game).then(reply)??;
        Some(Verdict::GoOn { reply, next: self.goal.way_on(&*self.start, &*after(game, reply))? })
    }

    fn ask_coach(&self, game: &dyn Game, answer: Option<Move>, judge: &mut Judge) -> Verdict {
        let is_about_rules =
            matches!(self.goal, Goal::Visit(..) | Goal::OneOf(_) | Goal::Check | Goal::Draw);
        let mut before = game.boxed_clone();
        let judgement = before.undo().filter(|_| !is_about_rules).and_then(|mv| {
            judge_move(judge.searcher, &*before, mv, Effort::nodes(judge.nodes), judge.stop)
        });
        match (&self.goal, judgement) {
            (Goal::Improve(mistake), Some(judgement))
                if judgement.mv != *mistake && !judgement.class.is_fault() =>
            {
                Verdict::Solved
            }
            (_, judgement) => {
                let explanation =
                    judgement.and_then(|judgement| judgement.explanation).map(Box::new);
                Verdict::Wrong { explanation, answer }
            }
        }
    }
}

/// Whether the score is a mate in no more than `most` moves, for the mover if `sign` is 1.
fn mate_within(score: Score, sign: i32, most: usize) -> bool {
    matches!(score, Score::Mate(moves)
        if moves.signum() == sign && moves.unsigned_abs() as usize <= most)
}
