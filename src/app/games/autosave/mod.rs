//! Saves the game on the board after every change, brings an unfinished one back, and hands
//! games on to My games.

mod disk;
mod editor_positions;

use std::time::Duration;

use bevy::prelude::*;

pub(crate) use self::disk::Unsaved;
use self::disk::{Job, UNFILED_TAG};
use super::identity::identify;
use super::open::open;
use super::{Editor, FrontGame, GameEnded, KeptEditorPositions};
use crate::app::library::LibraryHandle;
use crate::app::saver::{OwnFileErrors, Saver};
use crate::app::settings::Settings;
use crate::app::workers::{Inbox, Waker};
use crate::app::{AppFolders, Launch, Step};
use crate::library::{ID_TAG, PRIVATE_TAGS};
use crate::play::OpenGame;
use crate::record::{Notes, Record, Verdict};
use crate::rules::{EditorPosition, Handicap, Setup, Side, Start};

/// The most thinking time that a crash can give back.
const CLOCK_INTERVAL: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileGame>().add_systems(Startup, restore).add_systems(
        Update,
        (save, file_when_due, save_editor_positions).chain().in_set(Step::Sync),
    );
}

/// Brings My games up to date with the game on the board.
#[derive(Message, Clone, Copy)]
pub(crate) struct FileGame;

#[derive(Resource)]
pub(crate) struct Autosave {
    saver: Saver<Job>,
    kept: Option<Kept>,
    /// The identity of the game on the board, and its revision when it was last looked at.
    seen: Option<(String, u64)>,
    /// The time used on this turn, if it is more than was saved.
    unsaved_time: Option<Duration>,
    editor_positions: Vec<EditorPosition>,
}

/// What was last saved.
struct Kept {
    record: Record,
    /// My games lacks this version.
    is_unfiled: bool,
}

impl Autosave {
    /// Hands the game on to My games, and answers with what could not be written.
    pub(crate) fn flush(&mut self, waker: &Waker) -> Inbox<Option<Unsaved>> {
        let (report, answer) = waker.channel();
        self.file();
        self.saver.save(Job::Report(report));
        answer
    }

    fn write(&self) {
        if let Some(Kept { record, is_unfiled }) = &self.kept {
            let mut record = record.clone();
            record.set_tag(UNFILED_TAG, if *is_unfiled { "yes" } else { "" });
            self.saver.save(Job::Save(record));
        }
    }

    /// Returns whether My games lacked the game, in which case the save is written too.
    fn file(&mut self) -> bool {
        let Some(kept) = self.kept.as_mut().filter(|kept| kept.is_unfiled) else { return false };
        self.saver.save(Job::File(kept.record.clone()));
        kept.is_unfiled = false;
        self.write();
        true
    }

    /// The revision at which `record` was last looked at. If it is new to the board, the game
    /// before it is filed.
    fn look_at(&mut self, record: &Record) -> Option<u64> {
        let id = record.tag(ID_TAG).unwrap_or_default();
        let earlier = self.seen.replace((id.to_owned(), record.revision()));
        let revision = earlier.filter(|(other, _)| other == id).map(|(_, revision)| revision);
        if revision.is_none() {
            self.file();
            self.kept.take_if(|kept| kept.record.tag(ID_TAG) != Some(id));
        }
        revision
    }

    /// Whether the clock has run so far beyond the save that it is due again.
    fn note_time(&mut self, spent: Option<Duration>) -> bool {
        let saved = self.kept.as_ref().map(|kept| kept.record.time_spent);
        self.unsaved_time = spent.filter(|&spent| Some(spent) != saved);
        spent.zip(saved).is_some_and(|(now, then)| now.abs_diff(then) >= CLOCK_INTERVAL)
    }

    /// Whether a game that has just come to the board belongs in My games as it is. A file that is
    /// only looked at does not.
    fn is_made_here(&self, game: &OpenGame) -> bool {
        let record = game.record();
        let is_set_up = record.move_count() == 0 && record.setup().start != Start::Usual;
        if game.is_study() { is_set_up && self.kept.is_none() } else { !game.is_on_hold() }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        if let (Some(kept), Some(spent)) = (&mut self.kept, self.unsaved_time) {
            kept.record.time_spent = spent;
        }
        // This copy's save may not be the one that the next start opens.
        if !self.file() {
            self.write();
        }
    }
}

