//! The form that both evaluations share: a game counts features, and weights value them.
//!
//! Each weight has an opening and an ending value, blended by the material left. Most features
//! add up. Those of an attack on the king go into a sum of their own, which counts squared in the
//! opening, because attackers are worth more together than apart.

use super::Position;
use super::cpu::with_fast_bits;
use crate::rules::{BySide, Side};

/// [`Stage::phase`] with all pieces on the board.
pub(in crate::engine) const FULL_PHASE: i32 = 128;
/// [`Stage::scale`] where a lead counts in full.
pub(in crate::engine) const FULL_SCALE: i32 = 64;
/// An attack of this size is worth as much as its sum.
pub(in crate::engine) const ATTACK_UNIT: i32 = 512;
/// Room for any game's weights; a power of two, so that an index needs no bounds check.
const CAPACITY: usize = 1024;
/// Keeps the sums of a position within their sixteen bits.
const MAX_WEIGHT: i32 = 2_000;

/// How training treats the weights of a term.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum Shape {
    /// Each by itself.
    Free,
    /// They keep their priors.
    Fixed,
    /// Tables of this many columns and rows, in which neighbours move together.
    Smooth(usize, usize),
}

/// A named run of weights.
pub(in crate::engine) struct Term {
    pub(in crate::engine) name: &'static str,
    pub(in crate::engine) length: usize,
    pub(in crate::engine) shape: Shape,
    /// The opening and ending value that training starts from and is pulled towards.
    pub(in crate::engine) prior: fn(i32) -> (i32, i32),
}

/// Declares `TERMS`, and for each term a constant with the index of its first weight.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident[$length:expr $(, $shape:expr)?] = $prior:expr;)*) => {
        pub(super) const TERMS: &[$crate::engine::alphabeta::Term] = &[$(
            $crate::engine::alphabeta::Term {
                name: stringify!($name),
                length: $length,
                shape: [$($shape,)? $crate::engine::alphabeta::evaluation::Shape::Free][0],
                prior: $prior,
            }
        ),*];
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Order { $($name),* }
        $(
            $(#[$doc])*
            pub(super) const $name: usize =
                $crate::engine::alphabeta::Term::start(TERMS, Order::$name as usize);
        )*
    };
}
pub(in crate::engine) use terms;

impl Term {
    /// The number of weights in the first `count` terms.
    pub(in crate::engine) const fn start(terms: &[Self], count: usize) -> usize {
        if count == 0 { 0 } else { terms[count - 1].length + Self::start(terms, count - 1) }
    }

    pub(in crate::engine) fn priors(terms: &[Self]) -> impl Iterator<Item = (i32, i32)> {
        terms.iter().flat_map(|term| (0..term.length as i32).map(term.prior))
    }
}

/// Receives the features of a position: the search sums them, the trainer lists them.
pub(in crate::engine) trait Tally {
    fn add(&mut self, side: Side, weight: usize, count: i32);
    /// A feature of the attack by `side` on the other king.
    fn attack(&mut self, side: Side, weight: usize, count: i32);
}

#[derive(Clone, Copy)]
pub(in crate::engine) struct Stage {
    /// From 0 with only kings and pawns to [`FULL_PHASE`].
    pub(in crate::engine) phase: i32,
    /// How much of each side's lead would count: less than [`FULL_SCALE`] in drawish endings.
    pub(in crate::engine) scale: BySide<i32>,
}

/// Both values of a weight in one number, so that one addition serves for two.
const fn pack((opening, ending): (i32, i32)) -> i32 {
    (ending << 16) + opening
}

const fn unpack(pair: i32) -> (i32, i32) {
    (pair as i16 as i32, pair.wrapping_add(0x8000) >> 16)
}

