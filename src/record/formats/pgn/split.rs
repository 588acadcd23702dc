//! Splits a text into games.

use super::raw::RawGame;
use super::score::Score;
use crate::record::formats::lines::{Line, Lines};
use crate::record::formats::remarks::Remarks;
use crate::record::formats::{FileError, MOST_BYTES};

pub(super) struct Splitter<'a> {
    lines: Lines<'a>,
    remarks: Remarks,
    /// The line that the next game starts on, and how many of its bytes are left.
    held: Option<(Line, usize)>,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(lines: Lines<'a>, remarks: &Remarks) -> Self {
        Self { lines, remarks: remarks.clone(), held: None }
    }

    fn next_line(&mut self) -> Result<Option<(Line, usize)>, FileError> {
        if self.held.is_some() {
            return Ok(self.held.take());
        }
        Ok(self.lines.next().transpose()?.map(|line| {
            let length = line.text.len();
            (line, length)
        }))
    }

    fn game(&mut self) -> Result<Option<RawGame>, FileError> {
        loop {
            let mut score = Score::new(self.remarks.clone());
            while let Some((line, left)) = self.next_line()? {
                let rest = score.read_line(&line, &line.text[line.text.len() - left..]);
                if score.size() > MOST_BYTES {
                    return Err(FileError::TooLarge);
                }
                if let Some(left) = rest.map(str::len) {
                    self.held = Some((line, left));
                    break;
                }
            }
            let game = score.finish();
            if game.is_some() || self.held.is_none() {
                return Ok(game);
            }
        }
    }
}

impl Iterator for Splitter<'_> {
    type Item = Result<RawGame, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.game().transpose();
        if matches!(game, Some(Err(_))) {
            (self.lines, self.held) = (Box::new(std::iter::empty()), None);
        }
        game
    }
}
