//! Changes to an open game's record that are not moves: its lines, notes and tags.

use super::OpenGame;
use crate::coach::Appraisals;
use crate::library::{Aid, Place, SEAT_TAGS};
use crate::record::{Drawing, MARK_SIGNS, NodeId, Record, Verdict};
use crate::rules::{Side, Variant};

#[derive(Clone, Debug, PartialEq)]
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

impl OpenGame {
    /// Only Undo takes back the moves of a game that is being played.
    pub(super) fn allows_edit(&self, edit: &Edit) -> bool {
        let (present, record) = (self.present(), &self.record);
        let in_play = present.is_in_play().then_some(present.node);
        match *edit {
            _ if self.is_live() => false,
            Edit::Promote(node) | Edit::MakeMainLine(node) => {
                in_play.is_none() && record.contains(node) && record.variation_start(node).is_some()
            }
            Edit::Delete(node) => {
                let mut played = in_play.into_iter().flat_map(|end| record.ancestry(end));
                node != Record::ROOT && record.contains(node) && played.all(|other| other != node)
            }
            Edit::Comment(node, _)
            | Edit::Mark(node, _)
            | Edit::Draw(node, _)
            | Edit::ClearDrawings(node) => record.contains(node),
            // The rule of a game that was played here is known.
            Edit::Rule(_) => {
                record.tag(SEAT_TAGS[Side::First]).is_none() && record.opening_rule().is_none()
            }
            Edit::Tag(..)
            | Edit::Verdict(_)
            | Edit::Appraise(_)
            | Edit::Aid(_)
            | Edit::Place(_) => true,
        }
    }

    pub(super) fn edit(&mut self, edit: &Edit) {
        let record = &mut self.record;
        match *edit {
            Edit::Promote(node) => self.reshape(|record| record.promote(node)),
            Edit::MakeMainLine(node) => self.reshape(|record| record.make_main_line(node)),
            Edit::Delete(node) => self.reshape(|record| record.delete(node)),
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
            Edit::Rule(variant) => {
                let changed = record.under_rule(variant).ok();
                if let Some(game) = changed.and_then(|record| Self::reopen(record, &[]).ok()) {
                    *self = Self { bottom: self.bottom, ..game };
                }
            }
            Edit::Place(ref place) => place.clone().add_to(record),
            Edit::Aid(aid) => aid.add_to(record),
            Edit::Verdict(verdict) => {
                record.set_verdict(verdict);
                if self.is_against_computer() {
                    Aid::EditedResult.add_to(&mut self.record);
                }
            }
        }
    }
}
