//! Self-play from random openings, and the one-line record of each game.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::super::GomokuSearcher;
use super::super::score::MOST_POINTS;
use super::super::weights::Weights;
use super::Values;
use crate::engine::{Limits, Resources, Score};
use crate::rules::gomoku::{Gomoku, USUAL_SIZE};
use crate::rules::{Game, GameKind, Move, Point, Setup, Strictness, Variant};

/// Renju comes twice, because each of its sides has weights of its own.
const RULES: [Variant; 5] =
    [Variant::Freestyle, Variant::Renju, Variant::Standard, Variant::Renju, Variant::Freestyle];
/// An opening is dropped if the first search scores it beyond this.
const MOST_IMBALANCE: i32 = 300;
/// Later play is mostly the filling of a dead board.
const MOST_STONES: usize = 90;

pub(crate) struct PlayedGame {
    pub(super) game: Gomoku,
    /// The mover's score in points before each of the last moves; the others are the opening.
    pub(super) scores: Vec<i32>,
}

pub(crate) struct SelfPlay {
    searcher: GomokuSearcher,
    weights: [Arc<Weights>; RULES.len()],
    limits: Limits,
    random: Rng,
}

impl SelfPlay {
    pub(crate) fn new(values: &Values, nodes: u64, seed: u64) -> Self {
        Self {
            searcher: GomokuSearcher::new(Resources { hash_mib: 1, threads: 1 }),
            weights: RULES.map(|rule| Arc::new(Weights::new(&values.0, rule))),
            limits: Limits { nodes: Some(nodes), ..Limits::default() },
            random: Rng::with_seed(seed),
        }
    }

    /// Plays until a win is proven. `None` if the opening was lopsided.
    pub(crate) fn play(&mut self) -> Option<PlayedGame> {
        let rule = usize::from(self.random.u8(..RULES.len() as u8));
        let mut game = self.opening(RULES[rule])?;
        let mut scores = Vec::new();
        while game.history().len() < MOST_STONES && game.outcome().is_none() {
            let (weights, stop) = (self.weights[rule].clone(), AtomicBool::new(false));
            let report =
                self.searcher.search_with(weights, &game, &self.limits, &stop, &mut |_| {});
            let line = report.lines.first()?;
            let score = match line.score {
                Score::Points(points) => points,
                Score::Mate(moves) => moves.signum() * MOST_POINTS,
            };
            if scores.is_empty() && score.abs() > MOST_IMBALANCE {
                return None;
            }
            game.play_unchecked(line.moves[0]);
            scores.push(score);
            if matches!(line.score, Score::Mate(1..)) {
                break;
            }
        }
        Some(PlayedGame { game, scores })
    }

    /// A few stones round a random point, so that play near the edge is learned too.
    fn opening(&mut self, variant: Variant) -> Option<Gomoku> {
        let mut game = Gomoku::new(&Setup::usual(variant)).ok()?;
        let spread = self.random.u8(2..=4);
        let corner = [(); 2].map(|()| self.random.u8(..USUAL_SIZE - 2 * spread));
        for _ in 0..self.random.u8(2..=7) {
            let [file, rank] = corner.map(|least| least + self.random.u8(..=2 * spread));
            if let Ok(choice) = game.examine(Move::Place(Point::new(file, rank))) {
                game.play_unchecked(choice.mv);
            }
        }
        Some(game)
    }
}

/// The rule, the moves and the scores, with tabs between them.
impl fmt::Display for PlayedGame {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let geometry = self.game.geometry();
        let moves: String = self.game.history().iter().map(|&mv| geometry.write(mv)).collect();
        let scores: Vec<String> = self.scores.iter().map(i32::to_string).collect();
        write!(formatter, "{}\t{moves}\t{}", self.game.variant().key(), scores.join(" "))
    }
}

impl FromStr for PlayedGame {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let [rule, moves, scores] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err("a game needs a rule, moves and scores, with tabs between them".to_owned());
        };
        let variant = (GameKind::Gomoku.variants().iter().find(|variant| variant.key() == rule))
            .ok_or_else(|| format!("{rule:?} is no rule of gomoku"))?;
        let mut game = Gomoku::new(&Setup::usual(*variant)).map_err(|error| error.to_string())?;
        (&mut game as &mut dyn Game).play_list(moves, Strictness::FoulsAreRefused).map_err(
            |error| format!("move {} ({}) cannot be played", error.position, error.text),
        )?;
        let scores: Vec<i32> = (scores.split_whitespace())
            .map(|score| score.parse().map_err(|_| format!("{score:?} is no score")))
            .collect::<Result<_, _>>()?;
        if scores.len() > game.history().len() {
            return Err("there are more scores than moves".to_owned());
        }
        Ok(Self { game, scores })
    }
}
