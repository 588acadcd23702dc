//! The comment, mark and drawings of the move on the board, and what can be done with its line.

use bevy_egui::egui::{Color32, CursorIcon, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;

use super::header::item;
use crate::app::ui::dialogs::Dialog;
use crate::app::ui::widgets::{Button, button_row};
use crate::app::ui::{GameView, View};
use crate::play::{Action, Edit};
use crate::record::{MARK_SIGNS, NodeId, Pen, Record};

const SMALL: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, view: &mut View, game: &GameView) {
    let (record, text) = (game.front.record(), view.text);
    let node = record.cursor();
    super::comment::edit(ui, view, game);
    let has = |mark| record.notes(node).marks.contains(&mark);
    let marks = (1..).zip(MARK_SIGNS).map(|(mark, sign)| {
        Button::new(sign).selected(has(mark)).enabled(node != Record::ROOT).height(SMALL)
    });
    if let Some(mark) = button_row(ui, marks).map(|index| index as u8 + 1) {
        view.send(Edit::Mark(node, (!has(mark)).then_some(mark)));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        Pen::ALL.iter().for_each(|&pen| swatch(ui, view, pen));
        let small = |ui: &mut Ui, sign, key, enabled| {
            Button::icon_only(sign, &text.text(key))
                .width(SMALL)
                .height(SMALL)
                .enabled(enabled)
                .show(ui)
                .clicked()
        };
        if small(ui, icon::ERASER, "clear-drawings", !record.notes(node).drawings.is_empty()) {
            view.send(Edit::ClearDrawings(node));
        }
        ui.add_space((ui.available_width() - 3.0 * (SMALL + 2.0)).max(0.0));
        line_commands(view, game, node, |_, sign, key, enabled| small(ui, sign, key, enabled));
    });
}

fn swatch(ui: &mut Ui, view: &mut View, pen: Pen) {
    let (rect, response) = ui.allocate_exact_size(vec2(26.0, SMALL), Sense::click());
    let (name, chosen) =
        (view.text.text(&format!("pen-{}", pen.key().to_lowercase())), view.panels.game.pen == pen);
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, chosen, &name));
    let [red, green, blue, _] = pen.rgba();
    ui.painter().circle_filled(rect.center(), 8.0, Color32::from_rgb(red, green, blue));
    if chosen {
        ui.painter().circle_stroke(rect.center(), 11.0, (2.0, view.palette.text));
    }
    let help = format!("{name}\n{}", view.text.text("pen-help"));
    if response.on_hover_text(help).on_hover_cursor(CursorIcon::PointingHand).clicked() {
        view.panels.game.pen = pen;
    }
}

/// `offer` shows a control by its icon and message, enabled or not, and says if it was clicked.
fn line_commands(
    view: &mut View,
    game: &GameView,
    node: NodeId,
    mut offer: impl FnMut(&View, &'static str, &'static str, bool) -> bool,
) {
    let allows = |edit: Edit| game.front.allows(&Action::Edit(edit));
    if offer(view, icon::ARROW_UP, "promote-line", allows(Edit::Promote(node))) {
        view.send(Edit::Promote(node));
    }
    if offer(view, icon::ARROW_LINE_UP, "make-main-line", allows(Edit::MakeMainLine(node))) {
        view.send(Edit::MakeMainLine(node));
    }
    if offer(view, icon::TRASH, "delete-line", allows(Edit::Delete(node))) {
        view.panels.dialog = Some(Dialog::DeleteLine(node));
    }
}

/// What a right click on a move offers.
pub(super) fn line_menu(ui: &mut Ui, view: &mut View, game: &GameView, node: NodeId) {
    line_commands(view, game, node, |view, sign, key, enabled| item(ui, view, sign, key, enabled));
}
