//! The text on a picture, as outlines, so that it looks the same without any font.

use std::sync::LazyLock;

use resvg::tiny_skia::{Path, Transform};
use resvg::usvg::Node;

use super::scene::{Item, Scene};
use crate::folders::embedded;
use crate::rules::xiangqi::file_label;
use crate::rules::{Game, Geometry, Notation, Point, Side};
use crate::theme::draw::Shape;
use crate::theme::{Colour, Picture};

/// The measures of `outlines.svg`.
const EM: f32 = 100.0;
const DIGIT_WIDTH: f32 = 60.0;

fn outline(character: char) -> Option<&'static Path> {
    static OUTLINES: LazyLock<Option<Picture>> =
        LazyLock::new(|| Picture::decode_svg(embedded("fonts/outlines.svg")?).ok());
    let Picture::Vector { tree, .. } = OUTLINES.as_ref()? else { return None };
    match tree.node_by_id(&format!("u{:x}", u32::from(character)))? {
        Node::Path(path) => Some(path.data()),
        _ => None,
    }
}

/// Centred on `[x, y]`, with an em of `size` pixels.
fn write(scene: &mut Scene, text: &str, [x, y]: [f32; 2], size: f32, colour: Colour) {
    let (scale, middle) = (size / EM, (text.chars().count() as f32 - 1.0) / 2.0);
    for (index, character) in text.chars().enumerate() {
        let x = x + (index as f32 - middle) * DIGIT_WIDTH * scale;
        let placed = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        let path = outline(character).and_then(|path| path.clone().transform(placed));
        scene.items.extend(path.map(|path| Item::Shape(Shape(path, colour))));
    }
}

pub(super) fn label_edges(scene: &mut Scene, notation: Notation) {
    let Geometry { files, ranks, first_rank } = scene.geometry;
    let (look, frame, cell, bottom) = (scene.look(), scene.frame, scene.cell as f32, scene.bottom);
    // Midway between the edge of the board and that of a piece on the outer line.
    let [left, above, below] =
        [frame.origin[0], frame.origin[1], frame.size[1] - frame.origin[1] - f32::from(ranks - 1)]
            .map(|margin| (margin + 0.47) / 2.0);
    let in_corner = look.has_squares() && frame.origin[0].min(frame.origin[1]) < 0.75;
    let mut label = |[column, row]: [u8; 2], offset: [f32; 2], text: &dyn Fn(Point) -> String| {
        let point = scene.turned(Point::new(column, row));
        let at = [0, 1].map(|axis| scene.centre(point)[axis] + offset[axis] * cell);
        write(scene, &text(point), at, frame.size[1] * cell * 0.021, look.ink_on(point));
    };
    if matches!(notation, Notation::Chinese | Notation::Traditional | Notation::Wxf) {
        for (side, row, offset) in [(bottom, ranks - 1, below), (!bottom, 0, -above)] {
            let name =
                |point: Point| file_label(side, point.file, notation != Notation::Wxf).into();
            (0..files).for_each(|column| label([column, row], [0.0, offset], &name));
        }
        return;
    }
    let [under, beside] =
        if in_corner { [[0.41, 0.38], [-0.41, -0.38]] } else { [[0.0, below], [-left, 0.0]] };
    for column in 0..files {
        label([column, ranks - 1], under, &|point| Geometry::file_name(point.file).into());
    }
    for row in 0..ranks {
        label([0, row], beside, &|point| (point.rank + first_rank).to_string());
    }
}

pub(super) fn number_stones(scene: &mut Scene, game: &dyn Game) {
    for (number, mv) in (1_u32..).zip(game.history()) {
        let Some(point) = mv.target() else { continue };
        let is_dark = game.piece_at(point).is_some_and(|stone| stone.side == Side::First);
        let colour = Colour(if is_dark { [u8::MAX; 4] } else { [0, 0, 0, u8::MAX] });
        let size = scene.cell as f32 * if number > 99 { 0.34 } else { 0.42 };
        write(scene, &number.to_string(), scene.centre(point), size, colour);
    }
}
