//! Logistic regression of the targets on the features, by Adam, pulled towards the priors.

use super::samples::{Feature, Sample, expectation, result_of, samples_of};
use super::{PlayedGame, TrainingError};
use crate::engine::alphabeta::evaluation::{ATTACK_UNIT, Shape};
use crate::engine::alphabeta::{FULL_PHASE, FULL_SCALE, Position, Term, Weights};
use crate::rules::{Side, Variant};

const BATCH: usize = 4_096;
/// One game in this many is kept out of the fit, to judge it.
const HELD_OUT: usize = 16;
/// The most that a weight moves in one step, in points.
const FIRST_STEP: f32 = 0.8;
/// How much harder neighbours in a smooth table pull at a weight than its prior does.
const SMOOTHNESS: f32 = 12.0;

#[derive(Clone, Copy)]
pub(crate) struct FitSettings {
    pub(crate) epochs: u32,
    /// How far, in points, weights are expected to lie from their priors.
    pub(crate) spread: f32,
    /// The λ of TD(λ).
    pub(crate) foresight: f32,
}

pub(crate) struct FitReport {
    /// The text of a weights file.
    pub(crate) weights: String,
    pub(crate) positions: usize,
    /// The lead in points at which the odds are e to 1.
    pub(crate) unit: f32,
    /// The mean squared error on the games kept out, with the priors and with the new weights.
    pub(crate) errors: [f32; 2],
}

/// An opening and an ending value.
pub(super) type Pair = [f32; 2];

fn sum(weights: &[Pair], features: &[Feature]) -> Pair {
    features.iter().fold([0.0; 2], |total, &(index, count)| {
        let weight = weights[usize::from(index)];
        [0, 1].map(|half| total[half] + weight[half] * f32::from(count))
    })
}

/// What [`Weights::evaluate`] gives the first side, without its rounding; and the slope of that by
/// the plain sum and by each side's attack sum.
pub(super) fn evaluate(weights: &[Pair], sample: &Sample) -> (f32, [Pair; 3]) {
    let early = sample.stage.phase as f32 / FULL_PHASE as f32;
    let late = 1.0 - early;
    let [opening, ending] = sum(weights, &sample.plain);
    let mut lead = opening * early + ending * late;
    let mut slopes = [[early, late]; 3];
    for (side, sign) in [(Side::First, 1.0), (Side::Second, -1.0)] {
        let [opening, ending] = sum(weights, &sample.attack[side]).map(|sum| sum.max(0.0));
        let growth = opening / ATTACK_UNIT as f32 * early;
        lead += sign * (opening * growth + ending * late);
        slopes[1 + side as usize] = [sign * 2.0 * growth, sign * f32::from(ending > 0.0) * late];
    }
    let leader = if lead > 0.0 { Side::First } else { Side::Second };
    let scale = sample.stage.scale[leader] as f32 / FULL_SCALE as f32;
    (lead * scale, slopes.map(|slope| slope.map(|slope| slope * scale)))
}

pub(super) fn priors(terms: &[Term]) -> Vec<Pair> {
    Term::priors(terms).map(|(opening, ending)| [opening as f32, ending as f32]).collect()
}

/// The unit with which the games' scores predict their results best. Fitting it first keeps the
/// weights on the scale of the scores.
fn best_unit(games: &[PlayedGame]) -> f32 {
    let error = |unit: f32| -> f64 {
        let error_in = |game: &PlayedGame| -> f32 {
            let scores = game.moves.iter().filter_map(|&(_, score)| score);
            scores.map(|score| (expectation(score as f32, unit) - result_of(game)).powi(2)).sum()
        };
        games.iter().map(|game| f64::from(error_in(game))).sum()
    };
    let units = (6_u8..=40).map(|tens| f32::from(tens) * 10.0).map(|unit| (error(unit), unit));
    units.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(100.0, |(_, unit)| unit)
}

/// The gradient of the batch's mean cross-entropy.
fn gradient(weights: &[Pair], batch: &[Sample], unit: f32) -> Vec<Pair> {
    let mut gradient = vec![[0.0; 2]; weights.len()];
    for sample in batch {
        let (points, slopes) = evaluate(weights, sample);
        let miss = (expectation(points, unit) - sample.target) / unit / batch.len() as f32;
        let lists = [&sample.plain, &sample.attack[Side::First], &sample.attack[Side::Second]];
        for (features, slope) in lists.into_iter().zip(slopes) {
            for &(index, count) in features {
                let total = &mut gradient[usize::from(index)];
                *total = [0, 1].map(|half| total[half] + miss * slope[half] * f32::from(count));
            }
        }
    }
    gradient
}

