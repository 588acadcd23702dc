//! What a review leads to: a position played again, and mistakes that come back later.

use bevy::prelude::*;

use super::{Exercise, ProgressStore, Source, begin};
use crate::app::coach::{Retry, ReviewFinished};
use crate::app::games::FrontGame;
use crate::app::language::Language;
use crate::app::notices::Notices;
use crate::app::platform::Step;
use crate::coach::{Class, Reviewed};
use crate::library::SEAT_TAGS;
use crate::play::Seat;
use crate::practice::{Change, Day, Mistake, Task};

/// No more of one game's mistakes are kept, lest they bury the rest.
const MOST_KEPT: usize = 5;

pub(super) fn plugin(app: &mut App) {
    // A review is announced in `Sync`, and an exercise may be in front by the next frame.
    app.add_systems(Update, (retry.in_set(Step::Input), keep_mistakes.in_set(Step::Highlight)));
}

fn retry(
    front: FrontGame,
    mut requests: MessageReader<Retry>,
    (language, mut notices): (Res<Language>, ResMut<Notices>),
    mut commands: Commands,
) {
    if let Some(Retry(reviewed)) = requests.read().last().filter(|_| front.allows_help())
        && let Ok(game) = front.record().position_at(reviewed.before)
    {
        match Task::retry(front.record().setup().clone(), game, &reviewed.judgement) {
            Some(task) => begin(&mut commands, Exercise::new(Source::Retry, task)),
            None => notices.toast(language.text("refusal-game-over")),
        }
    }
}

/// The costliest mistakes of those who sat at this board.
fn keep_mistakes(
    front: FrontGame,
    mut reviews: MessageReader<ReviewFinished>,
    mut progress_store: ResMut<ProgressStore>,
) {
    for ReviewFinished(review) in reviews.read() {
        let is_own = |reviewed: &&Reviewed| {
            front.record().tag(SEAT_TAGS[reviewed.side]) == Some(&Seat::Person.tag())
                && matches!(reviewed.judgement.class, Class::Mistake | Class::Blunder)
        };
        let mut own: Vec<&Reviewed> = review.moves.iter().filter(is_own).collect();
        own.sort_by(|one, other| other.judgement.loss.total_cmp(&one.judgement.loss));
        let mistakes = own.into_iter().take(MOST_KEPT).filter_map(|reviewed| {
            Mistake::new(
                &*front.record().position_at(reviewed.before).ok()?,
                &reviewed.judgement,
                Day::today(),
            )
        });
        let mistakes: Vec<Mistake> = mistakes.collect();
        progress_store.note((!mistakes.is_empty()).then_some(Change::Mistakes(mistakes)));
    }
}
