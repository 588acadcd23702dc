//! Slides and fades the pieces, and gives them their pictures.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;

use super::layout::centre_of;
use super::pieces::{Captured, Dragged, Piece, Position, Side};
use super::{BoardLayout, Layer, dress};
use crate::app::games::Rules;
use crate::app::platform::Step;
use crate::app::platform::wake::{Now, Wake};
use crate::app::settings::Settings;
use crate::app::theme::{Art, Subject};
use crate::rules;
use crate::theme::Slot;

/// How much larger a piece is in the hand.
const LIFT: f32 = 1.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate.in_set(Step::Animate));
}

/// Where a piece is drawn, in the board's coordinates.
#[derive(Component)]
pub(super) struct Shown {
    pub(super) at: Vec2,
}

/// On its way to its `Position`.
#[derive(Component)]
pub(crate) struct Slide {
    from: Vec2,
    start: Duration,
}

impl Slide {
    pub(super) fn new(from: Vec2, now: &Now) -> Self {
        Self { from, start: **now }
    }
}

/// Appearing if the piece has a `Position`, and otherwise vanishing.
#[derive(Component)]
pub(super) struct Fade {
    start: Duration,
}

impl Fade {
    pub(super) fn new(now: &Now) -> Self {
        Self { start: **now }
    }
}

fn animate(
    mut pieces: Query<(
        Entity,
        (&Piece, &Side, Option<&Position>, Has<Captured>),
        (Option<&Slide>, Option<&Fade>, Option<&Dragged>),
        (&mut Shown, &mut Sprite, &mut Transform),
    )>,
    rules: If<Res<Rules>>,
    layout: If<Res<BoardLayout>>,
    settings: Res<Settings>,
    now: Res<Now>,
    mut art: ResMut<Art>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let kind = rules.kind();
    let pixels = layout.pixels(art.look(&settings, kind).piece_scale);
    let duration = settings.animation.duration();
    let progress = |start: Duration| {
        let elapsed = now.saturating_sub(start);
        if elapsed < duration { elapsed.div_duration_f32(duration) } else { 1.0 }
    };
    let mut images = BTreeMap::new();
    for (entity, (piece, side, position, captured), (slide, fade, dragged), drawn) in &mut pieces {
        let (mut shown, mut sprite, mut transform) = drawn;
        let slid = slide.map_or(1.0, |slide| progress(slide.start));
        let faded = fade.map_or(1.0, |fade| progress(fade.start));
        if slid < 1.0 || faded < 1.0 {
            wake.soon();
        } else if position.is_none() && !captured {
            commands.entity(entity).despawn();
        } else if slide.is_some() || fade.is_some() {
            commands.entity(entity).remove::<(Slide, Fade)>();
        }

        let target = position.map(|position| centre_of(**position));
        let (at, layer) = match (dragged, target, slide) {
            (Some(pointer), ..) => (layout.to_board(**pointer), Layer::Dragged),
            (_, Some(target), Some(slide)) if slid < 1.0 => (
                slide.from.lerp(target, EaseFunction::CubicInOut.sample_clamped(slid)),
                Layer::Sliding,
            ),
            (_, Some(target), _) => (target, Layer::Pieces),
            (_, None, _) => (shown.at, Layer::Leaving),
        };
        shown.at = at;
        let (size, translation) = layout.place(at, pixels, layer);
        let opacity = if position.is_some() {
            EaseFunction::QuarticOut.sample_clamped(faded)
        } else {
            1.0 - faded * faded
        };
        // A piece that appears settles onto the board, as if put down by hand.
        let lift = if dragged.is_some() {
            1.0
        } else if position.is_some() {
            1.0 - opacity
        } else {
            0.0
        };
        let scale = Vec3::splat(1.0.lerp(LIFT, lift)).with_z(1.0);
        transform.set_if_neq(Transform::from_translation(translation).with_scale(scale));

        let piece = rules::Piece::new(**side, **piece);
        let image = images.entry(piece).or_insert_with(|| {
            let slot = Slot::Piece(kind, piece);
            art.sprite(slot, settings.theme(kind), Subject::Picture(slot), pixels)
        });
        dress(&mut sprite, image.clone(), size, Color::WHITE.with_alpha(opacity));
    }
}
