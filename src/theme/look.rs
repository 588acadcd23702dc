//! A theme's colours and measures for one game, with every gap filled.

use super::manifest::{Colour, GameStyle, Grid, Highlight};
use crate::rules::{BoardKind, GameKind, Geometry, Point};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Look {
    pub(super) kind: GameKind,
    pub(crate) piece_scale: f32,
    /// A board of lines has one colour, so these two are then the same.
    pub(crate) light: Colour,
    pub(crate) dark: Colour,
    pub(crate) lines: Colour,
    grid: Option<Grid>,
    highlights: [Colour; 7],
}

/// The measures of a board picture, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub(crate) size: [f32; 2],
    /// From the picture's top left corner to the centre of the top left point.
    pub(crate) origin: [f32; 2],
}

impl Look {
    /// Takes each value from the first of `styles` that has it.
    pub(super) fn merge(kind: GameKind, styles: &[&GameStyle], grid: Option<Grid>) -> Self {
        let first = |value: &dyn Fn(&GameStyle) -> Option<Colour>| {
            styles.iter().find_map(|style| value(style)).unwrap_or_default()
        };
        Self {
            kind,
            piece_scale: styles.iter().find_map(|style| style.piece_scale).unwrap_or(1.0),
            light: first(&|style| style.light.or(style.surface)),
            dark: first(&|style| style.dark.or(style.surface)),
            lines: first(&|style| style.lines),
            grid,
            highlights: std::array::from_fn(|index| {
                first(&|style| style.highlights.colours()[index])
            }),
        }
    }

    /// Whether pieces stand in squares, not on the crossings of lines.
    pub(crate) fn has_squares(&self) -> bool {
        self.kind.board() == BoardKind::Squares
    }

    pub(crate) fn highlight(&self, highlight: Highlight) -> Colour {
        self.highlights[highlight as usize]
    }

    /// The colour that shows on a point: of the other squares, or of the lines.
    pub(crate) fn ink_on(&self, point: Point) -> Colour {
        let scaled = |Colour([red, green, blue, _]), factor: f32| {
            let [red, green, blue] =
                [red, green, blue].map(|value| (f32::from(value) * factor) as u8);
            Colour([red, green, blue, u8::MAX])
        };
        match (self.has_squares(), (point.file + point.rank).is_multiple_of(2)) {
            (true, true) => scaled(self.light, 1.08),
            (true, false) => scaled(self.dark, 0.75),
            (false, _) => scaled(self.lines, 1.0),
        }
    }

    pub(crate) fn frame(&self, geometry: Geometry) -> Frame {
        // The outer lines of a board of squares lie half a cell beyond its points.
        let inset = if self.has_squares() { 0.5 } else { 0.0 };
        let span =
            [geometry.files, geometry.ranks].map(|points| f32::from(points) - 1.0 + 2.0 * inset);
        let (size, margin) = match self.grid {
            Some(Grid { left, top, right, bottom }) => {
                let size = [span[0] / (right - left), span[1] / (bottom - top)];
                (size, [left * size[0], top * size[1]])
            }
            None => {
                let margin = match self.kind.board() {
                    BoardKind::Squares => [0.0, 0.0],
                    BoardKind::RiverAndPalaces => [0.8, 1.0],
                    // Half a stone, and room for coordinates of the same size on every board.
                    BoardKind::Lines => [0.5 + span[0] * 0.045; 2],
                };
                ([span[0] + 2.0 * margin[0], span[1] + 2.0 * margin[1]], margin)
            }
        };
        Frame { size, origin: margin.map(|margin| margin + inset) }
    }
}

impl Frame {
    /// The picture's size in pixels.
    pub(crate) fn pixels(&self, cell: u32) -> [u32; 2] {
        self.size.map(|cells| (cells * cell as f32).round().max(1.0) as u32)
    }

    /// The largest whole cell with which the picture fits in `room`.
    pub(crate) fn cell_within(&self, room: [f32; 2]) -> u32 {
        (room[0] / self.size[0]).min(room[1] / self.size[1]).floor().max(1.0) as u32
    }
}
