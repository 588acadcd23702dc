//! What can be wrong with a folder of tables.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use thiserror::Error;

use crate::locale::Locale;
use crate::record::formats::Describe;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum TablebaseError {
    Unnamed,
    NoFolder(PathBuf),
    NoTables(PathBuf),
    /// The path cannot be passed to Fathom.
    UnfitPath(PathBuf),
    Unreadable(PathBuf, String),
    Incomplete(PathBuf),
    Damaged(PathBuf),
    /// It is no longer the file that was checked.
    Changed(PathBuf),
}

impl TablebaseError {
    pub(super) fn unreadable(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Unreadable(path.to_owned(), cause.to_string())
    }
}

impl Describe for TablebaseError {
    fn describe(&self, locale: &Locale) -> String {
        let (key, path, detail) = match self {
            Self::Unnamed => return locale.text("tablebase-unnamed"),
            Self::NoFolder(path) => ("tablebase-no-folder", path, ""),
            Self::NoTables(path) => ("tablebase-no-tables", path, ""),
            Self::UnfitPath(path) => ("tablebase-unfit-path", path, ""),
            Self::Unreadable(path, cause) => ("tablebase-unreadable", path, cause.as_str()),
            Self::Incomplete(path) => ("tablebase-incomplete", path, ""),
            Self::Damaged(path) => ("tablebase-damaged", path, ""),
            Self::Changed(path) => ("tablebase-changed", path, ""),
        };
        let path = path.display().to_string();
        locale.format(key, &[("path", path.into()), ("detail", detail.into())])
    }
}

impl fmt::Display for TablebaseError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.in_english())
    }
}
