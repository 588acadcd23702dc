//! Each open game is an entity. One of them is in front, and the `Rules` resource wraps its position.

use std::ops::Deref;
use std::sync::Arc;

use bevy::ecs::component::{Mutable, StorageType};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::play::{Action, GameState, OpenGame};
use crate::rules::SetupError;

// By hand, because `play` knows nothing of Bevy.
impl Component for OpenGame {
    const STORAGE_TYPE: StorageType = StorageType::Table;
    type Mutability = Mutable;
}

/// Marks the game that is on the board.
#[derive(Component)]
pub(crate) struct InFront;

/// The move generator and the position of the game in front, whichever game it is.
#[derive(Resource)]
pub(crate) struct Rules(pub(super) Arc<GameState>);

impl Deref for Rules {
    type Target = GameState;

    fn deref(&self) -> &GameState {
        &self.0
    }
}

/// The game in front, to read. A system that takes it runs only when there is one.
#[derive(SystemParam)]
pub(crate) struct FrontGame<'w, 's> {
    /// It counts as changed only when the board has another position.
    pub(crate) rules: If<Res<'w, Rules>>,
    game: Single<'w, 's, (Ref<'static, OpenGame>, Ref<'static, InFront>)>,
}

impl Deref for FrontGame<'_, '_> {
    type Target = OpenGame;

    fn deref(&self) -> &OpenGame {
        &self.game.0
    }
}

impl FrontGame<'_, '_> {
    /// Whether it has come to the front since the system last ran.
    pub(crate) fn is_new(&self) -> bool {
        self.game.1.is_added()
    }

    /// Whether anything has changed but the time on its clocks and the side at the bottom.
    pub(crate) fn has_changed(&self) -> bool {
        self.game.0.is_changed() || self.is_new()
    }
}

pub(crate) fn front_game(world: &World) -> Option<&OpenGame> {
    world.try_query_filtered::<&OpenGame, With<InFront>>()?.single(world).ok()
}

fn games(world: &mut World, wanted: impl Fn(&OpenGame) -> bool) -> Vec<Entity> {
    let mut games = world.query::<(Entity, &OpenGame)>();
    games.iter(world).filter(|(_, game)| wanted(game)).map(|(entity, _)| entity).collect()
}

fn close(world: &mut World, wanted: impl Fn(&OpenGame) -> bool) -> bool {
    let closed = games(world, wanted);
    closed.iter().for_each(|&entity| _ = world.despawn(entity));
    !closed.is_empty()
}

fn show(world: &mut World, entity: Entity) {
    let position = world.get::<OpenGame>(entity).map(|game| game.shared_position().clone());
    position.into_iter().for_each(|position| world.insert_resource(Rules(position)));
    world.entity_mut(entity).insert(InFront);
}

/// Puts a game on the board. The user's own game waits behind it, but an exercise or the editor ends.
pub(crate) fn open_in_front(world: &mut World, game: Result<OpenGame, SetupError>) {
    // Every way to a game has checked its set-up.
    let Ok(game) = game.inspect_err(|error| error!("cannot open the game: {error}")) else {
        return;
    };
    close(world, OpenGame::is_temporary);
    for entity in games(world, |_| true) {
        let mut behind = world.entity_mut(entity);
        behind.remove::<InFront>();
        behind.get_mut::<OpenGame>().map(|mut game| game.apply(&Action::SetAside));
    }
    let entity = world.spawn(game).id();
    show(world, entity);
}

/// Puts a game on the board, and closes all others.
pub(crate) fn replace_games(world: &mut World, game: Result<OpenGame, SetupError>) {
    close(world, |_| game.is_ok());
    open_in_front(world, game);
}

/// Ends an exercise or the editor, if one is in front, and brings back the game behind it.
pub(crate) fn close_temporary(world: &mut World) {
    if close(world, OpenGame::is_temporary) {
        world.remove_resource::<Rules>();
        games(world, |_| true).into_iter().take(1).for_each(|entity| show(world, entity));
    }
}
