//! Makes the games' networks, a generation at a time: play, fit, and a match.

mod adam;
mod examples;
mod fit;
mod games;
mod generation;
mod layers;
mod packed;
mod pieces;
mod targets;
mod teacher;
#[cfg(test)]
mod tests;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

pub(super) use examples::{Examples, Goal};
pub(crate) use fit::FitSettings;
pub(crate) use generation::Plan;
pub(super) use generation::run as run_generation;
pub(super) use packed::{PackedGame, Ply};
pub(super) use pieces::Pieces;

use super::network::{Layout, Network};
use super::{Resources, Searcher};
use crate::rules::{Game, GameKind, Move, Setup};

/// For the very short searches of training games.
pub(super) const SMALLEST: Resources = Resources { hash_mib: 1, threads: 1 };

/// What a game supplies to the trainer.
pub(super) trait Trainable {
    const LAYOUT: Layout;
    /// The path of the network in `assets`.
    const NETWORK: &str;
    /// How many rows [`Trainable::factors`] can name.
    const FACTORS: usize;
    /// A game that has not been decided after this many plies is drawn.
    const MAX_PLIES: usize;
    /// How many moves in a hundred of self-play are careless, like most of those within a search.
    const CARELESS_PERCENT: u32 = 0;

    /// Rows that an input shares with others while it is trained, so that rare inputs learn from
    /// common ones. The finished network has them added to the input's own row.
    fn factors(input: usize) -> Vec<usize>;
    /// The search as it plays to win.
    fn searcher(network: Option<Arc<Network>>) -> Box<dyn Searcher>;

    /// A rule, a board, and the first moves of a game, careless enough that games differ.
    fn opening(&mut self, random: &mut fastrand::Rng) -> (Setup, Vec<Move>);
    /// A legal move in sixteen bits.
    fn pack(game: &dyn Game, mv: Move) -> u16;
    /// Whether the game is going nowhere.
    fn is_idle(_game: &dyn Game) -> bool {
        false
    }
    /// Up to `count` random moves that leave nothing to take, if there is nothing to take now.
    fn quiet_moves(_game: &dyn Game, _count: usize, _random: &mut fastrand::Rng) -> Vec<Move> {
        Vec::new()
    }

    fn is_legal(&self, game: &PackedGame) -> bool;
    /// Adds what a legal game can teach. `targets` are the first side's expected scores, by ply.
    fn add_examples(&self, game: &PackedGame, targets: &[f32], examples: &mut Examples);
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum TrainingError {
    #[error("only chess can have a teacher")]
    NoTeacher,
    #[error("{0}: {1}")]
    File(PathBuf, io::Error),
    #[error("another run is training in {0}")]
    InUse(PathBuf),
    #[error("{0} does not hold games of this kind")]
    BadGames(PathBuf),
    #[error("{0} is not a network for this game")]
    BadNetwork(PathBuf),
    #[error("the teacher failed: {0}")]
    Teacher(io::Error),
    #[error("the games hold too few quiet positions to learn from")]
    TooFewPositions,
}

/// Makes the next generation in the plan's folder, or finishes one that was stopped. `tell` gets
/// lines of progress, and the generation's result comes back.
pub(crate) fn next_generation(
    game: GameKind,
    plan: &Plan,
    tell: &mut dyn FnMut(String),
) -> Result<String, TrainingError> {
    if plan.teacher.is_some() && game != GameKind::Chess {
        return Err(TrainingError::NoTeacher);
    }
    (super::profile(game).train)(plan, tell)
}
