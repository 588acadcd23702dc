//! The buttons under the move list, and the banner above them.

use bevy_egui::egui::{self, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;

use crate::app::notices::repetition_warning;
use crate::app::play::{Action, MoveRequested};
use crate::app::ui::dialogs::Dialog;
use crate::app::ui::style::{CONTROL_HEIGHT, CONTROL_RADIUS, bold, regular};
use crate::app::ui::widgets::{Button, within};
use crate::app::ui::{GameView, Screen, View};
use crate::rules::{Move, Outcome, Variant};

const GAP: f32 = 6.0;

enum Effect {
    Act(Action),
    Ask(Dialog),
    Pass,
    NewGame,
}

struct Control {
    key: &'static str,
    icon: &'static str,
    /// `None` while it cannot be used.
    effect: Option<Effect>,
    primary: bool,
}

fn control(key: &'static str, icon: &'static str, effect: Option<Effect>) -> Control {
    Control { key, icon, effect, primary: false }
}

fn main_control(key: &'static str, icon: &'static str, action: Action) -> Control {
    Control { primary: true, ..control(key, icon, Some(Effect::Act(action))) }
}

/// Fills `room` from the bottom, and returns how far up that came.
pub(super) fn show(ui: &mut Ui, view: &mut View, game: &GameView, room: Rect) -> f32 {
    let table = game.table;
    let navigation = vec![
        control(
            "undo",
            icon::ARROW_U_UP_LEFT,
            table.can_undo().then_some(Effect::Act(Action::Undo)),
        ),
        control(
            "redo",
            icon::ARROW_U_UP_RIGHT,
            table.record.has_next().then_some(Effect::Act(Action::Redo)),
        ),
        control("flip", icon::ARROWS_DOWN_UP, Some(Effect::Act(Action::Flip))),
    ];
    let mut top = room.bottom() - 2.0 * CONTROL_HEIGHT - GAP;
    row(ui, view, navigation, room.with_min_y(top));
    row(ui, view, decisions(game), room.with_min_y(top + CONTROL_HEIGHT + GAP));
    if let Some((title, body)) = banner_text(view, game) {
        top = banner(ui, view, &title, &body, room.with_max_y(top - 10.0));
    }
    top
}

/// What the players can decide about the game at this point.
fn decisions(game: &GameView) -> Vec<Control> {
    let (table, rules) = (game.table, &game.table.rules);
    let new_game = control("new-game", icon::PLUS, Some(Effect::NewGame));
    if table.outcome().is_some() {
        return vec![
            main_control("play-again", icon::ARROW_CLOCKWISE, Action::PlayAgain),
            new_game,
        ];
    }
    if table.is_waiting() {
        return vec![main_control("play-on", icon::PLAY, Action::Resume), new_game];
    }
    let Some(hand) = table.seats.hand(rules.turn()) else {
        return vec![control("pause", icon::PAUSE, Some(Effect::Act(Action::Pause))), new_game];
    };
    let may_move = table.obstacle().is_none();
    let offer = if table.seats.people() == 2 {
        Effect::Ask(Dialog::DrawOffer(hand))
    } else {
        Effect::Act(Action::OfferDraw)
    };
    let draw = match rules.claim() {
        Some(_) => main_control("claim-draw", icon::HANDSHAKE, Action::ClaimDraw),
        None => control("offer-draw", icon::HANDSHAKE, may_move.then_some(offer)),
    };
    let may_pass = may_move && rules.examine(Move::Pass).is_ok();
    let pass = (rules.variant() == Variant::Renju)
        .then(|| control("pass", icon::SKIP_FORWARD, may_pass.then_some(Effect::Pass)));
    pass.into_iter()
        .chain([draw, control("resign", icon::FLAG, Some(Effect::Ask(Dialog::Resign(hand))))])
        .collect()
}

fn row(ui: &mut Ui, view: &mut View, controls: Vec<Control>, room: Rect) {
    let width = (room.width() + GAP) / controls.len() as f32 - GAP;
    for (index, control) in (0_u8..).zip(controls) {
        let corner = room.min + vec2(f32::from(index) * (width + GAP), 0.0);
        let cell =
            &mut within(ui, control.key, Rect::from_min_size(corner, vec2(width, CONTROL_HEIGHT)));
        let label = view.text.text(control.key);
        let button = Button::new(&label).width(width).enabled(control.effect.is_some());
        let button = if width > 100.0 { button.icon(control.icon) } else { button };
        let clicked = if control.primary { button.primary() } else { button }.show(cell).clicked();
        match control.effect.filter(|_| clicked) {
            Some(Effect::Act(action)) => view.requests.actions.push(action),
            Some(Effect::Ask(dialog)) => view.panels.dialog = Some(dialog),
            Some(Effect::Pass) => view.requests.moves.push(MoveRequested::by_person(Move::Pass)),
            Some(Effect::NewGame) => view.panels.show(Screen::Home),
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
