//! Finds an engine's scale, by comparing its numbers with ours in a few lopsided positions.
//!
//! No protocol tells the scale, and the winning chances that a strong engine states are those of
//! its own games: Stockfish's are all or nothing from two pawns on. They serve in chess and xiangqi
//! only if the measuring fails. Gomoku has no material to measure by, so there they come first.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::scale::{MATE_SPAN, Mates, Scale, points_for, winner_after};
use super::thought::{Thought, Value};
use super::{Client, EngineSpec, NEVER, Purpose};
use crate::engine::computer::SMALL;
use crate::engine::{EngineError, Limits, Score, TimeBudget, profile, searcher};
use crate::rules::{Game, Move, Point, Setup};

/// A search is limited by depth, and so seldom needs this long. Gomocup's has only the time.
const TIME: Duration = Duration::from_millis(500);
const TIME_IN_GOMOKU: Duration = Duration::from_millis(100);
const OUR_NODES: u64 = 3000;

/// Copies of one engine share a scale, or a review would see their differences as mistakes.
static KNOWN: Mutex<Vec<(EngineSpec, Scale)>> = Mutex::new(Vec::new());

/// The scale that was first found for this engine; `found` if that is now.
pub(super) fn shared(spec: &EngineSpec, found: Option<Scale>) -> Option<Scale> {
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let earlier = known.iter().find(|(other, _)| other == spec).map(|&(_, scale)| scale);
    earlier.or_else(|| found.inspect(|&scale| known.push((spec.clone(), scale))))
}

/// `None` if the engine gives no numbers, or not even sees who is ahead. `game` gives the board.
pub(super) fn measure(
    client: &mut dyn Client,
    game: &dyn Game,
    stop: &AtomicBool,
) -> Result<Option<Scale>, EngineError> {
    let (profile, prefers_chances) = (profile(game.kind()), game.kind().places_pieces());
    let odds =
        if prefers_chances { with_wasted_stones(game) } else { from_fens(game, profile.odds) };
    let mates = from_fens(game, profile.mates);
    let mut pairs = Vec::new();
    for position in &odds {
        let Some(thought) = sample(client, &**position, stop)? else { return Ok(None) };
        let stated = thought.chances.filter(|_| prefers_chances);
        let points =
            stated.map(|chances| points_for(game, chances)).or_else(|| our_points(&**position));
        // A position in which either search finds a win tells nothing.
        if let (Value::Number(number), Some(points)) = (thought.value, points) {
            pairs.push((points, number));
        }
    }
    let Some(unit) = ratio(&pairs) else { return Ok(None) };
    let largest = pairs.iter().map(|(_, number)| number.abs()).fold(0.0, f32::max);
    let mates = measure_mates(client, &mates, stop)?.filter(|mates| mates.in_one > 3.0 * largest);
    Ok(Some(Scale { unit: Some(unit), prefers_chances, mates }))
}

/// From our points and the engine's number in each position: how much further apart we put being
/// ahead and being behind. `None` unless the engine ranks all of the former above the latter.
fn ratio(pairs: &[(f32, f32)]) -> Option<f32> {
    let (ahead, behind): (Vec<(f32, f32)>, Vec<(f32, f32)>) =
        pairs.iter().partition(|(points, _)| *points > 0.0);
    let gaps: Vec<(f32, f32)> = (ahead.iter())
        .flat_map(|high| behind.iter().map(|low| (high.0 - low.0, high.1 - low.1)))
        .collect();
    let (ours, theirs) = gaps.iter().fold((0.0, 0.0), |sum, gap| (sum.0 + gap.0, sum.1 + gap.1));
    (!gaps.is_empty() && gaps.iter().all(|gap| gap.1 > 0.0)).then(|| ours / theirs)
}

fn measure_mates(
    client: &mut dyn Client,
    positions: &[Box<dyn Game>],
    stop: &AtomicBool,
) -> Result<Option<Mates>, EngineError> {
    let [short, long] = positions else { return Ok(None) };
    let Some(Thought { value: Value::Number(in_one), moves, .. }) = sample(client, &**short, stop)?
    else {
        return Ok(None);
    };
    if !moves.is_empty() && winner_after(&**short, &moves).is_none() {
        return Ok(None);
    }
    let step = sample(client, &**long, stop)?.and_then(|thought| match thought.value {
        Value::Number(in_two) => Some(in_one - in_two),
        Value::Mate(_) => None,
    });
    Ok(Some(Mates { in_one, step: step.filter(|&step| step > 0.0 && step < in_one * MATE_SPAN) }))
}

/// The engine's last word on its best line.
fn sample(
    client: &mut dyn Client,
    game: &dyn Game,
    stop: &AtomicBool,
) -> Result<Option<Thought>, EngineError> {
    let time = if game.kind().places_pieces() { TIME_IN_GOMOKU } else { TIME };
    let mut last = None;
    client.choose(game, TimeBudget::for_move(time), Purpose::Sample, stop, &mut |thought| {
        if thought.rank == 0 {
            last = Some(thought);
        }
    })?;
    if stop.load(Ordering::Relaxed) { Err(EngineError::Interrupted) } else { Ok(last) }
}

fn our_points(game: &dyn Game) -> Option<f32> {
    let limits = Limits { nodes: Some(OUR_NODES), ..Limits::default() };
    match searcher(game.kind(), SMALL).best_line(game, &limits, &NEVER)?.score {
        Score::Points(points) => Some(points as f32),
        Score::Mate(_) => None,
    }
}

fn from_fens(game: &dyn Game, fens: &[&str]) -> Vec<Box<dyn Game>> {
    let variant = game.kind().usual_variant();
    fens.iter().filter_map(|fen| Setup::from_fen(variant, fen).validate().ok()).collect()
}

/// Openings in which a stone in a corner is as good as none.
fn with_wasted_stones(game: &dyn Game) -> Vec<Box<dyn Game>> {
    let size = game.geometry().files;
    let [centre, corner, far_corner] = [size / 2, 0, size - 1].map(|line| Point::new(line, line));
    let setup = Setup { size: Some(size), ..Setup::usual(game.variant()) };
    let play = |stones: &[Point]| {
        let mut game = setup.validate().ok()?;
        stones.iter().for_each(|&point| game.play_unchecked(Move::Place(point)));
        Some(game)
    };
    let openings: [&[Point]; 4] =
        [&[centre, corner], &[centre], &[corner, centre, far_corner], &[corner, centre]];
    openings.into_iter().filter_map(play).collect()
}

#[cfg(test)]
mod tests {
    use super::ratio;

    #[test]
    fn what_an_engine_gives_for_the_turn_does_not_change_its_scale() {
        assert_eq!(ratio(&[(300.0, 75.0), (-300.0, -75.0)]), Some(4.0));
        assert_eq!(ratio(&[(300.0, 175.0), (-300.0, 25.0)]), Some(4.0));
        assert_eq!(ratio(&[(300.0, 50.0), (-300.0, 50.0)]), None);
        assert_eq!(ratio(&[(300.0, 75.0)]), None);
    }
}
