//! Reading a game file for a subcommand, with its faults on standard error.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use clap::Args;
use encoding_rs::Encoding;

use super::{Failure, cannot_read, remark};
use crate::folders::Folders;
use crate::record::Record;
use crate::record::formats::{self, Describe, FileError, Format, Hints, Loaded, Loss};
use crate::storage::{Omission, Purpose, Source};

/// How a game file is to be read.
#[derive(Args, Clone, Copy)]
pub(super) struct Reading {
    /// The game file's encoding, such as utf-8, gbk, big5 or windows-1251 [default: recognised]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub(super) encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a label such as utf-8, utf-16le, gbk, big5, shift_jis or windows-1251")
}

/// Calls `visit` with each game and its number, and fails if not one of them is good.
pub(super) fn for_each_game(
    path: &Path,
    Reading { encoding }: Reading,
    mut visit: impl FnMut(usize, &Loaded) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let unreadable = |error: FileError| cannot_read(path, error);
    let file = File::open(path).map_err(|error| unreadable(error.into()))?;
    let (mut good, mut number) = (0, 0);
    for loaded in formats::read_with(BufReader::new(file), Hints { encoding, gomoku: None })
        .map_err(unreadable)?
    {
        let loaded = loaded.map_err(unreadable)?;
        number += 1;
        for diagnostic in loaded.error.iter().chain(&loaded.warnings) {
            remark(format_args!("{}, game {number}: {diagnostic}", path.display()));
        }
        good += usize::from(loaded.error.is_none());
        visit(number, &loaded)?;
    }
    match (good, number) {
        (0, 0) => Err(unreadable(FileError::NoGame)),
        (0, _) => Err(format!("no game in {} can be read whole", path.display()).into()),
        _ => Ok(()),
    }
}

/// One game of a file.
pub(super) struct Chosen {
    pub(super) record: Record,
    pub(super) number: usize,
    /// How many the file has, good or bad.
    pub(super) games: usize,
    /// The file, with what it holds beside this record.
    pub(super) source: Source,
}

/// The game with the number `wanted`, or else the first good one.
pub(super) fn choose_game(
    path: &Path,
    reading: Reading,
    wanted: Option<usize>,
) -> Result<Chosen, Failure> {
    let (mut chosen, mut games, mut source) = (None, 0, Source::at(path));
    for_each_game(path, reading, |number, loaded| {
        if chosen.is_none() && loaded.error.is_none() && wanted.is_none_or(|only| only == number) {
            chosen = loaded.record.clone().map(|record| (number, record));
            source.omission = (!loaded.warnings.is_empty()).then_some(Omission::Unread);
        }
        games = number;
        Ok(())
    })?;
    let (number, record) = chosen.ok_or_else(|| no_such_game(path, wanted.unwrap_or(1)))?;
    if games > 1 {
        source.omission = Some(Omission::OtherGames);
    }
    Ok(Chosen { record, number, games, source })
}

pub(super) fn no_such_game(path: &Path, number: usize) -> Failure {
    format!("{} has no game {number} that can be read", path.display()).into()
}

/// In lower case, as the keys of formats are.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The purpose of writing what is made from `source`.
pub(super) fn derived_from(source: Source) -> Purpose {
    Purpose::Derived { home: Folders::find().home, source }
}

pub(super) fn remark_on_losses(format: Format, losses: &BTreeSet<Loss>) {
    if !losses.is_empty() {
        remark(format_args!(
            "left out, because a .{} file cannot hold them: {}",
            format.key(),
            losses.in_english()
        ));
    }
}
