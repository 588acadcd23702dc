//! Reads the games of some files, or of pasted text.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use crate::record::formats::{self, FileError, Loaded};

/// More than this is for My games, which does not hold them all in memory.
const MOST_LISTED: usize = 5_000;

#[derive(Default)]
pub(crate) struct Found {
    /// The files that gave a game. There is none for pasted text.
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) pasted: Option<String>,
    pub(crate) games: Vec<Loaded>,
    pub(crate) has_more: bool,
    pub(super) failures: Vec<(Option<PathBuf>, FileError)>,
}

impl Found {
    pub(super) fn in_files(paths: Vec<PathBuf>) -> Self {
        let mut found = Self::default();
        for path in paths {
            let (before, file) = (found.games.len(), File::open(&path).map_err(FileError::from));
            let read = file.and_then(|file| found.add(BufReader::new(file), MOST_LISTED));
            found.failures.extend(read.err().map(|error| (Some(path.clone()), error)));
            found.paths.extend((found.games.len() > before || found.has_more).then_some(path));
        }
        found
    }

    pub(super) fn in_text(text: &str) -> Self {
        let mut found = Self { pasted: Some(text.to_owned()), ..Self::default() };
        let read = found.add(text.as_bytes(), usize::MAX);
        found.failures.extend(read.err().map(|error| (None, error)));
        found
    }

    fn add(&mut self, source: impl BufRead, most: usize) -> Result<(), FileError> {
        let mut games = formats::read(source)?.peekable();
        games.peek().ok_or(FileError::NoGame)?;
        for loaded in games {
            if self.games.len() == most {
                self.has_more = true;
                break;
            }
            self.games.push(loaded?);
        }
        Ok(())
    }
}
