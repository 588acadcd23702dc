//! Puts a game on the board in place of the last: a new one, or one from a record.

use bevy::prelude::*;

use super::front::{FrontGame, replace_games};
use super::identity;
use crate::app::Step;
use crate::app::settings::Settings;
use crate::play::{Action, GameSpec, OpenGame};
use crate::record::Record;
use crate::rules::SetupError;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StartGame>().add_message::<OpenRecord>().add_systems(
        Update,
        (start_games, open_records)
            .chain()
            .in_set(Opened)
            .in_set(Step::Decide)
            .after(super::decide::decide),
    );
}

/// The last of what the person does to the board in a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Opened;

/// With a remote seat, it is hosted.
#[derive(Message, Clone, Debug)]
pub(crate) struct StartGame(pub(crate) GameSpec);

/// The game keeps its identity in My games if it has one.
#[derive(Message, Clone, Debug)]
pub(crate) struct OpenRecord(pub(crate) Record);

fn start_games(
    (mut starts, mut actions): (MessageReader<StartGame>, MessageReader<Action>),
    front: Option<FrontGame>,
    mut commands: Commands,
) {
    let is_again = actions.read().filter(|action| **action == Action::PlayAgain).count() > 0;
    let again = front.as_ref().filter(|_| is_again).map(|front| front.spec());
    let spec = starts.read().last().map(|start| &start.0).or(again);
    // A network game is put on the board by its session.
    if let Some(spec) = spec.filter(|spec| !spec.is_remote()) {
        open(&mut commands, OpenGame::start(spec.clone(), &today(), &mut fastrand::Rng::new()));
    }
}

/// As a record's date is written.
pub(crate) fn today() -> String {
    jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string()
}

pub(super) fn open_records(
    mut requests: MessageReader<OpenRecord>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if let Some(OpenRecord(record)) = requests.read().last() {
        open(&mut commands, OpenGame::reopen(record.clone(), &settings.engines));
    }
}

pub(super) fn open(commands: &mut Commands, mut game: Result<OpenGame, SetupError>) {
    commands.queue(move |world: &mut World| {
        game.iter_mut().for_each(|game| game.identify(|record| identity::claim(world, record)));
        replace_games(world, game);
    });
}
