//! Game files: one module for each format, and telling them apart by their content.

mod dhtmlxq;
mod draft;
mod encoding;
mod fault;
mod move_string;
mod native;
mod native_pieces;
mod pgn;
mod positions;
mod psq;
mod renlib;
mod rif;
mod sgf;
mod sniff;
#[cfg(test)]
mod tests;
mod wxf_text;
mod xqf;

use std::collections::BTreeSet;

use std::io::{self, BufRead, Read};

use fault::Flaw;
pub(crate) use fault::{Describe, Fault, FileError, Loss, Obstacle, WriteError};

use super::{Notes, Record, Verdict};
use crate::keyed::keyed_enum;
use crate::rules::{GameKind, Notation};

/// The size of one game, and of a whole file in the formats that are not streamed.
const MOST_BYTES: usize = 64 << 20;
/// The moves of one game, in all its variations.
const MOST_MOVES: usize = 2_000_000;
/// The length of one line of play.
const MOST_PLIES: usize = 20_000;

keyed_enum! {
    /// By its usual extension.
    Format {
        Native = "ron",
        Pgn = "pgn",
        Positions = "fen",
        WxfText = "wxf",
        Xqf = "xqf",
        DhtmlXq = "ubb",
        Psq = "psq",
        Sgf = "sgf",
        RenLib = "lib",
        Rif = "rif",
        MoveString = "txt",
    }
}

/// One game of a file.
#[derive(Debug, Default)]
pub(crate) struct Loaded {
    /// As far as it could be read; `None` if not even its start could.
    pub(crate) record: Option<Record>,
    /// Why the main line is not whole.
    pub(crate) error: Option<Fault>,
    /// What was left out or mended.
    pub(crate) warnings: Vec<Fault>,
}

impl From<Fault> for Loaded {
    fn from(error: Fault) -> Self {
        Self { error: Some(error), ..Self::default() }
    }
}

pub(crate) type Games<'a> = Box<dyn Iterator<Item = Result<Loaded, FileError>> + 'a>;

/// The games of a file, one at a time. RON, PGN, FEN and RenjuNet files are streamed.
pub(crate) fn read<'a>(mut source: impl BufRead + 'a) -> Result<Games<'a>, FileError> {
    let mut start = Vec::new();
    source.by_ref().take(sniff::SAMPLE_BYTES).read_to_end(&mut start)?;
    let format = sniff::format_of(&start).ok_or(FileError::NoGame)?;
    read_as(format, io::Cursor::new(start).chain(source))
}

pub(crate) fn read_as<'a>(
    format: Format,
    source: impl BufRead + 'a,
) -> Result<Games<'a>, FileError> {
    let games = match format {
        Format::Pgn => return Ok(pgn::read(encoding::lines(source))),
        Format::WxfText => return Ok(pgn::read(wxf_text::as_pgn(encoding::lines(source)))),
        Format::Positions => return Ok(positions::read(encoding::lines(source))),
        Format::Native => return native_pieces::read(encoding::lines(source)),
        Format::Rif => return Ok(rif::read(source)),
        Format::Xqf => vec![xqf::read(&whole(source)?)],
        Format::RenLib => vec![renlib::read(&whole(source)?)],

        Format::DhtmlXq => dhtmlxq::read(&encoding::decode(&whole(source)?)),
        Format::Psq => vec![psq::read(&encoding::decode(&whole(source)?))],
        Format::Sgf => sgf::read(&encoding::decode(&whole(source)?)),
        Format::MoveString => move_string::read(&encoding::decode(&whole(source)?)),
    };
    Ok(Box::new(games.into_iter().map(Ok)))
}

fn whole(source: impl Read) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES { Err(FileError::TooLarge) } else { Ok(bytes) }
}

/// Writes games one after another. Each call returns the next piece of the file.
pub(crate) struct Writer {
    pub(crate) format: Format,
    /// For xiangqi in PGN.
    notation: Notation,
    games: usize,
    pub(crate) losses: BTreeSet<Loss>,
}

impl Writer {
    pub(crate) fn new(format: Format, notation: Notation) -> Self {
        Self { format, notation, games: 0, losses: BTreeSet::new() }
    }

