//! What presses, drags and keys on the board mean in the position editor.

use bevy::prelude::*;

use super::gesture::{Context, Grip};
use super::{BoardEvent, Gesture};
use crate::app::games::{Editor, Tool};
use crate::rules::Point;

impl Gesture {
    pub(super) fn edit(&mut self, event: BoardEvent, editor: &mut Editor, context: &Context) {
        let point_at = |at| context.layout.point_at(at);
        match event {
            BoardEvent::Press(PointerButton::Primary, at) => {
                (self.pointer, self.cursor_shown) = (Some(at), false);
                let Some(point) = point_at(at) else { return self.put_down() };
                self.use_tool(point, editor);
                self.grip = self.selected.map(|_| Grip::at(at));
            }
            BoardEvent::Release(PointerButton::Primary, at) => {
                self.handle(BoardEvent::Hover(at), context);
                if let (Some(_), Some(from)) = (self.drag_position(), self.selected) {
                    self.carry(from, point_at(at), editor);
                }
                self.grip = None;
            }
            BoardEvent::Press(PointerButton::Secondary, at) if !editor.is_demonstration => {
                if let Some(point) = point_at(at).filter(|_| self.selected.is_none()) {
                    editor.position.pieces.remove(&point);
                }
                self.put_down();
            }
            BoardEvent::Confirm => match self.cursor.filter(|_| self.cursor_shown) {
                Some(point) => self.use_tool(point, editor),
                None => _ = self.handle(BoardEvent::Arrow(Vec2::ZERO), context),
            },
            other => _ = self.handle(other, context),
        }
    }

    fn use_tool(&mut self, point: Point, editor: &mut Editor) {
        let there = editor.position.pieces.get(&point).copied();
        match (editor.tool, self.selected) {
            (Tool::Move, Some(from)) => self.carry(from, Some(point), editor),
            (Tool::Move, None) => self.selected = there.map(|_| point),
            // Placing the same piece again takes it away.
            (Tool::Place(piece), _) if there != Some(piece) => _ = editor.place(piece, point),
            (Tool::Place(_) | Tool::Erase, _) => _ = editor.position.pieces.remove(&point),
        }
    }

    /// A piece that is carried off the board is removed.
    fn carry(&mut self, from: Point, to: Option<Point>, editor: &mut Editor) {
        if let Some(piece) = editor.position.pieces.remove(&from)
            && to.is_some_and(|to| !editor.place(piece, to))
        {
            editor.position.pieces.insert(from, piece);
        }
        self.put_down();
    }
}
