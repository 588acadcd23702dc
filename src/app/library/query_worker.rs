//! The thread that answers the window's questions about the library.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};

use super::Results;
use crate::app::platform::workers::Outbox;
use crate::library::{Filter, Library, LibraryError, Row, Summary};
use crate::record::Record;
use crate::rules::GameKind;

/// More results than this say little about how well someone plays now.
const RECENT: u32 = 20;

pub(super) enum Job {
    /// The library may have changed.
    Refresh,
    Search(Filter),
    Page(Vec<Row>),
    Load(Row),
    Delete(Vec<Row>),
    Restore(Vec<Row>),
    SetAside,
}

pub(super) struct Found {
    pub(super) rows: Vec<Row>,
    /// Of all games, whether or not they match.
    pub(super) total: u32,
}

pub(super) enum Answer {
    Changed(Results),
    Found(Filter, Result<Found, LibraryError>),
    Page(Vec<(Row, Summary)>),
    Loaded(Row, Result<Record, LibraryError>),
    Deleted(Vec<Row>),
    SetAside(PathBuf),
    Failed(LibraryError),
}

pub(super) fn serve(home: &Path, queue: &Receiver<Job>, answers: &Outbox<Answer>) {
    let mut query_worker = QueryWorker { home, library: None, answers };
    let mut is_indexing = true;
    loop {
        let first = match queue.try_recv() {
            // The games of an older library are indexed whenever nothing else is asked.
            Err(TryRecvError::Empty) if is_indexing => {
                is_indexing = query_worker.with(Library::index_some).unwrap_or(false);
                if is_indexing {
                    answers.send(query_worker.changed());
                }
                continue;
            }
            Ok(job) => job,
            Err(_) => match queue.recv() {
                Ok(job) => job,
                Err(_) => return,
            },
        };
        let mut jobs =
            std::iter::once(first).chain(queue.try_iter()).collect::<Vec<_>>().into_iter();
        while let Some(job) = jobs.next() {
            // While someone types or scrolls, only the last question of a kind matters.
            let is_question = !matches!(job, Job::Delete(_) | Job::Restore(_));
            let is_like =
                |later: &Job| std::mem::discriminant(later) == std::mem::discriminant(&job);
            if !(is_question && jobs.as_slice().iter().any(is_like))
                && let Err(error) = query_worker.answer(job)
            {
                answers.send(Answer::Failed(error));
            }
        }
    }
}

struct QueryWorker<'a> {
    home: &'a Path,
    /// `None` until it can be opened, and after a fault, in case the file is then replaced.
    library: Option<Library>,
    answers: &'a Outbox<Answer>,
}

impl QueryWorker<'_> {
    fn with<T>(
        &mut self,
        work: impl FnOnce(&mut Library) -> Result<T, LibraryError>,
    ) -> Result<T, LibraryError> {
        let mut library = self.library.take().map_or_else(|| Library::open(self.home), Ok)?;
        let result = work(&mut library)?;
        self.library = Some(library);
        Ok(result)
    }

    fn answer(&mut self, job: Job) -> Result<(), LibraryError> {
        let answer = match job {
            Job::Refresh => self.changed(),
            Job::Search(filter) => {
                let found = self.with(|library| {
                    Ok(Found { rows: library.search(&filter)?, total: library.count()? })
                });
                Answer::Found(filter, found)
            }
            Job::Page(rows) => Answer::Page(self.with(|library| library.summaries(&rows))?),
            Job::Load(row) => Answer::Loaded(row, self.with(|library| library.record(row))),
            Job::Delete(rows) => {
                self.with(|library| library.delete(&rows))?;
                self.answers.send(Answer::Deleted(rows));
                self.changed()
            }
            Job::Restore(rows) => {
                if let Err(error) = self.with(|library| library.restore(&rows)) {
                    // So that Undo can be tried again.
                    self.answers.send(Answer::Deleted(rows));
                    return Err(error);
                }
                self.changed()
            }
            Job::SetAside => {
                self.library = None;
                self.answers.send(Answer::SetAside(Library::set_aside(self.home)?));
                self.changed()
            }
        };
        self.answers.send(answer);
        Ok(())
    }

    /// A library that cannot be read has no results; a search says why.
    fn changed(&mut self) -> Answer {
        let mut results = Results::default();
        for &kind in GameKind::ALL {
            let read = |library: &mut Library| {
                Ok((library.results_by_level(kind)?, library.recent_results(kind, RECENT)?))
            };
            let (by_level, recent) = self.with(read).unwrap_or_default();
            results.by_level.insert(kind, by_level);
            results.recent.insert(kind, recent);
        }
        Answer::Changed(results)
    }
}
