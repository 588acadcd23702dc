//! The screens and panels round the board, drawn with egui.
//!
//! The pass may run twice in a frame, so panels only draw and ask; the game changes elsewhere.

mod access;
mod arrangement;
mod blending;
mod details;
mod dialogs;
mod editor;
mod files;
mod fonts;
mod game;
mod home;
mod input;
mod input_queue;
mod keyboard;
mod levels;
mod library;
mod network;
mod new_game;
mod overlays;
mod practice;
mod quit;
mod settings;
mod style;
mod time;
mod top_bar;
mod widgets;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, egui};

use self::arrangement::Arrangement;
use self::dialogs::Dialog;
#[cfg(test)]
pub(super) use self::input_queue::InputQueue;
use self::style::Palette;
use super::audio::PlayCue;
use super::board::{BoardArea, BoardEvents, BoardLayout, Captured, Gesture, Piece, Side};
use super::coach::{Coach, InSight};
use super::games::{
    Editor, FrontGame, KeptEditorPositions, OpenRecord, StartGame, Stopwatch, Unsaved,
    close_temporary,
};
use super::language::Language;
use super::library::{Catalogue, Results, Transfers};
use super::network::Online;
use super::notices::Notices;
use super::settings::Settings;
use super::tables::EndgameTables;
use super::theme::Art;
use super::wake::Wake;
use super::workers::Waker;
use super::{AppFolders, Step};
use crate::folders::Folders;
use crate::play::{Action, Mode, OpenGame};
use crate::rules;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .add_message::<PlayCue>()
        .init_resource::<Panels>()
        .add_plugins((
            arrangement::plugin,
            blending::plugin,
            dialogs::plugin,
            files::plugin,
            fonts::plugin,
            game::plugin,
            input::plugin,
            input_queue::plugin,
            quit::plugin,
            practice::plugin,
            library::plugin,
            network::plugin,
        ))
        .add_systems(Update, follow_the_board.in_set(Step::Sync))
        .add_systems(EguiPrimaryContextPass, draw);
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Screen {
    #[default]
    Home,
    Game,
    Learn,
    Library,
    Network,
    Settings,
}

/// What the panels remember from one frame to the next.
#[derive(Resource, Default)]
struct Panels {
    screen: Screen,
    /// Where Settings leads back to.
    before_settings: Screen,
    dialog: Option<Dialog>,
    typed_move: String,
    settings: settings::Page,
    game: game::Page,
    files: files::Page,
    details: details::Form,
    library: library::Page,
    network: network::Page,
    unsaved: Option<Unsaved>,
    /// Where "Play from here" starts.
    origin: Option<new_game::Origin>,
}

impl Panels {
    fn show(&mut self, screen: Screen) {
        if self.screen != Screen::Settings {
            self.before_settings = self.screen;
            self.settings.begin_visit();
        }
        (self.screen, self.dialog) = (screen, None);
    }
}

/// Shows the board when something is put on it, and ends an exercise when it is left.
fn follow_the_board(
    (mut started, mut opened): (MessageReader<StartGame>, MessageReader<OpenRecord>),
    mut actions: MessageReader<Action>,
    (front, online): (Option<FrontGame>, Res<Online>),
    mut panels: ResMut<Panels>,
    mut commands: Commands,
) {
    let again = actions.read().filter(|action| **action == Action::PlayAgain).count();
    let is_new_game = again + started.read().count() + opened.read().count() > 0;
    if is_new_game {
        panels.typed_move.clear();
        panels.game.tab = game::Tab::Moves;
    }
    // The editor can wait behind another screen, but a network game cannot wait behind the editor.
    let may_wait = |mode: &Mode| matches!(mode, Mode::Editor) && online.on_board().is_none();
    let temporary = front.filter(|front| front.is_temporary());
    if is_new_game || temporary.as_ref().is_some_and(FrontGame::is_new) {
        panels.show(Screen::Game);
    } else if temporary.is_some_and(|front| !may_wait(front.mode()))
        && !matches!(panels.screen, Screen::Game | Screen::Settings)
    {
        commands.queue(close_temporary);
    }
}

/// Something that a panel asked for.
type Request = Box<dyn FnOnce(&mut World) + Send>;

/// What every panel draws from and writes to.
struct View<'a> {
    text: &'a Language,
    palette: &'static Palette,
    arrangement: &'a Arrangement,
    folders: &'a Folders,
    waker: &'a Waker,
    settings: &'a mut Settings,
    art: &'a mut Art,
    notices: &'a mut Notices,
    catalogue: &'a mut Catalogue,
    transfers: &'a mut Transfers,
    results: &'a Results,
    learning: &'a practice::Learning<'a>,
    online: &'a Online,
    tables: &'a EndgameTables,
    panels: &'a mut Panels,
    board_events: &'a mut BoardEvents,
    requests: &'a mut Vec<Request>,
}

impl View<'_> {
    /// Does something to the world when this pass is over.
    fn run(&mut self, command: impl FnOnce(&mut World) + Send + 'static) {
        self.requests.push(Box::new(command));
    }

    fn send(&mut self, message: impl Message) {
        self.run(|world| _ = world.write_message(message));
    }

    fn send_all(&mut self, messages: impl IntoIterator<Item = impl Message>) {
        messages.into_iter().for_each(|message| self.send(message));
    }

    /// Each game with its name, to choose from.
    fn games(&self) -> Vec<(rules::GameKind, String)> {
        rules::GameKind::ALL.iter().map(|&kind| (kind, self.text.game(kind))).collect()
    }
}

