//! Mends the input that bevy_egui hands to egui.

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy_egui::egui::{Event, ImeEvent, Modifiers};
use bevy_egui::{EguiInput, EguiPreUpdateSet, PrimaryEguiContext};

use crate::app::wake::{Now, Wake};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        mend.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

fn mend(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut reader_actions: MessageReader<ActionRequest>,
    now: Res<Now>,
    mut modifiers: Local<Modifiers>,
    mut wake: ResMut<Wake>,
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
    // A screen reader's clicks are not passed on at all.
    for request in reader_actions.read() {
        input.events.push(Event::AccessKitActionRequest(request.0.clone()));
        wake.soon();
    }
}
