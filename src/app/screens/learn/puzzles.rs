//! The puzzles and the player's own mistakes on the Learn screen.

use std::collections::BTreeMap;

use bevy_egui::egui::{self, Align, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{LearnView, entry, paint_name};
use crate::app::practice::{Pick, Practise, theme_name};
use crate::app::ui::style::regular;
use crate::app::ui::widgets::{
    Button, button_row, caption, heading, note, paint_line, progress_bar,
};
use crate::practice::puzzle::GRADES;
use crate::practice::{Catalogue, Day, Theme};
use crate::rules::GameKind;

const ROW_HEIGHT: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, view: &mut LearnView, catalogue: &Catalogue, kind: GameKind) {
    let (text, standing) = (view.text, view.progress.puzzles(kind));
    // How many are solved, and how many there are.
    let mut themes: BTreeMap<Option<Theme>, (usize, usize)> = BTreeMap::new();
    for (id, puzzle) in catalogue.puzzles(kind, None) {
        for theme in [None].into_iter().chain(puzzle.theme().map(Some)) {
            let (solved, total) = themes.entry(theme).or_default();
            (*solved, *total) = (*solved + usize::from(standing.solved.contains(id)), *total + 1);
        }
    }
    let (solved, total) = themes.remove(&None).unwrap_or_default();
    heading(ui, &text.text("puzzles"), 18.0);
    let arguments = [
        ("done", solved.into()),
        ("total", total.into()),
        ("grade", standing.grade.into()),
        ("highest", (*GRADES.end()).into()),
    ];
    note(ui, &text.format("puzzles-standing", &arguments));
    ui.add_space(2.0);
    progress_bar(ui, solved, total);
    ui.add_space(4.0);
    let label = text.text("puzzles-start");
    let button = Button::new(&label).icon(icon::PUZZLE_PIECE).enabled(total > 0);
    let button = if total > 0 { button.primary() } else { button };
    let mut chosen = button_row(ui, [button]).map(|_| None);

    if !themes.is_empty() {
        ui.add_space(6.0);
        caption(ui, &text.text("puzzles-by-theme"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for (theme, (done, total)) in themes {
        let name = theme.map(|theme| theme_name(text, theme)).unwrap_or_default();
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let id = egui::Id::new(("theme", &name));
        if entry(ui, view, id, row.expand2(vec2(6.0, 0.0)), &name).clicked() {
            chosen = Some(theme);
        }
        let tally = text.format("learn-tally", &[("done", done.into()), ("total", total.into())]);
        paint_name(ui, view, row.with_max_x(row.right() - 64.0), &name);
        paint_line(ui, row, Align::Max, &tally, regular(13.0), view.palette.muted);
    }
    if let Some(theme) = chosen {
        view.send(Practise::Start(Pick::Puzzle(kind, theme)));
    }
}

pub(super) fn mistakes(ui: &mut Ui, view: &mut LearnView, kind: GameKind) {
    let (text, today) = (view.text, Day::today());
    let mistakes = view.progress.mistakes(kind);
    let due = mistakes.iter().filter(|mistake| mistake.due <= today).count();
    let state = match mistakes.first() {
        None => text.text("mistakes-none"),
        Some(_) if due > 0 => text.format("mistakes-due", &[("count", due.into())]),
        Some(first) => {
            text.format("mistakes-later", &[("days", first.due.0.saturating_sub(today.0).into())])
        }
    };
    heading(ui, &text.text("mistakes"), 18.0);
    note(ui, &state);
    if due > 0 {
        ui.add_space(2.0);
        let label = text.text("mistakes-start");
        if button_row(ui, [Button::new(&label).icon(icon::TARGET).primary()]).is_some() {
            view.send(Practise::Start(Pick::Mistake(kind)));
        }
    }
}
