//! The ideas that the coach can name.

use crate::keyed::keyed_enum;

keyed_enum! {
    /// What a winning line does. The keys are stored in puzzles and printed as JSON, and
    /// `motif-KEY` is the message that names one.
    Motif {
        HangingPiece = "hanging-piece",
        /// A piece is taken and taken back, and the taker comes out ahead.
        LosingExchange = "losing-exchange",
        Fork = "fork",
        /// Two pieces are attacked by two different ones.
        DoubleAttack = "double-attack",
        Pin = "pin",
        Skewer = "skewer",
        DiscoveredAttack = "discovered-attack",
        TrappedPiece = "trapped-piece",
        DefenderRemoved = "defender-removed",
        /// Stopping a mate costs material.
        MateThreat = "mate-threat",
        Promotion = "promotion",
        Stalemate = "stalemate",
        Mate = "mate",
        BackRankMate = "back-rank-mate",
        SmotheredMate = "smothered-mate",
        DoubleCannons = "double-cannons",
        CannonBehindHorse = "cannon-behind-horse",
        FacingGenerals = "facing-generals",
        SmotheredCannon = "smothered-cannon",
        /// A four becomes five.
        Five = "five",
        /// An open three becomes an open four.
        OpenFour = "open-four",
        DoubleFour = "double-four",
        FourThree = "four-three",
        DoubleThree = "double-three",
        ContinuousFours = "continuous-fours",
        /// A win by threes and fours.
        ContinuousThreats = "continuous-threats",
        ForbiddenPoint = "forbidden-point",
        /// A stone that makes no open two, three or four, and blocks none. No line has this motif.
        IdleStone = "idle-stone",
        /// A proven win in gomoku or xiangqi that has no other name.
        ForcedWin = "forced-win",
    }
}

impl Motif {
    /// Whether it is a mate whose final position has a name.
    pub(super) fn is_named_mate(self) -> bool {
        (Self::BackRankMate..=Self::SmotheredCannon).contains(&self)
    }
}
