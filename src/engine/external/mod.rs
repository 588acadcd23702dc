//! Other people's engines, run as child processes.

mod analysis;
mod discover;
mod gomocup;
mod info;
mod launch;
mod listing;
mod measure;
mod messages;
mod options;
mod process;
mod process_group;
mod scale;
#[cfg(test)]
mod tests;
mod thought;
mod uci;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use analysis::{external_analyser, external_searcher};
pub(crate) use discover::{installed, probe};
pub(crate) use options::{EngineOption, OptionKind};

use self::gomocup::GomocupClient;
use self::scale::Scale;
use self::thought::Thought;
use self::uci::UciClient;
use super::computer::draw_suits;
use super::player::bounded;
use super::{Decision, EngineError, Player, Protocol, Score, TimeBudget, usual_game};
use crate::rules::{Game, GameKind, Setup, Side, Variant};

/// How long an engine may take to load.
const START_TIME: Duration = Duration::from_secs(15);

/// The stop flag of a wait that nobody can cut short.
static NEVER: AtomicBool = AtomicBool::new(false);

/// How to run an engine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EngineSpec {
    #[serde(default)]
    pub(crate) name: String,
    pub(crate) game: GameKind,
    pub(crate) protocol: Protocol,
    pub(crate) program: PathBuf,
    #[serde(default)]
    pub(crate) arguments: Vec<String>,
    /// The options that the user has set, by name.
    #[serde(default)]
    pub(crate) options: BTreeMap<String, String>,
}

impl EngineSpec {
    /// UCI's options for playing at a rating.
    pub(crate) const RATING: &str = "UCI_Elo";
    const IS_LIMITED: &str = "UCI_LimitStrength";

    /// The rating that it is told to play at. `None` is full strength.
    pub(crate) fn rating(&self) -> Option<i64> {
        self.options.get(Self::IS_LIMITED).filter(|&value| value == "true")?;
        self.options.get(Self::RATING)?.parse().ok()
    }

    pub(crate) fn set_rating(&mut self, rating: Option<i64>) {
        self.options.retain(|name, _| ![Self::RATING, Self::IS_LIMITED].contains(&name.as_str()));
        if let Some(rating) = rating {
            self.options.insert(Self::IS_LIMITED.to_owned(), true.to_string());
            self.options.insert(Self::RATING.to_owned(), rating.to_string());
        }
    }
}

/// What an engine says about itself.
#[derive(Clone, Default)]
struct Identity {
    name: Option<String>,
    options: Vec<EngineOption>,
}

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move,
    /// A shallow look, to measure the engine's scale by.
    Sample,
    /// The best lines: this many, if the engine can give several.
    Lines(usize),
}

enum Answer {
    Decided(Decision),
    /// The engine is sound, but has no move for this position.
    Declined(EngineError),
}

/// Our end of a protocol, with an engine that has answered the greeting.
trait Client: Send {
    fn identity(&self) -> Identity;

    /// The scale to assume if it cannot be measured.
    fn usual_scale(&self) -> Scale;

