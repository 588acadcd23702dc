//! The buttons under the move list, and the banner above them.

use bevy_egui::egui::{self, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;

use super::{Tab, review};
use crate::app::coach::{Advice, Ask, is_allowed};
use crate::app::network::{Link, Request};
use crate::app::notices::repetition_warning;
use crate::app::play::{Action, MoveRequested};
use crate::app::ui::dialogs::Dialog;
use crate::app::ui::style::{CONTROL_HEIGHT, CONTROL_RADIUS, bold, regular};
use crate::app::ui::widgets::{Button, columns, within};
use crate::app::ui::{GameView, Screen, View, network, new_game};
use crate::net::Offer;
use crate::rules::{Move, Outcome, Side, Variant};

const GAP: f32 = 6.0;

enum Effect {
    Act(Action),
    Ask(Dialog),
    Online(Request),
    Pass,
    NewGame,
    PlayOn,
    Coach(Ask),
    Review,
}

struct Control {
    key: &'static str,
    icon: &'static str,
    /// `None` while it cannot be used.
    effect: Option<Effect>,
    primary: bool,
    wordless: bool,
}

fn control(key: &'static str, icon: &'static str, effect: Option<Effect>) -> Control {
    Control { key, icon, effect, primary: false, wordless: false }
}

fn main_control(key: &'static str, icon: &'static str, action: Action) -> Control {
    Control { primary: true, ..control(key, icon, Some(Effect::Act(action))) }
}

/// Fills `room` from the bottom, and returns how far up that came.
pub(super) fn show(ui: &mut Ui, view: &mut View, game: &GameView, room: Rect) -> f32 {
    let mut top = room.bottom() - 2.0 * CONTROL_HEIGHT - GAP;
    let rows = room.with_min_y(top);
    // They come first, so that Tab reaches their buttons first.
    top = network::banner(ui, view, room.with_max_y(top - 10.0)).unwrap_or(top);
    let guide = super::opening::show(ui, view, game, room.with_max_y(top - 10.0));
    row(ui, view, game, navigation(game), rows);
    let lower = rows.with_min_y(rows.top() + CONTROL_HEIGHT + GAP);
    match review::in_focus(view, game) {
        Some(review) => {
            review::buttons(&mut within(ui, "review buttons", lower), view, game, review)
        }
        None => row(ui, view, game, decisions(view, game), lower),
    }
    let voice = view.text.voice(view.settings, game.table.rules.kind());
    let advice = game
        .coach
        .adviser
        .advice
        .as_ref()
        .map(|advice| advice.words(game.table.rules.game(), voice));
    // The other tabs need the room.
    let tab = view.panels.game.tab;
    let has_room = tab == Tab::Moves || tab == Tab::Chat && top == rows.top();
    let state = || banner_text(view, game).filter(|_| has_room);
    if let Some((title, body)) =
        advice.map(|(key, body)| (view.text.text(key), body)).or_else(state)
    {
        top = banner(ui, view, &title, &body, room.with_max_y(top - 10.0));
    }
    guide.unwrap_or(top)
}

fn navigation(game: &GameView) -> Vec<Control> {
    let table = game.table;
    let act = |allowed: bool, action| allowed.then_some(Effect::Act(action));
    let (back, ahead) = (!table.rules.history().is_empty(), table.record.has_next());
    let flip = control("flip", icon::ARROWS_DOWN_UP, act(true, Action::Flip));
    if table.seats.studying || table.seats.is_remote() {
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
        control("undo", icon::ARROW_U_UP_LEFT, act(table.can_undo(), Action::Undo)),
        control(
            "redo",
            icon::ARROW_U_UP_RIGHT,
            act(table.record.next_act().is_some(), Action::Redo),
        ),
        flip,
    ];
    if is_allowed(table) {
        let is_nudged = matches!(game.coach.adviser.advice, Some(Advice::Nudge(_)));
        let may_ask = table.obstacle().is_none() && table.rules.opening().is_none();
        let key = if is_nudged { "hint-more" } else { "hint" };
        controls.push(control(key, icon::LIGHTBULB, may_ask.then_some(Effect::Coach(Ask::Hint))));
    }
    controls
}

/// What the players can decide about the game at this point.
fn decisions(view: &View, game: &GameView) -> Vec<Control> {
    if let Some(link) = view.online.on_board() {
        return remote_decisions(game, link);
    }
    let (table, rules) = (game.table, &game.table.rules);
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
    if table.seats.studying {
        let play_on = rules.outcome().is_none().then_some(Effect::PlayOn);
        return vec![control("play-from-here", icon::PLAY, play_on), new_game];
    }
    if table.outcome().is_some() {
        return vec![
            main_control("play-again", icon::ARROW_CLOCKWISE, Action::PlayAgain),
            control("panel-review", icon::CHART_LINE, Some(Effect::Review)),
            new_game,
        ];
    }
    if table.is_paused() {
        return vec![main_control("play-on", icon::PLAY, Action::Resume), new_game];
    }
    let pause = control("pause", icon::PAUSE, Some(Effect::Act(Action::Pause)));
    let Some(hand) = table.seats.hand(rules.actor()) else { return vec![pause, new_game] };
    let offer = if table.seats.people() == 2 {
        Effect::Ask(Dialog::DrawOffer(hand))
    } else {
        Effect::Act(Action::OfferDraw)
    };
    let offer = table.obstacle().is_none().then_some(offer);
    in_play(game, hand, table.clock.is_some().then_some(pause), offer)
}

/// In a network game, the other player has a say in most things.
fn remote_decisions(game: &GameView, link: &Link) -> Vec<Control> {
    let table = game.table;
    let leave = control("net-leave", icon::SIGN_OUT, Some(Effect::Online(Request::Leave)));
    let ask = |offer, action| link.may_offer(offer).then_some(Effect::Act(action));
    match table.seats.hand(table.rules.actor()).filter(|_| link.view().me.is_some()) {
        _ if table.is_live() && table.record.has_next() => {
            vec![main_control("net-to-live", icon::PLAY, Action::GoTo(usize::MAX))]
        }
        None => vec![leave],
        Some(_) if !table.is_live() => {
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
    let (rules, may_move) = (&game.table.rules, game.table.obstacle().is_none());
    let draw = match rules.claim() {
        Some(_) => main_control("claim-draw", icon::HANDSHAKE, Action::ClaimDraw),
        None => control("offer-draw", icon::HANDSHAKE, offer),
    };
    let may_pass = may_move && rules.opening().is_none() && rules.examine(Move::Pass).is_ok();
    let pass = (rules.variant() == Variant::Renju)
        .then(|| control("pass", icon::SKIP_FORWARD, may_pass.then_some(Effect::Pass)));
    pass.into_iter()
        .chain(extra)
        .chain([draw, control("resign", icon::FLAG, Some(Effect::Ask(Dialog::Resign(hand))))])
        .collect()
}

fn row(ui: &mut Ui, view: &mut View, game: &GameView, controls: Vec<Control>, room: Rect) {
    for (cell, control) in columns(room, controls.len(), CONTROL_HEIGHT).zip(controls) {
        let (label, width) = (view.text.text(control.key), cell.width());
        let cell = &mut within(ui, control.key, cell);
        let button = Button::new(&label);
        let button = match width {
            _ if control.wordless || button.natural_width(cell) - 24.0 > width => {
                Button::icon_only(control.icon, &label)
            }
            ..=90.0 => button,
            _ => button.icon(control.icon),
        };
        let button = button.width(width).enabled(control.effect.is_some());
        let clicked = if control.primary { button.primary() } else { button }.show(cell).clicked();
        match control.effect.filter(|_| clicked) {
            Some(Effect::Act(action)) => view.requests.actions.push(action),
            Some(Effect::Online(request)) => view.send(request),
            Some(Effect::Ask(dialog)) => view.panels.dialog = Some(dialog),
            Some(Effect::Pass) => view.requests.moves.push(MoveRequested::by_person(Move::Pass)),
            Some(Effect::NewGame) => view.panels.show(Screen::Home),
            Some(Effect::PlayOn) => {
                new_game::offer_to_play_on(
                    view,
                    game.table.record.setup().clone(),
                    game.table.rules.game(),
                );
            }
            Some(Effect::Coach(ask)) => view.send(ask),
            Some(Effect::Review) => review::start(view, game),
            None => {}
        }
    }
}

fn banner_text(view: &View, game: &GameView) -> Option<(String, String)> {
    let (text, table) = (view.text, game.table);
    let kind = table.rules.kind();
    if let Some(outcome) = table.outcome() {
        Some((text.result(kind, outcome), text.ending(kind, outcome)))
    } else if let Some(warning) = repetition_warning(text, table) {
        Some((text.text("banner-repetition"), warning))
    } else {
        let claim = table.rules.claim()?;
        Some((text.text("banner-claim"), text.ending(kind, Outcome::draw(claim))))
    }
}

/// Paints at the bottom of `room`, and returns its own top.
fn banner(ui: &mut Ui, view: &View, title: &str, body: &str, room: Rect) -> f32 {
    let padding = vec2(14.0, 10.0);
    let width = room.width() - 2.0 * padding.x;
    let heading = ui.painter().layout(title.to_owned(), bold(14.0), view.palette.accent_ink, width);
    let words = ui.painter().layout(body.to_owned(), regular(14.0), view.palette.text, width);
    let heading_height = heading.size().y + 4.0;
    let rect = room.with_min_y(room.bottom() - heading_height - words.size().y - 2.0 * padding.y);
    ui.interact(rect, egui::Id::new("banner"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{title}. {body}")));
    let painter = ui.painter();
    painter.rect_filled(rect, CONTROL_RADIUS, view.palette.control);
    painter.rect_filled(
        rect.with_max_x(rect.left() + 3.0).shrink2(vec2(0.0, 10.0)),
        1,
        view.palette.accent,
    );
    painter.galley(rect.min + padding, heading, view.palette.text);
    painter.galley(rect.min + padding + vec2(0.0, heading_height), words, view.palette.text);
    rect.top()
}
