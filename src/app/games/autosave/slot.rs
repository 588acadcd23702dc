//! The folder of tabs that one running copy of the program has taken, and reading it at the start.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::disk::{UNFILED_FOLDER, UNFILED_TAG, game_files, read, write, write_unfiled};
use super::editor_positions;
use super::index::Index;
use crate::app::platform::saver::{FileErrorKind, OwnFileError, set_aside};
use crate::app::platform::workers::Outbox;
use crate::library::new_id;
use crate::record::Record;
use crate::record::formats::FileError;
use crate::rules::EditorPosition;
use crate::storage;

pub(super) struct Slot {
    home: PathBuf,
    /// What its files' names end with: nothing for the first, and then `-2` and so on.
    suffix: String,
    /// Tells other copies that it is taken. A folder that cannot hold one is not taken by anybody.
    _lock: Option<File>,
}

fn suffix(number: u32) -> String {
    if number == 1 { String::new() } else { format!("-{number}") }
}

fn lock_path(home: &Path, number: u32) -> PathBuf {
    home.join(format!("autosave{}.lock", suffix(number)))
}

impl Slot {
    /// `None` if another copy has it.
    fn take(home: &Path, number: u32) -> Option<Self> {
        let lock = storage::lock_file(&lock_path(home, number)).ok();
        let is_taken =
            matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Self { home: home.to_owned(), suffix: suffix(number), _lock: lock })
    }

    pub(super) fn first_free(home: &Path) -> Option<Self> {
        // If it cannot be made, the first save says so.
        let _ = std::fs::create_dir_all(home);
        (1..).find_map(|number| Self::take(home, number))
    }

    fn folder(&self) -> PathBuf {
        self.home.join(format!("tabs{}", self.suffix))
    }

    pub(super) fn game_path(&self, name: &str) -> PathBuf {
        self.folder().join(format!("{name}.ron"))
    }

    pub(super) fn index_path(&self) -> PathBuf {
        self.folder().join("index")
    }

    pub(super) fn editor_path(&self) -> PathBuf {
        self.home.join(format!("editor{}.ron", self.suffix))
    }

    /// The files of its games. Version 0.1 saved a single one beside the folder, which joins them.
    fn game_files(&self) -> Vec<PathBuf> {
        let single = self.home.join(format!("autosave{}.ron", self.suffix));
        if single.is_file() && !matches!(read(&single), Err(FileError::Newer(_))) {
            // If it fails, the game stays where it is, and the next start tries again.
            let _ = std::fs::create_dir_all(self.folder())
                .and_then(|()| storage::rename(&single, &self.game_path(&new_id())));
        }
        game_files(&self.folder())
    }

    /// The games come in the order of their tabs. A damaged file is set aside, and a newer
    /// program's is left for it.
    pub(super) fn read(
        &self,
        errors: &Outbox<OwnFileError>,
    ) -> (Index, Vec<(String, Record)>, Vec<EditorPosition>) {
        let report = |path: &Path, error: FileError| {
            if let Ok(kept) = set_aside(path, &self.home) {
                errors.send(FileErrorKind::GameDamaged.with(&kept, error));
            }
        };
        let (index, mut games) = (Index::read(&self.index_path()), Vec::new());
        for path in self.game_files() {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            match read(&path) {
                Ok(record) => games.push((name, record)),
                Err(FileError::Newer(_)) => {}
                Err(error) => report(&path, error),
            }
        }
        let place = |name: &str| index.tabs.iter().position(|entry| entry.name == name);
        games.sort_by_key(|(name, _)| place(name).unwrap_or(usize::MAX));

        let path = self.editor_path();
        let positions = path.exists().then(|| editor_positions::read(&std::fs::read(&path)?));
        let positions =
            positions.and_then(|read| read.map_err(|error| report(&path, error.into())).ok());
        (index, games, positions.unwrap_or_default())
    }
}

/// Sends to My games what further copies of the program left when they were killed.
pub(super) fn rescue_others(home: &Path) {
    let numbers = (2..).take_while(|&number| lock_path(home, number).exists());
    for slot in numbers.filter_map(|number| Slot::take(home, number)) {
        for path in slot.game_files() {
            if let Ok(mut record) = read(&path)
                && record.tag(UNFILED_TAG).is_some()
            {
                record.set_tag(UNFILED_TAG, "");
                // If it fails, the game is still in its file, and the next start tries again.
                let _ = write_unfiled(&home.join(UNFILED_FOLDER), &record)
                    .and_then(|()| write(&path, &record));
            }
        }
    }
}
