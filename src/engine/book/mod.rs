//! Opening books: the user's files, the shipped ones, and how the computer plays from them.

mod error;
mod make;
mod obk;
mod polyglot;
mod repertoire;
mod shipped;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use error::BookError;
pub(crate) use make::{Effort, make};
pub(super) use repertoire::Repertoire;

use self::error::BookErrorKind;
use self::obk::Obk;
use self::polyglot::Polyglot;
use crate::folders::embedded;
use crate::rules::{Game, GameKind, Move, Strictness};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BookMove {
    pub(crate) mv: Move,
    /// How often to play it, relative to the book's other moves in the position.
    pub(crate) weight: u32,
}

pub(crate) trait Book: Send {
    fn kind(&self) -> GameKind;

    /// What the book holds for a position of its game, legal or not.
    fn entries(&self, game: &dyn Game) -> Result<Vec<BookMove>, BookError>;

    /// The legal moves that have a weight, each once, the heaviest first.
    fn moves(&self, game: &dyn Game) -> Result<Vec<BookMove>, BookError> {
        let mut moves: Vec<BookMove> = Vec::new();
        let mut entries = if game.kind() == self.kind() { self.entries(game)? } else { Vec::new() };
        entries.sort_by_key(|entry| Reverse(entry.weight));
        for BookMove { mv, weight } in entries {
            if let Ok(choice) = game.judge(mv, Strictness::FoulsAreRefused)
                && weight > 0
                && moves.iter().all(|known| known.mv != choice.mv)
            {
                moves.push(BookMove { mv: choice.mv, weight });
            }
        }
        Ok(moves)
    }
}

/// Opens a user's book, only to read it. Its contents decide its format, and not its name.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Book>, BookError> {
    let open = || -> Result<Box<dyn Book>, BookErrorKind> {
        // Opening a pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err(BookErrorKind::NotABook);
        }
        let (file, mut start) = (File::open(path)?, Vec::new());
        (&file).take(obk::MAGIC.len() as u64).read_to_end(&mut start)?;
        Ok(match &start[..] {
            [] => return Err(BookErrorKind::Empty),
            obk::MAGIC => Box::new(Obk::open(path)?),
            _ => Box::new(Polyglot::open(path, file)?),
        })
    };
    open().map_err(|error_kind| error_kind.of(path))
}

/// The built-in book, for a game that began from the usual start on the usual board.
pub(crate) fn built_in(game: &dyn Game) -> Option<impl Book + use<>> {
    shipped::Shipped::for_game(game)
}

/// As [`open`], but a book for another game is an error.
pub(crate) fn open_for(path: &Path, kind: GameKind) -> Result<Box<dyn Book>, BookError> {
    let book = open(path)?;
    if book.kind() == kind { Ok(book) } else { Err(BookErrorKind::OtherGame(book.kind()).of(path)) }
}

/// The lines of a file in `assets/books`, but for its comments.
fn asset_lines(name: &str) -> impl Iterator<Item = &'static str> + use<> {
    let text = embedded(&format!("books/{name}")).and_then(|bytes| str::from_utf8(bytes).ok());
    text.unwrap_or_default().lines().filter(|line| !line.starts_with('#'))
}

/// The fixed numbers that a format makes its keys from.
fn key_numbers(name: &str) -> Vec<u64> {
    (asset_lines(name).flat_map(str::split_whitespace))
        .map(|number| u64::from_str_radix(number, 16).expect("the key tables are hexadecimal"))
        .collect()
}
