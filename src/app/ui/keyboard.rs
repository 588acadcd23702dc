//! Shortcuts, the keys that work the board, and the sheet that lists them.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Event, Key, KeyboardShortcut, Modifiers};

use super::access::BOARD;
use super::dialogs::Dialog;
use super::game::{MOVE_BOX, Tab};
use super::{GameView, Screen, View, files, home};
use crate::app::board::BoardEvent;
use crate::app::coach::Ask;
use crate::app::files::ask_and_open;
use crate::keyed::keyed_enum;
use crate::locale::Locale;
use crate::play::Action;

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
        Pause = "pause",
        Hint = "hint",
        Threat = "threat",
        Mute = "mute",
        NewGame = "new-game",
        Open = "open",
        OpenEncoded = "open-encoded",
        Save = "save",
        Copy = "copy",
        CopyPosition = "copy-position",
        Paste = "paste",
        Library = "library",
        Settings = "settings",
        Sheet = "sheet",
    }
}

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// `Modifiers::COMMAND` is Cmd on macOS and Ctrl elsewhere.
const BINDINGS: &[(Modifiers, Key, Command)] = &[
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
    (Modifiers::NONE, Key::H, Command::Hint),
    (Modifiers::NONE, Key::X, Command::Threat),
    (Modifiers::NONE, Key::P, Command::Pause),
    (Modifiers::COMMAND, Key::O, Command::Open),
    (COMMAND_SHIFT, Key::O, Command::OpenEncoded),
    (Modifiers::COMMAND, Key::S, Command::Save),
    (Modifiers::COMMAND, Key::C, Command::Copy),
    (COMMAND_SHIFT, Key::C, Command::CopyPosition),
    (Modifiers::COMMAND, Key::V, Command::Paste),
    (Modifiers::NONE, Key::M, Command::Mute),
    (Modifiers::COMMAND, Key::N, Command::NewGame),
    (Modifiers::COMMAND, Key::L, Command::Library),
    (Modifiers::COMMAND, Key::Comma, Command::Settings),
    (Modifiers::NONE, Key::F1, Command::Sheet),
    (Modifiers::NONE, Key::Questionmark, Command::Sheet),
];

/// Each row of the sheet: the keys, and what they do.
pub(super) fn sheet(context: &egui::Context, text: &Locale) -> Vec<(String, String)> {
    let fixed = [
        ("← →", "walk"),
        ("↑ ↓", "lines"),
        ("Enter", "confirm"),
        ("← ↑ → ↓", "cursor"),
        ("Esc", "cancel"),
        ("Tab", "focus"),
    ];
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
    let game = game.filter(|_| view.panels.screen == Screen::Game);
    if let Some(game) = game {
        wheel(context, view, game, &events);
    }
    for event in events {
        let Event::Key { key, modifiers, pressed: true, .. } = event else { continue };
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
            Some(Command::TypeMove) if game.is_some_and(|game| game.editor.is_none()) => {
                if view.panels.game.tab == Tab::Review {
                    view.panels.game.tab = Tab::Moves;
                }
                context.memory_mut(|memory| memory.request_focus(MOVE_BOX.into()));
                // The key that opens the box is not typed into it.
                context.input_mut(|input| input.events.clear());
            }
            Some(command) => run(context, command, view, game),
            None => plain_key(context, view, key, game),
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
        Command::Copy | Command::CopyPosition | Command::Paste => true,
        _ => !modifiers.command && !matches!(key, Key::F1 | Key::PageUp | Key::PageDown),
    }
}

fn run(context: &egui::Context, command: Command, view: &mut View, game: Option<&GameView>) {
    match (command, game) {
        (Command::Mute, _) => view.settings.muted = !view.settings.muted,
        (Command::NewGame, _) => view.panels.show(Screen::Home),
        (Command::Library, _) => view.panels.show(Screen::Library),
        (Command::Settings, _) => view.panels.show(Screen::Settings),
        (Command::Sheet, _) => view.panels.dialog = Some(Dialog::Shortcuts),
        (Command::Open, _) => view.run(|world| ask_and_open(world, None)),
        (Command::OpenEncoded, _) => view.panels.dialog = Some(Dialog::Encoding),
        (Command::Paste, Some(game)) if game.front.is_live() => {}
        (Command::Paste, _) => view.run(files::paste),
        (Command::Flip, Some(_)) => view.send(Action::Flip),
        (Command::CopyPosition, Some(game)) => files::copy_position(context, view, game),
        (_, Some(game)) if !game.front.is_temporary() => run_on_game(context, command, view, game),
        _ => {}
    }
}

