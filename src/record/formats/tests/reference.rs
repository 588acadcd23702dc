//! The real files of the corpus.

use super::{contents, games, main_line, only_game, written};
use crate::corpus;
use crate::record::Notes;
use crate::record::formats::Format;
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
                        .all(|fault| !fault.to_string().contains("cannot be played")),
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
