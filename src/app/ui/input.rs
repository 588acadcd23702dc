//! Mends the input that bevy_egui hands to egui.

use std::collections::VecDeque;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::input::InputSystems;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_egui::egui::{self, Event, ImeEvent, Key, Modifiers};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, PrimaryEguiContext};

use super::Arrangement;
use crate::app::board::BoardArea;
use crate::app::wake::{Now, Wake};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (mend, serve_screen_reader, pace)
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(
        PreUpdate,
        keep_chords_whole.before(InputSystems).before(EguiPreUpdateSet::ProcessInput),
    )
    // What was let through has been read, and must not be taken for new on the next frame.
    .add_systems(Last, |mut keys: ResMut<Messages<KeyboardInput>>| keys.clear());
}

/// bevy_egui gives every key of a frame the modifiers held at its end, so a quick Ctrl+Z would be
/// a Z. A modifier that changes after another key waits for the next frame.
fn keep_chords_whole(
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut held: Local<VecDeque<KeyboardInput>>,
    mut wake: ResMut<Wake>,
) {
    use bevy::input::keyboard::Key::{Alt, Control, Meta, Shift, Super};
    let is_modifier =
        |key: &KeyboardInput| matches!(key.logical_key, Alt | Control | Meta | Shift | Super);
    held.extend(keys.drain());
    let modifiers = held.iter().take_while(|key| is_modifier(key)).count();
    let others = held.iter().skip(modifiers).take_while(|key| !is_modifier(key)).count();
    keys.write_batch(held.drain(..modifiers + others));
    if !held.is_empty() {
        wake.soon();
    }
}

fn mend(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    now: Res<Now>,
    mut modifiers: Local<Modifiers>,
) {
    input.time = Some(now.as_secs_f64());
    input.events.retain_mut(|event| match event {
        // This is sent on every frame, and each one makes egui ask for another.
        Event::ModifiersChanged(new) => std::mem::replace(&mut *modifiers, *new) != *new,
        // The range comes in bytes, but egui counts characters.
        Event::Ime(ImeEvent::Preedit { text, active_range_chars: Some(range) }) => {
            let characters =
                |bytes: usize| text.char_indices().take_while(|&(at, _)| at < bytes).count();
            *range = characters(range.start)..characters(range.end);
            true
        }
        _ => true,
    });
}

/// Builds egui's tree only for a reader, and passes on its actions, which bevy_egui drops.
fn serve_screen_reader(
    context: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>,
    reader: Res<AccessibilityRequested>,
    mut actions: MessageReader<ActionRequest>,
) {
    let (mut context, mut input) = context.into_inner();
    if reader.get() {
        context.get_mut().enable_accesskit();
    } else {
        context.get_mut().disable_accesskit();
    }
    input
        .events
        .extend(actions.read().map(|request| Event::AccessKitActionRequest(request.0.clone())));
}

/// Whether what comes after this event may meet another screen, focus or position.
fn is_decisive(event: &Event, board: Option<egui::Rect>) -> bool {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            modifiers.command || matches!(key, Key::Enter | Key::Escape | Key::Tab | Key::F1)
        }
        // The board queues its own clicks.
        Event::PointerButton { pressed, pos, .. } => {
            !pressed && !board.is_some_and(|board| board.contains(*pos))
        }
        Event::AccessKitActionRequest(_) => true,
        _ => false,
    }
}

/// egui takes a frame's events all at once, so that of two quick clicks one would be lost. What
/// follows a decisive event is held back until that has taken effect.
fn pace(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    area: Res<BoardArea>,
    arrangement: Res<Arrangement>,
    mut held: Local<VecDeque<Event>>,
    mut resting: Local<bool>,
    mut wake: ResMut<Wake>,
) {
    held.extend(input.events.drain(..));
    if !std::mem::take(&mut *resting) {
        let board = (area.shown && !area.covered).then_some(arrangement.board);
        let decisive = held.iter().position(|event| is_decisive(event, board));
        let count = decisive.map_or(held.len(), |index| index + 1);
        input.events.extend(held.drain(..count));
        *resting = decisive.is_some();
    }
    if *resting || !held.is_empty() {
        wake.soon();
    }
}
