//! Moves, their kinds and the ways to write them.

use serde::{Deserialize, Serialize};

use super::{Point, Refusal, Role};
use crate::keyed::keyed_enum;

/// A move, legal or not. A legal castling is the king's two steps in standard chess, and the
/// king onto its rook in Chess960.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Step { from: Point, to: Point, promotion: Option<Role> },
    Place(Point),
    Pass,
}

impl Move {
    pub(crate) const fn step(from: Point, to: Point) -> Self {
        Self::Step { from, to, promotion: None }
    }

    pub(crate) const fn origin(self) -> Option<Point> {
        match self {
            Self::Step { from, .. } => Some(from),
            Self::Place(_) | Self::Pass => None,
        }
    }

    pub(crate) const fn target(self) -> Option<Point> {
        match self {
            Self::Step { to, .. } | Self::Place(to) => Some(to),
            Self::Pass => None,
        }
    }

    pub(crate) const fn promotion(self) -> Option<Role> {
        match self {
            Self::Step { promotion, .. } => promotion,
            Self::Place(_) | Self::Pass => None,
        }
    }
}

keyed_enum! {
    MoveKind {
        Quiet,
        Capture,
        Castle,
        DoubleStep,
        EnPassant,
        Promotion,
        Place,
        Pass,
    }
}

/// A legal move and what is special about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) mv: Move,
    /// A second point that a player may aim at to make the same move, as in castling.
    pub(super) other_target: Option<Point>,
    kinds: u8,
}

impl Choice {
    pub(crate) const fn new(mv: Move, kind: MoveKind) -> Self {
        Self { mv, other_target: None, kinds: 1 << kind as u8 }
    }

    /// Adds a kind. Only a move with no other kind is quiet.
    pub(crate) const fn and(mut self, kind: MoveKind) -> Self {
        self.kinds = self.kinds & !(1 << MoveKind::Quiet as u8) | 1 << kind as u8;
        self
    }

    pub(crate) const fn is(self, kind: MoveKind) -> bool {
        self.kinds & 1 << kind as u8 != 0
    }

    pub(crate) fn kinds(self) -> impl Iterator<Item = MoveKind> {
        MoveKind::ALL.iter().copied().filter(move |&kind| self.is(kind))
    }

    pub(crate) fn targets(self) -> impl Iterator<Item = Point> {
        self.mv.target().into_iter().chain(self.other_target)
    }
}

keyed_enum! {
    #[derive(Serialize, Deserialize)]
    Notation {
        /// UCI, ICCS, or a gomoku point.
        Coordinates,
        San,
        Chinese,
        Traditional,
        Wxf,
    }
}

/// Why some text is no move in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadError {
    Unreadable,
    /// It is written correctly, but names a piece that the mover does not have there.
    NoSuchPiece(Role),
    Ambiguous(Vec<Move>),
    Illegal(Refusal),
}

impl ReadError {
    /// Settles a written move from the verdict on each piece of `role` that it could mean.
    pub(super) fn settle(
        role: Role,
        verdicts: impl IntoIterator<Item = Result<Choice, Refusal>>,
    ) -> Result<Move, Self> {
        let mut legal = Vec::new();
        let mut refusals = Vec::new();
        for verdict in verdicts {
            match verdict {
                Ok(choice) => legal.push(choice.mv),
                Err(refusal) => refusals.push(refusal),
            }
        }
        match legal[..] {
            [only] => Ok(only),
            [] => Err(refusals
                .into_iter()
                // The writer meant a piece that moves that way, if there is one.
                .min_by_key(|refusal| refusal.cause.is_wrong_shape())
                .map_or(Self::NoSuchPiece(role), Self::Illegal)),
            _ => Err(Self::Ambiguous(legal)),
        }
    }
}
