//! Streams a long RON file, by cutting it between games where the writer's layout shows them.

use super::encoding::Lines;
use super::{FileError, Games, Loaded, MOST_BYTES, native};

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
pub(super) fn read(lines: Lines<'_>) -> Result<Games<'_>, FileError> {
    let mut pieces = Pieces { lines: Some(lines), opening: String::new(), lines_before: 0 };
    let first = pieces.next().transpose()?;
    Ok(Box::new(first.map(Ok).into_iter().chain(pieces).flat_map(|piece| match piece {
        Ok(games) => games.into_iter().map(Ok).collect(),
        Err(error) => vec![Err(error)],
    })))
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
        while let Some((number, line)) = lines.next().transpose()? {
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
