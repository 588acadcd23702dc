//! How the person at this computer has done against the built-in levels.

use rusqlite::params;

use super::{Library, LibraryError};
use crate::engine::Level;
use crate::keyed::keyed_enum;
use crate::record::Verdict;
use crate::rules::{GameKind, Side};

keyed_enum! {
    Score {
        Win,
        Draw,
        Loss,
    }
}

impl Score {
    pub(super) fn of(verdict: Verdict, side: Side) -> Option<Self> {
        match (verdict, side) {
            (Verdict::Unfinished, _) => None,
            (Verdict::Draw, _) => Some(Self::Draw),
            (Verdict::FirstWins, Side::First) | (Verdict::SecondWins, Side::Second) => {
                Some(Self::Win)
            }
            _ => Some(Self::Loss),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelResults {
    pub(crate) level: u8,
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

/// A finished game against a built-in level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) level: u8,
    pub(crate) score: Score,
}

/// A game with an [`Aid`](super::Aid) has no level.
const FINISHED: &str = "FROM games WHERE game = ? AND level IS NOT NULL AND NOT set_up
    AND score IS NOT NULL AND deleted IS NULL";

impl Library {
    /// Each level that a game has been finished against, from the lowest.
    pub(crate) fn results_by_level(
        &self,
        game: GameKind,
    ) -> Result<Vec<LevelResults>, LibraryError> {
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT level, sum(score = 'win'), sum(score = 'draw'), sum(score = 'loss') {FINISHED}
            GROUP BY level"
        ))?;
        let levels = query.query_map([game.key()], |found| {
            let (level, wins, draws, losses) = found.try_into()?;
            Ok(LevelResults { level, wins, draws, losses })
        })?;
        let mut levels = levels.collect::<Result<Vec<_>, _>>()?;
        levels.sort_by_key(|results| Level::new(results.level));
        Ok(levels)
    }

    /// The latest first.
    pub(crate) fn recent_results(
        &self,
        game: GameKind,
        most: u32,
    ) -> Result<Vec<Played>, LibraryError> {
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT level, score {FINISHED} ORDER BY day DESC, +batch DESC LIMIT ?"
        ))?;
        let games = query.query_map(params![game.key(), most], |found| {
            let (level, score): (u8, String) = found.try_into()?;
            Ok(Score::from_key(&score).map(|score| Played { level, score }))
        })?;
        Ok(games.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }
}
