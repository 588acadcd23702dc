//! The buttons under the move list, and what is stacked above them.

use bevy_egui::egui::{Rect, Ui};

use super::options::{Control, Effect, decisions, navigation};
use super::{Tab, banner, review};
use crate::app::games::MoveRequested;
use crate::app::ui::style::CONTROL_HEIGHT;
use crate::app::ui::widgets::{Button, columns, within};
use crate::app::ui::{GameView, Screen, View, network, new_game};
use crate::rules::Move;

const GAP: f32 = 6.0;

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
    // The other tabs need the room.
    let tab = view.panels.game.tab;
    let shows_state = tab == Tab::Moves || tab == Tab::Chat && top == rows.top();
    top = banner::show(ui, view, game, room.with_max_y(top - 10.0), shows_state).unwrap_or(top);
    guide.unwrap_or(top)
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
            Some(Effect::Act(action)) => view.send(action),
            Some(Effect::Online(request)) => view.send(request),
            Some(Effect::Ask(dialog)) => view.panels.dialog = Some(dialog),
            Some(Effect::Pass) => view.send(MoveRequested::by_person(Move::Pass)),
            Some(Effect::NewGame) => view.panels.show(Screen::Home),
            Some(Effect::PlayOn) => {
                new_game::offer_to_play_on(
                    view,
                    game.front.record().setup().clone(),
                    game.front.position().game(),
                );
            }
            Some(Effect::Coach(ask)) => view.send(ask),
            Some(Effect::Review) => review::start(view, game),
            None => {}
        }
    }
}
