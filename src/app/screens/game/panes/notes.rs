//! The comment, marks, label and drawings of the move on the board.

use bevy_egui::egui::{
    self, Align, Color32, CursorIcon, Layout, Popup, Sense, TextEdit, Ui, UiBuilder, WidgetInfo,
    WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use super::{SMALL, comment, frame};
use crate::app::screens::game::{GamePass, GameView};
use crate::app::settings::Pane;
use crate::app::ui::shortcuts;
use crate::app::ui::style::regular;
use crate::app::ui::widgets::{self, Button, columns, within};
use crate::excerpt::one_line;
use crate::play::Edit;
use crate::record::{MARKS, MarkKind, NodeId, Pen, Record};
use crate::rules::{Move, Side};

pub(super) fn draw(mut pass: GamePass) {
    pass.show("notes", |root, view| {
        let Some((mut ui, title)) = frame(root, view, Pane::Notes) else { return };
        let height = ui.available_height() - SMALL - 8.0;
        comment::edit(&mut ui, view, height);
        marks(&mut ui, view);
        let ui = &mut root.new_child(
            UiBuilder::new()
                .id_salt("pens")
                .max_rect(title)
                .layout(Layout::right_to_left(Align::Center)),
        );
        ui.spacing_mut().item_spacing.x = 0.0;
        pens(ui, view);
        ui.add_space(8.0);
        label_box(ui, view);
    });
}

fn marks(ui: &mut Ui, view: &mut GameView) {
    let (text, node) = (view.text, view.front.record().cursor());
    let (notes, is_move) = (view.front.record().notes(node), node != Record::ROOT);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), SMALL));
    let mut cells = columns(row, 7, SMALL);
    for (mark, cell) in MARKS.into_iter().take(6).zip(cells.by_ref()) {
        let button = Button::new(mark.sign).selected(notes.has_mark(mark)).enabled(is_move);
        let response =
            button.width(cell.width()).height(SMALL).show(&mut within(ui, mark.key, cell));
        if response.on_hover_text(text.text(&format!("mark-{}", mark.key))).clicked() {
            view.send(Edit::Mark(node, mark));
        }
    }
    let (name, cell) = (text.text("all-marks"), cells.next().unwrap_or(row));
    let button = Button::icon_only(icon::PLUS_MINUS, &name)
        .enabled(is_move)
        .width(cell.width())
        .height(SMALL);
    let response = button.show(&mut within(ui, "all marks", cell));
    Popup::menu(&response).align(egui::RectAlign::TOP_END).show(|ui| all_marks(ui, view, node));
}

/// In a column for each kind, with their meanings and keys.
fn all_marks(ui: &mut Ui, view: &mut GameView, node: NodeId) {
    let sides = Side::ALL.iter().map(|&side| view.text.side(view.kind(), side));
    let sides: Vec<_> = ["first", "second"].into_iter().zip(sides.map(Into::into)).collect();
    ui.horizontal_top(|ui| {
        for kind in [MarkKind::Move, MarkKind::Evaluation, MarkKind::Remark] {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().button_padding = vec2(8.0, 5.0);
                for mark in MARKS.into_iter().filter(|mark| mark.kind == kind) {
                    let (name, has_it) = (
                        view.text.format(&format!("mark-{}", mark.key), &sides),
                        view.front.record().notes(node).has_mark(mark),
                    );
                    let keys = shortcuts::mark_keys().find(|&(_, other)| other == mark);
                    let keys =
                        keys.map(|(keys, _)| ui.ctx().format_shortcut(&keys)).unwrap_or_default();
                    let button =
                        egui::Button::selectable(has_it, format!("{}   {name}", mark.sign));
                    let mut response = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
                    response.widget_info(|| {
                        WidgetInfo::selected(WidgetType::Checkbox, true, has_it, &name)
                    });
                    if !keys.is_empty() {
                        response = response.on_hover_text(keys);
                    }
                    if response.clicked() {
                        view.send(Edit::Mark(node, mark));
                    }
                }
            });
        }
    });
}

/// From right to left.
fn pens(ui: &mut Ui, view: &mut GameView) {
    let (record, name) = (view.front.record(), view.text.text("clear-drawings"));
    let eraser = Button::icon_only(icon::ERASER, &name).small().flat().width(24.0).height(22.0);
    if eraser.enabled(!record.notes(record.cursor()).drawings.is_empty()).show(ui).clicked() {
        view.send(Edit::ClearDrawings(record.cursor()));
    }
    Pen::ALL.iter().rev().for_each(|&pen| swatch(ui, view, pen));
}

/// A stone's label is written on its point in the position before it, as RenLib does.
fn label_box(ui: &mut Ui, view: &mut GameView) {
    let record = view.front.record();
    let Some((before, Move::Place(point))) = record.origin(record.cursor()) else { return };
    let label = record.notes(before).labels.iter().find(|(at, _)| *at == point);
    let (mut typed, name) =
        (label.map(|(_, text)| one_line(text)).unwrap_or_default(), view.text.text("branch-label"));
    let edit = TextEdit::singleline(&mut typed)
        .id("label box".into())
        .hint_text(&name)
        .font(regular(12.0));
    if widgets::small_text_box(
        ui,
        &name,
        edit.char_limit(8).desired_width(ui.available_width().min(64.0)),
    )
    .changed()
    {
        view.send(Edit::Label(before, point, typed));
    }
}

fn swatch(ui: &mut Ui, view: &mut GameView, pen: Pen) {
    let (rect, response) = ui.allocate_exact_size(vec2(22.0, 24.0), Sense::click());
    let (name, chosen) =
        (view.text.text(&format!("pen-{}", pen.key().to_lowercase())), view.page.pen == pen);
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, chosen, &name));
    let [red, green, blue, _] = pen.rgba();
    ui.painter().circle_filled(rect.center(), 6.5, Color32::from_rgb(red, green, blue));
    if chosen {
        ui.painter().circle_stroke(rect.center(), 9.0, (1.5, view.palette.text));
    }
    let help = format!("{name}\n{}", view.text.text("pen-help"));
    if response.on_hover_text(help).on_hover_cursor(CursorIcon::PointingHand).clicked() {
        view.page.pen = pen;
    }
}
