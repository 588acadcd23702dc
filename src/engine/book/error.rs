//! Why a user's book cannot be used.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use rusqlite::ErrorCode;

use crate::locale::Locale;
use crate::rules::GameKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BookError {
    pub(crate) path: PathBuf,
    pub(super) error_kind: BookErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum BookErrorKind {
    Missing,
    Unreadable(String),
    Empty,
    NotABook,
    Damaged,
    /// Holds the game that the book is for.
    OtherGame(GameKind),
}

impl BookErrorKind {
    pub(super) fn of(self, path: &Path) -> BookError {
        BookError { path: path.to_owned(), error_kind: self }
    }
}

impl BookError {
    /// A sentence that names the file.
    pub(crate) fn describe(&self, locale: &Locale) -> String {
        let (key, detail) = match &self.error_kind {
            BookErrorKind::Missing => ("book-error-missing", String::new()),
            BookErrorKind::Unreadable(cause) => ("book-error-unreadable", cause.clone()),
            BookErrorKind::Empty => ("book-error-empty", String::new()),
            BookErrorKind::NotABook => ("book-error-not-a-book", String::new()),
            BookErrorKind::Damaged => ("book-error-damaged", String::new()),
            BookErrorKind::OtherGame(kind) => ("book-error-other-game", locale.game(*kind)),
        };
        let name = self.path.file_name().unwrap_or(self.path.as_os_str()).to_string_lossy();
        locale.format(key, &[("name", name.into()), ("detail", detail.into())])
    }
}

impl fmt::Display for BookError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.describe(&Locale::english()))
    }
}

impl std::error::Error for BookError {}

impl From<io::Error> for BookErrorKind {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            io::ErrorKind::UnexpectedEof => Self::Damaged,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for BookErrorKind {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}
