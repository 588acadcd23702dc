//! Writing files. A writer states its [`Purpose`], and [`check`] decides whether it may go ahead.
//!
//! `clippy.toml` forbids the standard library's ways of writing a file outside this module.

#![allow(clippy::disallowed_methods)]

mod policy;
mod refusal;
mod replacement;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub(crate) use policy::{Purpose, Source, check};
pub(crate) use refusal::{Omission, Refusal};
pub(crate) use replacement::Replacement;

/// Writes a whole file in one step.
pub(crate) fn write(path: &Path, purpose: Purpose, contents: &[u8]) -> io::Result<()> {
    let mut file = Replacement::start(path, purpose)?;
    file.write(contents)?;
    file.finish()
}

/// Writes one of the program's own files, making its folder if need be.
pub(crate) fn write_own(path: &Path, contents: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    write(path, Purpose::Own, contents)
}

/// Gives a file a name that no other has.
pub(crate) fn rename(old: &Path, new: &Path) -> io::Result<()> {
    check(new, &Purpose::New)?;
    replacement::move_into_place(old, new)
}

/// Makes a file that only its owner can read.
pub(crate) fn create_private(path: &Path) -> io::Result<File> {
    check(path, &Purpose::New)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create_new(true).open(path)?;
    replacement::sync_folder(path)?;
    Ok(file)
}

/// Opens one of the program's own files, to read it and then write on.
pub(crate) fn reopen(path: &Path) -> io::Result<File> {
    check(path, &Purpose::Own)?;
    File::options().read(true).write(true).open(path)
}

/// Opens or makes a file that is only there to be locked.
pub(crate) fn lock_file(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}

/// Waits until no other copy of the program is changing one of its own files, and keeps them
/// waiting until the result is dropped.
pub(crate) fn lock_for_update(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    let lock = lock_file(&path.with_extension("lock"))?;
    // A file system without locks still serves one copy of the program.
    let _ = lock.lock();
    Ok(lock)
}

/// A file that the user named, and that only grows.
pub(crate) struct Appender(File);

impl Appender {
    pub(crate) fn open(path: &Path, home: &Path) -> io::Result<Self> {
        check(path, &Purpose::Addition { home: home.to_owned() })?;
        let file = File::options().append(true).create(true).open(path)?;
        if path.is_file() {
            replacement::sync_folder(path)?;
        }
        Ok(Self(file))
    }

    /// Adds all of `bytes` or, on a full disk, none.
    pub(crate) fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let before = self.0.metadata()?;
        if !before.is_file() {
            return self.0.write_all(bytes);
        }
        self.0.write_all(bytes).inspect_err(|_| _ = self.0.set_len(before.len()))?;
        self.0.sync_data()
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
