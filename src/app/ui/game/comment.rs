//! The comment on the move on the board, to read or to type in. A long one is shown in parts.

use bevy::prelude::*;
use bevy_egui::egui::text_edit::TextEditState;
use bevy_egui::egui::{self, TextEdit, Ui};
use egui_phosphor::regular as icon;

use crate::app::Step;
use crate::app::ui::widgets::{self, Button};
use crate::app::ui::{GameView, Panels, View};
use crate::excerpt::parts;
use crate::library::ID_TAG;
use crate::locale::Locale;
use crate::play::{Action, Edit};
use crate::record::{NodeId, Record};

/// In characters. egui lays out all that it is given, in sight or not.
const PART: usize = 2_000;
/// A part that has grown to this many bytes is divided even while it is being typed in.
const OVERGROWN: usize = 50_000;
const TALLEST_BOX: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_the_player.in_set(Step::Sync));
}

/// Whose comment it is.
#[derive(PartialEq)]
struct Owner {
    game: String,
    node: NodeId,
    has_preface: bool,
}

#[derive(Default)]
pub(super) struct Comment {
    owner: Option<Owner>,
    revision: u64,
    parts: Vec<String>,
    part: usize,
    /// The player has gone to another move, as opposed to the opponent having played one.
    has_moved_on: bool,
}

fn follow_the_player(mut actions: MessageReader<Action>, mut panels: ResMut<Panels>) {
    if actions.read().filter(|action| action.goes_elsewhere()).count() > 0 {
        panels.game.comment.has_moved_on = true;
    }
}

impl Comment {
    /// Returns whether it now shows another text than the one that was being typed in.
    fn show_for(&mut self, record: &Record, has_preface: bool, is_typing: bool) -> bool {
        let game = record.tag(ID_TAG).unwrap_or_default().to_owned();
        let has_moved_on = std::mem::take(&mut self.has_moved_on);
        let stays = |owner: &&Owner| {
            is_typing && !has_moved_on && owner.game == game && record.contains(owner.node)
        };
        let node = self.owner.as_ref().filter(stays).map_or(record.cursor(), |owner| owner.node);
        let owner = Some(Owner { game, node, has_preface });
        let is_same = owner == self.owner;
        let is_in_hand = || is_typing && self.parts[self.part].len() < OVERGROWN;
        if is_same && (self.revision == record.revision() || is_in_hand()) {
            return false;
        }
        let notes = record.notes(node);
        let preface = if has_preface { notes.preface.as_str() } else { "" };
        self.parts = parts([preface, &notes.words()].join("\n").trim(), PART);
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

/// The list shows only the first line of a comment; this is the whole of the current one.
pub(super) fn read(ui: &mut Ui, view: &mut View, game: &GameView) {
    if !game.moves.has_comments {
        return;
    }
    let comment = &mut view.panels.game.comment;
    comment.show_for(game.front.record(), true, false);
    comment.pager(ui, view.text);
    // Of a fixed height, so that the list does not jump from move to move.
    let area = egui::ScrollArea::vertical()
        .id_salt(("comment", comment.part))
        .max_height(58.0)
        .min_scrolled_height(0.0)
        .auto_shrink(false);
    area.show(ui, |ui| widgets::paragraph(ui, &comment.parts[comment.part]));
}

pub(super) fn edit(ui: &mut Ui, view: &mut View, game: &GameView) {
    let (comment, id) = (&mut view.panels.game.comment, egui::Id::new("comment box"));
    if comment.show_for(game.front.record(), false, ui.memory(|memory| memory.has_focus(id))) {
        // Its undo would bring the other text back.
        TextEditState::default().store(ui.ctx(), id);
    }
    comment.pager(ui, view.text);
    let Some(Owner { node, .. }) = comment.owner else { return };
    let name =
        view.text.text(if node == Record::ROOT { "comment-on-start" } else { "comment-on-move" });
    let field = TextEdit::multiline(&mut comment.parts[comment.part]).id(id).hint_text(&name);
    // The marks and the pens below it stay in sight, however long it is.
    let area = egui::ScrollArea::vertical().id_salt(id).max_height(TALLEST_BOX);
    let field = field.desired_rows(2).desired_width(f32::INFINITY);
    if area.show(ui, |ui| widgets::text_box(ui, &name, field)).inner.changed() {
        let words = comment.parts.concat();
        view.send(Edit::Comment(node, words));
    }
}
