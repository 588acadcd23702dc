//! Quick games from varied openings, with the search's opinion of every position.

use std::fmt;
use std::sync::atomic::AtomicBool;

use crate::engine::{Limits, Line, Score, Searcher, Sight, usual_game};
use crate::rules::{Ending, Game, Move, Outcome, Role, Side, Variant};

/// A game is given up once both sides have seen a lead of this size twice.
const DECISIVE: i32 = 900;
/// It is drawn after this many plies without a capture or, in chess, a pawn move.
const IDLE_PLIES: u32 = 60;
const OPENING_PLIES: usize = 10;
/// The greatest lead with which an opening is played out.
const OPENING_LEAD: i32 = 250;
const MATE_POINTS: i32 = 3_000;

#[derive(Clone, Copy)]
pub(crate) struct PlaySettings {
    pub(crate) variant: Variant,
    pub(crate) nodes: u64,
    /// Decides the opening.
    pub(crate) seed: u64,
}

/// Written as one line: the result, then each move, with `:score` if it was searched.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PlayedGame {
    pub(crate) winner: Option<Side>,
    /// In coordinates. Scores are for the first side.
    pub(super) moves: Vec<(String, Option<i32>)>,
}

fn best_line(searcher: &mut dyn Searcher, game: &dyn Game, limits: &Limits) -> Option<Line> {
    searcher.best_line(game, limits, &AtomicBool::new(false))
}

fn points(score: Score, turn: Side) -> i32 {
    let points = match score {
        Score::Points(points) => points.clamp(-MATE_POINTS, MATE_POINTS),
        Score::Mate(moves) => moves.signum() * MATE_POINTS,
    };
    if turn == Side::First { points } else { -points }
}

/// Careless but not absurd moves, so that games differ and still look like games.
fn opening(searcher: &mut dyn Searcher, settings: PlaySettings) -> Box<dyn Game> {
    let mut random = fastrand::Rng::with_seed(settings.seed);
    loop {
        let mut game = usual_game(settings.variant);
        for _ in 0..OPENING_PLIES {
            let sight = Sight { noise: 70, blindness: 0.2, seed: random.u64(..) };
            let limits = Limits { depth: Some(1), sight, ..Limits::default() };
            if let Some(line) = best_line(searcher, &*game, &limits) {
                game.play_unchecked(line.moves[0]);
            }
        }
        let glance = Limits { depth: Some(4), ..Limits::default() };
        let line = best_line(searcher, &*game, &glance);
        if line.is_some_and(|line| points(line.score, game.turn()).abs() <= OPENING_LEAD) {
            return game;
        }
    }
}

impl PlayedGame {
    /// `players[0]` makes the opening; `players[first]` then has the first side, and the next
    /// player, if there is another, the second.
    pub(crate) fn play(
        players: &mut [Box<dyn Searcher>],
        first: usize,
        settings: PlaySettings,
    ) -> Self {
        players.iter_mut().for_each(|player| player.forget());
        let mut game = opening(&mut *players[0], settings);
        let geometry = game.geometry();
        let mut moves: Vec<_> =
            game.history().iter().map(|&mv| (geometry.write(mv), None)).collect();
        let limits = Limits { nodes: Some(settings.nodes), ..Limits::default() };
        let (mut streak, mut idle) = (0_i32, 0);
        let winner = loop {
            if let Some(outcome) = game.outcome() {
                break outcome.winner;
            }
            if streak.abs() >= 4 {
                break Some(if streak > 0 { Side::First } else { Side::Second });
            }
            let player = &mut *players[(first + game.turn() as usize) % players.len()];
            let playing = idle < IDLE_PLIES && game.claim().is_none();
            let Some(line) = playing.then(|| best_line(player, &*game, &limits)).flatten() else {
                break None;
            };
            let (mv, score) = (line.moves[0], points(line.score, game.turn()));
            let verdict = (score / DECISIVE).signum();
            streak = if verdict == streak.signum() { streak + verdict } else { verdict };
            idle = if makes_progress(&*game, mv) { 0 } else { idle + 1 };
            moves.push((geometry.write(mv), Some(score)));
            game.play_unchecked(mv);
        };
        Self { winner, moves }
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let result = words.next()?;
        let winner = [Some(Side::First), Some(Side::Second), None]
            .into_iter()
            .find(|&winner| result_text(winner) == result)?;
        let read_move = |word: &str| match word.split_once(':') {
            Some((mv, score)) => Some((mv.to_owned(), Some(score.parse::<i16>().ok()?.into()))),
            None => Some((word.to_owned(), None)),
        };
        Some(Self { winner, moves: words.map(read_move).collect::<Option<_>>()? })
    }
}

fn makes_progress(game: &dyn Game, mv: Move) -> bool {
    let Move::Step { from, to, .. } = mv else { return true };
    game.piece_at(to).is_some() || game.piece_at(from).is_some_and(|piece| piece.role == Role::Pawn)
}

fn result_text(winner: Option<Side>) -> &'static str {
    Outcome::score(Some(Outcome { winner, ending: Ending::Agreement }))
}

impl fmt::Display for PlayedGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(result_text(self.winner))?;
        self.moves.iter().try_for_each(|(mv, score)| match score {
            Some(score) => write!(out, " {mv}:{score}"),
            None => write!(out, " {mv}"),
        })
    }
}