/// What the panels show of the open game.
struct GameView<'a> {
    front: &'a OpenGame,
    is_clock_running: bool,
    layout: &'a BoardLayout,
    gesture: &'a Gesture,
    moves: &'a game::MoveList,
    editor: Option<&'a Editor>,
    kept_editor_position: Option<&'a rules::EditorPosition>,
    coach: &'a Coach<'a>,
    tray: Vec<rules::Piece>,
    /// Whether a screen reader is listening.
    narrated: bool,
}

fn draw(
    mut contexts: EguiContexts,
    (text, arrangement, folders, waker): (
        Res<Language>,
        Res<Arrangement>,
        Res<AppFolders>,
        Res<Waker>,
    ),
    (mut settings, mut art, mut notices): (ResMut<Settings>, ResMut<Art>, ResMut<Notices>),
    (mut panels, mut board_events, mut area): (
        ResMut<Panels>,
        ResMut<BoardEvents>,
        ResMut<BoardArea>,
    ),
    (front, layout, gesture): (Option<FrontGame>, Option<Res<BoardLayout>>, Res<Gesture>),
    (moves, reader, online): (Res<game::MoveList>, Res<AccessibilityRequested>, Res<Online>),
    stopwatch: Res<Stopwatch>,
    (editor, editor_positions, learning): (
        Option<Res<Editor>>,
        Res<KeptEditorPositions>,
        practice::Learning,
    ),
    (coach, mut in_sight, tables): (Coach, ResMut<InSight>, Res<EndgameTables>),
    (mut catalogue, mut transfers, results): (ResMut<Catalogue>, ResMut<Transfers>, Res<Results>),
    captured: Query<(&Piece, &Side), With<Captured>>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let (mut edited, mut requests) = (settings.clone(), Vec::new());
    let mut view = View {
        text: &text,
        palette: Palette::of(settings.appearance),
        arrangement: &arrangement,
        folders: &folders,
        waker: &waker,
        settings: &mut edited,
        art: &mut art,
        notices: &mut notices,
        catalogue: &mut catalogue,
        transfers: &mut transfers,
        results: &results,
        learning: &learning,
        online: &online,
        tables: &tables,
        panels: &mut panels,
        board_events: &mut board_events,
        requests: &mut requests,
    };
    let game = front.as_ref().zip(layout.as_deref()).map(|(front, layout)| GameView {
        front,
        is_clock_running: stopwatch.is_running(),
        layout,
        gesture: &gesture,
        moves: &moves,
        editor: editor.as_deref(),
        kept_editor_position: editor_positions.last(),
        coach: &coach,
        tray: captured.iter().map(|(piece, side)| rules::Piece::new(**side, **piece)).collect(),
        narrated: reader.get(),
    });
    draw_screen(context, &mut view, game.as_ref());

    let wanted = match (panels.screen, panels.game.tab) {
        (Screen::Game, game::Tab::Analysis) => InSight::Analysis,
        (Screen::Game, game::Tab::Review) => InSight::Review,
        _ => InSight::Neither,
    };
    if in_sight.set_if_neq(wanted) {
        wake.soon();
    }
    let covered = panels.dialog.is_some() || egui::Popup::is_any_open(context);
    let pen = front.as_ref().and_then(|front| panels.game.pen_for(front));
    let area_changed =
        area.set_if_neq(BoardArea { shown: panels.screen == Screen::Game, covered, pen, ..*area });
    let asked = !requests.is_empty() || !board_events.is_empty();
    if settings.set_if_neq(edited) || area_changed || asked {
        wake.soon();
    }
    requests.into_iter().for_each(|request| commands.queue(request));
}

fn draw_screen(context: &egui::Context, view: &mut View, game: Option<&GameView>) {
    let builder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let mut root = egui::Ui::new(context.clone(), "root".into(), builder);
    if game.is_none() && view.panels.screen == Screen::Game {
        view.panels.show(Screen::Home);
    }
    keyboard::shortcuts(context, view, game);
    let screen = view.panels.screen;
    if screen != Screen::Game {
        // The board is hidden only on the next frame.
        root.painter().rect_filled(root.max_rect(), 0.0, view.palette.background);
    }
    top_bar::show(&mut root, view, game.is_some());
    match (screen, game) {
        (Screen::Game, Some(game)) => match (game.editor, &view.learning.exercise) {
            (Some(editor), _) => editor::show(&mut root, view, game, editor),
            (_, Some(exercise)) => practice::panel::show(&mut root, view, game, exercise),
            (None, None) => game::show(&mut root, view, game),
        },
        (Screen::Learn, _) => practice::show(&mut root, view),
        (Screen::Network, _) => network::join_screen(&mut root, view),
        (Screen::Library, _) => library::show(&mut root, view),
        (Screen::Settings, _) => settings::show(&mut root, view, game),
        _ => home::show(&mut root, view, game),
    }
    dialogs::show(context, view, game);
    overlays::show(context, view, game.filter(|_| screen == Screen::Game));
    access::announce(&root, view);
}
