//! The position editor's state. It borrows the board, so the open game is never changed.

use bevy::prelude::*;

use super::{Borrowed, Borrower, GameSpec, Rules, Viewpoint};
use crate::app::Step;
use crate::rules::{Game, Piece, Role, Setup, Side, Sketch, Start};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<EditPosition>().add_systems(
        Update,
        (open_editor, show_sketch).chain().in_set(Step::Decide).after(super::open::open_records),
    );
}

/// Opens the editor on a position.
#[derive(Message, Clone, Debug)]
pub(crate) struct EditPosition(pub(crate) Sketch);

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    Move,
    Place(Piece),
    Erase,
}

/// It exists while the editor has the board.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Editor {
    pub(crate) sketch: Sketch,
    pub(crate) tool: Tool,
}

fn open_editor(
    mut requests: MessageReader<EditPosition>,
    (rules, viewpoint): (Option<Res<Rules>>, Option<Res<Viewpoint>>),
    mut commands: Commands,
) {
    let Some(EditPosition(sketch)) = requests.read().last().cloned() else { return };
    let kind = sketch.variant().game();
    let same_game = rules.is_some_and(|rules| rules.kind() == kind);
    let spec = GameSpec {
        bottom: viewpoint.filter(|_| same_game).map_or(Side::First, |viewpoint| viewpoint.0),
        ..GameSpec::between_friends(Setup { start: Start::Usual, ..sketch.setup() })
    };
    let tool = match kind.places_pieces() {
        true => Tool::Place(Piece::new(sketch.turn, Role::Stone)),
        false => Tool::Move,
    };
    commands.queue(move |world: &mut World| Borrowed::begin(world, Borrower::Editor, spec));
    commands.insert_resource(Editor { sketch, tool });
}

fn show_sketch(editor: If<Res<Editor>>, borrowed: Option<Res<Borrowed>>, mut commands: Commands) {
    if borrowed.is_none_or(|borrowed| borrowed.by != Borrower::Editor) {
        commands.remove_resource::<Editor>();
    } else if editor.is_changed() {
        commands.insert_resource(Rules::new(Box::new(editor.sketch.clone())));
    }
}
