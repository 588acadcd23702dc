//! Where each piece can go, computed at compile time.

use crate::rules::{Point, Side};

/// One bit for each point, at `rank * 9 + file`.
pub(crate) type Bitboard = u128;
/// `rank * 9 + file`.
pub(crate) type Square = u8;
pub(crate) const SQUARES: usize = 90;

/// Fills an array in a constant, where `for` and closures are not allowed.
macro_rules! tabulate {
    ([$empty:expr; $length:expr], |$index:ident| $value:expr) => {{
        let mut table = [$empty; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}
pub(super) use tabulate;

/// By table, since a shift of 128 bits takes several instructions.
#[inline(always)]
pub(crate) const fn bit(square: Square) -> Bitboard {
    static BITS: [Bitboard; 128] = tabulate!([0; 128], |square| 1 << square);
    BITS[square as usize % 128]
}

pub(crate) const fn point_of(square: Square) -> Point {
    Point::new(square % 9, square / 9)
}

/// For a point on the board.
pub(super) const fn square_of(point: Point) -> Square {
    point.rank * 9 + point.file
}

pub(crate) fn squares(mut set: Bitboard) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let square = set.trailing_zeros() as Square;
            set &= set - 1;
            square
        })
    })
}

/// The occupied points, kept by rank and by file so that either line is one shift away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Occupancy {
    pub(crate) points: Bitboard,
    by_file: u128,
}

impl Occupancy {
    const fn file_bit(square: Square) -> u128 {
        static BITS: [u128; 128] =
            tabulate!([0; 128], |square| 1 << (square % 9 * 10 + square / 9));
        BITS[square as usize % 128]
    }

    #[must_use]
    pub(crate) const fn with(self, square: Square) -> Self {
        Self { points: self.points | bit(square), by_file: self.by_file | Self::file_bit(square) }
    }

    #[must_use]
    pub(crate) const fn without(self, square: Square) -> Self {
        Self { points: self.points & !bit(square), by_file: self.by_file & !Self::file_bit(square) }
    }

    #[inline(always)]
    fn lines(self, square: Square, table: &[[u16; 1024]; 10]) -> Bitboard {
        let (file, rank) = (usize::from(square % 9), usize::from(square / 9));
        let along_rank = table[file][(self.points >> (rank * 9)) as usize & 0x1ff] & 0x1ff;
        let along_file = table[rank][(self.by_file >> (file * 10)) as usize & 0x3ff];
        Bitboard::from(along_rank) << (rank * 9) | UP_A_FILE[usize::from(along_file)] << file
    }

    /// Along each line, the empty points and the first piece.
    #[inline(always)]
    pub(crate) fn chariot_reach(self, square: Square) -> Bitboard {
        self.lines(square, &SLIDES)
    }

    /// Along each line, the second piece: what a cannon attacks.
    #[inline(always)]
    pub(crate) fn cannon_targets(self, square: Square) -> Bitboard {
        self.cannon_cover(square) & self.points
    }

    /// Along each line, the points beyond the first piece, up to and including the second.
    #[inline(always)]
    pub(crate) fn cannon_cover(self, square: Square) -> Bitboard {
        self.lines(square, &JUMPS)
    }

    #[inline(always)]
    fn leaps(self, square: Square, directions: [(i32, i32); 4], table: &Leaps) -> Bitboard {
        // A neighbour beyond the edge is some other point, but no leap goes over it.
        let around = (self.points << 10 >> square) as usize;
        let blocked = |index: usize| {
            let (files, ranks) = directions[index];
            (around >> (10 + files + 9 * ranks) & 1) << index
        };
        table[usize::from(square)][blocked(0) | blocked(1) | blocked(2) | blocked(3)]
    }

    #[inline(always)]
    pub(crate) fn horse_reach(self, square: Square) -> Bitboard {
        self.leaps(square, STRAIGHT, &HORSE)
    }

    /// The points from which a horse attacks `square`.
    #[inline(always)]
    pub(crate) fn horse_origins(self, square: Square) -> Bitboard {
        self.leaps(square, DIAGONAL, &HORSE_ORIGINS)
    }

    #[inline(always)]
    pub(crate) fn elephant_reach(self, square: Square) -> Bitboard {
        self.leaps(square, DIAGONAL, &ELEPHANT)
    }
}

pub(crate) fn general_reach(square: Square) -> Bitboard {
    STEPS[usize::from(square)].general
}

pub(crate) fn advisor_reach(square: Square) -> Bitboard {
    STEPS[usize::from(square)].advisor
}

pub(crate) fn soldier_reach(side: Side, square: Square) -> Bitboard {
    SOLDIER[side as usize][usize::from(square)]
}

/// The points from which a soldier of `side` attacks `square`.
pub(crate) fn soldier_origins(side: Side, square: Square) -> Bitboard {
    SOLDIER_ORIGINS[side as usize][usize::from(square)]
}

/// The four diagonal neighbours: the legs of the horses that could attack `square`.
pub(super) fn diagonal_neighbours(square: Square) -> Bitboard {
    STEPS[usize::from(square)].diagonals
}

/// The other points of the square's rank and file.
pub(super) fn open_lines(square: Square) -> Bitboard {
    OPEN_LINES[usize::from(square)]
}

/// The points a horse's move away, if no leg is blocked.
pub(super) fn open_horse_leaps(square: Square) -> Bitboard {
    HORSE[usize::from(square)][0]
}

/// The points strictly between two on one rank or file.
pub(crate) fn between(a: Square, b: Square) -> Bitboard {
    (bit(a.max(b)) - bit(a.min(b))) & open_lines(a) & open_lines(b)
}

pub(super) const fn has_crossed_river(side: Side, square: Square) -> bool {
    (square >= 45) == matches!(side, Side::First)
}

