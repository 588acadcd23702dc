//! Lessons, puzzles and progress, as editors save them.

use std::fs;

use tempfile::TempDir;

use crate::practice::{Change, Course, Progress, Unusable, puzzle};

const LESSONS: &str = include_str!("../../../tests/samples/lessons-1.ron");
const PUZZLES: &str = include_str!("../../../tests/samples/puzzles-1.ron");
const PROGRESS: &str = include_str!("../../../tests/samples/progress-1.ron");

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn saved_by_editors(text: &str) -> [Vec<u8>; 7] {
    let (crlf, marked) = (text.replace('\n', "\r\n"), format!("\u{feff}{text}"));
    [
        utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        format!("\u{feff}{crlf}").into(),
        marked.into(),
        crlf.into(),
        text.trim_end().into(),
        [b"// caf\xe9\n", text.as_bytes()].concat(),
    ]
}

/// UTF-16 that does not say so.
fn in_no_known_encoding(text: &str) -> Vec<u8> {
    utf16(text, u16::to_le_bytes)
}

#[test]
fn lessons_and_puzzles_read_the_same_from_any_editor() {
    let lessons = |bytes: &[u8]| {
        let lessons = Course::read("mine", bytes)?.lessons.into_iter();
        Ok::<Vec<_>, _>(lessons.map(|one| (one.id, one.words.0, one.task.solution)).collect())
    };
    let expected = lessons(LESSONS.as_bytes()).unwrap();
    for bytes in saved_by_editors(LESSONS) {
        assert_eq!(lessons(&bytes).unwrap(), expected);
    }
    assert!(matches!(lessons(&in_no_known_encoding(LESSONS)), Err(Unusable::Damaged(_))));
    let expected = puzzle::read(PUZZLES.as_bytes()).unwrap();
    for bytes in saved_by_editors(PUZZLES) {
        assert_eq!(puzzle::read(&bytes).unwrap(), expected);
    }
}

#[test]
fn progress_from_any_editor_is_kept_or_else_left_alone() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("progress.ron");
    let update = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        let updated = Progress::update(&path, &[Change::Lesson("new".to_owned())]);
        (updated, fs::read(&path).unwrap())
    };
    let expected = update(PROGRESS.as_bytes());
    assert!(expected.0.is_ok());
    for bytes in saved_by_editors(PROGRESS) {
        assert_eq!(update(&bytes), expected);
    }
    let bytes = in_no_known_encoding(PROGRESS);
    assert!(matches!(update(&bytes), (Err(Unusable::Damaged(_)), kept) if kept == bytes));
}