#[derive(Clone)]
pub(in crate::engine) struct Weights(Box<[i32; CAPACITY]>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WeightsError {
    #[error("there is no term called {0:?}")]
    UnknownTerm(String),
    #[error("{0} needs {1} pairs such as 12,-3, with no number beyond {MAX_WEIGHT}")]
    BadValues(&'static str, usize),
}

impl Weights {
    pub(in crate::engine) fn new(pairs: impl IntoIterator<Item = (i32, i32)>) -> Self {
        let mut packed = Box::new([0; CAPACITY]);
        let limit = |value: i32| value.clamp(-MAX_WEIGHT, MAX_WEIGHT);
        for (slot, (opening, ending)) in packed.iter_mut().zip(pairs) {
            *slot = pack((limit(opening), limit(ending)));
        }
        Self(packed)
    }

    pub(in crate::engine) fn shipped<P: Position>() -> Self {
        const { assert!(Term::start(P::TERMS, P::TERMS.len()) <= CAPACITY) };
        Self::read(P::TERMS, P::WEIGHTS).expect("a test reads the shipped weights")
    }

    /// Reads a line for each term: its name and its pairs. A term left out keeps its prior.
    pub(in crate::engine) fn read(terms: &[Term], text: &str) -> Result<Self, WeightsError> {
        let read_value = |text: &str| {
            text.parse().ok().filter(|value| (-MAX_WEIGHT..=MAX_WEIGHT).contains(value))
        };
        let read_pair = |word: &str| {
            let (opening, ending) = word.split_once(',')?;
            Some(pack((read_value(opening)?, read_value(ending)?)))
        };
        let mut weights = Self::new(Term::priors(terms));
        for mut words in text.lines().map(str::split_whitespace) {
            let Some(name) = words.next() else { continue };
            let index = (terms.iter().position(|term| term.name == name))
                .ok_or_else(|| WeightsError::UnknownTerm(name.to_owned()))?;
            let Term { name, length, .. } = terms[index];
            let pairs = (words.map(read_pair).collect::<Option<Vec<i32>>>())
                .filter(|pairs| pairs.len() == length)
                .ok_or(WeightsError::BadValues(name, length))?;
            weights.0[Term::start(terms, index)..][..length].copy_from_slice(&pairs);
        }
        Ok(weights)
    }

    pub(in crate::engine) fn write(&self, terms: &[Term]) -> String {
        let mut pairs = self.0.iter().map(|&pair| unpack(pair));
        let mut text = String::new();
        for term in terms {
            text += term.name;
            for (opening, ending) in pairs.by_ref().take(term.length) {
                text += &format!(" {opening},{ending}");
            }
            text += "\n";
        }
        text
    }

    /// The value of the position to the side to move.
    pub(in crate::engine) fn evaluate(&self, position: &impl Position) -> i32 {
        with_fast_bits(
            #[inline(always)]
            || {
                let mut sums =
                    Sums { weights: &self.0, plain: BySide([0; 2]), attack: BySide([0; 2]) };
                let stage = position.survey(&mut sums);
                let us = position.turn();
                let lead =
                    (sums.blend(us, stage.phase) - sums.blend(!us, stage.phase)) / FULL_PHASE;
                lead * stage.scale[if lead > 0 { us } else { !us }] / FULL_SCALE
            },
        )
    }
}

struct Sums<'a> {
    weights: &'a [i32; CAPACITY],
    plain: BySide<i32>,
    attack: BySide<i32>,
}

impl Sums<'_> {
    #[inline(always)]
    fn blend(&self, side: Side, phase: i32) -> i32 {
        let (opening, ending) = unpack(self.plain[side]);
        let (early_attack, late_attack) = unpack(self.attack[side]);
        (opening + early_attack.max(0).pow(2) / ATTACK_UNIT) * phase
            + (ending + late_attack.max(0)) * (FULL_PHASE - phase)
    }

    #[inline(always)]
    fn plus(&self, sum: i32, weight: usize, count: i32) -> i32 {
        sum.wrapping_add(self.weights[weight % CAPACITY].wrapping_mul(count))
    }
}

impl Tally for Sums<'_> {
    #[inline(always)]
    fn add(&mut self, side: Side, weight: usize, count: i32) {
        self.plain[side] = self.plus(self.plain[side], weight, count);
    }

    #[inline(always)]
    fn attack(&mut self, side: Side, weight: usize, count: i32) {
        self.attack[side] = self.plus(self.attack[side], weight, count);
    }
}
