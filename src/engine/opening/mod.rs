//! The computer's part in a tournament opening of gomoku: stones, swaps, numbers and offers.

mod appraiser;
mod planner;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use self::appraiser::{Appraiser, Effort};
use self::planner::Planner;
use super::computer::SMALL;
use super::{Level, Searcher, TimeBudget, searcher};
use crate::rules::gomoku::opening::{Act, Opening};
use crate::rules::{Game, GameKind};

/// A choice takes many searches, so it gets this many times the nodes of one of the level's moves.
const MOVES_WORTH: u64 = 30;
/// With fewer nodes the choices would be guesses; the most take a second or two.
const NODES: RangeInclusive<u64> = 40_000..=800_000;
/// A choice takes at most one part in this many of the time on the clock.
const CLOCK_SHARE: u32 = 30;

pub(crate) struct Opener {
    searcher: Box<dyn Searcher>,
    nodes: u64,
    random: fastrand::Rng,
    /// Steps that were chosen together with an earlier one, each with the state that it is for.
    planned: VecDeque<(Opening, Act)>,
}

impl Opener {
    pub(crate) fn new(level: Level, seed: u64) -> Self {
        let nodes = level.skill(GameKind::Gomoku).nodes.map_or(u64::MAX, |own| own * MOVES_WORTH);
        Self {
            searcher: searcher(GameKind::Gomoku, SMALL),
            nodes: nodes.clamp(*NODES.start(), *NODES.end()),
            random: fastrand::Rng::with_seed(seed),
            planned: VecDeque::new(),
        }
    }

    /// A step that the rule allows, soon after `stop` is set at the latest. `None` if the opening
    /// is over. `game` is any position of the game that it opens.
    pub(crate) fn choose(
        &mut self,
        game: &(dyn Game + 'static),
        opening: &Opening,
        time: TimeBudget,
        stop: &AtomicBool,
    ) -> Option<Act> {
        if self.planned.front().is_none_or(|(expected, _)| expected != opening) {
            let on_clock = time.clock.map(|clock| clock.remaining / CLOCK_SHARE);
            let time = time.move_time.into_iter().chain(on_clock).min();
            let empty_board = &*game.before_any_move();
            let appraiser = Appraiser { empty_board, searcher: &mut *self.searcher, stop };
            let plan = Planner { appraiser, random: &mut self.random }
                .plan(opening, Effort { nodes: self.nodes, time });
            let mut state = opening.clone();
            let with_state = |act| Some((state.clone(), state.take(act).ok().map(|()| act)?));
            self.planned = plan.into_iter().map_while(with_state).collect();
            if stop.load(Ordering::Relaxed) {
                self.planned.truncate(1);
            }
        }
        self.planned.pop_front().map(|(_, act)| act)
    }
}
