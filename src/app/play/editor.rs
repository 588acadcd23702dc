//! The position editor's state. It borrows the board, so the open game is never changed.

use bevy::prelude::*;

use super::{Borrowed, Borrower, GameSpec, Rules, Viewpoint, return_board};
use crate::app::Step;
use crate::rules::{Game, Piece, Role, Setup, Side, Sketch, Start};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeptSketches>()
        .add_message::<EditPosition>()
        .add_message::<SketchKept>()
        .add_systems(
            Update,
            (open_editor, show_sketch)
                .chain()
                .in_set(Step::Decide)
                .after(super::open::open_records),
        );
}

/// The set-ups that something else took the place of before they were finished, the latest last.
#[derive(Resource, Default, Deref)]
pub(crate) struct KeptSketches(pub(super) Vec<Sketch>);

#[derive(Message, Clone, Copy)]
pub(crate) struct SketchKept;

/// Opens the editor on a position, which may be a kept one.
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
    /// What it was opened on, unless that was unfinished work too.
    original: Option<Sketch>,
}

impl Editor {
    /// The sketch, if it would be missed.
    pub(super) fn work(&self) -> Option<&Sketch> {
        Some(&self.sketch).filter(|&sketch| Some(sketch) != self.original.as_ref())
    }

    /// The only way out that throws the work away.
    pub(crate) fn cancel(world: &mut World) {
        world.remove_resource::<Self>();
        return_board(world);
    }
}

fn open_editor(
    mut requests: MessageReader<EditPosition>,
    (rules, viewpoint): (Option<Res<Rules>>, Option<Res<Viewpoint>>),
    (editor, mut kept): (Option<Res<Editor>>, ResMut<KeptSketches>),
    mut commands: Commands,
) {
    let Some(EditPosition(sketch)) = requests.read().last().cloned() else { return };
    let was_kept = kept.0.extract_if(.., |other| *other == sketch).count() > 0;
    if let Some(work) = editor.as_deref().and_then(Editor::work) {
        // Bringing one back again and again goes round them all.
        let place = if was_kept { 0 } else { kept.len() };
        kept.0.insert(place, work.clone());
    }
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
    commands.insert_resource(Editor {
        original: (!was_kept).then(|| sketch.clone()),
        sketch,
        tool,
    });
}

fn show_sketch(
    editor: If<Res<Editor>>,
    (borrowed, spec): (Option<Res<Borrowed>>, Option<Res<GameSpec>>),
    (mut kept, mut news): (ResMut<KeptSketches>, MessageWriter<SketchKept>),
    mut commands: Commands,
) {
    if borrowed.is_none_or(|borrowed| borrowed.by != Borrower::Editor) {
        let is_unused =
            |work: &&Sketch| spec.as_ref().is_none_or(|spec| spec.setup != work.setup());
        if let Some(work) = editor.work().filter(is_unused) {
            kept.0.push(work.clone());
            news.write(SketchKept);
        }
        commands.remove_resource::<Editor>();
    } else if editor.is_changed() {
        commands.insert_resource(Rules::new(Box::new(editor.sketch.clone())));
    }
}
