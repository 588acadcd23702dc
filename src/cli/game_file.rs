//! Reading a game file for a subcommand, with its faults on standard error.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;

use super::Failure;
use crate::record::formats::{self, FileError, Loaded};

/// Tells the user of something that did not stop the subcommand.
pub(super) fn remark(text: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "sanqi: {text}");
}

/// Calls `visit` with each game and its number, and fails if not one of them is good.
pub(super) fn for_each_game(
    path: &Path,
    mut visit: impl FnMut(usize, &Loaded) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let unreadable = |error: FileError| format!("cannot read {}: {error}", path.display());
    let file = File::open(path).map_err(|error| unreadable(error.into()))?;
    let (mut good, mut number) = (0, 0);
    for loaded in formats::read(BufReader::new(file)).map_err(unreadable)? {
        let loaded = loaded.map_err(unreadable)?;
        number += 1;
        for fault in loaded.error.iter().chain(&loaded.warnings) {
            remark(format_args!("{}, game {number}: {fault}", path.display()));
        }
        good += usize::from(loaded.error.is_none());
        visit(number, &loaded)?;
    }
    match (good, number) {
        (0, 0) => Err(unreadable(FileError::NoGame).into()),
        (0, _) => Err(format!("no game in {} can be read whole", path.display()).into()),
        _ => Ok(()),
    }
}
