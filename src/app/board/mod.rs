//! The board, as sprites. One implementation serves every game: it judges no move itself.

mod animate;
mod editing;
mod gesture;
mod highlight;
mod layout;
mod markers;
mod opening;
mod overlay;
mod picking;
mod pieces;
mod surface;

use bevy::prelude::*;

pub(super) use self::gesture::Gesture;
pub(super) use self::layout::{BoardArea, BoardLayout};
pub(super) use self::overlay::{Overlay, Overlays};
pub(super) use self::picking::{BoardEvent, BoardEvents};
pub(super) use self::pieces::{Captured, Piece, Side};
#[cfg(test)]
pub(super) use self::{
    animate::Slide,
    highlight::{Marker, Meaning},
    pieces::{Dragged, Order, Position, Selected},
};
use crate::theme::Colour;

pub(super) fn plugin(app: &mut App) {
    let root =
        app.world_mut().spawn((Name::new("Board"), Transform::default(), Visibility::Hidden)).id();
    app.insert_resource(BoardRoot(root)).add_plugins((
        layout::plugin,
        overlay::plugin,
        picking::plugin,
        pieces::plugin,
        highlight::plugin,
        markers::plugin,
        animate::plugin,
        surface::plugin,
    ));
}

/// The parent of everything on the board.
#[derive(Resource, Clone, Copy)]
struct BoardRoot(Entity);

/// What lies on what, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layer {
    Surface,
    LastMove,
    Selection,
    Coordinates,
    Leaving,
    Pieces,
    Hints,
    Sliding,
    Drawings,
    BestMove,
    Veil,
    Tiles,
    Offers,
    Cursor,
    Dragged,
}

impl Layer {
    fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

fn tint(Colour([red, green, blue, alpha]): Colour) -> Color {
    Color::srgba_u8(red, green, blue, alpha)
}

/// Shows `image` at a size in logical pixels, or nothing while it is still being painted.
///
/// A sprite that is left as it was costs Bevy much less than one that is written again.
fn dress(sprite: &mut Mut<Sprite>, image: Option<Handle<Image>>, size: Vec2, colour: Color) {
    let colour = if image.is_some() { colour } else { Color::NONE };
    let (image, size) = (image.unwrap_or_default(), Some(size));
    if (&sprite.image, sprite.custom_size, sprite.color) != (&image, size, colour) {
        (sprite.image, sprite.custom_size, sprite.color) = (image, size, colour);
    }
}
