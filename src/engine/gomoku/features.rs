//! What the gomoku network sees. Some of its inputs judge a position, and the rest a move.
//!
//! No input tells where on the board something is, so one network serves every size. The rule
//! shows in the shapes, and renju's sides have some inputs of their own.

use super::crossing::{COMBINATIONS, Crossing, THREATS, Threat};
use super::list::List;
use super::position::{LINES, Position, line_of};
use super::shape::{REACH, SHAPES, Shape, stone};
use super::terms::{MOST_COUNTED, OFFSETS};
use crate::engine::network::{LANES, Layout};
use crate::rules::gomoku::board::Cell;
use crate::rules::{Side, Variant};

/// Any rule but renju; renju with Black to move; renju with White to move.
const ROLES: usize = 3;
const CENSUS_CASES: usize = ROLES * 2 * THREATS * (MOST_COUNTED + 1);
/// By owner, by which forcing moves are taken as made, and by the shapes without and with them.
const LINK_CASES: usize = 2 * 2 * SHAPES * SHAPES;

/// The shapes on an empty cell, each first as the mover's and then as the other side's.
const CROSSING: usize = 0;
/// The same on the cell of a move.
pub(super) const MOVE_CROSSING: usize = CROSSING + 2 * COMBINATIONS;
/// How many cells offer a side each threat.
pub(super) const CENSUS: usize = MOVE_CROSSING + 2 * COMBINATIONS;
const MOVE_CENSUS: usize = CENSUS + CENSUS_CASES;
/// A cell with a threat, by that and by the other side's best shape there.
const CONTEST: usize = MOVE_CENSUS + CENSUS_CASES;
/// Both sides' threats on the cell of a move, and whether the mover is threatened.
const MOVE_THREATS: usize = CONTEST + ROLES * 2 * THREATS * SHAPES;
/// A line through a cell that offers a three, then one that offers a four.
const LINK: usize = MOVE_THREATS + ROLES * 2 * THREATS * THREATS;
const MOVE_LINK: usize = LINK + 2 * LINK_CASES;
/// How a move lies to the last, and to the one before.
const MOVE_OFFSET: usize = MOVE_LINK + LINK_CASES;
/// The two cells on each side of a move: on a row or column, then on a diagonal.
const MOVE_NEIGHBOURS: usize = MOVE_OFFSET + 2 * OFFSETS;
const INPUTS: usize = MOVE_NEIGHBOURS + 2 * 256;

pub(super) const LAYOUT: Layout =
    Layout { inputs: INPUTS, outputs: 2 * ROLES, lanes: Some(LANES), fine_bits: 3 };

/// The lower bit of each cell of a window that can share a five with the middle one.
const PARTNERS: u64 = 0x05_5154;

fn role(position: &Position) -> usize {
    if position.variant() == Variant::Renju { 1 + position.turn() as usize } else { 0 }
}

/// The row of outputs that judges a position.
pub(super) fn value_output(position: &Position) -> usize {
    role(position)
}

/// The row of outputs that judges a move.
pub(super) fn move_output(position: &Position) -> usize {
    ROLES + role(position)
}

/// The input for the shapes of the mover or of the other side on an empty cell.
#[inline(always)]
pub(super) fn crossing_input(is_mover: bool, crossing: Crossing) -> usize {
    CROSSING + 2 * crossing.combination() + usize::from(!is_mover)
}

/// A line through a cell, for one side.
#[derive(Clone, Copy, Default)]
struct Spot {
    cell: u16,
    /// The direction in two bits, and the side above them.
    way: u8,
    /// What a stone there makes in the other directions: 1 for a three, and 3 for a four.
    force: u8,
}

impl Spot {
    #[inline(always)]
    fn new(cell: Cell, side: Side, direction: usize, force: u8) -> Self {
        Self { cell: cell as u16, way: (4 * side as usize + direction) as u8, force }
    }
}

