//! Opening, pasting and saving games. All that touches the disk runs on a thread.

mod pick;
mod read;
mod write;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use encoding_rs::Encoding;

pub(super) use self::pick::{Browse, Picking, nearest_folder};
pub(super) use self::read::Found;
pub(super) use self::write::{Export, game_text, position_text, save_elsewhere};
use super::language::Language;
use super::notices::Notices;
use super::play::{EditPosition, Editor, OpenGame, Rules};
use super::settings::Settings;
use super::wake::{Wake, Waker};
use super::workers::{Inbox, Outbox, spawn};
use super::{Launch, Step};
use crate::library::{new_id, set_id};
use crate::record::formats::{Describe, Loaded};
use crate::rules::{GameKind, Sketch};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ChooseGame>()
        .add_message::<Browse>()
        .init_resource::<Errands>()
        .init_resource::<LastOpened>()
        .add_systems(Startup, open_named_file)
        .add_systems(Update, finish_errands.in_set(Step::Input));
}

/// What is left to do on the main thread when a thread has done its part.
type Sequel = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
struct Errands {
    outbox: Outbox<Sequel>,
    inbox: Inbox<Sequel>,
    /// Each thread that writes a file holds a share of this.
    writing: Arc<()>,
}

impl Drop for Errands {
    /// Lets a file that is being saved reach the disk before the program ends.
    fn drop(&mut self) {
        while Arc::strong_count(&self.writing) > 1 {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
    }
}

impl FromWorld for Errands {
    fn from_world(world: &mut World) -> Self {
        let (outbox, inbox) = world.resource::<Waker>().channel();
        Self { outbox, inbox, writing: Arc::default() }
    }
}

/// Does `work` on a thread, and then `sequel` with its result on the main one.
pub(super) fn errand<T: Send + 'static>(
    world: &World,
    work: impl FnOnce() -> T + Send + 'static,
    sequel: impl FnOnce(&mut World, T) + Send + 'static,
) {
    let outbox = world.resource::<Errands>().outbox.clone();
    spawn("files", move || {
        let result = work();
        outbox.send(Box::new(move |world| sequel(world, result)));
    });
}

fn finish_errands(errands: Res<Errands>, mut wake: ResMut<Wake>, mut commands: Commands) {
    for sequel in errands.inbox.drain() {
        commands.queue(sequel);
        wake.soon();
    }
}

/// Several games were found, and the player is to pick one.
#[derive(Message, Clone)]
pub(super) struct ChooseGame(pub(super) Arc<Found>);

/// The files that were last asked for, to be opened again in another encoding.
#[derive(Resource, Default, Deref)]
pub(super) struct LastOpened(Vec<PathBuf>);

fn open_named_file(world: &mut World) {
    let Launch { file, encoding, .. } = world.resource::<Launch>().clone();
    if let Some(path) = file {
        open(world, vec![path], encoding);
    }
}

pub(super) fn ask_and_open(world: &mut World, encoding: Option<&'static Encoding>) {
    let mut picking = Picking::to_open(|world, path, encoding| open(world, vec![path], encoding));
    picking.encoding = encoding;
    picking.start(world);
}

pub(super) fn open(world: &mut World, paths: Vec<PathBuf>, encoding: Option<&'static Encoding>) {
    world.insert_resource(LastOpened(paths.clone()));
    errand(world, move || Found::in_files(paths, encoding), show_found);
}

pub(super) fn paste(world: &mut World, text: String) {
    let on_board = world.get_resource::<Rules>().map(|rules| rules.variant());
    let chosen = world.resource::<Settings>().new_game.setup(GameKind::Gomoku).variant;
    let rule = on_board.filter(|rule| rule.game() == chosen.game()).unwrap_or(chosen);
    errand(world, move || Found::in_text(&text, rule), show_found);
}

pub(super) fn alert(world: &mut World, words: impl FnOnce(&Language) -> String) {
    let text = words(world.resource());
    world.resource_mut::<Notices>().alert(text);
}

fn show_found(world: &mut World, found: Found) {
    for (path, error) in &found.failures {
        alert(world, |text| {
            let cause = ("cause", error.describe(text).into());
            match path {
                Some(path) => {
                    text.format("cannot-open", &[("file", path.to_string_lossy().into()), cause])
                }
                None => text.format("cannot-paste", &[cause]),
            }
        });
    }
    match &found.games[..] {
        [] => {}
        [Loaded { record: Some(record), error: None, .. }]
            if found.pasted.is_some()
                && world.contains_resource::<Editor>()
                && record.cursor() == record.end() =>
        {
            let position = record.final_position().map(|game| EditPosition(Sketch::of(&*game)));
            world.write_message_batch(position);
        }
        [only] => open_loaded(world, only),
        _ => _ = world.write_message(ChooseGame(Arc::new(found))),
    }
}

/// Puts as much of a game on the board as could be read, and says what could not.
pub(super) fn open_loaded(world: &mut World, loaded: &Loaded) {
    let describe = |fault| Describe::describe(fault, world.resource::<Language>());
    let faults: Vec<String> = loaded.error.iter().chain(&loaded.warnings).map(describe).collect();
    if !faults.is_empty() {
        let key = if loaded.record.is_some() { "opened-with-faults" } else { "game-unreadable" };
        alert(world, |text| text.format(key, &[("cause", faults.join("\n").into())]));
    }
    let Some(mut record) = loaded.record.clone() else { return };
    // It must not take the place of a later version of itself in My games.
    set_id(&mut record, new_id());
    world.write_message(OpenGame(record));
}
