//! The comment on the move on the board, to type in. A long one is shown in parts.

use bevy::prelude::*;
use bevy_egui::egui::text_edit::TextEditState;
use bevy_egui::egui::{self, TextEdit, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::app::screens::game::GameView;
use crate::app::ui::widgets::{self, Button};
use crate::excerpt::parts;
use crate::library::ID_TAG;
use crate::locale::Locale;
use crate::play::Edit;
use crate::record::{NodeId, Record};

/// In characters. egui lays out all that it is given, in sight or not.
const PART: usize = 2_000;
/// A part that has grown to this many bytes is divided even while it is being typed in.
const OVERGROWN: usize = 50_000;

/// Whose comment it is.
#[derive(PartialEq)]
struct Owner {
    game: String,
    node: NodeId,
}

#[derive(Default)]
pub(crate) struct Comment {
    owner: Option<Owner>,
    revision: u64,
    parts: Vec<String>,
    part: usize,
    /// The player has gone to another move, as opposed to the opponent having played one.
    pub(crate) has_moved_on: bool,
    /// The box is to take the focus as soon as it is shown.
    pub(crate) wants_focus: bool,
}

impl Comment {
    /// Returns whether it now shows another text than the one that was being typed in.
    fn show_for(&mut self, record: &Record, is_typing: bool) -> bool {
        let game = record.tag(ID_TAG).unwrap_or_default().to_owned();
        let has_moved_on = std::mem::take(&mut self.has_moved_on);
        let stays = |owner: &&Owner| {
            is_typing && !has_moved_on && owner.game == game && record.contains(owner.node)
        };
        let node = self.owner.as_ref().filter(stays).map_or(record.cursor(), |owner| owner.node);
        let owner = Some(Owner { game, node });
        let is_same = owner == self.owner;
        let is_in_hand = || is_typing && self.parts[self.part].len() < OVERGROWN;
        if is_same && (self.revision == record.revision() || is_in_hand()) {
            return false;
        }
        self.parts = parts(&record.notes(node).words(), PART);
        self.part = if is_same { self.part.min(self.parts.len() - 1) } else { 0 };
        (self.owner, self.revision) = (owner, record.revision());
        true
    }

    fn pager(&mut self, ui: &mut Ui, text: &Locale) {
        let (part, count) = (self.part, self.parts.len());
        let turn = |ui: &mut Ui, sign, key, enabled| {
            Button::icon_only(sign, &text.text(key))
                .height(24.0)
                .enabled(enabled)
                .show(ui)
                .clicked()
        };
        if count > 1 {
            ui.horizontal(|ui| {
                self.part -= usize::from(turn(ui, icon::CARET_LEFT, "comment-previous", part > 0));
                self.part +=
                    usize::from(turn(ui, icon::CARET_RIGHT, "comment-next", part + 1 < count));
                let numbers = [("number", (part + 1).into()), ("count", count.into())];
                widgets::note(ui, &text.format("comment-part", &numbers));
            });
        }
    }
}

/// Takes up `height`.
pub(super) fn edit(ui: &mut Ui, view: &mut GameView, height: f32) {
    let (text, bottom) = (view.text, ui.cursor().top() + height);
    let (comment, id) = (&mut view.page.comment, egui::Id::new("comment box"));
    if comment.show_for(view.front.record(), ui.memory(|memory| memory.has_focus(id))) {
        // Its undo would bring the other text back.
        TextEditState::default().store(ui.ctx(), id);
    }
    comment.pager(ui, text);
    let Some(Owner { node, .. }) = comment.owner else { return };
    let name = text.text(if node == Record::ROOT { "comment-on-start" } else { "comment-on-move" });
    let height = (bottom - ui.cursor().top()).max(34.0);
    let field = TextEdit::multiline(&mut comment.parts[comment.part]).id(id).hint_text(&name);
    let field = field.desired_rows(1).min_size(vec2(0.0, height)).desired_width(f32::INFINITY);
    let area = super::scrolled(id).max_height(height);
    let response = area.show(ui, |ui| widgets::text_area(ui, &name, field)).inner;
    if std::mem::take(&mut comment.wants_focus) {
        response.request_focus();
    }
    if response.changed() {
        let words = comment.parts.concat();
        view.send(Edit::Comment(node, words));
    }
}
