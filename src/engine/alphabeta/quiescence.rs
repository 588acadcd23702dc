//! The search beyond the horizon: captures and answers to check, until the position is quiet.

use super::history::Context;
use super::picker::{EVEN_TRADE, Picker};
use super::table::{Bound, Entry};
use super::value::{is_decisive, is_loss, mated_at};
use super::worker::Worker;
use super::{Action, Position};

/// What a capture may bring besides the piece.
const FUTILITY_MARGIN: i32 = 160;

impl<P: Position> Worker<'_, P> {
    pub(super) fn quiesce(&mut self, position: &P, mut alpha: i32, beta: i32, ply: usize) -> i32 {
        if let Some(value) = self.settled_value(position, ply) {
            return value;
        }
        let principal = beta - alpha > 1;
        let entry = self.probe(position, ply);
        if let Some(entry) = entry
            && !principal
            && entry.bound.settles(entry.value, beta)
        {
            return entry.value;
        }

        let in_check = position.in_check();
        let mut result = Entry {
            action: Action::NONE,
            value: mated_at(ply),
            evaluation: 0,
            depth: 0,
            bound: Bound::None,
            was_principal: entry.is_some_and(|entry| entry.was_principal),
        };
        let remembered = entry.map_or(Action::NONE, |entry| entry.action);
        // A pass must not be a way to hide from a threat of mate.
        let after_pass = self.last_action() == Action::NONE;
        let mut picker;
        if in_check {
            picker = Picker::all(remembered, Action::NONE);
        } else {
            // Stand pat.
            result.evaluation = self.raw_evaluation(position, entry);
            result.value = refine(self.adjust(position, result.evaluation), entry);
            if result.value >= beta {
                if entry.is_none() {
                    self.store(position, ply, result);
                }
                return result.value;
            }
            alpha = alpha.max(result.value);
            picker = if after_pass {
                Picker::all(remembered, Action::NONE)
            } else {
                Picker::good_noisy(remembered)
            };
        }

        let hope = result.value + FUTILITY_MARGIN;
        let context = Context { threatened: 0, earlier: self.earlier_arrivals(ply) };
        let mut tried = 0;
        while let Some(action) = self.pick(&mut picker, position, &context, ply) {
            if in_check {
                if !is_loss(result.value) && !position.wins_at_least(action, 0) {
                    continue;
                }
            } else if after_pass && !is_forcing(position, action) {
                continue;
            } else if action.to() != self.last_action().to() {
                // Delta and move count pruning.
                let at_most = hope + position.gain(action);
                if (at_most <= alpha || tried >= 3) && !position.seems_to_check(action) {
                    result.value = result.value.max(at_most.min(alpha));
                    continue;
                }
            }
            tried += 1;
            let next = self.play(position, action, ply);
            let value = -self.quiesce(&next, -beta, -alpha, ply + 1);
            self.take_back();
            if self.stopped {
                return 0;
            }
            result.value = result.value.max(value);
            if value > alpha {
                alpha = value;
                result.action = action;
                if value >= beta {
                    break;
                }
            }
            if in_check && !is_loss(result.value) {
                picker.skip_quiet();
            }
        }
        result.bound = if result.value >= beta { Bound::Lower } else { Bound::Upper };
        self.store(position, ply, result);
        result.value
    }
}

/// A capture that checks or loses nothing, or a check that loses nothing.
fn is_forcing(position: &impl Position, action: Action) -> bool {
    let (noisy, checks) = (position.gain(action) > 0, position.seems_to_check(action));
    (noisy && checks) || ((noisy || checks) && position.wins_at_least(action, EVEN_TRADE))
}

/// A searched value is a better guess than the evaluation, where its bound points away from it.
pub(super) fn refine(evaluation: i32, entry: Option<Entry>) -> i32 {
    entry
        .filter(|entry| !is_decisive(entry.value) && entry.bound.settles(entry.value, evaluation))
        .map_or(evaluation, |entry| entry.value)
}