    pub(crate) fn game(&mut self, record: &Record) -> Result<String, WriteError> {
        use GameKind::{Chess, Gomoku, Xiangqi};
        let (format, losses) = (self.format, &mut self.losses);
        let plain = (format != Format::Native).then(|| record.with_afterthoughts_as_variation());
        let record = plain.as_ref().and_then(Option::as_ref).unwrap_or(record);
        let text = match (format, record.setup().variant.game()) {
            (Format::Native, _) => native::write(record, self.games == 0)?,
            (Format::Pgn, Chess | Xiangqi) => pgn::write(record, self.notation, losses)?,
            (Format::Positions, Chess | Xiangqi) => positions::write(record, losses)?,
            (Format::DhtmlXq, Xiangqi) => dhtmlxq::write(record, losses)?,
            (Format::Sgf, Gomoku) => sgf::write(record, losses)?,
            (Format::Psq, Gomoku) if self.games > 0 => {
                return Err(WriteError::CannotHold(format, Obstacle::SecondGame));
            }
            (Format::Psq, Gomoku) => psq::write(record, losses)?,
            (Format::MoveString, Gomoku) => move_string::write(record, losses)?,
            (Format::WxfText | Format::Xqf | Format::RenLib | Format::Rif, _) => {
                return Err(WriteError::ReadOnly(format));
            }
            (_, kind) => return Err(WriteError::OtherGame(format, kind)),
        };
        let unheld: &[Loss] = match format {
            Format::Native => &[],
            Format::Pgn => &[Loss::Appraisals],
            _ => &[Loss::Clocks, Loss::Appraisals],
        };
        lose(record, unheld, losses);
        self.games += 1;
        // A file with many of them is not taken for text.
        if text.contains('\0') {
            losses.insert(Loss::Characters);
            return Ok(text.replace('\0', " "));
        }
        Ok(text)
    }

    /// What closes the file.
    pub(crate) fn end(&self) -> &'static str {
        if self.format == Format::Native && self.games > 0 { native::END } else { "" }
    }
}

/// Notes which of `kinds` the record has, since the format being written cannot hold them.
fn lose(record: &Record, kinds: &[Loss], losses: &mut BTreeSet<Loss>) {
    let noted = |has: fn(&Notes) -> bool| record.all_notes().any(has);
    let setup = record.setup();
    losses.extend(kinds.iter().filter(|kind| {
        match kind {
            Loss::Moves => record.move_count() > 0,
            Loss::Variations => record.move_count() > record.main_line().count(),
            Loss::Comments => noted(|notes| notes.comment_count() > 0),
            Loss::Marks => noted(|notes| !notes.marks.is_empty()),
            Loss::Drawings => noted(|notes| !notes.drawings.is_empty()),
            Loss::Labels => noted(|notes| !notes.labels.is_empty()),
            Loss::Tags => !record.tags.is_empty(),
            Loss::Result => record
                .final_position()
                .is_ok_and(|game| Verdict::from(game.outcome()) != record.verdict),
            Loss::Rule => setup.variant != setup.variant.game().usual_variant(),
            Loss::Opening => record.opening_rule().is_some(),
            Loss::Size => setup.size.is_some_and(|size| size != crate::rules::gomoku::USUAL_SIZE),
            Loss::Clocks => record.time_controls.is_some() || noted(|notes| notes.clocks.is_some()),
            Loss::Appraisals => noted(|notes| notes.appraisal.is_some()),
            Loss::Characters => false,
        }
    }));
}

/// What is lost in a format that holds only the main line.
const ANNOTATIONS: [Loss; 7] = [
    Loss::Variations,
    Loss::Comments,
    Loss::Marks,
    Loss::Drawings,
    Loss::Labels,
    Loss::Tags,
    Loss::Opening,
];

/// A result in any of the spellings that files use.
fn verdict_of(text: &str) -> Option<Verdict> {
    match text.trim() {
        "红胜" | "紅勝" | "红先胜" | "紅先勝" | "1:0" => Some(Verdict::FirstWins),
        "黑胜" | "黑勝" | "红先负" | "紅先負" | "0:1" => Some(Verdict::SecondWins),
        "和棋" | "和局" | "红先和" | "紅先和" | "½-½" | "1/2" | "0.5-0.5" => {
            Some(Verdict::Draw)
        }
        "未知" | "" | "?" => Some(Verdict::Unfinished),
        other => Verdict::from_key(other),
    }
}
