//! What one thread has learned about which moves work, and where its evaluation errs.

use std::marker::PhantomData;

use super::position::KINDS;
use super::{Action, Position};

const MOVE_LIMIT: i32 = 16_384;
const CORRECTION_LIMIT: i32 = 1_024;
const CORRECTION_SLOTS: usize = 16_384;
/// How much each of [`Position::structure_keys`] counts in a correction, in 48ths.
const CORRECTION_SHARES: [i32; 3] = [3, 2, 2];

/// A side's kind of piece and the square that it moved to. The default stands for no move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Arrival(usize);

impl Arrival {
    pub(super) fn new<P: Position>(position: &P, action: Action, kind: usize) -> Self {
        Self(1 + (position.turn() as usize * KINDS + kind) * P::SQUARES + action.to())
    }
}

/// What the merit of a quiet move depends on besides the move.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub(super) threatened: u128,
    /// The moves one, two and four plies ago.
    pub(super) earlier: [Arrival; 3],
}

pub(super) struct History<P> {
    /// By side, squares, and whether the squares are attacked.
    quiet: Vec<i16>,
    /// By an earlier arrival and this one.
    continuation: Vec<i16>,
    /// By arrival and victim.
    noisy: Vec<i16>,
    /// By side and structure: how far searches have differed from the evaluation.
    correction: Vec<i16>,
    game: PhantomData<P>,
}

/// Moves a count by `bonus`, the less the nearer it already is to the limit on that side.
fn nudge(count: &mut i16, bonus: i32, limit: i32) {
    let old = i32::from(*count);
    *count = (old + bonus - old * bonus.abs() / limit) as i16;
}

impl<P: Position> History<P> {
    const ARRIVALS: usize = 1 + 2 * KINDS * P::SQUARES;

    pub(super) fn new() -> Self {
        Self {
            quiet: vec![0; 8 * P::SQUARES * P::SQUARES],
            continuation: vec![0; Self::ARRIVALS * Self::ARRIVALS],
            noisy: vec![0; Self::ARRIVALS * KINDS],
            correction: vec![0; 6 * CORRECTION_SLOTS],
            game: PhantomData,
        }
    }

    fn quiet_index(position: &P, context: &Context, action: Action) -> usize {
        let attacked = |square: usize| (context.threatened >> square) as usize & 1;
        let case =
            position.turn() as usize * 4 + attacked(action.from()) * 2 + attacked(action.to());
        (case * P::SQUARES + action.from()) * P::SQUARES + action.to()
    }

    pub(super) fn quiet(
        &self,
        position: &P,
        context: &Context,
        action: Action,
        kind: usize,
    ) -> i32 {
        let arrival = Arrival::new(position, action, kind);
        let [reply, follow_up, plan] = (context.earlier)
            .map(|earlier| i32::from(self.continuation[earlier.0 * Self::ARRIVALS + arrival.0]));
        i32::from(self.quiet[Self::quiet_index(position, context, action)])
            + reply
            + follow_up
            + plan / 2
    }

    pub(super) fn reward_quiet(
        &mut self,
        position: &P,
        context: &Context,
        action: Action,
        bonus: i32,
    ) {
        nudge(&mut self.quiet[Self::quiet_index(position, context, action)], bonus, MOVE_LIMIT);
        let arrival = Arrival::new(position, action, position.mover(action));
        self.reward_continuation(context.earlier, arrival, bonus);
    }

    pub(super) fn reward_continuation(
        &mut self,
        earlier: [Arrival; 3],
        arrival: Arrival,
        bonus: i32,
    ) {
        for earlier in earlier.into_iter().filter(|&earlier| earlier != Arrival::default()) {
            nudge(
                &mut self.continuation[earlier.0 * Self::ARRIVALS + arrival.0],
                bonus,
                MOVE_LIMIT,
            );
        }
    }

    fn noisy_index(position: &P, action: Action, kind: usize) -> usize {
        Arrival::new(position, action, kind).0 * KINDS + position.victim(action)
    }

    pub(super) fn noisy(&self, position: &P, action: Action, kind: usize) -> i32 {
        i32::from(self.noisy[Self::noisy_index(position, action, kind)])
    }

    pub(super) fn reward_noisy(&mut self, position: &P, action: Action, bonus: i32) {
        let index = Self::noisy_index(position, action, position.mover(action));
        nudge(&mut self.noisy[index], bonus, MOVE_LIMIT);
    }

    fn correction_indices(position: &P) -> [usize; 3] {
        let keys = position.structure_keys();
        std::array::from_fn(|part| {
            (part * CORRECTION_SLOTS + keys[part] as usize % CORRECTION_SLOTS) * 2
                + position.turn() as usize
        })
    }

    pub(super) fn correction(&self, position: &P) -> i32 {
        let parts = Self::correction_indices(position).into_iter().zip(CORRECTION_SHARES);
        parts.map(|(index, share)| i32::from(self.correction[index]) * share).sum::<i32>() / 48
    }

    /// Learns that a search of `depth` came out `error` above the corrected evaluation.
    pub(super) fn correct(&mut self, position: &P, depth: i32, error: i32) {
        let bonus = (error * depth / 6).clamp(-CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
        for index in Self::correction_indices(position) {
            nudge(&mut self.correction[index], bonus, CORRECTION_LIMIT);
        }
    }
}
