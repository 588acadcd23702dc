//! Finds puzzles in games: positions in which one move, and only one, does what is asked.

mod label;
mod prover;

use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicBool;

pub(crate) use label::label;

use self::prover::{Prover, WINNING};
use super::{Aim, Diagram, Puzzle};
use crate::engine::matches::shape;
use crate::engine::{Computer, Level, Limits, Resources, Score};
use crate::rules::{BySide, Game, Move, Piece, Point, Setup, SetupError};

/// Every position gets a search this small, a likely one the next, and a puzzle the miner's own.
const GLANCE_NODES: u64 = 2_500;
const TRIAL_NODES: u64 = 15_000;
/// In gomoku, a score like this may be a forced win that a longer search would prove.
const PROMISING: i32 = 600;
/// These levels play sensible games and still leave tactics.
const LEVELS: std::ops::RangeInclusive<u8> = 4..=6;
const MOST_PLIES: usize = 140;
/// A game is left after this many plies in a row with a lead this large.
const DECIDED_PLIES: usize = 6;
const DECIDED_POINTS: i32 = 1_100;

/// Puzzles with the same aim and motif, and about the same length.
type Sort = (Aim, Option<String>, usize);

pub(crate) struct Miner {
    prover: Prover,
    nodes: u64,
    most_alike: usize,
    counts: HashMap<Sort, usize>,
    /// The positions in which the solvers of the known puzzles move.
    seen: HashSet<Vec<(Point, Piece)>>,
}

/// What the miner remembers of the game that it is reading.
#[derive(Default)]
struct Reading {
    /// Each position's worth to its mover.
    points: Vec<i32>,
    /// Weak players leave the same chance on the board for many moves.
    tried: HashSet<Move>,
    found: Vec<Puzzle>,
}

impl Miner {
    /// `nodes` verify each move of a solution. No sort of puzzle grows beyond `most_alike`.
    pub(crate) fn new(nodes: u64, most_alike: usize, known: &[Puzzle]) -> Self {
        let (counts, seen) = (HashMap::new(), HashSet::new());
        let mut miner = Self { prover: Prover::default(), nodes, most_alike, counts, seen };
        known.iter().for_each(|puzzle| miner.note(puzzle));
        miner
    }

    /// The puzzles in a game that two built-in levels play. The same seed gives the same game.
    pub(crate) fn play(&mut self, setup: &Setup, seed: u64) -> Result<Vec<Puzzle>, SetupError> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = setup.clone().shuffled(&mut random).validate()?;
        let kind = game.kind();
        let mut players = BySide::from_fn(|_| {
            let level = Level::new(random.u8(LEVELS)).unwrap_or(Level::STRONGEST);
            Computer::new(kind, level.skill(kind), Resources::default(), random.u64(..))
        });
        let mut reading = Reading::default();
        while game.outcome().is_none() && !reading.is_over() {
            self.examine(&*game, &mut reading);
            let stop = AtomicBool::new(false);
            let report = players[game.turn()].think(&*game, Limits::default(), &stop, &mut |_| {});
            let Some(mv) = report.best_move() else { break };
            game.play_unchecked(mv);
        }
        Ok(reading.found)
    }

    /// The puzzles on the way to a game's last position.
    pub(crate) fn read(&mut self, played: &dyn Game) -> Vec<Puzzle> {
        let (mut game, mut reading) = (played.before_any_move(), Reading::default());
        for &mv in played.history() {
            self.examine(&*game, &mut reading);
            game.play_unchecked(mv);
        }
        self.examine(&*game, &mut reading);
        reading.found
    }

    fn examine(&mut self, game: &dyn Game, reading: &mut Reading) {
        let Some(best) = self.prover.glance(game, GLANCE_NODES) else { return };
        let before = reading.points.last().map_or(0, |points| -points);
        reading.points.push(best.score.points());
        let aim = match best.score {
            Score::Mate(1..) => Aim::Win,
            Score::Points(PROMISING..) if game.kind().places_pieces() => Aim::Win,
            _ if game.kind().places_pieces() => Aim::Defend,
            Score::Points(WINNING..) if before < WINNING => Aim::Gain,
            _ => return,
        };
        let is_new = !reading.tried.contains(&best.moves[0]) && !self.seen.contains(&shape(game));
        if !is_new || aim == Aim::Defend && !self.prover.may_defend(game, &best, GLANCE_NODES) {
            return;
        }
        let position = Diagram::of(game);
        let Some(likely) = self.prove(&position, aim, TRIAL_NODES) else { return };
        reading.tried.extend(likely.open().into_iter().map(|(_, solution)| solution[0]));
        let Some(puzzle) = self.prove(&position, aim, self.nodes) else { return };
        self.note(&puzzle);
        reading.tried.extend(puzzle.open().into_iter().flat_map(|(_, solution)| solution));
        reading.found.push(puzzle);
    }

    /// The puzzle in a position, if there is one and more of its sort are wanted.
    fn prove(&mut self, position: &Diagram, aim: Aim, nodes: u64) -> Option<Puzzle> {
        let mut puzzle = self.prover.prove(position, aim, nodes)?;
        label(&mut puzzle).ok()?;
        (self.counts.get(&sort(&puzzle)).unwrap_or(&0) < &self.most_alike).then_some(puzzle)
    }

    fn note(&mut self, puzzle: &Puzzle) {
        *self.counts.entry(sort(puzzle)).or_default() += 1;
        let Ok((mut game, solution)) = puzzle.open() else { return };
        for moves in solution.chunks(2) {
            self.seen.insert(shape(&*game));
            moves.iter().for_each(|&mv| game.play_unchecked(mv));
        }
    }
}

impl Reading {
    fn is_over(&self) -> bool {
        let decided = self.points.iter().rev().take_while(|points| points.abs() > DECIDED_POINTS);
        self.points.len() >= MOST_PLIES || decided.count() >= DECIDED_PLIES
    }
}

fn sort(puzzle: &Puzzle) -> Sort {
    let own_moves = puzzle.solution.split(' ').count().div_ceil(2);
    let longest = if puzzle.position.rule.game().places_pieces() { 6 } else { 3 };
    (puzzle.aim, puzzle.motif.clone(), own_moves.min(longest))
}
