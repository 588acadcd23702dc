//! A game's main line packed into 16-bit words, and finding a position in it.
//!
//! The words say what changes on a plain array of cells, so a search replays them with no rules.
//! A line begins on its game's usual start.

use std::sync::LazyLock;

use crate::record::Record;
use crate::rules::symmetry::Symmetry;
use crate::rules::{Game, GameKind, Geometry, Move, Piece, Point, Setup, Side};

/// Whatever the bits of a damaged word can name.
const CELLS: usize = 512;
const CODES: usize = 16;
const EMPTY: u8 = 0;

/// A cell is `rank * files + file`, and a piece is its [`code`].
#[derive(Clone, Copy, Debug, PartialEq)]
enum Word {
    Step { from: u16, to: u16 },
    Place(u16),
    Pass,
    // The others are no moves. They set up the start, or complete the move before them.
    Promotion(u8),
    Set(u16, u8),
    Turn,
    Rights(u8),
}

impl Word {
    fn bytes(self) -> [u8; 2] {
        let word = match self {
            Self::Step { from, to } => from << 7 | to,
            Self::Set(cell, code) => 0x4000 | u16::from(code) << 9 | cell,
            Self::Place(cell) => 0x8000 | cell,
            Self::Pass => 0xc000,
            Self::Turn => 0xc100,
            Self::Promotion(role) => 0xc200 | u16::from(role),
            Self::Rights(rights) => 0xc300 | u16::from(rights),
        };
        word.to_be_bytes()
    }

    fn read(bytes: [u8; 2]) -> Self {
        let word = u16::from_be_bytes(bytes);
        match bytes[0] {
            ..0x40 => Self::Step { from: word >> 7, to: word & 0x7f },
            0x40..0x80 => Self::Set(word & 0x1ff, bytes[0] >> 1 & 0xf),
            0x80..0xc0 => Self::Place(word & 0x1ff),
            0xc0 => Self::Pass,
            0xc1 => Self::Turn,
            0xc2 => Self::Promotion(bytes[1]),
            _ => Self::Rights(bytes[1]),
        }
    }

    const fn is_move(self) -> bool {
        matches!(self, Self::Step { .. } | Self::Place(_) | Self::Pass)
    }
}

fn cell(geometry: Geometry, point: Point) -> u16 {
    u16::from(point.rank) * u16::from(geometry.files) + u16::from(point.file)
}

/// Twice the role's place among the game's roles, and 1 for the first side or 2 for the second.
fn code(kind: GameKind, piece: Option<Piece>) -> u8 {
    let place = |piece: Piece| kind.roles().iter().position(|&role| role == piece.role);
    piece.map_or(EMPTY, |piece| 2 * place(piece).unwrap_or(0) as u8 + 1 + piece.side as u8)
}

/// Zobrist keys. They are not stored.
static KEYS: LazyLock<Vec<[u64; CODES]>> = LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(0);
    (0..CELLS)
        .map(|_| std::array::from_fn(|code| if code == 0 { 0 } else { random.u64(..) }))
        .collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
struct Board {
    cells: [u8; CELLS],
    hash: u64,
    pieces: u16,
    turn: Side,
    rights: u8,
}

impl Board {
    fn of(game: &dyn Game, turned: impl Fn(Point) -> Point) -> Self {
        let mut board = Self {
            cells: [EMPTY; CELLS],
            hash: 0,
            pieces: 0,
            turn: game.turn(),
            rights: game.rights(),
        };
        for (point, piece) in game.pieces() {
            board.set(cell(game.geometry(), turned(point)), code(game.kind(), Some(piece)));
        }
        board
    }

    /// The usual start on a board like that of `game`.
    fn usual(game: &dyn Game) -> Self {
        let size = game.kind().sizes().map(|_| game.geometry().files);
        let start = Setup { size, ..Setup::usual(game.kind().usual_variant()) }.validate();
        Self::of(&*start.expect("a game has a usual start on each of its boards"), |point| point)
    }

    fn set(&mut self, cell: u16, code: u8) {
        let (keys, old) =
            (&KEYS[usize::from(cell)], std::mem::replace(&mut self.cells[usize::from(cell)], code));
        self.hash ^= keys[usize::from(old)] ^ keys[usize::from(code)];
        self.pieces = self.pieces + u16::from(code != EMPTY) - u16::from(old != EMPTY);
    }

    fn apply(&mut self, word: Word) {
        match word {
            Word::Step { from, to } => {
                self.set(to, self.cells[usize::from(from)]);
                self.set(from, EMPTY);
            }
            Word::Place(cell) => self.set(cell, 1 + self.turn as u8),
            Word::Set(cell, code) => self.set(cell, code),
            Word::Rights(rights) => self.rights = rights,
            Word::Pass | Word::Turn | Word::Promotion(_) => {}
        }
        if word.is_move() || word == Word::Turn {
            self.turn = !self.turn;
        }
    }
}

struct Packer {
    game: Box<dyn Game>,
    board: Board,
    bytes: Vec<u8>,
}

impl Packer {
    fn push(&mut self, word: Word) {
        self.board.apply(word);
        self.bytes.extend(word.bytes());
    }

