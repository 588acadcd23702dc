//! The one place where moves are judged and recorded, and where the game is changed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::present::Bookmark;
use super::steps::undo_steps;
use super::{
    Action, Borrowed, DecisionRequested, GameClock, GameEnded, MovePlayed, MoveRefused,
    MoveRequested, Mover, OpenRecord, PlayedHere, Present, Rules, Seats, Viewpoint, obstacle,
};
use crate::app::Step;
use crate::app::settings::Settings;
use crate::library::Aid;
use crate::record::{NodeId, Record, Verdict};
use crate::rules::gomoku::opening::Act;
use crate::rules::{Cause, Choice, Ending, Move, Outcome, Strictness};

pub(super) fn plugin(app: &mut App) {
    // Moves come first: they were chosen in the position that an action is about to leave.
    app.add_systems(Update, (play_moves, act).chain().in_set(Step::Decide));
}

#[derive(SystemParam)]
pub(super) struct Referee<'w> {
    pub(super) rules: If<ResMut<'w, Rules>>,
    pub(super) record: If<ResMut<'w, OpenRecord>>,
    pub(super) seats: If<ResMut<'w, Seats>>,
    pub(super) clock: Option<ResMut<'w, GameClock>>,
    borrowed: Option<Res<'w, Borrowed>>,
    pub(super) ended: MessageWriter<'w, GameEnded>,
    pub(super) played_here: MessageWriter<'w, PlayedHere>,
}

pub(super) fn play_moves(
    mut requests: MessageReader<MoveRequested>,
    mut referee: Referee,
    settings: Res<Settings>,
    mut played: MessageWriter<MovePlayed>,
    mut refused: MessageWriter<MoveRefused>,
    mut decisions: MessageWriter<DecisionRequested>,
) {
    for &MoveRequested { mv, by } in requests.read() {
        referee.for_mover(by, |referee| {
            let Referee { rules, record, seats, .. } = &referee;
            if let Act::Decide(decision) = rules.meaning(mv) {
                decisions.write(DecisionRequested { decision, by });
                return;
            }
            let verdict = match (by, obstacle(rules, record, seats)) {
                (Mover::Person, Some(cause)) => Err(cause.into()),
                (Mover::Person, None) => rules.judge(mv, settings.strictness()),
                // Its flag fell as it answered.
                (Mover::Computer, Some(Cause::GameOver)) => return,
                (Mover::Computer, _) => rules.judge(mv, Strictness::FoulsLose),
            };
            match verdict {
                Ok(choice) => _ = played.write(referee.play(choice)),
                Err(refusal) => _ = refused.write(MoveRefused { refusal, target: mv.target() }),
            }
        });
    }
}

pub(super) fn act(
    mut actions: MessageReader<Action>,
    mut referee: Referee,
    mut viewpoint: If<ResMut<Viewpoint>>,
) {
    for action in actions.read() {
        if !referee.allows(action) {
            continue;
        }
        match *action {
            Action::Undo => referee.undo(),
            Action::Redo => referee.redo(),
            Action::GoTo(usize::MAX) if referee.seats.is_looking_back() => referee.stop_looking(),
            Action::GoTo(plies) => referee.look_at(referee.node_at(plies)),
            Action::Step(count) => {
                let plies = referee.rules.history().len().saturating_add_signed(count);
                referee.look_at(referee.node_at(plies));
            }
            Action::Visit(node) => referee.look_at(node),
            Action::TryLine(from, ref line) => referee.try_line(from, line),
            Action::Study => referee.study_if_finished(),
            Action::Pause => referee.seats.paused = true,
            Action::Resume => {
                referee.stop_looking();
                referee.seats.paused = false;
            }
            Action::Resign(side) => referee.declare(Some(Outcome::win(!side, Ending::Resignation))),
            Action::AgreeDraw => referee.declare(Some(Outcome::draw(Ending::Agreement))),
            Action::ClaimDraw => {
                referee.declare(referee.present().rules.claim().map(Outcome::draw))
            }
            Action::Flip => **viewpoint = Viewpoint(!viewpoint.0.0),
            Action::Start(_) | Action::PlayAgain | Action::OfferDraw => {}
        }
    }
}

