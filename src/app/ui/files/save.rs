//! The dialog that chooses what a game is saved as.

use bevy_egui::egui::Ui;

use crate::app::files::Export;
use crate::app::ui::dialogs::{Dialog, Weight, answer};
use crate::app::ui::widgets::{caption, choices, heading, note};
use crate::app::ui::{GameView, View};
use crate::library::Place;
use crate::record::formats::Format;
use crate::rules::Notation;

pub(crate) fn open(view: &mut View) {
    (view.panels.files.export, view.panels.dialog) = (None, Some(Dialog::Save));
}

pub(crate) fn dialog(ui: &mut Ui, view: &mut View, game: &GameView) {
    let (text, kind) = (view.text, game.front.position().kind());
    let exports = Export::all(kind);
    let mut chosen = view.panels.files.export.unwrap_or(exports[0]);
    heading(ui, &text.text("save-title"), 21.0);
    // PGN's button stands for it in whichever notation has been chosen.
    let named = |export: Export| {
        (
            if export.ending() == chosen.ending() { chosen } else { export },
            text.text(&format!("export-{}", export.ending())),
        )
    };
    let (texts, pictures): (Vec<_>, Vec<_>) =
        exports.into_iter().map(named).partition(|(export, _)| matches!(export, Export::Text(..)));
    for (title, options) in [("save-as-game", texts), ("save-as-picture", pictures)] {
        caption(ui, &text.text(title));
        choices(ui, &mut chosen, &options);
    }
    if let (Export::Text(Format::Pgn, notation), [_, _, ..]) = (&mut chosen, kind.notations()) {
        caption(ui, &text.text("setting-xiangqi-notation"));
        let notations = [&Notation::Coordinates].into_iter().chain(kind.notations());
        let options: Vec<_> =
            notations.map(|&one| (one, text.text(&format!("notation-{}", one.key())))).collect();
        choices(ui, notation, &options);
    }
    ui.scope(|ui| {
        ui.set_min_height(44.0);
        note(ui, &text.text(&format!("export-{}-about", chosen.ending())));
    });
    if !Place::all_in(game.front.record()).is_empty() {
        note(ui, &text.text("save-in-place"));
    }
    view.panels.files.export = Some(chosen);
    if answer(ui, view, "save-choose-place", Weight::Usual) {
        let record = match chosen {
            Export::Text(Format::Native, _) => game.front.snapshot(&view.settings.name),
            _ => super::with_review(view, game),
        };
        let in_sight = game.front.record().cursor();
        view.run(move |world| chosen.ask_and_save(world, record, in_sight));
    }
    answer(ui, view, "cancel", Weight::Plain);
}
