//! The text of a folder of tabs' `index`: their order, and what their games' files do not say.

use std::io;
use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::games::tabs::ListSource;
use crate::rules::Side;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Index {
    version: u32,
    /// From left to right.
    pub(super) tabs: Vec<IndexEntry>,
    pub(super) front: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct IndexEntry {
    /// Of its file, without the ending.
    pub(super) name: String,
    pub(super) bottom: Side,
    pub(super) list: Option<ListSource>,
}

impl Default for Index {
    fn default() -> Self {
        Self { version: VERSION, tabs: Vec::new(), front: None }
    }
}

impl Index {
    /// One that cannot be read costs no game, only their order.
    pub(super) fn read(path: &Path) -> Self {
        let read =
            std::fs::read(path).ok().and_then(|bytes| ron::de::from_bytes::<Self>(&bytes).ok());
        read.filter(|index| index.version == VERSION).unwrap_or_default()
    }

    pub(super) fn text(&self) -> io::Result<String> {
        ron::to_string(self).map_err(io::Error::other)
    }

    pub(super) fn entry(&self, name: &str) -> Option<&IndexEntry> {
        self.tabs.iter().find(|entry| entry.name == name)
    }
}
