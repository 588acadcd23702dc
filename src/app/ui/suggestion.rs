//! The mark under the level slider that suggests a level.

use bevy_egui::egui::{
    self, Align, CursorIcon, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::View;
use super::style::regular;
use super::widgets::{paint_line, text_width};
use crate::engine::Level;
use crate::library::Played;
use crate::practice::suggested_level;

/// A click on the mark chooses its level.
pub(crate) fn suggest_level(
    ui: &Ui,
    view: &View,
    recent: &[Played],
    slider: Rect,
    chosen: &mut u8,
) {
    let Some(level) = suggested_level(recent) else { return };
    let (label, font) = (view.text.text("level-suggested"), regular(11.5));
    let levels = 0.0..=f32::from(Level::STRONGEST.rank());
    let notches = slider.x_range().shrink(slider.height() / 2.5);
    let tip = pos2(egui::remap(level.rank().into(), levels, notches), slider.bottom() - 1.0);
    let width = text_width(ui, &label, font.clone()).ceil() + 2.0;
    let left = (tip.x - width / 2.0).min(slider.right() - width).max(slider.left());
    let rect = Rect::from_min_size(pos2(left, tip.y + 5.0), vec2(width, 15.0));

    let name = view.text.format("level-suggested-why", &[("number", level.to_string().into())]);
    let response = ui.interact(rect, ui.id().with("suggested level"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    let ink = if response.hovered() { view.palette.text } else { view.palette.accent_ink };
    let corners = vec![tip, tip + vec2(4.0, 5.0), tip + vec2(-4.0, 5.0)];
    ui.painter().add(Shape::convex_polygon(corners, ink, Stroke::NONE));
    paint_line(ui, rect, Align::Center, &label, font, ink);
    if response.on_hover_text(&name).on_hover_cursor(CursorIcon::PointingHand).clicked() {
        *chosen = level.number();
    }
}