impl Referee<'_> {
    pub(super) fn present(&self) -> Present<'_> {
        Present::of(&self.rules, &self.record, &self.seats)
    }

    /// A network game is changed only by its session, which reads the actions too.
    fn allows(&self, action: &Action) -> bool {
        match action {
            Action::GoTo(_) | Action::Step(_) | Action::Visit(_) | Action::Flip => true,
            Action::TryLine(..) | Action::Study => !self.present().is_live(),
            _ => !self.seats.is_remote(),
        }
    }

    /// A computer acts where the game stands, and brings the board there. Only somebody who is
    /// watching two of them is left to look.
    pub(super) fn for_mover(&mut self, by: Mover, act: impl FnOnce(&mut Self)) {
        if by == Mover::Person || !self.seats.is_looking_back() {
            return act(self);
        }
        let seen = self.record.cursor();
        self.stop_looking();
        act(self);
        if self.seats.people() == 0 && self.present().outcome().is_none() {
            self.look_at(seen);
        }
    }

    fn play(&mut self, choice: Choice) -> MovePlayed {
        if self.seats.studying {
            if self.is_main_line_fixed() {
                self.record.step_aside_from_end();
            }
            self.record.explore(choice.mv);
            return self.rules.play(choice);
        }
        self.seats.paused = false;
        let actor = self.rules.actor();
        self.record.play(choice.mv);
        self.played_here.write(PlayedHere(Act::Move(choice.mv)));
        let played = self.rules.play(choice);
        if let Some(clock) = &mut self.clock {
            clock.end_turn(actor, &mut self.record);
        }
        self.follow_opening();
        self.ended.write_batch(self.rules.outcome().map(GameEnded));
        played
    }

    /// The position after this many moves of the line that is on the board, or else its last.
    fn node_at(&self, plies: usize) -> NodeId {
        let (cursor, played) = (self.record.cursor(), self.rules.history().len());
        let node = match played.checked_sub(plies) {
            Some(back) => self.record.ancestry(cursor).nth(back),
            None => {
                self.record.line_after(cursor).take(plies - played).last().map(|(node, _)| node)
            }
        };
        node.unwrap_or(cursor)
    }

    /// Makes the position agree with the record's cursor.
    pub(super) fn follow_cursor(&mut self) {
        let moves = self.record.moves_to(self.record.cursor());
        let history = self.rules.history();
        let shared = moves.iter().zip(history).take_while(|(one, other)| one == other).count();
        for _ in shared..history.len() {
            self.rules.undo();
        }
        moves[shared..].iter().for_each(|&mv| self.rules.replay(mv));
        self.follow_opening();
    }

    /// Shows another position without taking anything back.
    fn look_at(&mut self, node: NodeId) {
        if node != self.record.cursor() {
            self.reshape(|record| record.go_to(node));
        }
    }

    pub(super) fn stop_looking(&mut self) {
        self.look_at(self.present().node);
    }

    /// Changes the tree or the cursor. A game in play goes on where it stands.
    pub(super) fn reshape(&mut self, change: impl FnOnce(&mut Record)) {
        self.study_if_finished();
        if !self.seats.studying && self.borrowed.is_none() && !self.seats.is_looking_back() {
            let (node, rules) = (self.record.cursor(), self.rules.clone());
            self.seats.bookmark = Some(Bookmark { node, rules });
        }
        change(&mut self.record);
        self.follow_cursor();
        let cursor = self.record.cursor();
        self.seats.bookmark.take_if(|bookmark| bookmark.node == cursor);
    }

    fn try_line(&mut self, from: NodeId, line: &[Move]) {
        self.study_if_finished();
        self.look_at(from);
        let (mut game, is_fixed) = (self.rules.boxed_clone(), self.is_main_line_fixed());
        self.reshape(|record| {
            if is_fixed {
                record.step_aside_from_end();
            }
            for &mv in line {
                let Ok(legal) = game.admit_recorded(mv) else { break };
                record.explore(legal);
                game.play_unchecked(legal);
            }
        });
    }

    /// Whether moves that are only tried must not lengthen the game, or give it another result.
    fn is_main_line_fixed(&self) -> bool {
        let is_open_study = self.seats.studying && self.record.verdict == Verdict::Unfinished;
        self.borrowed.is_none() && !is_open_study && self.record.declared().is_none()
    }

    fn study_if_finished(&mut self) {
        if !self.seats.studying
            && self.borrowed.is_none()
            && let Some(outcome) = self.present().outcome()
        {
            self.record.verdict = Some(outcome).into();
            self.seats.studying = true;
            self.follow_opening();
        }
    }

    /// Goes on with the game from the cursor, and with the time that both sides had there.
    fn go_on(&mut self) {
        self.follow_cursor();
        let computer_waits =
            self.record.next_act().is_some() || self.seats.paused && self.seats.people() == 0;
        self.seats.paused = computer_waits && !self.seats.is_person(self.rules.actor());
        if let Some(clock) = &mut self.clock {
            clock.rewind(&self.record);
        }
    }

    fn undo(&mut self) {
        self.stop_looking();
        let withdraws = self.record.declared().is_some() && !self.seats.studying;
        let steps = undo_steps(self.present(), &self.record, &self.seats);
        let stays = withdraws && (self.seats.is_person(self.rules.actor()) || steps.is_none());
        if withdraws {
            self.record.declare(None);
        }
        if let Some(steps) = if stays { Some(0) } else { steps } {
            (0..steps).for_each(|_| _ = self.record.step_back());
            self.go_on();
            if !self.seats.studying && self.seats.is_against_computer() {
                Aid::Undo.add_to(&mut self.record);
            }
        }
    }

    /// Takes the next step again, and those that follow until a person acts.
    fn redo(&mut self) {
        self.stop_looking();
        while self.record.step_forward().is_some() {
            self.go_on();
            if self.seats.people() == 0 || self.seats.is_person(self.rules.actor()) {
                break;
            }
        }
    }

    pub(super) fn declare(&mut self, result: Option<Outcome>) {
        if self.present().outcome().is_none() && !self.seats.studying && result.is_some() {
            self.stop_looking();
            let cursor = self.record.cursor();
            self.record.make_main_line(cursor);
            self.record.declare(result);
            self.ended.write_batch(result.map(GameEnded));
        }
    }
}
