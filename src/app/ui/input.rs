//! Mends the input that bevy_egui hands to egui.

use std::collections::VecDeque;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy_egui::egui::{Event, ImeEvent, Key, Modifiers};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, PrimaryEguiContext};

use crate::app::wake::{Now, Wake};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (mend, serve_screen_reader, pace)
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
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
fn is_decisive(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            modifiers.command || matches!(key, Key::Enter | Key::Escape | Key::Tab | Key::F1)
        }
        Event::PointerButton { pressed, .. } => !pressed,
        Event::AccessKitActionRequest(_) => true,
        _ => false,
    }
}

/// egui takes a frame's events all at once, so that of two quick clicks one would be lost. What
/// follows a decisive event is held back until that has taken effect.
fn pace(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut held: Local<VecDeque<Event>>,
    mut resting: Local<bool>,
    mut wake: ResMut<Wake>,
) {
    held.extend(input.events.drain(..));
    if !std::mem::take(&mut *resting) {
        let decisive = held.iter().position(is_decisive);
        let count = decisive.map_or(held.len(), |index| index + 1);
        input.events.extend(held.drain(..count));
        *resting = decisive.is_some();
    }
    if *resting || !held.is_empty() {
        wake.soon();
    }
}
