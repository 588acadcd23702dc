//! The files behind the autosave.
//!
//! A game on its way to My games is first written to the folder `unfiled`, and stays there until
//! the library has it. So the autosave never waits for the library, and a crash loses neither game.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::editor_positions;
use crate::app::library::LibraryHandle;
use crate::app::saver::{Cause, FileErrorKind, OwnFileError, Saver, set_aside};
use crate::app::workers::{Outbox, Worker, spawn_worker};
use crate::library::{ID_TAG, new_id};
use crate::record::Record;
use crate::record::formats::{self, FileError, Format, Loaded, Writer};
use crate::rules::{EditorPosition, Notation};
use crate::storage;

/// In the autosave of a game that has changed since My games last had it.
pub(super) const UNFILED_TAG: &str = "Unfiled";
const UNFILED_FOLDER: &str = "unfiled";

pub(super) enum Job {
    Save(Record),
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
    pub(in crate::app) cause: Cause,
}

/// The save that this copy of the program has taken.
pub(super) struct Slot {
    path: PathBuf,
    /// Tells other copies that it is taken.
    _lock: Option<File>,
    pub(super) saved: Option<Record>,
    editor_position_path: PathBuf,
    pub(super) editor_positions: Vec<EditorPosition>,
}

/// `Err` if another copy has it. A folder that cannot hold a lock is not taken by anybody.
fn lock(save: &Path) -> Result<Option<File>, TryLockError> {
    let Ok(file) = storage::lock_file(&save.with_extension("lock")) else { return Ok(None) };
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(TryLockError::WouldBlock),
        _ => Ok(Some(file)),
    }
}

fn read(path: &Path) -> Result<Record, FileError> {
    let loaded =
        formats::read(io::BufReader::new(File::open(path)?))?.next().ok_or(FileError::NoGame)??;
    match loaded {
        Loaded { error: Some(fault), .. } => Err(FileError::Damaged(fault)),
        Loaded { record, .. } => record.ok_or(FileError::NoGame),
    }
}

fn write(path: &Path, record: &Record) -> Result<(), OwnFileError> {
    let mut writer = Writer::new(Format::Native, Notation::Coordinates);
    let text = writer.game(record).map_err(io::Error::other);
    text.and_then(|text| storage::write_own(path, (text + writer.end()).as_bytes()))
        .map_err(|error| FileErrorKind::GameNotSaved.with(path, error))
}

/// Named by the time, so that two versions of a game are filed in their order.
fn write_unfiled(folder: &Path, record: &Record) -> Result<(), OwnFileError> {
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    write(&folder.join(format!("{time:020}-{}.ron", new_id())), record)
}

fn slot_path(home: &Path, name: &str, number: u32) -> PathBuf {
    home.join(if number == 1 { format!("{name}.ron") } else { format!("{name}-{number}.ron") })
}

/// Sends to My games what further copies of the program left when they were killed.
pub(super) fn rescue_others(home: &Path) {
    let paths = (2..).map(|number| slot_path(home, "autosave", number));
    for path in paths.take_while(|path| path.with_extension("lock").exists()) {
        if let Ok(_lock) = lock(&path)
            && let Ok(mut record) = read(&path)
            && record.tag(UNFILED_TAG).is_some()
        {
            record.set_tag(UNFILED_TAG, "");
            // If it fails, the game is still in its save, and the next start tries again.
            let _ = write_unfiled(&home.join(UNFILED_FOLDER), &record)
                .and_then(|()| write(&path, &record));
        }
    }
}

/// The saves that no other copy has and that this version can replace, in their order.
pub(super) fn free_slots(home: &Path, faults: &Outbox<OwnFileError>) -> impl Iterator<Item = Slot> {
    // If it cannot be made, the first save says so.
    let _ = std::fs::create_dir_all(home);
    (1_u32..).filter_map(move |number| {
        let path = slot_path(home, "autosave", number);
        let lock = lock(&path).ok()?;
        let saved = match path.exists().then(|| read(&path)).transpose() {
            Ok(saved) => saved,
            // It is kept for the newer program.
            Err(FileError::Newer(_)) => return None,
            Err(error) => {
                faults.send(FileErrorKind::GameDamaged.with(&set_aside(&path).ok()?, error));
                None
            }
        };
        let editor_position_path = slot_path(home, "editor", number);
        let bytes = editor_position_path.exists().then(|| std::fs::read(&editor_position_path));
        let editor_positions = match bytes.map(|bytes| editor_positions::read(&bytes?)).transpose()
        {
            Ok(editor_positions) => editor_positions.unwrap_or_default(),
            Err(error) => {
                faults.send(
                    FileErrorKind::GameDamaged.with(&set_aside(&editor_position_path).ok()?, error),
                );
                Vec::new()
            }
        };
        Some(Slot { path, _lock: lock, saved, editor_position_path, editor_positions })
    })
}

/// What has been asked for and is not on the disk yet. It is tried again with each later job.
#[derive(Default)]
struct Backlog {
    to_file: Vec<Record>,
    to_save: Option<Record>,
    editor_positions: Option<Vec<EditorPosition>>,
}

impl Backlog {
    fn write(
        &mut self,
        slot: &Slot,
        unfiled: &Path,
        filer: &Worker<()>,
    ) -> Result<(), OwnFileError> {
        // Until the last game is safe, the next one does not take its place.
        while let Some(record) = self.to_file.first() {
            write_unfiled(unfiled, record)?;
            self.to_file.remove(0);
            filer.send(());
        }
        if let Some(editor_positions) = &self.editor_positions {
            editor_positions::write(editor_positions)
                .and_then(|text| storage::write_own(&slot.editor_position_path, text.as_bytes()))
                .map_err(|error| {
                    FileErrorKind::GameNotSaved.with(&slot.editor_position_path, error)
                })?;
            self.editor_positions = None;
        }
        self.to_save.iter().try_for_each(|record| write(&slot.path, record))?;
        self.to_save = None;
        Ok(())
    }

    /// A save is left out: a game that has changed is filed before this is asked.
    fn games(&self) -> Vec<Record> {
        let setups = self.editor_positions.iter().flatten().map(EditorPosition::setup);
        let positions = setups.filter(|setup| setup.validate().is_ok()).map(Record::new);
        self.to_file.iter().cloned().chain(positions).collect()
    }
}

impl Slot {
    pub(super) fn start(
        self,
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
                    Job::Save(record) => backlog.to_save = Some(record),
                    Job::File(record) => {
                        backlog.to_file.retain(|older| older.tag(ID_TAG) != record.tag(ID_TAG));
                        backlog.to_file.push(record);
                    }
                    Job::EditorPositions(editor_positions) => {
                        backlog.editor_positions = Some(editor_positions)
                    }
                    Job::Report(report) => reports.push(report),
                }
            }
            let written = backlog.write(&self, &unfiled, &filer);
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
}

/// Moves the folder's games to the library, now and whenever it is told to.
fn start_filer(
    folder: PathBuf,
    library_handle: LibraryHandle,
    faults: Outbox<OwnFileError>,
) -> Worker<()> {
    let filer = spawn_worker("filer", move |nudges| {
        for () in nudges {
            let entries = folder.read_dir().into_iter().flatten().flatten();
            let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
            paths.retain(|path| path.extension().is_some_and(|ending| ending == "ron"));
            paths.sort();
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
