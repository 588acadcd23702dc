//! Writes the files behind the autosave, on a thread.
//!
//! A game on its way to My games is first written to the folder `unfiled`, and stays there until
//! the library has it. So the autosave never waits for the library, and a crash loses neither game.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::editor_positions;
use super::index::Index;
use super::slot::Slot;
use crate::app::library::LibraryHandle;
use crate::app::platform::saver::{Cause, FileErrorKind, OwnFileError, Saver};
use crate::app::platform::workers::{Outbox, Worker, spawn_worker};
use crate::library::{ID_TAG, new_id};
use crate::record::Record;
use crate::record::formats::{self, FileError, Format, Loaded, Writer};
use crate::rules::{EditorPosition, Notation};
use crate::storage;

/// In the file of a game that has changed since My games last had it.
pub(super) const UNFILED_TAG: &str = "Unfiled";
pub(super) const UNFILED_FOLDER: &str = "unfiled";

pub(super) enum Job {
    /// A tab's game by the name of its file, which `None` removes.
    Save(String, Option<Record>),
    Index(Index),
    File(Record),
    EditorPositions(Vec<EditorPosition>),
    /// Asks what is still not on the disk after the jobs before this one.
    Report(Outbox<Option<Unsaved>>),
}

/// What would be lost if the program ended now.
#[derive(Clone)]
pub(crate) struct Unsaved {
    pub(crate) games: Vec<Record>,
    pub(crate) folder: PathBuf,
    pub(crate) cause: Cause,
}

pub(super) fn read(path: &Path) -> Result<Record, FileError> {
    let loaded =
        formats::read(io::BufReader::new(File::open(path)?))?.next().ok_or(FileError::NoGame)??;
    match loaded {
        Loaded { error: Some(fault), .. } => Err(FileError::Damaged(fault)),
        Loaded { record, .. } => record.ok_or(FileError::NoGame),
    }
}

pub(super) fn write(path: &Path, record: &Record) -> Result<(), OwnFileError> {
    let mut writer = Writer::new(Format::Native, Notation::Coordinates);
    write_text(path, writer.game(record).map(|text| text + writer.end()).map_err(io::Error::other))
}

/// Named by the time, so that two versions of a game are filed in their order.
pub(super) fn write_unfiled(folder: &Path, record: &Record) -> Result<(), OwnFileError> {
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    write(&folder.join(format!("{time:020}-{}.ron", new_id())), record)
}

/// Sorted by name.
pub(super) fn game_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ron"));
    paths.sort();
    paths
}

fn write_text(path: &Path, text: io::Result<String>) -> Result<(), OwnFileError> {
    text.and_then(|text| storage::write_own(path, text.as_bytes()))
        .map_err(|error| FileErrorKind::GameNotSaved.with(path, error))
}

/// What has been asked for and is not on the disk yet. It is tried again with each later job.
#[derive(Default)]
struct Backlog {
    to_file: Vec<Record>,
    to_save: BTreeMap<String, Option<Record>>,
    index: Option<Index>,
    editor_positions: Option<Vec<EditorPosition>>,
}

impl Backlog {
    fn write(
        &mut self,
        slot: &Slot,
        unfiled: &Path,
        filer: &Worker<()>,
    ) -> Result<(), OwnFileError> {
        // Until a game is on its way to My games, its tab's file is neither changed nor removed.
        while let Some(record) = self.to_file.first() {
            write_unfiled(unfiled, record)?;
            self.to_file.remove(0);
            filer.send(());
        }
        while let Some(entry) = self.to_save.first_entry() {
            let path = slot.game_path(entry.key());
            match entry.get() {
                Some(record) => write(&path, record)?,
                // At worst, a tab that was closed comes back.
                None => _ = std::fs::remove_file(path),
            }
            entry.remove();
        }
        if let Some(positions) = &self.editor_positions {
            write_text(&slot.editor_path(), editor_positions::write(positions))?;
            self.editor_positions = None;
        }
        self.index.iter().try_for_each(|index| write_text(&slot.index_path(), index.text()))?;
        self.index = None;
        Ok(())
    }

    /// The tabs' files are left out: a game that has changed is filed before this is asked.
    fn games(&self) -> Vec<Record> {
        let setups = self.editor_positions.iter().flatten().map(EditorPosition::setup);
        let positions = setups.filter(|setup| setup.validate().is_ok()).map(Record::new);
        self.to_file.iter().cloned().chain(positions).collect()
    }
}

pub(super) fn start(
    slot: Slot,
    home: &Path,
    library_handle: LibraryHandle,
    faults: Outbox<OwnFileError>,
) -> Saver<Job> {
    let (home, unfiled) = (home.to_owned(), home.join(UNFILED_FOLDER));
    let filer = start_filer(unfiled.clone(), library_handle, faults.clone());
    let mut backlog = Backlog::default();
    let work = move |jobs: Vec<Job>| {
        let mut reports = Vec::new();
        for job in jobs {
            match job {
                Job::Save(name, record) => _ = backlog.to_save.insert(name, record),
                Job::Index(index) => backlog.index = Some(index),
                Job::File(record) => {
                    backlog.to_file.retain(|older| older.tag(ID_TAG) != record.tag(ID_TAG));
                    backlog.to_file.push(record);
                }
                Job::EditorPositions(positions) => backlog.editor_positions = Some(positions),
                Job::Report(report) => reports.push(report),
            }
        }
        let written = backlog.write(&slot, &unfiled, &filer);
        for report in reports {
            let unsaved = written.as_ref().err().map(|fault| Unsaved {
                games: backlog.games(),
                folder: home.clone(),
                cause: fault.cause.clone(),
            });
            report.send(unsaved.filter(|unsaved| !unsaved.games.is_empty()));
        }
        written
    };
    Saver::with(work, faults)
}

/// Moves the folder's games to the library, now and whenever it is told to.
fn start_filer(
    folder: PathBuf,
    library_handle: LibraryHandle,
    faults: Outbox<OwnFileError>,
) -> Worker<()> {
    let filer = spawn_worker("filer", move |nudges| {
        for () in nudges {
            let paths = game_files(&folder);
            // One that cannot be read is another version's, or another copy has just filed it.
            for (record, path) in paths.iter().filter_map(|path| Some((read(path).ok()?, path))) {
                match library_handle.store_now(&record) {
                    Ok(()) => _ = std::fs::remove_file(path),
                    Err(error) => {
                        faults.send(FileErrorKind::GameNotFiled.with(&folder, error));
                        break;
                    }
                }
            }
        }
    });
    filer.send(());
    filer
}
