use std::collections::HashSet;

use super::*;
use crate::engine::book::shipped::{Shipped, file_name};
use crate::rules::Setup;
use crate::rules::symmetry::Symmetry;

#[test]
fn every_line_of_every_shipped_book_is_found_however_the_board_is_turned() {
    let variants = GameKind::ALL.iter().flat_map(|kind| kind.variants());
    for &variant in variants.filter(|&&variant| variant != Variant::Chess960) {
        let start = game(variant, "", "");
        let book = Shipped::for_game(&*start).unwrap();
        let lines: Vec<_> = asset_lines(&file_name(variant)).collect();
        assert!(lines.len() >= 50, "{variant:?}");
        for (path, moves) in lines.iter().map(|line| line.split_once(':').unwrap()) {
            let played = game(variant, "", path);
            for symmetry in Symmetry::all(&*start) {
                let mut turned = start.clone();
                played.history().iter().for_each(|&mv| turned.play_unchecked(symmetry.of_move(mv)));
                let back = |entry: BookMove| symmetry.inverse().of_move(entry.mv);
                let found: HashSet<_> =
                    book.moves(&*turned).unwrap().into_iter().map(back).collect();
                for name in moves.split(',').filter_map(|entry| entry.split_whitespace().next()) {
                    assert!(found.contains(&played.read(name).unwrap()), "{path}: {name}");
                }
            }
        }
    }
}

#[test]
fn another_start_or_board_has_no_shipped_book() {
    let usual = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    assert!(Shipped::for_game(&*game(Variant::Chess, usual, "e4")).is_some());
    for other in [
        game(Variant::Chess, &usual.replace("RNBQ", "RNB1"), ""),
        game(Variant::Chess960, "", ""),
        Setup { size: Some(19), ..Setup::usual(Variant::Renju) }.validate().unwrap(),
    ] {
        assert!(Shipped::for_game(&*other).is_none());
    }
}

#[test]
fn a_made_book_follows_people_but_not_into_a_blunder_which_it_learns_to_punish() {
    let lines = ["e4 e5 Ba6", "e4 e5 Ba6", "e4 e5 Ba6", "e4 e5 Nf3", "e4 e5 Nf3", "d4 d5"];
    let played = lines.map(|line| game(Variant::Chess, "", line));
    let effort = Effort { positions: 10, plies: 4, nodes: 300, margin: 150 };
    let made = make(Variant::Chess, &played, &effort);
    let book = &Shipped::read(Variant::Chess, made.iter().map(String::as_str));
    let after = |moves| listed(&book, &*game(Variant::Chess, "", moves));
    assert!(after("").starts_with("e2e4") && after("").contains("d2d4"), "{made:#?}");
    assert!(after("e4 e5").contains("g1f3") && !after("e4 e5").contains("f1a6"), "{made:#?}");
    assert_eq!(after("e4 e5 Ba6").get(2..4), Some("a6"), "{made:#?}");
}
