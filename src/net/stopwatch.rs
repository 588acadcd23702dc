//! Measures a player's thought, but only over the time in which the other end was heard from.
//!
//! An end that sleeps hears nothing either, so its own sleep and the other's are the same case.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub(super) struct Stopwatch {
    silence: Duration,
    heard: Duration,
    confirmed: Duration,
    /// The start of the time that is not yet confirmed, unless it stands.
    since: Option<Duration>,
}

impl Stopwatch {
    /// It stands. A gap of more than `silence` between messages will not count.
    pub(super) fn new(spent: Duration, silence: Duration) -> Self {
        Self { silence, heard: Duration::ZERO, confirmed: spent, since: None }
    }

    pub(super) fn set(&mut self, spent: Duration, running: bool, now: Duration) {
        (self.confirmed, self.since) = (spent, running.then_some(now));
    }

    /// At the other end's last word.
    pub(super) fn stop(&mut self) {
        self.since = None;
    }

    /// Notes a message from the other end.
    pub(super) fn hear(&mut self, now: Duration) {
        self.set(self.read(now), self.since.is_some(), now);
        self.heard = now;
    }

    pub(super) fn is_silent(self, now: Duration) -> bool {
        now > self.heard + self.silence
    }

    /// What no silence can take back.
    pub(super) fn confirmed(self) -> Duration {
        self.confirmed
    }

    pub(super) fn read(self, now: Duration) -> Duration {
        let since = self.since.filter(|_| !self.is_silent(now));
        self.confirmed + since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }
}
