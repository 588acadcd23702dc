//! Polyglot `.bin` books of chess: entries of 16 bytes, sorted by the position's key.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use cozy_chess::{Board, Color, Piece, Rank, Square, get_pawn_attacks};

use super::{Book, BookError, BookErrorKind, BookMove, key_numbers};
use crate::rules::chess::Chess;
use crate::rules::{Game, GameKind, Move, Point, Role};

const ENTRY_BYTES: u64 = 16;
/// The format has no signature, so a file is known by this many entries from all over it.
const SAMPLES: u64 = 256;
/// More than any position has moves.
const MOST_ENTRIES: usize = 1024;

/// Where the numbers that follow those of the pieces begin.
const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

pub(super) struct Polyglot {
    path: PathBuf,
    file: File,
    length: u64,
}

struct Entry {
    key: u64,
    mv: Option<Move>,
    weight: u16,
}

impl Polyglot {
    pub(super) fn open(path: &Path, file: File) -> Result<Self, BookErrorKind> {
        let bytes = file.metadata()?.len();
        let book = Self { path: path.to_owned(), file, length: bytes / ENTRY_BYTES };
        let count = book.length.min(SAMPLES);
        let spread = (0..count).map(|index| index * (book.length - 1) / (count - 1).max(1));
        let samples: Vec<Entry> =
            spread.map(|index| book.entry(index)).collect::<Result<_, _>>()?;
        // Key 0 holds a header, if there is one.
        let keyed = || samples.iter().filter(|entry| entry.key != 0);
        let moves = keyed().filter(|entry| entry.mv.is_some()).count();
        if moves * 2 <= keyed().count() {
            Err(BookErrorKind::NotABook)
        } else if bytes % ENTRY_BYTES != 0 || !samples.is_sorted_by_key(|entry| entry.key) {
            Err(BookErrorKind::Damaged)
        } else {
            Ok(book)
        }
    }

    fn entry(&self, index: u64) -> io::Result<Entry> {
        let (mut file, mut bytes) = (&self.file, [0; ENTRY_BYTES as usize]);
        file.seek(SeekFrom::Start(index * ENTRY_BYTES))?;
        file.read_exact(&mut bytes)?;
        let bits = u128::from_be_bytes(bytes);
        let (key, code, weight) = ((bits >> 64) as u64, (bits >> 48) as u16, (bits >> 32) as u16);
        Ok(Entry { key, mv: read_move(code), weight })
    }

    fn find(&self, key: u64) -> io::Result<Vec<BookMove>> {
        let (mut first, mut end) = (0, self.length);
        while first < end {
            let middle = first.midpoint(end);
            if self.entry(middle)?.key < key { first = middle + 1 } else { end = middle }
        }
        let mut moves = Vec::new();
        for index in (first..self.length).take(MOST_ENTRIES) {
            let entry = self.entry(index)?;
            if entry.key != key {
                break;
            }
            moves.extend(entry.mv.map(|mv| BookMove { mv, weight: entry.weight.into() }));
        }
        Ok(moves)
    }
}

impl Book for Polyglot {
    fn kind(&self) -> GameKind {
        GameKind::Chess
    }

    fn entries(&self, game: &dyn Game) -> Result<Vec<BookMove>, BookError> {
        let Some(chess) = game.downcast::<Chess>() else { return Ok(Vec::new()) };
        self.find(key(chess.board())).map_err(|error| BookErrorKind::from(error).of(&self.path))
    }
}

/// `None` if no piece moves that way. Castling is the king onto its rook, which the rules
/// understand, and tell from a rook's move between the same squares.
fn read_move(code: u16) -> Option<Move> {
    const PROMOTIONS: [Option<Role>; 5] =
        [None, Some(Role::Knight), Some(Role::Bishop), Some(Role::Rook), Some(Role::Queen)];
    let point = |bits: u16| Point::new((bits & 7) as u8, (bits >> 3 & 7) as u8);
    let (from, to) = (point(code >> 6), point(code));
    let promotion = *PROMOTIONS.get(usize::from(code >> 12))?;
    let (files, ranks) = (from.file.abs_diff(to.file), from.rank.abs_diff(to.rank));
    let is_possible = match promotion {
        Some(_) => matches!((from.rank, to.rank), (6, 7) | (1, 0)) && files <= 1,
        None => from != to && (files == ranks || matches!(files * ranks, 0 | 2)),
    };
    is_possible.then_some(Move::Step { from, to, promotion })
}

pub(super) fn key(board: &Board) -> u64 {
    static NUMBERS: LazyLock<Vec<u64>> = LazyLock::new(|| key_numbers("polyglot-keys.txt"));
    let pieces = board.occupied().into_iter().filter_map(|square| {
        let is_white = board.color_on(square)? == Color::White;
        Some((board.piece_on(square)? as usize * 2 + usize::from(is_white)) * 64 + square as usize)
    });
    let rights = Color::ALL.map(|colour| board.castle_rights(colour));
    let castling = (rights.into_iter().flat_map(|rights| [rights.short, rights.long]))
        .zip(CASTLING..)
        .filter_map(|(right, index)| right.and(Some(index)));
    let mover = board.side_to_move();
    // A pawn that could take counts even if it is pinned.
    let en_passant = board.en_passant().filter(|&file| {
        let passed = Square::new(file, Rank::Sixth.relative_to(mover));
        !get_pawn_attacks(passed, !mover).is_disjoint(board.colored_pieces(mover, Piece::Pawn))
    });
    (pieces.chain(castling))
        .chain(en_passant.map(|file| EN_PASSANT + file as usize))
        .chain((mover == Color::White).then_some(WHITE_TO_MOVE))
        .fold(0, |key, index| key ^ NUMBERS[index])
}
