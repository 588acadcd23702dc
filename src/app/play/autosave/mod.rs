//! Saves the game on the board after every change, brings an unfinished one back, and hands
//! games on to My games.

mod disk;

use std::time::Duration;

use bevy::prelude::*;

use self::disk::{Job, UNFILED_TAG};
use super::identity::identify;
use super::open::reopen;
use super::{GameEnded, GameSpec, Table};
use crate::app::library::Shelf;
use crate::app::notices::FileFaults;
use crate::app::saver::Saver;
use crate::app::settings::Settings;
use crate::app::{Launch, Places, Step};
use crate::library::ID_TAG;
use crate::record::{Record, Verdict};
use crate::rules::Start;

/// The most thinking time that a crash can give back.
const CLOCK_INTERVAL: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileGame>()
        .add_systems(Startup, restore)
        .add_systems(Update, save.in_set(Step::Sync));
}

/// Brings My games up to date with the game on the board.
#[derive(Message, Clone, Copy)]
pub(crate) struct FileGame;

#[derive(Resource)]
struct Autosave {
    saver: Saver<Job>,
    /// What was last saved, and whether My games lacks it.
    kept: Option<(Record, bool)>,
    /// The identity of the game on the board, and its revision when it was last looked at.
    seen: Option<(String, u64)>,
    /// The time used on this turn, if it is more than was saved.
    unsaved_time: Option<Duration>,
}

impl Autosave {
    fn write(&self) {
        if let Some((record, unfiled)) = &self.kept {
            let mut record = record.clone();
            record.set_tag(UNFILED_TAG, if *unfiled { "yes" } else { "" });
            self.saver.save(Job::Save(record));
        }
    }

    fn file(&mut self) {
        if let Some((record, unfiled @ true)) = &mut self.kept {
            self.saver.save(Job::File(record.clone()));
            *unfiled = false;
            self.write();
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        if let (Some((record, _)), Some(spent)) = (&mut self.kept, self.unsaved_time) {
            record.time_spent = spent;
        }
        // This copy's save may not be the one that the next start opens.
        self.file();
        // The last attempt may have met a full disk.
        self.write();
    }
}

fn restore(
    (places, launch, settings): (Res<Places>, Res<Launch>, Res<Settings>),
    (faults, shelf): (Res<FileFaults>, Res<Shelf>),
    mut commands: Commands,
) {
    let Some(mut slot) = disk::free_slots(&places.home, &faults.outbox).next() else { return };
    let saved = slot.saved.take();
    disk::rescue_others(&places.home);
    let saver = slot.start(&places.home, shelf.clone(), faults.outbox.clone());
    let mut autosave = Autosave { saver, kept: None, seen: None, unsaved_time: None };
    if let Some(mut record) = saved {
        let unfiled = record.tag(UNFILED_TAG).is_some() || record.tag(ID_TAG).is_none();
        record.set_tag(UNFILED_TAG, "");
        identify(&mut record);
        if record.verdict == Verdict::Unfinished && launch.game.is_none() && launch.file.is_none() {
            reopen(&mut commands, record.clone(), &settings);
        }
        autosave.kept = Some((record, unfiled));
        autosave.file();
    }
    commands.insert_resource(autosave);
}

fn save(
    table: Table,
    spec: If<Res<GameSpec>>,
    settings: Res<Settings>,
    mut autosave: If<ResMut<Autosave>>,
    (mut ended, mut asked): (MessageReader<GameEnded>, MessageReader<FileGame>),
) {
    let is_due = ended.read().count() + asked.read().count() > 0;
    let record = &table.record;
    if table.borrowed.is_none() {
        let id = record.tag(ID_TAG).unwrap_or_default();
        let earlier = autosave.seen.replace((id.to_owned(), record.revision()));
        let revision = earlier.filter(|(other, _)| other == id).map(|(_, revision)| revision);
        if revision.is_none() {
            autosave.file();
            autosave.kept.take_if(|(kept, _)| kept.tag(ID_TAG) != Some(id));
        }
        // A file that is only looked at does not belong in My games.
        let is_set_up = record.move_count() == 0 && record.setup().start != Start::Usual;
        let is_new = if table.seats.studying {
            is_set_up && autosave.kept.is_none()
        } else {
            !table.seats.paused
        };
        let edited = revision.map_or(is_new, |seen| seen != record.revision());

        let spent = table.clock.as_ref().map(|clock| clock.spent_at(record.cursor()));
        let saved_time = autosave.kept.as_ref().map(|(kept, _)| kept.time_spent);
        let overdue =
            spent.zip(saved_time).is_some_and(|(now, then)| now.abs_diff(then) >= CLOCK_INTERVAL);
        autosave.unsaved_time = spent.filter(|&spent| Some(spent) != saved_time);
        let changed = record.is_changed() || table.seats.is_changed() || spec.is_changed();
        // Until its first move, a new game does not replace the saved one.
        let has_substance =
            record.move_count() > 0 || autosave.kept.is_some() || edited && table.seats.studying;
        let is_browsing = table.seats.studying && revision.is_some() && !edited;
        if is_browsing && let Some((kept, _)) = &mut autosave.kept {
            // Not worth writing a whole tree for; it is saved with the next edit, or at the end.
            kept.go_to(record.cursor());
        } else if (changed || overdue) && has_substance {
            let unfiled = edited || autosave.kept.as_ref().is_some_and(|&(_, unfiled)| unfiled);
            autosave.kept = Some((table.snapshot(&settings), unfiled));
            autosave.write();
        }
    }
    if is_due {
        autosave.file();
    }
}
