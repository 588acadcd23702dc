//! My games: every game played or imported, in one SQLite file that running copies share.

mod aid;
mod day;
mod entry;
mod explorer;
mod fold;
mod identity;
mod indexing;
mod likeness;
mod line;
mod place;
mod results;
mod saving;
mod schema;
mod search;
#[cfg(test)]
mod tests;
mod transfer;
mod unpacking;

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Transaction};
use thiserror::Error;

pub(crate) use aid::Aid;
pub(crate) use day::PartialDate;
pub(crate) use entry::{PRIVATE_TAGS, SEAT_TAGS, SERIOUS_TAG, Summary};
pub(crate) use explorer::{Exploration, Tally};
pub(crate) use identity::{ID_TAG, forget_id, is_same_game, new_id, set_id};
pub(crate) use line::Target;
pub(crate) use place::Place;
pub(crate) use results::{LevelResults, Played, Score};
pub(crate) use saving::{SaveError, Saved, omission_in, save_game};
pub(crate) use search::{Filter, Order, Origin, ResultFilter};
pub(crate) use transfer::{Exported, ImportWarning, Imported, TransferError};

use crate::locale::Locale;
use crate::record::Record;
use crate::record::formats::{self, Describe, FileError, Format, Loaded};
use crate::storage;
use entry::Entry;
use identity::Identity;

pub(crate) const FILE_NAME: &str = "library.sqlite";

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.in_english())]
pub(crate) enum LibraryError {
    Newer(u32),
    Damaged(String),
    DiskFull,
    Locked,
    Gone,
    NewerGame,
    Other(String),
}

impl Describe for LibraryError {
    fn describe(&self, locale: &Locale) -> String {
        let about = |key, detail: String| {
            let most = schema::VERSION.into();
            locale.format(
                key,
                &[("file", FILE_NAME.into()), ("detail", detail.into()), ("most", most)],
            )
        };
        match self {
            Self::Newer(version) => about("library-newer", version.to_string()),
            Self::Damaged(cause) => about("library-damaged", cause.clone()),
            Self::DiskFull => locale.text("disk-full"),
            Self::Locked => about("library-locked", String::new()),
            Self::Gone => locale.text("library-gone"),
            Self::NewerGame => locale.text("library-newer-game"),
            Self::Other(cause) => cause.clone(),
        }
    }
}

impl From<rusqlite::Error> for LibraryError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for LibraryError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull => Self::DiskFull,
            _ => Self::Other(error.to_string()),
        }
    }
}

/// A game's place in the library. It is never given to another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Row(i64);

/// A game as its row has it.
struct Stored {
    id: String,
    fingerprint: String,
    record: Record,
}

/// One connection, for one thread.
pub(crate) struct Library {
    connection: Connection,
    home: PathBuf,
}

impl Library {
    /// Opens the library in the user's folder, making it if there is none.
    pub(crate) fn open(home: &Path) -> Result<Self, LibraryError> {
        std::fs::create_dir_all(home)?;
        Ok(Self { connection: schema::open(&home.join(FILE_NAME))?, home: home.to_owned() })
    }

    /// Renames a damaged library to a name that is free, and returns that.
    pub(crate) fn set_aside(home: &Path) -> Result<PathBuf, LibraryError> {
        const ENDINGS: [&str; 3] = ["-wal", "-shm", ""];
        let mut names = (1_u32..).map(|number| format!("library-damaged-{number}.sqlite"));
        let name = names
            .find(|name| ENDINGS.iter().all(|end| !home.join(format!("{name}{end}")).exists()))
            .unwrap_or_default();
        // The log holds the latest games, and must not be applied to a new file.
        for ending in ENDINGS {
            let old = home.join(format!("{FILE_NAME}{ending}"));
            if old.exists() {
                storage::rename(&old, &home.join(format!("{name}{ending}")))?;
            }
        }
        Ok(home.join(name))
    }

    fn change(&mut self) -> Result<Transaction<'_>, LibraryError> {
        schema::change(&mut self.connection)
    }

    /// Adds a game, or replaces the one with its [`ID_TAG`]. It is on the disk when this returns.
    pub(crate) fn store(&mut self, record: &Record) -> Result<Row, LibraryError> {
        let entry = Entry::of(record.clone())?;
        let unnamed = Identity { id: &entry.fingerprint, opened_from: None };
        let Identity { id, opened_from } = Identity::of(record).unwrap_or(unnamed);
        let change = self.change()?;
        if let Some((old_id, fingerprint)) = opened_from {
            let take_over = "UPDATE OR IGNORE games SET id = ? WHERE id = ? AND fingerprint = ?";
            change.execute(take_over, [id, old_id, fingerprint])?;
        }
        let row = entry.write(&change, id, None, entry::next_batch(&change)?)?;
        change.commit()?;
        Ok(row)
    }

    /// The game with an [`ID_TAG`], so that storing it again replaces it.
    pub(crate) fn record(&self, row: Row) -> Result<Record, LibraryError> {
        let Stored { id, fingerprint, mut record } = self.stored(row)?;
        set_id(&mut record, Identity::for_opening(&id, &fingerprint));
        Ok(record)
    }

    fn stored(&self, row: Row) -> Result<Stored, LibraryError> {
        let query = "SELECT id, fingerprint, ron FROM games JOIN records USING (row) WHERE row = ?";
        let (id, fingerprint, text): (String, String, String) =
            (self.connection.prepare_cached(query)?)
                .query_row([row.0], |found| found.try_into())
                .optional()?
                .ok_or(LibraryError::Gone)?;
        Ok(Stored { id, fingerprint, record: read_record(&text)? })
    }

    /// Hides games. [`Library::restore`] can bring them back for a week.
    pub(crate) fn delete(&mut self, rows: &[Row]) -> Result<(), LibraryError> {
        self.change_each("UPDATE games SET deleted = unixepoch() WHERE row = ?", rows)
    }

    pub(crate) fn restore(&mut self, rows: &[Row]) -> Result<(), LibraryError> {
        self.change_each("UPDATE games SET deleted = NULL WHERE row = ?", rows)
    }

    fn change_each(&mut self, statement: &str, rows: &[Row]) -> Result<(), LibraryError> {
        let change = self.change()?;
        for row in rows {
            change.prepare_cached(statement)?.execute([row.0])?;
        }
        Ok(change.commit()?)
    }
}

fn read_record(text: &str) -> Result<Record, LibraryError> {
    let loaded = formats::read_as(Format::Native, text.as_bytes())
        .and_then(|mut games| games.next().unwrap_or(Err(FileError::NoGame)));
    match loaded {
        Ok(Loaded { record: Some(record), error: None, .. }) => Ok(record),
        Ok(Loaded { error, .. }) => Err(LibraryError::Damaged(
            error.map(|diagnostic| diagnostic.to_string()).unwrap_or_default(),
        )),
        Err(FileError::Newer(_)) => Err(LibraryError::NewerGame),
        Err(error) => Err(LibraryError::Damaged(error.to_string())),
    }
}
