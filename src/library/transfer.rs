//! Importing a file and exporting games, one game at a time.

use std::collections::BTreeSet;
use std::io::{self, BufRead};
use std::ops::ControlFlow;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use rusqlite::Connection;
use thiserror::Error;

use super::entry::{Entry, next_batch};
use super::likeness::holds_all_of;
use super::unpacking::{LEAST_ALLOWANCE, MOST_EXPANSION};
use super::{Library, LibraryError, PRIVATE_TAGS, Row, new_id, read_record};
use crate::locale::Locale;
use crate::record::formats::{
    self, Describe, Diagnostic, FileError, Format, Loaded, Loss, WriteError, Writer,
};
use crate::storage::{Purpose, Replacement, Source};

/// An import writes when it has read this many games or bytes, and holds no lock in between.
const GAMES_AT_ONCE: usize = 2000;
const BYTES_AT_ONCE: usize = 8 << 20;
/// Further ones are only counted.
const MOST_PROBLEMS: usize = 1000;

#[derive(Debug, Error)]
pub(crate) enum TransferError {
    #[error(transparent)]
    Library(#[from] LibraryError),
    #[error(transparent)]
    Read(#[from] FileError),
    #[error(transparent)]
    Format(#[from] WriteError),
    #[error(transparent)]
    Write(#[from] io::Error),
    #[error("{}", self.in_english())]
    Expands,
}

impl Describe for TransferError {
    fn describe(&self, locale: &Locale) -> String {
        match self {
            Self::Library(error) => error.describe(locale),
            Self::Read(error) => error.describe(locale),
            Self::Format(error) => error.describe(locale),
            Self::Write(error) => error.describe(locale),
            Self::Expands => locale.format(
                "library-expands",
                &[("most", (LEAST_ALLOWANCE >> 20).into()), ("times", MOST_EXPANSION.into())],
            ),
        }
    }
}

/// Something wrong with one game of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ImportWarning {
    /// Counted from 1.
    pub(crate) game: usize,
    pub(crate) diagnostic: Diagnostic,
    /// Otherwise the game was imported, without the part that the fault names.
    pub(crate) is_left_out: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Imported {
    pub(crate) added: usize,
    /// Those that the library already had.
    pub(crate) duplicates: usize,
    pub(crate) bad: usize,
    pub(crate) warnings: Vec<ImportWarning>,
    pub(crate) unlisted_problems: usize,
    pub(crate) is_cancelled: bool,
    /// Why the import ended early. The games before that are in the library.
    pub(crate) error: Option<TransferError>,
}

impl Imported {
    fn note(&mut self, warning: ImportWarning) {
        // Warnings must not crowd out the games that are missing.
        let room = if warning.is_left_out { MOST_PROBLEMS } else { MOST_PROBLEMS / 2 };
        if self.warnings.len() < room {
            self.warnings.push(warning);
        } else {
            self.unlisted_problems += 1;
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Exported {
    pub(crate) written: usize,
    /// How many games could not be written, and why the first could not.
    pub(crate) left_out: Option<(usize, TransferError)>,
    pub(crate) losses: BTreeSet<Loss>,
}

impl Library {
    /// As [`Library::import`], except that no share is known.
    pub(crate) fn import_text(
        &mut self,
        text: &str,
        progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Imported {
        self.import_from(text.as_bytes(), Some(UTF_8), progress)
    }

    pub(super) fn import_from(
        &mut self,
        source: impl BufRead,
        encoding: Option<&'static Encoding>,
        progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Imported {
        let mut report = Imported::default();
        let result = self.import_into(&mut report, source, encoding, progress);
        Imported { error: result.err(), ..report }
    }

    fn import_into(
        &mut self,
        report: &mut Imported,
        source: impl BufRead,
        encoding: Option<&'static Encoding>,
        mut progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<(), TransferError> {
        let batch = next_batch(&self.connection).map_err(LibraryError::from)?;
        let (mut waiting, mut waiting_bytes) = (Vec::new(), 0);
        let mut ending = Err(FileError::NoGame);
        for (number, loaded) in
            (1..).zip(formats::read_with(source, formats::Hints { encoding, gomoku: None })?)
        {
            match loaded {
                Ok(Loaded { record: Some(record), error: None, warnings }) => {
                    for diagnostic in warnings {
                        report.note(ImportWarning { game: number, diagnostic, is_left_out: false });
                    }
                    let entry = Entry::of(record)?;
                    waiting_bytes += entry.ron.len();
                    waiting.push(entry);
                }
                Ok(Loaded { error, .. }) => {
                    report.bad += 1;
                    if let Some(diagnostic) = error {
                        report.note(ImportWarning { game: number, diagnostic, is_left_out: true });
                    }
                }
                Err(error) => {
                    ending = Err(error);
                    break;
                }
            }
            ending = Ok(());
            if waiting.len() >= GAMES_AT_ONCE || waiting_bytes >= BYTES_AT_ONCE {
                self.add_new(&std::mem::take(&mut waiting), batch, report)?;
                waiting_bytes = 0;
            }
            if progress(number).is_break() {
                report.is_cancelled = true;
                break;
            }
        }
        self.add_new(&waiting, batch, report)?;
        Ok(ending?)
    }

    fn add_new(
        &mut self,
        entries: &[Entry],
        batch: i64,
        report: &mut Imported,
    ) -> Result<(), LibraryError> {
        let change = self.change()?;
        let mut added = 0;
        for entry in entries {
            match known_as(&change, entry)? {
                Some((_, false)) => continue,
                Some((row, true)) => {
                    let revive = "UPDATE games SET deleted = NULL, batch = ? WHERE row = ?";
                    change.prepare_cached(revive)?.execute([batch, row])?;
                }
                None => _ = entry.write(&change, &new_id(), Some(&entry.fingerprint), batch)?,
            }
            added += 1;
        }
        change.commit()?;
        report.added += added;
        report.duplicates += entries.len() - added;
        Ok(())
    }

    /// Replaces `path` in one step. If `progress` breaks, which gives `None`, or no game can be
    /// written, it is left as it was.
    pub(crate) fn export(
        &self,
        rows: &[Row],
        path: &Path,
        mut writer: Writer,
        mut progress: impl FnMut(usize, f32) -> ControlFlow<()>,
    ) -> Result<Option<Exported>, TransferError> {
        let mut file = Replacement::start(
            path,
            Purpose::Derived { home: self.home.clone(), source: Source::at(path) },
        )?;
        let mut report = Exported::default();
        for (number, &row) in (1..).zip(rows) {
            let mut text = || {
                let mut record = self.stored(row)?.record;
                // Only in a backup are the games still their reader's own.
                if writer.format != Format::Native {
                    PRIVATE_TAGS.iter().for_each(|tag| record.set_tag(tag, ""));
                }
                Ok(writer.game(&record)?)
            };
            match text() {
                Ok(text) => {
                    file.write(text.as_bytes())?;
                    report.written += 1;
                }
                Err(error) => report.left_out.get_or_insert((0, error)).0 += 1,
            }
            if progress(number, number as f32 / rows.len() as f32).is_break() {
                return Ok(None);
            }
        }
        if report.written == 0 {
            return Err(report.left_out.map_or(LibraryError::Gone.into(), |(_, error)| error));
        }
        super::omission_in(path, report.written).map(|lost| file.omit(lost)).transpose()?;
        file.write(writer.end().as_bytes())?;
        file.finish()?;
        Ok(Some(Exported { losses: writer.losses, ..report }))
    }
}

/// The row that already holds all of an entry, and whether it is deleted. One that was edited and
/// then deleted does not count.
fn known_as(connection: &Connection, entry: &Entry) -> rusqlite::Result<Option<(i64, bool)>> {
    let mut query = connection.prepare_cached(
        "SELECT row, deleted IS NOT NULL, imported_as IS ?1, ron FROM games JOIN records USING (row)
        WHERE fingerprint = ?1 OR imported_as = ?1 AND deleted IS NULL ORDER BY deleted",
    )?;
    for found in query.query_map([&entry.fingerprint], |found| found.try_into())? {
        let (row, is_deleted, came_from_it, ron): (i64, bool, bool, String) = found?;
        let is_whole = || match (read_record(&ron), read_record(&entry.ron)) {
            (Ok(kept), Ok(original)) => holds_all_of(&kept, &original),
            _ => false,
        };
        // Otherwise the entry is an export of that row.
        if !came_from_it || ron == entry.ron || is_whole() {
            return Ok(Some((row, is_deleted)));
        }
    }
    Ok(None)
}
