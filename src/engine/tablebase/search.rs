//! A chess search whose first move is held to what the tables say.
//!
//! Where they have the position, they decide each move's result. The search then only chooses
//! among equals: it finds a mate, or the most testing way to draw.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use cozy_chess::Board;

use super::Tablebase;
use super::catalogue::Readiness;
use super::file::Metric;
use super::rating::{self, MOVE_LIMIT, Prober, Rated, Standing, after};
use crate::engine::{Exact, Limits, Line, Report, Score, Searcher, TimeBudget};
use crate::rules::chess::{Chess, repetition_key};
use crate::rules::{Game, Move};

/// The plies of a line that is read from the tables.
const LINE_LENGTH: usize = 12;

pub(in crate::engine) struct WithTables<S> {
    searcher: S,
    /// Those whose results the searcher may remember.
    last_used: Option<Tablebase>,
}

impl<S> WithTables<S> {
    pub(in crate::engine) fn new(searcher: S) -> Self {
        Self { searcher, last_used: None }
    }
}

impl<S: Searcher> Searcher for WithTables<S> {
    fn search(
        &mut self,
        game: &dyn Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let start = Instant::now();
        if self.last_used.is_some() && self.last_used != limits.tables {
            self.searcher.forget();
        }
        self.last_used.clone_from(&limits.tables);
        let (Some(tables), Some(chess)) = (&limits.tables, game.downcast::<Chess>()) else {
            return self.searcher.search(game, limits, stop, progress);
        };
        let tables = &Tablebase { hits: Arc::default(), ..tables.clone() };
        tables.catalogue.look_for_changes();

        let patience = patience(limits.time);
        let has_time = || !stop.load(Relaxed) && patience.is_none_or(|most| start.elapsed() < most);
        while tables.readiness(chess.board(), Metric::Dtz) == Readiness::BeingChecked && has_time()
        {
            thread::sleep(Duration::from_millis(1));
        }
        let moves = tables.moves(chess.board()).unwrap_or_default();
        let moves = rating::rate(chess, moves, &|board| has_time().then(|| tables.moves(board))?);
        let probe = |board: &Board| (!stop.load(Relaxed)).then(|| tables.moves(board))?;
        let mut root = Root::new(chess, moves, limits, &probe);

        // Probes in the tree would hide the mates that lie beyond a capture or a pawn move.
        let is_known = root.moves.first().is_some_and(|best| best.standing.exact().is_some());
        let limits = Limits {
            time: less(limits.time, start.elapsed()),
            only: if root.moves.is_empty() { limits.only.clone() } else { root.candidates() },
            tables: (!is_known).then(|| tables.clone()),
            ..limits.clone()
        };
        let mut complete = |report: &Report| {
            let lines = root.lines(&report.lines);
            let exact = |line: &Line| Some((line.moves[0], root.exact(line, tables)?));
            let exact = lines.iter().filter_map(exact).collect();
            let table_hits = Some(tables.hits.load(Relaxed));
            Report { lines, exact, table_hits, elapsed: start.elapsed(), ..report.clone() }
        };
        let report = self.searcher.search(game, &limits, stop, &mut |it| progress(&complete(it)));
        complete(&report)
    }

    fn forget(&mut self) {
        self.searcher.forget();
    }
}

/// How much of the time may go on the tables before the search begins.
fn patience(time: TimeBudget) -> Option<Duration> {
    let of_clock = time.clock.map(|clock| clock.remaining / 20);
    time.move_time.map(|time| time / 2).into_iter().chain(of_clock).min()
}

fn less(mut time: TimeBudget, spent: Duration) -> TimeBudget {
    for left in time.move_time.iter_mut().chain(time.clock.as_mut().map(|it| &mut it.remaining)) {
        *left = left.saturating_sub(spent);
    }
    time
}

/// The position that is searched.
struct Root<'a> {
    game: &'a Chess,
    /// The best come first. It is empty if the tables lack the position.
    moves: Vec<Rated>,
    wanted: usize,
    probe: Prober<'a>,
    /// The lines that have been read from the tables.
    lines: HashMap<cozy_chess::Move, Vec<Move>>,
}

impl<'a> Root<'a> {
    fn new(game: &'a Chess, mut moves: Vec<Rated>, limits: &Limits, probe: Prober<'a>) -> Self {
        let legal = |&mv: &Move| game.native(game.examine(mv).ok()?.mv);
        let only: Vec<_> = limits.only.iter().filter_map(legal).collect();
        moves.retain(|rated| only.is_empty() || only.contains(&rated.mv));
        Self { game, moves, wanted: limits.lines.max(1), probe, lines: HashMap::new() }
    }

