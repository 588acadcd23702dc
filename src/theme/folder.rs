//! Reads the files of one theme folder, and nothing outside it.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::THEMES;
use super::error::{Cause, ErrorKind};
use crate::folders::{EMBEDDED, Folders, embedded};

const MOST_MEBIBYTES: u64 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ThemeFolder {
    OnDisk(PathBuf),
    Embedded(String),
}

impl ThemeFolder {
    /// The folders that make up the theme `name`, the one that wins first.
    pub(super) fn named(folders: &Folders, name: &str) -> Vec<Self> {
        if !is_plain_name(name) {
            return Vec::new();
        }
        let on_disk = folders.layers(THEMES).into_iter().map(|layer| layer.join(name));
        let shipped = EMBEDDED.get_dir(format!("{THEMES}/{name}"));
        (on_disk.filter(|path| path.is_dir()).map(Self::OnDisk))
            .chain(shipped.map(|_| Self::Embedded(name.to_owned())))
            .collect()
    }

    /// What to call a file in a message.
    pub(super) fn path(&self, file: &str) -> PathBuf {
        let folder = match self {
            Self::OnDisk(folder) => folder.clone(),
            Self::Embedded(name) => Path::new(THEMES).join(name),
        };
        file.split('/').fold(folder, |path, part| path.join(part))
    }

    pub(super) fn has_subfolder(&self, subfolder: &str) -> bool {
        match self {
            Self::Embedded(name) => EMBEDDED.contains(format!("{THEMES}/{name}/{subfolder}")),
            Self::OnDisk(folder) => folder.join(subfolder).is_dir(),
        }
    }

    /// `None` if the folder has no such file.
    pub(super) fn read(&self, file: &str) -> Option<Result<Cow<'static, [u8]>, Cause>> {
        match self {
            Self::Embedded(name) => Some(Ok(embedded(&format!("{THEMES}/{name}/{file}"))?.into())),
            Self::OnDisk(folder) => {
                let path = self.path(file);
                path.symlink_metadata().ok()?;
                Some(read_within(folder, &path).map(Cow::Owned))
            }
        }
    }
}

/// Whether `name` can only mean a folder directly inside another.
pub(super) fn is_plain_name(name: &str) -> bool {
    let reserved = |character: char| character.is_control() || r#"/\:*?"<>|"#.contains(character);
    !name.is_empty() && !name.starts_with('.') && !name.contains(reserved)
}

fn read_within(folder: &Path, path: &Path) -> Result<Vec<u8>, Cause> {
    let unreadable = |error: io::Error| ErrorKind::Unreadable.with(error);
    let real = path.canonicalize().map_err(unreadable)?;
    if !real.starts_with(folder.canonicalize().map_err(unreadable)?) {
        return Err(ErrorKind::OutsideFolder.with(real.display()));
    }
    // Opening a pipe or a device could wait for ever.
    if !real.is_file() {
        return Err(ErrorKind::NotPlainFile.with(""));
    }
    let limit = MOST_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    let file = std::fs::File::open(&real).map_err(unreadable)?;
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    match bytes.len() as u64 {
        0 => Err(ErrorKind::Empty.with("")),
        length if length > limit => Err(ErrorKind::TooManyBytes.with(MOST_MEBIBYTES)),
        _ => Ok(bytes),
    }
}
