//! Turns games into quiet positions, each with the result to expect from it.

use super::packed::{PackedGame, Source};
use crate::engine::alphabeta::{Evaluator, Model, Position};
use crate::rules::Side;

/// The unit of [`expectation`] where no game has a result to find it from.
const USUAL_UNIT: f32 = 200.0;
/// Games enough to find one number from.
const CALIBRATION_GAMES: usize = 4_000;

pub(super) struct Sample<P> {
    pub(super) position: P,
    /// The mover's expected score, from 0 to 1.
    pub(super) target: f32,
}

/// The expected score with a lead of `points`; `unit` points make the odds e to 1.
#[inline(always)]
pub(super) fn expectation(points: f32, unit: f32) -> f32 {
    1.0 / (1.0 + (-points / unit).exp())
}

fn result_of(winner: Option<Side>) -> f32 {
    winner.map_or(0.5, |winner| f32::from(winner == Side::First))
}

/// The number among `candidates` with the least `error`.
fn best(candidates: impl Iterator<Item = f32>, error: impl Fn(f32) -> f64) -> f32 {
    let rated = candidates.map(|number| (error(number), number));
    rated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(1.0, |(_, number)| number)
}

/// Whether the mover has a capture that wins more than an even trade.
pub(super) fn can_win_material(position: &impl Position) -> bool {
    let mut found = false;
    position.generate(true, |action, _| found = found || position.wins_at_least(action, 50));
    found
}

/// The scored positions of a legal game with no check, and no capture that is best or wins, each
/// with its ply.
fn quiet_positions<P: Position>(start: &P, game: &PackedGame) -> impl Iterator<Item = (usize, P)> {
    let mut next = start.clone();
    game.plies.iter().enumerate().filter_map(move |(index, ply)| {
        let after = next.after(ply.action);
        let position = std::mem::replace(&mut next, after);
        let is_quiet = !position.in_check() && !next.in_check() && position.gain(ply.action) == 0;
        (is_quiet && ply.score.is_some() && !can_win_material(&position))
            .then_some((index, position))
    })
}

/// How scores become targets. It keeps a network's points on the scale of the linear terms.
pub(super) struct Targets<P> {
    start: P,
    /// The unit with which our own scores predict the results best.
    pub(super) unit: f32,
    /// What makes a teacher's scores as large, on average, as those of the linear terms.
    pub(super) teacher_scale: f32,
    lambda: f32,
}

impl<P: Position> Targets<P> {
    pub(super) fn new(start: P, games: &[PackedGame], lambda: f32) -> Self {
        let model = Model::new::<P>(None);
        let mut evaluator = Evaluator::new(&model);
        let (mut results, mut taught) = (Vec::new(), Vec::new());
        for game in games.iter().step_by(1 + games.len() / CALIBRATION_GAMES) {
            for (index, position) in quiet_positions(&start, game) {
                let score = f32::from(game.plies[index].score.unwrap_or(0));
                match game.source {
                    Source::SelfPlay(winner) => results.push((score, result_of(winner))),
                    Source::Teacher => taught.push((score, evaluator.evaluate(&position) as f32)),
                }
            }
        }
        let unit = if results.is_empty() {
            USUAL_UNIT
        } else {
            best((6_u8..=40).map(|tens| f32::from(tens) * 10.0), |unit| {
                let misses =
                    results.iter().map(|&(score, result)| expectation(score, unit) - result);
                misses.map(|miss| f64::from(miss * miss)).sum()
            })
        };
        let size = |points: f32| f64::from(expectation(points.abs(), unit));
        let teacher_scale =
            best((25_u8..=250).map(|percent| f32::from(percent) / 100.0), |scale| {
                taught
                    .iter()
                    .map(|&(score, ours)| size(scale * score) - size(ours))
                    .sum::<f64>()
                    .abs()
            });
        Self { start, unit, teacher_scale, lambda }
    }

    /// In self-play a position's target is that of TD(λ): its own score, mixed with the later
    /// scores and at last the result, each ply further on counting λ times as much. That is far
    /// less noisy than the result alone, and knows more than the score alone.
    pub(super) fn samples(&self, game: &PackedGame) -> impl Iterator<Item = Sample<P>> {
        let (mut later, lambda, scale) = match game.source {
            Source::SelfPlay(winner) => (result_of(winner), self.lambda, 1.0),
            Source::Teacher => (0.0, 0.0, self.teacher_scale),
        };
        let mut targets = vec![0.0; game.plies.len()];
        for (target, ply) in targets.iter_mut().zip(&game.plies).rev() {
            if let Some(score) = ply.score {
                let own = expectation(scale * f32::from(score), self.unit);
                later = lambda * later + (1.0 - lambda) * own;
            }
            *target = later;
        }
        quiet_positions(&self.start, game).map(move |(index, position)| {
            let is_first = position.turn() == Side::First;
            Sample {
                position,
                target: if is_first { targets[index] } else { 1.0 - targets[index] },
            }
        })
    }
}
