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
use super::Launch;
use super::games::{EditPosition, Editor, OpenRecord, Rules};
use super::language::Language;
use super::notices::alert;
use super::settings::Settings;
use super::tasks::in_background;
use crate::library::{new_id, set_id};
use crate::record::formats::{Describe, Loaded};
use crate::rules::{EditorPosition, GameKind};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ChooseGame>()
        .add_message::<Browse>()
        .init_resource::<LastOpened>()
        .add_systems(Startup, open_named_file);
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
    in_background(world, move || Found::in_files(paths, encoding), show_found);
}

pub(super) fn paste(world: &mut World, text: String) {
    let on_board = world.get_resource::<Rules>().map(|rules| rules.variant());
    let chosen = world.resource::<Settings>().new_game.setup(GameKind::Gomoku).variant;
    let rule = on_board.filter(|rule| rule.game() == chosen.game()).unwrap_or(chosen);
    in_background(world, move || Found::in_text(&text, rule), show_found);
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
            let position =
                record.final_position().map(|game| EditPosition(EditorPosition::of(&*game)));
            world.write_message_batch(position);
        }
        [only] => open_loaded(world, only),
        _ => _ = world.write_message(ChooseGame(Arc::new(found))),
    }
}

/// Puts as much of a game on the board as could be read, and says what could not.
pub(super) fn open_loaded(world: &mut World, loaded: &Loaded) {
    let describe = |diagnostic| Describe::describe(diagnostic, world.resource::<Language>());
    let diagnostics: Vec<String> =
        loaded.error.iter().chain(&loaded.warnings).map(describe).collect();
    if !diagnostics.is_empty() {
        let key = if loaded.record.is_some() { "opened-with-faults" } else { "game-unreadable" };
        alert(world, |text| text.format(key, &[("cause", diagnostics.join("\n").into())]));
    }
    let Some(mut record) = loaded.record.clone() else { return };
    // It must not take the place of a later version of itself in My games.
    set_id(&mut record, new_id());
    world.write_message(OpenRecord(record));
}
