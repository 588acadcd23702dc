//! Changes to the open record that are not moves: its lines, notes and tags.

use bevy::prelude::*;

use super::decide::Referee;
use super::{OpenGame, Present};
use crate::app::Step;
use crate::coach::Appraisals;
use crate::library::{Aid, Place, SEAT_TAGS};
use crate::record::{Drawing, MARK_SIGNS, NodeId, Record, Verdict};
use crate::rules::{Side, Variant};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Edit>().add_systems(
        Update,
        apply.in_set(Step::Decide).after(super::decide::play_moves).before(super::decide::act),
    );
}

#[derive(Message, Clone, Debug)]
pub(crate) enum Edit {
    Promote(NodeId),
    MakeMainLine(NodeId),
    Delete(NodeId),
    Comment(NodeId, String),
    /// Gives a move one of the six marks, in place of any other of them.
    Mark(NodeId, Option<u8>),
    /// Drawing the same thing again rubs it out.
    Draw(NodeId, Drawing),
    ClearDrawings(NodeId),
    Tag(&'static str, String),
    Verdict(Verdict),
    Appraise(Appraisals),
    Aid(Aid),
    Place(Place),
    /// Does nothing unless all the moves are legal under it.
    Rule(Variant),
}

impl Edit {
    /// Only Undo takes back the moves of a game that is being played.
    pub(crate) fn is_allowed(&self, present: Present, record: &Record) -> bool {
        let in_play = present.is_in_play().then_some(present.node);
        match *self {
            _ if present.is_live() => false,
            Self::Promote(node) | Self::MakeMainLine(node) => {
                in_play.is_none() && record.contains(node) && record.variation_start(node).is_some()
            }
            Self::Delete(node) => {
                let mut played = in_play.into_iter().flat_map(|end| record.ancestry(end));
                node != Record::ROOT && record.contains(node) && played.all(|other| other != node)
            }
            Self::Comment(node, _)
            | Self::Mark(node, _)
            | Self::Draw(node, _)
            | Self::ClearDrawings(node) => record.contains(node),
            // The rule of a game that was played here is known.
            Self::Rule(_) => {
                record.tag(SEAT_TAGS[Side::First]).is_none() && record.opening_rule().is_none()
            }
            Self::Tag(..)
            | Self::Verdict(_)
            | Self::Appraise(_)
            | Self::Aid(_)
            | Self::Place(_) => true,
        }
    }
}

fn apply(mut edits: MessageReader<Edit>, mut referee: Referee, mut open: MessageWriter<OpenGame>) {
    for edit in edits.read() {
        if !edit.is_allowed(referee.present(), &referee.record) {
            continue;
        }
        let record = &mut referee.record;
        match *edit {
            Edit::Promote(node) => referee.reshape(|record| record.promote(node)),
            Edit::MakeMainLine(node) => referee.reshape(|record| record.make_main_line(node)),
            Edit::Delete(node) => referee.reshape(|record| record.delete(node)),
            Edit::Comment(node, ref words) => record.notes_mut(node).set_words(words),
            Edit::Mark(node, mark) => {
                let marks = &mut record.notes_mut(node).marks;
                marks.retain(|&other| !(1..=MARK_SIGNS.len()).contains(&other.into()));
                marks.splice(..0, mark);
            }
            Edit::Draw(node, drawing) => {
                let drawings = &mut record.notes_mut(node).drawings;
                let is_new = !drawings.contains(&drawing);
                drawings.retain(|other| (other.from, other.to) != (drawing.from, drawing.to));
                drawings.extend(is_new.then_some(drawing));
            }
            Edit::ClearDrawings(node) => record.notes_mut(node).drawings.clear(),
            Edit::Tag(name, ref value) => record.set_tag(name, value.trim()),
            Edit::Appraise(ref appraisals) => appraisals.clone().store(record),
            Edit::Rule(variant) => _ = open.write_batch(record.under_rule(variant).map(OpenGame)),
            Edit::Place(ref place) => place.clone().add_to(record),
            Edit::Aid(aid) => aid.add_to(record),
            Edit::Verdict(verdict) => {
                record.set_verdict(verdict);
                if referee.seats.is_against_computer() {
                    Aid::EditedResult.add_to(&mut referee.record);
                }
            }
        }
    }
}
