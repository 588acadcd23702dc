//! The position editor's panel.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, CursorIcon, Response, RichText, ScrollArea, Sense, TextEdit, Ui, UiBuilder, WidgetInfo,
    WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use super::{GamePass, GameView};
use crate::app::board::BoardLayout;
use crate::app::games::{Editor, InFront, OpenRecord, Tool, close_tab};
use crate::app::ui::Dialog;
use crate::app::ui::style::{CONTROL_RADIUS, regular};
use crate::app::ui::widgets::{
    self, Button, button_row, caption, columns, heading, note, paint_card, paint_piece, text_box,
    within,
};
use crate::play::Action;
use crate::record::Record;
use crate::rules::symmetry::Symmetry;
use crate::rules::{EditorPosition, Game, Piece, Setup, Side, Start};

pub(super) fn draw(
    mut pass: GamePass,
    mut editor: Single<&mut Editor, With<InFront>>,
    board: If<Res<BoardLayout>>,
    mut typed: Local<String>,
) {
    let may_play = !pass.front.is_help_barred();
    pass.show("editor", |root, view| {
        let (card, compact, before) =
            (view.layout.panel, view.arrangement.compact, editor.position.clone());
        paint_card(root, card, false);
        let inner = card.shrink(if compact { 10.0 } else { 16.0 });
        let (tools, footer) = inner.split_top_bottom_at_y(inner.bottom() - 132.0);
        ScrollArea::vertical().auto_shrink(false).show(&mut within(root, "editor", tools), |ui| {
            ui.spacing_mut().item_spacing.y = if compact { 6.0 } else { 10.0 };
            heading(ui, &view.text.text("set-up-position"), if compact { 16.0 } else { 20.0 });
            if !compact {
                note(
                    ui,
                    &view.text.text(if editor.is_demonstration {
                        "editor-demonstration-help"
                    } else {
                        "editor-help"
                    }),
                );
            }
            palette(ui, view, &mut editor, &board);
            board_buttons(ui, view, &mut editor);
            rights(ui, view, &mut editor.position);
            fen_box(ui, view, &mut editor.position, &mut typed);
            let name = view.text.text("editor-demonstration");
            widgets::labelled_switch(ui, &name, &mut editor.is_demonstration);
        });
        finish(&mut within(root, "editor footer", footer), view, &editor, may_play);
        if editor.position != before {
            root.ctx().request_repaint();
        }
    });
}

/// The board follows what is typed whenever that is a possible position.
fn fen_box(ui: &mut Ui, view: &GameView, position: &mut EditorPosition, typed: &mut String) {
    let (Some(fen), id) = (position.fen(), egui::Id::new("FEN box")) else { return };
    if !ui.memory(|memory| memory.has_focus(id)) {
        typed.clone_from(&fen);
    }
    let edit = TextEdit::singleline(typed).id(id).font(regular(12.0)).char_limit(200);
    let has_changed = text_box(ui, "FEN", edit.desired_width(f32::INFINITY)).changed();
    match Setup::from_fen(position.variant, typed.trim()).validate() {
        Ok(game) if has_changed => *position = EditorPosition::of(&*game),
        Err(error) if *typed != fen => {
            let cause = view.text.setup_error(position.variant.game(), &error);
            ui.label(RichText::new(cause).size(13.0).color(view.palette.danger));
        }
        _ => {}
    }
}

/// A piece follows the pointer from the palette, and stays where it is let go.
fn drag(
    ui: &Ui,
    view: &mut GameView,
    editor: &mut Editor,
    board: &BoardLayout,
    piece: Piece,
    response: &Response,
) {
    let (Some(at), zoom) = (ui.ctx().pointer_latest_pos(), view.arrangement.zoom) else { return };
    if response.dragged() {
        let layer = egui::LayerId::new(egui::Order::Tooltip, "dragged piece".into());
        let builder = UiBuilder::new().layer_id(layer).max_rect(ui.ctx().viewport_rect());
        let above = Ui::new(ui.ctx().clone(), layer.id, builder);
        paint_piece(
            &above,
            view,
            editor.position.variant.game(),
            piece,
            at,
            response.rect.size().min_elem().floor() - 4.0,
        );
    } else if let Some(point) =
        board.point_at(Vec2::new(at.x, at.y) * zoom).filter(|_| response.drag_stopped())
    {
        editor.place(piece, point);
    }
}

