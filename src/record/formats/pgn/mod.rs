//! Portable Game Notation, for chess and xiangqi.

mod commands;
mod interpret;
mod tokens;
mod write;

pub(super) use write::write;

use super::Games;
use super::encoding::Lines;
use crate::record::Record;
use crate::rules::GameKind;

/// Each player's tag in a file, and in a record.
fn player_tags(kind: GameKind) -> [(&'static str, &'static str); 2] {
    let [first, second] = Record::PLAYERS;
    [(if kind == GameKind::Xiangqi { "Red" } else { "White" }, first), ("Black", second)]
}

pub(super) fn read(lines: Lines<'_>) -> Games<'_> {
    Box::new(tokens::Splitter::new(lines).map(|game| Ok(interpret::game(&game?))))
}
