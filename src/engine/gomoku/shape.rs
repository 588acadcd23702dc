//! What a stone would make along one line, looked up from the five cells on each side of it.

use std::sync::OnceLock;

use crate::rules::{Side, Variant};

/// How far along a line a stone can matter. The fifth cell decides overlines and caro's blocks.
pub(super) const REACH: usize = 5;
pub(super) const SHAPES: usize = 16;

/// From the weakest up. Each is named for what one more stone can turn it into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// No five can pass through here.
    Dead,
    /// An overline or two fours on this line, for Black in renju.
    Foul,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    WideClosedTwo,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    ClosedThree,
    WideClosedThree,
    OpenThree,
    WideOpenThree,
    Four,
    /// A four that no single stone stops.
    OpenFour,
    Five,
}

impl Shape {
    #[rustfmt::skip]
    const ALL: [Self; SHAPES] = {
        use Shape::*;
        [
            Dead, Foul, ClosedOne, OpenOne, ClosedTwo, WideClosedTwo, OpenTwo, WideOpenTwo,
            WidestOpenTwo, ClosedThree, WideClosedThree, OpenThree, WideOpenThree, Four, OpenFour,
            Five,
        ]
    };

    /// Reads the lowest four bits.
    pub(super) const fn from_bits(bits: u32) -> Self {
        Self::ALL[bits as usize % SHAPES]
    }

    /// Bare lines are worth nothing, or a position's worth would depend on the board's size.
    pub(super) fn is_bare(self) -> bool {
        self <= Self::OpenOne
    }

    pub(super) const fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideOpenThree)
    }
}

/// A line holds two bits a cell: 0 for an empty one, [`stone`] or [`EDGE`].
pub(super) const EDGE: u64 = 3;

pub(super) const fn stone(side: Side) -> u64 {
    side as u64 + 1
}

/// Eleven cells of a line in the lowest bits. The middle one is ignored, as are higher bits.
pub(super) type Window = u64;

const HALF_BITS: usize = 2 * REACH;
const HALF_CODES: usize = 1 << HALF_BITS;
/// How many half windows can occur, given that there is only edge beyond the edge.
const HALVES: usize = 364;

const fn content(window: Window, place: usize) -> u64 {
    window >> (2 * place) & 3
}

/// The shapes of both sides for every window, under one rule.
pub(super) struct ShapeTable {
    rows: [u32; HALF_CODES],
    columns: [u16; HALF_CODES],
    pairs: Box<[u8]>,
}

impl ShapeTable {
    pub(super) fn of(variant: Variant) -> &'static Self {
        static TABLES: [OnceLock<ShapeTable>; 5] = [const { OnceLock::new() }; 5];
        let slot = match variant {
            Variant::Standard => 1,
            Variant::Renju => 2,
            Variant::Caro => 3,
            Variant::CaroOverlines => 4,
            _ => 0,
        };
        TABLES[slot].get_or_init(|| Self::build(variant))
    }

    /// Black's shape in the low four bits, White's in the high four.
    pub(super) fn pair(&self, window: Window) -> u8 {
        self.pairs[self.index(window)]
    }

    fn index(&self, window: Window) -> usize {
        let (low, high) = (window as usize, window as usize >> (HALF_BITS + 2));
        self.rows[low % HALF_CODES] as usize + usize::from(self.columns[high % HALF_CODES])
    }

    fn build(variant: Variant) -> Self {
        // A half has its innermost cell in the lowest bits, so a window's low half is reversed.
        let halves: Vec<u64> = (0..HALF_CODES as u64)
            .filter(|&half| cut_after(half, |content| content == EDGE) == half)
            .collect();
        let pairs = vec![0; HALVES * HALVES].into();
        let mut table = Self { rows: [0; HALF_CODES], columns: [0; HALF_CODES], pairs };
        for (index, &half) in halves.iter().enumerate() {
            table.rows[reversed(half) as usize] = (index * HALVES) as u32;
            table.columns[half as usize] = index as u16;
        }
        for &side in Side::ALL {
            let mut judge = Judge::new(variant, side, &table);
            let lows = halves.iter().map(|&half| reversed(half));
            let windows =
                lows.flat_map(|low| halves.iter().map(move |high| low | high << (HALF_BITS + 2)));
            let shapes: Vec<Shape> = windows.map(|window| judge.shape(window)).collect();
            for (pair, shape) in table.pairs.iter_mut().zip(shapes) {
                *pair |= (shape as u8) << (4 * side as u8);
            }
        }
        table
    }
}

