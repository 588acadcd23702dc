//! The positions that a match's games start from: read from a file, or made up.

use std::collections::HashSet;
use std::fmt;
use std::sync::atomic::AtomicBool;

use crate::engine::computer::{SMALL, any_good_line};
use crate::engine::{Limits, Report, Searcher, Style, styled_searcher};
use crate::locale::Locale;
use crate::rules::gomoku::USUAL_SIZE;
use crate::rules::symmetry::shape;
use crate::rules::{Game, Move, Piece, Point, Setup, SetupError, Start, Strictness};

/// Each move is one of the best few by a very short search.
const PLIES: usize = 8;
const CANDIDATES: usize = 6;
const CANDIDATE_MARGIN: i32 = 50;
const CANDIDATE_NODES: u64 = 1500;
/// Stones instead fall at random, this near to the centre.
const STONES: usize = 5;
const SPREAD: u8 = 3;
/// An opening is balanced if its score is within this. Failing that, the best try is taken.
const BALANCED_POINTS: i32 = 50;
const TRIES: usize = 60;

/// A game that has begun and is not over.
#[derive(Clone)]
pub(crate) struct Opening {
    pub(crate) setup: Setup,
    pub(crate) game: Box<dyn Game>,
}

impl Opening {
    /// Reads one opening a line: moves, or a FEN and then optionally `moves` and moves. In a table
    /// whose first columns are rule, size and moves, only the rows that match `base` count.
    pub(crate) fn read_all(text: &str, base: &Setup) -> Result<Vec<Self>, String> {
        let size = base.size.unwrap_or(USUAL_SIZE).to_string();
        let mut openings = Vec::new();
        for (index, line) in text.lines().map(str::trim).enumerate() {
            let written = match line.split('\t').collect::<Vec<_>>()[..] {
                _ if line.is_empty() || line.starts_with('#') => continue,
                [rule, lines, moves, ..] if lines.parse::<u8>().is_ok() => {
                    if rule != base.variant.key() || lines != size {
                        continue;
                    }
                    moves
                }
                _ => line,
            };
            let opening = Self::read(written, base);
            openings.push(opening.map_err(|cause| format!("line {}: {cause}", index + 1))?);
        }
        if openings.is_empty() {
            return Err("it has no opening for this rule and size".to_owned());
        }
        Ok(openings)
    }

    fn read(written: &str, base: &Setup) -> Result<Self, String> {
        let (start, moves) = if written.matches('/').count() > 1 {
            let (fen, moves) = written.split_once(" moves").unwrap_or((written, ""));
            (Start::Fen(fen.to_owned()), moves)
        } else {
            (Start::Usual, written)
        };
        let setup = Setup { start, ..base.clone() };
        let mut game = setup.validate().map_err(|error| error.to_string())?;
        if let Err(bad) = game.play_list(moves, Strictness::FoulsAreRefused) {
            let reason = Locale::english().read_error(&*game, &bad.error);
            return Err(format!("{:?} cannot be played. {reason}.", bad.text));
        }
        match game.outcome() {
            Some(_) => Err("the game is over already".to_owned()),
            None => Ok(Self { setup, game }),
        }
    }
}

/// As a line of an openings file.
impl fmt::Display for Opening {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Start::Fen(fen) = &self.setup.start {
            write!(formatter, "{fen} moves ")?;
        }
        let moves = self.game.history().iter().map(|&mv| self.game.geometry().write(mv));
        formatter.write_str(&moves.collect::<Vec<_>>().join(" "))
    }
}

/// Balanced openings, no two alike even when mirrored. The same seed gives the same ones.
pub(crate) struct Generator {
    base: Setup,
    /// The nodes of the search that judges the balance.
    nodes: u64,
    searcher: Box<dyn Searcher>,
    random: fastrand::Rng,
    seen: HashSet<Vec<(Point, Piece)>>,
}

impl Generator {
    pub(crate) fn new(base: &Setup, nodes: u64, seed: u64) -> Result<Self, SetupError> {
        let searcher = styled_searcher(base.validate()?.kind(), SMALL, Style::Linear);
        let random = fastrand::Rng::with_seed(seed);
        Ok(Self { base: base.clone(), nodes, searcher, random, seen: HashSet::new() })
    }

    /// Keeps the generator from repeating an opening from elsewhere.
    pub(crate) fn avoid(&mut self, opening: &Opening) {
        self.seen.insert(shape(&*opening.game));
    }

    fn search(&mut self, game: &dyn Game, nodes: u64, lines: usize) -> Report {
        let limits = Limits { nodes: Some(nodes), lines, ..Limits::default() };
        self.searcher.search(game, &limits, &AtomicBool::new(false), &mut |_| {})
    }

    /// A new opening and how far from level it is, unless this try came to nothing.
    fn attempt(&mut self) -> Option<(Opening, i32)> {
        let setup = self.base.clone().shuffled(&mut self.random);
        let mut game = setup.validate().ok()?;
        let places = game.kind().places_pieces();
        for _ in 0..if places { STONES } else { PLIES } {
            let mv = if places {
                let centre = game.geometry().files / 2;
                let mut near = || self.random.u8(centre - SPREAD..=centre + SPREAD);
                Move::Place(Point::new(near(), near()))
            } else {
                let report = self.search(&*game, CANDIDATE_NODES, CANDIDATES);
                any_good_line(&report, CANDIDATE_MARGIN, &mut self.random)?.moves[0]
            };
            game.play(mv, Strictness::FoulsAreRefused).ok()?;
        }
        if game.outcome().is_some() || self.seen.contains(&shape(&*game)) {
            return None;
        }
        let imbalance = self.search(&*game, self.nodes, 1).lines.first()?.score.points().abs();
        Some((Opening { setup, game }, imbalance))
    }
}

impl Iterator for Generator {
    type Item = Opening;

    fn next(&mut self) -> Option<Opening> {
        let mut tries = Vec::new();
        for _ in 0..TRIES {
            tries.extend(self.attempt());
            if tries.last().is_some_and(|(_, imbalance)| *imbalance <= BALANCED_POINTS) {
                break;
            }
        }
        let (opening, _) = tries.into_iter().min_by_key(|(_, imbalance)| *imbalance)?;
        self.avoid(&opening);
        Some(opening)
    }
}