    /// Makes the engine ready for a game of this kind and size.
    fn new_game(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError>;

    /// Starts a new game unless `game` goes on with the one that the engine has.
    fn catch_up(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError>;

    /// `time` has a limit. `listen` hears each line that the engine reports on the way.
    fn choose(
        &mut self,
        game: &dyn Game,
        time: TimeBudget,
        purpose: Purpose,
        stop: &AtomicBool,
        listen: &mut dyn FnMut(Thought),
    ) -> Result<Answer, EngineError>;
}

fn connect(
    spec: &EngineSpec,
    patience: Duration,
    stop: &AtomicBool,
) -> Result<Box<dyn Client>, EngineError> {
    if !Protocol::for_game(spec.game).contains(&spec.protocol) {
        let (game, protocol) = (spec.game.key(), spec.protocol.key());
        return Err(EngineError::Unsupported(format!("{game} over {protocol}")));
    }
    let spec = &launch::anchored(spec);
    Ok(match spec.protocol {
        Protocol::Uci | Protocol::Ucci => Box::new(UciClient::connect(spec, patience, stop)?),
        Protocol::Gomocup => Box::new(GomocupClient::connect(spec, patience, stop)?),
    })
}

/// An engine that is killed when it fails, and started again when it is next needed.
pub(super) struct External {
    spec: EngineSpec,
    client: Option<Box<dyn Client>>,
    /// `None` until its scores are wanted.
    scale: Option<Scale>,
    score: Option<Score>,
}

impl External {
    /// Runs the engine and greets it.
    pub(super) fn launch(spec: &EngineSpec) -> Result<Self, EngineError> {
        let client = Some(connect(spec, START_TIME, &NEVER)?);
        Ok(Self { spec: spec.clone(), client, scale: None, score: None })
    }

    /// Also makes it ready for a game, unless that must wait until the board's size is known.
    pub(super) fn start(spec: &EngineSpec, variant: Variant) -> Result<Self, EngineError> {
        let mut engine = Self::launch(spec)?;
        if variant.game() != spec.game || spec.game.sizes().is_none() {
            engine.new_game(&*usual_game(variant), 0)?;
        }
        Ok(engine)
    }

    fn with_client<T>(
        &mut self,
        game: &dyn Game,
        stop: &AtomicBool,
        task: impl FnOnce(&mut dyn Client) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        if game.kind() != self.spec.game {
            return Err(EngineError::Unsupported(game.kind().key().to_owned()));
        }
        let mut client = match self.client.take() {
            Some(client) => client,
            None => connect(&self.spec, START_TIME, stop)?,
        };
        let result = task(&mut *client)?;
        self.client = Some(client);
        Ok(result)
    }

    /// Measures the scale, unless a copy of this engine has been measured.
    fn find_scale(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        self.scale = self.scale.or_else(|| measure::shared(&self.spec, None));
        if self.scale.is_some() {
            return Ok(());
        }
        let usual = self.with_client(game, stop, |client| {
            client.catch_up(game, stop).map(|()| client.usual_scale())
        })?;
        let scale =
            match self.with_client(game, stop, |client| measure::measure(client, game, stop)) {
                Err(error @ (EngineError::Interrupted | EngineError::Unsupported(_))) => {
                    return Err(error);
                }
                // An engine that fails in those positions may still do in the game.
                found => found.ok().flatten().unwrap_or(usual),
            };
        self.scale = measure::shared(&self.spec, Some(scale));
        Ok(())
    }

    /// `listen` hears each thought that has a score, and [`Self::score`] keeps the best line's.
    fn think(
        &mut self,
        game: &dyn Game,
        time: TimeBudget,
        purpose: Purpose,
        stop: &AtomicBool,
        listen: &mut dyn FnMut(Thought, Score),
    ) -> Result<Answer, EngineError> {
        let (scale, mut best) = (self.scale, None);
        let answer = self.with_client(game, stop, |client| {
            let scale = scale.unwrap_or_else(|| client.usual_scale());
            client.choose(game, time, purpose, stop, &mut |thought| {
                let score = scale.score(game, &thought);
                best = if thought.rank == 0 { score } else { best };
                if let Some(score) = score {
                    listen(thought, score);
                }
            })
        });
        self.score = best;
        answer
    }
}

impl Player for External {
    fn choose(
        &mut self,
        _: &Setup,
        game: &dyn Game,
        time: TimeBudget,
        stop: &AtomicBool,
    ) -> Result<Decision, EngineError> {
        if game.outcome().is_some() {
            return Err(EngineError::NoMove);
        }
        match self.think(game, bounded(time), Purpose::Move, stop, &mut |_, _| {})? {
            Answer::Decided(decision) => Ok(decision),
            Answer::Declined(cause) => Err(cause),
        }
    }

    fn prepare_scores(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        self.find_scale(game, stop)
    }

    fn get_ready(&mut self, game: &dyn Game, stop: &AtomicBool) -> Result<(), EngineError> {
        self.with_client(game, stop, |client| client.catch_up(game, stop))
    }

    /// UCI and Gomocup cannot carry an offer, so our own search answers for the engine.
    fn accepts_draw(&mut self, game: &dyn Game, side: Side) -> bool {
        draw_suits(game, side, None)
    }

    fn new_game(&mut self, game: &dyn Game, _: u64) -> Result<(), EngineError> {
        self.with_client(game, &NEVER, |client| client.new_game(game, &NEVER))
    }

    fn last_score(&self) -> Option<Score> {
        self.score
    }
}
