//! Makes egui's text and soft edges show as egui means them to.
//!
//! egui's colours are premultiplied in sRGB, but Bevy blends in linear light. Left alone, that
//! draws a dark fringe round light shapes and makes dark text thin.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::shader::Shader;
use bevy_egui::EguiPostUpdateSet;
use bevy_egui::render::EGUI_SHADER_HANDLE;

const LAST_LINE: &str = "return vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a);";
/// Bends the coverage by the colour's lightness, towards what blending in sRGB would give.
const NEW_ENDING: &str = "
    let coverage = clamp(color_gamma.a, 0.0001, 0.9999);
    let straight = min(color_gamma.rgb / coverage, vec3<f32>(1.0));
    let lightness = dot(straight, vec3<f32>(0.3, 0.6, 0.1));
    let alpha = mix(1.0 - pow(1.0 - coverage, 2.0), pow(coverage, 1.7), lightness);
    return vec4<f32>(linear_from_gamma_rgb(straight) * alpha, alpha);";

pub(super) fn plugin(app: &mut App) {
    // Otherwise a new glyph reaches the screen a frame late, and the loop may sleep before that.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    if let Some(mut shader) = shaders.get_mut(&EGUI_SHADER_HANDLE) {
        let source = shader.source.as_str();
        debug_assert!(source.contains(LAST_LINE), "bevy_egui's shader has changed");
        *shader = Shader::from_wgsl(source.replace(LAST_LINE, NEW_ENDING), shader.path.clone());
    }
}
