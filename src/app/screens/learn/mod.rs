//! The Learn screen: courses, puzzles and the player's own mistakes.

mod courses;
mod puzzles;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{
    self, Align, CursorIcon, Frame, Layout, Response, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
};

use crate::app::practice::{Practise, ProgressStore, Syllabus};
use crate::app::ui::style::{CARD_RADIUS, CONTROL_RADIUS, regular};
use crate::app::ui::widgets::{self, choices, paint_line, within};
use crate::app::ui::{Draw, Screen, UiPass, View};

const WIDEST: f32 = 1112.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Learn), |mut orders: MessageWriter<Practise>| {
        orders.write(Practise::Refresh);
    })
    .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Screen::Learn)));
}

#[derive(Deref, DerefMut)]
struct LearnView<'a> {
    #[deref]
    view: View<'a>,
    syllabus: &'a Syllabus,
    progress: &'a ProgressStore,
}

fn draw(mut pass: UiPass, syllabus: Res<Syllabus>, progress: Res<ProgressStore>) {
    pass.show("learn", |root, view| {
        show(root, &mut LearnView { view, syllabus: &syllabus, progress: &progress })
    });
}

fn show(root: &mut Ui, view: &mut LearnView) {
    let (gap, compact) = (view.arrangement.gap, view.arrangement.compact);
    let page = view.arrangement.page(WIDEST);
    let (title, rest) = page.split_top_bottom_at_y(page.top() + if compact { 44.0 } else { 64.0 });
    let row = UiBuilder::new().id_salt("learn").max_rect(title.with_max_y(title.bottom() - gap));
    let ui = &mut root.new_child(row.layout(Layout::left_to_right(Align::Center)));
    widgets::heading(ui, &view.text.text("learn-title"), if compact { 22.0 } else { 28.0 });
    let games = view.games();
    ui.add_space(ui.available_width() - widgets::choices_width(ui, &games) - 2.0);
    choices(ui, &mut view.settings.new_game.game, &games);

    let Some(catalogue) = &view.syllabus.catalogue else { return };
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

fn card(ui: &mut Ui, view: &mut LearnView, contents: impl FnOnce(&mut Ui, &mut LearnView)) {
    let padding = if view.arrangement.compact { 12 } else { 18 };
    let frame = Frame::new().fill(view.palette.card).corner_radius(CARD_RADIUS);
    frame.inner_margin(padding).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        contents(ui, view);
    });
}

/// A line of a list that can be clicked.
fn entry(ui: &Ui, view: &LearnView, id: egui::Id, rect: egui::Rect, name: &str) -> Response {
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

fn paint_name(ui: &Ui, view: &LearnView, rect: egui::Rect, name: &str) {
    paint_line(ui, rect, Align::Min, name, regular(14.0), view.palette.text);
}
