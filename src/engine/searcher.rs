//! What every game's search is asked, and what it answers.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{EngineError, Tablebase};
use crate::keyed::keyed_enum;
use crate::rules::{Game, GameKind, Move};

/// A search for one kind of game. It keeps what it learned from one move to the next.
pub(crate) trait Searcher: Send {
    /// Searches until a limit is reached or `stop` is set, calling `progress` after each depth.
    /// If the game has any move, the report has a line, however early the search is stopped.
    fn search(
        &mut self,
        game: &dyn Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report;

    /// Clears what earlier searches left, so that the next one is repeatable.
    fn forget(&mut self);

    /// Why the last report had no line, if the search is another program's.
    fn failure(&self) -> Option<EngineError> {
        None
    }

    /// The best line, for a caller that cannot do without one. Where another program has no move
    /// for the position, a short built-in search gives it.
    fn needed_line(&mut self, game: &dyn Game, limits: &Limits, stop: &AtomicBool) -> Option<Line> {
        self.search(game, limits, stop, &mut |_| {}).lines.into_iter().next()
    }

    /// The same, to lengthen a line that was cut short. The built-in search does it for a program
    /// that tells only one move at a time.
    fn sequel(&mut self, game: &dyn Game, limits: &Limits, stop: &AtomicBool) -> Option<Line> {
        self.needed_line(game, limits, stop)
    }
}

impl dyn Searcher + '_ {
    /// The best line of a search whose progress nobody follows.
    pub(crate) fn best_line(
        &mut self,
        game: &dyn Game,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Option<Line> {
        self.search(game, limits, stop, &mut |_| {}).lines.into_iter().next()
    }
}

/// What a searcher may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resources {
    pub(crate) hash_mib: usize,
    pub(crate) threads: usize,
}

impl Resources {
    /// How many threads search beside the main one.
    pub(super) fn helpers(self) -> usize {
        const MOST_THREADS: usize = 256;
        self.threads.clamp(1, MOST_THREADS) - 1
    }
}

impl Default for Resources {
    fn default() -> Self {
        Self { hash_mib: 32, threads: 1 }
    }
}

/// The mover's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub(crate) remaining: Duration,
    pub(crate) increment: Duration,
    pub(crate) moves_to_go: Option<u32>,
}

/// The time for one move. With neither part, there is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TimeBudget {
    pub(crate) move_time: Option<Duration>,
    pub(crate) clock: Option<Clock>,
}

impl TimeBudget {
    pub(crate) const fn for_move(time: Duration) -> Self {
        Self { move_time: Some(time), clock: None }
    }

    /// The longest that the move may take.
    pub(super) fn most(self) -> Option<Duration> {
        self.move_time.into_iter().chain(self.clock.map(|clock| clock.remaining)).min()
    }
}

/// How a weak level misjudges. The default sees everything.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Weakening {
    /// The spread of the error in judging a position, in the units of [`Score::Points`].
    pub(crate) noise: i32,
    /// The chance, from 0 to 1, of overlooking a reply or a threat that is hard to see.
    pub(crate) blindness: f32,
    /// Decides which errors are made.
    pub(crate) seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Limits {
    pub(crate) time: TimeBudget,
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    /// A mate within this many plies is sought, and may depend on a zugzwang.
    pub(crate) mate_plies: usize,
    /// How many of the best lines to find; 0 means 1.
    pub(crate) lines: usize,
    /// If not empty, the only first moves to consider.
    pub(crate) only: Vec<Move>,
    pub(crate) weakening: Weakening,
    /// Only the built-in chess search uses them.
    pub(crate) tables: Option<Tablebase>,
}

impl Limits {
    /// Whether the depth is a goal, to be reached even after a win is proved or when the move is
    /// forced. Beside a number of nodes, as in the levels, it is only a bound.
    pub(super) fn aims_at_depth(&self) -> bool {
        self.depth.is_some() && self.nodes.is_none()
    }
}

/// The value of a position to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    /// On the scale of centipawns in every game: 100 is a clear edge, 500 a won game.
    Points(i32),
    /// The mover's own moves to a forced win, negative when it is being mated.
    Mate(i32),
}

impl Score {
    /// The lead in points at which the odds are e to 1.
    pub(crate) const fn odds_scale(kind: GameKind) -> f32 {
        super::profile(kind).odds_scale
    }

    /// The score on one scale, where any mate is worth more than any number of points.
    pub(crate) fn points(self) -> i32 {
        const MATE: i32 = 30_000;
        const LONGEST: i32 = 1000;
        match self {
            Self::Points(points) => points.clamp(LONGEST + 1 - MATE, MATE - LONGEST - 1),
            Self::Mate(moves) if moves > 0 => MATE - moves.min(LONGEST),
            Self::Mate(moves) => -MATE - moves.max(-LONGEST),
        }
    }
}

keyed_enum! {
    /// The mover's result by the endgame tables and the fifty-move rule.
    Exact {
        Loss,
        Draw,
        Win,
    }
}

impl Exact {
    /// A win whose mate is not in sight scores this, less the plies until the count of fifty moves
    /// starts afresh in the tables. A draw scores 0.
    pub(super) const WIN_POINTS: i32 = 20_000;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) score: Score,
    /// Never empty.
    pub(crate) moves: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Report {
    /// The best comes first.
    pub(crate) lines: Vec<Line>,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
    /// The first move of each line that the endgame tables decide.
    pub(crate) exact: Vec<(Move, Exact)>,
    /// The positions found in the endgame tables, if the search has any.
    pub(crate) table_hits: Option<u64>,
}

impl Report {
    pub(crate) fn exact(&self, line: &Line) -> Option<Exact> {
        self.exact.iter().find(|(mv, _)| *mv == line.moves[0]).map(|&(_, exact)| exact)
    }

    pub(crate) fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    pub(crate) fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}
