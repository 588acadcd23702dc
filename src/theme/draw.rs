//! Draws empty boards.

use resvg::tiny_skia::{
    BlendMode, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::{Colour, Frame, Look, Slot, Theme};
use crate::rules::{BoardKind, GameKind, Geometry, Point};

/// The empty board, with cells of `cell` pixels and rounded corners.
pub(crate) fn board(
    theme: &Theme,
    kind: GameKind,
    geometry: Geometry,
    cell: u32,
) -> Option<Pixmap> {
    let mut canvas = square_board(theme, kind, geometry, cell)?;
    round_corners(&mut canvas, theme.look(kind));
    Some(canvas)
}

pub(crate) fn square_board(
    theme: &Theme,
    kind: GameKind,
    geometry: Geometry,
    cell: u32,
) -> Option<Pixmap> {
    let [width, height] = theme.look(kind).frame(geometry).pixels(cell);
    let mut canvas = Pixmap::new(width, height)?;
    if let Some(picture) = theme.picture(Slot::Board(kind)) {
        picture.fill(&mut canvas);
    }
    markings(theme, kind, geometry, cell).iter().for_each(|shape| shape.fill(&mut canvas));
    Some(canvas)
}

/// An outline in pixels, and the colour that fills it.
pub(crate) struct Shape(pub(crate) Path, pub(crate) Colour);

impl Shape {
    pub(crate) fn fill(&self, canvas: &mut Pixmap) {
        let Self(path, Colour([red, green, blue, alpha])) = self;
        let mut paint = Paint::default();
        paint.set_color_rgba8(*red, *green, *blue, *alpha);
        canvas.fill_path(path, &paint, FillRule::Winding, Transform::identity(), None);
    }
}

/// What goes on top of the theme's picture of the board, or stands in for one.
pub(crate) fn markings(theme: &Theme, kind: GameKind, geometry: Geometry, cell: u32) -> Vec<Shape> {
    let look = theme.look(kind);
    let frame = look.frame(geometry);
    let mut pen = Pen { shapes: Vec::new(), frame, cell: cell as f32 };
    let has_picture = theme.picture(Slot::Board(kind)).is_some();
    if !has_picture {
        let [width, height] = frame.pixels(cell).map(|pixels| pixels as f32);
        let whole = Rect::from_xywh(0.0, 0.0, width, height);
        pen.shapes.extend(whole.map(|rect| Shape(PathBuilder::from_rect(rect), look.light)));
    }
    match kind.board() {
        // A gomoku picture is only the surface, since the number of lines varies.
        BoardKind::Lines => pen.gomoku_lines(look.lines, geometry.files),
        _ if has_picture => {}
        BoardKind::Squares => pen.squares(look, geometry),
        BoardKind::RiverAndPalaces => pen.xiangqi_lines(look.lines),
    }
    pen.shapes
}

pub(crate) fn round_corners(canvas: &mut Pixmap, look: &Look) {
    let (width, height) = (canvas.width() as f32, canvas.height() as f32);
    let radius = width.min(height) * if look.has_squares() { 0.008 } else { 0.016 };
    let mut corners = PathBuilder::new();
    for (x, y) in [(0.0, 0.0), (width, 0.0), (0.0, height), (width, height)] {
        let inward = |edge: f32| if edge == 0.0 { radius } else { edge - radius };
        corners.move_to(x, y);
        corners.line_to(inward(x), y);
        corners.quad_to(x, y, x, inward(y));
        corners.close();
    }
    let eraser = Paint { blend_mode: BlendMode::DestinationOut, ..Paint::default() };
    if let Some(path) = corners.finish() {
        canvas.fill_path(&path, &eraser, FillRule::Winding, Transform::identity(), None);
    }
}

/// Draws in cells, counted from the top left point.
struct Pen {
    shapes: Vec<Shape>,
    frame: Frame,
    cell: f32,
}

impl Pen {
    fn line_width(&self) -> f32 {
        (self.cell / 36.0).round().max(1.0)
    }

    /// The pixel position, placed so that a line through it covers whole pixels.
    fn at(&self, x: f32, y: f32) -> [f32; 2] {
        let half = self.line_width() / 2.0;
        [(0, x), (1, y)].map(|(axis, cells)| {
            ((self.frame.origin[axis] + cells) * self.cell - half).round() + half
        })
    }

    fn squares(&mut self, look: &Look, geometry: Geometry) {
        for Point { file, rank } in
            geometry.points().filter(|point| (point.file + point.rank) % 2 == 1)
        {
            let edge = |axis: usize, index: u8| {
                ((self.frame.origin[axis] + f32::from(index) - 0.5) * self.cell).round()
            };
            if let Some(rect) =
                Rect::from_ltrb(edge(0, file), edge(1, rank), edge(0, file + 1), edge(1, rank + 1))
            {
                self.shapes.push(Shape(PathBuilder::from_rect(rect), look.dark));
            }
        }
    }

    /// Strokes each `[x1, y1, x2, y2]`, and puts a dot on each of `dots`.
    fn strokes(&mut self, mut colour: Colour, lines: &[[f32; 4]], dots: &[[f32; 2]]) {
        let mut path = PathBuilder::new();
        for &[x1, y1, x2, y2] in lines {
            let ([x1, y1], [x2, y2]) = (self.at(x1, y1), self.at(x2, y2));
            path.move_to(x1, y1);
            path.line_to(x2, y2);
        }
        let stroke =
            Stroke { width: self.line_width(), line_cap: LineCap::Square, ..Stroke::default() };
        if self.cell < 24.0 {
            // A whole pixel is too heavy a line for so small a board.
            colour.0[3] = (f32::from(colour.0[3]) * 0.55) as u8;
        }
        let dots = dots.iter().map(|&[x, y]| self.at(x, y));
        let dots = dots.filter_map(|[x, y]| PathBuilder::from_circle(x, y, self.cell * 0.09));
        let outlines = path.finish().and_then(|path| path.stroke(&stroke, 1.0));
        let shapes: Vec<Path> = outlines.into_iter().chain(dots).collect();
        self.shapes.extend(shapes.into_iter().map(|path| Shape(path, colour)));
    }

    fn gomoku_lines(&mut self, colour: Colour, size: u8) {
        let last = f32::from(size - 1);
        let lines: Vec<[f32; 4]> = (0..size)
            .map(f32::from)
            .flat_map(|at| [[at, 0.0, at, last], [0.0, at, last, at]])
            .collect();
        let near = if size < 13 { 2.0 } else { 3.0 };
        let far = last - near;
        let mut stars = vec![[near, near], [near, far], [far, near], [far, far]];
        stars.extend((size % 2 == 1).then_some([last / 2.0; 2]));
        self.strokes(colour, &lines, &stars);
    }

    fn xiangqi_lines(&mut self, colour: Colour) {
        let ranks = (0..10_u8).map(f32::from).map(|y| [0.0, y, 8.0, y]);
        let files = (0..9_u8).map(f32::from).flat_map(|x| [[x, 0.0, x, 4.0], [x, 5.0, x, 9.0]]);
        let banks = [0.0, 8.0].map(|x| [x, 4.0, x, 5.0]);
        let palaces = [0.0, 7.0].map(|y| [[3.0, y, 5.0, y + 2.0], [5.0, y, 3.0, y + 2.0]]);
        let lines: Vec<[f32; 4]> =
            ranks.chain(files).chain(banks).chain(palaces.concat()).collect();
        self.strokes(colour, &lines, &[]);
    }
}
