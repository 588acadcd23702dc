//! What can be done with the game at this point, as the buttons under the move list offer it.

use egui_phosphor::regular as icon;

use crate::app::coach::{Advice, Ask, is_allowed};
use crate::app::network::{Link, Request};
use crate::app::ui::dialogs::Dialog;
use crate::app::ui::{GameView, View, network};
use crate::net::Offer;
use crate::play::Action;
use crate::rules::{Cause, Move, Side};

pub(super) enum Effect {
    Act(Action),
    Ask(Dialog),
    Online(Request),
    Pass,
    NewGame,
    PlayOn,
    Coach(Ask),
    Review,
}

pub(super) struct Control {
    pub(super) key: &'static str,
    pub(super) icon: &'static str,
    /// `None` while it cannot be used.
    pub(super) effect: Option<Effect>,
    pub(super) primary: bool,
    pub(super) wordless: bool,
}

fn control(key: &'static str, icon: &'static str, effect: Option<Effect>) -> Control {
    Control { key, icon, effect, primary: false, wordless: false }
}

fn main_control(key: &'static str, icon: &'static str, action: Action) -> Control {
    Control { primary: true, ..control(key, icon, Some(Effect::Act(action))) }
}

pub(super) fn navigation(game: &GameView) -> Vec<Control> {
    let front = game.front;
    let act = |allowed: bool, action| allowed.then_some(Effect::Act(action));
    let (back, ahead) = (!front.position().history().is_empty(), front.record().has_next());
    let flip = control("flip", icon::ARROWS_DOWN_UP, act(true, Action::Flip));
    if front.is_study() || front.is_remote() {
        let controls = [
            control("go-first", icon::CARET_LINE_LEFT, act(back, Action::GoTo(0))),
            control("go-back", icon::CARET_LEFT, act(back, Action::Step(-1))),
            control("go-forward", icon::CARET_RIGHT, act(ahead, Action::Step(1))),
            control("go-last", icon::CARET_LINE_RIGHT, act(ahead, Action::GoTo(usize::MAX))),
            flip,
        ];
        return controls.map(|control| Control { wordless: true, ..control }).into();
    }
    let mut controls = vec![
        control("undo", icon::ARROW_U_UP_LEFT, act(front.allows(&Action::Undo), Action::Undo)),
        control(
            "redo",
            icon::ARROW_U_UP_RIGHT,
            act(front.record().next_act().is_some() && !front.is_looking_back(), Action::Redo),
        ),
        flip,
    ];
    if is_allowed(front) {
        let is_nudged = matches!(game.coach.adviser.advice, Some(Advice::Nudge(_)));
        let may_ask = front.obstacle().is_none() && front.position().opening().is_none();
        let key = if is_nudged { "hint-more" } else { "hint" };
        controls.push(control(key, icon::LIGHTBULB, may_ask.then_some(Effect::Coach(Ask::Hint))));
    }
    controls
}

/// What the players can decide about the game at this point.
pub(super) fn decisions(view: &View, game: &GameView) -> Vec<Control> {
    if let Some(link) = view.online.on_board() {
        return remote_decisions(game, link);
    }
    let (front, rules) = (game.front, game.front.position());
    let new_game = control("new-game", icon::PLUS, Some(Effect::NewGame));
    if matches!(game.coach.adviser.advice, Some(Advice::Warning(..))) {
        return vec![
            main_control("warning-take-back", icon::ARROW_U_UP_LEFT, Action::Undo),
            control("warning-stand", icon::PLAY, Some(Effect::Coach(Ask::Dismiss))),
        ];
    }
    if let Some(saved) = network::resumable(view, Some(game)) {
        let resume = Effect::Online(Request::Resume(saved.id.clone()));
        return vec![
            Control { primary: true, ..control("net-reconnect", icon::WIFI_HIGH, Some(resume)) },
            new_game,
        ];
    }
    if front.is_study() {
        let play_on = rules.outcome().is_none().then_some(Effect::PlayOn);
        return vec![control("play-from-here", icon::PLAY, play_on), new_game];
    }
    if front.outcome().is_some() {
        return vec![
            main_control("play-again", icon::ARROW_CLOCKWISE, Action::PlayAgain),
            control("panel-review", icon::CHART_LINE, Some(Effect::Review)),
            new_game,
        ];
    }
    if front.is_paused() {
        return vec![main_control("play-on", icon::PLAY, Action::Resume), new_game];
    }
    if front.is_looking_back() {
        return looking_back(game);
    }
    let pause = control("pause", icon::PAUSE, Some(Effect::Act(Action::Pause)));
    let Some(hand) = front.hand(rules.actor()) else { return vec![pause, new_game] };
    let offer = if front.people() == 2 {
        Effect::Ask(Dialog::DrawOffer(hand))
    } else {
        Effect::Act(Action::OfferDraw)
    };
    let offer = front.obstacle().is_none().then_some(offer);
    in_play(game, hand, front.has_clocks().then_some(pause), offer)
}

/// The game goes on meanwhile, and it is there that a player resigns.
fn looking_back(game: &GameView) -> Vec<Control> {
    let present = game.front.present();
    let back = main_control("back-to-play", icon::PLAY, Action::Visit(present.node));
    [back].into_iter().chain(present.hand().map(resign)).collect()
}

fn resign(side: Side) -> Control {
    control("resign", icon::FLAG, Some(Effect::Ask(Dialog::Resign(side))))
}

/// In a network game, the other player has a say in most things.
fn remote_decisions(game: &GameView, link: &Link) -> Vec<Control> {
    let front = game.front;
    let leave = control("net-leave", icon::SIGN_OUT, Some(Effect::Online(Request::Leave)));
    let ask = |offer, action| link.may_offer(offer).then_some(Effect::Act(action));
    match front.hand(front.position().actor()).filter(|_| link.view().me.is_some()) {
        _ if front.is_looking_back() => looking_back(game),
        None => vec![leave],
        Some(_) if !front.is_live() => {
            let rematch = ask(Offer::Rematch, Action::PlayAgain);
            let primary = rematch.is_some() && link.offer_to_me().is_none();
            vec![
                Control { primary, ..control("net-rematch", icon::ARROW_CLOCKWISE, rematch) },
                leave,
            ]
        }
        Some(hand) => {
            let back =
                control("net-take-back", icon::ARROW_U_UP_LEFT, ask(Offer::Takeback, Action::Undo));
            in_play(game, hand, Some(back), ask(Offer::Draw, Action::OfferDraw))
        }
    }
}

/// For a person who plays `hand` in a game that is going on.
fn in_play(
    game: &GameView,
    hand: Side,
    extra: Option<Control>,
    offer: Option<Effect>,
) -> Vec<Control> {
    let (rules, may_move) = (game.front.position(), game.front.obstacle().is_none());
    let draw = match rules.claim() {
        Some(_) => main_control("claim-draw", icon::HANDSHAKE, Action::ClaimDraw),
        None => control("offer-draw", icon::HANDSHAKE, offer),
    };
    let refusal = rules.examine(Move::Pass).err().map(|refusal| refusal.cause);
    let may_pass = may_move && rules.opening().is_none() && refusal.is_none();
    let pass = (refusal != Some(Cause::NoPassing))
        .then(|| control("pass", icon::SKIP_FORWARD, may_pass.then_some(Effect::Pass)));
    pass.into_iter().chain(extra).chain([draw, resign(hand)]).collect()
}
