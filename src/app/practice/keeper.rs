//! The player's progress, kept in `progress.ron` by a thread of its own.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use bevy::prelude::*;

use crate::app::notices::FileFaults;
use crate::app::saver::{FileFault, Trouble, set_aside};
use crate::app::wake::{Inbox, Outbox, Waker};
use crate::app::{Places, Step};
use crate::practice::{Change, Progress, Unusable};

const FILE: &str = "progress.ron";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, receive.in_set(Step::Input));
}

/// Shows a change at once, and what the file holds when the thread has caught up.
#[derive(Resource, Deref)]
pub(crate) struct Keeper {
    #[deref]
    progress: Progress,
    /// No change asks only for a reading.
    thread: Option<(Sender<Option<Change>>, JoinHandle<()>)>,
    answers: Inbox<Option<Progress>>,
    unanswered: usize,
}

impl FromWorld for Keeper {
    fn from_world(world: &mut World) -> Self {
        let path = world.resource::<Places>().home.join(FILE);
        let faults = world.resource::<FileFaults>().outbox.clone();
        let ((outbox, answers), (sender, jobs)) =
            (world.resource::<Waker>().channel(), mpsc::channel());
        let thread = std::thread::Builder::new().name("progress".to_owned());
        let thread = thread.spawn(move || keep(&path, jobs, &outbox, &faults));
        let thread = thread.ok().map(|thread| (sender, thread));
        Self { progress: Progress::default(), thread, answers, unanswered: 0 }
    }
}

impl Keeper {
    pub(super) fn note(&mut self, change: Option<Change>) {
        if let Some(change) = change {
            self.progress.apply(&change);
            self.ask(Some(change));
        }
    }

    pub(super) fn refresh(&mut self) {
        self.ask(None);
    }

    fn ask(&mut self, change: Option<Change>) {
        let sent = self.thread.as_ref().is_some_and(|(sender, _)| sender.send(change).is_ok());
        self.unanswered += usize::from(sent);
    }
}

impl Drop for Keeper {
    /// Lets the last change reach the disk before the program ends.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn receive(mut keeper: ResMut<Keeper>) {
    for answer in keeper.answers.drain() {
        keeper.unanswered -= 1;
        if let (0, Some(progress)) = (keeper.unanswered, answer) {
            keeper.progress = progress;
        }
    }
}

/// Changes that cannot be saved are tried again with the next, and the trouble is told once.
fn keep(
    path: &Path,
    jobs: Receiver<Option<Change>>,
    answers: &Outbox<Option<Progress>>,
    faults: &Outbox<FileFault>,
) {
    let (mut unsaved, mut was_saved) = (Vec::new(), true);
    for change in jobs {
        unsaved.extend(change);
        let mut saved = Progress::update(path, &unsaved);
        if let Err(Unusable::Damaged(cause)) = &saved
            && let Ok(kept_as) = set_aside(path)
        {
            faults.send(Trouble::ProgressDamaged.with(&kept_as, cause));
            saved = Progress::update(path, &unsaved);
        }
        match (&saved, std::mem::replace(&mut was_saved, saved.is_ok())) {
            (Ok(_), _) => unsaved.clear(),
            (Err(Unusable::Newer(_)), true) => faults.send(Trouble::ProgressNewer.with(path, "")),
            (Err(cause), true) => faults.send(Trouble::ProgressNotSaved.with(path, cause)),
            (Err(_), false) => {}
        }
        answers.send(saved.ok());
    }
}
