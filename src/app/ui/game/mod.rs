//! The panel beside the board.

mod controls;
mod entry;
mod moves;
mod players;

use bevy_egui::egui::{Rect, Ui};

pub(super) use self::entry::MOVE_BOX;
pub(super) use self::moves::{MoveList, plugin};
pub(super) use self::players::level_name;
use super::widgets::{paint_card, within};
use super::{GameView, View, access};

pub(super) fn show(root: &mut Ui, view: &mut View, game: &GameView) {
    let (panel, gap, compact) =
        (view.arrangement.panel, view.arrangement.gap, view.arrangement.compact);
    let (player_height, entry_height, padding) =
        if compact { (58.0, 38.0, 10.0) } else { (70.0, 44.0, 16.0) };
    let rows = |top: f32, bottom: f32| Rect::from_x_y_ranges(panel.x_range(), top..=bottom);
    let has_entry = game.table.seats.people() > 0;
    let entry = rows(panel.bottom() - entry_height, panel.bottom());
    let floor = if has_entry { entry.top() - gap } else { panel.bottom() };
    let (upper, lower) =
        (rows(panel.top(), panel.top() + player_height), rows(floor - player_height, floor));
    let middle = rows(upper.bottom() + gap, lower.top() - gap);

    // In the order that Tab goes through them.
    access::board(root, view, game);
    if has_entry {
        entry::show(&mut within(root, "entry", entry), view, game);
    }
    players::show(root, view, game, !game.layout.bottom, upper);
    paint_card(root, middle, false);
    let inner = middle.shrink(padding);
    let controls_top = controls::show(root, view, game, inner);
    moves::show(&mut within(root, "moves", inner.with_max_y(controls_top - gap)), view, game);
    players::show(root, view, game, game.layout.bottom, lower);
}
