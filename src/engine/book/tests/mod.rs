//! Reading books, and playing from them.

#![allow(clippy::disallowed_methods, reason = "tests write what they please")]

mod obk;
mod playing;
mod polyglot;
mod shipped;

use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::folders::Folders;
use crate::locale::Locale;
use crate::rules::Variant;
use crate::rules::tests::game;

fn file(folder: &TempDir, name: &str, contents: &[u8]) -> PathBuf {
    let path = folder.path().join(name);
    std::fs::write(&path, contents).unwrap();
    path
}

/// The book's moves in coordinates, each with its weight.
fn listed(book: &dyn Book, game: &dyn Game) -> String {
    let entry = |entry: BookMove| format!("{} {}", game.geometry().write(entry.mv), entry.weight);
    book.moves(game).unwrap().into_iter().map(entry).collect::<Vec<_>>().join(", ")
}

fn fault(path: &Path) -> Option<Fault> {
    open(path).err().map(|error| error.fault)
}

#[test]
fn what_is_no_book_is_refused_for_its_own_reason() {
    let folder = TempDir::new().unwrap();
    let text = "[Event \"?\"]\n\n1. e4 e5 2. Nf3 *\n\n".repeat(64);
    let mut random = fastrand::Rng::with_seed(1);
    let noise: Vec<u8> = (0..4096).map(|_| random.u8(..)).collect();
    assert_eq!(fault(&folder.path().join("gone.bin")), Some(Fault::Missing));
    assert_eq!(fault(folder.path()), Some(Fault::NotABook));
    assert_eq!(fault(&file(&folder, "empty.obk", b"")), Some(Fault::Empty));
    for contents in [text.as_bytes(), b"e4", &[0; 4096], &noise] {
        assert_eq!(fault(&file(&folder, "other.bin", contents)), Some(Fault::NotABook));
    }
}

#[test]
fn each_error_has_its_own_words_in_each_language_and_names_the_file() {
    let mut texts = std::collections::HashSet::new();
    for tag in ["en", "zh-CN", "zh-TW"] {
        let locale = Locale::load(&Folders::at("".as_ref()), tag);
        for fault in [
            Fault::Missing,
            Fault::Unreadable("why".to_owned()),
            Fault::Empty,
            Fault::NotABook,
            Fault::Damaged,
            Fault::OtherGame(GameKind::Xiangqi),
        ] {
            let text = fault.of("books/{mine}.bin".as_ref()).describe(&locale);
            assert!(text.contains("{mine}.bin") && !text.contains('$'), "{text}");
            assert!(texts.insert(text));
        }
    }
}
