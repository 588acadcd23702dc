//! The name of the program and the way to each screen.

use bevy_egui::egui::{
    Align, CursorIcon, Layout, Rect, RichText, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use super::dialogs::Dialog;
use super::style::{bold, brush, regular};
use super::widgets::{Button, paint_line, text_width};
use super::{Screen, View};
use crate::app::files::ask_and_open;

pub(super) fn show(root: &mut Ui, view: &mut View, game_open: bool) {
    let bar = UiBuilder::new()
        .max_rect(view.arrangement.top_bar)
        .layout(Layout::left_to_right(Align::Center));
    let ui = &mut root.new_child(bar.id_salt("top bar"));
    ui.label(RichText::new("三棋").font(brush(23.0)).color(view.palette.accent_ink));
    ui.label(RichText::new("Sanqi").font(bold(17.0)));
    ui.add_space(28.0);
    tab(ui, view, Screen::Home, "tab-new-game");
    if game_open {
        tab(ui, view, Screen::Game, "tab-board");
    }
    tab(ui, view, Screen::Learn, "tab-learn");
    tab(ui, view, Screen::Library, "tab-library");
    tab(ui, view, Screen::Settings, "tab-settings");

    let buttons_width = 3.0 * 36.0 + 2.0 * ui.spacing().item_spacing.x;
    ui.add_space(ui.available_width() - buttons_width);
    if Button::icon_only(icon::FOLDER_OPEN, &view.text.text("open-file")).flat().show(ui).clicked()
    {
        view.run(|world| ask_and_open(world, None));
    }
    let (speaker, key) = match view.settings.muted {
        true => (icon::SPEAKER_SLASH, "unmute"),
        false => (icon::SPEAKER_HIGH, "mute"),
    };
    if Button::icon_only(speaker, &view.text.text(key)).flat().show(ui).clicked() {
        view.settings.muted = !view.settings.muted;
    }
    if Button::icon_only(icon::KEYBOARD, &view.text.text("shortcuts")).flat().show(ui).clicked() {
        view.panels.dialog = Some(Dialog::Shortcuts);
    }
}

fn tab(ui: &mut Ui, view: &mut View, screen: Screen, key: &str) {
    let (label, current) = (view.text.text(key), view.panels.screen == screen);
    let width = text_width(ui, &label, regular(14.5));
    let (_, rect) = ui.allocate_space(vec2(width + 24.0, 36.0));
    let response = ui.interact(rect, key.to_owned().into(), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, current, &label));
    let ink = if current || response.hovered() { view.palette.text } else { view.palette.muted };
    paint_line(ui, rect, Align::Center, &label, regular(14.5), ink);
    if current {
        let underline = Rect::from_center_size(rect.center_bottom(), vec2(width + 8.0, 2.0));
        ui.painter().rect_filled(underline, 1, view.palette.accent);
    }
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        view.panels.show(screen);
    }
}
