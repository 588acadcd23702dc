//! An empty Bevy and egui window: what the game would cost if it did nothing.
//!
//! It has the game's size and render settings, and draws one sprite and one word.

#[path = "../../src/app/platform/window/frame_log.rs"]
mod frame_log;

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::winit::WinitSettings;
use bevy_egui::EguiPreUpdateSet::{BeginPass, ProcessInput};
use bevy_egui::{EguiContexts, EguiInput, EguiPlugin, EguiPrimaryContextPass, egui};

fn main() {
    let window = Window { resolution: (1280, 800).into(), ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>();
    App::new()
        .add_plugins((plugins, EguiPlugin::default(), frame_log::plugin))
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, spawn)
        .add_systems(PreUpdate, let_sleep.after(ProcessInput).before(BeginPass))
        .add_systems(EguiPrimaryContextPass, label)
        .run();
}

fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(100.0)));
}

/// bevy_egui sends this on every frame, and each one makes egui ask for another.
fn let_sleep(mut input: Single<&mut EguiInput>) {
    input.events.retain(|event| !matches!(event, egui::Event::ModifiersChanged(_)));
}

fn label(mut contexts: EguiContexts) -> Result {
    let painter = contexts.ctx_mut()?.layer_painter(egui::LayerId::background());
    let font = egui::FontId::proportional(64.0);
    painter.text(egui::Pos2::ZERO, egui::Align2::LEFT_TOP, "Empty", font, egui::Color32::WHITE);
    Ok(())
}
