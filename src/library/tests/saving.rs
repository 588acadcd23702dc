//! Saving a game over its own file in a format that holds less.

use tempfile::TempDir;

use crate::library::{Place, save_game};
use crate::record::formats::{self, Describe, Format, Writer};

#[test]
fn a_games_own_file_never_loses_what_it_held() {
    const GAME: &str = "[White \"A\"]\n\n1. e4 {my notes} e5 (1... c5) 1-0\n";
    const POSITION: &str = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n";
    const PUZZLE: &str = "4k3/8/8/8/8/8/3P4/4K3 w - - bm d4; c0 \"my note\";\n";
    for (text, format, is_saved) in [
        (GAME.to_owned(), Format::Positions, false),
        (PUZZLE.to_owned(), Format::Positions, false),
        (format!("{POSITION}{PUZZLE}"), Format::Pgn, false),
        (format!("{PUZZLE}{POSITION}"), Format::Positions, true),
        (PUZZLE.to_owned(), Format::Pgn, true),
    ] {
        let home = TempDir::new().unwrap();
        let path = home.path().join("games.txt");
        std::fs::write(&path, &text).unwrap();
        let (index, last) = formats::read(text.as_bytes()).unwrap().enumerate().last().unwrap();
        let record = last.unwrap().record.unwrap();
        let (places, writer) = (
            [Place::of(&record, index, None).unwrap()],
            Writer::new(format, Writer::USUAL_NOTATION),
        );
        let saved = save_game(&record, &places, writer, &path, home.path());
        assert_eq!(
            saved.is_ok(),
            is_saved,
            "{text}: {:?}",
            saved.err().map(|error| error.in_english())
        );
        let now = std::fs::read_to_string(&path).unwrap();
        assert!(now.contains("my note") && (is_saved || now == text), "{now}");
    }
}
