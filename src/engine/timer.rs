//! How long to think: a soft limit checked between depths, and a hard one checked within them.

use std::time::{Duration, Instant};

use super::{Clock, TimeBudget};

/// Kept back from a clock for the answer's way to whoever holds it.
const LAG: Duration = Duration::from_millis(30);
/// The number of moves that a clock with no next control is spread over.
const HORIZON: u32 = 24;

#[derive(Clone, Copy, Debug)]
pub(super) struct Timer {
    start: Instant,
    soft: Option<Duration>,
    hard: Option<Duration>,
}

impl Timer {
    pub(super) fn start(budget: &TimeBudget) -> Self {
        let (soft, hard) = budget.clock.map(share_of).unzip();
        let fixed = budget.move_time.map(|time| time - (time / 50).min(LAG));
        Self { start: Instant::now(), soft, hard: hard.into_iter().chain(fixed).min() }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Whether time limits this search at all.
    pub(super) fn is_limited(&self) -> bool {
        self.hard.is_some()
    }

    /// Whether the search must stop now.
    pub(super) fn is_out(&self) -> bool {
        self.hard.is_some_and(|hard| self.elapsed() >= hard)
    }

    /// Whether to start another depth. `percent` stretches the soft limit: 100 for a usual move,
    /// less for an obvious one. A fixed time for the move is always used in full.
    pub(super) fn allows_another_depth(&self, percent: u32) -> bool {
        !self.is_out()
            && self.soft.is_none_or(|soft| self.elapsed() < soft.saturating_mul(percent) / 100)
    }
}

/// The soft and the hard limit for one move.
fn share_of(clock: Clock) -> (Duration, Duration) {
    let usable = clock.remaining - LAG.min(clock.remaining / 2);
    let moves = clock.moves_to_go.map_or(HORIZON, |moves| moves.clamp(1, HORIZON));
    let share = (usable / moves).saturating_add(clock.increment / 4 * 3);
    let hard = share.saturating_mul(3).min(usable / 4 * 3);
    ((share / 10 * 7).min(hard), hard)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_takes_all_of_the_clock() {
        let times = [0, 1, 40, 1_000, 3_600_000, u64::MAX].map(Duration::from_millis);
        for remaining in times.into_iter().chain([Duration::MAX]) {
            for increment in times {
                for moves_to_go in [None, Some(0), Some(1), Some(40)] {
                    let (soft, hard) = share_of(Clock { remaining, increment, moves_to_go });
                    assert!(soft <= hard && hard <= remaining / 4 * 3);
                }
            }
        }
    }
}