fn palette(ui: &mut Ui, view: &mut GameView, editor: &mut Editor, board: &BoardLayout) {
    let kind = editor.position.variant.game();
    let pieces: Vec<Piece> = (Side::ALL.iter())
        .flat_map(|&side| kind.roles().iter().map(move |&role| Piece::new(side, role)))
        .collect();
    for row in pieces.chunks(kind.roles().len().max(2)) {
        let height = (ui.available_width() / row.len() as f32 - 4.0).min(56.0);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        for (&piece, cell) in row.iter().zip(columns(room, row.len(), height)) {
            let (name, chosen) = (view.text.piece(kind, piece), editor.tool == Tool::Place(piece));
            let response =
                ui.interact(cell, egui::Id::new(("tool", piece)), Sense::click_and_drag());
            response
                .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, chosen, &name));
            let fill = match (chosen, response.hovered()) {
                (true, _) => view.palette.accent,
                (false, true) => view.palette.tray.lerp_to_gamma(view.palette.accent, 0.4),
                (false, false) => view.palette.tray,
            };
            ui.painter().rect_filled(cell, CONTROL_RADIUS, fill);
            paint_piece(ui, view, kind, piece, cell.center(), cell.size().min_elem().floor() - 4.0);
            drag(ui, view, editor, board, piece, &response);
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

fn board_buttons(ui: &mut Ui, view: &mut GameView, editor: &mut Editor) {
    let position = &editor.position;
    let usual = Setup { start: Start::Usual, ..position.setup() }.validate();
    let usual = usual.ok().map(|game| EditorPosition::of(&*game)).filter(|usual| usual != position);
    let mut cleared = position.clone();
    cleared.clear();
    // The kings go too when they are all that is left.
    if cleared == *position {
        cleared.pieces.clear();
    }
    let mut mirrored = position.clone();
    mirrored.transform(Symmetry::left_right(position.geometry()));
    let commands = [
        (icon::ARROW_U_UP_LEFT, "undo", editor.can_undo()),
        (icon::ARROW_U_UP_RIGHT, "redo", editor.can_redo()),
        (icon::TRASH, "editor-clear", cleared != *position),
        (icon::ARROW_COUNTER_CLOCKWISE, "editor-reset", usual.is_some()),
        (icon::FLIP_HORIZONTAL, "mirror-files", mirrored != *position),
        (icon::ARROWS_DOWN_UP, "flip", true),
        (icon::COPY, "copy-position", position.setup().validate().is_ok()),
    ];
    let labels = commands.map(|(_, key, _)| view.text.text(key));
    let buttons = commands
        .iter()
        .zip(&labels)
        .map(|(&(sign, _, enabled), label)| Button::icon_only(sign, label).enabled(enabled));
    match button_row(ui, buttons).map(|index| commands[index].1) {
        Some("undo") => editor.undo(),
        Some("redo") => editor.redo(),
        Some("editor-clear") => editor.position = cleared,
        Some("editor-reset") => usual.into_iter().for_each(|usual| editor.position = usual),
        Some("mirror-files") => editor.position = mirrored,
        Some("flip") => view.send(Action::Flip),
        Some(_) => super::save::copy_position(ui, view),
        None => {}
    }
}

/// Whose turn it is, and what the pieces do not show.
fn rights(ui: &mut Ui, view: &GameView, position: &mut EditorPosition) {
    let (text, kind) = (view.text, position.variant.game());
    let sides = [Side::First, Side::Second];
    let labels =
        sides.map(|side| text.format("editor-turn", &[("side", text.side(kind, side).into())]));
    let buttons = sides
        .iter()
        .zip(&labels)
        .map(|(&side, label)| Button::new(label).selected(position.turn == side));
    if let Some(index) = button_row(ui, buttons) {
        position.turn = sides[index];
    }
    let castlings = position.castlings();
    if !castlings.is_empty() {
        caption(ui, &text.text("editor-castling"));
    }
    for pair in castlings.chunk_by(|one, other| one.is_uppercase() == other.is_uppercase()) {
        ui.horizontal(|ui| {
            let colour = text.side(kind, sides[usize::from(pair[0].is_lowercase())]);
            ui.add_sized([48.0, 24.0], egui::Label::new(&colour));
            for &letter in pair {
                let wing = if letter.eq_ignore_ascii_case(&'k') { "O-O" } else { "O-O-O" };
                let mut allowed = !position.renounced.contains(&letter);
                if widgets::switch(ui, &format!("{colour} {wing}"), &mut allowed).changed() {
                    position.renounced.retain(|&other| other != letter);
                    position.renounced.extend((!allowed).then_some(letter));
                }
                ui.label(RichText::new(wing).font(regular(13.0)));
            }
        });
    }
    for square in position.en_passant_squares() {
        let name = text
            .format("editor-en-passant", &[("square", position.geometry().name(square).into())]);
        let mut allowed = position.en_passant == Some(square);
        if widgets::labelled_switch(ui, &name, &mut allowed).changed() {
            position.en_passant = allowed.then_some(square);
        }
    }
}

/// What is wrong with the position, and the ways out of the editor.
fn finish(ui: &mut Ui, view: &mut GameView, editor: &Editor, may_play: bool) {
    let (position, tab) = (&editor.position, view.tab);
    let (text, setup, kind) = (view.text, position.setup(), position.variant.game());
    let game = setup.validate();
    let (verdict, ink) = match game.as_ref().map(|game| game.outcome()) {
        _ if let Some(refusal) = &editor.refusal => {
            (text.setup_error(kind, refusal), view.palette.danger)
        }
        Err(_) | Ok(Some(_)) if editor.is_demonstration => {
            (text.text("editor-only-shown"), view.palette.muted)
        }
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
    let is_playable = may_play && game.as_ref().is_ok_and(|game| game.outcome().is_none());
    if button_row(ui, [Button::new(&play).icon(icon::PLAY).primary().enabled(is_playable)])
        .is_some()
    {
        *view.dialog = Some(Dialog::PlayOn);
    }
    match button_row(ui, [Button::new(&study).enabled(game.is_ok()), Button::new(&cancel)]) {
        Some(0) => view.send(OpenRecord(Record::new(setup))),
        Some(_) => view.run(move |world| close_tab(world, tab)),
        None => {}
    }
}
