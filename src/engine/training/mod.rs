//! Makes the networks of chess and xiangqi, a generation at a time: play, fit, and a match.

mod adam;
mod fit;
mod games;
mod generation;
mod layers;
mod packed;
mod samples;
mod teacher;
#[cfg(test)]
mod tests;

use std::io;
use std::path::PathBuf;

pub(crate) use fit::FitSettings;
pub(crate) use generation::Plan;

use super::chess::ChessPosition;
use super::xiangqi::XiangqiPosition;
use crate::rules::{GameKind, Variant};

#[derive(Debug, thiserror::Error)]
pub(crate) enum TrainingError {
    #[error("this trains chess and xiangqi only")]
    NoNetwork,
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
    match game {
        GameKind::Chess => generation::run::<ChessPosition>(Variant::Chess, plan, tell),
        GameKind::Xiangqi => generation::run::<XiangqiPosition>(Variant::Wxf, plan, tell),
        GameKind::Gomoku => Err(TrainingError::NoNetwork),
    }
}
