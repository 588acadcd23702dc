//! The file that a match adds its games to.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::game_file::extension;
use super::{Failure, cannot_write};
use crate::folders::Folders;
use crate::record::Record;
use crate::record::formats::{self, Format, Writer};
use crate::rules::Notation;
use crate::storage::Appender;

pub(super) struct Archive<'a> {
    path: &'a Path,
    file: Appender,
    format: Format,
    /// What the file's byte-order mark names.
    encoding: Option<&'static Encoding>,
    /// What sets the first new game apart from the old ones.
    gap: &'static str,
}

impl<'a> Archive<'a> {
    /// `sample` is like the games to come. A file that holds anything is taken only if it would
    /// still give its own games with that one after them.
    pub(super) fn open(path: &'a Path, sample: &Record) -> Result<Self, Failure> {
        let kind = sample.setup().variant.game();
        let (format, ending) = (Format::usual_for(kind), extension(path));
        // Any file may be called `.txt`.
        if Format::from_key(&ending).is_some_and(|named| named != format && ending != "txt") {
            let cause = format!("a match of {} is written as .{}", kind.key(), format.key());
            return Err(cannot_write(path, cause));
        }
        let unwritable = |error| cannot_write(path, error);
        let file = Appender::open(path, &Folders::find().home).map_err(unwritable)?;
        let mut archive = Self { path, file, format, encoding: None, gap: "" };
        if path.is_file() && archive.look_at_ends().map_err(unwritable)? {
            let added = archive.bytes_of(sample)?;
            let old = || File::open(path).map_err(unwritable);
            let (before, _) = good_games(old()?, format);
            let (after, last) = good_games(old()?.chain(&*added), format);
            let is_sample = |last: Record| {
                Record::PLAYERS.iter().all(|tag| last.tag(tag) == sample.tag(tag).map(str::trim))
            };
            if before == 0 || after != before + 1 || !last.is_some_and(is_sample) {
                let cause =
                    format!("it is not a .{} file that games can be added to", format.key());
                return Err(cannot_write(path, cause));
            }
        }
        Ok(archive)
    }

    /// Finds the encoding and the gap, and whether the file holds more than blank lines.
    fn look_at_ends(&mut self) -> io::Result<bool> {
        const ENOUGH: u64 = 64;
        let (mut file, mut start, mut end) = (File::open(self.path)?, Vec::new(), Vec::new());
        let length = file.metadata()?.len();
        file.by_ref().take(ENOUGH).read_to_end(&mut start)?;
        file.seek(SeekFrom::Start(length.saturating_sub(ENOUGH)))?;
        file.read_to_end(&mut end)?;
        self.encoding = Encoding::for_bom(&start).map(|(encoding, _)| encoding);
        let (end, _) = self.encoding.unwrap_or(UTF_8).decode_with_bom_removal(&end);
        let end = end.replace("\r\n", "\n");
        self.gap = match end.strip_suffix('\n') {
            _ if end.is_empty() || end.ends_with("\n\n") => "",
            Some(_) => "\n",
            None => "\n\n",
        };
        Ok(length > ENOUGH || !end.trim().is_empty())
    }

    fn bytes_of(&self, record: &Record) -> Result<Vec<u8>, Failure> {
        let game = Writer::new(self.format, Notation::Coordinates).game(record)?;
        let text = format!("{}{game}", self.gap);
        formats::encode(&text, self.encoding.unwrap_or(UTF_8))
            .map_err(|letter| cannot_write(self.path, format!("its encoding lacks {letter:?}")))
    }

    pub(super) fn save(&mut self, record: &Record) -> Result<(), Failure> {
        let bytes = self.bytes_of(record)?;
        self.gap = "";
        self.file.append(&bytes).map_err(|error| cannot_write(self.path, error))
    }
}

/// How many games can be read whole, and the last of them. Another format gives none.
fn good_games(source: impl Read, format: Format) -> (usize, Option<Record>) {
    let file = formats::read(BufReader::new(source)).ok().filter(|file| file.format == format);
    let games = file.into_iter().flatten().map_while(Result::ok);
    (games.filter(|loaded| loaded.error.is_none()))
        .fold((0, None), |(count, _), loaded| (count + 1, loaded.record))
}
