//! How the built-in levels are named and chosen.

use bevy_egui::egui::{Align, Rect, Sense, Ui, WidgetInfo, WidgetType};

use super::View;
use super::style::regular;
use super::widgets::{paint_line, slider};
use crate::app::settings::Strength;
use crate::engine::Level;
use crate::locale::Locale;
use crate::rules::GameKind;

pub(crate) const RATING_WIDTH: f32 = 86.0;

pub(crate) fn level_name(text: &Locale, level: Level) -> String {
    let name = text.text(&format!("level-{}", level.number()));
    format!("{} · {name}", level_title(text, level.number()))
}

/// For a level's stored number. A later version may have stored one that this does not know.
pub(crate) fn level_title(text: &Locale, number: u8) -> String {
    text.format("level-number", &[("number", level_label(number).into())])
}

pub(crate) fn level_label(number: u8) -> String {
    Level::new(number).map_or_else(|| number.to_string(), |level| level.to_string())
}

/// Chooses among the levels, from the weakest up.
pub(crate) fn level_slider(ui: &mut Ui, name: &str, width: f32, strength: &mut Strength) -> Rect {
    let before = strength.built_in();
    let mut rank = before.rank();
    let rect = slider(ui, name, width, &mut rank, 0..=Level::STRONGEST.rank(), 1.0).rect;
    if rank != before.rank() {
        strength.level = before.stepped(rank as i8 - before.rank() as i8).number();
    }
    rect
}

/// Shows the level's rating in the [`RATING_WIDTH`] to the right of its `slider`.
pub(crate) fn level_rating(ui: &Ui, view: &View, kind: GameKind, level: Level, slider: Rect) {
    let key = if level == Level::STRONGEST { "level-rating-floor" } else { "level-rating" };
    let label = view.text.format(key, &[("rating", level.rating(kind).to_string().into())]);
    let rect = slider.with_min_x(slider.right() + 8.0).with_max_x(slider.right() + RATING_WIDTH);
    paint_line(ui, rect, Align::Min, &label, regular(12.5), view.palette.muted);
    let response = ui.interact(rect, ui.id().with("rating"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
    response.on_hover_text(view.text.text(&format!("level-rating-{}", kind.key())));
}
