//! Draws the list of moves, with its variations and comments.

use bevy_egui::egui::{
    self, Align, CursorIcon, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::move_list::{Entry, INDENT, Row};
use super::{notes, review};
use crate::app::ui::details::score;
use crate::app::ui::style::{bold, brush, regular};
use crate::app::ui::widgets::{note, paint_line, text_width};
use crate::app::ui::{GameView, View};
use crate::play::Action;
use crate::record::{NodeId, Verdict};

pub(super) const ROW_HEIGHT: f32 = 28.0;
const NUMBER_WIDTH: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, view: &mut View, game: &GameView) {
    let (rules, record, rows) = (game.front.position(), game.front.record(), &game.moves.rows);
    let (_, header) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    let about =
        format!("{} · {}", view.text.game(rules.kind()), view.text.variant(rules.variant()));
    let mut about = game.coach.opening.clone().unwrap_or(about);
    about.extend(record.opening_rule().map(|rule| format!(" · {}", view.text.opening_rule(rule))));
    let about = &about;
    let result = Some(record.verdict)
        .filter(|&verdict| game.front.is_study() && verdict != Verdict::Unfinished);
    let (name, corner) =
        header.split_left_right_at_x(header.right() - result.map_or(0.0, |_| 52.0));
    paint_line(ui, name, Align::Min, about, regular(13.0), view.palette.muted);
    let response = ui.interact(name, "opening name".into(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, about));
    if text_width(ui, about, regular(13.0)) > name.width() {
        response.on_hover_text(about);
    }
    paint_line(
        ui,
        corner,
        Align::Max,
        &result.map(score).unwrap_or_default(),
        bold(13.0),
        view.palette.text,
    );
    if rows.is_empty() {
        let key =
            if rules.kind().places_pieces() { "moves-empty-stones" } else { "moves-empty-pieces" };
        if game.front.obstacle().is_none() && ui.available_height() > 40.0 {
            note(ui, &view.text.text(key));
        }
        return;
    }

    let current = game.moves.row_of.get(&record.cursor()).copied().unwrap_or(0);
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut list =
        egui::ScrollArea::vertical().id_salt("list").auto_shrink(false).min_scrolled_height(0.0);
    // Scrolls to the current move when it or the room changes, and otherwise leaves the list be.
    let (followed_id, followed) =
        (ui.id().with("followed"), (current, ui.available_height().round() as i32));
    if ui.data(|data| data.get_temp(followed_id)) != Some(followed) {
        ui.data_mut(|data| data.insert_temp(followed_id, followed));
        let most = rows.len() as f32 * ROW_HEIGHT - ui.available_height();
        let centred = (current as f32 + 0.5) * ROW_HEIGHT - ui.available_height() / 2.0;
        list = list.vertical_scroll_offset(centred.min(most).max(0.0));
    }
    list.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, visible| {
        for row in &rows[visible] {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width() - 8.0, ROW_HEIGHT));
            show_row(ui, view, game, row, rect);
        }
    });
}

fn show_row(ui: &mut Ui, view: &mut View, game: &GameView, row: &Row, rect: Rect) {
    let palette = view.palette;
    let indented = |ui: &Ui, depth: usize| {
        for level in 0..depth {
            ui.painter().vline(
                rect.left() + 5.0 + level as f32 * INDENT,
                rect.y_range(),
                (1.5, palette.hovered),
            );
        }
        rect.with_min_x(rect.left() + depth as f32 * INDENT)
    };
    match row {
        Row::Main { number, moves } => {
            let (margin, cells) = rect.split_left_right_at_x(rect.left() + NUMBER_WIDTH);
            paint_line(
                ui,
                margin.shrink2(vec2(4.0, 0.0)),
                Align::Min,
                &number.to_string(),
                regular(13.0),
                palette.muted,
            );
            let (left, right) = cells.split_left_right_at_fraction(0.5);
            for (cell, entry) in [left, right].into_iter().zip(&moves.0) {
                let Some(entry) = entry else { continue };
                cell_for(ui, view, game, entry, cell);
                let class = game.coach.reviewer.of_move(entry.node).map(|one| one.judgement.class);
                let class = class.filter(|class| class.is_fault());
                if let Some(class) = class.filter(|_| !entry.name.ends_with(['!', '?'])) {
                    let ink = review::class_colour(palette, class);
                    paint_line(
                        ui,
                        cell.shrink2(vec2(6.0, 0.0)),
                        Align::Max,
                        class.sign(),
                        bold(14.0),
                        ink,
                    );
                }
                let is_chinese = entry
                    .name
                    .starts_with(|letter: char| letter.is_alphabetic() && !letter.is_ascii());
                let font = if is_chinese { brush(17.0) } else { regular(15.0) };
                paint_line(
                    ui,
                    cell.shrink2(vec2(8.0, 0.0)),
                    Align::Min,
                    &entry.name,
                    font,
                    palette.text,
                );
            }
        }
        Row::Variation { depth, starts, moves } => {
            let mut room = indented(ui, *depth);
            if *starts {
                ui.painter().hline(
                    room.left() - INDENT + 5.0..=room.left(),
                    room.center().y,
                    (1.5, palette.hovered),
                );
            }
            for (index, entry) in moves.iter().enumerate() {
                let words = entry.numbered(index == 0);
                let width = (text_width(ui, &words, regular(13.5)) + 9.0).min(room.width());
                let cell;
                (cell, room) = room.split_left_right_at_x(room.left() + width);
                let response = cell_for(ui, view, game, entry, cell);
                let lit = response.hovered() || entry.node == game.front.record().cursor();
                paint_line(
                    ui,
                    cell,
                    Align::Center,
                    &words,
                    regular(13.5),
                    if lit { palette.text } else { palette.muted },
                );
            }
        }
        Row::Comment { depth, node, words } => {
            let room = indented(ui, *depth).shrink2(vec2(4.0, 0.0));
            let response = ui.interact(room, egui::Id::new(("comment", node)), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words.trim_end()));
            paint_line(ui, room, Align::Min, words, regular(13.0), palette.accent_ink);
            visit_on_click(view, &response, *node);
        }
    }
}

fn visit_on_click(view: &mut View, response: &Response, node: NodeId) {
    if response.clone().on_hover_cursor(CursorIcon::PointingHand).clicked() {
        view.send(Action::Visit(node));
    }
}

/// Makes `cell` stand for a move, and paints what lies behind its name.
fn cell_for(ui: &mut Ui, view: &mut View, game: &GameView, entry: &Entry, cell: Rect) -> Response {
    // Not a stop for Tab: a long game would put hundreds of them before the buttons.
    let response = ui.interact(cell, egui::Id::new(("move", entry.node)), Sense::CLICK);
    let is_current = entry.node == game.front.record().cursor();
    response.widget_info(|| {
        WidgetInfo::selected(
            WidgetType::SelectableLabel,
            true,
            is_current,
            format!("{}. {}", entry.number, entry.name),
        )
    });
    if is_current || response.hovered() || response.context_menu_opened() {
        let fill = if is_current { view.palette.hovered } else { view.palette.control };
        ui.painter().rect_filled(cell.shrink2(vec2(0.0, 1.0)), 6, fill);
    }
    visit_on_click(view, &response, entry.node);
    if !game.front.is_live() {
        response.context_menu(|ui| notes::line_menu(ui, view, game, entry.node));
    }
    response
}
