//! The My games screen: filters above, the list on the left, and the chosen game beside it.

mod detail;
pub(super) mod dialogs;
mod empty;
mod filters;
mod levels;
mod list;
mod selection;
mod status;
mod words;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_egui::egui::{self, Key, Modifiers, Ui};

use self::filters::Form;
use self::selection::Selection;
use super::style::CONTROL_HEIGHT;
use super::widgets::paint_card;
use super::{Panels, Screen, View};
use crate::app::Step;
use crate::app::games::{FileGame, FrontGame, OpenRecord};
use crate::app::library::Catalogue;

use crate::app::wake::Wake;
use crate::library::{Place, Row, is_same_game};
use crate::record::formats::Format;
use crate::rules::GameKind;

const WIDEST: f32 = 1400.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (keep_current, open_chosen_game).in_set(Step::Input));
}

#[derive(Default)]
pub(super) struct Page {
    form: Form,
    selection: Selection,
    /// The game to put on the board as soon as it has been read.
    opening: Option<Row>,
    /// The games to export, while their format is being chosen.
    export: Option<(Vec<Row>, Format)>,
}

/// The game on the board is filed when the screen is shown, and other copies' games are looked
/// for whenever the player comes back to it.
fn keep_current(
    panels: Res<Panels>,
    catalogue: Res<Catalogue>,
    mut focus: MessageReader<WindowFocused>,
    mut file_game: MessageWriter<FileGame>,
    mut was_shown: Local<bool>,
) {
    let (is_shown, returned) =
        (panels.screen == Screen::Library, focus.read().any(|it| it.focused));
    if is_shown && (returned || !*was_shown) {
        file_game.write(FileGame);
        catalogue.refresh();
    }
    *was_shown = is_shown;
}

fn open_chosen_game(
    mut panels: ResMut<Panels>,
    catalogue: Res<Catalogue>,
    on_board: Option<FrontGame>,
    mut open: MessageWriter<OpenRecord>,
    mut wake: ResMut<Wake>,
) {
    let Some((row, loaded)) = catalogue.loaded() else { return };
    if panels.library.opening != Some(*row) {
        return;
    }
    panels.library.opening = None;
    // The panel says why a game cannot be read.
    let Ok(record) = loaded else { return };
    // The board may be ahead of the library.
    if on_board.is_none_or(|open| !is_same_game(open.record(), record)) {
        let mut record = record.clone();
        // If it was imported, Save as can put it back in its file.
        if let Some(place) =
            Place::of(&record, 0, None).filter(|_| Place::all_in(&record).is_empty())
        {
            place.add_to(&mut record);
        }
        open.write(OpenRecord(record));
    }
    panels.show(Screen::Game);
    wake.soon();
}

pub(super) fn show(root: &mut Ui, view: &mut View) {
    let gap = view.arrangement.gap;
    let page = view.arrangement.page(WIDEST);
    let page = page.with_min_y(page.top() + 4.0);
    shortcuts(root, view);
    view.panels.library.selection.follow(view.catalogue);
    match view.catalogue.total.clone() {
        None => paint_card(root, page, false),
        Some(Err(error)) => empty::diagnostic(root, view, page, &error),
        Some(Ok(0)) => {
            paint_card(root, page, false);
            let room = status::show(root, view, page);
            empty::no_games(root, view, room);
        }
        Some(Ok(total)) => {
            filters::show(root, view, page.with_max_y(page.top() + CONTROL_HEIGHT));
            let rest = page.with_min_y(page.top() + CONTROL_HEIGHT + gap);
            let side_width = (rest.width() * 0.28).clamp(236.0, 360.0).round();
            let side = rest.with_min_x(rest.right() - side_width);
            list::show(root, view, rest.with_max_x(side.left() - gap), total as usize);
            let below = detail::show(root, view, side);
            levels::show(root, view, side.with_min_y(below + gap));
        }
    }

    let page = &mut view.panels.library;
    view.catalogue.want_matches(&page.form.filter());
    page.opening.take_if(|row| Some(*row) != page.selection.current());
    if let Some(row) = page.selection.current() {
        view.catalogue.want_record(row);
    }
}

/// The game that is filtered for, or else that of the chosen record.
fn game_in_mind(view: &View) -> GameKind {
    let chosen = view.catalogue.loaded().and_then(|(_, record)| record.as_ref().ok());
    (view.panels.library.form.chosen.game)
        .or(chosen.map(|record| record.setup().variant.game()))
        .unwrap_or(view.settings.new_game.game)
}

fn is_covered(context: &egui::Context, view: &View) -> bool {
    view.panels.dialog.is_some() || egui::Popup::is_any_open(context)
}

fn shortcuts(ui: &Ui, view: &mut View) {
    if is_covered(ui.ctx(), view) {
        return;
    }
    let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    if pressed(Key::F) {
        ui.memory_mut(|memory| memory.request_focus(filters::SEARCH_BOX.into()));
    }
    if !ui.ctx().text_edit_focused() && pressed(Key::Z) {
        undo(view);
    }
}

fn open(view: &mut View) {
    view.panels.library.opening = view.panels.library.selection.current();
}

fn delete(view: &mut View) {
    let rows = view.panels.library.selection.take(&view.catalogue.rows);
    if !rows.is_empty() {
        view.catalogue.delete(rows);
    }
}

fn undo(view: &mut View) {
    if let Some(rows) = view.catalogue.undo_deletion() {
        view.panels.library.selection.expect(rows);
    }
}
