//! Every row of the reference tables in the corpus.

use std::collections::BTreeMap;

use super::{game, stones};
use crate::corpus;
use crate::rules::{Ending, Foul, Move, Notation, Outcome, Side, Strictness, Variant};

const QUICK_NODES: u64 = 2_000_000;

fn check_perft(counts: impl Fn(u64) -> bool) {
    let files = [
        ("chess/perft.epd", Variant::Chess),
        ("chess/perft960.epd", Variant::Chess960),
        ("xiangqi/perft.epd", Variant::Wxf),
    ];
    for (file, variant) in files {
        for line in corpus::lines(file) {
            let mut fields = line.split(';');
            let fen = fields.next().unwrap();
            let game = game(variant, fen, "");
            for field in fields {
                let (depth, nodes) = field.trim().trim_start_matches('D').split_once(' ').unwrap();
                let nodes: u64 = nodes.parse().unwrap();
                if counts(nodes) {
                    assert_eq!(game.perft(depth.parse().unwrap()), nodes, "{fen} at depth {depth}");
                }
            }
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn perft() {
    check_perft(|nodes| nodes <= QUICK_NODES);
}

#[test]
#[ignore = "long run: counts billions of nodes"]
fn deep_perft() {
    check_perft(|nodes| nodes > QUICK_NODES);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn chess_endings() {
    for row in corpus::table("chess/endings.tsv") {
        let game = game(Variant::Chess, &row["fen"], &row["moves"]);
        let expected = match row["verdict"].as_str() {
            "none" => (None, None),
            "threefold" => (None, Some(Ending::Threefold)),
            "fifty" => (None, Some(Ending::FiftyMoves)),
            "seventy-five" => (Some(Ending::SeventyFiveMoves), None),
            other => (Some(Ending::from_key(&other.replace(' ', "-")).unwrap()), None),
        };
        let ending = game.outcome().map(|outcome| outcome.ending);
        assert_eq!((ending, game.claim()), expected, "{}", row["name"]);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn xiangqi_repetition() {
    let mut wrong = Vec::new();
    for row in corpus::table("xiangqi/repetition.tsv") {
        let game = game(Variant::Wxf, &row["start_fen"], &row["moves"]);
        let expected = match row["verdict"].as_str() {
            "red-wins" => "1-0",
            "black-wins" => "0-1",
            _ => "1/2-1/2",
        };
        if Outcome::score(game.outcome()) != expected {
            wrong.push((row["name"].clone(), game.outcome()));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn xiangqi_notation() {
    for row in corpus::table("xiangqi/notation.tsv") {
        let game = game(Variant::Wxf, &row["fen"], "");
        // Some rows have no attackers, so that the game is over; their moves still have names.
        let mv = game.examine(game.read(&row["move"]).unwrap()).unwrap().mv;
        let columns = [
            ("simplified", Notation::Chinese),
            ("traditional", Notation::Traditional),
            ("wxf", Notation::Wxf),
        ];
        for (column, notation) in columns {
            // For soldiers that share a file, XQWizard's spelling is written.
            let is_own = |it: &&str| matches!(it.as_bytes(), [b'P', b'.' | b'a'..=b'e', _, _]);
            let own = row["also_read"].split(' ').find(is_own).filter(|_| column == "wxf");
            assert_eq!(game.write(mv, notation), own.unwrap_or(&row[column]), "{}", row["fen"]);
            assert_eq!(game.read(&row[column]), Ok(mv), "{} in {}", row[column], row["fen"]);
        }
        for spelling in row["also_read"].split_whitespace() {
            assert_eq!(game.read(spelling), Ok(mv), "{spelling} in {}", row["fen"]);
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn renju_forbidden_points() {
    for row in corpus::table("gomoku/renju-forbidden.tsv") {
        let game = stones(Variant::Renju, &row["black"], &row["white"], Side::First);
        let name = &row["name"];
        let expected: BTreeMap<&str, &str> =
            row["forbidden"].split_whitespace().filter_map(|entry| entry.split_once(':')).collect();
        let found: BTreeMap<String, Foul> = game
            .forbidden()
            .into_iter()
            .map(|(point, foul)| (game.geometry().name(point), foul))
            .collect();
        assert!(found.keys().eq(expected.keys()), "{name}: found {found:?}");
        for (point, foul) in found {
            let kind = match foul {
                Foul::DoubleThree => "3-3",
                Foul::DoubleFour => "4-4",
                Foul::Overline => "overline",
            };
            assert!(expected[point.as_str()].contains(kind), "{name}: {point} is {kind}");
        }

        let wins = |mv: &Move| {
            let mut after = game.clone();
            after.play(*mv, Strictness::FoulsAreRefused).unwrap();
            after.outcome() == Some(Outcome::win(Side::First, Ending::Five))
        };
        let moves = game.legal_moves().into_iter().map(|choice| choice.mv);
        let mut fives: Vec<String> =
            moves.filter(wins).map(|mv| game.geometry().write(mv)).collect();
        let mut expected: Vec<&str> = row["black_five_points"].split_whitespace().collect();
        fives.sort();
        expected.sort_unstable();
        assert_eq!(fives, expected, "{name}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn timeouts() {
    for row in corpus::table("chess/timeouts.tsv") {
        let flagged = if row["flags"] == "white" { Side::First } else { Side::Second };
        let outcome = game(Variant::Chess, &row["fen"], "").outcome_on_time(flagged);
        assert_eq!(outcome.winner, (row["result"] == "win").then_some(!flagged), "{}", row["why"]);
    }
}
