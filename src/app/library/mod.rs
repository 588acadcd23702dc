//! My games, kept by threads of its own: one answers questions, and one imports and exports.

mod catalogue;
mod query_worker;
mod transfers;
mod words;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};

use bevy::prelude::*;

pub(super) use self::catalogue::Catalogue;
use self::query_worker::{Answer, Job};
pub(super) use self::transfers::{Report, Transfers};
pub(super) use self::words::{counted, file_name, grouped, import_failure};
use super::language::Language;
use super::notices::Notices;
use super::platform::wake::Wake;
use super::platform::workers::{Inbox, Waker, spawn};
use super::platform::{AppFolders, Step};
use crate::library::{Filter, LevelResults, Library, LibraryError, Played};
use crate::record::Record;
use crate::record::formats::Describe;
use crate::rules::GameKind;

pub(super) fn plugin(app: &mut App) {
    let home = app.world().resource::<AppFolders>().home.clone();
    let waker = app.world().resource::<Waker>().clone();
    let ((jobs, queue), (outbox, inbox)) = (mpsc::channel(), waker.channel());
    let library_handle = LibraryHandle { home: home.clone(), jobs };
    spawn("library", move || query_worker::serve(&home, &queue, &outbox));
    library_handle.ask(Job::Refresh);
    app.insert_resource(Catalogue::new(library_handle.clone()))
        .insert_resource(Transfers::start(library_handle.clone(), &waker))
        .insert_resource(library_handle)
        .insert_resource(Answers(inbox))
        .init_resource::<Results>()
        .add_message::<ListGames>()
        .add_systems(Update, (receive, transfers::receive).before(Step::Input));
}

/// Sent on the way to My games, which is to list the games of this filter.
#[derive(Message, Clone)]
pub(super) struct ListGames(pub(super) Filter);

/// The way to the library from any thread.
#[derive(Resource, Clone)]
pub(super) struct LibraryHandle {
    home: PathBuf,
    jobs: Sender<Job>,
}

impl LibraryHandle {
    fn ask(&self, job: Job) {
        // It fails only once the window has closed.
        let _ = self.jobs.send(job);
    }

    /// A connection of the caller's own. It is not for the main thread.
    pub(super) fn open(&self) -> Result<Library, LibraryError> {
        Library::open(&self.home)
    }

    /// Returns when the game is on the disk, so it is not for the main thread.
    pub(super) fn store_now(&self, record: &Record) -> Result<(), LibraryError> {
        self.open()?.store(record)?;
        self.ask(Job::Refresh);
        Ok(())
    }
}

/// How the person has done against the built-in levels, in each game. It is replaced whenever the
/// library may have changed.
#[derive(Resource, Default)]
pub(super) struct Results {
    by_level: BTreeMap<GameKind, Vec<LevelResults>>,
    recent: BTreeMap<GameKind, Vec<Played>>,
}

impl Results {
    pub(super) fn by_level(&self, kind: GameKind) -> &[LevelResults] {
        self.by_level.get(&kind).map_or(&[], Vec::as_slice)
    }

    /// The latest first.
    pub(crate) fn recent(&self, kind: GameKind) -> &[Played] {
        self.recent.get(&kind).map_or(&[], Vec::as_slice)
    }
}

#[derive(Resource)]
struct Answers(Inbox<Answer>);

fn receive(
    answers: Res<Answers>,
    language: Res<Language>,
    mut catalogue: ResMut<Catalogue>,
    mut results: ResMut<Results>,
    mut notices: ResMut<Notices>,
    mut wake: ResMut<Wake>,
) {
    for answer in answers.0.drain() {
        wake.soon();
        match answer {
            Answer::Changed(latest) => {
                *results = latest;
                catalogue.outdate();
            }
            Answer::Found(filter, found) => catalogue.take_found(&filter, found),
            Answer::Page(page) => catalogue.take_page(page),
            Answer::Loaded(row, record) => catalogue.take_record(row, record),
            Answer::Deleted(rows) => catalogue.deleted.push(rows),
            Answer::SetAside(path) => {
                let file = path.to_string_lossy();
                notices.alert(language.format("library-kept-as", &[("file", file.into())]));
            }
            Answer::Failed(error) => {
                let cause = error.describe(&language);
                notices.alert(language.format("library-failed", &[("cause", cause.into())]));
            }
        }
    }
}
