//! Files that are dropped on the window, and our own dialogs for opening and saving.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use encoding_rs::Encoding;

use super::browser::{self, Browser};
use super::encoding;
use crate::app::files::{self, Browse, LastOpened};
use crate::app::library::Transfers;
use crate::app::platform::Step;
use crate::app::platform::workers::Waker;
use crate::app::settings::Settings;
use crate::app::ui::dialog::modal;
use crate::app::ui::{Dialog, Draw, Navigation, Screen, UiPass};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileDialogs>()
        .add_systems(Update, (open_dropped.in_set(Step::Input), browse.in_set(Step::Highlight)))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialogs));
}

#[derive(Resource, Default)]
struct FileDialogs {
    browser: Option<Browser>,
    encoding: Option<&'static Encoding>,
}

fn open_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut transfers: ResMut<Transfers>,
    mut commands: Commands,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let paths: Vec<_> = dropped.collect();
    if **screen == Screen::Library {
        paths.into_iter().for_each(|path| transfers.import(path, None));
    } else if !paths.is_empty() {
        commands.queue(|world: &mut World| files::open(world, paths, None));
    }
}

fn browse(
    mut requests: MessageReader<Browse>,
    (settings, waker): (Res<Settings>, Res<Waker>),
    (mut dialogs, mut navigation): (ResMut<FileDialogs>, Navigation),
) {
    if let Some(Browse(picking)) = requests.read().last() {
        dialogs.browser = Some(Browser::new(picking.clone(), &settings, &waker));
        navigation.set_dialog(Some(Dialog::Browser));
    }
}

fn draw(
    mut pass: UiPass,
    mut dialogs: ResMut<FileDialogs>,
    waker: Res<Waker>,
    last: Res<LastOpened>,
) {
    let Some(dialog @ (Dialog::Browser | Dialog::Encoding)) = pass.navigation.dialog() else {
        return;
    };
    pass.show("file dialogs", |root, mut view| {
        let (FileDialogs { browser, encoding }, view) = (&mut *dialogs, &mut view);
        let is_done = match dialog {
            Dialog::Browser => {
                modal(root, dialog, 560.0, |ui| browser::dialog(ui, view, browser, &waker))
            }
            _ => modal(root, dialog, 380.0, |ui| {
                encoding::dialog(ui, view, encoding, !last.is_empty())
            }),
        };
        view.dialog.take_if(|_| is_done);
    });
}
