//! Sides, pieces and points, shared by all games.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

use crate::keyed::keyed_enum;

keyed_enum! {
    /// `First` moves first from the usual start: White, Red, or gomoku's Black.
    #[derive(Default, Serialize, Deserialize)]
    Side {
        #[default]
        First,
        Second,
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySide<T>(pub(crate) [T; 2]);

impl<T> BySide<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self([value(Side::First), value(Side::Second)])
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

keyed_enum! {
    /// What a piece is. Within a game, the more important come first.
    Role {
        King,
        Queen,
        Rook,
        Bishop,
        Knight,
        Pawn,
        General,
        Chariot,
        Cannon,
        Horse,
        Elephant,
        Advisor,
        Soldier,
        Stone,
    }
}

impl Role {
    /// The upper-case letter in FEN, in diagrams and in the names of theme files.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::King | Self::General => 'K',
            Self::Queen => 'Q',
            Self::Rook | Self::Chariot => 'R',
            Self::Bishop | Self::Elephant => 'B',
            Self::Knight | Self::Horse => 'N',
            Self::Pawn | Self::Soldier => 'P',
            Self::Advisor => 'A',
            Self::Cannon => 'C',
            Self::Stone => 'X',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Piece {
    pub(crate) side: Side,
    pub(crate) role: Role,
}

impl Piece {
    pub(crate) const fn new(side: Side, role: Role) -> Self {
        Self { side, role }
    }

    /// The letter in FEN and in diagrams.
    pub(crate) const fn letter(self) -> char {
        match (self.side, self.role) {
            (Side::First, role) => role.letter(),
            (Side::Second, Role::Stone) => 'O',
            (Side::Second, role) => role.letter().to_ascii_lowercase(),
        }
    }
}

/// A square or an intersection, counted from 0 at the first side's bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point {
    pub(crate) file: u8,
    pub(crate) rank: u8,
}

impl Point {
    pub(crate) const fn new(file: u8, rank: u8) -> Self {
        Self { file, rank }
    }

    /// Files to the right and ranks upward from here to `other`.
    pub(crate) fn offset_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.file) - i32::from(self.file), i32::from(other.rank) - i32::from(self.rank))
    }

    /// The points strictly between two on one line or diagonal, nearest first.
    pub(crate) fn between(self, other: Self) -> impl Iterator<Item = Self> {
        let (files, ranks) = self.offset_to(other);
        (1..files.abs().max(ranks.abs())).map(move |step| {
            Self::new(
                (i32::from(self.file) + step * files.signum()) as u8,
                (i32::from(self.rank) + step * ranks.signum()) as u8,
            )
        })
    }
}
