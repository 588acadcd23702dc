//! Changes to an open game's record that are not moves: its lines, notes and tags.

use std::sync::Arc;

use super::OpenGame;
use crate::coach::Appraisals;
use crate::library::{Aid, Place, SEAT_TAGS};
use crate::record::{Drawing, Mark, NodeId, Record, Verdict};
use crate::rules::symmetry::Symmetry;
use crate::rules::{Point, Side, Variant};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Promote(NodeId),
    MakeMainLine(NodeId),
    Delete(NodeId),
    Comment(NodeId, String),
    /// Gives a move a mark, or takes it away.
    Mark(NodeId, Mark),
    /// Writes on a point of a position. An empty text rubs out what was there.
    Label(NodeId, Point, String),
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
    Transform(Symmetry),
    Merge(OtherRecord),
}

#[derive(Clone, Debug)]
pub(crate) struct OtherRecord(pub(crate) Arc<Record>);

impl PartialEq for OtherRecord {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl OpenGame {
    /// Only Undo takes back the moves of a game that is being played.
    pub(super) fn allows_edit(&self, edit: &Edit) -> bool {
        let (in_play, record) = (self.present().is_in_play(), &self.record);
        match *edit {
            _ if self.is_live() => false,
            Edit::Promote(node) | Edit::MakeMainLine(node) => {
                !in_play && record.contains(node) && record.variation_start(node).is_some()
            }
            Edit::Delete(node) => !in_play && node != Record::ROOT && record.contains(node),
            Edit::Transform(_) => self.is_study(),
            Edit::Merge(ref other) => self.is_study() && record.merge_point(&other.0).is_some(),
            Edit::Mark(node, _) => node != Record::ROOT && record.contains(node),
            Edit::Comment(node, _)
            | Edit::Label(node, ..)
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
                let mover = record.position_at(node).map_or(Side::First, |after| !after.turn());
                record.notes_mut(node).toggle_mark(mark, mover);
            }
            Edit::Label(node, point, ref text) => {
                let labels = &mut record.notes_mut(node).labels;
                labels.retain(|(other, _)| *other != point);
                labels.extend((!text.is_empty()).then(|| (point, text.clone())));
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
                record
                    .under_rule(variant)
                    .into_iter()
                    .for_each(|record| self.replace_record(record));
            }
            Edit::Transform(symmetry) => {
                let mut turned = record.clone();
                turned.transform(symmetry);
                self.replace_record(turned);
            }
            Edit::Merge(ref other) => {
                let keeps_end = self.is_main_line_fixed();
                self.record.merge(&other.0, keeps_end);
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
