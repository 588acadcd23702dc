//! What can be asked of an open game, and what it tells in return.

use std::time::Duration;

use super::{Edit, Seat};
use crate::engine::Level;
use crate::record::NodeId;
use crate::rules::gomoku::opening::{Act, Decision};
use crate::rules::{EditorPosition, Move, MovePlayed, Outcome, Point, Refusal, Side, Strictness};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// While fifth moves are offered, a point is an offer. A computer's foul always loses.
    Move(Move, Mover, Strictness),
    Decide(Decision, Mover),
    Edit(Edit),
    /// Charges the clock of the side to move.
    Elapse(Duration),
    /// In a study they go through the edits, and in a game through the moves.
    Undo,
    Redo,
    /// Shows the position after this many moves of the line that is on the board.
    GoTo(usize),
    /// Looks this many moves ahead, or back.
    Step(isize),
    Visit(NodeId),
    /// Tries out moves from a position, as a variation. It stops at one that is not legal.
    TryLine(NodeId, Vec<Move>),
    /// Plays moves at the cursor of a study, as one edit. It stops at one that is not legal.
    Enter(Vec<Move>),
    /// Goes to the position before a move of a study. The next move that is made takes its place.
    Replace(NodeId),
    /// Turns a finished game into one that is only looked at.
    Study,
    Pause,
    /// Pauses even a serious game, because its engine cannot go on.
    Interrupt,
    /// Goes on with the game, and shows the position at which it stands.
    Resume,
    /// Another game comes in front. A game with clocks is paused, unless it is serious or remote.
    SetAside,
    Resign(Side),
    /// Asks the computer or the remote player; friends at one board go straight to `AgreeDraw`.
    OfferDraw,
    AgreeDraw,
    ClaimDraw,
    /// Asks for a new game like this one.
    PlayAgain,
    Flip,
    Seat(Side, Seat),
    /// Has a built-in level play on for the engine that holds this side.
    Substitute(Side, Level),
    /// Changes the position in the editor.
    SetUp(EditorPosition),
}

impl Action {
    /// Whether it may put another position on the board.
    pub(crate) const fn goes_elsewhere(&self) -> bool {
        !matches!(self, Self::Flip | Self::OfferDraw | Self::Pause | Self::Resume)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Person,
    Computer,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// The move has been recorded.
    Played(MovePlayed),
    Decided(DecisionTaken),
    Refused(MoveRefused),
    Ended(Outcome),
    /// A person to move has little time left.
    TimeIsLow,
    /// After a move was replaced, not all that followed is legal.
    RestCutShort,
    /// It is for whoever keeps a remote game's record to grant.
    Proposed(Proposal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DecisionTaken {
    pub(crate) decision: Decision,
    /// The colour that its player holds after it.
    pub(crate) side: Side,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveRefused {
    pub(crate) refusal: Refusal,
    /// Where the move was aimed.
    pub(crate) target: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Proposal {
    Act(Act),
    Takeback,
    Draw,
    Rematch,
    Claim,
    Resign,
}
