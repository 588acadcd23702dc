//! Portable Game Notation, for chess and xiangqi.

use super::played::{Played, before_any_move};
use crate::rules::{Game, GameKind, Move, Notation, Setup, Side, Variant};

const LINE_WIDTH: usize = 79;

/// One game, with the blank line that parts it from the next.
pub(crate) fn write(played: &Played) -> String {
    let result = match played.winner {
        Some(Side::First) => "1-0",
        Some(Side::Second) => "0-1",
        None => "1/2-1/2",
    };
    let mut game = before_any_move(played.game);
    let mut text = tags(played, &*game, result);
    let mut words = Vec::new();
    for &mv in played.game.history() {
        match game.turn() {
            Side::First => words.push(format!("{}.", game.move_number())),
            Side::Second if words.is_empty() => words.push(format!("{}...", game.move_number())),
            Side::Second => {}
        }
        words.push(name(&*game, mv));
        game.play_unchecked(mv);
    }
    let remark = format!("{{{}}}", played.remark.replace(['{', '}', '%'], ""));
    let mut width = 0;
    for word in words.iter().map(String::as_str).chain(remark.split_whitespace()).chain([result]) {
        let fits = width > 0 && width + 1 + word.len() <= LINE_WIDTH;
        text.push(if fits { ' ' } else { '\n' });
        width = if fits { width + 1 + word.len() } else { word.len() };
        text += word;
    }
    text + "\n\n"
}

fn tags(played: &Played, start: &dyn Game, result: &str) -> String {
    let xiangqi = start.kind() == GameKind::Xiangqi;
    let round = played.round.to_string();
    let mut tags = vec![
        ("Event", played.event),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", &round),
        (if xiangqi { "Red" } else { "White" }, played.players[Side::First]),
        ("Black", played.players[Side::Second]),
        ("Result", result),
    ];
    if xiangqi {
        tags.insert(0, ("Game", "Chinese Chess"));
        tags.push(("Format", "ICCS"));
    }
    let shuffled = start.variant() == Variant::Chess960;
    tags.extend(shuffled.then_some(("Variant", "Chess960")));
    let fen = start.fen();
    let usual = Setup::usual(start.variant()).validate().is_ok_and(|usual| usual.fen() == fen);
    if let Some(fen) = fen.as_deref().filter(|_| shuffled || !usual) {
        tags.extend([("SetUp", "1"), ("FEN", fen)]);
    }
    let escaped = |value: &str| {
        value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
    };
    tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect()
}

/// SAN in chess; in xiangqi, ICCS as its files spell it: `H2-E2`.
fn name(game: &dyn Game, mv: Move) -> String {
    match (game.kind(), mv) {
        (GameKind::Xiangqi, Move::Step { from, to, .. }) => {
            [from, to].map(|point| game.geometry().name(point).to_uppercase()).join("-")
        }
        _ => game.write(mv, Notation::San),
    }
}