fn reversed(half: u64) -> u64 {
    (0..REACH).map(|place| content(half, place) << (2 * (REACH - 1 - place))).sum()
}

/// Turns everything beyond the first cell that `blocks` into edge.
fn cut_after(half: u64, blocks: impl Fn(u64) -> bool) -> u64 {
    let kept = (0..REACH).find(|&place| blocks(content(half, place))).map_or(REACH, |at| at + 1);
    (half | u64::MAX << (2 * kept)) % HALF_CODES as u64
}

/// Works out one side's shapes, each from those that one more stone leads to.
struct Judge<'a> {
    variant: Variant,
    side: Side,
    table: &'a ShapeTable,
    /// The low and high halves without what lies behind an enemy stone, which cannot matter.
    trimmed: [Vec<u64>; 2],
    known: Vec<Option<Shape>>,
}

impl<'a> Judge<'a> {
    fn new(variant: Variant, side: Side, table: &'a ShapeTable) -> Self {
        let trim = |half| cut_after(half, |content| content != 0 && content != stone(side));
        let codes = 0..HALF_CODES as u64;
        let low = codes.clone().map(|half| reversed(trim(reversed(half)))).collect();
        let trimmed = [low, codes.map(trim).collect()];
        Self { variant, side, table, trimmed, known: vec![None; HALVES * HALVES] }
    }

    fn shape(&mut self, window: Window) -> Shape {
        let low = self.trimmed[0][window as usize % HALF_CODES];
        let window = low | self.trimmed[1][window as usize >> (HALF_BITS + 2)] << (HALF_BITS + 2);
        let index = self.table.index(window);
        let shape = self.known[index].unwrap_or_else(|| self.work_out(window));
        self.known[index] = Some(shape);
        shape
    }

    fn work_out(&mut self, window: Window) -> Shape {
        use Shape::*;
        let (own, enemy) = (stone(self.side), stone(!self.side));
        let restricted = self.variant == Variant::Renju && self.side == Side::First;
        let below = (0..REACH).rev().take_while(|&place| content(window, place) == own).count();
        let above =
            (REACH + 1..=2 * REACH).take_while(|&place| content(window, place) == own).count();
        let run = below + 1 + above;
        if run > 5 {
            return match self.variant {
                _ if restricted => Foul,
                Variant::Freestyle | Variant::Renju | Variant::CaroOverlines => Five,
                _ => Dead,
            };
        }
        if run == 5 {
            let ends = [REACH - below - 1, REACH + above + 1].map(|end| content(window, end));
            return if self.variant.is_caro() && ends == [enemy; 2] { Dead } else { Five };
        }

        let gaps = (0..=2 * REACH).filter(|&place| place != REACH && content(window, place) == 0);
        let mut next = [0; SHAPES];
        for place in gaps.clone().filter(|place| place.abs_diff(REACH) < REACH) {
            next[self.shape(window | own << (2 * place)) as usize] += 1;
        }
        if next[Five as usize] > 0 {
            let stoppable = gaps.clone().any(|place| {
                let blocked = self.shape(window | enemy << (2 * place));
                blocked < Four && blocked != Foul
            });
            return match stoppable {
                true => Four,
                false if restricted && run < 4 => Foul,
                false => OpenFour,
            };
        }
        let ways = |from: Shape, to: Shape| next[from as usize..=to as usize].iter().sum::<u32>();
        let grades: [(u32, &[(u32, Shape)]); 6] = [
            (ways(OpenFour, OpenFour), &[(2, WideOpenThree), (1, OpenThree)]),
            (ways(Four, Four), &[(3, WideClosedThree), (1, ClosedThree)]),
            (ways(OpenThree, WideOpenThree), &[(5, WidestOpenTwo), (4, WideOpenTwo), (1, OpenTwo)]),
            (ways(ClosedThree, WideClosedThree), &[(4, WideClosedTwo), (1, ClosedTwo)]),
            (ways(OpenTwo, WidestOpenTwo), &[(1, OpenOne)]),
            (ways(ClosedTwo, WideClosedTwo), &[(1, ClosedOne)]),
        ];
        (grades.into_iter())
            .find_map(|(ways, grades)| grades.iter().find(|(least, _)| ways >= *least))
            .map_or(Dead, |&(_, shape)| shape)
    }
}
