//! The score of a match, and what can be concluded from it.

use std::collections::BTreeMap;
use std::f64::consts::LN_10;
use std::str::FromStr;

use serde::Serialize;

use super::referee::{Finish, PlayedGame, Seat, TimeUsed};
use crate::keyed::keyed_enum;
use crate::rules::BySide;

/// Standard errors to each side of a 95% interval.
const Z_95: f64 = 1.96;
/// The chance of each wrong answer from the sequential test.
const SPRT_ERROR: f64 = 0.05;

/// How many games ended each way.
type Counts = BTreeMap<&'static str, usize>;

/// The games so far, as the first engine sees them.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Tally {
    pub(crate) wins: Counts,
    pub(crate) draws: Counts,
    pub(crate) losses: Counts,
    #[serde(skip)]
    pub(crate) time_used: BySide<TimeUsed>,
}

impl Tally {
    pub(super) fn add(&mut self, played: &PlayedGame) {
        let counts = match played.winner {
            Some(Seat::First) => &mut self.wins,
            Some(Seat::Second) => &mut self.losses,
            None => &mut self.draws,
        };
        *counts.entry(played.finish.key()).or_default() += 1;
        Seat::ALL.iter().for_each(|&seat| self.time_used[seat].0.extend(&played.time_used[seat].0));
    }

    /// Wins, draws and losses.
    pub(crate) fn totals(&self) -> [usize; 3] {
        [&self.wins, &self.draws, &self.losses].map(|counts| counts.values().sum())
    }

    pub(crate) fn games(&self) -> usize {
        self.totals().iter().sum()
    }

    /// The games that each engine lost by failing.
    pub(crate) fn forfeits(&self) -> [usize; 2] {
        [&self.losses, &self.wins].map(|counts| counts.get(Finish::FORFEIT).copied().unwrap_or(0))
    }

    pub(crate) fn score(&self) -> f64 {
        let [wins, draws, _] = self.totals();
        (wins as f64 + draws as f64 / 2.0) / self.games().max(1) as f64
    }

    /// The mean and the variance of one game's score. When all games ended alike they would give
    /// an infinite rating or no error, so half a win and half a loss are added.
    fn moments(&self) -> (f64, f64) {
        let alike = self.totals().contains(&self.games());
        let extra = if alike { 0.5 } else { 0.0 };
        let [wins, draws, losses] = self.totals().map(|count| count as f64);
        let games = wins + draws + losses + 2.0 * extra;
        let mean = (wins + extra + draws / 2.0) / games;
        (mean, (wins + extra + draws / 4.0) / games - mean * mean)
    }

    /// The difference in rating, and half the width of its 95% interval.
    pub(crate) fn elo(&self) -> (f64, f64) {
        let (mean, variance) = self.moments();
        let slope = 400.0 / (LN_10 * mean * (1.0 - mean));
        let error = Z_95 * (variance / self.games().max(1) as f64).sqrt() * slope;
        (400.0 * (mean / (1.0 - mean)).log10(), error)
    }
}

/// A sequential test of whether the first engine is `high` rather than `low` Elo stronger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprt {
    low: f64,
    high: f64,
}

keyed_enum! {
    SprtState {
        Passed,
        Failed,
        Undecided,
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.is_finite());
        (text.split_once(','))
            .and_then(|(low, high)| Some(Self { low: number(low)?, high: number(high)? }))
            .filter(|test| test.low < test.high)
            .ok_or("give two Elo differences, the lower first, such as 0,10")
    }
}

impl Sprt {
    /// The log-likelihood ratio, by the normal approximation.
    pub(crate) fn ratio(self, tally: &Tally) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let (mean, variance) = tally.moments();
        tally.games() as f64 * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    pub(crate) fn state(self, tally: &Tally) -> SprtState {
        let bound = ((1.0 - SPRT_ERROR) / SPRT_ERROR).ln();
        match self.ratio(tally) {
            ratio if ratio >= bound => SprtState::Passed,
            ratio if ratio <= -bound => SprtState::Failed,
            _ => SprtState::Undecided,
        }
    }
}
