//! The game on the board: who plays it, whose turn it is, and how it changes.

mod autosave;
mod borrow;
mod clock;
mod computer;
mod decide;
mod edit;
mod editor;
mod identity;
mod open;
mod opening;
mod present;
pub(super) mod remote;
mod rules;
mod seats;
mod steps;
mod substitute;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(super) use self::autosave::{Autosave, FileGame, Unsaved};
pub(super) use self::borrow::{Borrowed, Borrower, return_board};
pub(super) use self::clock::{GameClock, LOW_TIME, TimeIsLow};
pub(super) use self::computer::{ComputerHold, ComputerNews, EngineFailure};
pub(super) use self::edit::Edit;
pub(super) use self::editor::{
    EditPosition, Editor, EditorPositionKept, KeptEditorPositions, Tool,
};
pub(super) use self::open::{OpenGame, Opened, today};
pub(super) use self::opening::{DecisionRequested, DecisionTaken};
pub(super) use self::present::Present;
pub(super) use self::rules::Rules;
pub(crate) use self::seats::Seat;
pub(super) use self::seats::Seats;
pub(super) use self::substitute::Substitute;
use super::Launch;
use super::settings::Settings;
use crate::library::SEAT_TAGS;
use crate::record::clock::{Clocks, TimeControl};
use crate::record::{NodeId, Record, Verdict};
use crate::rules::gomoku::opening::{Act, OpeningRule};
use crate::rules::{
    BySide, Cause, Choice, Move, Outcome, Piece, Point, Refusal, Role, Setup, Side,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_message::<MoveRequested>()
        .add_message::<MovePlayed>()
        .add_message::<PlayedHere>()
        .add_message::<MoveRefused>()
        .add_message::<GameEnded>()
        .add_plugins((decide::plugin, open::plugin, edit::plugin, editor::plugin))
        .add_plugins((clock::plugin, opening::plugin, computer::plugin, substitute::plugin))
        .add_plugins(autosave::plugin);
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
    /// It suits the set-up, and is not used with `opening`. Sides here are those at the start.
    pub(crate) opening_rule: Option<OpeningRule>,
    pub(crate) seats: BySide<Seat>,
    pub(crate) bottom: Side,
    pub(crate) time: Option<BySide<TimeControl>>,
}

impl GameSpec {
    /// Whether it is played with somebody on another machine.
    pub(super) fn is_remote(&self) -> bool {
        self.seats.0.contains(&Seat::Remote)
    }

    /// The record of its start, from `setup` in place of its own.
    pub(super) fn record(&self, setup: Setup) -> Record {
        let mut record = Record::new(setup);
        self.opening.iter().for_each(|&mv| record.explore(mv));
        record.time_controls = self.time;
        if let Some(Err(error)) = self.opening_rule.map(|rule| record.set_opening_rule(rule)) {
            error!("cannot use the opening rule: {error}");
        }
        record
    }

    /// Two people at this board, with no clock.
    pub(crate) fn between_friends(setup: Setup) -> Self {
        let seats = BySide([Seat::Person, Seat::Person]);
        Self {
            setup,
            opening: Vec::new(),
            opening_rule: None,
            seats,
            bottom: Side::First,
            time: None,
        }
    }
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
    /// Shows the position after this many moves of the line that is on the board.
    GoTo(usize),
    /// Looks this many moves ahead, or back.
    Step(isize),
    Visit(NodeId),
    /// Tries out moves from a position, as a variation. It stops at one that is not legal.
    TryLine(NodeId, Vec<Move>),
    /// Turns a finished game into one that is only looked at.
    Study,
    Pause,
    /// Goes on with the game, and shows the position at which it stands.
    Resume,
    Resign(Side),
    /// Asks the computer; between friends the dialog leads straight to `AgreeDraw`.
    OfferDraw,
    AgreeDraw,
    ClaimDraw,
    Flip,
}

impl Action {
    /// Whether it may put another position on the board.
    pub(super) const fn goes_elsewhere(&self) -> bool {
        !matches!(self, Self::Flip | Self::OfferDraw | Self::Pause | Self::Resume)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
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

/// A move or a decision that was made on this machine, in a game that is being played.
#[derive(Message, Clone, Copy, Debug)]
pub(super) struct PlayedHere(pub(super) Act);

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
    pub(super) clock: Option<Res<'w, GameClock>>,
    pub(super) borrowed: Option<Res<'w, Borrowed>>,
}

impl Table<'_> {
    pub(super) fn present(&self) -> Present<'_> {
        Present::of(&self.rules, &self.record, &self.seats)
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.present().outcome()
    }

    /// Why the person at the board may not move now.
    pub(super) fn obstacle(&self) -> Option<Cause> {
        obstacle(&self.rules, &self.record, &self.seats)
    }

    /// Whether it is a network game that has not ended. It may then only be looked at and played.
    pub(super) fn is_live(&self) -> bool {
        self.present().is_live()
    }

    /// Whether help that is given now belongs in the record.
    pub(super) fn counts_help(&self) -> bool {
        self.borrowed.is_none() && self.present().is_in_play() && self.seats.is_against_computer()
    }

    pub(super) fn can_undo(&self) -> bool {
        let present = self.present();
        self.record.notes(present.node).declared.is_some()
            || steps::undo_steps(present, &self.record, &self.seats).is_some()
    }

    /// Whether the game waits for Play on: a computer is to move, or a clock would run.
    pub(super) fn is_paused(&self) -> bool {
        let would_go_on = self.clock.is_some() || self.present().awaits_other();
        self.seats.paused && self.present().is_in_play() && would_go_on
    }

    /// In a study they are those of the position on the board.
    pub(super) fn clocks(&self) -> Option<Clocks> {
        Some(self.clock.as_ref()?.at(self.present().node, &self.record))
    }

    /// The record as it is saved: with its result, its players and the time used on this turn.
    pub(super) fn snapshot(&self, settings: &Settings) -> Record {
        let (mut record, node) = (Record::clone(&self.record), self.present().node);
        // The result that a file states stands, whatever the board shows.
        if !self.seats.studying || record.verdict == Verdict::Unfinished {
            let is_undone = !self.seats.studying && node != record.end();
            record.verdict = record.outcome().filter(|_| !is_undone).into();
        }
        record.time_spent =
            self.clock.as_ref().map(|clock| clock.spent_at(node)).unwrap_or_default();
        if record.tag(SEAT_TAGS[Side::First]).is_some() {
            self.seats.write_tags(&mut record, settings);
        }
        record.go_to(node);
        record
    }
}

fn obstacle(rules: &Rules, record: &Record, seats: &Seats) -> Option<Cause> {
    if seats.is_looking_back() {
        Some(Cause::EarlierPosition)
    // What would have come after a resignation can still be studied.
    } else if rules.outcome().is_some() || record.declared().is_some() && !seats.studying {
        Some(Cause::GameOver)
    } else {
        (!seats.is_person(rules.actor())).then_some(Cause::NotYourTurn)
    }
}
