//! Replacing a file in one step, so that a crash or a full disk leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::policy::behind_links;
use super::{Omission, Purpose, check, folder_of};

/// The waits between tries double from this, and come to just over a second.
const FIRST_WAIT: Duration = Duration::from_millis(10);
const RETRIES: u32 = 7;

/// A file that is written piece by piece. Dropping it changes nothing.
pub(crate) struct Replacement {
    path: PathBuf,
    purpose: Purpose,
    file: BufWriter<NamedTempFile>,
}

impl Replacement {
    pub(crate) fn start(path: &Path, purpose: Purpose) -> io::Result<Self> {
        check(path, &purpose)?;
        // A link stays, and the file that it leads to is replaced.
        let path = behind_links(path);
        #[cfg_attr(not(unix), allow(unused_mut))]
        let mut builder = tempfile::Builder::new();
        // As for any new file; a temporary one would be private.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        // By its kind alone, since the temporary name would only puzzle.
        let file = builder.tempfile_in(folder_of(&path)).map_err(|error| error.kind())?;
        if let Ok(old) = path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { path, purpose, file: BufWriter::new(file) })
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)
    }

    /// Notes that something of the source is left out, so that this cannot replace the source.
    pub(crate) fn omit(&mut self, omission: Omission) -> io::Result<()> {
        if let Purpose::Derived { source, .. } = &mut self.purpose
            && source.omission.replace(omission).is_none()
        {
            check(&self.path, &self.purpose)?;
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        let file = self.file.into_inner()?;
        file.as_file().sync_all()?;
        // Writing may have taken minutes.
        check(&self.path, &self.purpose)?;
        // On Windows this also clears the mark of a temporary file.
        let (_, temporary) = file.keep()?;
        move_into_place(&temporary, &self.path).inspect_err(|_| _ = fs::remove_file(&temporary))
    }
}

pub(super) fn move_into_place(old: &Path, new: &Path) -> io::Result<()> {
    // On Windows a virus scanner or an indexer may hold either file for a moment.
    let is_held = |error: &io::Error| {
        const ACCESS_DENIED: i32 = 5;
        const SHARING_VIOLATION: i32 = 32;
        cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    retry(|| fs::rename(old, new), is_held, std::thread::sleep)?;
    sync_folder(new)
}

pub(super) fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    may_pass: impl Fn(&io::Error) -> bool,
    mut sleep: impl FnMut(Duration),
) -> io::Result<()> {
    for doublings in 0..RETRIES {
        match attempt() {
            Err(error) if may_pass(&error) => sleep(FIRST_WAIT * (1 << doublings)),
            result => return result,
        }
    }
    attempt()
}

/// Until its folder is synced, a power cut can take a file's new name away.
pub(super) fn sync_folder(file: &Path) -> io::Result<()> {
    // Windows opens no folder in this way, and some file systems sync none.
    let Ok(folder) = File::open(folder_of(file)) else { return Ok(()) };
    folder.sync_all().or_else(|error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Err(error),
        _ => Ok(()),
    })
}
