//! Runs searches on another thread, so that commands are heard meanwhile.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::IS_UNHEARD;
use crate::engine::book::Repertoire;
use crate::engine::{Computer, Level, Resources, search_thread};
use crate::rules::{GameKind, Move};

pub(super) const MOST_HASH_MIB: usize = 4096;
pub(super) const MOST_THREADS: usize = 64;

#[derive(Default)]
pub(super) struct Signals {
    pub(super) stop: AtomicBool,
    /// The search was replaced by another, and must print no move.
    pub(super) discard: AtomicBool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Length {
    Limited,
    /// Only `stop` would end it.
    Endless,
}

struct Search {
    thread: JoinHandle<(Computer, Option<Move>)>,
    signals: Arc<Signals>,
    length: Length,
}

/// Changes to the public fields take effect at the next search.
pub(super) struct Worker {
    pub(super) kind: GameKind,
    pub(super) level: Level,
    pub(super) resources: Resources,
    pub(super) uses_books: bool,
    /// The user's, which come before the shipped one.
    pub(super) books: Vec<PathBuf>,
    pub(super) is_new_game: bool,
    /// What the computer was made for.
    made_for: (Level, Resources, Option<Vec<PathBuf>>),
    idle: Option<Computer>,
    search: Option<Search>,
}

impl Worker {
    pub(super) fn new(kind: GameKind, level: Level) -> Self {
        let resources = Resources::default();
        let made_for = (level, resources, None);
        Self {
            kind,
            level,
            resources,
            uses_books: false,
            books: Vec::new(),
            is_new_game: false,
            made_for,
            idle: None,
            search: None,
        }
    }

    /// Does the slow part of starting a search, unless one is under way.
    pub(super) fn prepare(&mut self) {
        if self.search.as_ref().is_none_or(|search| search.thread.is_finished()) {
            self.idle = Some(self.take_computer());
        }
    }

    fn take_computer(&mut self) -> Computer {
        self.finish();
        let wanted = (self.level, self.resources, self.uses_books.then(|| self.books.clone()));
        let unchanged = std::mem::replace(&mut self.made_for, wanted) == self.made_for;
        let is_new_game = std::mem::take(&mut self.is_new_game);
        let seed = fastrand::u64(..);
        match self.idle.take().filter(|_| unchanged) {
            Some(mut computer) => {
                if is_new_game {
                    computer.new_game(seed);
                }
                computer
            }
            None => {
                let Self { kind, level, resources, .. } = *self;
                let mut computer = Computer::new(kind, level.skill(kind), resources, seed);
                computer.repertoire =
                    self.uses_books.then(|| Repertoire::new(kind, level, &self.books));
                computer
            }
        }
    }

    /// Starts `job` once the search before it has finished.
    pub(super) fn start(
        &mut self,
        length: Length,
        job: impl FnOnce(&mut Computer, &Signals) -> Option<Move> + Send + 'static,
    ) -> Result<(), String> {
        let mut computer = self.take_computer();
        let signals = Arc::new(Signals::default());
        let shared = Arc::clone(&signals);
        let thread = search_thread()
            .spawn(move || {
                let mv = job(&mut computer, &shared);
                (computer, mv)
            })
            .map_err(|error| format!("cannot start a search: {error}"))?;
        self.search = Some(Search { thread, signals, length });
        Ok(())
    }

    /// Asks the search to end now. It prints its move as usual.
    pub(super) fn interrupt(&self) {
        if let Some(search) = &self.search {
            search.signals.stop.store(true, Ordering::Release);
            search.thread.thread().unpark();
        }
    }

    /// Ends the search without a move.
    pub(super) fn discard(&mut self) {
        if let Some(search) = &self.search {
            search.signals.discard.store(true, Ordering::Release);
        }
        self.interrupt();
        self.finish();
    }

    /// Waits for the search, if there is one, and gives its move.
    pub(super) fn finish(&mut self) -> Option<Move> {
        if self.search.as_ref()?.length == Length::Endless {
            self.interrupt();
        }
        let (computer, mv) = self.search.take()?.thread.join().ok()?;
        self.idle = Some(computer);
        mv
    }

    /// Lets a search reach its limit after the input has ended, as long as its output is read.
    pub(super) fn wind_down(&self) {
        let Some(search) = self.search.as_ref().filter(|search| search.length == Length::Limited)
        else {
            return;
        };
        while !search.thread.is_finished() && !IS_UNHEARD.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.interrupt();
        self.finish();
    }
}