/// Finds a position's inputs.
///
/// A stone that makes a threat costs no turn, so an attack lives on the lines that several such
/// stones share. A line is a *link* if it would have a better shape with the stones whose threats
/// lie on other lines.
pub(super) struct Features {
    /// Each [`Spot::force`], in the layout of the position's lines, by [`Spot::way`].
    forces: [[u64; LINES]; 8],
    /// The spots that have a force.
    forcing: List<Spot, 512>,
    /// The spots whose lines are links.
    linked: List<Spot, 512>,
    /// Only a board crowded with threats has more. The network does not see all of that one.
    inputs: List<u16, 512>,
}

impl Features {
    pub(super) fn new() -> Self {
        let (forcing, linked) = (List::new(), List::new());
        Self { forces: [[0; LINES]; 8], forcing, linked, inputs: List::new() }
    }

    /// The inputs that judge a position, but for each empty cell's [`crossing_input`]s.
    #[inline(always)]
    pub(super) fn of_position(&mut self, position: &Position) -> &[u16] {
        self.survey::<true>(position);
        self.census(position, CENSUS);
        self.linked.clear();
        for &spot in self.forcing.iter() {
            self.linked.push_if(partners(&self.forces, spot) != 0, spot);
        }
        self.links(position, |spot| LINK + usize::from(spot.force > 1) * LINK_CASES);
        &self.inputs
    }

    /// The inputs that all of a position's moves have.
    #[inline(always)]
    pub(super) fn of_every_move(&mut self, position: &Position) -> &[u16] {
        self.survey::<false>(position);
        self.census(position, MOVE_CENSUS);
        &self.inputs
    }

    /// The other inputs of a move, in the position that [`Self::of_every_move`] has just seen.
    #[inline(always)]
    pub(super) fn of_move(&mut self, position: &Position, cell: Cell, threatened: bool) -> &[u16] {
        let mover = position.turn();
        let [own, denied] = [position.crossing(cell, mover), position.crossing(cell, !mover)];
        let case = (2 * role(position) + usize::from(threatened)) * THREATS + own.level();
        let [last, earlier] = position.offsets(cell);
        self.inputs.clear();
        self.linked.clear();
        for input in [
            MOVE_CROSSING + crossing_input(true, own),
            MOVE_CROSSING + crossing_input(false, denied),
            MOVE_THREATS + case * THREATS + denied.level(),
            MOVE_OFFSET + last,
            MOVE_OFFSET + OFFSETS + earlier,
        ] {
            self.inputs.push_if(true, input as u16);
        }
        for direction in 0..4 {
            let near = NEIGHBOURS[mover as usize][position.neighbours(cell, direction)];
            self.inputs
                .push_if(true, (MOVE_NEIGHBOURS + 256 * (direction / 2)) as u16 + u16::from(near));
            for side in [Side::First, Side::Second] {
                let spot = Spot::new(cell, side, direction, 0);
                self.linked.push_if(partners(&self.forces, spot) != 0, spot);
            }
        }
        self.links(position, |_| MOVE_LINK);
        &self.inputs
    }

