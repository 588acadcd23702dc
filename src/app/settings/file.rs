//! `settings.ron`: read at the start, and written in the background after each change.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use bevy::prelude::*;
use serde::Deserialize;

use super::Settings;
use crate::app::wake::{Inbox, Outbox, Waker};
use crate::folders::{decode_text, write_atomically};

pub(super) const VERSION: u32 = 1;
const FILE: &str = "settings.ron";

#[derive(Debug, PartialEq)]
pub(crate) enum SettingsFault {
    /// The file was renamed to `kept_as`, and the defaults are in use.
    Damaged {
        cause: String,
        kept_as: PathBuf,
    },
    /// The file is left untouched, and so nothing is saved in this run.
    Newer(PathBuf),
    Unreadable {
        file: PathBuf,
        cause: String,
    },
    NotSaved {
        file: PathBuf,
        cause: String,
    },
}

#[derive(Resource)]
pub(crate) struct SettingsFile {
    /// `None` while the file must be left alone.
    writer: Option<(Sender<Settings>, JoinHandle<()>)>,
    pub(crate) faults: Inbox<SettingsFault>,
}

impl SettingsFile {
    pub(super) fn open(home: &Path, waker: &Waker) -> (Self, Settings) {
        let path = home.join(FILE);
        let (outbox, faults) = waker.channel();
        let (settings, writable) = match read(&path) {
            Ok(settings) => (settings, true),
            Err(fault) => {
                let writable = matches!(fault, SettingsFault::Damaged { .. });
                outbox.send(fault);
                (Settings::default(), writable)
            }
        };
        let writer = writable.then(|| start_writer(path, outbox)).flatten();
        (Self { writer, faults }, settings)
    }

    pub(super) fn save(&self, settings: &Settings) {
        if let Some((sender, _)) = &self.writer {
            // The writer runs for as long as this sender exists.
            let _ = sender.send(settings.clone());
        }
    }
}

impl Drop for SettingsFile {
    /// Lets the last change reach the disk before the program ends.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn start_writer(
    path: PathBuf,
    faults: Outbox<SettingsFault>,
) -> Option<(Sender<Settings>, JoinHandle<()>)> {
    let (sender, changes) = mpsc::channel();
    let work = move || {
        while let Ok(settings) = changes.recv() {
            let latest: Settings = changes.try_iter().last().unwrap_or(settings);
            let text = ron::ser::to_string_pretty(&latest, default()).map_err(io::Error::other);
            if let Err(error) = text.and_then(|text| write_atomically(&path, text.as_bytes())) {
                faults
                    .send(SettingsFault::NotSaved { file: path.clone(), cause: error.to_string() });
            }
        }
    };
    Some((sender, std::thread::Builder::new().name("settings".to_owned()).spawn(work).ok()?))
}

fn read(path: &Path) -> Result<Settings, SettingsFault> {
    #[derive(Deserialize)]
    #[serde(rename = "Settings")]
    struct Versioned {
        version: u32,
    }

    let unreadable = |error: io::Error| SettingsFault::Unreadable {
        file: path.to_owned(),
        cause: error.to_string(),
    };
    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Settings::default()),
        other => other.map_err(unreadable)?,
    };
    let text = decode_text(&bytes);
    if text.as_ref().is_some_and(|text| {
        ron::from_str::<Versioned>(text).is_ok_and(|file| file.version > VERSION)
    }) {
        return Err(SettingsFault::Newer(path.to_owned()));
    }
    let cause = match text.map(|text| ron::from_str(&text)) {
        Some(Ok(settings)) => return Ok(settings),
        Some(Err(error)) => format!("line {}: {}", error.span.start.line, error.code),
        None => "not UTF-8".to_owned(),
    };
    let mut names =
        (1..).map(|number: u32| path.with_file_name(format!("settings-damaged-{number}.ron")));
    let kept_as = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, &kept_as).map_err(unreadable)?;
    Err(SettingsFault::Damaged { cause, kept_as })
}
