//! What a move does when it wins nothing by force. Each aim is a fact that the board shows.

use super::finding::Placed;
use super::{pieces, stones};
use crate::keyed::keyed_enum;
use crate::rules::{Game, Move};

keyed_enum! {
    /// `aim-KEY` is the message, which may name one piece.
    Aim {
        OnlyMove,
        TakesBack,
        LeavesCheck,
        StopsMate,
        Trades,
        Takes,
        Retreats,
        Protects,
        Shields,
        Castles,
        Checks,
        ThreatensMate,
        Attacks,
        Develops,
        TakesCentre,
        CentresCannon,
        CrossesRiver,
        FreesPiece,
        PushesPassedPawn,
        TakesOpenFile,
        ActivatesKing,
        GainsRoom,
        BlocksFour,
        BlocksThree,
        BlocksThreeAndAttacks,
        MakesFour,
        MakesThree,
        StopsDoubleThreat,
        PreparesDoubleThreat,
        MakesTwos,
        BlocksTwo,
        MakesTwo,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Purpose {
    pub(super) aim: Aim,
    pub(super) piece: Option<Placed>,
}

impl Aim {
    pub(super) const fn alone(self) -> Purpose {
        Purpose { aim: self, piece: None }
    }

    pub(super) const fn of(self, piece: Placed) -> Purpose {
        Purpose { aim: self, piece: Some(piece) }
    }
}

/// A move to play, with the line that follows it and what it is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Advice {
    /// Never empty.
    pub(super) line: Vec<Move>,
    pub(super) purpose: Option<Purpose>,
}

impl Advice {
    /// `line` is legal and not empty.
    pub(super) fn new(game: &dyn Game, line: &[Move]) -> Self {
        let purpose = if game.moves().len() == 1 {
            Some(Aim::OnlyMove.alone())
        } else if game.kind().places_pieces() {
            stones::purpose(game, line[0]).map(Aim::alone)
        } else {
            pieces::purpose(game, line)
        };
        Self { line: line.to_vec(), purpose }
    }
}
