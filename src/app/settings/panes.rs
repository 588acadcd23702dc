//! The panes beside the board, and how the player has arranged them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::keyed::keyed_enum;

keyed_enum! {
    /// In the order of their switches.
    #[derive(Serialize, Deserialize)]
    Pane {
        Moves,
        Chat,
        Notes,
        Games,
        Analysis,
        Review,
        Explorer,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PaneLayout {
    /// Those that a study opens with.
    pub(crate) open: Vec<Pane>,
    /// Of the column of the moves and of the one beside it, in points.
    pub(crate) widths: [u16; 2],
    shares: BTreeMap<Pane, u16>,
}

impl Default for PaneLayout {
    fn default() -> Self {
        let open = vec![Pane::Notes, Pane::Analysis, Pane::Explorer];
        Self { open, widths: [350, 320], shares: BTreeMap::new() }
    }
}

impl PaneLayout {
    /// How much of its column a pane takes, relative to the others there.
    pub(crate) fn share(&self, pane: Pane) -> f32 {
        let usual = match pane {
            Pane::Moves => 1000,
            Pane::Review => 900,
            Pane::Games | Pane::Explorer => 600,
            Pane::Chat | Pane::Analysis => 500,
            Pane::Notes => 380,
        };
        self.shares.get(&pane).map_or(usual, |&share| share.max(1)).into()
    }

    pub(crate) fn set_share(&mut self, pane: Pane, share: f32) {
        self.shares.insert(pane, share.round() as u16);
    }
}
