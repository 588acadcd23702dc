//! The position editor's panel.

use bevy_egui::egui::{self, CursorIcon, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;

use super::game::paint_piece;
use super::style::{CONTROL_RADIUS, regular};
use super::widgets::{self, Button, button_row, caption, columns, paint_card, within};
use super::{GameView, View, access, new_game};
use crate::app::files::position_text;
use crate::app::games::{EditPosition, Editor, OpenRecord, Tool};
use crate::play::Action;
use crate::record::Record;
use crate::rules::{EditorPosition, Game, Piece, Setup, Side, Start};

pub(super) fn show(root: &mut Ui, view: &mut View, game: &GameView, before: &Editor) {
    access::board(root, view, game);
    let (card, compact) = (view.arrangement.panel, view.arrangement.compact);
    paint_card(root, card, false);
    let inner = card.shrink(if compact { 10.0 } else { 16.0 });
    let (tools, footer) = inner.split_top_bottom_at_y(inner.bottom() - 132.0);
    let mut editor = before.clone();
    egui::ScrollArea::vertical().auto_shrink(false).show(
        &mut within(root, "editor", tools),
        |ui| {
            ui.spacing_mut().item_spacing.y = if compact { 6.0 } else { 10.0 };
            widgets::heading(
                ui,
                &view.text.text("set-up-position"),
                if compact { 16.0 } else { 20.0 },
            );
            if !compact {
                widgets::note(ui, &view.text.text("editor-help"));
            }
            if let Some(kept) = game.kept_editor_position {
                let label = view.text.text("editor-bring-back");
                if button_row(ui, [Button::new(&label).icon(icon::CLOCK_COUNTER_CLOCKWISE)])
                    .is_some()
                {
                    view.send(EditPosition(kept.clone()));
                }
            }
            palette(ui, view, &mut editor);
            board_buttons(ui, view, &mut editor.editor_position);
            rights(ui, view, &mut editor.editor_position);
        },
    );
    finish(&mut within(root, "editor footer", footer), view, &editor.editor_position);
    if editor != *before {
        view.run(move |world| world.insert_resource(editor));
    }
}

fn palette(ui: &mut Ui, view: &mut View, editor: &mut Editor) {
    let kind = editor.editor_position.variant.game();
    let pieces: Vec<Piece> = (Side::ALL.iter())
        .flat_map(|&side| kind.roles().iter().map(move |&role| Piece::new(side, role)))
        .collect();
    for row in pieces.chunks(kind.roles().len().max(2)) {
        let height = (ui.available_width() / row.len() as f32 - 4.0).min(56.0);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        for (&piece, cell) in row.iter().zip(columns(room, row.len(), height)) {
            let (name, chosen) = (view.text.piece(kind, piece), editor.tool == Tool::Place(piece));
            let response = ui.interact(cell, egui::Id::new(("tool", piece)), Sense::click());
            response
                .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, chosen, &name));
            let fill = match (chosen, response.hovered()) {
                (true, _) => view.palette.accent,
                (false, true) => view.palette.tray.lerp_to_gamma(view.palette.accent, 0.4),
                (false, false) => view.palette.tray,
            };
            ui.painter().rect_filled(cell, CONTROL_RADIUS, fill);
            paint_piece(ui, view, kind, piece, cell.center(), cell.size().min_elem().floor() - 4.0);
            if response.on_hover_text(&name).on_hover_cursor(CursorIcon::PointingHand).clicked() {
                editor.tool = Tool::Place(piece);
            }
        }
    }
    let tools =
        [(Tool::Move, icon::HAND, "editor-move"), (Tool::Erase, icon::ERASER, "editor-erase")];
    let labels = tools.map(|(.., key)| view.text.text(key));
    let buttons = tools.iter().zip(&labels).map(|(&(tool, icon, _), label)| {
        Button::new(label).icon(icon).selected(editor.tool == tool)
    });
    if let Some(index) = button_row(ui, buttons) {
        editor.tool = tools[index].0;
    }
}

