//! The position editor. It is a tab of its own, so no game is ever changed by it.

use bevy::prelude::*;

use super::decide::Referee;
use super::front::{InFront, front_game};
use super::tabs::open_tab;
use crate::app::platform::Step;
use crate::play::{Action, OpenGame};
use crate::rules::{EditorPosition, Piece, Point, Role, SetupError, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<EditPosition>().add_systems(
        Update,
        (open_editor, show_position).chain().in_set(Step::Decide).after(super::open::open_records),
    );
}

/// Opens an editor on a position.
#[derive(Message, Clone, Debug)]
pub(crate) struct EditPosition(pub(crate) EditorPosition);

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    Move,
    Place(Piece),
    Erase,
}

/// On a tab in which a position is set up.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Editor {
    pub(crate) position: EditorPosition,
    pub(crate) tool: Tool,
    /// For teaching: any piece may go anywhere, and the right button draws.
    pub(crate) is_demonstration: bool,
    /// Why the last piece was not put where it was aimed.
    pub(crate) refusal: Option<SetupError>,
    /// The positions that it has shown, up to the latest, and those that have been undone.
    past: Vec<EditorPosition>,
    undone: Vec<EditorPosition>,
    /// What it was opened on, unless that was unfinished work too.
    original: Option<EditorPosition>,
}

impl Editor {
    pub(super) fn resuming(position: EditorPosition) -> Self {
        let tool = match position.variant.game().places_pieces() {
            true => Tool::Place(Piece::new(position.turn, Role::Stone)),
            false => Tool::Move,
        };
        let (past, undone) = (vec![position.clone()], Vec::new());
        Self {
            position,
            tool,
            is_demonstration: false,
            refusal: None,
            past,
            undone,
            original: None,
        }
    }

    /// The position, if it would be missed.
    pub(crate) fn work(&self) -> Option<&EditorPosition> {
        Some(&self.position).filter(|&position| Some(position) != self.original.as_ref())
    }

    /// Returns whether the piece may stand there.
    pub(crate) fn place(&mut self, piece: Piece, point: Point) -> bool {
        self.refusal =
            self.position.check_place(piece, point).err().filter(|_| !self.is_demonstration);
        self.position.pieces.extend(self.refusal.is_none().then_some((point, piece)));
        self.refusal.is_none()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.past.len() > 1
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        if let [.., earlier, _] = &self.past[..] {
            self.position = earlier.clone();
            self.undone.extend(self.past.pop());
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.past.push(later.clone());
            self.position = later;
        }
    }
}

fn open_editor(mut requests: MessageReader<EditPosition>, mut commands: Commands) {
    let Some(EditPosition(position)) = requests.read().last().cloned() else { return };
    commands.queue(move |world: &mut World| {
        let same_game =
            front_game(world).filter(|front| front.position().kind() == position.variant.game());
        let bottom = same_game.map_or(Side::First, OpenGame::bottom);
        if let Ok(game) = OpenGame::editor(&position, bottom) {
            let tab = open_tab(world, game);
            let editor = Editor { original: Some(position.clone()), ..Editor::resuming(position) };
            world.entity_mut(tab).insert(editor);
        }
    });
}

fn show_position(mut editor: Single<&mut Editor, With<InFront>>, mut referee: Referee) {
    if editor.past.last() != Some(&editor.position) {
        let editor = &mut **editor;
        editor.past.push(editor.position.clone());
        editor.undone.clear();
        editor.refusal = None;
    }
    if referee.position().downcast() != Some(&editor.position) {
        referee.apply(&Action::SetUp(editor.position.clone()));
    }
}
