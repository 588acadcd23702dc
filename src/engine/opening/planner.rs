//! Chooses what to do at one stage of an opening.

use std::sync::atomic::Ordering;

use super::appraiser::{Appraiser, Effort};
use crate::rules::gomoku::opening::{Act, Decision, Opening, OpeningRule, TARAGUCHI_FIFTHS, Task};
use crate::rules::{Point, Side};

/// Yamaguchi sets no limit, but no opening needs more than this to be level.
const MOST_DECLARED: u8 = 12;
/// Black can be made to offer at least this many where the number is still open.
const LEVELLING_FIFTHS: u8 = 8;
/// How many of the search's best stones are candidates.
const STRONG_STONES: usize = 6;
/// How many candidates there are with those that are made up at random. Where fifth moves are
/// still to be offered, each takes several searches.
const SAMPLES: usize = 54;
const SAMPLES_BEFORE_OFFERS: usize = 12;
/// A made-up stone lies this near to an earlier one, or else as near as it may.
const NEAR: u8 = 3;
/// Each round of trials keeps one candidate in this many.
const THINNING: usize = 3;
/// Candidates this close in score are equally good, which varies the openings.
const WHIM: i32 = 15;
/// In Swap2, two more stones may be added when neither colour leads by more than this.
const LEVEL: i32 = 40;

pub(super) struct Planner<'a> {
    pub(super) appraiser: Appraiser<'a>,
    pub(super) random: &'a mut fastrand::Rng,
}

