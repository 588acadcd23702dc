//! Gives the game on the board the identity by which My games knows it.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::AppFolders;
use crate::library::{ID_TAG, new_id, set_id};
use crate::record::Record;
use crate::storage;

/// Tells other copies of the program which game this one has open.
#[derive(Resource)]
struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}

pub(super) fn identify(record: &mut Record) {
    if record.tag(ID_TAG).is_none() {
        set_id(record, new_id());
    }
}

/// A game that another copy has open becomes a game of its own, so neither overwrites the other.
pub(super) fn claim(world: &mut World, record: &mut Record) {
    world.remove_resource::<Claim>();
    identify(record);
    let id = record.tag(ID_TAG).unwrap_or_default();
    let name: String = id.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
    let folder = world.resource::<AppFolders>().home.join("open");
    let path = folder.join(name + ".lock");
    // A folder that cannot hold a lock cannot hold a library either.
    let Ok(file) = std::fs::create_dir_all(folder).and_then(|()| storage::lock_file(&path)) else {
        return;
    };
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        set_id(record, new_id());
        claim(world, record);
    } else {
        world.insert_resource(Claim { path, _lock: file });
    }
}
