//! With `SANQI_FRAME_LOG=FILE`, writes a line for each frame. `scripts/benchmark` reads them.
//!
//! The empty window that is measured beside the game uses this file too, so it needs only Bevy.

use std::fs::File;
use std::io::Write;
use std::time::Instant;

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

#[allow(clippy::disallowed_methods, reason = "this file must need only Bevy")]
pub(super) fn plugin(app: &mut App) {
    let Some(Ok(file)) = std::env::var_os("SANQI_FRAME_LOG").map(File::create) else { return };
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, Edge::Start);
    order.insert_after(Last, Edge::End);
    app.insert_resource(Log { file, started: Instant::now() })
        .add_systems(Edge::Start, |mut log: ResMut<Log>| log.started = Instant::now())
        .add_systems(Edge::End, write_line);
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Edge {
    Start,
    End,
}

#[derive(Resource)]
struct Log {
    file: File,
    started: Instant,
}

/// The microseconds in all systems but the renderer's, 1 if the frame took a click, and the number
/// of sprites that it draws.
fn write_line(
    mut log: ResMut<Log>,
    mouse: Res<ButtonInput<MouseButton>>,
    sprites: Query<&ViewVisibility, With<Sprite>>,
) {
    let time = log.started.elapsed().as_micros();
    let clicked = u8::from(mouse.just_pressed(MouseButton::Left));
    let drawn = sprites.iter().filter(|sprite| sprite.get()).count();
    let _ = log.file.write_all(format!("{time} {clicked} {drawn}\n").as_bytes());
}
