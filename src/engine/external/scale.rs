//! Turns an engine's numbers into our scores.

use super::thought::{Thought, Value};
use crate::engine::Score;
use crate::engine::wire::{UCCI_MATE, UCCI_PIECE};
use crate::rules::{Game, Move, Side};

/// No estimate goes beyond this, and neither does a win whose length is not known.
const MOST_POINTS: f32 = 9000.0;
/// A number is a mate if it is within this share of the one for mate in 1.
pub(super) const MATE_SPAN: f32 = 0.01;

/// What one engine's numbers mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scale {
    /// Our points for each of its own.
    pub(super) unit: Option<f32>,
    /// Whether the winning chances that it states come before its number.
    pub(super) prefers_chances: bool,
    pub(super) mates: Option<Mates>,
}

/// How an engine writes a mate as a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mates {
    pub(super) in_one: f32,
    /// What each further move takes off.
    pub(super) step: Option<f32>,
}

impl Scale {
    pub(super) const CENTIPAWNS: Self = Self { unit: Some(1.0), ..Self::UNKNOWN };
    pub(super) const UCCI: Self = Self {
        unit: Some(UCCI_PIECE as f32 / 100.0),
        mates: Some(Mates { in_one: UCCI_MATE as f32 - 1.0, step: Some(2.0) }),
        ..Self::UNKNOWN
    };
    pub(super) const UNKNOWN: Self = Self { unit: None, prefers_chances: true, mates: None };

    /// `None` for a number whose meaning is not known.
    pub(super) fn score(&self, game: &dyn Game, thought: &Thought) -> Option<Score> {
        let number = match thought.value {
            Value::Mate(moves) => return Some(checked_mate(game, moves, &thought.moves)),
            Value::Number(number) => number,
        };
        if let Some(mate) = self.mates.and_then(|mates| mates.read(number, game, &thought.moves)) {
            return Some(mate);
        }
        let stated = thought.chances.map(|chances| points_for(game, chances));
        let scaled = self.unit.map(|unit| unit * number);
        let points = if self.prefers_chances { stated.or(scaled) } else { scaled }?;
        Some(Score::Points(points.clamp(-MOST_POINTS, MOST_POINTS).round() as i32))
    }
}

impl Mates {
    fn read(self, number: f32, game: &dyn Game, line: &[Move]) -> Option<Score> {
        let gap = self.in_one - number.abs();
        if gap.abs() > self.in_one * MATE_SPAN {
            return None;
        }
        let (sign, winner) = if number > 0.0 { (1, game.turn()) } else { (-1, !game.turn()) };
        let shown =
            (winner_after(game, line) == Some(winner)).then(|| line.len().div_ceil(2) as i32);
        // Rounding down suits a loss, which is half a step short if the engine counts plies.
        let counted = self.step.map(|step| (gap.max(0.0) / step + 0.25) as i32 + 1);
        let moves = shown.or(counted);
        Some(moves.map_or(won(sign), |moves| Score::Mate(sign * moves)))
    }
}

/// figrid calls every win a mate in 1. A mate that its own line belies is a win of unknown length.
fn checked_mate(game: &dyn Game, moves: i32, line: &[Move]) -> Score {
    let plies = 2 * moves.unsigned_abs() as usize - usize::from(moves > 0);
    match line.get(..plies).map(|line| winner_after(game, line)) {
        Some(None) => won(if moves > 0 { 1 } else { -1 }),
        _ => Score::Mate(moves),
    }
}

fn won(sign: i32) -> Score {
    Score::Points(sign * MOST_POINTS as i32)
}

/// The points that give these winning chances. Engines round small ones to nothing.
pub(super) fn points_for(game: &dyn Game, chances: f32) -> f32 {
    const LEAST: f32 = 0.0005;
    let chances = chances.clamp(LEAST, 1.0 - LEAST);
    Score::odds_scale(game.kind()) * (chances / (1.0 - chances)).ln()
}

/// Who has won at the end of a legal line.
pub(super) fn winner_after(game: &dyn Game, line: &[Move]) -> Option<Side> {
    let mut game = game.boxed_clone();
    line.iter().for_each(|&mv| game.play_unchecked(mv));
    game.outcome()?.winner
}
