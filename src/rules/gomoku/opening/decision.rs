//! What a player does in an opening besides placing stones, and how that is written.

use std::fmt;

use crate::rules::gomoku::{SIZES, geometry};
use crate::rules::{Geometry, Move, Point};

/// A point has the same name on every board.
const LARGEST: Geometry = geometry(*SIZES.end());

/// Its text is stored in files and sent over the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Decision {
    Stay,
    Swap,
    /// Swap2: place the fourth and fifth stones, and leave the choice of colour to the other.
    TwoMore,
    /// Taraguchi: keep Black and offer ten fifth moves.
    Ten,
    /// How many fifth moves Black will offer.
    Declare(u8),
    Offer(Point),
    Withdraw(Point),
    /// Hands the offered moves over to be picked from.
    Done,
}

impl Decision {
    /// Reads what `Display` writes.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let point = |name| LARGEST.read(name).filter(|&point| LARGEST.contains(point));
        match text.split_once(':') {
            Some(("declare", count)) => count.parse().ok().map(Self::Declare),
            Some(("offer", name)) => point(name).map(Self::Offer),
            Some(("withdraw", name)) => point(name).map(Self::Withdraw),
            _ => [Self::Stay, Self::Swap, Self::TwoMore, Self::Ten, Self::Done]
                .into_iter()
                .find(|decision| decision.to_string() == text),
        }
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Stay => formatter.write_str("stay"),
            Self::Swap => formatter.write_str("swap"),
            Self::TwoMore => formatter.write_str("two-more"),
            Self::Ten => formatter.write_str("ten"),
            Self::Declare(count) => write!(formatter, "declare:{count}"),
            Self::Offer(point) => write!(formatter, "offer:{}", LARGEST.name(point)),
            Self::Withdraw(point) => write!(formatter, "withdraw:{}", LARGEST.name(point)),
            Self::Done => formatter.write_str("done"),
        }
    }
}

/// One step of a game with an opening rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Act {
    Move(Move),
    Decide(Decision),
}

impl Act {
    /// Reads what `Display` writes.
    pub(crate) fn read(text: &str) -> Option<Self> {
        Decision::read(text).map(Self::Decide).or_else(|| LARGEST.read_move(text).map(Self::Move))
    }

    pub(crate) const fn place(point: Point) -> Self {
        Self::Move(Move::Place(point))
    }

    /// The point that it is about.
    pub(crate) const fn target(self) -> Option<Point> {
        match self {
            Self::Move(mv) => mv.target(),
            Self::Decide(Decision::Offer(point) | Decision::Withdraw(point)) => Some(point),
            Self::Decide(_) => None,
        }
    }
}

impl fmt::Display for Act {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Move(mv) => formatter.write_str(&LARGEST.write(mv)),
            Self::Decide(decision) => decision.fmt(formatter),
        }
    }
}
