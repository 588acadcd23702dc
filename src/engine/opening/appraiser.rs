//! What the first few stones of a gomoku game are worth. Every score here is Black's.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::engine::{Limits, Searcher, TimeBudget};
use crate::rules::gomoku::opening::Symmetries;
use crate::rules::{Game, Move, Point, Side};

/// How many of White's fourth moves are looked into when three stones are judged.
const FOURTHS: usize = 3;

/// What a search may spend. It ends with whichever runs out first.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) nodes: u64,
    pub(super) time: Option<Duration>,
}

impl Effort {
    /// One of `parts` equal shares.
    pub(super) fn share(self, parts: usize) -> Self {
        let parts = parts.max(1) as u32;
        Self { nodes: self.nodes / u64::from(parts), time: self.time.map(|time| time / parts) }
    }

    pub(super) fn without(self, spent: Self) -> Self {
        let time = self.time.map(|time| time - spent.time.unwrap_or_default());
        Self { nodes: self.nodes - spent.nodes, time }
    }
}

pub(super) struct Appraiser<'a> {
    pub(super) empty_board: &'a dyn Game,
    pub(super) searcher: &'a mut dyn Searcher,
    pub(super) stop: &'a AtomicBool,
}

impl Appraiser<'_> {
    /// The best `count` different moves among `points`, or among all if there are none. The
    /// best for the mover comes first.
    pub(super) fn best(
        &mut self,
        stones: &[Point],
        points: &[Point],
        count: usize,
        effort: Effort,
    ) -> Vec<(Point, i32)> {
        let mut game = self.empty_board.boxed_clone();
        stones.iter().for_each(|&stone| game.play_unchecked(Move::Place(stone)));
        let mut only = points.to_vec();
        if only.is_empty() {
            only.extend(game.geometry().points().filter(|point| !stones.contains(point)));
        }
        let (symmetries, mut seen) = (Symmetries::of(stones), HashSet::new());
        only.retain(|&point| seen.insert(symmetries.class(point)));
        let limits = Limits {
            time: TimeBudget { move_time: effort.time, clock: None },
            nodes: Some(effort.nodes),
            lines: count,
            only: only.into_iter().map(Move::Place).collect(),
            ..Limits::default()
        };
        let sign = if game.turn() == Side::First { 1 } else { -1 };
        (self.searcher.search(&*game, &limits, self.stop, &mut |_| {}).lines.iter())
            .filter_map(|line| Some((line.moves.first()?.target()?, sign * line.score.points())))
            .collect()
    }

    /// The score if both play freely from here.
    pub(super) fn worth(&mut self, stones: &[Point], effort: Effort) -> i32 {
        self.best(stones, &[], 1, effort).first().map_or(0, |&(_, score)| score)
    }

    /// The score of three or four stones if Black must offer 1, 2 and so on up to `most` fifth
    /// moves. White picks the worst of them, and chooses its fourth move with that in mind.
    pub(super) fn by_fifths(&mut self, stones: &[Point], most: u8, effort: Effort) -> Vec<i32> {
        if stones.len() == 4 {
            let fifths = self.best(stones, &[], most.into(), effort);
            return fifths.into_iter().map(|(_, score)| score).collect();
        }
        let effort = effort.share(FOURTHS + 1);
        (self.best(stones, &[], FOURTHS, effort).into_iter())
            .map(|(fourth, _)| self.by_fifths(&[stones, &[fourth]].concat(), most, effort))
            .reduce(|one, other| one.into_iter().zip(other).map(|(a, b)| a.min(b)).collect())
            .unwrap_or_default()
    }
}
