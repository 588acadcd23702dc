//! A game's row in `lines`: what the explorer and the search for a position or a player read.

use rusqlite::{Connection, params};

use super::fold::fold;
use super::{Library, LibraryError, Row, line};
use crate::record::Record;
use crate::rules::{BySide, Game};

/// The games of an older library are indexed so many at a time, so that no lock is held long.
const GAMES_AT_ONCE: u32 = 1000;

#[derive(Default)]
pub(super) struct Index {
    files: u8,
    names: BySide<String>,
    ratings: BySide<Option<u16>>,
    moves: Vec<u8>,
}

impl Index {
    pub(super) fn of(record: &Record, start: Box<dyn Game>) -> Self {
        Self {
            files: start.geometry().files,
            names: BySide(Record::PLAYERS.map(|tag| fold(record.tag(tag).unwrap_or_default()))),
            ratings: BySide::from_fn(|side| {
                record.rating(side).and_then(|text| text.trim().parse().ok())
            }),
            moves: line::pack(record, start),
        }
    }

    pub(super) fn write(&self, connection: &Connection, row: Row) -> rusqlite::Result<()> {
        let Self { files, names: BySide(names), ratings: BySide(ratings), moves } = self;
        let mut statement = connection
            .prepare_cached("INSERT OR REPLACE INTO lines VALUES (?, ?, ?, ?, ?, ?, ?)")?;
        statement
            .execute(params![row.0, files, names[0], names[1], ratings[0], ratings[1], moves])
            .map(drop)
    }
}

impl Library {
    /// How many games of version 1 wait for [`Library::index_some`]. No position or player finds them.
    pub(crate) fn unindexed(&self) -> Result<u32, LibraryError> {
        let query = "SELECT count(*) FROM lines WHERE moves IS NULL";
        Ok(self.connection.query_row(query, [], |found| found.get(0))?)
    }

    /// Returns whether there were any.
    pub(crate) fn index_some(&mut self) -> Result<bool, LibraryError> {
        let rows: Vec<Row> = (self
            .connection
            .prepare_cached("SELECT row FROM lines WHERE moves IS NULL LIMIT ?")?)
        .query_map([GAMES_AT_ONCE], |found| found.get(0).map(Row))?
        .collect::<Result<_, _>>()?;
        if rows.is_empty() {
            return Ok(false);
        }
        let mut indexes = Vec::new();
        for row in rows {
            let record = match self.stored(row) {
                Ok(stored) => Some(stored.record),
                // It stays in the list, which says what is wrong with it.
                Err(LibraryError::Damaged(_) | LibraryError::NewerGame | LibraryError::Gone) => {
                    None
                }
                Err(error) => return Err(error),
            };
            let index =
                record.and_then(|record| Some(Index::of(&record, record.setup().validate().ok()?)));
            indexes.push((row, index.unwrap_or_default()));
        }
        let change = self.change()?;
        for (row, index) in indexes {
            // Another copy may have stored a later version meanwhile.
            if change
                .prepare_cached("SELECT 1 FROM lines WHERE row = ? AND moves IS NULL")?
                .exists([row.0])?
            {
                index.write(&change, row)?;
            }
        }
        change.commit()?;
        Ok(true)
    }
}
