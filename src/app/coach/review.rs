//! Has the open game searched, and keeps its review in step with the record.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Ask, InSight, chosen_engine, cores, engine_failure, is_allowed, start_searcher};
use crate::app::Step;
use crate::app::board::Overlays;
use crate::app::games::FrontGame;
use crate::app::language::Language;
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::app::wake::Wake;
use crate::app::workers::{Pending, Waker, spawn};
use crate::coach::{Appraisals, Effort, Review, Reviewed, appraise};
use crate::engine::EngineError;
use crate::library::ID_TAG;
use crate::play::{Action, Edit};
use crate::record::{NodeId, Record};
use crate::rules::Variant;

/// Each has a table of its own, and an external engine a process.
const MOST_THREADS: usize = 4;
const BUILT_IN_EFFORT: Effort = if cfg!(test) { Effort::nodes(8_000) } else { Effort::REVIEW };

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Retry>()
        .add_message::<ReviewFinished>()
        .init_resource::<Reviewer>()
        .add_systems(
            Update,
            (follow_record, listen, receive, point_out).chain().in_set(Step::Sync),
        );
}

/// The player wants to play a position of the open record again.
#[derive(Message, Clone)]
pub(crate) struct Retry(pub(crate) Reviewed);

/// The open record has just been searched.
#[derive(Message, Clone)]
pub(crate) struct ReviewFinished(pub(crate) Arc<Review>);

enum News {
    Progress(f32),
    Searched(Result<Appraisals, EngineError>),
    Derived { review: Option<Review>, follows_search: bool },
}

#[derive(Resource, Default)]
pub(crate) struct Reviewer {
    pub(crate) review: Option<Arc<Review>>,
    /// The share that has been searched, while that goes on.
    pub(crate) progress: Option<f32>,
    index_of: HashMap<NodeId, usize>,
    /// The game's identity, its rule and the end of its main line.
    subject: Option<(String, Variant, NodeId)>,
    work: Option<Pending<News>>,
}

impl Reviewer {
    /// The place in the review of the move that leads to `node`.
    pub(crate) fn index_of(&self, node: NodeId) -> Option<usize> {
        self.index_of.get(&node).copied()
    }

    pub(crate) fn of_move(&self, node: NodeId) -> Option<&Reviewed> {
        self.review.as_ref()?.moves.get(self.index_of(node)?)
    }

    fn derive(&mut self, waker: &Waker, record: Record, follows_search: bool) {
        let (work, _, news) = Pending::new(waker);
        self.work = Some(work);
        spawn("review", move || {
            news.send(News::Derived { review: Review::of(&record), follows_search })
        });
    }
}

fn follow_record(front: FrontGame, waker: Res<Waker>, mut reviewer: ResMut<Reviewer>) {
    let record = front.record();
    if !front.has_changed() || front.is_temporary() {
        return;
    }
    let subject = Some((
        record.tag(ID_TAG).unwrap_or_default().to_owned(),
        record.setup().variant,
        record.end(),
    ));
    if reviewer.subject != subject {
        *reviewer = Reviewer { subject, ..default() };
        if record.notes(Record::ROOT).appraisal.is_some() {
            reviewer.derive(&waker, Record::clone(record), false);
        }
    }
}

fn listen(
    front: FrontGame,
    (settings, waker): (Res<Settings>, Res<Waker>),
    mut asks: MessageReader<Ask>,
    mut reviewer: ResMut<Reviewer>,
) {
    for ask in asks.read().filter(|_| is_allowed(&front)) {
        match ask {
            Ask::Review => {
                let (work, stop, news) = Pending::new(&waker);
                (reviewer.work, reviewer.progress) = (Some(work), Some(0.0));
                let (record, kind) = (Record::clone(front.record()), front.position().kind());
                let engine = chosen_engine(&settings, kind).cloned();
                spawn("review", move || {
                    let (threads, start) =
                        (cores().min(MOST_THREADS), || start_searcher(engine.as_ref(), kind, 1));
                    let effort =
                        if engine.is_some() { Effort::EXTERNAL_REVIEW } else { BUILT_IN_EFFORT };
                    let mut progress = |share| news.send(News::Progress(share));
                    news.send(News::Searched(appraise(
                        &record,
                        threads,
                        start,
                        effort,
                        &stop,
                        &mut progress,
                    )));
                });
            }
            Ask::CancelReview => (reviewer.work, reviewer.progress) = (None, None),
            Ask::Hint | Ask::Threat | Ask::Dismiss => {}
        }
    }
}

fn receive(
    front: FrontGame,
    (language, waker, in_sight): (Res<Language>, Res<Waker>, Res<InSight>),
    (mut reviewer, mut notices, mut wake): (ResMut<Reviewer>, ResMut<Notices>, ResMut<Wake>),
    (mut edits, mut actions): (MessageWriter<Edit>, MessageWriter<Action>),
    mut finished: MessageWriter<ReviewFinished>,
) {
    // The answer waits until its record is back on the board.
    let work = reviewer.work.as_ref().filter(|_| !front.is_temporary());
    for news in work.map(Pending::answers).unwrap_or_default() {
        match news {
            News::Progress(share) => reviewer.progress = Some(share),
            News::Searched(Ok(appraisals)) => {
                let mut record = Record::clone(front.record());
                appraisals.clone().store(&mut record);
                reviewer.derive(&waker, record, true);
                edits.write(Edit::Appraise(appraisals));
                wake.soon();
            }
            News::Searched(Err(error)) => {
                (reviewer.work, reviewer.progress) = (None, None);
                notices.alert(language.format(
                    "review-failed",
                    &[("cause", engine_failure(&language, &error).into())],
                ));
            }
            News::Derived { review, follows_search } => {
                let moves = review.iter().flat_map(|review| review.moves.iter().enumerate());
                reviewer.index_of = moves.map(|(index, reviewed)| (reviewed.node, index)).collect();
                (reviewer.review, reviewer.work, reviewer.progress) =
                    (review.map(Arc::new), None, None);
                let Some(review) = reviewer.review.clone().filter(|_| follows_search) else {
                    continue;
                };
                // Unless the player is already looking through the game.
                let is_idle =
                    [Record::ROOT, front.record().end()].contains(&front.record().cursor());
                let first = review
                    .turning_points
                    .first()
                    .filter(|_| is_idle && front.is_study() && *in_sight == InSight::Review);
                actions.write_batch(first.map(|&index| Action::Visit(review.moves[index].node)));
                finished.write(ReviewFinished(review));
                wake.soon();
            }
        }
    }
}

fn point_out(
    front: FrontGame,
    reviewer: Res<Reviewer>,
    in_sight: Res<InSight>,
    mut overlays: ResMut<Overlays>,
) {
    let reviewed = reviewer
        .of_move(front.record().cursor())
        .filter(|_| *in_sight == InSight::Review && is_allowed(&front));
    if let Some(explanation) = reviewed.and_then(|reviewed| reviewed.judgement.explanation.as_ref())
    {
        overlays.show("review", explanation.drawings());
    }
}
