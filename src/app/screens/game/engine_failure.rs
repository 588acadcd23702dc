//! Asks what is to happen when an engine cannot go on.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{GamePass, GameView};
use crate::app::coach::engine_failure;
use crate::app::games::{EngineFailure, FrontGame, InFront};
use crate::app::platform::Step;
use crate::app::settings::{Settings, Strength};
use crate::app::ui::dialog::{Weight, answer, message};
use crate::app::ui::levels::{level_name, level_slider};
use crate::app::ui::widgets::caption;
use crate::app::ui::{Dialog, Navigation, Screen};
use crate::play::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask.in_set(Step::Highlight));
}

/// With the level that would play on.
#[derive(Resource)]
pub(super) struct Asked(EngineFailure, Strength);

/// The question waits until its game is in sight and nothing else is being asked.
fn ask(
    (front, failure): (FrontGame, Single<&EngineFailure, With<InFront>>),
    (settings, mut navigation): (Res<Settings>, Navigation),
    mut commands: Commands,
) {
    let is_seated =
        front.present().seat(failure.side).program_name().as_ref() == Some(&failure.name);
    if front.is_on_hold() && is_seated {
        if navigation.screen() != Screen::Game || navigation.dialog().is_some() {
            return;
        }
        commands.insert_resource(Asked(failure.clone(), settings.new_game.computer.clone()));
        navigation.set_dialog(Some(Dialog::EngineFailure));
    }
    commands.entity(front.tab()).try_remove::<EngineFailure>();
}

pub(super) fn draw(mut pass: GamePass, mut asked: If<ResMut<Asked>>) {
    pass.dialog(Dialog::EngineFailure, 380.0, |ui, view| question(ui, view, &mut asked));
}

fn question(ui: &mut Ui, view: &mut GameView, Asked(failure, substitute): &mut Asked) {
    let text = view.text;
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
