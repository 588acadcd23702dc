//! Mends the input that bevy_egui hands to egui.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy_egui::egui::{Event, ImeEvent, Modifiers};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, PrimaryEguiContext};

use super::InputQueue;
use crate::app::language::Language;
use crate::app::notices::Notices;

/// A text box lays all its text out, at about 600 bytes of memory for each character.
const LONGEST_PASTE: usize = 20_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (mend, serve_screen_reader)
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

fn mend(
    context: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>,
    queue: Res<InputQueue>,
    (language, mut notices): (Res<Language>, ResMut<Notices>),
    mut modifiers: Local<Modifiers>,
) {
    let (mut context, mut input) = context.into_inner();
    input.time = Some(queue.time().as_secs_f64());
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
        Event::Paste(text) if text.chars().nth(LONGEST_PASTE).is_some() => {
            if context.get_mut().text_edit_focused() {
                notices.alert(language.format("paste-too-long", &[("most", LONGEST_PASTE.into())]));
            }
            false
        }
        _ => true,
    });
}

/// Builds egui's tree only for a reader, and passes on its actions, which bevy_egui drops.
fn serve_screen_reader(
    context: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>,
    reader: Res<AccessibilityRequested>,
    mut queue: ResMut<InputQueue>,
) {
    let (mut context, mut input) = context.into_inner();
    if reader.get() {
        context.get_mut().enable_accesskit();
    } else {
        context.get_mut().disable_accesskit();
    }
    input.events.extend(queue.take_reader_action().map(Event::AccessKitActionRequest));
}
