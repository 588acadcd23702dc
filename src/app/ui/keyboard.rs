//! Shortcuts, the keys that work the board, and the sheet that lists them.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Event, Key, KeyboardShortcut, Modifiers};

use super::access::BOARD;
use super::dialogs::Dialog;
use super::game::MOVE_BOX;
use super::{GameView, Screen, View, home};
use crate::app::board::BoardEvent;
use crate::app::play::Action;
use crate::keyed::keyed_enum;
use crate::locale::Locale;

keyed_enum! {
    Command {
        TypeMove = "type-move",
        Undo = "undo",
        Redo = "redo",
        Back = "back",
        Forward = "forward",
        First = "first",
        Last = "last",
        Flip = "flip",
        Mute = "mute",
        NewGame = "new-game",
        Settings = "settings",
        Sheet = "sheet",
    }
}

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// `Modifiers::COMMAND` is Cmd on macOS and Ctrl elsewhere.
const BINDINGS: [(Modifiers, Key, Command); 15] = [
    (Modifiers::NONE, Key::T, Command::TypeMove),
    (Modifiers::NONE, Key::Slash, Command::TypeMove),
    (Modifiers::COMMAND, Key::Z, Command::Undo),
    (Modifiers::COMMAND, Key::Y, Command::Redo),
    (COMMAND_SHIFT, Key::Z, Command::Redo),
    (Modifiers::NONE, Key::PageUp, Command::Back),
    (Modifiers::NONE, Key::PageDown, Command::Forward),
    (Modifiers::NONE, Key::Home, Command::First),
    (Modifiers::NONE, Key::End, Command::Last),
    (Modifiers::NONE, Key::F, Command::Flip),
    (Modifiers::NONE, Key::M, Command::Mute),
    (Modifiers::COMMAND, Key::N, Command::NewGame),
    (Modifiers::COMMAND, Key::Comma, Command::Settings),
    (Modifiers::NONE, Key::F1, Command::Sheet),
    (Modifiers::NONE, Key::Questionmark, Command::Sheet),
];

/// Each row of the sheet: the keys, and what they do.
pub(super) fn sheet(context: &egui::Context, text: &Locale) -> Vec<(String, String)> {
    let fixed = [("← ↑ → ↓", "cursor"), ("Enter", "confirm"), ("Esc", "cancel"), ("Tab", "focus")];
    let fixed = fixed.map(|(keys, key)| (keys.to_owned(), key));
    let bound = Command::ALL.iter().map(|&command| {
        let keys =
            BINDINGS.iter().filter(|(.., bound)| *bound == command).map(|&(modifiers, key, _)| {
                match key {
                    Key::Slash | Key::Questionmark => key.symbol_or_name().to_owned(),
                    _ => context
                        .format_shortcut(&KeyboardShortcut::new(modifiers, key))
                        .replace("Comma", ","),
                }
            });
        (keys.collect::<Vec<_>>().join("   "), command.key())
    });
    fixed
        .into_iter()
        .chain(bound)
        .map(|(keys, key)| (keys, text.text(&format!("shortcut-{key}"))))
        .collect()
}

pub(super) fn shortcuts(context: &egui::Context, view: &mut View, game: Option<&GameView>) {
    let asking = view.panels.dialog.is_some_and(|dialog| dialog != Dialog::Result);
    if asking || egui::Popup::is_any_open(context) {
        return;
    }
    let events = context.input(|input| input.events.clone());
    for (index, event) in events.into_iter().enumerate() {
        let Event::Key { key, modifiers, pressed: true, .. } = event else { continue };
        let game = game.filter(|_| view.panels.screen == Screen::Game);
        let typing = context.text_edit_focused();
        // Some layouts need Shift for a sign.
        let shift = modifiers.shift && !matches!(key, Key::Slash | Key::Questionmark);
        let pressed = Modifiers { shift, ..modifiers };
        let command = BINDINGS
            .iter()
            .find(|(wanted, bound, _)| *bound == key && pressed.matches_exact(*wanted));
        match command.map(|&(.., command)| command) {
            Some(command)
                if typing && belongs_to_text_box(context, view, command, modifiers, key) => {}
            Some(Command::TypeMove) if game.is_some() => {
                context.memory_mut(|memory| memory.request_focus(MOVE_BOX.into()));
                // The key that opens the box is not typed into it, but those after it are.
                context.input_mut(|input| _ = input.events.drain(..=index));
                return;
            }
            Some(command) => run(command, view, game),
            None => plain_key(context, view, key, game.is_some()),
        }
    }
}

fn belongs_to_text_box(
    context: &egui::Context,
    view: &View,
    command: Command,
    modifiers: Modifiers,
    key: Key,
) -> bool {
    match command {
        Command::Undo | Command::Redo => {
            !context.memory(|memory| memory.has_focus(MOVE_BOX.into()))
                || !view.panels.typed_move.is_empty()
        }
        _ => !modifiers.command && !matches!(key, Key::F1 | Key::PageUp | Key::PageDown),
    }
}

fn run(command: Command, view: &mut View, game: Option<&GameView>) {
    let plies = game.map_or(0, |game| game.table.rules.history().len());
    let action = match command {
        Command::Undo => Action::Undo,
        Command::Redo => Action::Redo,
        Command::Back => Action::GoTo(plies.saturating_sub(1)),
        Command::Forward => Action::GoTo(plies + 1),
        Command::First => Action::GoTo(0),
        Command::Last => Action::GoTo(game.map_or(0, |game| game.moves.plies)),
        Command::Flip => Action::Flip,
        Command::Mute => return view.settings.muted = !view.settings.muted,
        Command::NewGame => return view.panels.show(Screen::Home),
        Command::Settings => return view.panels.show(Screen::Settings),
        Command::Sheet => return view.panels.dialog = Some(Dialog::Shortcuts),
        Command::TypeMove => return,
    };
    view.requests.actions.extend(game.map(|_| action));
}

/// Arrows, Enter and Escape, unless a control has the focus and wants them.
fn plain_key(context: &egui::Context, view: &mut View, key: Key, on_board: bool) {
    let focus = context.memory(|memory| memory.focused());
    if view.panels.dialog.is_some() || focus.is_some_and(|id| id != BOARD.into()) {
        return;
    }
    let event = match (view.panels.screen, key) {
        (Screen::Home, Key::Enter) => return home::start(view),
        (Screen::Settings, Key::Escape) => return view.panels.show(view.panels.before_settings),
        _ if !on_board => return,
        (_, Key::ArrowLeft) => BoardEvent::Arrow(Vec2::NEG_X),
        (_, Key::ArrowRight) => BoardEvent::Arrow(Vec2::X),
        (_, Key::ArrowUp) => BoardEvent::Arrow(Vec2::Y),
        (_, Key::ArrowDown) => BoardEvent::Arrow(Vec2::NEG_Y),
        (_, Key::Enter | Key::Space) => BoardEvent::Confirm,
        (_, Key::Escape) => BoardEvent::Cancel,
        _ => return,
    };
    view.board_events.push_back(event);
    context.memory_mut(|memory| {
        memory.request_focus(BOARD.into());
        // Otherwise egui would also move the focus that way.
        memory.move_focus(egui::FocusDirection::None);
    });
}
