//! Gives an open game the identity by which My games knows it.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::platform::AppFolders;
use crate::library::{ID_TAG, new_id, set_id};
use crate::play::OpenGame;
use crate::record::Record;
use crate::storage;

/// Tells other copies of the program that a tab has this game open. A folder that cannot hold a
/// lock cannot hold a library either.
#[derive(Component)]
pub(super) struct Claim(Option<(PathBuf, File)>);

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.iter().for_each(|(path, _)| _ = std::fs::remove_file(path));
    }
}

pub(super) fn identify(record: &mut Record) {
    if record.tag(ID_TAG).is_none() {
        set_id(record, new_id());
    }
}

impl Claim {
    /// A game that is open elsewhere becomes a game of its own, so neither overwrites the other.
    pub(super) fn of(world: &World, game: &mut OpenGame) -> Self {
        game.identify(identify);
        let id = game.record().tag(ID_TAG).unwrap_or_default();
        let name: String = id.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
        let folder = world.resource::<AppFolders>().home.join("open");
        let path = folder.join(name + ".lock");
        let file = std::fs::create_dir_all(folder).and_then(|()| storage::lock_file(&path)).ok();
        if matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock))) {
            game.identify(|record| set_id(record, new_id()));
            return Self::of(world, game);
        }
        Self(file.map(|file| (path, file)))
    }
}
