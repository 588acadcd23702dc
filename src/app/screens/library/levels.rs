//! The person's wins, draws and losses against each level. A click lists those games.

use bevy_egui::egui::{self, Align, CursorIcon, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{LibraryView, filters};
use crate::app::ui::levels::level_label;
use crate::app::ui::style::{CONTROL_RADIUS, regular};
use crate::app::ui::widgets::{caption, note, paint_card, paint_line, within};
use crate::library::LevelResults;
use crate::rules::GameKind;

pub(super) fn show(root: &mut Ui, view: &mut LibraryView, card: Rect) {
    paint_card(root, card, false);
    let padding = if view.arrangement.compact { 10.0 } else { 16.0 };
    let kind = super::game_in_mind(view);
    let ui = &mut within(root, "levels", card.shrink(padding));
    caption(ui, &format!("{} · {}", view.text.text("library-levels"), view.text.game(kind)));
    let levels = view.results.by_level(kind);
    if levels.is_empty() {
        note(ui, &view.text.text("library-levels-empty"));
    }
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        levels.iter().for_each(|&results| level(ui, view, kind, results));
    });
}

fn level(ui: &mut Ui, view: &mut LibraryView, kind: GameKind, results: LevelResults) {
    let LevelResults { level, wins, draws, losses } = results;
    let (text, palette) = (view.text, view.palette);
    let numbers = [
        ("number", level_label(level).into()),
        ("wins", wins.into()),
        ("draws", draws.into()),
        ("losses", losses.into()),
    ];
    let is_chosen = view.page.form.chosen.level == Some(level);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::click());
    response.widget_info(|| {
        let spoken = text.format("library-level-spoken", &numbers);
        WidgetInfo::selected(WidgetType::SelectableLabel, true, is_chosen, spoken)
    });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let fill = if is_chosen { palette.hovered } else { palette.card_fill(response.hovered()) };
    ui.painter().rect_filled(rect, CONTROL_RADIUS - 2, fill);
    let inner = rect.shrink2(vec2(5.0, 0.0));
    paint_line(
        ui,
        inner,
        Align::Min,
        &text.format("level-number", &numbers),
        regular(13.0),
        palette.text,
    );
    let score = text.format("library-level-score", &numbers);
    paint_line(ui, inner, Align::Max, &score, regular(12.0), palette.muted);

    let bar = inner
        .with_min_x(inner.left() + 58.0)
        .with_max_x(inner.right() - 100.0)
        .shrink2(vec2(0.0, 10.0));
    let (mut left, games) = (bar.left(), (wins + draws + losses) as f32);
    for (count, colour) in
        [(wins, view.palette.good), (draws, palette.muted), (losses, palette.danger)]
    {
        let width = bar.width() * count as f32 / games;
        if count > 0 {
            let part = Rect::from_x_y_ranges(left..=left + (width - 1.5).max(1.0), bar.y_range());
            ui.painter().rect_filled(part, 2, colour);
        }
        left += width;
    }
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        filters::edit(view, |form| {
            form.chosen.level = (!is_chosen).then_some(level);
            form.chosen.game = Some(kind);
        });
    }
}
