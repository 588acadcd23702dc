//! The dialogs and commands for files and the clipboard.

mod browser;
mod chooser;
mod encoding;
mod save;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui;

pub(super) use self::browser::dialog as browser_dialog;
pub(super) use self::chooser::dialog as chooser_dialog;
pub(super) use self::encoding::dialog as encoding_dialog;
pub(super) use self::save::{dialog as save_dialog, open as offer_to_save};
use super::dialogs::Dialog;
use super::{GameView, Panels, Screen, View};
use crate::app::Step;
use crate::app::files::{
    self, Browse, ChooseGame, Export, Found, LastOpened, game_text, position_text,
};
use crate::app::library::Transfers;
use crate::app::settings::Settings;
use crate::app::wake::Wake;
use crate::app::workers::Waker;
use crate::coach::annotate;
use crate::record::Record;
use crate::record::formats::Describe;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_dropped.in_set(Step::Input), show_dialogs.in_set(Step::Highlight)),
    );
}

#[derive(Default)]
pub(super) struct Page {
    browser: Option<browser::Browser>,
    found: Option<Arc<Found>>,
    export: Option<Export>,
    encoding: Option<&'static encoding_rs::Encoding>,
    can_reopen: bool,
}

fn open_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    panels: Res<Panels>,
    mut transfers: ResMut<Transfers>,
    mut commands: Commands,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let paths: Vec<_> = dropped.collect();
    if panels.screen == Screen::Library {
        paths.into_iter().for_each(|path| transfers.import(path, None));
    } else if !paths.is_empty() {
        commands.queue(|world: &mut World| files::open(world, paths, None));
    }
}

fn show_dialogs(
    (mut browse, mut choose): (MessageReader<Browse>, MessageReader<ChooseGame>),
    (settings, waker, last): (Res<Settings>, Res<Waker>, Res<LastOpened>),
    mut panels: ResMut<Panels>,
    mut wake: ResMut<Wake>,
) {
    panels.files.can_reopen = !last.is_empty();
    if let Some(Browse(picking)) = browse.read().last() {
        panels.files.browser = Some(browser::Browser::new(picking.clone(), &settings, &waker));
        panels.dialog = Some(Dialog::Browser);
        wake.soon();
    }
    if let Some(ChooseGame(found)) = choose.read().last() {
        (panels.files.found, panels.dialog) = (Some(Arc::clone(found)), Some(Dialog::Chooser));
        wake.soon();
    }
    if panels.dialog != Some(Dialog::Chooser) {
        panels.files.found = None;
    }
}

/// The record for a format that can hold a review only as comments.
fn with_review(view: &View, game: &GameView) -> Record {
    let (record, explainer) = (
        game.front.snapshot(&view.settings.name),
        view.text.explainer(view.settings, game.front.position().kind()),
    );
    game.coach
        .reviewer
        .review
        .as_ref()
        .map(|review| annotate(&record, review, explainer))
        .unwrap_or(record)
}

pub(super) fn copy_position(context: &egui::Context, view: &mut View, game: &GameView) {
    context.copy_text(position_text(game.front.position().game()));
    view.notices.toast(view.text.text("copied-position"));
}

pub(super) fn copy_game(context: &egui::Context, view: &mut View, game: &GameView) {
    let (text, notation) =
        (view.text, view.text.notation(view.settings, game.front.position().kind()));
    match game_text(with_review(view, game), notation) {
        Ok((written, losses)) => {
            context.copy_text(written);
            let key = if losses.is_empty() { "copied-game" } else { "copied-with-losses" };
            view.notices.toast(text.format(key, &[("lost", losses.describe(text).into())]));
        }
        Err(error) => view.notices.alert(error.describe(text)),
    }
}

pub(super) fn paste(world: &mut World) {
    let text = world
        .get_resource_mut::<bevy_egui::EguiClipboard>()
        .and_then(|mut clipboard| clipboard.get_text());
    files::paste(world, text.unwrap_or_default());
}