fn restore(
    (folders, launch, settings): (Res<AppFolders>, Res<Launch>, Res<Settings>),
    (faults, library_handle): (Res<OwnFileErrors>, Res<LibraryHandle>),
    mut commands: Commands,
) {
    let Some(mut slot) = disk::free_slots(&folders.home, &faults.outbox).next() else { return };
    let (saved, editor_positions) = (slot.saved.take(), std::mem::take(&mut slot.editor_positions));
    commands.insert_resource(KeptEditorPositions(editor_positions.clone()));
    disk::rescue_others(&folders.home);
    let saver = slot.start(&folders.home, library_handle.clone(), faults.outbox.clone());
    let mut autosave =
        Autosave { saver, kept: None, seen: None, unsaved_time: None, editor_positions };
    if let Some(mut record) = saved {
        let is_unfiled = record.tag(UNFILED_TAG).is_some() || record.tag(ID_TAG).is_none();
        record.set_tag(UNFILED_TAG, "");
        identify(&mut record);
        if record.verdict == Verdict::Unfinished && launch.game.is_none() && launch.file.is_none() {
            open(&mut commands, OpenGame::reopen(record.clone(), &settings.engines));
        }
        autosave.kept = Some(Kept { record, is_unfiled });
        autosave.file();
    }
    commands.insert_resource(autosave);
}

fn save(front: FrontGame, settings: Res<Settings>, mut autosave: If<ResMut<Autosave>>) {
    if front.is_temporary() {
        return;
    }
    let (record, is_study) = (front.record(), front.is_study());
    let seen = autosave.look_at(record);
    let edited = seen.map_or(autosave.is_made_here(&front), |seen| seen != record.revision());
    let overdue = autosave.note_time(front.time_spent());
    let is_kept = autosave.kept.is_some() || edited && is_study;
    let is_browsing = is_study && seen.is_some() && !edited;
    if is_browsing && let Some(kept) = &mut autosave.kept {
        // Not worth writing a whole tree for; it is saved with the next edit, or at the end.
        kept.record.go_to(record.cursor());
    } else if (front.has_changed() || overdue)
        && (is_kept || holds_work(record, &front.spec().setup))
    {
        let record = front.snapshot(&settings.name);
        // Undo and Redo change the result without an edit.
        let is_behind = |kept: &Kept| kept.is_unfiled || kept.record.verdict != record.verdict;
        let is_unfiled = edited || autosave.kept.as_ref().is_some_and(is_behind);
        autosave.kept = Some(Kept { record, is_unfiled });
        autosave.write();
    }
}

/// A game that has only been started, from `start`, does not replace the saved one.
fn holds_work(record: &Record, start: &Setup) -> bool {
    let is_automatic =
        |name: &str| [ID_TAG, "Date"].contains(&name) || PRIVATE_TAGS.contains(&name);
    let is_handicap = |handicap: &Handicap| {
        let given = |&giver: &Side| handicap.given(giver, &Setup::usual(start.variant));
        Side::ALL.iter().filter_map(given).any(|given| given == *start)
    };
    record.move_count() > 0
        || *record.notes(Record::ROOT) != Notes::default()
        || record.tags.iter().any(|(name, _)| !is_automatic(name))
        || start.start != Start::Usual && !Handicap::ALL.iter().any(is_handicap)
}

fn save_editor_positions(
    (kept, editor): (Res<KeptEditorPositions>, Option<Res<Editor>>),
    mut autosave: If<ResMut<Autosave>>,
) {
    let editor_positions = || kept.iter().chain(editor.as_deref().and_then(Editor::work));
    if editor_positions().ne(&autosave.editor_positions) {
        autosave.editor_positions = editor_positions().cloned().collect();
        autosave.saver.save(Job::EditorPositions(autosave.editor_positions.clone()));
    }
}

fn file_when_due(
    mut autosave: If<ResMut<Autosave>>,
    (mut ended, mut asked): (MessageReader<GameEnded>, MessageReader<FileGame>),
) {
    if ended.read().count() + asked.read().count() > 0 {
        autosave.file();
    }
}
