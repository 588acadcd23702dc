//! Shares the window between the top bar, the screen and an alert, and scales it all up on a large
//! screen.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{self, pos2};
use bevy_egui::{EguiContext, PrimaryEguiContext};

use super::style::{self, Palette};
use crate::app::notices::{MOST_CHARACTERS, Notices};
use crate::app::platform::Step;
use crate::app::platform::wake::Wake;
use crate::app::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Arrangement::new(Vec2::new(1280.0, 800.0), false, None))
        .add_systems(Update, (arrange, restyle).before(Step::Input));
}

/// In egui's points.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrangement {
    /// Logical pixels to a point.
    pub(crate) zoom: f32,
    /// The window is too low for generous spacing.
    pub(crate) compact: bool,
    pub(crate) gap: f32,
    pub(crate) top_bar: egui::Rect,
    /// All that is left for the screen, within the margins.
    pub(crate) body: egui::Rect,
    /// Below the body, so that it covers nothing.
    pub(crate) alert: Option<egui::Rect>,
}

impl Arrangement {
    fn new(window: Vec2, large_text: bool, alert: Option<&str>) -> Self {
        // In steps, since each zoom rasterises the fonts again.
        let steps = |of: Vec2| ((window / of).min_element() * 8.0).floor() / 8.0;
        let most = steps(Vec2::new(800.0, 600.0)).max(0.5);
        let zoom =
            if large_text { most } else { steps(Vec2::new(1280.0, 800.0)).max(most.min(1.0)) };
        // A tiling window manager may ignore the least size. The layout is then cut off, not squeezed.
        let size = (window / zoom).max(Vec2::new(800.0, 600.0));
        let compact = size.y < 720.0 || size.x < 960.0;
        let (bar_height, margin, gap) =
            if compact { (48.0, 12.0, 8.0) } else { (60.0, 20.0, 12.0) };
        let body = egui::Rect::from_min_max(
            pos2(margin, bar_height),
            pos2(size.x - margin, size.y - margin),
        );
        let alert = alert.map(|text| {
            // An estimate, since the fonts belong to egui's pass. What does not fit can be scrolled.
            let width =
                |line: &str| line.chars().take(MOST_CHARACTERS).map(letter_width).sum::<f32>();
            let rows =
                text.lines().take(4).map(|line| (width(line) / (body.width() - 150.0)).ceil());
            body.with_min_y(body.bottom() - (22.0 + 17.0 * rows.sum::<f32>().min(4.0)).max(44.0))
        });
        Self {
            zoom,
            compact,
            gap,
            top_bar: egui::Rect::from_min_max(pos2(margin, 0.0), pos2(size.x - margin, bar_height)),
            body: body.with_max_y(alert.map_or(body.bottom(), |alert| alert.top() - gap)),
            alert,
        }
    }

    /// The middle of the body, for a screen that gains nothing from more than this width.
    pub(crate) fn page(&self, widest: f32) -> egui::Rect {
        self.body.shrink2(egui::vec2(((self.body.width() - widest) / 2.0).max(0.0), 0.0))
    }

    /// From the window's logical pixels to points.
    pub(crate) fn points(&self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_max(pos2(rect.min.x, rect.min.y), pos2(rect.max.x, rect.max.y))
            / self.zoom
    }
}

fn letter_width(letter: char) -> f32 {
    if letter.is_ascii() { 6.8 } else { 13.0 }
}

fn arrange(
    window: Single<&Window, With<PrimaryWindow>>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    (settings, notices): (Res<Settings>, Res<Notices>),
    (mut arrangement, mut wake): (ResMut<Arrangement>, ResMut<Wake>),
) {
    let alert = notices.open_alerts().last().map(|alert| alert.text.as_str());
    if arrangement.set_if_neq(Arrangement::new(window.size(), settings.large_text, alert)) {
        wake.soon();
    }
    context.get_mut().set_zoom_factor(arrangement.zoom);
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
