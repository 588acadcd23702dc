//! The names of openings, found by position so that the order of the moves does not matter.

use std::collections::HashMap;
use std::hash::Hasher;
use std::sync::LazyLock;

use crate::folders::embedded;
use crate::locale::Locale;
use crate::rules::symmetry::{Symmetry, turned};
use crate::rules::{Game, GameKind, Piece, Point, Setup, Side, Strictness, Variant};

/// No named position is more plies than this from the start, even by a roundabout way.
const DEEPEST: usize = 50;
/// Renju's third stones, in the order of their numbers, after h8 and the second stone.
const RENJU: [(char, &str, &str); 2] = [
    ('d', "h9", "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6"),
    ('i', "i9", "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6"),
];
const RENJU_CENTRE: Point = Point::new(7, 7);

type Namer = fn(&dyn Game, &Locale) -> Option<String>;
/// The games whose openings have names, and the ply of the last name.
const NAMED: [(GameKind, Namer, usize); 3] = [
    (GameKind::Chess, chess, DEEPEST),
    (GameKind::Xiangqi, xiangqi, DEEPEST),
    (GameKind::Gomoku, renju, 3),
];

/// The name of the last position in a game's history that has one.
pub(crate) fn opening_name(game: &dyn Game, locale: &Locale) -> Option<String> {
    let &(.., name, deepest) = NAMED.iter().find(|(kind, ..)| *kind == game.kind())?;
    if game.variant() == Variant::Chess960 {
        return None;
    }
    let mut game = game.boxed_clone();
    loop {
        if game.history().len() <= deepest
            && let Some(name) = name(&*game, locale)
        {
            return Some(name);
        }
        game.undo()?;
    }
}

/// FNV-1a of the pieces, which come rank by rank, and of the turn. `chess.tsv` holds these.
fn key(pieces: impl IntoIterator<Item = (Point, Piece)>, turn: Side) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    for (point, piece) in pieces {
        hasher.write(&[point.file, point.rank, piece.letter() as u8]);
    }
    hasher.write(&[turn as u8]);
    hasher.finish()
}

/// The rows of a table, each of three columns.
fn rows(file: &str) -> impl Iterator<Item = [&'static str; 3]> {
    let text = embedded(file).and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default();
    text.lines().filter_map(|row| {
        let mut columns = row.split('\t');
        Some([columns.next()?, columns.next()?, columns.next()?])
    })
}

fn chess(game: &dyn Game, locale: &Locale) -> Option<String> {
    static NAMES: LazyLock<HashMap<u64, [&str; 2]>> = LazyLock::new(|| {
        rows("openings/chess.tsv")
            .filter_map(|[key, code, name]| {
                Some((u64::from_str_radix(key, 16).ok()?, [code, name]))
            })
            .collect()
    });
    let [code, name] = *NAMES.get(&key(game.pieces(), game.turn()))?;
    let (family, variation) = name.split_once([':', ',']).unwrap_or((name, ""));
    let message = if variation.is_empty() { "opening-chess" } else { "opening-chess-variation" };
    let arguments = [
        ("code", code.into()),
        ("name", locale.text(&family_message(family)).into()),
        ("variation", variation.trim().into()),
    ];
    Some(locale.format(message, &arguments))
}

fn family_message(family: &str) -> String {
    let mut slug = family.to_ascii_lowercase().replace(' ', "-");
    slug.retain(|character| character.is_ascii_lowercase() || character == '-');
    format!("chess-opening-{slug}")
}

fn xiangqi(game: &dyn Game, locale: &Locale) -> Option<String> {
    /// With each name, whether its left and right are the other way round on this board.
    static NAMES: LazyLock<HashMap<u64, (&str, bool)>> = LazyLock::new(|| {
        let (mut names, start) = (HashMap::new(), Setup::usual(Variant::Wxf).validate().ok());
        for [name, wing, moves] in rows("openings/xiangqi.tsv") {
            let Some(mut game) = start.clone() else { break };
            if game.play_list(moves, Strictness::FoulsAreRefused).is_ok() {
                names.entry(mirrored_key(&*game)).or_insert((name, wing == "wing"));
                names.insert(key(game.pieces(), game.turn()), (name, false));
            }
        }
        names
    });
    let &(name, is_mirrored) = NAMES.get(&key(game.pieces(), game.turn()))?;
    let name = locale.text(&format!("xiangqi-opening-{name}"));
    Some(if is_mirrored {
        locale.format("opening-mirrored", &[("name", name.into())])
    } else {
        name
    })
}

fn mirrored_key(game: &dyn Game) -> u64 {
    let mirrored = Symmetry::all(game).last().map(|mirror| mirror.of_pieces(game));
    let mut pieces = mirrored.unwrap_or_default();
    pieces.sort_by_key(|(point, _)| (point.rank, point.file));
    key(pieces, game.turn())
}

