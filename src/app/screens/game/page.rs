//! What the screen remembers for each tab, and which of its panes are open.

use std::collections::HashSet;
use std::time::Duration;

use bevy::prelude::*;

use super::GameView;
use super::network::Chat;
use super::panes::Comment;
use crate::app::coach::Analysis;
use crate::app::games::{InFront, ListSource};
use crate::app::platform::Step;
use crate::app::platform::wake::Now;
use crate::app::settings::{Pane, Settings};
use crate::app::ui::{Navigation, Screen};
use crate::library::ID_TAG;
use crate::play::{Action, OpenGame, Seat};
use crate::record::{NodeId, Pen};
use crate::rules::Side;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<OpenGame, Page>().add_systems(
        Update,
        (begin.before(super::layout::lay_out).after(Step::Decide), autoplay.in_set(Step::Input)),
    );
}

#[derive(Component, Default)]
pub(super) struct Page {
    /// The identity of the game that this is for. A tab can be given another.
    game: Option<String>,
    /// Those that are open in a wide window, and the one that a narrow window shows.
    pub(super) panes: Vec<Pane>,
    pub(super) folded_pane: Option<Pane>,
    pub(super) typed_move: String,
    /// The part of a move that the wheel has been turned.
    pub(super) wheel: f32,
    pub(super) pen: Pen,
    /// The number of fifth moves that is about to be declared.
    pub(super) fifths: u8,
    pub(super) comment: Comment,
    pub(super) chat: Chat,
    /// The first moves of the variations that the player has folded, or in a large tree unfolded.
    pub(super) folds: HashSet<NodeId>,
    pub(super) hides_moves: bool,
    /// While the moves play themselves: when the next is due, once that is known.
    pub(super) autoplay: Option<Option<Duration>>,
    /// Whose faults the review lists. `None` is both sides'.
    pub(super) reviewed_side: Option<Side>,
    pub(super) shows_engine_options: bool,
    /// Where the controls leave the list of moves to end.
    pub(super) list_bottom: f32,
}

/// A study opens with the panes that the last one had, and a game with none but its chat.
fn begin(
    front: Single<(&OpenGame, &mut Page, Has<ListSource>), With<InFront>>,
    settings: Res<Settings>,
    mut actions: MessageReader<Action>,
) {
    let (game, mut page, has_list) = front.into_inner();
    page.comment.has_moved_on |=
        actions.read().filter(|action| action.goes_elsewhere()).count() > 0;
    let id = game.record().tag(ID_TAG).unwrap_or_default();
    if page.game.as_deref() == Some(id) {
        return;
    }
    let earlier = std::mem::take(&mut *page);
    let people = || Side::ALL.iter().copied().filter(|&side| game.seats()[side] == Seat::Person);
    (page.game, page.reviewed_side) =
        (Some(id.to_owned()), people().next().filter(|_| people().count() == 1));
    if has_list && earlier.game.is_some() {
        (page.panes, page.folded_pane, page.hides_moves) =
            (earlier.panes, earlier.folded_pane, earlier.hides_moves);
    } else if game.is_remote() {
        (page.panes, page.folded_pane, page.chat) =
            (vec![Pane::Chat], Some(Pane::Chat), earlier.chat);
    } else if game.is_study() {
        page.panes = settings.panes.open.iter().copied().chain([Pane::Games]).collect();
        page.folded_pane = Some(Pane::Games);
    }
}

fn autoplay(
    front: Single<(&OpenGame, &mut Page), With<InFront>>,
    (settings, now, mut navigation): (Res<Settings>, Res<Now>, Navigation),
    mut actions: MessageWriter<Action>,
) {
    let (game, mut page) = front.into_inner();
    let is_watched = navigation.screen() == Screen::Game && navigation.dialog().is_none();
    page.autoplay.take_if(|_| !game.is_study() || !game.record().has_next() || !is_watched);
    let Some(due) = &mut page.autoplay else { return };
    if due.is_none_or(|due| due <= **now) {
        actions.write(Action::Step(1));
        *due = Some(**now + Duration::from_secs(settings.autoplay_seconds.max(1).into()));
    }
    due.iter().for_each(|&due| navigation.wake.at(due));
}

impl GameView<'_> {
    pub(super) fn is_open(&self, pane: Pane) -> bool {
        self.layout.pane(pane).is_some()
    }

    pub(super) fn set_open(&mut self, pane: Pane, is_open: bool) {
        if self.layout.is_folded {
            self.page.folded_pane = is_open.then_some(pane);
        } else {
            self.page.panes.retain(|&other| other != pane);
            self.page.panes.extend(is_open.then_some(pane));
            if self.front.is_study() && !matches!(pane, Pane::Chat | Pane::Games) {
                let usual = &mut self.settings.panes.open;
                usual.retain(|&other| other != pane);
                usual.extend(is_open.then_some(pane));
            }
        }
        // Whoever opens the analysis wants to see lines.
        let starts = is_open && pane == Pane::Analysis;
        self.run(move |world| world.resource_mut::<Analysis>().is_on |= starts);
    }

    pub(super) fn toggle_autoplay(&mut self) {
        self.page.autoplay = self.page.autoplay.xor(Some(None));
        self.send(Action::Study);
    }

    pub(super) fn toggle_hidden_moves(&mut self) {
        self.page.hides_moves = !self.page.hides_moves;
        self.send(Action::Study);
    }

    pub(super) fn toggle_fold(&mut self, start: NodeId) {
        let record = self.front.record();
        if !self.page.folds.remove(&start) {
            self.page.folds.insert(start);
        }
        // The line on the board is always unfolded, so the board leaves one that is to fold.
        let is_inside = record.ancestry(record.cursor()).skip(1).any(|node| node == start);
        self.send(Action::Visit(if is_inside { start } else { record.cursor() }));
    }
}
