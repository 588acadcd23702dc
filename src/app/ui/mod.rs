//! The screens and panels round the board, drawn with egui.
//!
//! The pass may run twice in a frame, so panels only draw and ask; the game changes elsewhere.

mod access;
mod arrangement;
mod blending;
mod dialogs;
mod fonts;
mod game;
mod home;
mod input;
mod keyboard;
mod overlays;
mod settings;
mod style;
mod top_bar;
mod widgets;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, egui};

use self::arrangement::Arrangement;
use self::dialogs::Dialog;
use self::style::Palette;
use super::audio::PlayCue;
use super::board::{BoardArea, BoardEvents, BoardLayout, Captured, Gesture, Piece, Side};
use super::language::Language;
use super::notices::Notices;
use super::play::{Action, MoveRefused, MoveRequested, Table};
use super::settings::Settings;
use super::theme::Art;
use super::wake::{Wake, Waker};
use super::{Places, Step};
use crate::folders::Folders;
use crate::rules;
use crate::theme::Cue;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .add_message::<PlayCue>()
        .init_resource::<Panels>()
        .add_plugins((
            arrangement::plugin,
            blending::plugin,
            dialogs::plugin,
            fonts::plugin,
            game::plugin,
            input::plugin,
        ))
        .add_systems(Update, open_started_game.in_set(Step::Decide))
        .add_systems(EguiPrimaryContextPass, draw);
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Screen {
    #[default]
    Home,
    Game,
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
}

impl Panels {
    fn show(&mut self, screen: Screen) {
        if self.screen != Screen::Settings {
            (self.before_settings, self.settings.game) = (self.screen, None);
        }
        (self.screen, self.dialog) = (screen, None);
    }
}

fn open_started_game(mut actions: MessageReader<Action>, mut panels: ResMut<Panels>) {
    if actions
        .read()
        .filter(|action| matches!(action, Action::Start(_) | Action::PlayAgain))
        .count()
        > 0
    {
        panels.show(Screen::Game);
        panels.typed_move.clear();
    }
}

/// What the panels asked for in this pass.
#[derive(Default)]
struct Requests {
    actions: Vec<Action>,
    moves: Vec<MoveRequested>,
    refusals: Vec<MoveRefused>,
    cues: Vec<Cue>,
}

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
    panels: &'a mut Panels,
    board_events: &'a mut BoardEvents,
    requests: &'a mut Requests,
}

/// What the panels show of the open game.
struct GameView<'a> {
    table: &'a Table<'a>,
    layout: &'a BoardLayout,
    gesture: &'a Gesture,
    moves: &'a game::MoveList,
    tray: Vec<rules::Piece>,
    /// Whether a screen reader is listening.
    narrated: bool,
}

fn draw(
    mut contexts: EguiContexts,
    (text, arrangement, places, waker): (Res<Language>, Res<Arrangement>, Res<Places>, Res<Waker>),
    (mut settings, mut art, mut notices): (ResMut<Settings>, ResMut<Art>, ResMut<Notices>),
    (mut panels, mut board_events, mut area): (
        ResMut<Panels>,
        ResMut<BoardEvents>,
        ResMut<BoardArea>,
    ),
    (table, layout, gesture): (Option<Table>, Option<Res<BoardLayout>>, Res<Gesture>),
    (moves, reader): (Res<game::MoveList>, Res<AccessibilityRequested>),
    captured: Query<(&Piece, &Side), With<Captured>>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let (mut edited, mut requests) = (settings.clone(), Requests::default());
    let mut view = View {
        text: &text,
        palette: Palette::of(settings.appearance),
        arrangement: &arrangement,
        folders: &places,
        waker: &waker,
        settings: &mut edited,
        art: &mut art,
        notices: &mut notices,
        panels: &mut panels,
        board_events: &mut board_events,
        requests: &mut requests,
    };
    let game = table.as_ref().zip(layout.as_deref()).map(|(table, layout)| GameView {
        table,
        layout,
        gesture: &gesture,
        moves: &moves,
        tray: captured.iter().map(|(piece, side)| rules::Piece::new(**side, **piece)).collect(),
        narrated: reader.get(),
    });
    draw_screen(context, &mut view, game.as_ref());

    let covered = panels.dialog.is_some() || egui::Popup::is_any_open(context);
    let area_changed =
        area.set_if_neq(BoardArea { shown: panels.screen == Screen::Game, covered, ..*area });
    let asked =
        !(requests.actions.is_empty() && requests.moves.is_empty() && board_events.is_empty());
    if settings.set_if_neq(edited) || area_changed || asked {
        wake.soon();
    }
    commands.queue(move |world: &mut World| {
        world.write_message_batch(requests.actions);
        world.write_message_batch(requests.moves);
        world.write_message_batch(requests.refusals);
        world.write_message_batch(requests.cues.into_iter().map(PlayCue));
    });
}

fn draw_screen(context: &egui::Context, view: &mut View, game: Option<&GameView>) {
    let builder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let mut root = egui::Ui::new(context.clone(), "root".into(), builder);
    keyboard::shortcuts(context, view, game);
    let screen = view.panels.screen;
    if screen != Screen::Game {
        // The board is hidden only on the next frame.
        root.painter().rect_filled(root.max_rect(), 0.0, view.palette.background);
    }
    top_bar::show(&mut root, view, game.is_some());
    match (screen, game) {
        (Screen::Game, Some(game)) => game::show(&mut root, view, game),
        (Screen::Settings, _) => settings::show(&mut root, view, game),
        _ => home::show(&mut root, view, game),
    }
    dialogs::show(context, view, game);
    overlays::show(context, view, game.filter(|_| screen == Screen::Game));
    access::announce(&root, view);
}
