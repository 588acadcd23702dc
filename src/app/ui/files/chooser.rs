//! The list from which one game of several is opened.

use std::sync::Arc;

use bevy_egui::egui::{self, Align, CursorIcon, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::files::open_loaded;
use crate::app::ui::details::score;
use crate::app::ui::dialogs::{Dialog, Weight, answer, message};
use crate::app::ui::style::{CONTROL_RADIUS, regular};
use crate::app::ui::widgets::{Button, button_row, paint_line};
use crate::app::ui::{Screen, View};
use crate::excerpt::one_line;
use crate::record::Record;
use crate::record::formats::{Describe, Loaded};

const ROW_HEIGHT: f32 = 46.0;

pub(crate) fn dialog(ui: &mut Ui, view: &mut View) {
    let Some(found) = view.panels.files.found.clone() else { return ui.close() };
    let (text, count) = (view.text, [("count", found.games.len().into())]);
    let title = text.format(if found.has_more { "chooser-first" } else { "chooser-title" }, &count);
    let bad = found.games.iter().filter(|loaded| loaded.error.is_some()).count();
    message(ui, &title, &text.format("chooser-body", &[("bad", bad.into())]));
    let mut picked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = (view.arrangement.body.height() - 230.0).min(440.0);
        let list = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        list.show_rows(ui, ROW_HEIGHT, found.games.len(), |ui, visible| {
            for index in visible {
                picked = picked.or(row(ui, view, index, &found.games[index]).then_some(index));
            }
        });
    });
    if let Some(index) = picked {
        let found = Arc::clone(&found);
        view.run(move |world| open_loaded(world, &found.games[index]));
        ui.close();
    }
    if answer(ui, view, "chooser-import", Weight::Plain) {
        found.paths.iter().for_each(|path| view.transfers.import(path.clone(), found.encoding));
        if let Some(pasted) = &found.pasted {
            view.transfers.import_text(text.text("library-pasted"), pasted.clone());
        }
        view.panels.show(Screen::Library);
    }
    let labels = ["open-encoded", "cancel"].map(|key| text.text(key));
    let buttons = labels.iter().skip(usize::from(found.pasted.is_some()));
    match button_row(ui, buttons.map(|label| Button::new(label).height(40.0))) {
        Some(0) if found.pasted.is_none() => view.panels.dialog = Some(Dialog::Encoding),
        Some(_) => ui.close(),
        None => {}
    }
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, view: &View, index: usize, loaded: &Loaded) -> bool {
    let (text, record) = (view.text, loaded.record.as_ref());
    let tag = |name| record.and_then(|record| record.tag(name)).map(one_line);
    let players = Record::PLAYERS.map(|name| tag(name).unwrap_or("?".to_owned())).join(" – ");
    let title = format!("{}. {players}", index + 1);
    let (about, ink) = match &loaded.error {
        Some(diagnostic) => (diagnostic.describe(text), view.palette.danger),
        None => {
            let length = record.map_or(0, |record| record.main_line().count().div_ceil(2));
            let length = text.format("chooser-moves", &[("count", length.into())]);
            let parts: Vec<String> =
                [tag("Event"), tag("Date"), Some(length)].into_iter().flatten().collect();
            (parts.join(" · "), view.palette.muted)
        }
    };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width() - 8.0, ROW_HEIGHT));
    let response = ui.interact(rect, egui::Id::new(("found", index)), Sense::click());
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{title}. {about}")));
    if response.hovered() {
        ui.painter().rect_filled(rect, CONTROL_RADIUS, view.palette.control);
    }
    if response.gained_focus() {
        response.scroll_to_me(Some(Align::Center));
    }
    let inner = rect.shrink2(vec2(10.0, 4.0));
    let (words, result) = inner.split_left_right_at_x(inner.right() - 56.0);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.52);
    paint_line(ui, upper, Align::Min, &title, regular(14.5), view.palette.text);
    paint_line(ui, lower, Align::Min, &about, regular(12.5), ink);
    let verdict = record.map(|record| score(record.verdict)).unwrap_or_default();
    paint_line(ui, result, Align::Max, &verdict, regular(14.0), view.palette.text);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
