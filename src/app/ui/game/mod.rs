//! The panel beside the board.

mod analysis;
mod banner;
mod comment;
mod controls;
pub(super) mod engine_failure;
mod entry;
mod header;
mod move_list;
mod moves;
mod notes;
mod opening;
mod options;
mod players;
mod review;

use bevy::app::App;
use bevy_egui::egui::{self, Rect, Ui};

pub(super) use self::entry::{MOVE_BOX, show as move_box};
pub(super) use self::header::Tab;
pub(super) use self::move_list::MoveList;
pub(super) use self::players::paint_piece;
pub(super) use self::review::start as start_review;
use super::widgets::{paint_card, within};
use super::{Arrangement, GameView, View, access, network};
use crate::play::OpenGame;
use crate::record::Pen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((comment::plugin, engine_failure::plugin, move_list::plugin, opening::plugin));
}

/// What the panel remembers.
#[derive(Default)]
pub(super) struct Page {
    pub(super) tab: Tab,
    /// The part of a move that the wheel has been turned.
    pub(super) wheel: f32,
    pen: Pen,
    /// The number of fifth moves that is about to be declared.
    fifths: u8,
    comment: comment::Comment,
    engine_failure: Option<engine_failure::Question>,
}

impl Page {
    /// While a game is played, arrows are for thinking, and are kept only if the notes are open.
    pub(super) fn pen_for(&self, front: &OpenGame) -> Option<Pen> {
        (!front.is_temporary() && (front.is_study() || self.tab == Tab::Notes)).then_some(self.pen)
    }
}

/// The cards of the panel, from the top.
pub(super) struct Cards {
    upper_player: Rect,
    pub(super) moves: Rect,
    lower_player: Rect,
    /// Only where a person plays.
    entry: Option<Rect>,
}

impl Cards {
    pub(super) fn new(view: &View, game: &GameView) -> Self {
        let &Arrangement { panel, gap, compact, .. } = view.arrangement;
        let (player_height, entry_height) = if compact { (58.0, 38.0) } else { (70.0, 44.0) };
        let player_height =
            if game.front.is_study() { player_height - 20.0 } else { player_height };
        let entry = (game.front.people() > 0 && review::in_focus(view, game).is_none())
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
    let cards = Cards::new(view, game);
    // In the order that Tab goes through them.
    access::board(root, view, game);
    analysis::bar(root, view, game);
    if let Some(entry) = cards.entry {
        entry::show(&mut within(root, "entry", entry), view, game);
    }
    // A swap changes the colours on the cards, and turns neither them nor the board.
    let lower = game.front.position().swapped(game.layout.bottom);
    players::show(root, view, game, !lower, cards.upper_player);
    paint_card(root, cards.moves, false);
    let inner = cards.moves.shrink(if view.arrangement.compact { 10.0 } else { 16.0 });
    if let Some(link) = view.online.on_board().filter(|link| link.is_waiting_for_guest()) {
        network::lobby(root, view, link, inner);
    } else {
        record_card(root, view, game, inner);
    }
    players::show(root, view, game, lower, cards.lower_player);
}

fn record_card(root: &mut Ui, view: &mut View, game: &GameView, inner: Rect) {
    let list_bottom = controls::show(root, view, game, inner) - view.arrangement.gap;
    let ui = &mut within(root, "moves", inner.with_max_y(list_bottom));
    ui.spacing_mut().item_spacing.y = 6.0;
    header::show(ui, view, game);
    // An offer on top of an opening's guide can leave a small window no room.
    let height = ui.available_height();
    if height < 2.0 * moves::ROW_HEIGHT {
        return;
    }
    if view.panels.game.tab == Tab::Chat && height < 7.0 * moves::ROW_HEIGHT {
        return network::chat(ui, view, height);
    }
    // The list keeps a row or two, however much the section has to say.
    let section =
        egui::ScrollArea::vertical().id_salt(view.panels.game.tab).min_scrolled_height(0.0);
    let room = ui.available_height()
        - if review::in_focus(view, game).is_some() { 2.0 } else { 3.0 } * moves::ROW_HEIGHT;
    section.max_height(room.max(60.0)).auto_shrink([false, true]).show(ui, |ui| {
        match view.panels.game.tab {
            Tab::Moves => comment::read(ui, view, game),
            Tab::Notes => notes::show(ui, view, game),
            Tab::Analysis => analysis::show(ui, view, game),
            Tab::Review => review::show(ui, view, game),
            Tab::Chat => network::chat(ui, view, room.min(140.0 + room / 5.0)),
        }
    });
    moves::show(ui, view, game);
}
