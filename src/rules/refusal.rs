//! Why a move may not be played.

use super::{Ending, Piece, Point};
use crate::keyed::keyed_enum;

keyed_enum! {
    Cause {
        GameOver = "game-over",
        NotYourTurn = "not-your-turn",
        EarlierPosition = "earlier-position",
        OffBoard = "off-board",
        EmptyPoint = "empty-point",
        OpponentsPiece = "opponents-piece",
        OwnPiece = "own-piece",
        WrongKindOfMove = "wrong-kind-of-move",
        NotHowItMoves = "not-how-it-moves",
        PathBlocked = "path-blocked",
        StillInCheck = "still-in-check",
        IntoCheck = "into-check",
        ExposesKing = "exposes-king",

        PawnBlocked = "pawn-blocked",
        PawnNeedsCapture = "pawn-needs-capture",
        EnPassantExpired = "en-passant-expired",
        DoubleStepTooLate = "double-step-too-late",
        PromotionNeeded = "promotion-needed",
        PromotionImpossible = "promotion-impossible",
        CastleKingMoved = "castle-king-moved",
        CastleRookMoved = "castle-rook-moved",
        CastleNoRook = "castle-no-rook",
        CastleNoRight = "castle-no-right",
        CastleBlocked = "castle-blocked",
        CastleOutOfCheck = "castle-out-of-check",
        CastleThroughCheck = "castle-through-check",
        CastleIntoCheck = "castle-into-check",

        LeavesPalace = "leaves-palace",
        GeneralsFace = "generals-face",
        ElephantEyeBlocked = "elephant-eye-blocked",
        ElephantCrossesRiver = "elephant-crosses-river",
        HorseLegBlocked = "horse-leg-blocked",
        CannonNeedsScreen = "cannon-needs-screen",
        CannonTooManyScreens = "cannon-too-many-screens",
        CannonJumpsOnlyToCapture = "cannon-jumps-only-to-capture",
        SoldierRetreats = "soldier-retreats",
        SoldierSidewaysBeforeRiver = "soldier-sideways-before-river",

        Occupied = "occupied",
        DoubleThree = "double-three",
        DoubleFour = "double-four",
        Overline = "overline",
        NoPassing = "no-passing",
        PassInCheck = "pass-in-check",
        PassTooEarly = "pass-too-early",

        OffCentre = "off-centre",
        OutsideSquare = "outside-square",
        InsideSquare = "inside-square",
        PassInOpening = "pass-in-opening",
        ColourDue = "colour-due",
        NumberDue = "number-due",
        OffersDue = "offers-due",
        NotAsked = "not-asked",
        NumberOutOfRange = "number-out-of-range",
        EnoughOffers = "enough-offers",
        AlreadyOffered = "already-offered",
        SymmetricOffer = "symmetric-offer",
        NotOffered = "not-offered",
    }
}

impl Cause {
    /// Whether the piece could not make such a move on any board.
    pub(super) fn is_wrong_shape(self) -> bool {
        matches!(self, Self::NotHowItMoves | Self::OffBoard)
    }

    /// Whether this is a forbidden point in renju, which can be played and loses.
    pub(crate) fn is_foul(self) -> bool {
        Foul::ALL.iter().any(|foul| foul.cause() == self)
    }

    pub(crate) fn about(self, piece: Piece) -> Refusal {
        Refusal { cause: self, piece: Some(piece), points: Vec::new() }
    }

    pub(crate) fn at(self, points: impl IntoIterator<Item = Point>) -> Refusal {
        Refusal { cause: self, piece: None, points: points.into_iter().collect() }
    }
}

/// A refused move: the cause, the piece that the explanation names, and the points to mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) cause: Cause,
    pub(crate) piece: Option<Piece>,
    pub(crate) points: Vec<Point>,
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { cause, piece: None, points: Vec::new() }
    }
}

keyed_enum! {
    /// A shape that Black may not make in renju.
    Foul {
        DoubleThree = "double-three",
        DoubleFour = "double-four",
        Overline = "overline",
    }
}

impl Foul {
    pub(super) const fn cause(self) -> Cause {
        match self {
            Self::DoubleThree => Cause::DoubleThree,
            Self::DoubleFour => Cause::DoubleFour,
            Self::Overline => Cause::Overline,
        }
    }

    pub(super) const fn ending(self) -> Ending {
        match self {
            Self::DoubleThree => Ending::DoubleThree,
            Self::DoubleFour => Ending::DoubleFour,
            Self::Overline => Ending::Overline,
        }
    }
}
