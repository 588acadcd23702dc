//! The list of moves, in the game's own notation.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, CursorIcon, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::Step;
use crate::app::language::Language;
use crate::app::play::{Action, Table};
use crate::app::settings::Settings;
use crate::app::ui::style::{bold, brush, regular};
use crate::app::ui::widgets::{note, paint_line};
use crate::app::ui::{GameView, View};
use crate::rules::{BySide, Move, Side};

const ROW_HEIGHT: f32 = 30.0;
const NUMBER_WIDTH: f32 = 40.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<MoveList>().add_systems(Update, write_moves.in_set(Step::Sync));
}

#[derive(Debug, PartialEq)]
struct Row {
    number: u32,
    /// Each move's name, and how many moves have been played after it.
    moves: BySide<Option<(String, usize)>>,
}

/// The main line, written out.
#[derive(Resource, Default)]
pub(crate) struct MoveList {
    rows: Vec<Row>,
    pub(crate) plies: usize,
}

fn write_moves(
    table: Table,
    language: Res<Language>,
    settings: Res<Settings>,
    mut list: ResMut<MoveList>,
) {
    if !(table.record.is_changed() || language.is_changed() || settings.is_changed()) {
        return;
    }
    let Ok(mut game) = table.record.setup().validate() else { return };
    let notation = language.notation(&settings, game.kind());
    *list = MoveList::default();
    for mv in table.record.main_line() {
        if game.turn() == Side::First || list.rows.is_empty() {
            list.rows.push(Row { number: game.move_number(), moves: BySide::default() });
        }
        list.plies += 1;
        let name = if mv == Move::Pass { language.text("pass") } else { game.write(mv, notation) };
        let entry = Some((name, list.plies));
        if let Some(row) = list.rows.last_mut() {
            row.moves[game.turn()] = entry;
        }
        game.play_unchecked(mv);
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut View, game: &GameView) {
    let rules = &game.table.rules;
    let (_, header) = ui.allocate_space(vec2(ui.available_width(), 22.0));
    paint_line(ui, header, Align::Min, &view.text.text("moves"), bold(14.0), view.palette.text);
    let about =
        format!("{} · {}", view.text.game(rules.kind()), view.text.variant(rules.variant()));
    paint_line(ui, header, Align::Max, &about, regular(13.0), view.palette.muted);
    if game.moves.rows.is_empty() {
        let key =
            if rules.kind().places_pieces() { "moves-empty-stones" } else { "moves-empty-pieces" };
        if game.table.obstacle().is_none() {
            note(ui, &view.text.text(key));
        }
        return;
    }

    let current = rules.history().len();
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut list = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    // Scrolls to the current move when it or the room changes, and otherwise leaves the list be.
    let (followed_id, followed) =
        (ui.id().with("followed"), (current, ui.available_height().round() as i32));
    if ui.data(|data| data.get_temp(followed_id)) != Some(followed) {
        ui.data_mut(|data| data.insert_temp(followed_id, followed));
        let is_past = |row: &Row| row.moves.0.iter().flatten().all(|&(_, plies)| plies < current);
        let row = game.moves.rows.partition_point(is_past) as f32;
        let most = game.moves.rows.len() as f32 * ROW_HEIGHT - ui.available_height();
        list = list.vertical_scroll_offset(
            ((row + 0.5) * ROW_HEIGHT - ui.available_height() / 2.0).min(most).max(0.0),
        );
    }
    list.show_rows(ui, ROW_HEIGHT, game.moves.rows.len(), |ui, visible| {
        for row in &game.moves.rows[visible] {
            show_row(ui, view, row, current);
        }
    });
}

fn show_row(ui: &mut Ui, view: &mut View, row: &Row, current: usize) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width() - 8.0, ROW_HEIGHT));
    let (number, cells) = rect.split_left_right_at_x(rect.left() + NUMBER_WIDTH);
    paint_line(
        ui,
        number.shrink2(vec2(4.0, 0.0)),
        Align::Min,
        &row.number.to_string(),
        regular(13.0),
        view.palette.muted,
    );
    let (left, right) = cells.split_left_right_at_fraction(0.5);
    for (cell, entry) in [left, right].into_iter().zip(&row.moves.0) {
        let Some((name, plies)) = entry else { continue };
        // Not a stop for Tab: a long game would put hundreds of them before the buttons.
        let response = ui.interact(cell, egui::Id::new(("move", plies)), Sense::CLICK);
        let is_current = *plies == current;
        response.widget_info(|| {
            WidgetInfo::selected(
                WidgetType::SelectableLabel,
                true,
                is_current,
                format!("{}. {name}", row.number),
            )
        });
        if is_current || response.hovered() {
            let fill = if is_current { view.palette.hovered } else { view.palette.control };
            ui.painter().rect_filled(cell.shrink(1.0), 6, fill);
        }
        let font = if name.is_ascii() { regular(15.0) } else { brush(17.0) };
        let ink = if *plies > current { view.palette.muted } else { view.palette.text };
        paint_line(ui, cell.shrink2(vec2(10.0, 0.0)), Align::Min, name, font, ink);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            view.requests.actions.push(Action::GoTo(*plies));
        }
    }
}
