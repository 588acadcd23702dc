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
use super::{Arrangement, GameView, View, access};

/// The cards of the panel, from the top.
pub(super) struct Cards {
    upper_player: Rect,
    pub(super) moves: Rect,
    lower_player: Rect,
    /// Only where a person plays.
    entry: Option<Rect>,
}

impl Cards {
    pub(super) fn new(
        &Arrangement { panel, gap, compact, .. }: &Arrangement,
        game: &GameView,
    ) -> Self {
        let (player_height, entry_height) = if compact { (58.0, 38.0) } else { (70.0, 44.0) };
        let entry = (game.table.seats.people() > 0)
            .then(|| panel.with_min_y(panel.bottom() - entry_height));
        let floor = entry.map_or(panel.bottom(), |entry| entry.top() - gap);
        let upper_player = panel.with_max_y(panel.top() + player_height);
        let lower_player = panel.with_min_y(floor - player_height).with_max_y(floor);
        let moves =
            panel.with_min_y(upper_player.bottom() + gap).with_max_y(lower_player.top() - gap);
        Self { upper_player, moves, lower_player, entry }
    }
}

pub(super) fn show(root: &mut Ui, view: &mut View, game: &GameView) {
    let cards = Cards::new(view.arrangement, game);
    // In the order that Tab goes through them.
    access::board(root, view, game);
    if let Some(entry) = cards.entry {
        entry::show(&mut within(root, "entry", entry), view, game);
    }
    players::show(root, view, game, !game.layout.bottom, cards.upper_player);
    paint_card(root, cards.moves, false);
    let inner = cards.moves.shrink(if view.arrangement.compact { 10.0 } else { 16.0 });
    let list_bottom = controls::show(root, view, game, inner) - view.arrangement.gap;
    moves::show(&mut within(root, "moves", inner.with_max_y(list_bottom)), view, game);
    players::show(root, view, game, game.layout.bottom, cards.lower_player);
}
