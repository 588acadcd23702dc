//! Turns a game's scores into the result to expect from each of its positions.

use super::Trainable;
use super::examples::{Examples, Goal};
use super::packed::{PackedGame, Ply, Source};
use crate::rules::Side;

/// The unit of [`expectation`] where no game has a result to find it from.
const USUAL_UNIT: f32 = 200.0;
/// Games enough to find one number from.
const CALIBRATION_GAMES: usize = 2_000;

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

/// How scores become targets. It keeps a network's points on the scale of the linear terms.
pub(super) struct Targets {
    /// The unit with which our own scores predict the results best.
    pub(super) unit: f32,
    /// What makes a teacher's scores as large, on average, as those of the linear terms.
    pub(super) teacher_scale: f32,
    lambda: f32,
}

impl Targets {
    pub(super) fn new(subject: &impl Trainable, games: &[PackedGame], lambda: f32) -> Self {
        let plain = Self { unit: USUAL_UNIT, teacher_scale: 1.0, lambda };
        let (mut results, mut taught) = (Vec::new(), Examples::default());
        for game in games.iter().step_by(1 + games.len() / CALIBRATION_GAMES) {
            match game.source {
                Source::Teacher => subject.add_examples(game, &plain.of(game), &mut taught),
                Source::SelfPlay(winner) => results.extend(game.plies().rev().map_while(|ply| {
                    let Ply::Best(_, score) = ply else { return None };
                    Some((f32::from(score), result_of(winner)))
                })),
            }
        }
        // A teacher's games outweigh the few of the matches.
        if !taught.list.is_empty() {
            return Self { teacher_scale: teacher_scale(&taught), ..plain };
        }
        let unit = best((6_u8..=80).map(|tens| f32::from(tens) * 10.0), |unit| {
            let misses = results.iter().map(|&(score, result)| expectation(score, unit) - result);
            misses.map(|miss| f64::from(miss * miss)).sum()
        });
        Self { unit: if results.is_empty() { USUAL_UNIT } else { unit }, ..plain }
    }

    /// The first side's expected score for each ply. In self-play it is that of TD(λ): the ply's own
    /// score, mixed with the later scores and at last the result, each ply further on counting λ
    /// times as much. That is far less noisy than the result alone, and knows more than the score.
    pub(super) fn of(&self, game: &PackedGame) -> Vec<f32> {
        let (mut later, lambda, scale) = match game.source {
            Source::SelfPlay(winner) => (Some(result_of(winner)), self.lambda, 1.0),
            Source::Teacher => (None, 0.0, self.teacher_scale),
        };
        let mut targets = vec![0.0; game.plies().len()];
        for (target, ply) in targets.iter_mut().zip(game.plies()).rev() {
            later = match ply {
                // What follows a careless move says nothing of the positions before it.
                Ply::Unscored(_) => None,
                Ply::Best(_, score) | Ply::Branch(_, score) => {
                    let own = expectation(scale * f32::from(score), self.unit);
                    *target = lambda * later.unwrap_or(own) + (1.0 - lambda) * own;
                    Some(*target)
                }
            };
        }
        targets
    }
}

/// `taught` has targets on the teacher's own scale.
fn teacher_scale(taught: &Examples) -> f32 {
    let size = |odds: f32| f64::from(expectation(odds.abs(), 1.0));
    let pairs: Vec<(f32, f64)> = (taught.list.iter().step_by(1 + taught.list.len() / 20_000))
        .filter_map(|example| {
            let Goal::Value { target, shares } = example.goal else { return None };
            let lead: f32 = taught.passes(example).iter().map(|pass| f32::from(pass.base)).sum();
            let ours = lead * shares[usize::from(lead <= 0.0)] / USUAL_UNIT;
            Some(((target / (1.0 - target)).ln(), size(ours)))
        })
        .collect();
    best((25_u8..=250).map(|percent| f32::from(percent) / 100.0), |scale| {
        pairs.iter().map(|&(odds, ours)| size(scale * odds) - ours).sum::<f64>().abs()
    })
}
