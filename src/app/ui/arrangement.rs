//! Shares the window between the top bar, the board and the panel, and scales it all up on a
//! large screen.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{self, pos2};
use bevy_egui::{EguiContext, PrimaryEguiContext};

use super::style::{self, Palette};
use crate::app::Step;
use crate::app::board::BoardArea;
use crate::app::settings::Settings;
use crate::app::wake::Wake;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Arrangement::new(Vec2::new(1280.0, 800.0)))
        .add_systems(Update, (arrange, restyle).before(Step::Input));
}

/// In egui's points.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Arrangement {
    /// Logical pixels to a point.
    pub(super) zoom: f32,
    /// The window is too low for generous spacing.
    pub(super) compact: bool,
    pub(super) gap: f32,
    pub(super) top_bar: egui::Rect,
    /// All that is below the top bar, within the margins.
    pub(super) body: egui::Rect,
    pub(super) board: egui::Rect,
    pub(super) panel: egui::Rect,
}

impl Arrangement {
    fn new(window: Vec2) -> Self {
        // In steps, since each zoom rasterises the fonts again.
        let steps = |of: Vec2| ((window / of).min_element() * 8.0).floor() / 8.0;
        let zoom =
            steps(Vec2::new(1280.0, 800.0)).max(steps(Vec2::new(800.0, 600.0)).clamp(0.5, 1.0));
        // A tiling window manager may ignore the least size. The layout is then cut off, not squeezed.
        let size = (window / zoom).max(Vec2::new(800.0, 600.0));
        let compact = size.y < 720.0 || size.x < 960.0;
        let (bar_height, margin, gap) =
            if compact { (48.0, 12.0, 8.0) } else { (60.0, 20.0, 12.0) };
        let body = egui::Rect::from_min_max(
            pos2(margin, bar_height),
            pos2(size.x - margin, size.y - margin),
        );
        let panel_width = (body.width() - body.height() - 2.0 * margin).clamp(272.0, 420.0).round();
        let panel = body.with_min_x(body.right() - panel_width);
        Self {
            zoom,
            compact,
            gap,
            top_bar: egui::Rect::from_min_max(pos2(margin, 0.0), pos2(size.x - margin, bar_height)),
            body,
            board: body.with_max_x(panel.left() - margin),
            panel,
        }
    }

    /// The middle of the body, for a screen that gains nothing from more than this width.
    pub(super) fn page(&self, widest: f32) -> egui::Rect {
        self.body.shrink2(egui::vec2(((self.body.width() - widest) / 2.0).max(0.0), 0.0))
    }

    /// From the window's logical pixels to points.
    pub(super) fn points(&self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_max(pos2(rect.min.x, rect.min.y), pos2(rect.max.x, rect.max.y))
            / self.zoom
    }
}

fn arrange(
    window: Single<&Window, With<PrimaryWindow>>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut arrangement: ResMut<Arrangement>,
    mut area: ResMut<BoardArea>,
    mut wake: ResMut<Wake>,
) {
    if arrangement.set_if_neq(Arrangement::new(window.size())) {
        wake.soon();
    }
    context.get_mut().set_zoom_factor(arrangement.zoom);
    let board = arrangement.board * arrangement.zoom;
    let rect = Rect::new(board.left(), board.top(), board.right(), board.bottom());
    area.set_if_neq(BoardArea { rect, scale: window.scale_factor(), ..*area });
}

fn restyle(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if settings.is_changed() {
        let palette = Palette::of(settings.appearance);
        style::apply(context.get_mut(), palette);
        let [red, green, blue, _] = palette.background.to_array();
        commands.insert_resource(ClearColor(Color::srgb_u8(red, green, blue)));
    }
}
