//! A course on the Learn screen, with a tick for each lesson that is done.

use std::sync::Arc;

use bevy_egui::egui::{self, Align, Layout, Rect, RichText, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{LearnView, entry, paint_name};
use crate::app::practice::{Pick, Practise};
use crate::app::ui::style::{CONTROL_HEIGHT, bold, regular};
use crate::app::ui::widgets::{Button, columns, note, paint_line, progress_bar};
use crate::practice::Course;

const NARROWEST_COLUMN: f32 = 210.0;
const ROW_HEIGHT: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, view: &mut LearnView, course: &Arc<Course>) {
    let (text, progress) = (view.text, view.progress);
    let done: Vec<bool> =
        course.lessons.iter().map(|lesson| progress.lessons.contains(&lesson.id)).collect();
    let (count, next) =
        (done.iter().filter(|&&done| done).count(), done.iter().position(|done| !done));
    let mut chosen = None;

    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let label = text.text(match (count, next) {
            (0, _) => "learn-begin",
            (_, Some(_)) => "learn-continue",
            (_, None) => "learn-repeat",
        });
        let button = Button::new(&label).width(108.0);
        if if next.is_some() { button.primary() } else { button }.show(ui).clicked() {
            chosen = next.or(Some(0));
        }
        let tally =
            text.format("learn-tally", &[("done", count.into()), ("total", done.len().into())]);
        ui.add_space(4.0);
        ui.label(RichText::new(tally).font(regular(13.0)).weak());
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let title = RichText::new(course.title.read(text)).font(bold(18.0));
            ui.add(egui::Label::new(title).truncate());
        });
    });
    note(ui, course.about.read(text));
    ui.add_space(2.0);
    progress_bar(ui, count, done.len());
    ui.add_space(2.0);

    let across = ((ui.available_width() / NARROWEST_COLUMN) as usize).max(1);
    let down = done.len().div_ceil(across);
    let (_, grid) = ui.allocate_space(vec2(ui.available_width(), down as f32 * ROW_HEIGHT));
    let cells = columns(grid, across, ROW_HEIGHT).flat_map(|top| {
        (0..down).map(move |row| top.translate(vec2(0.0, row as f32 * ROW_HEIGHT)))
    });
    for ((index, lesson), cell) in course.lessons.iter().enumerate().zip(cells) {
        let title = lesson.title.read(text);
        let name = match done[index] {
            true => text.format("learn-lesson-done", &[("title", title.into())]),
            false => title.to_owned(),
        };
        if entry(ui, view, egui::Id::new(&lesson.id), cell, &name).clicked() {
            chosen = Some(index);
        }
        let badge = Rect::from_center_size(cell.left_center() + vec2(15.0, 0.0), vec2(20.0, 20.0));
        let (sign, fill, ink) = match done[index] {
            true => (icon::CHECK.to_owned(), view.palette.accent, view.palette.on_accent),
            false => ((index + 1).to_string(), view.palette.control, view.palette.muted),
        };
        ui.painter().circle_filled(badge.center(), 10.0, fill);
        paint_line(
            ui,
            badge,
            Align::Center,
            &sign,
            regular(if done[index] { 13.0 } else { 11.0 }),
            ink,
        );
        paint_name(ui, view, cell.with_min_x(badge.right() + 8.0), title);
    }
    if let Some(index) = chosen {
        view.send(Practise::Start(Pick::Lesson(Arc::clone(course), index)));
    }
}
