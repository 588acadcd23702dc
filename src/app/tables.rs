//! Opens the endgame tables that the settings name, for the computer and the analysis.

use std::path::PathBuf;

use bevy::prelude::*;

use super::language::Language;
use super::notices::Notices;
use super::platform::Step;
use super::platform::wake::Wake;
use super::platform::workers::{Inbox, Waker, spawn};
use super::settings::Settings;
use crate::engine::{Tablebase, TablebaseError};
use crate::record::formats::Describe;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EndgameTables>().add_systems(Update, follow_settings.in_set(Step::Input));
}

#[derive(Resource, Default)]
pub(super) struct EndgameTables {
    /// The one that has been opened, or is being.
    folder: Option<PathBuf>,
    opening: Option<Inbox<Result<Tablebase, TablebaseError>>>,
    pub(super) opened: Option<Result<Tablebase, TablebaseError>>,
}

impl EndgameTables {
    pub(super) fn tablebase(&self) -> Option<&Tablebase> {
        self.opened.as_ref()?.as_ref().ok()
    }
}

fn follow_settings(
    mut tables: ResMut<EndgameTables>,
    (settings, language, waker): (Res<Settings>, Res<Language>, Res<Waker>),
    (mut notices, mut wake): (ResMut<Notices>, ResMut<Wake>),
) {
    if tables.folder != settings.endgame_tables {
        let opening = settings.endgame_tables.clone().map(|folder| {
            let (outbox, inbox) = waker.channel();
            spawn("tables", move || outbox.send(Tablebase::open(folder)));
            inbox
        });
        *tables = EndgameTables { folder: settings.endgame_tables.clone(), opening, opened: None };
    }
    if let Some(opened) = tables.opening.as_ref().and_then(|inbox| inbox.drain().pop()) {
        if let Err(error) = &opened {
            notices.alert(error.describe(&language));
        }
        (tables.opening, tables.opened) = (None, Some(opened));
        wake.soon();
    }
    // A search may have met a damaged file.
    for error in tables.tablebase().map(Tablebase::take_errors).unwrap_or_default() {
        notices.alert(error.describe(&language));
    }
}
