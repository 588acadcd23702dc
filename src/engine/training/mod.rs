//! Learns the weights of the chess and xiangqi evaluations from games that the search plays.

mod fit;
mod games;
mod samples;
#[cfg(test)]
mod tests;

use std::marker::PhantomData;

pub(crate) use fit::{FitReport, FitSettings};
pub(crate) use games::{PlaySettings, PlayedGame};

use super::alphabeta::evaluation::WeightsError;
use super::alphabeta::{AlphaBeta, Position, Weights};
use super::chess::ChessPosition;
use super::xiangqi::XiangqiPosition;
use super::{Resources, Searcher};
use crate::rules::{GameKind, Variant};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TrainingError {
    #[error("bad weights: {0}")]
    Weights(#[from] WeightsError),
    #[error("game {0} is not a result followed by legal moves")]
    BadGame(usize),
    #[error("the games hold too few quiet positions to learn from")]
    TooFewPositions,
}

/// Training for one game. Weights go in and out as the text of their files.
pub(crate) trait Trainer {
    fn variant(&self) -> Variant;
    /// A search for training games, with these weights or else the shipped ones.
    fn player(&self, weights: Option<&str>) -> Result<Box<dyn Searcher>, TrainingError>;
    /// Fits weights to games, one on each line as [`PlayedGame`] writes them.
    fn fit(&self, games: &str, settings: FitSettings) -> Result<FitReport, TrainingError>;
}

struct TrainerOf<P>(Variant, PhantomData<P>);

/// `None` for a game that has an evaluation of another kind.
pub(crate) fn trainer(game: GameKind) -> Option<Box<dyn Trainer>> {
    match game {
        GameKind::Chess => Some(Box::new(TrainerOf::<ChessPosition>(Variant::Chess, PhantomData))),
        GameKind::Xiangqi => {
            Some(Box::new(TrainerOf::<XiangqiPosition>(Variant::Wxf, PhantomData)))
        }
        GameKind::Gomoku => None,
    }
}

impl<P: Position> Trainer for TrainerOf<P> {
    fn variant(&self) -> Variant {
        self.0
    }

    fn player(&self, weights: Option<&str>) -> Result<Box<dyn Searcher>, TrainingError> {
        let weights = Weights::read(P::TERMS, weights.unwrap_or(P::WEIGHTS))?;
        Ok(Box::new(AlphaBeta::<P>::new(Resources { hash_mib: 1, threads: 1 }, weights)))
    }

    fn fit(&self, games: &str, settings: FitSettings) -> Result<FitReport, TrainingError> {
        let games = (games.lines().enumerate())
            .map(|(index, line)| PlayedGame::read(line).ok_or(TrainingError::BadGame(index + 1)))
            .collect::<Result<Vec<_>, _>>()?;
        fit::fit::<P>(self.0, &games, settings)
    }
}
