//! What a picture of a position shows, and where, for bitmaps and SVG alike.

use resvg::tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::{Style, caption, coordinates};
use crate::record::Drawing;
use crate::rules::{Game, GameKind, Geometry, Point, Side};
use crate::theme::draw::Shape;
use crate::theme::{Colour, Frame, Highlight, Look, Mark, Slot, Theme};

/// One of the theme's pictures, in a square of `side` pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stamp {
    pub(super) slot: Slot,
    pub(super) side: u32,
    /// Multiplies its colours and its opacity.
    pub(super) tint: [u8; 4],
}

pub(super) const UNTINTED: [u8; 4] = [u8::MAX; 4];

pub(super) enum Item {
    /// With its top left corner.
    Stamp(Stamp, [i32; 2]),
    Shape(Shape),
}

pub(super) struct Scene<'a> {
    pub(super) theme: &'a Theme,
    pub(super) kind: GameKind,
    pub(super) geometry: Geometry,
    pub(super) frame: Frame,
    /// In pixels.
    pub(super) cell: u32,
    /// The height of the strip below the board, in pixels.
    pub(super) strip: u32,
    pub(super) bottom: Side,
    /// What lies on the empty board, the lowest first.
    pub(super) items: Vec<Item>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        theme: &'a Theme,
        game: &dyn Game,
        drawings: &[Drawing],
        style: Style,
    ) -> Self {
        let (kind, geometry) = (game.kind(), game.geometry());
        let look = theme.look(kind);
        let frame = look.frame(geometry);
        let strip =
            (style.size as f32 * caption::HEIGHT) as u32 * u32::from(style.caption || style.mover);
        let cell = frame.cell_within([style.size, style.size - strip].map(|room| room as f32));
        let mut scene = Self {
            theme,
            kind,
            geometry,
            frame,
            cell,
            strip,
            bottom: style.bottom,
            items: Vec::new(),
        };

        let last = game.history().last();
        for point in last.into_iter().flat_map(|mv| [mv.origin(), mv.target()]).flatten() {
            let mark = match (look.has_squares(), game.piece_at(point)) {
                (true, _) => Mark::Square,
                (false, Some(_)) => Mark::Ring,
                (false, None) => Mark::Dot,
            };
            scene.mark(mark, point, look.highlight(Highlight::LastMove));
        }
        if let Some(notation) = style.coordinates {
            coordinates::label_edges(&mut scene, notation);
        }
        if let Some(king) = game.checked_king() {
            scene.mark(Mark::Glow, king, look.highlight(Highlight::Alert));
        }
        for (point, piece) in game.pieces() {
            scene.stamp(Slot::Piece(kind, piece), point, look.piece_scale, UNTINTED);
        }
        for ends in game.winning_lines() {
            let bar = |length: f32| Rect::from_ltrb(-0.25, -0.09, length + 0.25, 0.09);
            let colour = look.highlight(Highlight::Alert);
            scene.lay_along(ends, colour, |length| bar(length).map(PathBuilder::from_rect));
        }
        if style.stone_numbers && kind.places_pieces() {
            coordinates::number_stones(&mut scene, game);
        }
        for &Drawing { pen, from, to } in drawings {
            if from == to {
                scene.mark(Mark::Ring, from, Colour(pen.rgba()));
            } else {
                scene.lay_along([from, to], Colour(pen.rgba()), arrow);
            }
        }
        scene
    }

    pub(super) fn look(&self) -> &'a Look {
        self.theme.look(self.kind)
    }

    pub(super) fn size(&self) -> [u32; 2] {
        let [width, height] = self.frame.pixels(self.cell);
        [width, height + self.strip]
    }

    /// Between a point and its column and row from the top left, either way.
    pub(super) fn turned(&self, Point { file, rank }: Point) -> Point {
        match self.bottom {
            Side::First => Point::new(file, self.geometry.ranks - 1 - rank),
            Side::Second => Point::new(self.geometry.files - 1 - file, rank),
        }
    }

    /// In pixels.
    pub(super) fn centre(&self, point: Point) -> [f32; 2] {
        let Point { file, rank } = self.turned(point);
        [(0, file), (1, rank)]
            .map(|(axis, cells)| (self.frame.origin[axis] + f32::from(cells)) * self.cell as f32)
    }

    fn stamp(&mut self, slot: Slot, point: Point, cells: f32, tint: [u8; 4]) {
        let side = (self.cell as f32 * cells).round().max(1.0);
        let corner = self.centre(point).map(|centre| (centre - side / 2.0).round() as i32);
        self.items.push(Item::Stamp(Stamp { slot, side: side as u32, tint }, corner));
    }

    /// A ring goes inside a square, but round a disc.
    fn mark(&mut self, mark: Mark, point: Point, colour: Colour) {
        let cells = match (mark, self.look().has_squares()) {
            (Mark::Ring, false) => 1.16,
            (Mark::Glow, false) => 1.6,
            (Mark::Glow, true) => 1.1,
            _ => 1.0,
        };
        self.stamp(Slot::Mark(mark), point, cells, colour.0);
    }

    /// `outline` gets the distance between the ends, and draws in cells along the x axis.
    fn lay_along(
        &mut self,
        ends: [Point; 2],
        colour: Colour,
        outline: impl Fn(f32) -> Option<Path>,
    ) {
        let [[x, y], [to_x, to_y]] = ends.map(|point| self.centre(point));
        let length = (to_x - x).hypot(to_y - y) / self.cell as f32;
        let (along, across) = ((to_x - x) / length, (to_y - y) / length);
        let placed = Transform::from_row(along, across, -across, along, x, y);
        let path = outline(length).and_then(|path| path.transform(placed));
        self.items.extend(path.map(|path| Item::Shape(Shape(path, colour))));
    }
}

fn arrow(length: f32) -> Option<Path> {
    let neck = length - 0.46;
    let half = [[0.3, 0.09], [neck, 0.09], [neck, 0.28]];
    let mut path = PathBuilder::new();
    path.move_to(length, 0.0);
    half.iter().rev().for_each(|&[x, y]| path.line_to(x, -y));
    half.iter().for_each(|&[x, y]| path.line_to(x, y));
    path.close();
    path.finish()
}
