//! Feeds the readers anything. Whatever they accept must be written in every format without a
//! panic, and come back unchanged from RON. A game that is put back in its place must leave the
//! others as they were. `scripts/fuzz` runs this for each format.

#![no_main]
#![allow(dead_code, unused_imports, reason = "the program's modules are taken whole")]

#[path = "../src/folders.rs"]
mod folders;
#[path = "../src/keyed.rs"]
mod keyed;
#[path = "../src/locale/mod.rs"]
mod locale;
#[path = "../src/record/mod.rs"]
mod record;
#[path = "../src/rules/mod.rs"]
mod rules;
#[path = "../src/storage/mod.rs"]
mod storage;

use std::sync::LazyLock;

use record::Record;
use record::formats::{self, Format, Loaded, Loss, Writer};
use rules::{Move, Notation};

/// The reader to use, by its extension. Without one, the content decides.
static FORMAT: LazyLock<Option<Format>> =
    LazyLock::new(|| Format::from_key(&std::env::var("FORMAT").ok()?));

fn written(record: &Record, format: Format) -> Option<String> {
    let mut writer = Writer::new(format, Notation::Chinese);
    Some(writer.game(record).ok()? + writer.end())
}

fn read_back(text: &str) -> Record {
    let games: Vec<Loaded> = formats::read(text.as_bytes()).unwrap().map(Result::unwrap).collect();
    match <[Loaded; 1]>::try_from(games) {
        Ok([Loaded { record: Some(record), error: None, .. }]) => record,
        other => panic!("{text}\ncame back as {:?}", other.map(|[game]| game.error)),
    }
}

/// The moves of each game that is good.
fn main_lines(file: &[u8]) -> Vec<Option<Vec<Move>>> {
    let games = formats::read(file).into_iter().flatten().flatten();
    games
        .map(|game| Some(game.record.filter(|_| game.error.is_none())?.main_line().collect()))
        .collect()
}

/// Puts the first good game in the place of the last.
fn replace(file: &[u8]) {
    let games: Vec<Loaded> = formats::read(file).into_iter().flatten().flatten().collect();
    let Some(record) = games.iter().find_map(|game| game.record.as_ref()) else { return };
    let index = games.len() - 1;
    match formats::replace_game(file, None, index, record) {
        Err(error) => drop(error.to_string()),
        Ok(new) => {
            let (before, after) = (main_lines(file), main_lines(&new.bytes));
            assert_eq!((after.len(), &after[..index]), (before.len(), &before[..index]));
            assert!(
                new.losses.contains(&Loss::Moves)
                    || after[index] == Some(record.main_line().collect())
            );
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    replace(bytes);
    let games = match *FORMAT {
        Some(format) => formats::read_as(format, bytes),
        None => formats::read(bytes),
    };
    for loaded in games.into_iter().flatten().flatten() {
        loaded.error.iter().chain(&loaded.warnings).for_each(|diagnostic| drop(diagnostic.to_string()));
        let Some(record) = loaded.record else { continue };
        let native = written(&record, Format::Native).unwrap();
        assert_eq!(written(&read_back(&native), Format::Native).unwrap(), native);
        for &format in Format::ALL {
            let text = written(&record, format);
            if let (Some(text), Format::Pgn | Format::Sgf | Format::DhtmlXq) = (text, format) {
                assert!(read_back(&text).main_line().eq(record.main_line()), "{text}");
            }
        }
    }
});
