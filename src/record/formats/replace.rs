//! Puts one game back in its place in a file, and leaves every other byte as it was.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use encoding_rs::{BIG5, Encoding};
use thiserror::Error;

use super::encoding::{Blocks, Charset, encode};
use super::reader::Placed;
use super::{
    Describe, FileError, Format, Hints, Loaded, Loss, WriteError, Writer, native_pieces, read_as,
    read_with, sgf,
};
use crate::locale::Locale;
use crate::record::Record;
use crate::rules::Notation;

pub(crate) struct Replaced {
    /// The whole new file.
    pub(crate) bytes: Vec<u8>,
    /// What the file's format could not hold of the new game.
    pub(crate) losses: BTreeSet<Loss>,
    /// The old game had an error or a warning of its own, so it held more than was read of it.
    pub(crate) drops_unread: bool,
}

#[derive(Debug, Error)]
#[error("{}", self.in_english())]
pub(crate) enum ReplaceError {
    Unread(#[from] FileError),
    Unwritten(#[from] WriteError),
    /// Counted from 0.
    NoSuchGame(usize),
    Unencodable(char, &'static Encoding),
    /// The new file would not give back the games that it should.
    Misread,
}

impl Describe for ReplaceError {
    fn describe(&self, locale: &Locale) -> String {
        match self {
            Self::Unread(error) => error.describe(locale),
            Self::Unwritten(error) => error.describe(locale),
            Self::NoSuchGame(index) => {
                locale.format("unreplaced-no-game", &[("number", index.saturating_add(1).into())])
            }
            Self::Unencodable(character, encoding) => locale.format(
                "unreplaced-character",
                &[
                    ("character", character.escape_debug().to_string().into()),
                    ("encoding", encoding.name().into()),
                ],
            ),
            Self::Misread => locale.text("unreplaced-misread"),
        }
    }
}

/// The file with `record` in place of the game at `index`, counted from 0 among good and bad alike.
/// It is written in the file's own format, encoding, line ends and notation.
pub(crate) fn replace_game(
    file: &[u8],
    encoding: Option<&'static Encoding>,
    index: usize,
    record: &Record,
) -> Result<Replaced, ReplaceError> {
    let old = Survey::of(file, encoding, index)?;
    let Placed { loaded, mut span, notation } = old.game.ok_or(ReplaceError::NoSuchGame(index))?;
    let blocks = || Blocks::new(file, old.charset);
    let text = blocks().map(|block| Ok(block?.text)).collect::<Result<String, FileError>>()?;
    if old.format == Format::Native {
        span = native_pieces::span_of(&text, index).ok_or(ReplaceError::Misread)?;
    }
    let (start, own_encoding) = blocks().locate(span.start).map_err(FileError::from)?;
    let (end, _) = blocks().locate(span.end).map_err(FileError::from)?;

    let notation = match notation.or(old.notation).unwrap_or(Notation::Coordinates) {
        Notation::Chinese if own_encoding == BIG5 => Notation::Traditional,
        notation => notation,
    };
    let mut writer = Writer::new(old.format, notation);
    let alone = writer.game(record)? + writer.end();
    let own_span = match old.format {
        Format::Native => native_pieces::span_of(&alone, 0).ok_or(ReplaceError::Misread)?,
        _ => 0..alone.trim_end().len(),
    };
    let mut game = fitted(&alone[own_span], &text, span, old.format);
    if old.format == Format::Sgf {
        game = sgf::declaring(&game, own_encoding);
    }
    let game = encode(&game, own_encoding)
        .map_err(|character| ReplaceError::Unencodable(character, own_encoding))?;
    let bytes = [&file[..start], &game, &file[end..]].concat();

    let new = Survey::of(&bytes, encoding, index).map_err(|_| ReplaceError::Misread)?;
    let meant = read_as(old.format, alone.as_bytes())?.next().transpose()?;
    let is_there = (meant.as_ref().and_then(contents))
        .is_some_and(|meant| new.game.and_then(|game| contents(&game.loaded)) == Some(meant));
    if !is_there || new.others != old.others {
        return Err(ReplaceError::Misread);
    }
    let drops_unread = loaded.error.is_some() || !loaded.warnings.is_empty();
    Ok(Replaced { bytes, losses: writer.losses, drops_unread })
}

/// `game` with the line ends of `text`, and on lines of its own where its format needs them.
fn fitted(game: &str, text: &str, span: Range<usize>, format: Format) -> String {
    let (before, from) = text.split_at_checked(span.start).unwrap_or(("", text));
    let at = from.find(['\n', '\r']).map(|at| before.len() + at).or(before.find(['\n', '\r']));
    let line_end = match at.map(|at| &text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    };
    let line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
    let needs_line =
        format == Format::Pgn && line.chars().any(|it| it.is_alphanumeric() || it == '*');
    (if needs_line { line_end } else { "" }).to_owned()
        + &game.replace("\r\n", "\n").replace('\n', line_end)
}

/// All that a good game holds.
fn contents(loaded: &Loaded) -> Option<String> {
    let record = loaded.record.as_ref().filter(|_| loaded.error.is_none())?;
    Writer::new(Format::Native, Notation::Coordinates).game(record).ok()
}

/// One game of a file, and enough of the rest to tell if they change.
struct Survey {
    format: Format,
    charset: Charset,
    game: Option<Placed>,
    /// The first that any game shows.
    notation: Option<Notation>,
    /// A hash of each other game's moves.
    others: Vec<u64>,
}

impl Survey {
    fn of(
        file: &[u8],
        encoding: Option<&'static Encoding>,
        index: usize,
    ) -> Result<Self, FileError> {
        let mut games = read_with(file, Hints { encoding, gomoku: None })?;
        let (mut game, mut notation, mut others) = (None, None, Vec::new());
        while let Some(placed) = games.next_placed().transpose()? {
            notation = notation.or(placed.notation);
            if game.is_none() && others.len() == index {
                game = Some(placed);
                continue;
            }
            let (Loaded { record, error, .. }, mut hash) = (placed.loaded, DefaultHasher::new());
            error.is_some().hash(&mut hash);
            for record in record.iter().filter(|_| error.is_none()) {
                record.in_order().for_each(|node| record.origin(node).hash(&mut hash));
            }
            others.push(hash.finish());
        }
        Ok(Self { format: games.format, charset: games.charset, game, notation, others })
    }
}
