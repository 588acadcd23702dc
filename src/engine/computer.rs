//! A built-in search held to a level, and its conduct as an opponent.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::book::{BookError, Repertoire};
use super::gomoku::glance;
use super::level::Skill;
use super::player::bounded;
use super::{
    Decision, EngineError, Limits, Line, Player, Report, Resources, Score, Searcher, Tablebase,
    TimeBudget, Weakening, searcher, styled_searcher,
};
use crate::rules::{Game, GameKind, Move, Setup, Side, Start};

/// Enough for a search of a few thousand nodes, and quick to clear.
pub(super) const SMALL: Resources = Resources { hash_mib: 2, threads: 1 };

/// In the first plies of a game, any of the best few moves may be played if it is nearly as good
/// as the best.
const VARIED_PLIES: usize = 6;
const VARIED_LINES: usize = 4;
const VARIED_MARGIN: i32 = 25;

/// A level that is developing plays an odd move only if it looks better than every natural one by
/// this many points, and by more than its errors of judgement explain.
const ODD_MOVE_GAIN: i32 = 20;
const ODD_MOVE_GAIN_PER_NOISE: i32 = 3;
/// Less than any mate is worth.
const MOST_ODD_MOVE_GAIN: i32 = 10_000;

/// A game is given up after this many moves in a row that were this bad.
const HOPELESS_MOVES: usize = 3;
const HOPELESS_POINTS: i32 = -800;
/// The opponent is left to show a mate that is no longer than this.
const MATE_WORTH_SHOWING: i32 = 3;

/// A draw is taken at any time with this score or less, and late in a game with a level one.
const WORSE_POINTS: i32 = -100;
const LEVEL_POINTS: i32 = 25;
const LATE_MOVE: u32 = 25;

/// A search that plays no better than its level allows.
pub(crate) struct Computer {
    searcher: Box<dyn Searcher>,
    skill: Skill,
    random: fastrand::Rng,
    pub(super) repertoire: Option<Repertoire>,
}

impl Computer {
    /// A skill that is limited by nodes ignores `resources`, and so plays alike wherever it runs.
    pub(crate) fn new(kind: GameKind, skill: Skill, resources: Resources, seed: u64) -> Self {
        let resources = if skill.nodes.is_none() { resources } else { SMALL };
        let searcher = styled_searcher(kind, resources, skill.style);
        let random = fastrand::Rng::with_seed(seed);
        Self { searcher, skill, random, repertoire: None }
    }

    pub(super) fn new_game(&mut self, seed: u64) {
        self.searcher.forget();
        self.random.seed(seed);
    }

    pub(super) fn book_move(&mut self, game: &dyn Game, limits: &Limits) -> Option<Move> {
        self.repertoire.as_mut()?.choose(game, limits, &mut self.random)
    }

    pub(super) fn take_book_errors(&mut self) -> Vec<BookError> {
        self.repertoire.as_mut().map(Repertoire::take_errors).unwrap_or_default()
    }

    /// Searches within both `limits` and the level's own.
    pub(crate) fn think(
        &mut self,
        game: &dyn Game,
        mut limits: Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let Skill { depth, nodes, noise, haste, blindness, glance: points, .. } = self.skill;
        let noise = if self.repertoire.is_some() { Repertoire::noise(game, noise) } else { noise };
        let is_hasty = self.random.f32() < haste;
        limits.depth = limits.depth.into_iter().chain(depth).chain(is_hasty.then_some(1)).min();
        limits.nodes = limits.nodes.into_iter().chain(nodes).min();
        limits.tables.take_if(|_| nodes.is_some());
        let blindness = if is_hasty { blindness } else { 0.0 };
        if noise != 0 || is_hasty {
            limits.weakening = Weakening { noise, blindness, seed: self.random.u64(..) };
        }
        if let Some(count) = points.filter(|_| is_hasty && limits.only.is_empty()) {
            limits.only = glance(game, count, &mut self.random);
        }
        let repertoire = self.repertoire.as_ref().filter(|_| limits.only.is_empty());
        match repertoire.and_then(|repertoire| repertoire.natural_moves(game)) {
            Some(natural) => self.develop(game, natural, limits, stop, progress),
            None => self.searcher.search(game, &limits, stop, progress),
        }
    }

