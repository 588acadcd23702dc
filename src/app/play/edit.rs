//! Changes to the open record that are not moves: its lines, notes and tags.

use bevy::prelude::*;

use super::decide::Referee;
use crate::app::Step;
use crate::coach::Appraisals;
use crate::record::{Drawing, MARK_SIGNS, NodeId, Verdict};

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
}

impl Edit {
    fn node(&self) -> Option<NodeId> {
        match *self {
            Self::Promote(node)
            | Self::MakeMainLine(node)
            | Self::Delete(node)
            | Self::Comment(node, _)
            | Self::Mark(node, _)
            | Self::Draw(node, _)
            | Self::ClearDrawings(node) => Some(node),
            Self::Tag(..) | Self::Verdict(_) | Self::Appraise(_) => None,
        }
    }
}

fn apply(mut edits: MessageReader<Edit>, mut referee: Referee) {
    for edit in edits.read() {
        let is_live = referee.is_live();
        let record = &mut referee.record;
        if is_live || edit.node().is_some_and(|node| !record.contains(node)) {
            continue;
        }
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
            Edit::Verdict(verdict) => record.set_verdict(verdict),
        }
    }
}
