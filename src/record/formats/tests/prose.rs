//! Text that looks like a part of a score, and parts of a score that look like other text.

use super::{codes, only_game, told, written};
use crate::record::formats::Format;
use crate::rules::Notation;

#[test]
fn a_footer_that_begins_with_a_legal_move_adds_none() {
    for (file, moves) in [
        ("1. e4 e5 2. Nf3 Nc6\nd4 is also good here.", "e2e4 e7e5 g1f3 b8c6"),
        ("1. 炮二平五 马８进７\n马二进三是最常见的续着。", "h2e2 h9g7"),
        ("1. e4 e5\nNf3 Nc6", "e2e4 e7e5 g1f3 b8c6"),
    ] {
        assert_eq!(told(file), [moves], "{file}");
    }
}

#[test]
fn a_percent_sign_that_starts_a_line_of_a_comment_is_no_escape() {
    assert_eq!(codes("1. e4 {scores 54\n% in practice} 1-0\n"), []);
}

#[test]
fn an_sgf_keeps_how_the_game_was_won() {
    let record = only_game("(;GM[4]RE[W+Time];B[hh])");
    assert!(written(&record, Format::Sgf, Notation::Coordinates).contains("RE[W+Time]"));
}

#[test]
fn a_comment_full_of_control_characters_does_not_make_a_file_unreadable() {
    for (file, format) in [("1. e4 *", Format::Pgn), ("(;GM[4];B[hh])", Format::Sgf)] {
        let mut record = only_game(file);
        record.notes_mut(record.end()).comment = "a\u{4}b\u{3}".repeat(20);
        assert_eq!(told(written(&record, format, Notation::Coordinates)), told(file));
    }
}
