//! Quick games from varied openings, with a score for each position.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::TrainingError;
use super::packed::{PackedGame, Ply, Source};
use super::samples::can_win_material;
use crate::engine::alphabeta::{Action, AlphaBeta, Position, Pruning};
use crate::engine::network::Network;
use crate::engine::{Limits, Report, Resources, Score, Searcher, Sight};
use crate::rules::{Game, Move, Side};

/// A game is given up once both sides have seen a lead of this size twice.
const DECISIVE: i16 = 900;
/// It is drawn after this many plies without a capture or, in chess, a pawn move.
const IDLE_PLIES: u32 = 40;
const MAX_PLIES: usize = 500;
/// The greatest lead with which an opening is played out.
const OPENING_LEAD: i16 = 250;
const MATE_POINTS: i32 = 3_000;
/// One in this many of a teacher's moves is random, as most moves within a search are aimless.
const RANDOM_MOVE_ODDS: u32 = 10;
const SMALLEST: Resources = Resources { hash_mib: 1, threads: 1 };

/// Whoever chooses and scores the moves of a training game.
pub(super) trait Chooser {
    /// The best move, and the score for the mover.
    fn choose(&mut self, game: &dyn Game) -> Result<Option<(Move, Score)>, TrainingError>;

    fn new_game(&mut self) {}

    fn is_teacher(&self) -> bool {
        false
    }
}

/// Our own search. It finishes the depth in which it reaches its nodes: half a depth is wasted.
pub(super) struct OwnSearch<P> {
    searcher: AlphaBeta<P>,
    nodes: u64,
}

impl<P: Position> OwnSearch<P> {
    pub(super) fn new(network: Option<Network>, nodes: u64) -> Self {
        Self { searcher: AlphaBeta::new(SMALLEST, network, &Pruning::BOLD), nodes }
    }
}

impl<P: Position> Chooser for OwnSearch<P> {
    fn choose(&mut self, game: &dyn Game) -> Result<Option<(Move, Score)>, TrainingError> {
        let limits = Limits { nodes: Some(self.nodes.saturating_mul(8)), ..Limits::default() };
        let stop = AtomicBool::new(false);
        let mut watch = |report: &Report| stop.store(report.nodes >= self.nodes, Relaxed);
        let report = self.searcher.search(game, &limits, &stop, &mut watch);
        Ok(report.lines.first().map(|line| (line.moves[0], line.score)))
    }

    fn new_game(&mut self) {
        self.searcher.forget();
    }
}

/// The score for the first side.
fn points(score: Score, turn: Side) -> i16 {
    let points = score.points().clamp(-MATE_POINTS, MATE_POINTS) as i16;
    if turn == Side::First { points } else { -points }
}

fn actions(position: &impl Position, noisy: bool) -> Vec<Action> {
    let mut actions = Vec::new();
    position.generate(noisy, |action, _| actions.push(action));
    actions
}

/// Plays games, each of which its seed decides.
pub(super) struct Games<P: Position> {
    start: P::Game,
    opener: AlphaBeta<P>,
}

impl<P: Position> Games<P> {
    pub(super) fn new(start: P::Game) -> Self {
        Self { start, opener: AlphaBeta::new(SMALLEST, None, &Pruning::CAREFUL) }
    }

    fn advance(game: &mut P::Game, plies: &mut Vec<Ply>, mv: Move, score: Option<i16>) {
        let position = P::of(game);
        let mut legal = [false, true].into_iter().flat_map(|noisy| actions(&position, noisy));
        let action = legal.find(|&action| P::move_of(game, action) == mv);
        plies.push(Ply { action: action.expect("a chooser's move is legal"), score });
        game.play_unchecked(mv);
    }

    /// Careless but not absurd moves, so that games differ and still look like games.
    fn opening(&mut self, random: &mut fastrand::Rng) -> (P::Game, Vec<Ply>) {
        let (opener, never) = (&mut self.opener as &mut dyn Searcher, AtomicBool::new(false));
        opener.forget();
        loop {
            let (mut game, mut plies) = (self.start.clone(), Vec::new());
            for _ in 0..random.usize(4..=12) {
                let sight = Sight { noise: 70, blindness: 0.2, seed: random.u64(..) };
                let limits = Limits { depth: Some(1), sight, ..Limits::default() };
                if let Some(line) = opener.best_line(&game, &limits, &never) {
                    Self::advance(&mut game, &mut plies, line.moves[0], None);
                }
            }
            let glance = Limits { depth: Some(2), ..Limits::default() };
            let line = opener.best_line(&game, &glance, &never);
            if line.is_some_and(|line| points(line.score, game.turn()).abs() <= OPENING_LEAD) {
                return (game, plies);
            }
        }
    }

    /// The first of the `players` has the first side, and the last the second.
    pub(super) fn play(
        &mut self,
        players: &mut [&mut dyn Chooser],
        seed: u64,
    ) -> Result<PackedGame, TrainingError> {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut game, mut plies) = self.opening(&mut random);
        players.iter_mut().for_each(|player| player.new_game());
        let is_taught = players[0].is_teacher();
        let mut streak = 0_i16;
        let winner = loop {
            let position = P::of(&game);
            if let Some(outcome) = game.outcome() {
                break outcome.winner;
            } else if streak.abs() >= 4 {
                break Some(if streak > 0 { Side::First } else { Side::Second });
            } else if position.quiet_plies() >= IDLE_PLIES
                || plies.len() >= MAX_PLIES
                || game.claim().is_some()
            {
                break None;
            }
            if is_taught
                && random.u32(..RANDOM_MOVE_ODDS) == 0
                && let Some(action) = harmless_action(&position, &mut random)
            {
                plies.push(Ply { action, score: None });
                game.play_unchecked(P::move_of(&game, action));
                continue;
            }
            let player = &mut players[game.turn() as usize % players.len()];
            let Some((mv, score)) = player.choose(&game)? else { break None };
            let score = points(score, game.turn());
            let verdict = (score / DECISIVE).signum();
            streak = if verdict == streak.signum() { streak + verdict } else { verdict };
            Self::advance(&mut game, &mut plies, mv, Some(score));
        };
        let source = if is_taught { Source::Teacher } else { Source::SelfPlay(winner) };
        Ok(PackedGame { source, plies })
    }
}

/// A random quiet move that gives nothing away, unless there is material to win.
fn harmless_action(position: &impl Position, random: &mut fastrand::Rng) -> Option<Action> {
    let action = random.choice(actions(position, false))?;
    (!can_win_material(position) && position.wins_at_least(action, 0)).then_some(action)
}
