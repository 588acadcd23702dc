//! Saves a game to a file that the user named, without harm to the other games in it.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use super::Place;
use crate::locale::Locale;
use crate::record::Record;
use crate::record::formats::{
    self, Describe, FileError, Hints, Loss, ReplaceError, Writer, replace_game,
};
use crate::storage::{self, Omission, Purpose, Source};

#[derive(Debug)]
pub(crate) enum SaveError {
    Disk(io::Error),
    Format(ReplaceError),
}

impl Describe for SaveError {
    fn describe(&self, locale: &Locale) -> String {
        match self {
            Self::Disk(error) => error.describe(locale),
            Self::Format(error) => error.describe(locale),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Saved {
    pub(crate) losses: BTreeSet<Loss>,
    /// Where the game is now.
    pub(crate) place: Option<Place>,
    /// How many other games the file holds.
    pub(crate) others: usize,
}

/// What a file holds.
#[derive(Default)]
struct Contents {
    games: usize,
    /// The game that is being saved, as it was.
    own: Option<Place>,
    is_read_whole: bool,
}

impl Contents {
    fn of(path: &Path, places: &[Place]) -> Result<Self, FileError> {
        let mut encodings: Vec<_> = places.iter().map(|place| place.encoding).collect();
        encodings.push(None);
        encodings.dedup();
        let mut contents = Self::default();
        for encoding in encodings {
            let file = BufReader::new(File::open(path)?);
            let (games, mut candidates) =
                (formats::read_with(file, Hints { encoding, gomoku: None })?, Vec::new());
            contents = Self { is_read_whole: true, ..Self::default() };
            for (index, loaded) in games.enumerate() {
                let loaded = loaded?;
                contents.games += 1;
                contents.is_read_whole &= loaded.error.is_none() && loaded.warnings.is_empty();
                let Some(here) =
                    loaded.record.and_then(|record| Place::of(&record, index, encoding))
                else {
                    continue;
                };
                let age = places.iter().position(|place| place.holds_same_game(&here));
                candidates.extend(age.map(|age| ((age, places[age].index.abs_diff(index)), here)));
            }
            contents.own =
                candidates.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, here)| here);
            if contents.own.is_some() {
                break;
            }
        }
        Ok(contents)
    }
}

/// What replacing a whole file by `count` games is sure to lose.
pub(crate) fn omission_in(path: &Path, count: usize) -> Option<Omission> {
    let file = path.is_file().then(|| File::open(path).ok())??;
    let mut games = formats::read(BufReader::new(file)).ok()?;
    games.nth(count).map(|_| Omission::OtherGames)
}

/// In a file that has the game at one of its `places`, only the game is replaced. Any other file is
/// replaced whole, by what `writer` writes, unless it holds several games.
pub(crate) fn save_game(
    record: &Record,
    places: &[Place],
    mut writer: Writer,
    path: &Path,
    home: &Path,
) -> Result<Saved, SaveError> {
    let mut source = Source::at(path);
    let contents = match path.is_file().then(|| Contents::of(path, places)) {
        None | Some(Err(FileError::NoGame)) => Contents::default(),
        Some(contents) => contents.map_err(|error| SaveError::Format(error.into()))?,
    };
    let in_place = contents.own.as_ref().map(|own| {
        let file = std::fs::read(path).map_err(FileError::from)?;
        replace_game(&file, own.encoding, own.index, record).map(|replaced| (replaced, own))
    });
    // A file's only game can as well be written afresh, in UTF-8.
    let is_alone = contents.games == 1 && contents.is_read_whole;
    let in_place = in_place
        .filter(|result| !is_alone || !matches!(result, Err(ReplaceError::Unencodable(..))));
    let (bytes, losses, index, encoding) = match in_place.transpose().map_err(SaveError::Format)? {
        Some((replaced, own)) => {
            source.omission = replaced.drops_unread.then_some(Omission::Unread);
            (replaced.bytes, replaced.losses, own.index, own.encoding)
        }
        None => {
            source.omission = (contents.games > 1).then_some(Omission::OtherGames);
            let text = writer.game(record).map_err(|error| SaveError::Format(error.into()))?;
            ((text + writer.end()).into_bytes(), writer.losses, 0, None)
        }
    };
    storage::write(path, Purpose::Derived { home: home.to_owned(), source }, &bytes)
        .map_err(SaveError::Disk)?;
    let written = formats::read_with(&bytes[..], Hints { encoding, gomoku: None }).ok();
    let written = written.and_then(|mut games| games.nth(index)?.ok()?.record);
    let place = written.and_then(|record| Place::of(&record, index, encoding));
    Ok(Saved { losses, place, others: contents.games.saturating_sub(1) })
}