fn run_on_game(context: &egui::Context, command: Command, view: &mut View, game: &GameView) {
    let action = match command {
        Command::Undo => Action::Undo,
        Command::Redo => Action::Redo,
        Command::Back => Action::Step(-1),
        Command::Forward => Action::Step(1),
        Command::First => Action::GoTo(0),
        Command::Last => Action::GoTo(usize::MAX),
        Command::Pause if game.front.is_on_hold() => Action::Resume,
        Command::Pause => Action::Pause,
        Command::Hint if game.front.obstacle().is_none() => return view.send(Ask::Hint),
        Command::Threat if game.front.obstacle().is_none() => return view.send(Ask::Threat),
        Command::Save => return files::offer_to_save(view),
        Command::Copy => return files::copy_game(context, view, game),
        _ => return,
    };
    view.send(action);
}

/// Over the board, the wheel goes through the moves.
fn wheel(context: &egui::Context, view: &mut View, game: &GameView, events: &[Event]) {
    /// How far a touchpad scrolls for one move.
    const POINTS_A_MOVE: f32 = 50.0;
    let board = view.arrangement.points(game.layout.rect());
    if game.front.is_temporary()
        || !context.pointer_latest_pos().is_some_and(|at| board.contains(at))
    {
        return;
    }
    let turned = &mut view.panels.game.wheel;
    for event in events {
        if let Event::MouseWheel { unit, delta, .. } = event {
            *turned -= if *unit == egui::MouseWheelUnit::Point {
                delta.y / POINTS_A_MOVE
            } else {
                delta.y
            };
        }
    }
    let steps = turned.trunc();
    *turned -= steps;
    view.send_all((steps != 0.0).then_some(Action::Step(steps as isize)));
}

/// The arrows go through the tree, unless the cursor is on the board.
fn walk(game: &GameView, key: Key) -> Option<Action> {
    let record = game.front.record();
    let alternative = |offset: isize| {
        let (parent, _) = record.origin(record.cursor())?;
        let siblings: Vec<_> = record.children(parent).map(|(node, _)| node).collect();
        let index = siblings.iter().position(|&node| node == record.cursor())?;
        siblings.get(index.checked_add_signed(offset)?).copied().map(Action::Visit)
    };
    match key {
        Key::ArrowLeft => Some(Action::Step(-1)),
        Key::ArrowRight => Some(Action::Step(1)),
        Key::ArrowUp => alternative(-1),
        _ => alternative(1),
    }
}

/// Arrows, Enter and Escape, unless a control has the focus and wants them.
fn plain_key(context: &egui::Context, view: &mut View, key: Key, game: Option<&GameView>) {
    let focus = context.memory(|memory| memory.focused());
    if view.panels.dialog.is_some() || focus.is_some_and(|id| id != BOARD.into()) {
        return;
    }
    let direction = match key {
        Key::ArrowLeft => Some(Vec2::NEG_X),
        Key::ArrowRight => Some(Vec2::X),
        Key::ArrowUp => Some(Vec2::Y),
        Key::ArrowDown => Some(Vec2::NEG_Y),
        _ => None,
    };
    let has_cursor = |game: &GameView| game.gesture.cursor_shown || game.front.is_temporary();
    match (view.panels.screen, key, game, direction) {
        (Screen::Home, Key::Enter, ..) => return home::start(view),
        (Screen::Settings, Key::Escape, ..) => {
            return view.panels.show(view.panels.before_settings);
        }
        (.., Some(game), Some(direction)) if has_cursor(game) => {
            view.board_events.push_back(BoardEvent::Arrow(direction))
        }
        (.., Some(game), Some(_)) => view.send_all(walk(game, key)),
        (_, Key::Enter | Key::Space, Some(_), _) => {
            view.board_events.push_back(BoardEvent::Confirm)
        }
        (_, Key::Escape, Some(_), _) => view.board_events.push_back(BoardEvent::Cancel),
        _ => return,
    }
    context.memory_mut(|memory| {
        memory.request_focus(BOARD.into());
        // Otherwise egui would also move the focus that way.
        memory.move_focus(egui::FocusDirection::None);
    });
}
