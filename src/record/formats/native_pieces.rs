//! Streams a long RON file, by cutting it between games where the writer's layout shows them.

use std::ops::Range;

use ron::value::RawValue;
use serde::Deserialize;

use super::lines::{Line, Lines};
use super::reader::Stream;
use super::remarks::Remarks;
use super::{Code, FileError, Loaded, MOST_BYTES, native};

/// A piece ends at the first game that starts after this much text.
const PIECE_BYTES: usize = 256 << 10;

struct Pieces<'a> {
    /// `None` once they have ended or failed.
    lines: Option<Lines<'a>>,
    /// The start of the next piece.
    opening: String,
    lines_before: usize,
}

/// A fault in the first piece, such as a newer version, refuses the file at once.
pub(super) fn read<'a>(lines: Lines<'a>, remarks: &Remarks) -> Result<Stream<'a>, FileError> {
    let remarks = remarks.clone();
    let lines = Box::new(lines.inspect(move |line| match line {
        Ok(line) if has_comment(&line.text) => {
            remarks.note(line.offset, line.number, Code::TextOutsideGames)
        }
        _ => {}
    }));
    let mut pieces = Pieces { lines: Some(lines), opening: String::new(), lines_before: 0 };
    let first = pieces.next().transpose()?;
    Ok(Box::new(first.map(Ok).into_iter().chain(pieces).flat_map(|piece| match piece {
        Ok(games) => games.into_iter().map(|game| Ok(game.into())).collect(),
        Err(error) => vec![Err(error)],
    })))
}

/// Outside its strings, RON has a slash only in a comment.
fn has_comment(line: &str) -> bool {
    let (mut in_string, mut is_escaped) = (false, false);
    line.contains('/')
        && line.bytes().any(|byte| {
            in_string ^= byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            byte == b'/' && !in_string
        })
}

impl Iterator for Pieces<'_> {
    type Item = Result<Vec<Loaded>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let lines = self.lines.take()?;
        let games = self.piece(lines);
        self.lines.take_if(|_| games.is_err());
        Some(games)
    }
}

impl<'a> Pieces<'a> {
    fn piece(&mut self, mut lines: Lines<'a>) -> Result<Vec<Loaded>, FileError> {
        let (mut text, lines_before) = (std::mem::take(&mut self.opening), self.lines_before);
        while let Some(Line { number, text: line, .. }) = lines.next().transpose()? {
            // Another file has been joined on.
            if line.starts_with("(version:") && text.trim_end().ends_with(native::END.trim_end()) {
                (self.opening, self.lines_before) = (line + "\n", number - 1);
                self.lines = Some(lines);
                break;
            }
            if line == "(" && text.len() > PIECE_BYTES && text.ends_with("\n),\n") {
                text += native::END;
                self.opening =
                    format!("(version: {}, games: [(\n", native::version_of(&text, lines_before)?);
                self.lines_before = number - 1;
                self.lines = Some(lines);
                break;
            }
            text.extend([&line, "\n"]);
            if text.len() > MOST_BYTES {
                return Err(FileError::TooLarge);
            }
        }
        native::read(&text, lines_before)
    }
}

/// Where the game of this index lies in a file's text, however that is laid out.
pub(super) fn span_of(text: &str, index: usize) -> Option<Range<usize>> {
    #[derive(Deserialize)]
    struct File<'a> {
        #[serde(borrow)]
        games: Vec<&'a RawValue>,
    }

    let text = text.replace('\r', "\n");
    let file: File = ron::from_str(text.trim_matches(super::lines::SEAMS)).ok()?;
    let game = file.games.get(index)?.trim().get_ron();
    let start = game.as_ptr().addr() - text.as_ptr().addr();
    Some(start..start + game.len())
}