impl Planner<'_> {
    /// The next steps of the player who acts, as far as they are chosen together.
    pub(super) fn plan(&mut self, opening: &Opening, effort: Effort) -> Vec<Act> {
        if let [only] = opening.acts()[..] {
            return vec![only];
        }
        let decisions = match opening.task() {
            None => Vec::new(),
            Some(Task::Place(_)) => return self.place(opening, effort),
            Some(Task::Pick) => return self.pick(opening, effort),
            Some(Task::Choose { third }) => vec![self.choose(opening, third, effort)],
            Some(Task::Declare { most }) => {
                vec![Decision::Declare(self.fairest_number(opening, most, effort).0)]
            }
            Some(Task::Offer { count }) => {
                let missing = usize::from(count) - opening.offers().len();
                let points = self.open_points(opening);
                let best = self.appraiser.best(opening.stones(), &points, missing, effort);
                let offers = best.into_iter().map(|(point, _)| Decision::Offer(point));
                offers.chain([Decision::Done]).collect()
            }
        };
        decisions.into_iter().map(Act::Decide).collect()
    }

    /// Where a stone or an offer may go. The order decides which of two twins is played.
    fn open_points(&mut self, opening: &Opening) -> Vec<Point> {
        let mut points: Vec<Point> = opening.acts().into_iter().filter_map(Act::target).collect();
        self.random.shuffle(&mut points);
        points
    }

    /// Black's score, allowing for the fifth moves that it is known to owe.
    fn outlook(&mut self, opening: &Opening, effort: Effort) -> i32 {
        match opening.fifths() {
            Some(count) => {
                self.appraiser.by_fifths(opening.stones(), count, effort).pop().unwrap_or(0)
            }
            None => self.appraiser.worth(opening.stones(), effort),
        }
    }

    /// Black's score with its best fifth move, and with its tenth best.
    fn first_and_tenth(&mut self, opening: &Opening, effort: Effort) -> [i32; 2] {
        let scores = self.appraiser.by_fifths(opening.stones(), TARAGUCHI_FIFTHS, effort);
        [scores.first(), scores.last()].map(|score| score.copied().unwrap_or(0))
    }

    /// The number of fifth moves that leaves the least to gain by a swap, and that gain.
    fn fairest_number(&mut self, opening: &Opening, most: u8, effort: Effort) -> (u8, i32) {
        let scores = self.appraiser.by_fifths(opening.stones(), most.min(MOST_DECLARED), effort);
        (1..).zip(scores.into_iter().map(i32::abs)).min_by_key(|&(_, gain)| gain).unwrap_or((1, 0))
    }

    fn choose(&mut self, opening: &Opening, third: Option<Decision>, effort: Effort) -> Decision {
        let score = match third {
            Some(Decision::Ten) => match self.first_and_tenth(opening, effort) {
                [_, tenth] if tenth > 0 => return Decision::Ten,
                [first, _] => first,
            },
            _ => self.outlook(opening, effort),
        };
        let better = if score > 0 { Side::First } else { Side::Second };
        if third == Some(Decision::TwoMore) && score.abs() <= LEVEL && self.random.bool() {
            Decision::TwoMore
        } else if opening.actor() == Some(better) {
            Decision::Stay
        } else {
            Decision::Swap
        }
    }

    fn pick(&mut self, opening: &Opening, effort: Effort) -> Vec<Act> {
        let candidates = opening.acts().into_iter().map(|act| vec![act]).collect();
        self.cheapest(opening, candidates, effort, |planner, after, effort| {
            planner.appraiser.worth(after.stones(), effort)
        })
    }

    fn place(&mut self, opening: &Opening, effort: Effort) -> Vec<Act> {
        let sample = self.made_up_stones(opening);
        let next = after(opening, &sample);
        let ranks_fifths = next.fifths().is_some()
            || fifths_can_level(&next)
            || matches!(
                next.task(),
                Some(Task::Declare { .. } | Task::Choose { third: Some(Decision::Ten) })
            );
        let samples = if ranks_fifths { SAMPLES_BEFORE_OFFERS } else { SAMPLES };
        let mut candidates: Vec<Vec<Act>> = Vec::new();
        let mut trials = effort;
        if sample.len() == 1 {
            let points = self.open_points(opening);
            let strong =
                self.appraiser.best(opening.stones(), &points, STRONG_STONES, effort.share(4));
            candidates.extend(strong.into_iter().map(|(point, _)| vec![Act::place(point)]));
            trials = effort.without(effort.share(4));
        }
        for _ in candidates.len()..samples {
            let stones = self.made_up_stones(opening);
            if !candidates.contains(&stones) {
                candidates.push(stones);
            }
        }
        let sign = if opening.actor() == Some(Side::First) { 1 } else { -1 };
        self.cheapest(opening, candidates, trials, |planner, after, effort| {
            let gain_of_other = match after.task() {
                Some(Task::Choose { third: Some(Decision::Ten) }) => {
                    let [first, tenth] = planner.first_and_tenth(after, effort);
                    tenth.max(-first).max(0)
                }
                _ if fifths_can_level(after) => {
                    planner.fairest_number(after, LEVELLING_FIFTHS, effort).1
                }
                Some(Task::Choose { .. }) => planner.outlook(after, effort).abs(),
                Some(Task::Declare { most }) => planner.fairest_number(after, most, effort).1,
                _ => -sign * planner.outlook(after, effort),
            };
            gain_of_other + planner.random.i32(0..=WHIM)
        })
    }

    /// Random stones, for as long as the same player places them.
    fn made_up_stones(&mut self, opening: &Opening) -> Vec<Act> {
        let (mut next, mut acts) = (opening.clone(), Vec::new());
        while next.actor() == opening.actor() && matches!(next.task(), Some(Task::Place(_))) {
            let remoteness = |point: &Point| {
                let apart = |stone: &Point| {
                    stone.file.abs_diff(point.file).max(stone.rank.abs_diff(point.rank))
                };
                next.stones().iter().map(apart).min().max(Some(NEAR))
            };
            let Some(point) = self.open_points(&next).into_iter().min_by_key(remoteness) else {
                break;
            };
            acts.push(Act::place(point));
            next = after(opening, &acts);
        }
        acts
    }

    /// Tries all the candidates briefly, then fewer and fewer of the best for longer.
    fn cheapest(
        &mut self,
        opening: &Opening,
        mut candidates: Vec<Vec<Act>>,
        effort: Effort,
        cost: impl Fn(&mut Self, &Opening, Effort) -> i32,
    ) -> Vec<Act> {
        let fewer = |count: &usize| Some(count.div_ceil(THINNING));
        let counts = std::iter::successors(Some(candidates.len()), fewer);
        let round = effort.share(counts.take_while(|&count| count > 1).count());
        while candidates.len() > 1 {
            let trial = round.share(candidates.len());
            candidates.sort_by_cached_key(|acts| {
                let is_stopped = self.appraiser.stop.load(Ordering::Relaxed);
                if is_stopped { i32::MAX } else { cost(self, &after(opening, acts), trial) }
            });
            candidates.truncate(candidates.len().div_ceil(THINNING));
        }
        candidates.pop().unwrap_or_default()
    }
}

/// Whether three stones may favour Black and still be fair, since more fifth moves can make up
/// for that later. Without this, only the few worst openings for Black would be played.
fn fifths_can_level(opening: &Opening) -> bool {
    matches!(opening.rule(), OpeningRule::Soosyrv8 | OpeningRule::Taraguchi10)
        && opening.stones().len() == 3
}

fn after(opening: &Opening, acts: &[Act]) -> Opening {
    let mut next = opening.clone();
    for &act in acts {
        let verdict = next.take(act);
        debug_assert_eq!(verdict, Ok(()), "{act}");
    }
    next
}
