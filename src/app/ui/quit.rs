//! Closes the window once everything is on the disk, and asks first if something is not.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::egui::Ui;

use super::dialogs::{Dialog, Weight, answer, message};
use super::input_queue::InputQueue;
use super::{Panels, View};
use crate::app::Step;
use crate::app::files::save_elsewhere;
use crate::app::games::{Autosave, Unsaved};
use crate::app::wake::Wake;
use crate::app::workers::{Inbox, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Closing>().add_systems(Update, close.in_set(Step::Highlight));
}

#[derive(Resource, Default)]
enum Closing {
    #[default]
    No,
    /// What was typed or clicked before has yet to take effect.
    Asked,
    Saving(Inbox<Option<Unsaved>>),
}

fn close(
    mut requests: MessageReader<WindowCloseRequested>,
    (mut closing, input): (ResMut<Closing>, Res<InputQueue>),
    (mut autosave, waker): (ResMut<Autosave>, Res<Waker>),
    (mut panels, mut windows): (ResMut<Panels>, Query<&mut Window>),
    (mut exit, mut wake): (MessageWriter<AppExit>, ResMut<Wake>),
) {
    if requests.read().count() > 0 {
        *closing = Closing::Asked;
        return wake.soon();
    }
    match &*closing {
        Closing::No => {}
        Closing::Asked if input.is_idle() => *closing = Closing::Saving(autosave.flush(&waker)),
        Closing::Asked => wake.soon(),
        Closing::Saving(report) => {
            let Some(unsaved) = report.drain().pop() else { return };
            *closing = Closing::No;
            if unsaved.is_none() {
                exit.write(AppExit::Success);
                return;
            }
            (panels.unsaved, panels.dialog) = (unsaved, Some(Dialog::Unsaved));
            windows.iter_mut().for_each(|mut window| window.set_minimized(false));
            wake.soon();
        }
    }
}

pub(super) fn dialog(ui: &mut Ui, view: &mut View) {
    let (text, Some(Unsaved { games, folder, cause })) = (view.text, &view.panels.unsaved) else {
        return ui.close();
    };
    let arguments = [
        ("count", games.len().into()),
        ("folder", folder.to_string_lossy().into()),
        ("cause", cause.describe(text).into()),
    ];
    message(
        ui,
        &text.format("unsaved-title", &arguments),
        &text.format("unsaved-body", &arguments),
    );
    if answer(ui, view, "unsaved-elsewhere", Weight::Usual)
        && let Some(Unsaved { games, .. }) = view.panels.unsaved.take()
    {
        let quit = |world: &mut World| _ = world.write_message(AppExit::Success);
        view.run(move |world| save_elsewhere(world, games, quit));
    }
    if answer(ui, view, "unsaved-retry", Weight::Plain) {
        view.run(|world| world.insert_resource(Closing::Asked));
    }
    if answer(ui, view, "unsaved-discard", Weight::Plain) {
        view.send(AppExit::Success);
    }
    answer(ui, view, "cancel", Weight::Plain);
}
