//! The window: all of Bevy and egui.

mod announcements;
mod audio;
mod board;
mod coach;
mod crash;
mod files;
mod games;
mod language;
mod library;
mod network;
mod notices;
mod practice;
mod saver;
mod settings;
mod tables;
mod tasks;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod wake;
mod window;
mod workers;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::message::signal_message_update_system;
use bevy::prelude::*;

pub(crate) use self::network::terms;
pub(crate) use self::settings::preferences;
use crate::folders::Folders;
use crate::net::Session;
use crate::play::GameSpec;

/// What the command line asked for. None of it is stored in the settings.
#[derive(Resource, Clone, Default)]
pub(crate) struct Launch {
    pub(crate) game: Option<GameSpec>,
    pub(crate) file: Option<PathBuf>,
    pub(crate) encoding: Option<&'static encoding_rs::Encoding>,
    pub(crate) session: Option<Arc<Session>>,
    pub(crate) theme: Option<String>,
    pub(crate) language: Option<String>,
    pub(crate) strict: bool,
}

#[derive(Resource, Clone, Deref)]
struct AppFolders(Folders);

/// The order of each frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// The mouse, the keyboard and the workers ask for things.
    Input,
    /// The only place where a move is judged and recorded.
    Decide,
    /// The entities are made to agree with the rules.
    Sync,
    Highlight,
    Animate,
}

/// Opens the window, and returns when it is closed.
pub(crate) fn open(folders: Folders, launch: Launch) -> Result<(), String> {
    crash::guard(&folders, || {
        let mut app = App::new();
        app.insert_resource(AppFolders(folders.clone())).insert_resource(launch);
        app.add_plugins((window::plugin, wake::plugin, game_plugin, ui::plugin, audio::plugin));
        app.run()
    })
}

/// Everything that runs without a window, a renderer or a sound card.
fn game_plugin(app: &mut App) {
    use Step::*;
    app.init_resource::<wake::Now>()
        .init_resource::<wake::Wake>()
        .init_resource::<workers::Waker>()
        .init_resource::<saver::OwnFileErrors>()
        .configure_sets(Update, (Input, Decide, Sync, Highlight, Animate).chain())
        // A message lasts two frames. Bevy would keep it for more of them on a faster machine.
        .add_systems(Last, signal_message_update_system)
        .add_plugins((settings::plugin, language::plugin, theme::plugin, library::plugin))
        .add_plugins((practice::plugin, network::plugin, tables::plugin))
        .add_plugins((
            games::plugin,
            board::plugin,
            notices::plugin,
            announcements::plugin,
            tasks::plugin,
            crash::plugin,
            files::plugin,
            coach::plugin,
        ));
}
