//! A game that is studied: entering and replacing moves, and undoing any edit.

use std::sync::Arc;

use super::{Action, Edit, Event, Mode, OpenGame, position_of};
use crate::library::Place;
use crate::record::{NodeId, Record};
use crate::rules::{Move, Point};

/// The edits that can be undone.
const MOST_STEPS: usize = 1_000;

#[derive(Default)]
pub(crate) struct Study {
    /// The record before each edit, and after each that has been undone.
    undo: Vec<Record>,
    redo: Vec<Record>,
    /// The comment or the label that the last edit typed in. More of it is the same edit.
    typing: Option<(NodeId, Option<Point>)>,
    /// The move whose place the next one takes.
    replacing: Option<NodeId>,
}

impl Study {
    pub(super) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }
}

impl OpenGame {
    /// The move whose place the next one takes.
    pub(crate) fn replacing(&self) -> Option<NodeId> {
        if let Mode::Study(study) = &self.mode { study.replacing } else { None }
    }

    /// Lets `change` carry out an action, and remembers the record before it if that was an edit.
    pub(super) fn keeping_history(
        &mut self,
        action: &Action,
        change: impl FnOnce(&mut Self) -> Vec<Event>,
    ) -> Vec<Event> {
        let (may_edit, typing) = match *action {
            Action::Edit(Edit::Comment(node, _)) => (true, Some((node, None))),
            Action::Edit(Edit::Label(node, point, _)) => (true, Some((node, Some(point)))),
            Action::Edit(Edit::Place(_) | Edit::Aid(_)) => (false, None),
            Action::Edit(_) | Action::Move(..) | Action::Enter(_) | Action::TryLine(..) => {
                (true, None)
            }
            _ => (false, None),
        };
        let (before, was_study) = (may_edit.then(|| self.record.clone()), self.is_study());
        let events = change(self);
        let (Mode::Study(study), record) = (&mut self.mode, &self.record) else { return events };
        let goes_on = std::mem::replace(&mut study.typing, typing) == typing && typing.is_some();
        if let Some(mut before) = before.filter(|before| before.revision() != record.revision()) {
            // A game that has just become a study has only now been given its result.
            before.verdict = if was_study { before.verdict } else { record.verdict };
            study.undo.extend((!goes_on).then_some(before));
            study.undo.drain(..study.undo.len().saturating_sub(MOST_STEPS));
            study.redo.clear();
        }
        let is_before =
            |node| record.origin(node).is_some_and(|(parent, _)| parent == record.cursor());
        study.replacing.take_if(|node| !is_before(*node));
        events
    }

    /// Undoes the last edit, or does again the last that was undone.
    pub(super) fn revert(&mut self, is_undo: bool) {
        let Mode::Study(Study { undo, redo, .. }) = &mut self.mode else { return };
        let (from, to) = if is_undo { (undo, redo) } else { (redo, undo) };
        let Some(mut record) = from.pop() else { return };
        to.push(self.record.clone());
        // The files that it has been saved to since are still there.
        Place::all_in(&self.record).into_iter().rev().for_each(|place| place.add_to(&mut record));
        self.replace_record(record);
    }

    /// Puts another state of the study's record in its place, whose set-up may differ.
    pub(super) fn replace_record(&mut self, mut record: Record) {
        if let Ok(position) = position_of(&record, true) {
            record.succeed(&self.record);
            self.spec.setup = record.setup().clone();
            (self.record, self.position) = (record, Arc::new(position));
        }
    }

    pub(super) fn begin_replacing(&mut self, node: NodeId) {
        self.look_at(self.record.origin(node).map_or(node, |(parent, _)| parent));
        if let Mode::Study(study) = &mut self.mode {
            study.replacing = Some(node);
        }
    }

    pub(super) fn enter(&mut self, line: &[Move]) -> Vec<Event> {
        let (mut wrong, is_fixed) = (self.replacing(), self.is_main_line_fixed());
        let (mut is_whole, mut played) = (true, None);
        for &mv in line {
            let Ok(mv) = self.position.admit_recorded(mv) else { break };
            played = Some(Event::Played(Arc::make_mut(&mut self.position).replay(mv)));
            if let Some(wrong) = wrong.take() {
                is_whole = self.record.replace_move(wrong, mv);
                continue;
            }
            if is_fixed {
                self.record.step_aside_from_end();
            }
            self.record.explore(mv);
        }
        played.into_iter().chain((!is_whole).then_some(Event::RestCutShort)).collect()
    }
}
