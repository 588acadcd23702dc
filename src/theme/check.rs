//! Lists what is wrong with a theme folder, for its author.

use std::io;
use std::path::Path;

use super::fault::{Fault, Problem};
use super::folder::ThemeFolder;
use super::manifest::MANIFEST;
use super::{Cue, Loader, Slot};
use crate::folders::Folders;

pub(crate) struct Findings {
    /// How many of the folder's files the program reads.
    pub(crate) files_used: usize,
    pub(crate) faults: Vec<Fault>,
}

pub(crate) fn check(folders: &Folders, folder: &Path) -> io::Result<Findings> {
    let present = files_in(folder)?;
    let real = folder.canonicalize()?;
    let name = real.file_name().unwrap_or_default().to_string_lossy();
    let own = ThemeFolder::OnDisk(folder.to_owned());
    let mut faults = Loader::new(folders.clone()).load_folders(&name, vec![own.clone()]).faults;

    let known: Vec<String> = (Slot::all().flat_map(Slot::files))
        .chain(Cue::ALL.iter().map(|cue| cue.file()))
        .chain([MANIFEST.to_owned()])
        .collect();
    let (used, unused): (Vec<String>, Vec<String>) =
        present.into_iter().partition(|file| known.contains(file));
    for file in unused.iter().filter(|file| !is_paperwork(file)) {
        let flaw = match known.iter().find(|known| is_near_miss(file, known)) {
            Some(meant) => Problem::Misspelt.with(meant),
            None => Problem::UnknownFile.with(""),
        };
        faults.push(Fault::new(own.path(file), flaw));
    }
    if used.is_empty() {
        faults.push(Fault::new(folder.to_owned(), Problem::NothingUsed.with("")));
    }
    Ok(Findings { files_used: used.len(), faults })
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
