//! The Learn screen, the panel of an exercise, and the suggested level.

mod courses;
pub(super) mod panel;
mod puzzles;
mod suggestion;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, CursorIcon, Frame, Layout, Response, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
    vec2,
};

pub(super) use self::suggestion::suggest_level;
use super::style::{CARD_RADIUS, CONTROL_RADIUS, regular};
use super::widgets::{self, choices, paint_line, within};
use super::{Panels, Screen, View};
use crate::app::Step;
use crate::app::practice::{Exercise, Practise, ProgressStore, Syllabus};
use crate::app::wake::Wake;

const WIDEST: f32 = 1112.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh_on_arrival.in_set(Step::Sync));
}

/// What the panels show of the player's learning.
#[derive(SystemParam)]
pub(super) struct Learning<'w> {
    syllabus: Res<'w, Syllabus>,
    progress: Res<'w, ProgressStore>,
    pub(super) exercise: Option<Res<'w, Exercise>>,
}

fn refresh_on_arrival(
    panels: Res<Panels>,
    mut was_shown: Local<bool>,
    mut orders: MessageWriter<Practise>,
    mut wake: ResMut<Wake>,
) {
    let is_shown = panels.screen == Screen::Learn;
    if !std::mem::replace(&mut *was_shown, is_shown) && is_shown {
        orders.write(Practise::Refresh);
        wake.soon();
    }
}

pub(super) fn show(root: &mut Ui, view: &mut View) {
    let (gap, compact) = (view.arrangement.gap, view.arrangement.compact);
    let page = view.arrangement.page(WIDEST);
    let (title, rest) = page.split_top_bottom_at_y(page.top() + if compact { 44.0 } else { 64.0 });
    let row = UiBuilder::new().id_salt("learn").max_rect(title.with_max_y(title.bottom() - gap));
    let ui = &mut root.new_child(row.layout(Layout::left_to_right(Align::Center)));
    widgets::heading(ui, &view.text.text("learn-title"), if compact { 22.0 } else { 28.0 });
    let games = view.games();
    ui.add_space(ui.available_width() - widgets::choices_width(ui, &games) - 2.0);
    choices(ui, &mut view.settings.new_game.game, &games);

    let Some(catalogue) = &view.learning.syllabus.catalogue else { return };
    let (left, right) =
        rest.split_left_right_at_x(rest.right() - if compact { 272.0 } else { 340.0 });
    let kind = view.settings.new_game.game;
    let scroll = |name| egui::ScrollArea::vertical().id_salt((name, kind.key())).auto_shrink(false);
    let ui = &mut within(root, "courses", left.with_max_x(left.right() - gap));
    scroll("courses").show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = gap;
        for course in catalogue.courses.iter().filter(|course| course.kind == kind) {
            card(ui, view, |ui, view| courses::show(ui, view, course));
        }
    });
    scroll("puzzles").show(&mut within(root, "puzzles", right), |ui| {
        ui.spacing_mut().item_spacing.y = gap;
        card(ui, view, |ui, view| puzzles::mistakes(ui, view, kind));
        card(ui, view, |ui, view| puzzles::show(ui, view, catalogue, kind));
    });
}

fn card(ui: &mut Ui, view: &mut View, contents: impl FnOnce(&mut Ui, &mut View)) {
    let padding = if view.arrangement.compact { 12 } else { 18 };
    let frame = Frame::new().fill(view.palette.card).corner_radius(CARD_RADIUS);
    frame.inner_margin(padding).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        contents(ui, view);
    });
}

/// How much of something is done.
fn progress_bar(ui: &mut Ui, done: usize, total: usize) {
    let (_, rail) = ui.allocate_space(vec2(ui.available_width(), 4.0));
    widgets::paint_progress(ui, rail, done as f32 / total.max(1) as f32);
}

/// A line of a list that can be clicked.
fn entry(ui: &Ui, view: &View, id: egui::Id, rect: egui::Rect, name: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.hovered() {
        ui.painter().rect_filled(rect, CONTROL_RADIUS, view.palette.control);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

fn paint_name(ui: &Ui, view: &View, rect: egui::Rect, name: &str) {
    paint_line(ui, rect, Align::Min, name, regular(14.0), view.palette.text);
}
