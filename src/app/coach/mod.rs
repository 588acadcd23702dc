//! The coach in the window: live analysis, advice during a game, and the review after it.

mod advice;
mod analysis;
mod review;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(super) use self::advice::{Advice, Adviser};
pub(super) use self::analysis::Analysis;
pub(super) use self::review::{Retry, ReviewFinished, Reviewer};
use super::Step;
use super::games::FrontGame;
use super::language::Language;
use super::settings::Settings;
use super::wake::Wake;
use crate::coach::opening_name;
use crate::engine::{EngineError, EngineSpec, Resources, Searcher, external_searcher, searcher};
use crate::library::Aid;
use crate::locale::Locale;
use crate::play::{Edit, OpenGame};
use crate::rules::GameKind;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ask>()
        .init_resource::<InSight>()
        .init_resource::<OpeningName>()
        .add_plugins((advice::plugin, analysis::plugin, review::plugin))
        .add_systems(Update, name_opening.in_set(Step::Sync))
        .add_systems(Update, record_help.in_set(Step::Highlight));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Ask {
    /// The first step, or the second if the first is showing.
    Hint,
    Threat,
    /// Puts advice away, and lets a move that was warned of stand.
    Dismiss,
    Review,
    CancelReview,
}

/// Which of the coach's panels can be seen. Analysis runs only while it can.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum InSight {
    #[default]
    Neither,
    Analysis,
    Review,
}

#[derive(Resource, Default, Deref)]
pub(super) struct OpeningName(Option<String>);

/// All that the panels show of the coach.
#[derive(SystemParam)]
pub(super) struct Coach<'w> {
    pub(super) adviser: Res<'w, Adviser>,
    pub(super) analysis: Res<'w, Analysis>,
    pub(super) reviewer: Res<'w, Reviewer>,
    pub(super) opening: Res<'w, OpeningName>,
}

/// Whether the coach may speak about what is on the board.
pub(super) fn is_allowed(front: &OpenGame) -> bool {
    !front.is_temporary() && !front.is_live()
}

/// Notes in the record whatever the coach shows during a game against the computer.
fn record_help(
    front: FrontGame,
    coach: Coach,
    mut edits: MessageWriter<Edit>,
    mut wake: ResMut<Wake>,
) {
    let is_analysed = !coach.analysis.report.lines.is_empty() || coach.reviewer.progress.is_some();
    for (aid, is_shown) in
        [(Aid::Hint, coach.adviser.advice.is_some()), (Aid::Analysis, is_analysed)]
    {
        if is_shown && front.counts_help() && !aid.is_in(front.record()) {
            edits.write(Edit::Aid(aid));
            wake.soon();
        }
    }
}

fn name_opening(front: FrontGame, language: Res<Language>, mut name: ResMut<OpeningName>) {
    if front.rules.is_changed() || language.is_changed() {
        name.0 = (!front.is_temporary())
            .then(|| opening_name(front.position().game(), &language))
            .flatten();
    }
}

/// The external engine that analyses and reviews this game, if one has been chosen.
pub(super) fn chosen_engine(settings: &Settings, kind: GameKind) -> Option<&EngineSpec> {
    settings.engine(settings.analysis_engines.get(&kind)?, kind)
}

fn start_searcher(
    engine: Option<&EngineSpec>,
    kind: GameKind,
    threads: usize,
) -> Result<Box<dyn Searcher>, EngineError> {
    engine.map_or_else(
        || Ok(searcher(kind, Resources { threads, ..Resources::default() })),
        external_searcher,
    )
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub(super) fn engine_failure(text: &Locale, error: &EngineError) -> String {
    text.format(error.key(), &[("detail", error.detail().into())])
}
