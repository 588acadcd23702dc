//! The position editor's state. It has a board of its own, so the game behind it is never changed.

use bevy::prelude::*;

use super::decide::Referee;
use super::front::{FrontGame, close_temporary, open_in_front};
use crate::app::Step;
use crate::play::{Action, Mode, OpenGame};
use crate::rules::{EditorPosition, Game, Piece, Role, Side};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeptEditorPositions>()
        .add_message::<EditPosition>()
        .add_message::<EditorPositionKept>()
        .add_systems(
            Update,
            (open_editor, show_editor_position)
                .chain()
                .in_set(Step::Decide)
                .after(super::open::open_records),
        );
}

/// The set-ups that something else took the place of before they were finished, the latest last.
#[derive(Resource, Default, Deref)]
pub(crate) struct KeptEditorPositions(pub(super) Vec<EditorPosition>);

#[derive(Message, Clone, Copy)]
pub(crate) struct EditorPositionKept;

/// Opens the editor on a position, which may be a kept one.
#[derive(Message, Clone, Debug)]
pub(crate) struct EditPosition(pub(crate) EditorPosition);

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
    pub(crate) editor_position: EditorPosition,
    pub(crate) tool: Tool,
    /// What it was opened on, unless that was unfinished work too.
    original: Option<EditorPosition>,
}

impl Editor {
    /// The position, if it would be missed.
    pub(super) fn work(&self) -> Option<&EditorPosition> {
        Some(&self.editor_position)
            .filter(|&editor_position| Some(editor_position) != self.original.as_ref())
    }

    /// The only way out that throws the work away.
    pub(crate) fn cancel(world: &mut World) {
        world.remove_resource::<Self>();
        close_temporary(world);
    }
}

fn open_editor(
    mut requests: MessageReader<EditPosition>,
    front: Option<FrontGame>,
    (editor, mut kept): (Option<Res<Editor>>, ResMut<KeptEditorPositions>),
    mut commands: Commands,
) {
    let Some(EditPosition(editor_position)) = requests.read().last().cloned() else { return };
    let was_kept = kept.0.extract_if(.., |other| *other == editor_position).count() > 0;
    if let Some(work) = editor.as_deref().and_then(Editor::work) {
        // Bringing one back again and again goes round them all.
        let place = if was_kept { 0 } else { kept.len() };
        kept.0.insert(place, work.clone());
    }
    let kind = editor_position.variant().game();
    let same_game = front.filter(|front| front.rules.kind() == kind);
    let bottom = same_game.map_or(Side::First, |front| front.bottom());
    let game = OpenGame::editor(&editor_position, bottom);
    let tool = match kind.places_pieces() {
        true => Tool::Place(Piece::new(editor_position.turn, Role::Stone)),
        false => Tool::Move,
    };
    commands.queue(move |world: &mut World| open_in_front(world, game));
    commands.insert_resource(Editor {
        original: (!was_kept).then(|| editor_position.clone()),
        editor_position,
        tool,
    });
}

fn show_editor_position(
    editor: If<Res<Editor>>,
    mut front: Option<Referee>,
    (mut kept, mut news): (ResMut<KeptEditorPositions>, MessageWriter<EditorPositionKept>),
    mut commands: Commands,
) {
    if let Some(front) = front.as_mut().filter(|front| matches!(front.mode(), Mode::Editor)) {
        if editor.is_changed() {
            front.apply(&Action::SetUp(editor.editor_position.clone()));
        }
        return;
    }
    let started = front.as_ref().map(|front| &front.spec().setup);
    if let Some(work) = editor.work().filter(|work| started != Some(&work.setup())) {
        kept.0.push(work.clone());
        news.write(EditorPositionKept);
    }
    commands.remove_resource::<Editor>();
}
