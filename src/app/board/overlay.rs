//! Arrows, circles and labels that the program lays over the board.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::app::Step;
use crate::app::games::FrontGame;
use crate::record::Drawing;
use crate::rules::Point;

/// Longer labels would cover their neighbours.
const LONGEST_LABEL: usize = 3;
/// One for each point of the largest board. A file may hold any number.
const MOST_OF_A_KIND: usize = 400;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Overlay {
    pub(crate) drawings: Vec<Drawing>,
    /// A few characters on a point.
    pub(crate) labels: Vec<(Point, String)>,
}

impl From<Vec<Drawing>> for Overlay {
    fn from(drawings: Vec<Drawing>) -> Self {
        Self { drawings, labels: Vec::new() }
    }
}

/// Each source sets its own overlay on every frame that it wants it shown, in or before
/// `Step::Sync`. So none can outlive the position that it was about.
#[derive(Resource, Default)]
pub(crate) struct Overlays(BTreeMap<&'static str, Overlay>);

impl Overlays {
    pub(crate) fn show(&mut self, source: &'static str, overlay: impl Into<Overlay>) {
        self.0.insert(source, overlay.into());
    }

    pub(super) fn drawings(&self) -> impl Iterator<Item = Drawing> {
        self.0.values().flat_map(|overlay| overlay.drawings.iter().copied())
    }

    pub(super) fn labels(&self) -> impl Iterator<Item = &(Point, String)> {
        self.0.values().flat_map(|overlay| &overlay.labels)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>()
        .add_systems(First, |mut overlays: ResMut<Overlays>| overlays.0.clear())
        .add_systems(Update, show_notes.in_set(Step::Sync));
}

fn show_notes(front: FrontGame, mut overlays: ResMut<Overlays>) {
    let notes = front.record().notes(front.record().cursor());
    let drawings = notes.drawings.iter().copied().take(MOST_OF_A_KIND).collect();
    let labels = notes.labels.iter().take(MOST_OF_A_KIND);
    let labels =
        labels.map(|(point, text)| (*point, text.chars().take(LONGEST_LABEL).collect())).collect();
    overlays.show("notes", Overlay { drawings, labels });
}
