//! Turns the pointer and the keyboard into gestures on the board.
//!
//! It reads picking's ordered `PointerInput` and finds the point by arithmetic. Hits on entities
//! are worked out once a frame, and would lose a click that moves, presses and releases within one.

use std::collections::VecDeque;

use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;

use super::gesture::{Context, Intent};
use super::{BoardArea, BoardLayout, Gesture};
use crate::app::games::{Editor, FrontGame, GameEnded, InFront, MoveRequested, Rules};
use crate::app::platform::Step;
use crate::app::platform::wake::Wake;
use crate::app::settings::Settings;
use crate::play::{Action, Edit, MoveRefused};
use crate::rules::Point;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardEvents>()
        .init_resource::<Gesture>()
        .add_systems(Update, (queue_pointer, follow_gestures).chain().in_set(Step::Input))
        .add_systems(Update, drop_stale_gesture.after(Step::Decide).before(Step::Sync));
}

/// Positions are in logical pixels from the window's top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoardEvent {
    Hover(Vec2),
    Leave,
    /// A dialog or another screen has taken the pointer, so its release will not be seen.
    Lost,
    Press(PointerButton, Vec2),
    Release(PointerButton, Vec2),
    /// Moves the keyboard's cursor on screen, with y upward.
    Arrow(Vec2),
    /// Enter, on the cursor.
    Confirm,
    /// A screen reader puts the cursor on a point.
    Focus(Point),
    Cancel,
}

/// What has not been acted on yet, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct BoardEvents(VecDeque<BoardEvent>);

fn queue_pointer(
    mut inputs: MessageReader<PointerInput>,
    mut left: MessageReader<CursorLeft>,
    area: Res<BoardArea>,
    rules: Option<Res<Rules>>,
    mut events: ResMut<BoardEvents>,
) {
    if rules.is_none() {
        // Left unread, the click that starts a game would also land on its board.
        inputs.clear();
        // Nothing would take them from the queue, and a queue that waits keeps the window awake.
        return events.clear();
    }
    let is_open = area.shown && !area.covered;
    events.extend((area.is_changed() && !is_open).then_some(BoardEvent::Lost));
    for input in inputs.read().filter(|_| is_open) {
        let at = input.location.position;
        events.extend(match input.action {
            PointerAction::Move { .. } => Some(BoardEvent::Hover(at)),
            PointerAction::Press(button) => Some(BoardEvent::Press(button, at)),
            PointerAction::Release(button) => Some(BoardEvent::Release(button, at)),
            PointerAction::Cancel => Some(BoardEvent::Cancel),
            PointerAction::Scroll { .. } => None,
        });
    }
    events.extend(left.read().last().map(|_| BoardEvent::Leave));
}

fn follow_gestures(
    front: FrontGame,
    layout: If<Res<BoardLayout>>,
    (settings, area): (Res<Settings>, Res<BoardArea>),
    mut events: ResMut<BoardEvents>,
    mut gesture: ResMut<Gesture>,
    editor: Option<Single<&mut Editor, With<InFront>>>,
    mut edits: MessageWriter<Edit>,
    mut requests: MessageWriter<MoveRequested>,
    mut refusals: MessageWriter<MoveRefused>,
    mut wake: ResMut<Wake>,
) {
    let context = Context {
        game: front.rules.game(),
        opening: front.rules.opening(),
        obstacle: front.obstacle(),
        hand: front.hand(front.rules.actor()),
        settings: &settings,
        layout: &layout,
        pen: area.pen,
    };
    if let Some(mut editor) = editor {
        events.drain(..).for_each(|event| gesture.edit(event, &mut editor, &context));
        return;
    }
    let mut intent = gesture.due_premove(&context);
    // One move a frame: the events after it belong to the next position.
    while intent.is_none()
        && let Some(event) = events.pop_front()
    {
        intent = gesture.handle(event, &context);
    }
    match intent {
        Some(Intent::Play(mv)) => _ = requests.write(MoveRequested::by_person(mv)),
        Some(Intent::Refuse(refusal)) => _ = refusals.write(MoveRefused { refusal, target: None }),
        Some(Intent::Draw(drawing)) => {
            _ = edits.write(Edit::Draw(front.record().cursor(), drawing))
        }
        None => return,
    }
    wake.soon();
}

/// Keeps a selection or a premove through the opponent's move, but not through anything else.
fn drop_stale_gesture(
    front: FrontGame,
    mut ended: MessageReader<GameEnded>,
    mut actions: MessageReader<Action>,
    mut gesture: ResMut<Gesture>,
    mut wake: ResMut<Wake>,
) {
    let jumped =
        actions.read().filter(|action| action.goes_elsewhere()).count() + ended.read().count() > 0
            || front.is_new();
    if !jumped && !front.rules.is_changed() {
        return;
    }
    let hand = front.hand(front.rules.actor()).filter(|_| !jumped && front.outcome().is_none());
    gesture.position_changed(front.rules.game(), hand);
    wake.soon();
}
