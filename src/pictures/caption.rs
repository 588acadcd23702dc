//! The strip below a picture: a piece of the side to move, and the game's title.

use resvg::tiny_skia::{PathBuilder, Rect, Transform};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

use super::scene::{Item, Scene, Stamp, UNTINTED};
use crate::folders::embedded;
use crate::rules::{Piece, Side};
use crate::theme::draw::Shape;
use crate::theme::{Colour, Slot};

/// Its height, as a share of the picture's size.
pub(super) const HEIGHT: f32 = 0.07;
const PAPER: Colour = Colour([0xf6, 0xf1, 0xe7, 0xff]);
const INK: Colour = Colour([0x22, 0x22, 0x22, 0xff]);
const FONTS: [&str; 2] = ["fonts/Inter-Regular.otf", "fonts/NotoSansSC-Regular.ttf"];
/// More would be too small to read.
const MOST_CHARACTERS: usize = 90;

/// Fills the scene's strip. Text that is too wide is made smaller.
pub(super) fn draw(scene: &mut Scene, mover: Option<Side>, text: &str) {
    let ([width, top], height) =
        (scene.frame.pixels(scene.cell).map(|pixels| pixels as f32), scene.strip as f32);
    let paper = Rect::from_xywh(0.0, top, width, height).map(PathBuilder::from_rect);
    scene.items.extend(paper.map(|path| Item::Shape(Shape(path, PAPER))));
    if let Some(side) = mover {
        let slot = Slot::Piece(scene.kind, Piece::new(side, scene.kind.roles()[0]));
        let stamp = Stamp { slot, side: (height * 0.8) as u32, tint: UNTINTED };
        scene
            .items
            .push(Item::Stamp(stamp, [height * 0.2, top + height * 0.1].map(|at| at as i32)));
    }
    let line = Line::of(text);
    let em = (height * 0.42).min((width - 2.4 * height) / line.advance);
    let placed = Transform::from_row(
        em,
        0.0,
        0.0,
        -em,
        (width - em * line.advance) / 2.0,
        top + height / 2.0 + em * 0.36,
    );
    let path = line.path.finish().and_then(|path| path.transform(placed));
    scene.items.extend(path.map(|path| Item::Shape(Shape(path, INK))));
}

/// The outlines of some text, in ems, with y upwards.
#[derive(Default)]
struct Line {
    path: PathBuilder,
    advance: f32,
}

impl Line {
    /// A character that the shipped fonts lack is left out.
    fn of(text: &str) -> Self {
        let fonts = FONTS.map(|path| FontRef::new(embedded(path)?).ok());
        let mut line = Self::default();
        for letter in text.chars().take(MOST_CHARACTERS) {
            let found =
                fonts.iter().flatten().find_map(|font| Some((font, font.charmap().map(letter)?)));
            let Some((font, glyph)) = found else { continue };
            let metrics = font.glyph_metrics(Size::new(Self::EM), LocationRef::default());
            if let Some(outline) = font.outline_glyphs().get(glyph) {
                let _ = outline.draw((Size::new(Self::EM), LocationRef::default()), &mut line);
            }
            line.advance += metrics.advance_width(glyph).unwrap_or_default() / Self::EM;
        }
        line
    }

    /// Large, since outlines are rounded to a fraction of a pixel.
    const EM: f32 = 1000.0;

    fn place<const N: usize>(&self, points: [[f32; 2]; N]) -> [[f32; 2]; N] {
        points.map(|[x, y]| [self.advance + x / Self::EM, y / Self::EM])
    }
}

impl OutlinePen for Line {
    fn move_to(&mut self, x: f32, y: f32) {
        let [[x, y]] = self.place([[x, y]]);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let [[x, y]] = self.place([[x, y]]);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [[x1, y1], [x, y]] = self.place([[x1, y1], [x, y]]);
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [[x1, y1], [x2, y2], [x, y]] = self.place([[x1, y1], [x2, y2], [x, y]]);
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
