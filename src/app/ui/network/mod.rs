//! What the window shows of network play: the Join screen, the host's wait, offers and chat.

mod banner;
mod chat;
mod join;
mod lobby;

use bevy::prelude::*;

pub(super) use self::banner::show as banner;
pub(super) use self::chat::show as chat;
pub(super) use self::join::show as join_screen;
pub(super) use self::lobby::show as lobby;
use super::game::Tab;
use super::{GameView, Panels, Screen, View};
use crate::app::Step;
use crate::app::network::{Online, Request, game_id};
use crate::app::wake::Wake;
use crate::app::workers::Waker;
use crate::library::ID_TAG;
use crate::locale::Locale;
use crate::net::{Code, Offer, Unfinished};
use crate::play::Action;
use crate::rules::Variant;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_link.in_set(Step::Sync).after(super::follow_the_board));
}

/// What the panels remember.
#[derive(Default)]
pub(super) struct Page {
    address: String,
    code: String,
    watch: bool,
    /// A game has been picked from the list, and the code is next.
    wants_code: bool,
    /// The unfinished game whose Discard has been pressed once.
    discarding: Option<String>,
    draft: String,
    lines_read: usize,
    /// The identity of the game that the board was last brought up for.
    shown: Option<String>,
}

/// Shows the board when a game arrives, and the Join screen until then.
fn follow_link(
    mut online: ResMut<Online>,
    mut panels: ResMut<Panels>,
    waker: Res<Waker>,
    mut actions: MessageReader<Action>,
    mut requests: MessageWriter<Request>,
    mut wake: ResMut<Wake>,
    mut was_linked: Local<bool>,
) {
    let link = online.link.as_ref();
    let game = link.and_then(|link| Some(game_id(&link.view().id, link.series()?)));
    let is_new_link = !std::mem::replace(&mut *was_linked, link.is_some());
    if let Some(link) = link.filter(|link| is_new_link && link.series().is_none()) {
        let page = &mut panels.network;
        (page.address, page.code) =
            (link.session.addresses.concat(), link.session.code.to_string());
        page.watch = link.view().me.is_none();
        panels.show(Screen::Network);
    }
    // An attempt that went on unseen would seize the board some time later.
    if link.is_some()
        && game.is_none()
        && !matches!(panels.screen, Screen::Network | Screen::Settings)
    {
        requests.write(Request::Leave);
        wake.soon();
    }
    // Asking for a rematch starts nothing yet, and the answer may come as chat.
    if actions.read().filter(|action| **action == Action::PlayAgain).count() > 0 && game.is_some() {
        panels.game.tab = Tab::Chat;
    }
    if game != panels.network.shown {
        if game.is_some() {
            panels.show(Screen::Game);
            panels.typed_move.clear();
        }
        panels.game.tab = if game.is_some() { Tab::Chat } else { Tab::Moves };
        panels.network.shown = game;
        wake.soon();
    }
    online.browse(panels.screen == Screen::Network, &waker);
}

/// The unfinished network game that Continue stands for: the one on the board, or else the latest.
pub(super) fn resumable<'a>(view: &View<'a>, game: Option<&GameView>) -> Option<&'a Unfinished> {
    let is_open = |saved: &&Unfinished| match game {
        Some(game) => game.front.record().tag(ID_TAG) == Some(&game_id(&saved.id, &saved.series)),
        // A finished game that the other player may not have yet is left to the Join screen.
        None => saved.series.network_game().outcome().is_none(),
    };
    view.online.unfinished.iter().find(is_open)
}

/// Whether there is chat that has not been on the screen.
pub(super) fn has_unread(view: &View) -> bool {
    view.online
        .on_board()
        .is_some_and(|link| link.view().chat.count > view.panels.network.lines_read)
}

/// What another game is called: a network game's must be agreed to.
pub(super) fn again_key(view: &View) -> Option<&'static str> {
    match view.online.on_board() {
        None => Some("play-again"),
        Some(link) if !link.view().together => None,
        Some(link) if link.offer_to_me() == Some(Offer::Rematch) => Some("net-accept-rematch"),
        Some(link) => link.may_offer(Offer::Rematch).then_some("net-rematch"),
    }
}

fn grouped(code: Code) -> String {
    let digits = code.to_string();
    format!("{} {}", &digits[..3], &digits[3..])
}

fn game_and_rule(text: &Locale, variant: Variant) -> String {
    match variant.game().variants() {
        [_] => text.game(variant.game()),
        _ => format!("{} · {}", text.game(variant.game()), text.variant(variant)),
    }
}
