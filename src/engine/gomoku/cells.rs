//! Sets of cells, as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::rules::gomoku::board::{CELLS, Cell};

/// Stands for a pass, or for no move. It lies in the grid's border.
pub(super) const NOWHERE: Cell = 0;

/// A word holds two rows of the grid. The first words are all border, and are left out.
const FIRST_WORD: usize = 3;
const WORDS: usize = CELLS / 64 - 2 * FIRST_WORD;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet([u64; WORDS]);

impl CellSet {
    pub(super) const NONE: Self = Self([0; WORDS]);
    pub(super) const ALL: Self = Self([u64::MAX; WORDS]);

    pub(super) fn insert(&mut self, cell: Cell) {
        self.0[cell / 64 - FIRST_WORD] |= 1 << (cell % 64);
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        self.0[cell / 64 - FIRST_WORD] ^= 1 << (cell % 64);
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        let word = self.0.get((cell / 64).wrapping_sub(FIRST_WORD));
        word.is_some_and(|word| word >> (cell % 64) & 1 != 0)
    }

    pub(super) fn first(&self) -> Option<Cell> {
        self.into_iter().next()
    }

    /// Adds every cell within two steps of a member.
    pub(super) fn widened(self) -> Self {
        let rows = self.0.map(|word| word | word << 1 | word << 2 | word >> 1 | word >> 2);
        Self(std::array::from_fn(|index| {
            let below = rows.get(index.wrapping_sub(1)).copied().unwrap_or(0);
            let above = rows.get(index + 1).copied().unwrap_or(0);
            below | above | rows[index] | rows[index].rotate_left(32)
        }))
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| operation(self.0[index], other.0[index])))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |left, right| left | right)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |left, right| left & right)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |left, right| left & !right)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        let filled = (0..WORDS).map(|index| u32::from(self.0[index] != 0) << index).sum();
        Members { words: self.0, filled }
    }
}

pub(super) struct Members {
    words: [u64; WORDS],
    /// A bit for each word that has members left.
    filled: u32,
}

impl Iterator for Members {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let index = self.filled.trailing_zeros() as usize;
        let word = self.words.get_mut(index)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.filled ^= u32::from(*word == 0) << index;
        Some((index + FIRST_WORD) * 64 + bit)
    }
}
