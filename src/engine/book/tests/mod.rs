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

fn error_kind(path: &Path) -> Option<BookErrorKind> {
    open(path).err().map(|error| error.error_kind)
}

#[test]
fn what_is_no_book_is_refused_for_its_own_reason() {
    let folder = TempDir::new().unwrap();
    let text = "[Event \"?\"]\n\n1. e4 e5 2. Nf3 *\n\n".repeat(64);
    let mut random = fastrand::Rng::with_seed(1);
    let noise: Vec<u8> = (0..4096).map(|_| random.u8(..)).collect();
    assert_eq!(error_kind(&folder.path().join("gone.bin")), Some(BookErrorKind::Missing));
    assert_eq!(error_kind(folder.path()), Some(BookErrorKind::NotABook));
    assert_eq!(error_kind(&file(&folder, "empty.obk", b"")), Some(BookErrorKind::Empty));
    for contents in [text.as_bytes(), b"e4", &[0; 4096], &noise] {
        assert_eq!(
            error_kind(&file(&folder, "other.bin", contents)),
            Some(BookErrorKind::NotABook)
        );
    }
}

#[test]
fn each_error_has_its_own_words_in_each_language_and_names_the_file() {
    let mut texts = std::collections::HashSet::new();
    for tag in ["en", "zh-CN", "zh-TW"] {
        let locale = Locale::load(&Folders::at("".as_ref()), tag);
        for error_kind in [
            BookErrorKind::Missing,
            BookErrorKind::Unreadable("why".to_owned()),
            BookErrorKind::Empty,
            BookErrorKind::NotABook,
            BookErrorKind::Damaged,
            BookErrorKind::OtherGame(GameKind::Xiangqi),
        ] {
            let text = error_kind.of("books/{mine}.bin".as_ref()).describe(&locale);
            assert!(text.contains("{mine}.bin") && !text.contains('$'), "{text}");
            assert!(texts.insert(text));
        }
    }
}
