//! Keeps one file up to date from a thread of its own.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use bevy::prelude::*;

use super::workers::{Inbox, Outbox, Waker};
use crate::keyed::keyed_enum;
use crate::locale::Locale;
use crate::record::formats::Describe;
use crate::storage;

keyed_enum! {
    /// By the name of its message.
    FileErrorKind {
        SettingsDamaged,
        SettingsNewer,
        SettingsUnreadable,
        SettingsNotSaved,
        GameDamaged,
        GameNotSaved,
        GameNotFiled,
        ProgressDamaged,
        ProgressNewer,
        ProgressNotSaved,
    }
}

pub(crate) type Cause = Arc<dyn Describe + Send + Sync>;

/// For a cause that has only English words.
impl Describe for String {
    fn describe(&self, _: &Locale) -> String {
        self.clone()
    }
}

/// Something wrong with one of the program's own files.
pub(crate) struct OwnFileError {
    pub(crate) kind: FileErrorKind,
    pub(crate) file: PathBuf,
    pub(crate) cause: Cause,
}

/// Where trouble with the settings or the saved game is sent, from any thread.
#[derive(Resource)]
pub(crate) struct OwnFileErrors {
    pub(crate) outbox: Outbox<OwnFileError>,
    pub(crate) inbox: Inbox<OwnFileError>,
}

impl FromWorld for OwnFileErrors {
    fn from_world(world: &mut World) -> Self {
        let (outbox, inbox) = world.resource::<Waker>().channel();
        Self { outbox, inbox }
    }
}

impl FileErrorKind {
    pub(crate) fn with(
        self,
        file: &Path,
        cause: impl Describe + Send + Sync + 'static,
    ) -> OwnFileError {
        OwnFileError { kind: self, file: file.to_owned(), cause: Arc::new(cause) }
    }
}

/// Moves a damaged file to a name in `folder` that is free, and returns that.
pub(crate) fn set_aside(path: &Path, folder: &Path) -> io::Result<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().display();
    let mut names = (1..).map(|number: u32| folder.join(format!("{stem}-damaged-{number}.ron")));
    let kept_as = names.find(|name| !name.exists()).unwrap_or_default();
    storage::rename(path, &kept_as)?;
    Ok(kept_as)
}

pub(crate) struct Saver<T>(Option<(Sender<T>, JoinHandle<()>)>);

impl<T: Send + 'static> Saver<T> {
    /// `write` is given all that was sent since it last ran, oldest first. After a failure it runs
    /// once more at the end, with nothing new.
    pub(crate) fn with(
        mut write: impl FnMut(Vec<T>) -> Result<(), OwnFileError> + Send + 'static,
        faults: Outbox<OwnFileError>,
    ) -> Self {
        let (sender, changes) = mpsc::channel();
        let work = move || {
            let mut was_saved = true;
            while let Ok(value) = changes.recv() {
                let saved = write(std::iter::once(value).chain(changes.try_iter()).collect());
                // A full disk is reported once, not on every move.
                if let (true, Err(fault)) =
                    (std::mem::replace(&mut was_saved, saved.is_ok()), saved)
                {
                    faults.send(fault);
                }
            }
            if !was_saved {
                // There may be room by now. If not, nobody is left to tell.
                let _ = write(Vec::new());
            }
        };
        let thread = std::thread::Builder::new().name("saver".to_owned()).spawn(work);
        Self(thread.ok().map(|thread| (sender, thread)))
    }

    pub(crate) fn save(&self, value: T) {
        if let Some((sender, _)) = &self.0 {
            // The thread runs for as long as this sender exists.
            let _ = sender.send(value);
        }
    }
}

impl<T> Drop for Saver<T> {
    /// Lets the last change reach the disk before the program ends.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
