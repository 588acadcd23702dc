//! Whoever the computer plays as: a built-in level or another program.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::book::{BookError, Repertoire};
use super::computer::{BuiltIn, PlayMode};
use super::external::External;
use super::{EngineError, EngineSpec, Level, Score, Tablebase, TimeBudget};
use crate::rules::{Game, Move, Setup, Side, Variant};

/// The time for a move when the caller sets no limit.
const USUAL_MOVE_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Opponent {
    Level(Level),
    External(EngineSpec),
}

impl Opponent {
    /// Blocks until the player is ready, so that no clock is charged for its start.
    ///
    /// A level plays from the first of the user's `books` that has a move, and then from ours. One
    /// that cannot be used is left out, and told of by [`Player::take_book_errors`].
    pub(crate) fn start(
        &self,
        variant: Variant,
        books: &[PathBuf],
    ) -> Result<Box<dyn Player>, EngineError> {
        Ok(match self {
            Self::Level(level) => {
                let kind = variant.game();
                let player =
                    BuiltIn::new(kind, level.skill(kind), PlayMode::Casual, fastrand::u64(..));
                Box::new(player.with_repertoire(Repertoire::new(kind, *level, books)))
            }
            Self::External(spec) => Box::new(External::start(spec, variant)?),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Play(Move),
    Resign,
}

pub(crate) trait Player: Send {
    /// Decides in any position, and soon after `stop` is set. A move is one that
    /// `Game::judge` accepts when fouls lose. After an error the player may be asked again.
    fn choose(
        &mut self,
        setup: &Setup,
        game: &dyn Game,
        time: TimeBudget,
        stop: &AtomicBool,
    ) -> Result<Decision, EngineError>;

    /// Does whatever must come before it can think about `game`, so that no clock is charged for it.
    fn get_ready(&mut self, _game: &dyn Game, _stop: &AtomicBool) -> Result<(), EngineError> {
        Ok(())
    }

    /// Does whatever it takes for [`Self::last_score`] to be on our scale in games like this one.
    fn prepare_scores(&mut self, _game: &dyn Game, _stop: &AtomicBool) -> Result<(), EngineError> {
        Ok(())
    }

    /// Whether the player, who has `side`, agrees to a draw.
    fn accepts_draw(&mut self, game: &dyn Game, side: Side) -> bool;

    /// Forgets earlier games before a clock starts. `seed` decides whatever it leaves to chance.
    fn new_game(&mut self, game: &dyn Game, seed: u64) -> Result<(), EngineError>;

    /// Gives it endgame tables, which only the built-in chess engine at full strength uses.
    fn use_tables(&mut self, _tables: Option<Tablebase>) {}

    /// What it thought of the position in which it last chose, if it said.
    fn last_score(&self) -> Option<Score>;

    /// Why each of the user's books that it has given up since the last call cannot be used.
    fn take_book_errors(&mut self) -> Vec<BookError> {
        Vec::new()
    }
}

/// `time`, unless that would let a player think for ever.
pub(super) fn bounded(time: TimeBudget) -> TimeBudget {
    if time == TimeBudget::default() { TimeBudget::for_move(USUAL_MOVE_TIME) } else { time }
}
