//! The dialog for a game's players, event and result.

use bevy_egui::egui::{self, TextEdit, Ui};

use super::dialogs::{Dialog, Weight, answer};
use super::widgets::{self, heading};
use super::{GameView, View};
use crate::app::play::Edit;
use crate::record::{Record, Verdict};
use crate::rules::Side;

const TAGS: [&str; 6] = [Record::PLAYERS[0], Record::PLAYERS[1], "Event", "Site", "Date", "Round"];

#[derive(Default)]
pub(super) struct Form {
    values: [String; TAGS.len()],
    verdict: Verdict,
}

pub(super) fn open(view: &mut View, game: &GameView) {
    let record = game.table.snapshot(view.settings);
    let values = TAGS.map(|tag| record.tag(tag).unwrap_or_default().to_owned());
    view.panels.details = Form { values, verdict: record.verdict };
    view.panels.dialog = Some(Dialog::Details);
}

pub(super) fn dialog(ui: &mut Ui, view: &mut View, game: &GameView) {
    let (text, table, form) = (view.text, game.table, &mut view.panels.details);
    heading(ui, &text.text("game-details"), 21.0);
    let is_result_open = table.seats.studying;
    egui::Grid::new("details").num_columns(2).spacing([16.0, 6.0]).show(ui, |ui| {
        for (index, (tag, value)) in TAGS.iter().zip(&mut form.values).enumerate() {
            let name = match Side::ALL.get(index) {
                Some(&side) => text.side(table.rules.kind(), side),
                None => text.text(&format!("tag-{}", tag.to_lowercase())),
            };
            ui.label(&name);
            let hint = if *tag == "Date" { "YYYY.MM.DD" } else { "" };
            let edit = TextEdit::singleline(value).id(egui::Id::new(("tag", tag))).hint_text(hint);
            widgets::text_box(ui, &name, edit.desired_width(f32::INFINITY));
            ui.end_row();
        }
        if is_result_open {
            ui.label(text.text("tag-result"));
            let options: Vec<_> = Verdict::ALL.iter().map(|&one| (one, score(one))).collect();
            widgets::choices(ui, &mut form.verdict, &options);
            ui.end_row();
        }
    });
    ui.add_space(8.0);
    if answer(ui, view, "done", Weight::StandsOut) {
        let Form { values, verdict } = std::mem::take(&mut view.panels.details);
        TAGS.into_iter().zip(values).for_each(|(tag, value)| view.send(Edit::Tag(tag, value)));
        if is_result_open && verdict != table.record.verdict {
            view.send(Edit::Verdict(verdict));
        }
    }
    answer(ui, view, "cancel", Weight::Plain);
}

pub(super) fn score(verdict: Verdict) -> String {
    verdict.key().replace("1/2", "½").replace('-', " – ")
}
