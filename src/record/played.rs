//! A game that was played to its end, as the file formats need it.

use crate::rules::{BySide, Game, Side};

pub(crate) struct Played<'a> {
    /// The last position, with its history.
    pub(crate) game: &'a dyn Game,
    pub(crate) event: &'a str,
    pub(crate) round: usize,
    pub(crate) players: BySide<&'a str>,
    /// `None` for a draw.
    pub(crate) winner: Option<Side>,
    /// Why it ended.
    pub(crate) remark: &'a str,
}

/// The position that a game began from.
pub(crate) fn before_any_move(game: &dyn Game) -> Box<dyn Game> {
    let mut start = game.boxed_clone();
    while start.undo().is_some() {}
    start
}
