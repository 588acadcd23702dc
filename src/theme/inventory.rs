//! Which of the files in a theme's folder are used, and what the others may be meant as.

use std::io;
use std::path::Path;

use include_dir::Dir;

use super::error::{ErrorKind, ThemeError};
use super::folder::ThemeFolder;
use super::manifest::MANIFEST;
use super::{Cue, Slot, THEMES};
use crate::folders::EMBEDDED;

pub(super) struct Inventory {
    pub(super) used: usize,
    pub(super) strays: Vec<Stray>,
}

/// A file that the program does not read.
pub(super) struct Stray {
    file: String,
    meant: Option<String>,
}

impl Inventory {
    pub(super) fn of(folder: &Path) -> io::Result<Self> {
        let known: Vec<String> = (Slot::all().flat_map(Slot::files))
            .chain(Cue::ALL.iter().map(|cue| cue.file()))
            .chain([MANIFEST.to_owned()])
            .collect();
        let (used, unused): (Vec<String>, Vec<String>) =
            files_in(folder)?.into_iter().partition(|file| known.contains(file));
        let strays = unused.into_iter().filter(|file| !is_paperwork(file)).map(|file| {
            let meant = known.iter().find(|known| is_near_miss(&file, known)).cloned();
            Stray { file, meant }
        });
        Ok(Self { used: used.len(), strays: strays.collect() })
    }
}

impl Stray {
    pub(super) fn error(&self, folder: &ThemeFolder) -> ThemeError {
        let cause = match &self.meant {
            Some(meant) => ErrorKind::Misspelt.with(meant),
            None => ErrorKind::UnknownFile.with(""),
        };
        ThemeError::new(folder.path(&self.file), cause)
    }
}

/// The files whose author is waiting to see them: each is nearly one that the folder lacks, or
/// has only as a copy of a shipped one.
pub(super) fn misnamed(folder: &ThemeFolder) -> Vec<ThemeError> {
    let ThemeFolder::OnDisk(path) = folder else { return Vec::new() };
    let strays = Inventory::of(path).map(|inventory| inventory.strays).unwrap_or_default();
    let is_own = |file: &str| {
        let Some(contents) = folder.read(file) else { return false };
        let mut shipped = EMBEDDED.get_dir(THEMES).into_iter().flat_map(|themes| themes.dirs());
        let original = |theme: &Dir<'static>| EMBEDDED.get_file(theme.path().join(file));
        !shipped.any(|theme| {
            original(theme).is_some_and(|one| contents.as_deref() == Ok(one.contents()))
        })
    };
    let is_missed = |stray: &&Stray| stray.meant.as_deref().is_some_and(|meant| !is_own(meant));
    strays.iter().filter(is_missed).map(|stray| stray.error(folder)).collect()
}

/// The files in the folder and its subfolders, as sorted paths with `/`.
fn files_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        match entry.path().read_dir() {
            Ok(inner) => files.extend(
                inner.flatten().map(|file| format!("{name}/{}", file.file_name().display())),
            ),
            Err(_) => files.push(name),
        }
    }
    files.sort();
    Ok(files)
}

fn file_name(path: &str) -> String {
    path.rsplit('/').next().unwrap_or(path).to_lowercase()
}

fn is_paperwork(file: &str) -> bool {
    let starts = [".", "readme", "licen", "copying", "thumbs.db", "desktop.ini"];
    starts.iter().any(|start| file_name(file).starts_with(start))
}

/// Whether `file` is `known` in the wrong case, outside its subfolder, or in another format.
fn is_near_miss(file: &str, known: &str) -> bool {
    let stem = |path: &str| path.rsplit_once('.').map_or(path, |(stem, _)| stem).to_lowercase();
    let other_format = ["jpg", "jpeg", "gif", "webp", "bmp", "mp3", "ogg", "flac"]
        .iter()
        .any(|ending| file_name(file).ends_with(ending));
    file.eq_ignore_ascii_case(known)
        || (other_format && stem(file) == stem(known))
        || (!file.contains('/') && file_name(file) == file_name(known))
}
