//! Reads the games of some files, or of pasted text.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use encoding_rs::Encoding;

use crate::library::Place;
use crate::record::formats::{self, FileError, Format, Hints, Loaded};
use crate::rules::Variant;
use crate::rules::gomoku::USUAL_SIZE;

/// More than this is for My games, which does not hold them all in memory.
const MOST_LISTED: usize = 5_000;

#[derive(Default)]
pub(crate) struct Found {
    /// The files that gave a game. There is none for pasted text.
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) pasted: Option<String>,
    pub(crate) games: Vec<Loaded>,
    pub(crate) has_more: bool,
    pub(super) failures: Vec<(Option<PathBuf>, FileError)>,
}

impl Found {
    pub(super) fn in_files(paths: Vec<PathBuf>, encoding: Option<&'static Encoding>) -> Self {
        let mut found = Self { encoding, ..Self::default() };
        for path in paths {
            let (before, file) = (found.games.len(), File::open(&path).map_err(FileError::from));
            let hints = Hints { encoding, gomoku: None };
            let read = file.and_then(|file| found.add(BufReader::new(file), hints, MOST_LISTED));
            for (index, loaded) in found.games[before..].iter_mut().enumerate() {
                if let Some(record) = &mut loaded.record
                    && let Some(place) = Place::of(record, index, encoding)
                {
                    place.add_to(record);
                }
            }
            found.failures.extend(read.err().map(|error| (Some(path.clone()), error)));
            found.paths.extend((found.games.len() > before || found.has_more).then_some(path));
        }
        found
    }

    /// `rule` is for gomoku moves that name none.
    pub(super) fn in_text(text: &str, rule: Variant) -> Self {
        let mut found = Self { pasted: Some(text.to_owned()), ..Self::default() };
        let hints = Hints { encoding: Some(encoding_rs::UTF_8), gomoku: Some((rule, USUAL_SIZE)) };
        match found.add(text.as_bytes(), hints, usize::MAX) {
            // That is how a gomoku position is copied.
            Ok(Format::MoveString) => {
                let records = found.games.iter_mut().filter_map(|loaded| loaded.record.as_mut());
                records.for_each(|record| record.go_to(record.end()));
            }
            Ok(_) => {}
            Err(error) => found.failures.push((None, error)),
        }
        found
    }

    fn add(
        &mut self,
        source: impl BufRead,
        hints: Hints,
        most: usize,
    ) -> Result<Format, FileError> {
        let games = formats::read_with(source, hints)?;
        let (format, mut games) = (games.format, games.peekable());
        games.peek().ok_or(FileError::NoGame)?;
        for loaded in games {
            if self.games.len() == most {
                self.has_more = true;
                break;
            }
            self.games.push(loaded?);
        }
        Ok(format)
    }
}
