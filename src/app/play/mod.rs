//! The game on the board: who plays it, whose turn it is, and how it changes.

mod autosave;
mod computer;
mod decide;
mod rules;
mod seats;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(super) use self::computer::ComputerNews;
pub(super) use self::rules::Rules;
pub(crate) use self::seats::Seat;
pub(super) use self::seats::Seats;
use super::Launch;
use crate::record::Record;
use crate::rules::{
    BySide, Cause, Choice, Move, Outcome, Piece, Point, Refusal, Role, Setup, Side,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_message::<MoveRequested>()
        .add_message::<MovePlayed>()
        .add_message::<MoveRefused>()
        .add_message::<GameEnded>()
        .add_plugins((decide::plugin, computer::plugin, autosave::plugin));
    if let Some(game) = app.world().resource::<Launch>().game.clone() {
        app.world_mut().write_message(Action::Start(Box::new(game)));
    }
}

/// Everything that starts a game. As a resource, the game that is open.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct GameSpec {
    /// A Chess960 start is shuffled when the game begins, unless there is an opening.
    pub(crate) setup: Setup,
    /// Legal moves that are played at once.
    pub(crate) opening: Vec<Move>,
    pub(crate) seats: BySide<Seat>,
    pub(crate) bottom: Side,
}

/// The record of the open game. Its cursor is always at the position in [`Rules`].
#[derive(Resource, Deref, DerefMut)]
pub(super) struct OpenRecord(Record);

/// The side at the bottom of the board.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Deref)]
pub(super) struct Viewpoint(pub(super) Side);

/// Something done to the game other than a move.
#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Action {
    Start(Box<GameSpec>),
    PlayAgain,
    Undo,
    Redo,
    /// Shows the position after this many moves of the main line.
    GoTo(usize),
    Pause,
    Resume,
    Resign(Side),
    /// Asks the computer; between friends the dialog leads straight to `AgreeDraw`.
    OfferDraw,
    AgreeDraw,
    ClaimDraw,
    Flip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mover {
    Person,
    Computer,
}

#[derive(Message, Clone, Copy, Debug)]
pub(super) struct MoveRequested {
    pub(super) mv: Move,
    pub(super) by: Mover,
}

impl MoveRequested {
    pub(super) fn by_person(mv: Move) -> Self {
        Self { mv, by: Mover::Person }
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub(super) struct MovePlayed {
    pub(super) choice: Choice,
    pub(super) side: Side,
    /// What moved, if a piece did.
    pub(super) role: Option<Role>,
    pub(super) captured: Option<Piece>,
    pub(super) check: bool,
}

#[derive(Message, Clone, Debug)]
pub(super) struct MoveRefused {
    pub(super) refusal: Refusal,
    /// Where the move was aimed.
    pub(super) target: Option<Point>,
}

#[derive(Message, Clone, Copy, Debug)]
pub(super) struct GameEnded(pub(super) Outcome);

/// The open game. A system that takes it runs only when there is one.
#[derive(SystemParam)]
pub(super) struct Table<'w> {
    pub(super) rules: If<Res<'w, Rules>>,
    pub(super) record: If<Res<'w, OpenRecord>>,
    pub(super) seats: If<Res<'w, Seats>>,
}

impl Table<'_> {
    pub(super) fn outcome(&self) -> Option<Outcome> {
        outcome(&self.rules, &self.record)
    }

    /// Why the person at the board may not move now.
    pub(super) fn obstacle(&self) -> Option<Cause> {
        obstacle(&self.rules, &self.record, &self.seats)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.record.declared().is_some() || self.seats.undo_target(&self.rules).is_some()
    }

    /// Whether a computer is to move, but has been told to wait.
    pub(super) fn is_waiting(&self) -> bool {
        self.seats.paused && self.obstacle() == Some(Cause::NotYourTurn)
    }
}

fn outcome(rules: &Rules, record: &Record) -> Option<Outcome> {
    rules.outcome().or(record.declared())
}

fn obstacle(rules: &Rules, record: &Record, seats: &Seats) -> Option<Cause> {
    if outcome(rules, record).is_some() {
        Some(Cause::GameOver)
    } else {
        (!seats.is_person(rules.turn())).then_some(Cause::NotYourTurn)
    }
}