    /// Prefers the `natural` moves, but still answers a threat that none of them does.
    fn develop(
        &mut self,
        game: &dyn Game,
        natural: Vec<Move>,
        mut limits: Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let noise = limits.weakening.noise;
        limits.time.move_time = limits.time.move_time.map(|time| time / 2);
        let among_natural = Limits { only: natural, ..limits.clone() };
        let usual = self.searcher.search(game, &among_natural, stop, progress);
        let any = self.searcher.search(game, &Limits { lines: 1, ..limits }, stop, &mut |_| {});
        let points = |report: &Report| report.lines.first().map_or(0, |line| line.score.points());
        let needed =
            ODD_MOVE_GAIN + ODD_MOVE_GAIN_PER_NOISE.saturating_mul(noise).min(MOST_ODD_MOVE_GAIN);
        if any.depth > 0 && points(&any) - points(&usual) > needed { any } else { usual }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PlayMode {
    /// Varies its openings and resigns lost games.
    Casual,
    /// Always plays the move that it thinks best, to the end.
    Competitive,
}

pub(super) struct BuiltIn {
    computer: Computer,
    mode: PlayMode,
    score: Option<Score>,
    /// The plies of the latest moves in a row at which the game looked lost.
    hopeless_at: Vec<usize>,
    tables: Option<Tablebase>,
}

impl BuiltIn {
    pub(super) fn new(kind: GameKind, skill: Skill, mode: PlayMode, seed: u64) -> Self {
        let computer = Computer::new(kind, skill, Resources::default(), seed);
        Self { computer, mode, score: None, hopeless_at: Vec::new(), tables: None }
    }

    pub(super) fn with_repertoire(mut self, repertoire: Repertoire) -> Self {
        self.computer.repertoire = Some(repertoire);
        self
    }

    fn gives_up(&mut self, ply: usize, score: Score) -> bool {
        let hopeless = match score {
            Score::Points(points) => points <= HOPELESS_POINTS,
            Score::Mate(moves) => moves < -MATE_WORTH_SHOWING,
        };
        if !hopeless || self.hopeless_at.last().is_some_and(|last| last + 2 != ply) {
            self.hopeless_at.clear();
        }
        self.hopeless_at.extend(hopeless.then_some(ply));
        self.computer.skill.resigns && self.hopeless_at.len() >= HOPELESS_MOVES
    }
}

impl Player for BuiltIn {
    fn choose(
        &mut self,
        setup: &Setup,
        game: &dyn Game,
        time: TimeBudget,
        stop: &AtomicBool,
    ) -> Result<Decision, EngineError> {
        if game.outcome().is_some() {
            return Err(EngineError::NoMove);
        }
        let is_casual = self.mode == PlayMode::Casual;
        let ply = game.history().len();
        let varies = is_casual && ply < VARIED_PLIES && setup.start == Start::Usual;
        let lines = if varies { VARIED_LINES } else { 1 };
        let tables = self.tables.clone();
        let limits = Limits { time: bounded(time), lines, tables, ..Limits::default() };
        if let Some(mv) = self.computer.book_move(game, &limits) {
            self.score = None;
            return Ok(Decision::Play(mv));
        }
        let report = self.computer.think(game, limits, stop, &mut |_| {});
        let line = any_good_line(&report, VARIED_MARGIN, &mut self.computer.random)
            .ok_or(EngineError::NoMove)?;
        self.score = Some(line.score);
        let resigns = is_casual && self.gives_up(ply, line.score);
        Ok(if resigns { Decision::Resign } else { Decision::Play(line.moves[0]) })
    }

    fn accepts_draw(&mut self, game: &dyn Game, side: Side) -> bool {
        draw_suits(game, side, self.tables.clone())
    }

    fn new_game(&mut self, _: &dyn Game, seed: u64) -> Result<(), EngineError> {
        self.computer.new_game(seed);
        self.hopeless_at.clear();
        Ok(())
    }

    fn use_tables(&mut self, tables: Option<Tablebase>) {
        self.tables = tables.filter(|_| self.computer.skill.nodes.is_none());
    }

    fn last_score(&self) -> Option<Score> {
        self.score
    }

    fn take_book_errors(&mut self) -> Vec<BookError> {
        self.computer.take_book_errors()
    }
}

/// One of the lines that are within `margin` points of the best.
pub(super) fn any_good_line<'a>(
    report: &'a Report,
    margin: i32,
    random: &mut fastrand::Rng,
) -> Option<&'a Line> {
    let best = report.lines.first()?;
    let Score::Points(most) = best.score else { return Some(best) };
    let good = (report.lines.iter())
        .take_while(|line| matches!(line.score, Score::Points(points) if points >= most - margin));
    report.lines.get(random.usize(..good.count()))
}

/// Whether `side` should take a draw, going by a short search at full strength.
pub(super) fn draw_suits(game: &dyn Game, side: Side, tables: Option<Tablebase>) -> bool {
    let time = TimeBudget::for_move(Duration::from_millis(200));
    let limits = Limits { time, nodes: Some(30_000), tables, ..Limits::default() };
    let best = searcher(game.kind(), SMALL).best_line(game, &limits, &AtomicBool::new(false));
    best.is_some_and(|line| {
        let points = if game.turn() == side { line.score.points() } else { -line.score.points() };
        let late_move = if game.kind().places_pieces() { 2 * LATE_MOVE - 1 } else { LATE_MOVE };
        let late = game.move_number() >= late_move || game.claim().is_some();
        points <= if late { LEVEL_POINTS } else { WORSE_POINTS }
    })
}
