//! Fits the weights with Adam: worth by logistic regression on how games went on, and promise by
//! softmax regression on the moves that the search chose.

use std::sync::Arc;

use fastrand::Rng;

use super::super::cells::NOWHERE;
use super::super::crossing::{COMBINATIONS, combinations};
use super::super::position::{FULL_VIEW, Position, cell_of_move};
use super::super::terms::{self, Purpose, TERMS};
use super::super::weights::{PER_NAT, PER_POINT, Weights};
use super::{PlayedGame, Values};
use crate::rules::gomoku::board::Cell;
use crate::rules::{Game, Side, Variant};

/// With this many points, the odds of winning are `e` to 1.
const POINTS_PER_NAT: f32 = 200.0;
/// How much of a position's target comes from later searches rather than its own.
const HINDSIGHT: f32 = 0.7;
const GAMES_PER_STEP: usize = 48;
/// The kinds of stones that have their own sums of weights.
const ROLES: [(Variant, Side); 3] = [
    (Variant::Freestyle, Side::First),
    (Variant::Renju, Side::First),
    (Variant::Renju, Side::Second),
];
const PURPOSES: [Purpose; 4] =
    [Purpose::Moving, Purpose::Waiting, Purpose::Attack, Purpose::Defence];

/// Mean cross-entropies, in nats.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Losses {
    pub(crate) worth: f32,
    pub(crate) promise: f32,
    pub(crate) positions: usize,
}

#[derive(Clone, Copy, Default)]
struct Slope {
    gradient: f32,
    /// How often the term occurred. Those that occur many times a position need small steps.
    occurrences: f32,
}

impl Slope {
    fn add(&mut self, other: Self) {
        self.gradient += other.gradient;
        self.occurrences += other.occurrences;
    }
}

#[derive(Clone, Copy, Default)]
struct Loss {
    sum: f64,
    count: usize,
}

impl Loss {
    fn add(&mut self, loss: f32) {
        self.sum += f64::from(loss);
        self.count += 1;
    }

    fn mean(self) -> f32 {
        (self.sum / self.count.max(1) as f64) as f32
    }
}

/// What a batch of games says about the weights.
struct Batch {
    terms: Vec<Slope>,
    /// By role, purpose and combination; spread over the terms once, at the end.
    shapes: Vec<[[Slope; COMBINATIONS]; PURPOSES.len()]>,
    worth: Loss,
    promise: Loss,
}

pub(crate) struct Tuner {
    /// In nats.
    weights: Vec<f32>,
    /// Adam's running means of each gradient and of its square.
    moments: Vec<[f32; 2]>,
    steps: i32,
    random: Rng,
}

impl Tuner {
    pub(crate) fn new(start: &Values) -> Self {
        let weights = (0..TERMS).map(|term| start.0[term] as f32 / units_per_nat(term)).collect();
        Self { weights, moments: vec![[0.0; 2]; TERMS], steps: 0, random: Rng::with_seed(0) }
    }

    pub(crate) fn values(&self) -> Values {
        Values(
            (0..TERMS)
                .map(|term| (self.weights[term] * units_per_nat(term)).round() as i32)
                .collect(),
        )
    }

    /// Learns from every game once. `pace` scales the steps; it should fall from 1 towards 0.
    pub(crate) fn learn(&mut self, games: &mut [PlayedGame], pace: f32) {
        self.random.shuffle(games);
        let share = 1.0 / games.len().div_ceil(GAMES_PER_STEP) as f32;
        for games in games.chunks(GAMES_PER_STEP) {
            let batch = self.study(games);
            let positions = batch.worth.count.max(1) as f32;
            self.steps += 1;
            let warmth = 1.0 - 0.99_f32.powi(self.steps);
            for (term, slope) in batch.terms.into_iter().enumerate() {
                // The prior's precision, and the step.
                let (precision, rate) = match terms::weighs_worth(term) {
                    true => (400.0, 0.006 / (1.0 + slope.occurrences / positions)),
                    false => (12.0, 0.03),
                };
                let gradient = slope.gradient + precision * share * self.weights[term];
                let [mean, square] = &mut self.moments[term];
                *mean += 0.1 * (gradient - *mean);
                *square += 0.01 * (gradient * gradient - *square);
                self.weights[term] -= pace * rate * *mean / ((*square / warmth).sqrt() + 0.3);
            }
        }
    }

    pub(crate) fn losses(&self, games: &[PlayedGame]) -> Losses {
        let Batch { worth, promise, .. } = self.study(games);
        Losses { worth: worth.mean(), promise: promise.mean(), positions: promise.count }
    }

