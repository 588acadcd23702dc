//! Draws boards and whole positions as bitmaps.

use std::collections::HashMap;

use resvg::tiny_skia::{
    BlendMode, FillRule, LineCap, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, Transform,
};

use super::{Colour, Frame, Look, Slot, Theme};
use crate::rules::{Game, GameKind, Geometry, Point};

/// The empty board, with cells of `cell` pixels.
pub(crate) fn board(
    theme: &Theme,
    kind: GameKind,
    geometry: Geometry,
    cell: u32,
) -> Option<Pixmap> {
    let look = theme.look(kind);
    let frame = look.frame(geometry);
    let [width, height] = frame.pixels(cell);
    let mut canvas = Pixmap::new(width, height)?;
    let picture = theme.picture(Slot::Board(kind));
    match picture {
        Some(picture) => picture.fill(&mut canvas),
        None => {
            fill(&mut canvas, Rect::from_xywh(0.0, 0.0, width as f32, height as f32)?, look.light)
        }
    }
    // A gomoku picture is only the surface, since the number of lines varies.
    if picture.is_none() || kind.sizes().is_some() {
        let mut pen = Pen { canvas: &mut canvas, frame, cell: cell as f32 };
        match kind {
            GameKind::Chess => pen.squares(look, geometry),
            GameKind::Xiangqi => pen.xiangqi_lines(look.lines),
            GameKind::Gomoku => pen.gomoku_lines(look.lines, geometry.files),
        }
    }
    let radius = width.min(height) as f32 * if look.has_squares() { 0.008 } else { 0.016 };
    round_corners(&mut canvas, radius);
    Some(canvas)
}

/// The board with its pieces, as large as fits in `room`, seen from the first side.
pub(crate) fn position(theme: &Theme, game: &dyn Game, room: [f32; 2]) -> Option<Pixmap> {
    let (kind, geometry) = (game.kind(), game.geometry());
    let look = theme.look(kind);
    let frame = look.frame(geometry);
    let cell = frame.cell_within(room);
    let mut canvas = board(theme, kind, geometry, cell)?;
    let side = (cell as f32 * look.piece_scale).round() as u32;
    let mut sprites = HashMap::new();
    for (point, piece) in game.pieces() {
        let draw = || theme.picture(Slot::Piece(kind, piece))?.in_square(side);
        let Some(sprite) = sprites.entry(piece).or_insert_with(draw) else { continue };
        let cells = [point.file, geometry.ranks - 1 - point.rank].map(f32::from);
        let [x, y] =
            [0, 1].map(|axis| (frame.origin[axis] + cells[axis]) * cell as f32 - side as f32 / 2.0);
        let paint = PixmapPaint::default();
        canvas.draw_pixmap(
            x.round() as i32,
            y.round() as i32,
            sprite.as_ref(),
            &paint,
            Transform::identity(),
            None,
        );
    }
    Some(canvas)
}

fn paint(Colour([red, green, blue, alpha]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn fill(canvas: &mut Pixmap, rect: Rect, colour: Colour) {
    canvas.fill_rect(rect, &paint(colour), Transform::identity(), None);
}

fn round_corners(canvas: &mut Pixmap, radius: f32) {
    let (width, height) = (canvas.width() as f32, canvas.height() as f32);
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
struct Pen<'a> {
    canvas: &'a mut Pixmap,
    frame: Frame,
    cell: f32,
}

impl Pen<'_> {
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
                fill(self.canvas, rect, look.dark);
            }
        }
    }

    /// Strokes each `[x1, y1, x2, y2]`, and puts a dot on each of `dots`.
    fn strokes(&mut self, colour: Colour, lines: &[[f32; 4]], dots: &[[f32; 2]]) {
        let mut path = PathBuilder::new();
        for &[x1, y1, x2, y2] in lines {
            let ([x1, y1], [x2, y2]) = (self.at(x1, y1), self.at(x2, y2));
            path.move_to(x1, y1);
            path.line_to(x2, y2);
        }
        let stroke =
            Stroke { width: self.line_width(), line_cap: LineCap::Square, ..Stroke::default() };
        let mut paint = paint(colour);
        if self.cell < 24.0 {
            // A whole pixel is too heavy a line for so small a board.
            paint.shader.apply_opacity(0.55);
        }
        if let Some(path) = path.finish() {
            self.canvas.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
        for &[x, y] in dots {
            let [x, y] = self.at(x, y);
            if let Some(dot) = PathBuilder::from_circle(x, y, self.cell * 0.09) {
                self.canvas.fill_path(&dot, &paint, FillRule::Winding, Transform::identity(), None);
            }
        }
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
