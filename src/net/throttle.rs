//! Limits on how often something may happen.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

/// Allows a burst, and after that one more in each interval.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bucket {
    burst: u32,
    interval: Duration,
    /// When all that was spent has come back.
    full_at: Duration,
}

impl Bucket {
    pub(super) const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, full_at: Duration::ZERO }
    }

    pub(super) fn wait(&self, now: Duration) -> Duration {
        self.full_at.saturating_sub(now + self.interval * (self.burst - 1))
    }

    /// Spends one, if there is one.
    pub(super) fn take(&mut self, now: Duration) -> bool {
        let allowed = self.wait(now).is_zero();
        if allowed {
            self.full_at = self.full_at.max(now) + self.interval;
        }
        allowed
    }
}

/// Wrong codes. One address runs out long before all do, so it cannot lock the friend out.
pub(super) struct Guesses {
    by_address: HashMap<IpAddr, Bucket>,
    by_all: Bucket,
}

impl Default for Guesses {
    fn default() -> Self {
        Self { by_address: HashMap::new(), by_all: Bucket::new(20, Duration::from_secs(6)) }
    }
}

impl Guesses {
    const BY_ONE: Bucket = Bucket::new(5, Duration::from_secs(30));

    /// How long until a code from `address` is looked at.
    pub(super) fn wait(&self, address: IpAddr, now: Duration) -> Duration {
        let own = self.by_address.get(&address).unwrap_or(&Self::BY_ONE);
        own.wait(now).max(self.by_all.wait(now))
    }

    pub(super) fn count_wrong(&mut self, address: IpAddr, now: Duration) {
        self.by_address.retain(|_, bucket| bucket.full_at > now);
        self.by_address.entry(address).or_insert(Self::BY_ONE).take(now);
        self.by_all.take(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many guesses get through in an hour of trying ten times a second.
    fn guesses_in_an_hour(address: impl Fn(u32) -> IpAddr) -> (usize, Guesses) {
        let mut guesses = Guesses::default();
        let through = (0..36_000).filter(|&tenth| {
            let now = Duration::from_millis(100) * tenth;
            let allowed = guesses.wait(address(tenth), now).is_zero();
            if allowed {
                guesses.count_wrong(address(tenth), now);
            }
            allowed
        });
        (through.count(), guesses)
    }

    #[test]
    fn one_guesser_is_slowed_without_locking_others_out() {
        let (count, guesses) = guesses_in_an_hour(|_| [127, 0, 0, 2].into());
        assert_eq!(count, 5 + 119);
        assert!(guesses.wait([127, 0, 0, 3].into(), Duration::from_secs(3599)).is_zero());
    }

    #[test]
    fn changing_address_does_not_lift_the_limit_or_fill_the_table() {
        let (count, guesses) =
            guesses_in_an_hour(|tenth| (0x7f00_0000 + tenth).to_be_bytes().into());
        assert_eq!(count, 20 + 599);
        assert!(guesses.by_address.len() <= 6);
    }
}
