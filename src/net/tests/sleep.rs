//! A host and a guest joined in memory, with the time told by the test, and one of them stopped.

use std::collections::VecDeque;

use super::timing::{saved, timed};
use super::*;
use crate::net::endpoint::{Endpoint, Input, Output};
use crate::net::guest::{Guest, Purpose};
use crate::net::host::Host;
use crate::net::protocol::ByPerson;
use crate::rules::Ending;

const BOTH: [Person; 2] = [Person::Host, Person::Guest];
const TIMING: Timing = Timing::USUAL;

struct Pair {
    ends: ByPerson<Box<dyn Endpoint>>,
    inboxes: ByPerson<VecDeque<Input>>,
    link: u64,
    now: Duration,
    /// For how long each has shown that the other is not there.
    shown_apart: ByPerson<Duration>,
    shown: ByPerson<Option<View>>,
}

impl Pair {
    /// Fifteen seconds each, with `mover` just put on the clock.
    fn with_turn_of(mover: Person) -> Self {
        let series = Series::new(timed(terms(Variant::Chess), 15)).unwrap();
        let ends = ByPerson::<Box<dyn Endpoint>> {
            host: Box::new(Host::new(saved(Person::Host), series, TIMING)),
            guest: Box::new(Guest::new(saved(Person::Guest), None, Purpose::Join, TIMING)),
        };
        let (inboxes, link, now, shown_apart, shown) = Default::default();
        let mut pair = Self { ends, inboxes, link, now, shown_apart, shown };
        pair.pass(1.0, &BOTH);
        pair.play(Person::Host, "e2e4");
        if mover == Person::Host {
            pair.play(Person::Guest, "e7e5");
        }
        pair.shown_apart = ByPerson::default();
        pair
    }

    fn tell(&mut self, who: Person, input: Input) {
        for output in self.ends[who].handle(input, self.now) {
            match output {
                Output::Send(link, message) => {
                    self.inboxes[!who].push_back(Input::Heard(link, message));
                }
                Output::Dial => {
                    self.link += 1;
                    for end in BOTH {
                        self.inboxes[end].push_back(Input::Linked(self.link, [1; 32]));
                    }
                }
                Output::Show => self.shown[who] = Some(self.view(who)),
                Output::Store(_) | Output::Forget | Output::Close(_) => {}
            }
        }
    }

    /// An end that wakes reads its clock before its messages, which is the harder order.
    fn pass(&mut self, seconds: f64, awake: &[Person]) {
        let end = self.now + Duration::from_secs_f64(seconds);
        while self.now < end {
            self.now += TIMING.tick;
            for &who in awake {
                self.tell(who, Input::Tick);
                while let Some(input) = self.inboxes[who].pop_front() {
                    self.tell(who, input);
                }
                if self.shown[who].as_ref().is_some_and(|view| !view.together) {
                    self.shown_apart[who] += TIMING.tick;
                }
            }
        }
    }

    /// As long as it takes, the one that is awake gives the link up and makes another.
    fn stop(&mut self, sleeper: Person, seconds: f64) {
        let patience = TIMING.patience.as_secs_f64();
        self.pass(seconds.min(patience), &[!sleeper]);
        if seconds > patience {
            self.tell(!sleeper, Input::Lost(self.link, NetErrorKind::Silent.into()));
            self.pass(seconds - patience, &[!sleeper]);
        }
    }

    fn play(&mut self, who: Person, text: &str) {
        let (deed, seen) = (LogAction::Play(text.to_owned()), self.view(who).seen);
        self.tell(who, Input::Command(Command::Do { deed, seen }));
        self.pass(0.1, &BOTH);
    }

    fn view(&self, who: Person) -> View {
        self.ends[who].view(self.now)
    }

    fn endings(&self) -> [Option<Ending>; 2] {
        BOTH.map(|who| Some(self.view(who).series?.network_game().outcome()?.ending))
    }
}

#[test]
fn a_sleep_is_charged_to_nobody_and_the_flag_still_falls_afterwards() {
    for (sleeper, mover) in BOTH.into_iter().flat_map(|sleeper| BOTH.map(|mover| (sleeper, mover)))
    {
        for seconds in [4.0, 9.0, 20.0, 600.0] {
            let case = format!("{sleeper:?} sleeps {seconds} s on the turn of {mover:?}");
            let mut pair = Pair::with_turn_of(mover);
            pair.pass(11.0, &BOTH);
            pair.stop(sleeper, seconds);
            pair.pass(2.5, &BOTH);
            assert_eq!(pair.endings(), [None; 2], "{case}");
            for view in BOTH.map(|who| pair.view(who)) {
                assert!(view.together && view.presence == Presence::Connected, "{case}");
                assert!((10..14).contains(&view.spent.as_secs()), "{case}: {:?}", view.spent);
            }
            pair.pass(7.0, &BOTH);
            assert_eq!(pair.endings(), [Some(Ending::Time); 2], "{case}");
        }
    }
}

#[test]
fn a_sleeper_who_keeps_the_link_alive_is_seen_to_be_away() {
    for sleeper in BOTH {
        let mut pair = Pair::with_turn_of(sleeper);
        for _ in 0..10 {
            pair.stop(sleeper, 8.0);
            assert_eq!(pair.view(!sleeper).presence, Presence::Apart(NetErrorKind::Silent.into()));
            pair.pass(0.2, &BOTH);
        }
        assert_eq!(pair.endings(), [None; 2]);
        assert!(pair.shown_apart[!sleeper] >= Duration::from_secs(48));
    }
}

#[test]
fn sleeps_too_short_to_be_seen_gain_nothing() {
    for sleeper in BOTH {
        let mut pair = Pair::with_turn_of(sleeper);
        for _ in 0..10 {
            pair.stop(sleeper, 1.8);
            pair.pass(0.1, &BOTH);
        }
        pair.pass(0.2, &BOTH);
        assert_eq!(pair.shown_apart, ByPerson::default());
        assert_eq!(pair.endings(), [Some(Ending::Time); 2]);
    }
}

#[test]
fn a_move_made_while_the_other_sleeps_starts_their_clock_when_they_wake() {
    for (sleeper, mv) in [(Person::Host, "e7e5"), (Person::Guest, "g1f3")] {
        let mut pair = Pair::with_turn_of(!sleeper);
        pair.stop(sleeper, 1.0);
        let (deed, seen) = (LogAction::Play(mv.to_owned()), pair.view(!sleeper).seen);
        pair.tell(!sleeper, Input::Command(Command::Do { deed, seen }));
        pair.stop(sleeper, 20.0);
        pair.pass(3.0, &BOTH);
        for view in BOTH.map(|who| pair.view(who)) {
            assert_eq!(plays(&view).last().unwrap(), mv);
            assert!(view.together && view.spent <= Duration::from_secs(3), "{:?}", view.spent);
        }
    }
}
