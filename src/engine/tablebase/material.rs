//! The men of an ending, which name its tables.

use std::fmt;

use cozy_chess::{Board, Color, Piece};

pub(super) const MOST_MEN: u32 = 7;
/// In the order of a table's name.
pub(super) const PIECES: [Piece; 5] =
    [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight, Piece::Pawn];
const PAWN: usize = 4;

/// How many of each of [`PIECES`] a side has.
type Army = [u8; 5];

/// The side with more men, or else with better ones, comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Material([Army; 2]);

impl Material {
    pub(super) const KINGS: Self = Self([[0; 5]; 2]);

    fn new([one, other]: [Army; 2]) -> Self {
        let strength = |army: Army| (army.iter().sum::<u8>(), army);
        Self(if strength(one) >= strength(other) { [one, other] } else { [other, one] })
    }

    pub(super) fn of(board: &Board) -> Self {
        let army = |colour| PIECES.map(|piece| board.colored_pieces(colour, piece).len() as u8);
        Self::new(Color::ALL.map(army))
    }

    /// Every ending that has a table, the smallest first.
    pub(super) fn all() -> Vec<Self> {
        let (mut all, mut latest) = (Vec::new(), vec![Self::KINGS]);
        for _ in 2..MOST_MEN {
            let grown = |material: &Self| {
                let armies = material.0;
                slots().map(move |slot| Self::new(changed(armies, slot, 1)))
            };
            latest = latest.iter().flat_map(grown).collect();
            latest.sort_unstable();
            latest.dedup();
            all.extend(&latest);
        }
        all
    }

    pub(super) fn armies(self) -> [Army; 2] {
        self.0
    }

    pub(super) fn men(self) -> u32 {
        2 + u32::from(self.0.as_flattened().iter().sum::<u8>())
    }

    pub(super) fn sides_with_pawns(self) -> usize {
        self.0.iter().filter(|army| army[PAWN] > 0).count()
    }

    /// What one capture can leave, also one that promotes.
    pub(super) fn after_captures(self) -> impl Iterator<Item = Self> {
        slots().filter(move |&(side, kind)| self.0[side][kind] > 0).flat_map(move |(side, kind)| {
            let left = changed(self.0, (side, kind), -1);
            promotions(left, 1 - side).filter(move |_| kind != PAWN).chain([Self::new(left)])
        })
    }

    pub(super) fn after_promotions(self) -> impl Iterator<Item = Self> {
        (0..2).flat_map(move |side| promotions(self.0, side))
    }
}

/// Each side with each kind.
fn slots() -> impl Iterator<Item = (usize, usize)> {
    (0..2).flat_map(|side| (0..PIECES.len()).map(move |kind| (side, kind)))
}

fn changed(mut armies: [Army; 2], (side, kind): (usize, usize), by: i8) -> [Army; 2] {
    armies[side][kind] = armies[side][kind].saturating_add_signed(by);
    armies
}

fn promotions(armies: [Army; 2], side: usize) -> impl Iterator<Item = Material> {
    let without_pawn = changed(armies, (side, PAWN), -1);
    (0..PAWN)
        .filter(move |_| armies[side][PAWN] > 0)
        .map(move |kind| Material::new(changed(without_pawn, (side, kind), 1)))
}

/// As in `KRPvKR`.
impl fmt::Display for Material {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [first, second]: [String; 2] = self.0.map(|army| {
            let repeated = |(letter, count): (char, u8)| std::iter::repeat_n(letter, count.into());
            "QRBNP".chars().zip(army).flat_map(repeated).collect()
        });
        write!(formatter, "K{first}vK{second}")
    }
}
