//! The themes in use, and their pictures at the size they have on screen.
//!
//! Systems ask for a picture on every frame, at the size they want. They get the latest one at
//! once, stretched if need be, while a worker paints the sharp one.

mod own;
mod painter;
mod watcher;

use std::collections::HashMap;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::window::WindowFocused;
use bevy_egui::egui;

pub(super) use self::own::{is_shipped, make_own};
pub(super) use self::painter::Subject;
use self::painter::{Order, Painters, Painting};
use self::watcher::{News, Watcher};
use super::platform::wake::Wake;
use super::platform::{AppFolders, Step};
use super::settings::Settings;
use crate::rules::GameKind;
use crate::theme::{Look, Slot, Theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>().add_systems(Update, (receive, look_on_return).before(Step::Input));
}

/// Where a picture is shown. Each place holds one picture at a time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Canvas {
    Sprite(Slot),
    /// A piece in a panel, by its size in points: a tab and a card may show the same one.
    Icon(Slot, u16),
    Card(GameKind),
    /// The chosen one of My games.
    Stored,
    /// The end of an engine's line.
    Line,
    /// A theme's tile in the picker.
    Preview(String),
}

#[derive(Default)]
struct Entry {
    /// What is on the canvas, or on its way there.
    ordered: Option<Order>,
    painting: bool,
    sprite: Option<Handle<Image>>,
    /// Painted for egui, which takes it on its next pass.
    fresh: Option<egui::ColorImage>,
    texture: Option<egui::TextureHandle>,
}

#[derive(Resource)]
pub(super) struct Art {
    /// Every installed theme.
    pub(super) names: Vec<String>,
    /// `None` while a theme is being read.
    themes: HashMap<String, Option<Arc<Theme>>>,
    shipped_looks: Vec<Look>,
    entries: HashMap<Canvas, Entry>,
    watcher: Watcher,
    painters: Painters,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let mut art = Self {
            names: Vec::new(),
            themes: HashMap::new(),
            shipped_looks: GameKind::ALL.iter().copied().map(Look::shipped).collect(),
            entries: HashMap::new(),
            watcher: Watcher::start(world.resource::<AppFolders>(), world.resource()),
            painters: Painters::start(world.resource()),
        };
        // Read while the window opens, so that the first frame can order its pictures.
        art.load_chosen(world.resource());
        art
    }
}

impl Art {
    pub(super) fn loaded(&self, name: &str) -> Option<&Arc<Theme>> {
        self.themes.get(name)?.as_ref()
    }

    /// Starts to read a theme, and to follow its changes, if nobody has asked for it before.
    pub(super) fn load(&mut self, name: &str) -> Option<Arc<Theme>> {
        if !self.themes.contains_key(name) {
            self.themes.insert(name.to_owned(), None);
            self.watcher.follow(name);
        }
        self.loaded(name).cloned()
    }

    fn load_chosen(&mut self, settings: &Settings) {
        for &kind in GameKind::ALL {
            self.load(settings.theme(kind));
        }
    }

    pub(super) fn look(&self, settings: &Settings, kind: GameKind) -> &Look {
        self.loaded(settings.theme(kind))
            .map_or(&self.shipped_looks[kind as usize], |theme| theme.look(kind))
    }

    fn order(&mut self, canvas: Canvas, theme: &str, subject: Subject, size: u32) -> &mut Entry {
        let wanted = self.load(theme).map(|theme| Order { theme, subject, size });
        let entry = self.entries.entry(canvas.clone()).or_default();
        // One order at a time, so that resizing does not queue every size passed on the way.
        if let Some(order) = wanted
            && !entry.painting
            && entry.ordered.as_ref() != Some(&order)
        {
            self.painters.paint(canvas, order.clone());
            (entry.ordered, entry.painting) = (Some(order), true);
        }
        entry
    }

    /// The image for a sprite, once there is one.
    pub(super) fn sprite(
        &mut self,
        slot: Slot,
        theme: &str,
        subject: Subject,
        size: u32,
    ) -> Option<Handle<Image>> {
        self.order(Canvas::Sprite(slot), theme, subject, size).sprite.clone()
    }

    /// The texture for a panel, once there is one. `size` is in egui's points.
    pub(super) fn texture(
        &mut self,
        context: &egui::Context,
        canvas: Canvas,
        theme: &str,
        subject: Subject,
        size: f32,
    ) -> Option<egui::TextureHandle> {
        let entry =
            self.order(canvas, theme, subject, (size * context.pixels_per_point()).round() as u32);
        if let Some(image) = entry.fresh.take() {
            entry.texture = Some(context.load_texture("art", image, egui::TextureOptions::LINEAR));
        }
        entry.texture.clone()
    }
}

/// Some file systems, such as those on a network, tell of no change.
fn look_on_return(art: Res<Art>, mut focus: MessageReader<WindowFocused>) {
    if focus.read().last().is_some_and(|event| event.focused) {
        art.watcher.look_again();
    }
}

fn receive(
    mut art: ResMut<Art>,
    settings: Res<Settings>,
    mut images: ResMut<Assets<Image>>,
    mut wake: ResMut<Wake>,
) {
    let art = &mut *art;
    art.load_chosen(&settings);
    for news in art.watcher.news.drain() {
        match news {
            News::Installed(names) => art.names = names,
            News::Loaded(name, theme) => _ = art.themes.insert(name, Some(theme)),
        }
        wake.soon();
    }
    for (canvas, painting) in art.painters.finished.drain() {
        let is_sprite = matches!(canvas, Canvas::Sprite(_));
        let entry = art.entries.entry(canvas).or_default();
        entry.painting = false;
        wake.soon();
        let Some(Painting { size: [width, height], rgba }) = painting else { continue };
        if is_sprite {
            let size = Extent3d { width, height, depth_or_array_layers: 1 };
            let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
            entry.sprite =
                Some(images.add(Image::new(size, TextureDimension::D2, rgba, format, usage)));
        } else {
            entry.fresh = Some(egui::ColorImage::from_rgba_unmultiplied(
                [width as usize, height as usize],
                &rgba,
            ));
        }
    }
}