    /// The moves with the best result, and enough others for the lines that are wanted.
    fn candidates(&self) -> Vec<Move> {
        let best = self.moves[0];
        // Going by the search at one move and by the tables at the next can lead round in a circle.
        let must_advance = best.standing == Standing::Win && self.has_repeated();
        let is_equal = |rated: &&Rated| {
            rated.standing == best.standing && (!must_advance || rated.plies == best.plies)
        };
        let count = self.moves.iter().take_while(is_equal).count().max(self.wanted);
        self.moves.iter().take(count).map(|rated| self.game.choice(rated.mv).mv).collect()
    }

    fn has_repeated(&self) -> bool {
        let mut seen = HashSet::new();
        let mut boards = self.game.repeatable_boards().chain([self.game.board()]);
        !boards.all(|board| seen.insert(repetition_key(board)))
    }

    /// The best lines, given those that the search has `found`.
    fn lines(&mut self, found: &[Line]) -> Vec<Line> {
        if self.moves.is_empty() {
            return found.to_vec();
        }
        let game = self.game;
        let place = |rated: &Rated| {
            found.iter().position(|line| game.native(line.moves[0]) == Some(rated.mv))
        };
        let is_mated = found.iter().any(|line| matches!(line.score, Score::Mate(..0)));
        let mut moves = self.moves.clone();
        moves.sort_by_key(|rated| {
            let (standing, distance) = rated.order();
            let mate = match (rated.standing, place(rated).map(|place| found[place].score)) {
                (Standing::Win, Some(Score::Mate(moves @ 1..))) => moves,
                _ => i32::MAX,
            };
            // A mate that can be seen is put off for as long as it can be.
            let distance = if is_mated && rated.standing == Standing::Loss { 0 } else { distance };
            (standing, mate, distance, place(rated).unwrap_or(usize::MAX))
        });
        moves.truncate(self.wanted);
        let line = |rated: &Rated| self.line(rated, place(rated).map(|place| &found[place]));
        moves.iter().map(line).collect()
    }

    fn line(&mut self, rated: &Rated, found: Option<&Line>) -> Line {
        let win = Exact::WIN_POINTS - rated.plies as i32;
        let points = match (rated.standing, found) {
            (Standing::Win, Some(line @ Line { score: Score::Mate(1..), .. }))
            | (Standing::Loss, Some(line @ Line { score: Score::Mate(..0), .. }))
            | (Standing::LikelyWin | Standing::LikelyLoss, Some(line)) => return line.clone(),
            (Standing::Draw, Some(line)) => {
                return Line { score: Score::Points(0), ..line.clone() };
            }
            (Standing::Win, _) => win,
            (Standing::Loss, _) => -win,
            _ => 0,
        };
        let moves =
            self.lines.entry(rated.mv).or_insert_with(|| read(self.game, rated, self.probe));
        Line { score: Score::Points(points), moves: moves.clone() }
    }

    fn exact(&self, line: &Line, tables: &Tablebase) -> Option<Exact> {
        let mv = self.game.native(line.moves[0])?;
        let rated = self.moves.iter().find(|rated| rated.mv == mv);
        if let Some(exact) = rated.and_then(|rated| rated.standing.exact()) {
            return Some(exact);
        }
        // The search has seen the game enter the tables.
        let Score::Points(points) = line.score else { return None };
        let plies = u32::try_from(Exact::WIN_POINTS - points.abs()).ok()?;
        if plies.saturating_add(self.game.quiet_plies()) <= MOVE_LIMIT || plies == 1 {
            return Some(if points > 0 { Exact::Win } else { Exact::Loss });
        }
        let next = after(self.game.board(), mv);
        let enters_level = points == 0 && next.halfmove_clock() == 0;
        enters_level.then(|| tables.result(&next))?.filter(|&exact| exact == Exact::Draw)
    }
}

/// The line that begins with `first`, in which the winner hurries and the loser delays.
fn read(game: &Chess, first: &Rated, probe: Prober) -> Vec<Move> {
    let (mut end, mut next) = (game.clone(), Some(*first));
    let mut moves = Vec::new();
    while let Some(rated) = next {
        let mv = end.choice(rated.mv).mv;
        end.play_unchecked(mv);
        moves.push(mv);
        let goes_on = rated.plies > 0 && moves.len() < LINE_LENGTH && end.outcome().is_none();
        next = goes_on.then(|| probe(end.board())?.into_iter().min_by_key(Rated::order)).flatten();
    }
    moves
}
