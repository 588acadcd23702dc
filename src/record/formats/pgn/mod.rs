//! Portable Game Notation for chess and xiangqi, and the FENs and bare scores that people paste.

mod commands;
mod interpret;
mod numbering;
mod prose;
mod raw;
mod score;
mod signs;
mod split;
mod tags;
mod words;
mod write;

pub(super) use write::write;

use super::lines::Lines;
use super::reader::{Placed, Stream};
use super::remarks::Remarks;
use crate::record::Record;
use crate::rules::GameKind;

/// Each player's tag in a file, and in a record.
fn player_tags(kind: GameKind) -> [(&'static str, &'static str); 2] {
    let [first, second] = Record::PLAYERS;
    [(if kind == GameKind::Xiangqi { "Red" } else { "White" }, first), ("Black", second)]
}

/// Whether the set-up or the result stands for this tag, so that the writer makes it again.
fn is_derived(tag: &str, kind: GameKind) -> bool {
    let is_among = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(tag));
    is_among(&["FEN", "SetUp", "Variant", "Result"])
        || kind == GameKind::Xiangqi && is_among(&["Game", "Format"])
}

pub(super) fn read<'a>(lines: Lines<'a>, remarks: &Remarks) -> Stream<'a> {
    Box::new(split::Splitter::new(lines, remarks).map(|raw| {
        let raw = raw?;
        let loaded = interpret::game(&raw);
        let kind = loaded.record.as_ref().map(|record| record.setup().variant.game());
        let notation = (kind == Some(GameKind::Xiangqi)).then(|| raw.notation()).flatten();
        Ok(Placed { loaded, span: raw.span, notation })
    }))
}
