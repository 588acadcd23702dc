//! Plays one game between two engines, under our own rules.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{Conditions, Opening};
use crate::engine::{Decision, EngineError, Player, Score, TimeBudget};
use crate::rules::{BySide, Ending, Game, Outcome, Setup, Side, Strictness};

/// The first or the second engine of a match, whichever colour it has.
pub(crate) type Seat = Side;

/// A reply that is later than this loses.
const LATENESS: Duration = Duration::from_secs(1);

/// Adjudication: both engines give one side this score for this many plies in a row.
const WON_POINTS: i32 = 800;
const WON_PLIES: usize = 8;
/// Or, late in the game, both call it level for this many.
const LEVEL_POINTS: i32 = 10;
const LEVEL_PLIES: usize = 20;
const LEVEL_FROM_PLY: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finish {
    Rules(Ending),
    Adjudication,
    Forfeit(String),
}

impl Finish {
    pub(super) const FORFEIT: &str = "forfeit";

    pub(super) fn key(&self) -> &'static str {
        match self {
            Self::Rules(ending) => ending.key(),
            Self::Adjudication => "adjudication",
            Self::Forfeit(_) => Self::FORFEIT,
        }
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Forfeit(cause) => write!(formatter, "{}: {cause}", self.key()),
            _ => formatter.write_str(self.key()),
        }
    }
}

pub(crate) struct PlayedGame {
    /// Counted from 1.
    pub(crate) round: usize,
    pub(crate) setup: Setup,
    pub(crate) game: Box<dyn Game>,
    /// The engine that played each side.
    pub(crate) seats: BySide<Seat>,
    pub(crate) winner: Option<Seat>,
    pub(crate) finish: Finish,
    /// By seat.
    pub(crate) time_used: BySide<TimeUsed>,
}

/// How long an engine has thought about each move, which may be less than it was given.
#[derive(Clone, Debug, Default)]
pub(crate) struct TimeUsed(pub(super) Vec<Duration>);

impl TimeUsed {
    pub(crate) fn mean(&self) -> Duration {
        self.0.iter().sum::<Duration>().div_f64(self.0.len().max(1) as f64)
    }

    /// The time that a quarter of the moves reach. Unlike the mean, it does not fall when an engine
    /// answers forced moves at once.
    pub(crate) fn upper_quartile(&self) -> Duration {
        let mut times = self.0.clone();
        times.sort_unstable();
        times.get(times.len() * 3 / 4).copied().unwrap_or_default()
    }
}

/// Odd rounds give the first engine the first side. Fails only if an engine cannot play such a
/// game at all, and gives `None` if `abort` is set.
pub(super) fn play(
    round: usize,
    opening: &Opening,
    engines: &mut BySide<Box<dyn Player>>,
    conditions: &Conditions,
    abort: &AtomicBool,
) -> Result<Option<PlayedGame>, (Seat, EngineError)> {
    let seats = BySide::from_fn(|side| if round % 2 == 1 { side } else { !side });
    let mut game = opening.game.clone();
    let mut random = fastrand::Rng::with_seed(conditions.seed.rotate_left(32) ^ round as u64);
    let mut ended = None;
    for &side in Side::ALL {
        let (engine, seed) = (&mut engines[seats[side]], random.u64(..));
        let ready =
            if conditions.adjudicate { engine.prepare_scores(&*game, abort) } else { Ok(()) };
        match ready.and_then(|()| engine.new_game(&*game, seed)) {
            Err(error @ EngineError::Unsupported(_)) => return Err((seats[side], error)),
            Err(error) => ended = ended.or(Some((Some(!side), Finish::Forfeit(error.to_string())))),
            Ok(()) => {}
        }
    }
    let (mut scores, mut time_used) = (Vec::new(), BySide::<TimeUsed>::default());
    let (winner, finish) = loop {
        if abort.load(Ordering::Relaxed) {
            return Ok(None);
        }
        if let Some(end) = ended {
            break end;
        }
        let side = game.turn();
        let engine = &mut *engines[seats[side]];
        let (move_time, started) = (conditions.move_times[seats[side]], Instant::now());
        let turn = take_turn(engine, opening, &mut *game, move_time, abort);
        time_used[seats[side]].0.push(started.elapsed());
        if let Some(finish) = turn.map_err(|error| (seats[side], error))? {
            ended = Some((Some(!side), finish));
            continue;
        }
        let sign = if side == Side::First { 1 } else { -1 };
        scores.push(engine.last_score().map(|score| sign * Score::points(score)));
        let agreed = conditions.adjudicate.then(|| agreed_winner(&scores)).flatten();
        ended = (game.outcome().or(game.claim().map(Outcome::draw)))
            .map(|outcome| (outcome.winner, Finish::Rules(outcome.ending)))
            .or(agreed.map(|winner| (winner, Finish::Adjudication)));
    };
    Ok(Some(PlayedGame {
        round,
        setup: opening.setup.clone(),
        game,
        seats,
        winner: winner.map(|side| seats[side]),
        finish,
        time_used,
    }))
}

/// Plays the engine's move, or says how it lost instead. Fails if it cannot play such a game.
pub(super) fn take_turn(
    engine: &mut dyn Player,
    opening: &Opening,
    game: &mut dyn Game,
    move_time: Duration,
    abort: &AtomicBool,
) -> Result<Option<Finish>, EngineError> {
    let forfeit = |error: EngineError| Some(Finish::Forfeit(error.to_string()));
    let started = Instant::now();
    let decision = match engine.choose(&opening.setup, game, TimeBudget::for_move(move_time), abort)
    {
        Err(error @ EngineError::Unsupported(_)) => return Err(error),
        Err(error) => return Ok(forfeit(error)),
        Ok(decision) => decision,
    };
    let late = started.elapsed().saturating_sub(move_time);
    if late > LATENESS {
        return Ok(Some(Finish::Forfeit(format!("the engine moved {} ms late", late.as_millis()))));
    }
    let Decision::Play(mv) = decision else { return Ok(Some(Finish::Rules(Ending::Resignation))) };
    match game.play(mv, Strictness::FoulsLose) {
        Ok(_) => Ok(None),
        Err(_) => Ok(forfeit(EngineError::IllegalMove(game.geometry().write(mv)))),
    }
}

/// The result that both engines foresee, from their scores for the first side after each ply.
pub(super) fn agreed_winner(scores: &[Option<i32>]) -> Option<Option<Side>> {
    let lately = |plies: usize, holds: fn(i32) -> bool| {
        scores.len() >= plies
            && scores.iter().rev().take(plies).all(|score| score.is_some_and(holds))
    };
    if lately(WON_PLIES, |points| points >= WON_POINTS) {
        Some(Some(Side::First))
    } else if lately(WON_PLIES, |points| points <= -WON_POINTS) {
        Some(Some(Side::Second))
    } else {
        let level = lately(LEVEL_PLIES, |points| points.abs() <= LEVEL_POINTS);
        (level && scores.len() >= LEVEL_FROM_PLY).then_some(None)
    }
}
