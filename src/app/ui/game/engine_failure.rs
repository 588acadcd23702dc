//! Asks what is to happen when an engine cannot go on.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::Step;
use crate::app::coach::engine_failure;
use crate::app::games::{ComputerNews, EngineFailure, FrontGame};
use crate::app::settings::{Settings, Strength};
use crate::app::ui::dialogs::{Dialog, Weight, answer, message};
use crate::app::ui::levels::{level_name, level_slider};
use crate::app::ui::widgets::caption;
use crate::app::ui::{Panels, Screen, View};
use crate::app::wake::Wake;
use crate::play::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask.in_set(Step::Highlight));
}

pub(crate) struct Question {
    failure: EngineFailure,
    substitute: Strength,
}

/// The question waits until the board is in sight and nothing else is being asked.
fn ask(
    front: FrontGame,
    settings: Res<Settings>,
    mut news: MessageReader<ComputerNews>,
    mut waiting: Local<Option<EngineFailure>>,
    (mut panels, mut wake): (ResMut<Panels>, ResMut<Wake>),
) {
    for news in news.read() {
        if let ComputerNews::Failed(failure) = news {
            *waiting = Some(failure.clone());
        }
    }
    let is_seated = |failure: &EngineFailure| {
        front.present().seat(failure.side).program_name().as_ref() == Some(&failure.name)
    };
    waiting.take_if(|failure| !front.is_on_hold() || !is_seated(failure));
    if let Some(failure) =
        waiting.take_if(|_| panels.screen == Screen::Game && panels.dialog.is_none())
    {
        let substitute = settings.new_game.computer.clone();
        panels.game.engine_failure = Some(Question { failure, substitute });
        panels.dialog = Some(Dialog::EngineFailure);
        wake.soon();
    }
}

pub(crate) fn dialog(ui: &mut Ui, view: &mut View) {
    let (text, Some(Question { failure, substitute })) =
        (view.text, &mut view.panels.game.engine_failure)
    else {
        return ui.close();
    };
    let cause = match &failure.error {
        Some(error) => engine_failure(text, error),
        None => text.text("engine-removed"),
    };
    message(ui, &text.format("engine-failed", &[("name", failure.name.as_str().into())]), &cause);
    let name = level_name(text, substitute.built_in());
    caption(ui, &name);
    level_slider(ui, &name, ui.available_width(), substitute);
    let (substitute, can_restart) =
        (Action::Substitute(failure.side, substitute.built_in()), failure.error.is_some());
    if answer(ui, view, "engine-substitute", Weight::Plain) {
        view.send(substitute);
    }
    if can_restart && answer(ui, view, "engine-restart", Weight::StandsOut) {
        view.send(Action::Resume);
    }
    // It comes unasked, so a key meant for the board must not decide anything.
    answer(ui, view, "engine-wait", Weight::TakesEnter);
}