/// The names are used under every rule, on any board that has a centre.
fn renju(game: &dyn Game, locale: &Locale) -> Option<String> {
    let geometry = game.geometry();
    let centre = Point::new(geometry.files / 2, geometry.ranks / 2);
    if geometry.files.is_multiple_of(2) || game.piece_at(centre)?.side != Side::First {
        return None;
    }
    let others = |side: Side| -> Vec<(i32, i32)> {
        let stones = game.pieces().filter(|&(point, stone)| stone.side == side && point != centre);
        stones.map(|(point, _)| centre.offset_to(point)).collect()
    };
    let (second, third) = match (&others(Side::Second)[..], &others(Side::First)[..]) {
        (&[(files, ranks)], []) if files.abs().max(ranks.abs()) == 1 => {
            let kind = if files == 0 || ranks == 0 { "direct" } else { "indirect" };
            return Some(locale.text(&format!("renju-opening-{kind}")));
        }
        (&[second], &[third]) => (second, third),
        _ => return None,
    };
    let offset = |name| geometry.read(name).map(|point| RENJU_CENTRE.offset_to(point));
    let (letter, index) = (0..8).find_map(|symmetry| {
        let turned = |offset| Some(turned(offset, symmetry));
        let (letter, _, thirds) = RENJU.iter().find(|kind| offset(kind.1) == turned(second))?;
        Some((letter, thirds.split(' ').position(|name| offset(name) == turned(third))?))
    })?;
    Some(locale.text(&format!("renju-opening-{letter}{}", index + 1)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::coach::tests::locale;
    use crate::rules::tests::game;

    fn name(variant: Variant, moves: &str, tag: &str) -> Option<String> {
        opening_name(&*game(variant, "", moves), &locale(tag))
    }

    #[test]
    fn a_chess_opening_is_known_by_any_order_of_moves_and_outlasts_its_position() {
        let najdorf = "Nf3 d6 d4 c5 e4 cxd4 Nxd4 Nf6 Nc3 a6 Kd2 Kd7";
        let names = ["en", "zh-CN", "zh-TW"].map(|tag| name(Variant::Chess, najdorf, tag).unwrap());
        assert_eq!(
            names,
            [
                "B90 Sicilian Defense: Najdorf Variation",
                "B90 西西里防御：Najdorf Variation",
                "B90 西西里防禦：Najdorf Variation"
            ]
        );
        assert_eq!(name(Variant::Chess, "e4 e5 Nf3 Nc6 Bb5", "zh-CN").unwrap(), "C60 西班牙开局");
        assert_eq!(
            [name(Variant::Chess, "", "en"), name(Variant::Chess960, "e4", "en")],
            [None, None]
        );
    }

    #[test]
    fn every_chess_family_has_its_message() {
        let (english, mut count) = (Locale::english(), 0);
        for [_, _, name] in rows("openings/chess.tsv") {
            let family = name.split([':', ',']).next().unwrap();
            assert_eq!(english.text(&family_message(family)), family);
            count += 1;
        }
        assert!(count > 3800);
    }

    #[test]
    fn every_xiangqi_line_is_legal_and_keeps_its_own_name_in_the_mirror() {
        let (english, mut names) = (Locale::english(), HashSet::new());
        for [key, wing, moves] in rows("openings/xiangqi.tsv") {
            let (played, mut mirrored) =
                (game(Variant::Wxf, "", moves), game(Variant::Wxf, "", ""));
            let flip =
                |point: Option<Point>| point.map(|at| Point::new(8 - at.file, at.rank)).unwrap();
            for mv in played.history() {
                mirrored
                    .play_unchecked(crate::rules::Move::step(flip(mv.origin()), flip(mv.target())));
            }
            let name = english.text(&format!("xiangqi-opening-{key}"));
            let suffix = if wing == "wing" { " (mirrored)" } else { "" };
            assert_eq!(opening_name(&*mirrored, &english), Some(format!("{name}{suffix}")));
            assert_eq!(opening_name(&*played, &english), Some(name));
            names.insert(key);
        }
        assert!(names.len() >= 60);
        let transposed = "兵七进一 马2进3 炮二平五 卒7进1 马二进三 马8进7 车一平二 车9平8";
        assert_eq!(name(Variant::Wxf, transposed, "zh-TW").unwrap(), "中炮進七兵對屏風馬");
    }

    #[test]
    fn every_third_stone_of_renju_has_one_of_26_names() {
        let (english, mut names) = (Locale::english(), HashSet::new());
        let square = |reach: u8| {
            let lines = move || 7 - reach..=7 + reach;
            lines().flat_map(move |file| lines().map(move |rank| Point::new(file, rank)))
        };
        for (second, third) in
            square(1).flat_map(|second| square(2).map(move |third| (second, third)))
        {
            let mut game = game(Variant::Renju, "", "h8");
            let stones = [second, third].map(|point| game.geometry().name(point)).join(" ");
            if game.play_list(&stones, Strictness::FoulsAreRefused).is_ok() {
                names.insert(opening_name(&*game, &english).unwrap());
            }
        }
        assert_eq!(names.iter().filter(|name| name.ends_with(')')).count(), 26);
        assert_eq!(names.len(), 26);
        assert_eq!(
            name(Variant::Renju, "h8 g8 g7 a1 a2", "en").unwrap(),
            "D4 Kagetsu (Flower Moon)"
        );
        assert_eq!(name(Variant::Freestyle, "h8 g7 i7", "zh-CN").unwrap(), "浦月局（斜指）");
        assert_eq!(name(Variant::Renju, "h8 i9 l8", "en").unwrap(), "Indirect opening");
        assert_eq!(name(Variant::Renju, "g8 h9 h10", "en"), None);
    }
}