/// Adds the pull on each weight's `drift` from its prior: towards none, and towards that of its
/// neighbours. Takes all slope from fixed weights.
fn regularise(terms: &[Term], drift: impl Fn(usize) -> Pair, pull: f32, gradient: &mut [Pair]) {
    for (number, term) in terms.iter().enumerate() {
        let start = Term::start(terms, number);
        let (columns, rows) =
            if let Shape::Smooth(columns, rows) = term.shape { (columns, rows) } else { (1, 1) };
        for (index, slopes) in gradient.iter_mut().enumerate().skip(start).take(term.length) {
            let (column, row) = ((index - start) % columns, (index - start) / columns % rows);
            let neighbours = [
                (column > 0).then(|| index - 1),
                (column + 1 < columns).then_some(index + 1),
                (row > 0).then(|| index - columns),
                (row + 1 < rows).then_some(index + columns),
            ];
            for (half, slope) in slopes.iter_mut().enumerate() {
                let own = drift(index)[half];
                let strain: f32 =
                    neighbours.iter().flatten().map(|&other| own - drift(other)[half]).sum();
                *slope += pull * (own + SMOOTHNESS * strain);
                *slope *= f32::from(term.shape != Shape::Fixed);
            }
        }
    }
}

fn descend(terms: &[Term], samples: &mut [Sample], unit: f32, settings: FitSettings) -> Vec<Pair> {
    let priors = priors(terms);
    let mut weights = priors.clone();
    let pull = 1.0 / (samples.len() as f32 * settings.spread.powi(2));
    // The running means of each weight's gradient and of its square.
    let mut moments = vec![(0.0_f32, 0.0_f32); 2 * weights.len()];
    let mut random = fastrand::Rng::with_seed(0);
    let mut steps = 0_i32;
    for epoch in 0..settings.epochs {
        let rate = FIRST_STEP * (1.0 - epoch as f32 / settings.epochs as f32).powi(2);
        random.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            steps = steps.saturating_add(1);
            let warmth = [0.9_f32, 0.999].map(|memory| 1.0 - memory.powi(steps));
            let mut gradient = gradient(&weights, batch, unit);
            let drift =
                |index: usize| [0, 1].map(|half| weights[index][half] - priors[index][half]);
            regularise(terms, drift, pull, &mut gradient);
            for (index, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
                let slope = gradient.as_flattened()[index];
                let (mean, square) = &mut moments[index];
                *mean += 0.1 * (slope - *mean);
                *square += 0.001 * (slope * slope - *square);
                *weight -= rate * (*mean / warmth[0]) / ((*square / warmth[1]).sqrt() + 1e-9);
            }
        }
    }
    weights
}

pub(super) fn fit<P: Position>(
    variant: Variant,
    games: &[PlayedGame],
    settings: FitSettings,
) -> Result<FitReport, TrainingError> {
    let unit = best_unit(games);
    let (mut learned, mut held_out) = (Vec::new(), Vec::new());
    for (index, game) in games.iter().enumerate() {
        let samples = samples_of::<P>(variant, game, unit, settings.foresight);
        let set = if index % HELD_OUT == 0 { &mut held_out } else { &mut learned };
        set.extend(samples.ok_or(TrainingError::BadGame(index + 1))?);
    }
    if learned.is_empty() || held_out.is_empty() {
        return Err(TrainingError::TooFewPositions);
    }

    let weights = descend(P::TERMS, &mut learned, unit, settings);
    let errors = [&priors(P::TERMS), &weights].map(|weights| {
        let miss = |sample: &Sample| expectation(evaluate(weights, sample).0, unit) - sample.target;
        held_out.iter().map(|sample| miss(sample).powi(2)).sum::<f32>() / held_out.len() as f32
    });
    let rounded = weights.iter().map(|pair| (pair[0].round() as i32, pair[1].round() as i32));
    Ok(FitReport {
        weights: Weights::new(rounded).write(P::TERMS),
        positions: learned.len(),
        unit,
        errors,
    })
}
