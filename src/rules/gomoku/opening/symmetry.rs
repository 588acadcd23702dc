//! Which points are the same move, because the stones look alike from both.

use crate::rules::Point;
use crate::rules::symmetry::turned;

type Offset = (i32, i32);

/// The rotations and reflections that map some stones onto themselves, colours included. Their
/// axes need not pass through the centre of the board.
pub(crate) struct Symmetries<'a> {
    stones: &'a [Point],
    kept: Vec<u8>,
}

impl<'a> Symmetries<'a> {
    /// The stones alternate in colour.
    pub(crate) fn of(stones: &'a [Point]) -> Self {
        let is_kept = |&symmetry: &u8| {
            stones.iter().enumerate().all(|(index, &stone)| {
                let image = turned(from_middle(stones, stone), symmetry);
                let mut same_colour = stones.iter().skip(index % 2).step_by(2);
                same_colour.any(|&other| from_middle(stones, other) == image)
            })
        };
        Self { stones, kept: (0..8).filter(is_kept).collect() }
    }

    /// A value that two points share just if they are the same move. There must be a stone.
    pub(crate) fn class(&self, point: Point) -> Offset {
        let offset = from_middle(self.stones, point);
        self.kept.iter().map(|&symmetry| turned(offset, symmetry)).fold(offset, Offset::min)
    }
}

/// The offset from the stones' centre of gravity, which every symmetry leaves in place. It is
/// multiplied by their number, to stay whole.
fn from_middle(stones: &[Point], point: Point) -> Offset {
    let offsets = stones.iter().map(|stone| stone.offset_to(point));
    offsets.fold((0, 0), |sum, offset| (sum.0 + offset.0, sum.1 + offset.1))
}