const STRAIGHT: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];
const RED_HALF: Bitboard = (1 << 45) - 1;
const RED_PALACE: Bitboard = 0b111 << 3 | 0b111 << 12 | 0b111 << 21;
pub(super) const PALACES: Bitboard = RED_PALACE | RED_PALACE << 63;

/// The point some files and ranks away, or nothing if that is off the board.
const fn shifted(square: usize, files: i32, ranks: i32) -> Bitboard {
    let (file, rank) = (square as i32 % 9 + files, square as i32 / 9 + ranks);
    if file < 0 || file > 8 || rank < 0 || rank > 9 { 0 } else { 1 << (rank * 9 + file) }
}

/// The points that a piece reaches, by its square and by which of four neighbours are occupied.
type Leaps = [[Bitboard; 16]; SQUARES];

/// All the `targets` but those over an occupied neighbour.
const fn unblocked(targets: [Bitboard; 4]) -> [Bitboard; 16] {
    tabulate!([0; 16], |blocked| {
        let [a, b, c, d] =
            tabulate!([0; 4], |index| if blocked >> index & 1 == 0 { targets[index] } else { 0 });
        a | b | c | d
    })
}

static HORSE: Leaps = tabulate!([[0; 16]; SQUARES], |square| {
    unblocked(tabulate!([0; 4], |direction| {
        let (x, y) = STRAIGHT[direction];
        shifted(square, 2 * x + y, 2 * y + x) | shifted(square, 2 * x - y, 2 * y - x)
    }))
});

static OPEN_LINES: [Bitboard; SQUARES] =
    tabulate!([0; SQUARES], |square| 0x1ff << (square / 9 * 9) ^ UP_A_FILE[0x3ff] << (square % 9));

static HORSE_ORIGINS: Leaps = tabulate!([[0; 16]; SQUARES], |square| {
    unblocked(tabulate!([0; 4], |direction| {
        let (x, y) = DIAGONAL[direction];
        shifted(square, 2 * x, y) | shifted(square, x, 2 * y)
    }))
});

static ELEPHANT: Leaps = tabulate!([[0; 16]; SQUARES], |square| {
    unblocked(tabulate!([0; 4], |direction| {
        let (x, y) = DIAGONAL[direction];
        shifted(square, 2 * x, 2 * y) & if square < 45 { RED_HALF } else { !RED_HALF }
    }))
});

#[derive(Clone, Copy)]
struct Steps {
    general: Bitboard,
    advisor: Bitboard,
    diagonals: Bitboard,
}

const fn neighbours(square: usize, [a, b, c, d]: [(i32, i32); 4]) -> Bitboard {
    shifted(square, a.0, a.1)
        | shifted(square, b.0, b.1)
        | shifted(square, c.0, c.1)
        | shifted(square, d.0, d.1)
}

static STEPS: [Steps; SQUARES] =
    tabulate!([Steps { general: 0, advisor: 0, diagonals: 0 }; SQUARES], |square| {
        // Empty outside the palaces, so that the tables also say who attacks a point.
        let palace = if PALACES >> square & 1 == 1 { PALACES } else { 0 };
        let diagonals = neighbours(square, DIAGONAL);
        Steps {
            general: neighbours(square, STRAIGHT) & palace,
            advisor: diagonals & palace,
            diagonals,
        }
    });

/// A soldier's steps, or with `direction` -1 the same steps taken backwards.
const fn soldier_steps(side: Side, square: usize, direction: i32) -> Bitboard {
    let forward = if matches!(side, Side::First) { direction } else { -direction };
    let sideways = shifted(square, 1, 0) | shifted(square, -1, 0);
    shifted(square, 0, forward)
        | if has_crossed_river(side, square as Square) { sideways } else { 0 }
}

static SOLDIER: [[Bitboard; SQUARES]; 2] = tabulate!([[0; SQUARES]; 2], |side| {
    tabulate!([0; SQUARES], |square| soldier_steps(Side::ALL[side], square, 1))
});

static SOLDIER_ORIGINS: [[Bitboard; SQUARES]; 2] = tabulate!([[0; SQUARES]; 2], |side| {
    tabulate!([0; SQUARES], |square| soldier_steps(Side::ALL[side], square, -1))
});

/// On a line of ten points, from `origin` in one direction: the points up to and including the
/// first piece, and those beyond it up to and including the second.
const fn scan(origin: usize, occupied: usize, direction: i32) -> (u16, u16) {
    let (mut slide, mut jump, mut screened) = (0, 0, false);
    let mut at = origin as i32 + direction;
    while at >= 0 && at < 10 {
        let piece_here = occupied >> at & 1 == 1;
        if !screened {
            slide |= 1 << at;
            screened = piece_here;
        } else {
            jump |= 1 << at;
            if piece_here {
                break;
            }
        }
        at += direction;
    }
    (slide, jump)
}

static SLIDES: [[u16; 1024]; 10] = tabulate!([[0; 1024]; 10], |origin| {
    tabulate!([0; 1024], |occupied| scan(origin, occupied, 1).0 | scan(origin, occupied, -1).0)
});

static JUMPS: [[u16; 1024]; 10] = tabulate!([[0; 1024]; 10], |origin| {
    tabulate!([0; 1024], |occupied| scan(origin, occupied, 1).1 | scan(origin, occupied, -1).1)
});

/// Ten bits laid out along the first file.
static UP_A_FILE: [Bitboard; 1024] = tabulate!([0; 1024], |line| {
    let (mut set, mut rank) = (0, 0);
    while rank < 10 {
        set |= (line as Bitboard >> rank & 1) << (rank * 9);
        rank += 1;
    }
    set
});
