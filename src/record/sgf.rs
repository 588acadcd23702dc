//! Smart Game Format, for gomoku.

use super::played::{Played, before_any_move};
use crate::rules::{BySide, Point, Side};

const COLOURS: BySide<char> = BySide(['B', 'W']);

/// One game on one line. A file may hold several.
pub(crate) fn write(played: &Played) -> String {
    let start = before_any_move(played.game);
    let size = start.geometry().files;
    let name = |point: Point| -> String {
        [point.file, size - 1 - point.rank].map(|index| char::from(b'a' + index)).iter().collect()
    };
    let result = played.winner.map_or("0".to_owned(), |side| format!("{}+", COLOURS[side]));
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]");
    for (key, value) in [
        ("RU", start.variant().key()),
        ("EV", played.event),
        ("RO", &played.round.to_string()),
        ("PB", played.players[Side::First]),
        ("PW", played.players[Side::Second]),
        ("RE", &result),
        ("GC", played.remark),
    ] {
        text += &format!("{key}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
    }
    for &side in Side::ALL {
        let stones = start.pieces().filter(|(_, stone)| stone.side == side);
        let list: String = stones.map(|(point, _)| format!("[{}]", name(point))).collect();
        text.extend((!list.is_empty()).then(|| format!("A{}{list}", COLOURS[side])));
    }
    text.extend((start.turn() == Side::Second).then_some("PL[W]"));
    let movers = [start.turn(), !start.turn()].into_iter().cycle();
    for (mv, side) in played.game.history().iter().zip(movers) {
        text += &format!(";{}[{}]", COLOURS[side], mv.target().map(name).unwrap_or_default());
    }
    text + ")\n"
}
