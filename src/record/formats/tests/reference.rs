//! The real files of the corpus.

use super::{contents, games, main_line, only_game, written};
use crate::corpus;
use crate::record::formats::{Format, Loaded};
use crate::record::{Notes, Record};
use crate::rules::Notation;

/// The number in `special` that stands before or after some words.
fn stated(special: &str, before: &str, after: &str) -> Option<usize> {
    special
        .split([';', ','])
        .find_map(|part| part.trim().strip_prefix(before)?.strip_suffix(after)?.parse().ok())
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn every_file_reads_as_its_table_says_and_survives_being_written() {
    for (game, format) in
        [("chess", Format::Pgn), ("xiangqi", Format::Pgn), ("gomoku", Format::Sgf)]
    {
        for row in corpus::table(&format!("{game}/files/expected.tsv")) {
            let name = &row["name"];
            let loaded =
                games(std::fs::read(corpus::path(&format!("{game}/files/{name}"))).unwrap());
            assert_eq!(loaded.len().to_string(), row["games"], "{name}");
            for loaded in &loaded {
                assert_eq!(loaded.error, None, "{name}");
                assert!(
                    loaded
                        .warnings
                        .iter()
                        .all(|diagnostic| !diagnostic.to_string().contains("cannot be played")),
                    "{name}: {:?}",
                    loaded.warnings
                );
                let record = loaded.record.as_ref().unwrap();
                assert_eq!(record.setup().variant.game().key(), game, "{name}");
                let through = |format| only_game(written(record, format, Notation::Chinese));
                assert_eq!(contents(&through(Format::Native)), contents(record), "{name}");
                let copy = through(format);
                assert_eq!(
                    (main_line(&copy), copy.move_count()),
                    (main_line(record), record.move_count()),
                    "{name}"
                );
            }

            let first = loaded[0].record.as_ref().unwrap();
            let end = first.final_position().unwrap();
            assert_eq!(end.history().len().to_string(), row["first_game_plies"], "{name}");
            match end.fen() {
                Some(fen) => assert_eq!(
                    fen.split(' ').next().unwrap(),
                    row["first_game_final_board"],
                    "{name}"
                ),
                None => {
                    assert_eq!(
                        main_line(first).replace(' ', "").replace("pass", "--"),
                        row["first_game_moves"],
                        "{name}"
                    );
                    assert_eq!(end.geometry().files.to_string(), row["board_size"], "{name}");
                }
            }
            let special = &row["special"];
            if let Some(nodes) =
                stated(special, "", " moves in the tree").or(stated(special, "nodes ", ""))
            {
                let comments: usize = first.all_notes().map(Notes::comment_count).sum();
                assert_eq!(
                    (first.move_count(), Some(comments)),
                    (nodes, stated(special, "comments ", "")),
                    "{name}"
                );
            }
        }
    }
}

fn fault_sample(name: &str) -> Loaded {
    let file = std::fs::read(corpus::path(&format!("faults/{name}"))).unwrap();
    let [loaded] = games(file).try_into().unwrap();
    assert_eq!(loaded.error, None, "{name}");
    loaded
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn every_file_that_was_misread_reads_as_its_row_says() {
    for row in corpus::table("faults/cases.tsv") {
        let (name, note) = (&row["name"], &row["note"]);
        let Loaded { record, warnings, .. } = fault_sample(name);
        let record = record.unwrap();
        assert_eq!(record.setup().variant.game().key(), row["game"], "{name}");
        assert_eq!(main_line(&record), row["moves"], "{name}");
        let players = Record::PLAYERS.map(|tag| record.tag(tag).unwrap_or_default()).join("|");
        assert!(row["players"].is_empty() || players == row["players"], "{name}: {players}");
        assert!(note != "with a warning" || !warnings.is_empty(), "{name}");
        let nodes = stated(note, "", " moves in the whole tree");
        assert!(nodes.is_none_or(|nodes| nodes == record.move_count()), "{name}");
        assert!(!contents(&record).contains(char::REPLACEMENT_CHARACTER), "{name}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn a_page_of_a_book_in_xqf_keeps_its_text() {
    let Loaded { record, warnings, .. } = fault_sample("xqf-text-only.xqf");
    assert_eq!(record.unwrap().notes(Record::ROOT).comment, "前言");
    assert!(warnings[0].to_string().contains("empty board"));
}
