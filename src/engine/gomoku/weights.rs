//! The linear weights, summed into tables for one rule.

use std::sync::OnceLock;

use super::crossing::{COMBINATIONS, Crossing, THREATS, Threat, combinations};
use super::terms::{self, MOST_COUNTED, OFFSETS, Purpose, TERMS};
use crate::rules::{BySide, Side, Variant};

/// Weights for the worth of a position are in this fraction of a point.
pub(super) const PER_POINT: i32 = 32;
/// A move whose promise is greater by this much is `e` times as likely to be the best.
pub(super) const PER_NAT: i32 = 128;

/// Room for every [`Crossing::combination`], so that indexing by it needs no check.
const SLOTS: usize = COMBINATIONS.next_power_of_two();

pub(super) struct Weights(BySide<SideWeights>);

struct SideWeights {
    /// For Black, when Black and when White is to move.
    worth: [[i16; 2]; SLOTS],
    attack: [i16; SLOTS],
    defence: [i16; SLOTS],
    census: [[[i16; MOST_COUNTED + 1]; THREATS]; 2],
    nearness: [[[i16; OFFSETS]; THREATS]; 2],
    urgency: [i16; THREATS],
}

impl Weights {
    pub(super) fn of(variant: Variant) -> &'static Self {
        static WEIGHTS: [OnceLock<Box<Weights>>; 2] = [const { OnceLock::new() }; 2];
        WEIGHTS[usize::from(variant == Variant::Renju)].get_or_init(|| {
            let words = include_str!("../../../assets/weights/gomoku.txt").split_whitespace();
            let values: Vec<i32> = words.filter_map(|word| word.parse().ok()).collect();
            assert_eq!(values.len(), TERMS, "every test of a search reads the weights");
            Box::new(Self(BySide::from_fn(|side| SideWeights::new(&values, variant, side))))
        })
    }

    pub(super) fn worth(&self, side: Side, crossing: Crossing) -> [i16; 2] {
        self.0[side].worth[crossing.combination()]
    }

    pub(super) fn census(&self, side: Side, moving: bool, threat: Threat, count: usize) -> i32 {
        self.0[side].census[usize::from(moving)][threat as usize][count].into()
    }

    /// How good a move of `side` looks that makes `own` and denies `denied`.
    pub(super) fn promise(
        &self,
        side: Side,
        [own, denied]: [Crossing; 2],
        offsets: [usize; 2],
        threatened: bool,
    ) -> i32 {
        let (weights, level) = (&self.0[side], own.level());
        i32::from(weights.attack[own.combination()])
            + i32::from(self.0[!side].defence[denied.combination()])
            + i32::from(weights.nearness[0][level][offsets[0]])
            + i32::from(weights.nearness[1][level][offsets[1]])
            + i32::from(weights.urgency[level]) * i32::from(threatened)
    }
}

impl SideWeights {
    fn new(values: &[i32], variant: Variant, side: Side) -> Self {
        let value = |term| terms::in_blocks(term, variant, side).map(|at| values[at]).sum::<i32>();
        let narrow = |sum: i32| sum.clamp(-i32::from(i16::MAX), i16::MAX.into()) as i16;
        let mut weights = Self {
            worth: [[0; 2]; SLOTS],
            attack: [0; SLOTS],
            defence: [0; SLOTS],
            census: [false, true].map(|moving| {
                Threat::ALL.map(|threat| {
                    std::array::from_fn(|count| narrow(value(terms::census(moving, threat, count))))
                })
            }),
            nearness: [0, 1].map(|back| {
                Threat::ALL.map(|threat| {
                    std::array::from_fn(|at| narrow(value(terms::nearness(back, threat, at))))
                })
            }),
            urgency: Threat::ALL.map(|threat| narrow(value(terms::urgency(threat)))),
        };
        for (slot, shapes) in combinations().enumerate() {
            let sum = |purpose| narrow(terms::of_shapes(shapes, purpose).map(value).sum());
            let (moving, waiting) = (sum(Purpose::Moving), sum(Purpose::Waiting));
            weights.worth[slot] =
                if side == Side::First { [moving, waiting] } else { [-waiting, -moving] };
            weights.attack[slot] = sum(Purpose::Attack);
            weights.defence[slot] = sum(Purpose::Defence);
        }
        weights
    }
}