    fn study(&self, games: &[PlayedGame]) -> Batch {
        let values = self.values();
        let weights = [Variant::Freestyle, Variant::Renju]
            .map(|rule| Arc::new(Weights::new(&values.0, rule)));
        let mut batch = Batch {
            terms: vec![Slope::default(); TERMS],
            shapes: vec![[[Slope::default(); COMBINATIONS]; PURPOSES.len()]; ROLES.len()],
            worth: Loss::default(),
            promise: Loss::default(),
        };
        for played in games {
            let is_renju = played.game.variant() == Variant::Renju;
            batch.add_game(played, weights[usize::from(is_renju)].clone());
        }
        batch.spread_shapes();
        batch
    }
}

impl Batch {
    fn add_game(&mut self, played: &PlayedGame, weights: Arc<Weights>) {
        let mut game = played.game.clone();
        let mut targets = Vec::new();
        let mut later: Option<f32> = None;
        for &score in played.scores.iter().rev() {
            let own = chance(score);
            let target = later.map_or(own, |later| own + HINDSIGHT * (1.0 - later - own));
            later = Some(target);
            targets.push((game.undo().map_or(NOWHERE, cell_of_move), target, own));
        }
        let mut position = Position::new(&game, weights, FULL_VIEW);
        for (cell, target, own) in targets.into_iter().rev() {
            if !position.faces_four() && position.winning_move().is_none() {
                self.add_worth(&position, target);
                // In a lost position, one move is as good as another.
                if own > 0.01 {
                    self.add_promise(&mut position, cell);
                }
            }
            position.play(cell);
        }
    }

    fn add_worth(&mut self, position: &Position, target: f32) {
        let guess = chance(position.evaluate()).clamp(1e-4, 1.0 - 1e-4);
        self.worth.add(-target * guess.ln() - (1.0 - target) * (1.0 - guess).ln());
        let mover = position.turn();
        for (side, purpose, sign) in
            [(mover, Purpose::Moving, 1.0), (!mover, Purpose::Waiting, -1.0)]
        {
            let gradient = sign * (guess - target);
            for cell in position.empty() {
                self.add_shapes(position, side, purpose, cell, gradient);
            }
            for (threat, count) in position.census(side) {
                let term = terms::census(side == mover, threat, count);
                self.add_term(position.variant(), side, term, gradient);
            }
        }
    }

    fn add_promise(&mut self, position: &mut Position, chosen: Cell) {
        let side = position.turn();
        let blocks = position.blocks_of_three(!side);
        let candidates = position.candidates(blocks);
        if !candidates.contains(chosen) {
            return;
        }
        let mut odds = Vec::new();
        for cell in candidates {
            if !position.is_forbidden(cell) {
                let promise = position.promise(cell, blocks.is_some());
                odds.push((cell, (promise as f32 / PER_NAT as f32).clamp(-40.0, 40.0).exp()));
            }
        }
        let total: f32 = odds.iter().map(|(_, odds)| odds).sum();
        for (cell, odds) in odds {
            let gradient = odds / total - f32::from(cell == chosen);
            if cell == chosen {
                self.promise.add(-(odds / total).ln());
            }
            self.add_shapes(position, side, Purpose::Attack, cell, gradient);
            self.add_shapes(position, !side, Purpose::Defence, cell, gradient);
            let threat = position.crossing(cell, side).threat();
            let offsets = position.offsets(cell);
            let nearness = [0, 1].map(|back| terms::nearness(back, threat, offsets[back]));
            for term in nearness.into_iter().chain(blocks.map(|_| terms::urgency(threat))) {
                self.add_term(position.variant(), side, term, gradient);
            }
        }
    }

    fn add_term(&mut self, variant: Variant, side: Side, term: usize, gradient: f32) {
        for term in terms::in_blocks(term, variant, side) {
            self.terms[term].add(Slope { gradient, occurrences: 1.0 });
        }
    }

    fn add_shapes(
        &mut self,
        position: &Position,
        side: Side,
        purpose: Purpose,
        cell: Cell,
        gradient: f32,
    ) {
        let role = if position.variant() == Variant::Renju { 1 + side as usize } else { 0 };
        let combination = position.crossing(cell, side).combination();
        self.shapes[role][purpose as usize][combination].add(Slope { gradient, occurrences: 1.0 });
    }

    fn spread_shapes(&mut self) {
        for (by_purpose, (variant, side)) in self.shapes.iter().zip(ROLES) {
            for (slopes, purpose) in by_purpose.iter().zip(PURPOSES) {
                for (&slope, shapes) in slopes.iter().zip(combinations()) {
                    if slope.occurrences > 0.0 {
                        terms::of_shapes(shapes, purpose)
                            .flat_map(|term| terms::in_blocks(term, variant, side))
                            .for_each(|term| self.terms[term].add(slope));
                    }
                }
            }
        }
    }
}

fn chance(points: i32) -> f32 {
    1.0 / (1.0 + (-(points as f32) / POINTS_PER_NAT).exp())
}

fn units_per_nat(term: usize) -> f32 {
    if terms::weighs_worth(term) { POINTS_PER_NAT * PER_POINT as f32 } else { PER_NAT as f32 }
}
