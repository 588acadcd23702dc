//! The searches of a review: a look at every position of the main line, and then a closer one
//! wherever two successive positions disagree.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use super::Effort;
use super::chances::chances_lost;
use super::effort::Analyst;
use super::lines::{ending_with, preceded};
use crate::engine::{EngineError, Line, Score, Searcher, search_thread};
use crate::record::{Appraisal, NodeId, Record};
use crate::rules::{Game, Move};

/// The first look takes one part in this many of the effort.
const LOOK: u32 = 3;
/// A change in winning chances from which a move is looked at again: a little less than a fault.
const SUSPECT: f32 = 4.0;
/// How much of the work is done after each round. A closer look may cast doubt on a neighbour.
const ROUNDS: [f32; 5] = [0.35, 0.85, 0.95, 0.98, 1.0];

/// At most this many successive positions are searched one after another, from an empty table.
/// The runs are the same for any number of threads, and so is the review.
const RUN: usize = 8;

/// What a review's searches found, to be stored in the record that they were made for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Appraisals(Vec<(NodeId, Appraisal)>);

impl Appraisals {
    /// The record may have been edited meanwhile.
    pub(crate) fn store(self, record: &mut Record) {
        for (node, appraisal) in self.0 {
            if record.contains(node) {
                record.notes_mut(node).appraisal = Some(appraisal);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Care {
    None,
    Look,
    Close,
    Confirmed,
}

struct Position {
    node: NodeId,
    played: Option<Move>,
    best: Option<Line>,
    care: Care,
}

/// What one search says of the position at `index`.
struct Answer {
    index: usize,
    best: Line,
    care: Care,
}

struct Survey {
    /// The game at the end of the main line, which is taken back to reach each position.
    end: Box<dyn Game>,
    positions: Vec<Position>,
}

/// Searches the main line on one thread for each searcher, and tells `progress` the share that is
/// done. It fails with [`EngineError::Interrupted`] soon after `stop` is set.
pub(crate) fn appraise(
    record: &Record,
    threads: usize,
    mut searcher: impl FnMut() -> Result<Box<dyn Searcher>, EngineError>,
    effort: Effort,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(f32),
) -> Result<Appraisals, EngineError> {
    let mut survey = Survey::of(record)?;
    let threads = threads.clamp(1, survey.positions.len().max(1));
    let mut searchers = (0..threads).map(|_| searcher()).collect::<Result<Vec<_>, _>>()?;
    let mut done = 0.0;
    for goal in ROUNDS {
        let jobs = survey.jobs();
        let mut tell = |share: f32| progress(done + (goal - done) * share);
        let answers = survey.round(&jobs, &mut searchers, effort, stop, &mut tell)?;
        for Answer { index, best, care } in answers {
            (survey.positions[index].best, survey.positions[index].care) = (Some(best), care);
        }
        done = goal;
    }
    progress(done);
    let appraisal = |position: Position| Some((position.node, appraisal_of(position.best?)));
    Ok(Appraisals(survey.positions.into_iter().filter_map(appraisal).collect()))
}

impl Survey {
    fn of(record: &Record) -> Result<Self, EngineError> {
        let end = (record.final_position())
            .map_err(|error| EngineError::Unsupported(error.to_string()))?;
        let nodes =
            [Record::ROOT].into_iter().chain(record.line_after(Record::ROOT).map(|on| on.0));
        let mut positions: Vec<Position> = nodes
            .map(|node| {
                let played = record.next(node).map(|(_, mv)| mv);
                Position { node, played, best: None, care: Care::None }
            })
            .collect();
        if end.outcome().is_some() {
            positions.pop();
        }
        Ok(Self { end, positions })
    }

    fn game_at(&self, index: usize) -> Box<dyn Game> {
        let mut game = self.end.clone();
        game.rewind_to(index);
        game
    }

    /// The line of the move that was played from a position, as far as it is known.
    fn played(&self, index: usize) -> Option<Line> {
        let mv = self.positions[index].played?;
        match self.positions.get(index + 1) {
            Some(next) => Some(preceded(mv, next.best.as_ref()?)),
            None => Some(ending_with(mv, !self.end.turn(), self.end.outcome()?)),
        }
    }

    fn loss(&self, index: usize, best: Option<&Line>) -> f32 {
        let lines = best.zip(self.played(index));
        lines.map_or(0.0, |(best, played)| chances_lost(self.end.kind(), best, &played))
    }

    /// Whether the next position is clearly worse than `best` promises. If `best` is the move that
    /// was played, its search has overlooked the reply.
    fn is_in_doubt(&self, index: usize, best: &Line) -> bool {
        self.loss(index, Some(best)) >= SUSPECT
    }

    /// The positions to search next, the last first, so that a searcher knows what is to come.
    fn jobs(&self) -> Vec<usize> {
        let is_suspect =
            |index: usize| self.loss(index, self.positions[index].best.as_ref()).abs() >= SUSPECT;
        let is_due = |&index: &usize| match &self.positions[index] {
            Position { care: Care::Look, .. } => {
                is_suspect(index) || index > 0 && is_suspect(index - 1)
            }
            Position { care: Care::Close, best: Some(best), .. } => self.is_in_doubt(index, best),
            Position { care, .. } => *care == Care::None,
        };
        (0..self.positions.len()).rev().filter(is_due).collect()
    }

    fn search(&self, index: usize, analyst: &mut Analyst) -> Option<Answer> {
        let (game, position) = (self.game_at(index), &self.positions[index]);
        let best = match position.care {
            Care::None => {
                let best = analyst.search(&*game, analyst.effort.share(LOOK))?;
                return Some(Answer { index, best, care: Care::Look });
            }
            Care::Look => analyst.best(&*game)?,
            Care::Close | Care::Confirmed => position.best.clone()?,
        };
        Some(if self.is_in_doubt(index, &best) {
            Answer { index, best: analyst.confirm(&*game, best)?, care: Care::Confirmed }
        } else {
            Answer { index, best, care: Care::Close }
        })
    }

    fn round(
        &self,
        jobs: &[usize],
        searchers: &mut [Box<dyn Searcher>],
        effort: Effort,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Vec<Answer>, EngineError> {
        let runs: &Vec<&[usize]> = &(jobs.chunk_by(|later, earlier| *later == earlier + 1))
            .flat_map(|successive| successive.chunks(RUN))
            .collect();
        let (next, (sender, answers)) = (&AtomicUsize::new(0), mpsc::channel());
        thread::scope(|scope| {
            for searcher in searchers {
                let sender = sender.clone();
                let work = move || {
                    let mut analyst = Analyst { searcher: &mut **searcher, effort, stop };
                    while let Some(&run) = runs.get(next.fetch_add(1, Relaxed)) {
                        analyst.searcher.forget();
                        for &index in run {
                            let answer = self.search(index, &mut analyst);
                            let answer = answer.ok_or_else(|| match analyst.searcher.failure() {
                                _ if stop.load(Relaxed) => EngineError::Interrupted,
                                failure => failure.unwrap_or(EngineError::NoMove),
                            });
                            let has_failed = answer.is_err();
                            if sender.send(answer).is_err() || has_failed {
                                return;
                            }
                        }
                    }
                };
                (search_thread().spawn_scoped(scope, work))
                    .map_err(|error| EngineError::Launch(error.to_string()))?;
            }
            drop(sender);
            let tell = |(count, answer): (usize, Result<_, _>)| {
                answer.inspect(|_| progress((count + 1) as f32 / jobs.len() as f32))
            };
            answers.into_iter().enumerate().map(tell).collect()
        })
    }
}

fn appraisal_of(line: Line) -> Appraisal {
    let (score, mate) = match line.score {
        Score::Points(points) => (points, None),
        Score::Mate(moves) => (line.score.points(), Some(moves)),
    };
    Appraisal { score, mate, line: line.moves }
}
