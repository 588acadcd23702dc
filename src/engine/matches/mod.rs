//! Matches between two engines.

mod baseline;
mod openings;
mod referee;
mod tally;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

pub(crate) use baseline::Baseline;
pub(crate) use openings::{Generator, Opening};
pub(crate) use referee::{Finish, PlayedGame, Seat, TimeUsed};
pub(crate) use tally::{Sprt, SprtState, Tally};

use self::baseline::BaselinePlayer;
use super::book::Repertoire;
use super::computer::{BuiltIn, PlayMode};
use super::external::External;
use super::level::Skill;
use super::{EngineError, EngineSpec, Level, Player, search_thread};
use crate::rules::{BySide, GameKind};

#[derive(Clone, Debug)]
pub(crate) enum Entrant {
    BuiltIn(Skill),
    /// A level that opens as it does in the window, with these books of the user's.
    WithBooks(Skill, Level, Vec<PathBuf>),
    External(EngineSpec),
    Baseline(Baseline),
}

impl Entrant {
    fn start(&self, kind: GameKind) -> Result<Box<dyn Player>, EngineError> {
        Ok(match self {
            Self::BuiltIn(skill) => Box::new(BuiltIn::new(kind, *skill, PlayMode::Competitive, 0)),
            Self::WithBooks(skill, level, books) => Box::new(
                BuiltIn::new(kind, *skill, PlayMode::Competitive, 0)
                    .with_repertoire(Repertoire::new(kind, *level, books)),
            ),
            Self::External(spec) => Box::new(External::launch(spec)?),
            Self::Baseline(kind) => {
                Box::new(BaselinePlayer { kind: *kind, random: fastrand::Rng::with_seed(0) })
            }
        })
    }
}

pub(crate) struct Conditions {
    pub(crate) kind: GameKind,
    pub(crate) entrants: BySide<Entrant>,
    pub(crate) games: usize,
    pub(crate) move_times: BySide<Duration>,
    /// How many games are played at once.
    pub(crate) jobs: usize,
    /// Whether to end a game when both engines agree on its result.
    pub(crate) adjudicate: bool,
    pub(crate) sprt: Option<Sprt>,
    /// Decides the errors of the weak levels.
    pub(crate) seed: u64,
}

/// Plays each opening with both colours, and passes each game to `finished` as it ends.
pub(crate) fn play(
    conditions: &Conditions,
    openings: impl Iterator<Item = Opening> + Send,
    mut finished: impl FnMut(&PlayedGame, &Tally) -> Result<(), Box<dyn Error>>,
) -> Result<Tally, Box<dyn Error>> {
    let pairs = openings.flat_map(|opening| [opening.clone(), opening]);
    let schedule = Mutex::new((1..=conditions.games).zip(pairs));
    let next_game = || schedule.lock().unwrap_or_else(PoisonError::into_inner).next();
    let abort = AtomicBool::new(false);
    thread::scope(|scope| {
        let mut referee = || {
            let (sender, results) = mpsc::channel();
            for _ in 0..conditions.jobs.min(conditions.games) {
                let (sender, abort) = (sender.clone(), &abort);
                search_thread().spawn_scoped(scope, move || {
                    // Nobody listens once the match has been stopped.
                    let report = |result| drop(sender.send(result));
                    play_games(conditions, next_game, abort, |played| report(Ok(played)))
                        .unwrap_or_else(|failure| report(Err(failure)));
                })?;
            }
            drop(sender);
            let mut tally = Tally::default();
            for played in results {
                let played =
                    played.map_err(|(seat, error)| format!("--{}: {error}", seat.key()))?;
                tally.add(&played);
                finished(&played, &tally)?;
                if conditions.sprt.is_some_and(|test| test.state(&tally) != SprtState::Undecided) {
                    break;
                }
            }
            Ok(tally)
        };
        let result = referee();
        abort.store(true, Ordering::Relaxed);
        result
    })
}

/// One job: its own two engines, and games until there are no more.
fn play_games(
    conditions: &Conditions,
    next_game: impl Fn() -> Option<(usize, Opening)>,
    abort: &AtomicBool,
    finished: impl Fn(PlayedGame),
) -> Result<(), (Seat, EngineError)> {
    let start =
        |seat| conditions.entrants[seat].start(conditions.kind).map_err(|error| (seat, error));
    let mut engines = BySide([start(Seat::First)?, start(Seat::Second)?]);
    while let Some((round, opening)) = next_game() {
        match referee::play(round, &opening, &mut engines, conditions, abort)? {
            Some(played) => finished(played),
            None => break,
        }
    }
    Ok(())
}
