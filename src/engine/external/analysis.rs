//! Another program as a [`Searcher`], for live analysis and reviews.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{Answer, EngineSpec, External, Purpose, Thought};
use crate::engine::computer::SMALL;
use crate::engine::{
    Decision, EngineError, Limits, Line, Protocol, Report, Resources, Score, Searcher, TimeBudget,
    searcher,
};
use crate::rules::{Game, Move};

/// The time for a search with no limit. Gomocup has no sure way to stop one, or to follow it.
const ENDLESS: Duration = Duration::from_secs(3600);
const ENDLESS_IN_GOMOCUP: Duration = Duration::from_secs(3);
/// The built-in search that supplies what an engine does not tell.
const COMPLETING_NODES: u64 = 20_000;

struct Analyser {
    engine: External,
    failure: Option<EngineError>,
    /// Whether the failure is only that the engine has no move for the last position.
    has_declined: bool,
    /// Whether it has ever told more of a line than its first move.
    gives_lines: bool,
}

/// Starts an engine, which blocks until it has answered. Of the limits it heeds the time and the
/// number of lines. If it names a move with no score, the built-in search adds one.
pub(crate) fn external_searcher(spec: &EngineSpec) -> Result<Box<dyn Searcher>, EngineError> {
    let engine = External::launch(spec)?;
    Ok(Box::new(Analyser { engine, failure: None, has_declined: false, gives_lines: false }))
}

/// The same at full strength, and with these resources unless its own options name others.
pub(crate) fn external_analyser(
    spec: &EngineSpec,
    resources: Option<Resources>,
) -> Result<Box<dyn Searcher>, EngineError> {
    let mut wished = spec.clone();
    wished.set_rating(None);
    if let Some(Resources { hash_mib, threads }) = resources {
        let options = match spec.protocol {
            Protocol::Gomocup => [("thread_num", threads), ("max_memory", hash_mib << 20)],
            Protocol::Ucci => [("threads", threads), ("hashsize", hash_mib)],
            Protocol::Uci => [("Threads", threads), ("Hash", hash_mib)],
        };
        for (name, value) in options {
            if !spec.options.keys().any(|own| own.eq_ignore_ascii_case(name)) {
                wished.options.insert(name.to_owned(), value.to_string());
            }
        }
    }
    loop {
        match external_searcher(&wished) {
            Err(EngineError::UnknownOption(name))
                if !spec.options.contains_key(&name) && wished.options.remove(&name).is_some() => {}
            started => return started,
        }
    }
}

impl Analyser {
    /// The line of a move that the engine has named, but has told no line for.
    fn bare_line(&self, game: &dyn Game, mv: Move, stop: &AtomicBool) -> Option<Line> {
        let ours = built_in(game, vec![mv], stop).lines.pop().filter(|line| line.moves[0] == mv);
        let score = match ours.map(|line| line.score) {
            // A win that the built-in search has proved is worth more than an estimate.
            Some(mate @ Score::Mate(_)) => mate,
            estimate => self.engine.score.or(estimate)?,
        };
        Some(Line { score, moves: vec![mv] })
    }
}

impl Searcher for Analyser {
    fn search(
        &mut self,
        game: &dyn Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        (self.failure, self.has_declined) = (None, false);
        // A record may go on after a draw, where other programs refuse to.
        if game.outcome().is_some() {
            return built_in(game, Vec::new(), stop);
        }
        let is_gomocup = self.engine.spec.protocol == Protocol::Gomocup;
        let endless = if is_gomocup { ENDLESS_IN_GOMOCUP } else { ENDLESS };
        let time = TimeBudget::for_move(limits.time.most().unwrap_or(endless));
        let (wanted, mut report) = (limits.lines.max(1), Report::default());
        let measured = self.engine.find_scale(game, stop);
        let started = Instant::now();
        let mut listen = |Thought { rank, moves, depth, nodes, .. }, score| {
            self.gives_lines |= moves.len() > 1;
            if rank < wanted && !moves.is_empty() && report.place(rank, Line { score, moves }) {
                (report.depth, report.nodes) = (depth, nodes.max(report.nodes));
                report.elapsed = started.elapsed();
                progress(&report);
            }
        };
        let answer = measured.and_then(|()| {
            self.engine.think(game, time, Purpose::Lines(wanted), stop, &mut listen)
        });
        self.has_declined = matches!(answer, Ok(Answer::Declined(_)));
        let mv = match answer {
            Ok(Answer::Decided(Decision::Play(mv))) => mv,
            Ok(Answer::Decided(Decision::Resign) | Answer::Declined(EngineError::Interrupted))
            | Err(EngineError::Interrupted) => return report,
            Ok(Answer::Declined(error)) | Err(error) => {
                self.failure = Some(error);
                return Report::default();
            }
        };
        let told = report.lines.iter().find(|line| line.moves[0] == mv).cloned();
        let told = told.filter(|line| line.moves.len() > 1 || matches!(line.score, Score::Mate(_)));
        let is_first = told.is_some() && report.best_move() == Some(mv);
        if report.lines.is_empty() || !is_first && !stop.load(Ordering::Relaxed) {
            if let Some(line) = told.or_else(|| self.bare_line(game, mv, stop)) {
                report.place(0, line);
            }
            self.has_declined = report.lines.is_empty();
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

    fn needed_line(&mut self, game: &dyn Game, limits: &Limits, stop: &AtomicBool) -> Option<Line> {
        let mut line = self.search(game, limits, stop, &mut |_| {}).lines.into_iter().next();
        if line.is_none() && self.has_declined {
            self.failure = None;
            line = built_in(game, Vec::new(), stop).lines.pop();
        }
        line
    }

    fn sequel(&mut self, game: &dyn Game, limits: &Limits, stop: &AtomicBool) -> Option<Line> {
        match self.gives_lines {
            true => self.needed_line(game, limits, stop),
            false => built_in(game, Vec::new(), stop).lines.pop(),
        }
    }
}

impl Report {
    /// Puts a line in its place, and says whether there was one for it.
    fn place(&mut self, rank: usize, line: Line) -> bool {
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
        true
    }
}

fn built_in(game: &dyn Game, only: Vec<Move>, stop: &AtomicBool) -> Report {
    let limits = Limits { nodes: Some(COMPLETING_NODES), only, ..Limits::default() };
    searcher(game.kind(), SMALL).search(game, &limits, stop, &mut |_| {})
}
