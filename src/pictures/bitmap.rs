//! Paints scenes as pixels.

use std::collections::HashMap;

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::scene::{Item, Scene, Stamp};
use crate::theme::{Theme, draw};

/// Keeps the empty board and the pieces from one scene of a game to the next.
pub(super) struct Painter {
    board: Pixmap,
    sprites: HashMap<Stamp, Option<Pixmap>>,
}

impl Painter {
    pub(super) fn new(scene: &Scene) -> Option<Self> {
        let drawn = draw::square_board(scene.theme, scene.kind, scene.geometry, scene.cell)?;
        let mut board = Pixmap::new(drawn.width(), drawn.height() + scene.strip)?;
        board.data_mut()[..drawn.data().len()].copy_from_slice(drawn.data());
        Some(Self { board, sprites: HashMap::new() })
    }

    pub(super) fn paint(&mut self, scene: &Scene) -> Pixmap {
        let mut canvas = self.board.clone();
        for item in &scene.items {
            match item {
                Item::Shape(shape) => shape.fill(&mut canvas),
                &Item::Stamp(stamp, [x, y]) => {
                    let draw = || sprite(scene.theme, stamp);
                    if let Some(sprite) = self.sprites.entry(stamp).or_insert_with(draw) {
                        let (paint, as_is) = (PixmapPaint::default(), Transform::identity());
                        canvas.draw_pixmap(x, y, sprite.as_ref(), &paint, as_is, None);
                    }
                }
            }
        }
        canvas
    }
}

pub(super) fn multiply(one: u8, other: u8) -> u8 {
    ((u32::from(one) * u32::from(other) + 127) / 255) as u8
}

pub(super) fn sprite(theme: &Theme, Stamp { slot, side, tint }: Stamp) -> Option<Pixmap> {
    let mut sprite = theme.picture(slot)?.in_square(side)?;
    let [red, green, blue, alpha] = tint;
    let premultiplied = [red, green, blue, u8::MAX].map(|value| multiply(value, alpha));
    for (value, &factor) in sprite.data_mut().iter_mut().zip(premultiplied.iter().cycle()) {
        *value = multiply(*value, factor);
    }
    Some(sprite)
}