fn board_buttons(ui: &mut Ui, view: &mut View, editor_position: &mut EditorPosition) {
    let [clear, reset, flip, copy] =
        ["editor-clear", "editor-reset", "flip", "copy-position"].map(|key| view.text.text(key));
    let usual = Setup { start: Start::Usual, ..editor_position.setup() }
        .validate()
        .map(|game| EditorPosition::of(&*game));
    let is_usual = usual.as_ref().is_ok_and(|usual| usual == editor_position);
    let buttons = [
        Button::icon_only(icon::TRASH, &clear).enabled(!editor_position.pieces.is_empty()),
        Button::icon_only(icon::ARROW_COUNTER_CLOCKWISE, &reset).enabled(!is_usual),
        Button::icon_only(icon::ARROWS_DOWN_UP, &flip),
        Button::icon_only(icon::COPY, &copy).enabled(editor_position.setup().validate().is_ok()),
    ];
    match (button_row(ui, buttons), usual) {
        (Some(0), _) => editor_position.pieces.clear(),
        (Some(1), Ok(usual)) => *editor_position = usual,
        (Some(2), _) => view.send(Action::Flip),
        (Some(3), _) => {
            ui.ctx().copy_text(position_text(editor_position));
            view.notices.toast(view.text.text("copied-position"));
        }
        _ => {}
    }
}

/// Whose turn it is, and what the pieces do not show.
fn rights(ui: &mut Ui, view: &View, editor_position: &mut EditorPosition) {
    let (text, kind) = (view.text, editor_position.variant.game());
    let sides = [Side::First, Side::Second];
    let labels =
        sides.map(|side| text.format("editor-turn", &[("side", text.side(kind, side).into())]));
    let buttons = sides
        .iter()
        .zip(&labels)
        .map(|(&side, label)| Button::new(label).selected(editor_position.turn == side));
    if let Some(index) = button_row(ui, buttons) {
        editor_position.turn = sides[index];
    }
    let castlings = editor_position.castlings();
    if !castlings.is_empty() {
        caption(ui, &text.text("editor-castling"));
    }
    for pair in castlings.chunk_by(|one, other| one.is_uppercase() == other.is_uppercase()) {
        ui.horizontal(|ui| {
            let colour = text.side(kind, sides[usize::from(pair[0].is_lowercase())]);
            ui.add_sized([48.0, 24.0], egui::Label::new(&colour));
            for &letter in pair {
                let wing = if letter.eq_ignore_ascii_case(&'k') { "O-O" } else { "O-O-O" };
                let mut allowed = !editor_position.renounced.contains(&letter);
                if widgets::switch(ui, &format!("{colour} {wing}"), &mut allowed).changed() {
                    editor_position.renounced.retain(|&other| other != letter);
                    editor_position.renounced.extend((!allowed).then_some(letter));
                }
                ui.label(RichText::new(wing).font(regular(13.0)));
            }
        });
    }
    for square in editor_position.en_passant_squares() {
        let name = text.format(
            "editor-en-passant",
            &[("square", editor_position.geometry().name(square).into())],
        );
        ui.horizontal(|ui| {
            let mut allowed = editor_position.en_passant == Some(square);
            if widgets::switch(ui, &name, &mut allowed).changed() {
                editor_position.en_passant = allowed.then_some(square);
            }
            ui.label(&name);
        });
    }
}

/// What is wrong with the position, and the ways out of the editor.
fn finish(ui: &mut Ui, view: &mut View, editor_position: &EditorPosition) {
    let (text, setup, kind) = (view.text, editor_position.setup(), editor_position.variant.game());
    let game = setup.validate();
    let (verdict, ink) = match game.as_ref().map(|game| game.outcome()) {
        Err(error) => (text.setup_error(kind, error), view.palette.danger),
        Ok(Some(end)) => (
            text.format("editor-over", &[("reason", text.ending(kind, end).into())]),
            view.palette.danger,
        ),
        Ok(None) => (text.text("editor-valid"), view.palette.muted),
    };
    ui.spacing_mut().item_spacing.y = 6.0;
    let centred = egui::Layout::left_to_right(egui::Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 48.0), centred, |ui| {
        ui.set_min_height(48.0);
        ui.add(egui::Label::new(RichText::new(verdict).font(regular(13.5)).color(ink)).wrap());
    });
    let [play, study, cancel] =
        ["play-from-here", "editor-study", "cancel"].map(|key| text.text(key));
    let playable = game.as_ref().ok().filter(|game| game.outcome().is_none());
    let button = Button::new(&play).icon(icon::PLAY).primary().enabled(playable.is_some());
    if let (Some(_), Some(game)) = (button_row(ui, [button]), playable) {
        new_game::offer_to_play_on(view, setup.clone(), &**game);
    }
    match button_row(ui, [Button::new(&study).enabled(game.is_ok()), Button::new(&cancel)]) {
        Some(0) => view.send(OpenRecord(Record::new(setup))),
        Some(_) => view.run(Editor::cancel),
        None => {}
    }
}
