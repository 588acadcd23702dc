//! The searches that the coach asks for.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::chances::{Class, chances_lost};
use super::lines::{ending_with, for_opponent, playable, played_on, preceded};
use crate::engine::{Limits, Line, Score, Searcher, TimeBudget};
use crate::rules::{Game, Move};

/// How long one search may go on. It ends at whichever limit comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effort {
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
}

impl Effort {
    // The built-in engine is limited by nodes, so that a slow or busy machine gets the same verdict.
    /// A move is judged in about 0.3 s.
    pub(crate) const QUICK: Self = Self::nodes(80_000);
    /// Someone who asks can wait a little longer than someone who has just moved.
    pub(crate) const ON_REQUEST: Self = Self::nodes(250_000);
    pub(crate) const REVIEW: Self = Self::nodes(100_000);
    /// Other programs count nodes each in its own way.
    pub(crate) const EXTERNAL_REVIEW: Self = Self::time(Duration::from_millis(150));

    pub(crate) const fn time(time: Duration) -> Self {
        Self { time: Some(time), nodes: None }
    }

    pub(crate) const fn nodes(nodes: u64) -> Self {
        Self { time: None, nodes: Some(nodes) }
    }

    pub(super) fn share(self, parts: u32) -> Self {
        let nodes = self.nodes.map(|nodes| nodes.div_ceil(parts.into()));
        Self { time: self.time.map(|time| time / parts), nodes }
    }

    fn limits(self) -> Limits {
        let time = TimeBudget { move_time: self.time, clock: None };
        Limits { time, nodes: self.nodes, ..Limits::default() }
    }
}

/// A searcher with its orders. Each method gives `None` once `stop` is set, or if there is no move.
pub(super) struct Analyst<'a> {
    pub(super) searcher: &'a mut dyn Searcher,
    pub(super) effort: Effort,
    pub(super) stop: &'a AtomicBool,
}

impl Analyst<'_> {
    pub(super) fn best(&mut self, game: &dyn Game) -> Option<Line> {
        self.search(game, self.effort)
    }

    /// A search may cut its line short. What is won can be proved only along a longer one.
    pub(super) fn search(&mut self, game: &dyn Game, effort: Effort) -> Option<Line> {
        const ENOUGH_PLIES: usize = 6;
        let line = self.searcher.needed_line(game, &effort.limits(), self.stop);
        let mut line = self.unless_stopped(line)?;
        let (moves, end) = playable(game, &line.moves);
        if moves.len() < ENOUGH_PLIES && end.outcome().is_none() {
            let more = self.searcher.sequel(&*end, &effort.share(8).limits(), self.stop);
            let more = self.unless_stopped(more)?;
            // The rest of a mate must be the same mate.
            let expected = moves.iter().fold(line.score, |score, _| for_opponent(score));
            if matches!(expected, Score::Points(_)) || more.score == expected {
                line.moves = [moves, more.moves].concat();
            }
        }
        Some(line)
    }

    fn unless_stopped(&self, line: Option<Line>) -> Option<Line> {
        line.filter(|_| !self.stop.load(Ordering::Relaxed))
    }

    /// The line that begins with a legal move.
    pub(super) fn after(&mut self, game: &dyn Game, mv: Move, effort: Effort) -> Option<Line> {
        let after = played_on(game, mv);
        Some(match after.outcome() {
            Some(outcome) => ending_with(mv, game.turn(), outcome),
            None => preceded(mv, &self.search(&*after, effort)?),
        })
    }

    /// Puts `best` to the test that a played move gets: a search of the position after it. A move
    /// is then not blamed for a loss that lay just beyond the first search's sight.
    pub(super) fn confirm(&mut self, game: &dyn Game, mut best: Line) -> Option<Line> {
        const TRIES: usize = 3;
        for tried in 1..=TRIES {
            if matches!(best.score, Score::Mate(_)) {
                break;
            }
            let tested = self.after(game, best.moves[0], self.effort.share(2))?;
            let stands = !Class::of_loss(chances_lost(game.kind(), &best, &tested)).is_fault();
            if stands || tried == TRIES {
                return Some(tested);
            }
            best = self.search(game, self.effort.share(2))?;
            if best.moves[0] == tested.moves[0] {
                return Some(tested);
            }
        }
        Some(best)
    }
}
