//! The few points that a newcomer to gomoku looks at. Even the shallowest search of all points
//! builds double threats, which no first-time player does.

use crate::rules::gomoku::Gomoku;
use crate::rules::gomoku::board::cell_of;
use crate::rules::{Game, Move, Point, Side};

/// Each line further from the latest stones makes a point this many times less likely.
const FADING: u64 = 6;

/// `count` points near the latest stones, and every point that makes five for either side.
/// Gives none, which leaves the search free, on an empty board and in other games.
pub(in crate::engine) fn glance(
    game: &dyn Game,
    count: usize,
    random: &mut fastrand::Rng,
) -> Vec<Move> {
    let mut latest: Vec<Point> =
        game.history().iter().rev().take(2).filter_map(|mv| mv.target()).collect();
    if latest.is_empty() {
        latest.extend(game.pieces().map(|(point, _)| point));
    }
    let Some(gomoku) = game.downcast::<Gomoku>().filter(|_| !latest.is_empty()) else {
        return Vec::new();
    };
    let (fives, mut others): (Vec<Point>, Vec<Point>) =
        (game.moves().iter()).filter_map(|choice| choice.mv.target()).partition(|&point| {
            Side::ALL.iter().any(|&side| gomoku.board().wins(cell_of(point), side))
        });
    others.sort_by_cached_key(|point| {
        let distance =
            |stone: &Point| stone.file.abs_diff(point.file).max(stone.rank.abs_diff(point.rank));
        let nearest = latest.iter().map(distance).min().unwrap_or_default();
        FADING.pow(nearest.into()) * random.u64(1..=1000)
    });
    others.into_iter().take(count).chain(fives).map(Move::Place).collect()
}
