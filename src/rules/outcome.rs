//! How a game ends.

use super::Side;
use crate::keyed::keyed_enum;

keyed_enum! {
    Ending {
        Checkmate = "checkmate",
        Stalemate = "stalemate",
        InsufficientMaterial = "insufficient-material",
        Threefold = "threefold",
        Fivefold = "fivefold",
        FiftyMoves = "fifty-moves",
        SeventyFiveMoves = "seventy-five-moves",
        MoveLimit = "move-limit",
        NoAttackers = "no-attackers",
        PerpetualCheck = "perpetual-check",
        PerpetualChase = "perpetual-chase",
        Repetition = "repetition",
        Five = "five",
        DoubleThree = "double-three",
        DoubleFour = "double-four",
        Overline = "overline",
        FullBoard = "full-board",
        TwoPasses = "two-passes",
        Resignation = "resignation",
        Agreement = "agreement",
        Time = "time",
        /// The flag fell, but the other side could never have won.
        TimeWithoutMaterial = "time-without-material",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(crate) winner: Option<Side>,
    pub(crate) ending: Ending,
}

impl Outcome {
    pub(crate) const fn win(winner: Side, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    pub(crate) const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// The result as game records write it; `*` for a game still going.
    pub(crate) const fn score(outcome: Option<Self>) -> &'static str {
        match outcome {
            None => "*",
            Some(Self { winner: Some(Side::First), .. }) => "1-0",
            Some(Self { winner: Some(Side::Second), .. }) => "0-1",
            Some(Self { winner: None, .. }) => "1/2-1/2",
        }
    }
}