    /// Finds the forces, and begins the inputs afresh.
    #[inline(always)]
    fn survey<const WITH_CONTESTS: bool>(&mut self, position: &Position) {
        for spot in self.forcing.iter() {
            let (line, _) = line_of(spot.cell.into(), usize::from(spot.way % 4));
            self.forces[usize::from(spot.way) % 8][line] = 0;
        }
        self.forcing.clear();
        self.inputs.clear();
        for side in [Side::First, Side::Second] {
            let owner = 2 * role(position) + usize::from(side != position.turn());
            let is_restricted = position.is_restricted(side);
            for cell in position.cells_from(side, Threat::Foul) {
                let threat = position.crossing(cell, side).level();
                if WITH_CONTESTS {
                    let [a, b, c, d] = position.shapes(cell, !side).to_le_bytes();
                    let case =
                        (owner * THREATS + threat) * SHAPES + usize::from(a.max(b).max(c.max(d)));
                    self.inputs.push_if(true, (CONTEST + case) as u16);
                }
                let is_legal = threat != Threat::Foul as usize
                    && !(is_restricted && threat == Threat::DoubleThree as usize);
                let forces = forces(position.shapes(cell, side)) * u32::from(is_legal);
                for direction in 0..4 {
                    let spot = Spot::new(cell, side, direction, (forces >> (8 * direction)) as u8);
                    let (line, at) = line_of(cell, direction);
                    // A force that is not in the list would never be cleared.
                    if self.forcing.has_room() {
                        self.forces[4 * side as usize + direction][line] |=
                            u64::from(spot.force) << (2 * at);
                        self.forcing.push_if(spot.force != 0, spot);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn census(&mut self, position: &Position, first: usize) {
        const CASES: usize = MOST_COUNTED + 1;
        let first = first + 2 * role(position) * THREATS * CASES;
        self.inputs.push_if(true, first as u16);
        for (owner, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            for threat in &Threat::ALL[Threat::Foul as usize..Threat::Five as usize] {
                let count = position.count(side, *threat).min(MOST_COUNTED);
                let case = (owner * THREATS + *threat as usize) * CASES + count;
                self.inputs.push_if(count > 0, (first + case) as u16);
            }
        }
    }

    /// Adds each linked spot's shapes with the stones that force, and with those that make fours.
    #[inline(always)]
    fn links(&mut self, position: &Position, first: impl Fn(Spot) -> usize) {
        for &spot in self.linked.iter() {
            let (cell, direction) = (Cell::from(spot.cell), usize::from(spot.way % 4));
            let side = if spot.way < 4 { Side::First } else { Side::Second };
            let (partners, owner) =
                (partners(&self.forces, spot), usize::from(side != position.turn()));
            let now = position.shape(cell, side, direction) as usize;
            for (kind, stones) in [partners, partners >> 1].into_iter().enumerate() {
                let stones = (stones & PARTNERS) * stone(side);
                let then = position.shape_with(cell, side, direction, stones) as usize;
                let case = ((2 * owner + kind) * SHAPES + now) * SHAPES + then;
                self.inputs.push_if(then != now, (first(spot) + case) as u16);
            }
        }
    }
}

/// The forces on the spot's line that are near enough to share a five with it, as in a window.
#[inline(always)]
fn partners(forces: &[[u64; LINES]; 8], spot: Spot) -> u64 {
    let (line, at) = line_of(spot.cell.into(), usize::from(spot.way % 4));
    forces[usize::from(spot.way) % 8][line] >> (2 * (at - REACH)) & (3 * PARTNERS)
}

/// From the shapes in four directions, a byte each, the [`Spot::force`] for each direction.
#[inline(always)]
fn forces(shapes: u32) -> u32 {
    const BYTES: u32 = 0x0101_0101;
    let from = |least: Shape| (shapes + BYTES * (SHAPES as u32 - least as u32)) >> 4 & BYTES;
    let own = from(Shape::OpenThree) | from(Shape::Four) << 1;
    own.rotate_left(8) | own.rotate_left(16) | own.rotate_left(24)
}

/// [`Position::neighbours`] as each side sees them, alike from either end of the line.
static NEIGHBOURS: [[u8; 256]; 2] = {
    let (mut table, mut bits) = ([[0; 256]; 2], 0);
    while bits < 256 {
        let plain = bits as u8;
        // Reversing all the bits turns the line round, and exchanges the colours.
        let exchanged = (plain & 0x55) << 1 | (plain >> 1) & 0x55;
        let (turned, both) = (exchanged.reverse_bits(), plain.reverse_bits());
        table[0][bits] = if plain < turned { plain } else { turned };
        table[1][bits] = if exchanged < both { exchanged } else { both };
        bits += 1;
    }
    table
};
