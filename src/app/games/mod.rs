//! The open games as entities: which is in front, and who asks it for what.

mod autosave;
mod clock;
mod computer;
mod decide;
mod editor;
mod front;
mod identity;
mod open;

use bevy::prelude::*;

pub(super) use self::autosave::{Autosave, FileGame, Unsaved};
pub(super) use self::clock::Stopwatch;
pub(super) use self::computer::{ComputerHold, ComputerNews, EngineFailure};
pub(super) use self::decide::{DecisionRequested, GameEnded, MoveRequested, Referee, TimeIsLow};
pub(super) use self::editor::{
    EditPosition, Editor, EditorPositionKept, KeptEditorPositions, Tool,
};
pub(super) use self::front::{
    FrontGame, Rules, close_temporary, front_game, open_in_front, replace_games,
};
pub(super) use self::open::{OpenRecord, Opened, StartGame, today};
use super::Launch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((decide::plugin, open::plugin, editor::plugin)).add_plugins((
        clock::plugin,
        computer::plugin,
        autosave::plugin,
    ));
    if let Some(spec) = app.world().resource::<Launch>().game.clone() {
        app.world_mut().write_message(StartGame(spec));
    }
}
