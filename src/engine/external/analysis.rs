//! Another program as a [`Searcher`], for live analysis and reviews.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{EngineSpec, External};
use crate::engine::computer::SMALL;
use crate::engine::{
    Decision, EngineError, Limits, Line, Protocol, Report, Score, Searcher, TimeBudget, searcher,
};
use crate::rules::Game;

/// The time for a search with no limit. Gomocup has no sure way to stop one, or to follow it.
const ENDLESS: Duration = Duration::from_secs(3600);
const ENDLESS_IN_GOMOCUP: Duration = Duration::from_secs(3);
/// The built-in search that supplies what an engine does not tell.
const COMPLETING_NODES: u64 = 20_000;

/// What an engine says of one of its lines while it thinks.
pub(super) struct Thought {
    /// 0 for the best line.
    pub(super) rank: usize,
    pub(super) line: Line,
    pub(super) depth: u32,
    pub(super) nodes: u64,
}

struct Analyser {
    engine: External,
    failure: Option<EngineError>,
}

/// Starts an engine, which blocks until it has answered. Of the limits it heeds the time and the
/// number of lines. If it names a move with no score or no line, the built-in search adds those.
pub(crate) fn external_searcher(spec: &EngineSpec) -> Result<Box<dyn Searcher>, EngineError> {
    Ok(Box::new(Analyser { engine: External::launch(spec)?, failure: None }))
}

impl Searcher for Analyser {
    fn search(
        &mut self,
        game: &dyn Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        self.failure = None;
        // A record may go on after a draw, where other programs refuse to.
        if game.outcome().is_some() {
            return built_in(game, Limits::default(), stop);
        }
        let is_gomocup = self.engine.spec.protocol == Protocol::Gomocup;
        let endless = if is_gomocup { ENDLESS_IN_GOMOCUP } else { ENDLESS };
        let time = TimeBudget::for_move(limits.time.most().unwrap_or(endless));
        let (started, wanted, mut report) =
            (Instant::now(), limits.lines.max(1), Report::default());
        let mut listen = |thought: Thought| {
            if thought.rank < wanted && report.take(thought, started.elapsed()) {
                progress(&report);
            }
        };
        let answer = self.engine.with_client(game, stop, |client| {
            client.want_lines(wanted);
            client.choose(game, time, stop, &mut listen)
        });
        let (only, score) = match answer {
            Ok((Decision::Play(mv), score)) => (vec![mv], score),
            Ok((Decision::Resign, _)) => (report.best_move().into_iter().collect(), None),
            Err(EngineError::Interrupted) => return report,
            Err(error) => {
                self.failure = Some(error);
                return Report::default();
            }
        };
        let is_told = report.lines.first().is_some_and(|line| only == line.moves[..1]);
        if !is_told && (report.lines.is_empty() || !stop.load(Ordering::Relaxed)) {
            report.lines = built_in(game, Limits { only, ..Limits::default() }, stop).lines;
            // A win that the built-in search has proved is worth more than an estimate.
            for line in &mut report.lines {
                if matches!(line.score, Score::Points(_)) {
                    line.score = score.unwrap_or(line.score);
                }
            }
            report.elapsed = started.elapsed();
            progress(&report);
        }
        report
    }

    /// Another program's search cannot be made repeatable.
    fn forget(&mut self) {}

    fn failure(&self) -> Option<EngineError> {
        self.failure.clone()
    }
}

impl Report {
    /// Puts a line in its place, and says whether there was one for it.
    fn take(&mut self, thought: Thought, elapsed: Duration) -> bool {
        let Thought { rank, line, depth, nodes } = thought;
        // A move that has risen leaves its former place.
        let former = self.lines.iter().position(|other| other.moves[0] == line.moves[0]);
        if rank > self.lines.len() || former.is_some_and(|former| former < rank) {
            return false;
        }
        let replaced = former.unwrap_or(rank);
        if replaced < self.lines.len() {
            self.lines.remove(replaced);
        }
        self.lines.insert(rank, line);
        (self.depth, self.nodes, self.elapsed) = (depth, nodes.max(self.nodes), elapsed);
        true
    }
}

fn built_in(game: &dyn Game, limits: Limits, stop: &AtomicBool) -> Report {
    let limits = Limits { nodes: Some(COMPLETING_NODES), ..limits };
    searcher(game.kind(), SMALL).search(game, &limits, stop, &mut |_| {})
}
