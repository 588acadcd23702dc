//! What was played in a position, in all the games that reach it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::params_from_iter;

use super::{Filter, Library, LibraryError, Row, Summary, Target};
use crate::record::Verdict;
use crate::rules::{Game, Move};

const BEST_GAMES: usize = 8;

/// Some games, summed up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) games: u32,
    pub(crate) first_wins: u32,
    pub(crate) draws: u32,
    pub(crate) second_wins: u32,
    pub(crate) last_year: Option<u32>,
    /// Of the players that have one.
    rating_sum: u64,
    ratings: u32,
}

impl Tally {
    fn of(verdict: Option<Verdict>, day: u32, ratings: [Option<u16>; 2]) -> Self {
        Self {
            games: 1,
            first_wins: (verdict == Some(Verdict::FirstWins)).into(),
            draws: (verdict == Some(Verdict::Draw)).into(),
            second_wins: (verdict == Some(Verdict::SecondWins)).into(),
            last_year: (day > 0).then_some(day / 10_000),
            rating_sum: ratings.into_iter().flatten().map(u64::from).sum(),
            ratings: ratings.into_iter().flatten().count() as u32,
        }
    }

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.first_wins += other.first_wins;
        self.draws += other.draws;
        self.second_wins += other.second_wins;
        self.last_year = self.last_year.max(other.last_year);
        self.rating_sum += other.rating_sum;
        self.ratings += other.ratings;
    }

    pub(crate) fn average_rating(&self) -> Option<u64> {
        self.rating_sum.checked_div(self.ratings.into())
    }
}

#[derive(Debug, Default)]
pub(crate) struct Exploration {
    /// With those that end in the position.
    pub(crate) games: u32,
    /// The commonest first.
    pub(crate) moves: Vec<(Move, Tally)>,
    /// By the players' average rating, which each comes with, and then the latest.
    pub(crate) best: Vec<(Row, Summary, Option<u64>)>,
    /// See [`Library::unindexed`].
    pub(crate) unindexed: u32,
}

impl Library {
    /// A game counts once, with the move after its first visit. `None` if it was stopped.
    pub(crate) fn explore(
        &self,
        game: &dyn Game,
        filter: &Filter,
        stop: &AtomicBool,
    ) -> Result<Option<Exploration>, LibraryError> {
        let target = Arc::new(Target::new(game));
        let (conditions, values) =
            Filter { position: Some(Arc::clone(&target)), ..filter.clone() }.conditions();
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT moves, row, result, day, first_rating, second_rating
            FROM lines CROSS JOIN games USING (row) WHERE {conditions}"
        ))?;
        let mut all = query.query(params_from_iter(values))?;
        let (mut games, mut by_move, mut best) =
            (0, HashMap::<Move, Tally>::new(), BTreeSet::new());
        while let Some(found) = all.next()? {
            if stop.load(Ordering::Relaxed) {
                return Ok(None);
            }
            let Some(visit) = found.get_ref(0)?.as_blob().ok().and_then(|line| target.find(line))
            else {
                continue;
            };
            let (verdict, day) =
                (found.get_ref(2)?.as_str().ok().and_then(Verdict::from_key), found.get(3)?);
            let tally = Tally::of(verdict, day, [found.get(4)?, found.get(5)?]);
            games += 1;
            visit.next.into_iter().for_each(|mv| by_move.entry(mv).or_default().add(tally));
            let rank = (Reverse((tally.average_rating(), day)), Row(found.get(1)?));
            if best.len() < BEST_GAMES || best.last() > Some(&rank) {
                best.insert(rank);
            }
            if best.len() > BEST_GAMES {
                best.pop_last();
            }
        }
        let mut listed = Vec::new();
        for (Reverse((rating, _)), row) in best {
            listed
                .extend(self.summaries(&[row])?.pop().map(|(row, summary)| (row, summary, rating)));
        }
        let moves = merged(game, &target, by_move);
        Ok(Some(Exploration { games, moves, best: listed, unindexed: self.unindexed()? }))
    }
}

/// Moves that lead to one position count as the commonest of them. A move is spelt as in `game`,
/// whose rule may castle in another way.
fn merged(game: &dyn Game, target: &Target, by_move: HashMap<Move, Tally>) -> Vec<(Move, Tally)> {
    let order = |&(mv, tally): &(Move, Tally)| (Reverse(tally.games), game.geometry().write(mv));
    let spelt = |(mv, tally)| Some((game.admit_recorded(mv).ok()?, tally));
    let (mut all, mut moves): (Vec<_>, Vec<(Move, Tally)>) =
        (by_move.into_iter().filter_map(spelt).collect(), Vec::new());
    all.sort_by_cached_key(order);
    for (mv, tally) in all {
        match moves.iter_mut().find(|(other, _)| target.are_alike(mv, *other)) {
            Some((_, sum)) => sum.add(tally),
            None => moves.push((mv, tally)),
        }
    }
    moves.sort_by_cached_key(order);
    moves
}