    /// Adds what the board lacks to be like the game, if it can differ only on these points.
    fn catch_up(&mut self, points: impl Iterator<Item = Point>) {
        let (kind, geometry) = (self.game.kind(), self.game.geometry());
        for point in points {
            let (cell, code) = (cell(geometry, point), code(kind, self.game.piece_at(point)));
            if self.board.cells[usize::from(cell)] != code {
                self.push(Word::Set(cell, code));
            }
        }
        if self.board.turn != self.game.turn() {
            self.push(Word::Turn);
        }
        if self.board.rights != self.game.rights() {
            self.push(Word::Rights(self.game.rights()));
        }
    }
}

/// `start` is the position that `record` begins with.
pub(super) fn pack(record: &Record, start: Box<dyn Game>) -> Vec<u8> {
    let (kind, geometry) = (start.kind(), start.geometry());
    let mut packer = Packer { board: Board::usual(&*start), game: start, bytes: Vec::new() };
    packer.catch_up(geometry.points());
    for mv in record.main_line() {
        packer.game.play_unchecked(mv);
        packer.push(match mv {
            Move::Step { from, to, .. } => {
                Word::Step { from: cell(geometry, from), to: cell(geometry, to) }
            }
            Move::Place(point) => Word::Place(cell(geometry, point)),
            Move::Pass => Word::Pass,
        });
        if let Some(role) = kind.roles().iter().position(|&role| Some(role) == mv.promotion()) {
            packer.push(Word::Promotion(role as u8));
        }
        // Castling and en passant change only the rank that the move starts on.
        let rank = |from: Point| (0..geometry.files).map(move |file| Point::new(file, from.rank));
        packer.catch_up(mv.origin().into_iter().flat_map(rank).chain(mv.target()));
    }
    packer.bytes
}

/// A position to look for, under each of its game's symmetries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub(super) kind: GameKind,
    pub(super) geometry: Geometry,
    start: Board,
    board: Board,
    /// The one that changes nothing comes first.
    hashes: Vec<(u64, Symmetry)>,
}

/// Where a line first reaches a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Visit {
    pub(super) ply: usize,
    /// As it would be played on the board that was asked about.
    pub(super) next: Option<Move>,
}

impl Target {
    pub(crate) fn new(game: &dyn Game) -> Self {
        let hash = |symmetry: Symmetry| Board::of(game, |point| symmetry.of_point(point)).hash;
        Self {
            kind: game.kind(),
            geometry: game.geometry(),
            start: Board::usual(game),
            board: Board::of(game, |point| point),
            hashes: Symmetry::all(game).map(|symmetry| (hash(symmetry), symmetry)).collect(),
        }
    }

    /// After how many plies a record's main line first reaches it.
    pub(crate) fn ply_in(&self, record: &Record) -> Option<usize> {
        let start = record
            .setup()
            .validate()
            .ok()
            .filter(|start| (start.kind(), start.geometry()) == (self.kind, self.geometry))?;
        Some(self.find(&pack(record, start))?.ply)
    }

    /// `line` is of a game on the same board.
    pub(super) fn find(&self, line: &[u8]) -> Option<Visit> {
        let mut words = line.as_chunks().0.iter().copied().map(Word::read).peekable();
        let (mut board, wanted, grows) =
            (self.start.clone(), &self.board, self.kind.places_pieces());
        for ply in 0.. {
            while let Some(word) = words.next_if(|word| !word.is_move()) {
                board.apply(word);
            }
            if (board.pieces, board.turn, board.rights)
                == (wanted.pieces, wanted.turn, wanted.rights)
                && let Some((_, symmetry)) =
                    self.hashes.iter().find(|(hash, _)| *hash == board.hash)
            {
                let next = words.next().and_then(|word| self.move_of(word, words.next()));
                return Some(Visit { ply, next: next.map(|mv| symmetry.inverse().of_move(mv)) });
            }
            // The number of pieces goes only one way.
            if if grows { board.pieces > wanted.pieces } else { board.pieces < wanted.pieces } {
                break;
            }
            board.apply(words.next()?);
        }
        None
    }

    fn move_of(&self, word: Word, after: Option<Word>) -> Option<Move> {
        let files = u16::from(self.geometry.files);
        let point = |cell: u16| {
            Some(Point::new((cell % files) as u8, (cell / files) as u8))
                .filter(|&point| self.geometry.contains(point))
        };
        let promotion = match after {
            Some(Word::Promotion(role)) => self.kind.roles().get(usize::from(role)).copied(),
            _ => None,
        };
        Some(match word {
            Word::Step { from, to } => Move::Step { from: point(from)?, to: point(to)?, promotion },
            Word::Place(cell) => Move::Place(point(cell)?),
            _ => Move::Pass,
        })
    }

    /// Whether two moves are one, because the position is its own mirror image.
    pub(super) fn are_alike(&self, one: Move, other: Move) -> bool {
        self.hashes
            .iter()
            .any(|(hash, symmetry)| *hash == self.board.hash && symmetry.of_move(one) == other)
    }
}
