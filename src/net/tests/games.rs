//! Whole games between real sessions.

use std::sync::atomic::Ordering::SeqCst;

use super::relay::Relay;
use super::*;
use crate::net::host::MOST_WATCHERS;
use crate::record::clock::TimeControl;
use crate::record::formats::{Format, Writer};
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::{BySide, GameKind, Notation};

/// Every rule and opening rule in turn, some with clocks or from a set-up.
fn seeded_terms(seed: u64, random: &mut fastrand::Rng) -> Terms {
    let variants =
        GameKind::ALL.iter().flat_map(|kind| kind.variants()).map(|&variant| (variant, None));
    let openings = OpeningRule::ALL.iter().map(|&rule| (Variant::Renju, Some(rule)));
    let (variant, opening) = variants.chain(openings).cycle().nth(seed as usize).unwrap();
    let mut start = Record::new(match variant {
        Variant::Chess if random.bool() => {
            Setup::from_fen(variant, "7k/P4ppp/8/8/8/8/p7/4K2R b K - 0 1")
        }
        Variant::Caro => Setup { size: Some(9), ..Setup::usual(variant) },
        _ => Setup::usual(variant),
    });
    opening.into_iter().for_each(|rule| start.set_opening_rule(rule).unwrap());
    let control = TimeControl { game: 3600, increment: 2, ..TimeControl::default() };
    start.time_controls = random.bool().then_some(BySide([control; 2]));
    Terms::new(&start, Strictness::FoulsAreRefused, Side::ALL[random.usize(..2)], "Ada")
}

fn text_of(end: &End) -> String {
    Writer::new(Format::Native, Notation::Coordinates).game(&end.series().record()).unwrap()
}

/// Plays both ends at random, each from its own view, and notes what they played.
struct Players {
    random: fastrand::Rng,
    length: usize,
    line: Vec<String>,
    /// Takebacks that were granted, and have not shown yet.
    granted: usize,
    takebacks: usize,
}

impl Players {
    /// Only a takeback may bring a player to the same turn twice.
    fn note_turn(&mut self, end: &End) {
        let shown = plays(&end.view);
        if shown.len() < self.line.len() {
            self.granted = self.granted.checked_sub(1).expect("a move was lost");
            self.takebacks += 1;
            self.line.truncate(shown.len());
        }
        assert_eq!(shown, self.line);
    }

    fn choose(&mut self, end: &End) -> Option<LogAction> {
        let (me, series) = (end.view.me?, end.view.series.as_ref()?);
        let (network_game, is_late) = (series.network_game(), self.line.len() >= self.length);
        if !series.has_begun() || network_game.outcome().is_some() {
            return None;
        }
        match series.offer_by(!me).filter(|_| self.random.bool()) {
            Some(Offer::Takeback) if !is_late && self.random.bool() => {
                self.granted += 1;
                return Some(LogAction::Accept(Offer::Takeback));
            }
            Some(Offer::Draw) if is_late => return Some(LogAction::Accept(Offer::Draw)),
            Some(offer) => return Some(LogAction::Decline(offer)),
            None => {}
        }
        if network_game.actor() != me {
            let offer = if me == Person::Guest && self.random.bool() {
                Offer::Draw
            } else {
                Offer::Takeback
            };
            return (self.random.u8(..25) == 0 && series.may_offer(me, offer))
                .then_some(LogAction::Offer(offer));
        }
        self.note_turn(end);
        if self.line.len() >= self.length {
            return Some(LogAction::Resign);
        }
        self.line.extend(self.random.choice(network_game.legal_plays()));
        self.line.last().cloned().map(LogAction::Play)
    }
}

/// Returns how many plays, cuts, restarts and takebacks there were.
fn play_through_relay(seed: u64) -> [usize; 4] {
    let mut random = fastrand::Rng::with_seed(seed);
    let homes = [(); 2].map(|()| TempDir::new().unwrap());
    let terms = seeded_terms(seed, &mut random);
    let start_host = || End::new(network(homes[0].path()).host(hosting(terms.clone())).unwrap());
    let mut host = start_host();
    let relay = Relay::start(host.address(), seed);
    let start_guest = || End::new(network(homes[1].path()).join(joining(&relay.address)).unwrap());
    let mut guest = start_guest();

    let length = random.usize(12..36);
    let mut players =
        Players { random: random.fork(), length, line: Vec::new(), granted: 0, takebacks: 0 };
    let is_over = |end: &End| {
        end.view.series.as_ref().is_some_and(|series| series.network_game().outcome().is_some())
    };
    let (deadline, mut restarts) = (Instant::now() + FOR_EVER, 0);
    while !(is_over(&host) && is_over(&guest) && host.view.seen == guest.view.seen) {
        assert!(
            Instant::now() < deadline,
            "seed {seed}: {:?} {:?}",
            host.view.presence,
            guest.view.presence
        );
        let end = if random.bool() { &mut host } else { &mut guest };
        end.look();
        let Some(deed) = players.choose(end) else {
            std::thread::sleep(Duration::from_millis(2));
            continue;
        };
        end.act(deed);
        if random.u8(..30) == 0 && !is_over(&host) && !is_over(&guest) {
            restarts += 1;
            if random.bool() {
                let mut target = relay.shared.target.lock().unwrap();
                drop(host);
                host = start_host();
                host.address().clone_into(&mut target);
            } else {
                drop(guest);
                guest = start_guest();
            }
        }
    }
    assert_eq!(text_of(&host), text_of(&guest), "seed {seed}");
    // A move may have crossed the agreement to a draw.
    let is_agreed =
        host.series().network_game().outcome().is_some_and(|outcome| outcome.winner.is_none());
    let kept = plays(&host.view);
    assert!(
        players.line.starts_with(&kept)
            && (is_agreed || players.granted > 0 || players.line == kept)
    );
    let overheard = String::from_utf8_lossy(&relay.shared.overheard.lock().unwrap()).into_owned();
    assert!(
        overheard.contains("SANQI") && !overheard.contains("\"type\"") && !overheard.contains(CODE)
    );
    [kept.len(), relay.shared.cuts.load(SeqCst), restarts, players.takebacks]
}

#[test]
fn two_hundred_games_through_a_bad_relay_end_with_the_same_record() {
    let counts: Vec<[usize; 4]> = std::thread::scope(|scope| {
        let play =
            |first| move || (first..200).step_by(8).map(play_through_relay).collect::<Vec<_>>();
        let threads: Vec<_> = (0..8).map(|first| scope.spawn(play(first))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let [plays, cuts, restarts, takebacks] =
        [0, 1, 2, 3].map(|kind| counts.iter().map(|count| count[kind]).sum::<usize>());
    println!("{plays} plays, {cuts} cuts, {restarts} restarts, {takebacks} takebacks");
    assert!(counts.len() == 200 && plays > 3000 && cuts > 200 && restarts > 50 && takebacks > 0);
}

#[test]
fn a_late_spectator_sees_the_game_and_the_chat_but_cannot_play() {
    let (mut host, mut guest) = pair(terms(Variant::Chess));
    host.play("e2e4");
    let mut watcher = End::visit(&host, true);
    watcher.until_plays("e2e4");
    watcher.play("c7c5");
    guest.until(|view| view.watchers == 1);
    guest.play("e7e5");
    watcher.until_plays("e2e4 e7e5");
    assert_eq!(text_of(&watcher), text_of(&guest));

    watcher.session.send(Command::Say("<b>{ $name }\u{1b}[2J\n好\u{202e}".to_owned()));
    guest.until(|view| view.chat.count == 1);
    let line = ChatLine { by: None, name: "Bo".to_owned(), text: "<b>{ $name }[2J 好".to_owned() };
    assert_eq!(guest.view.chat.lines, [line]);
    assert!(!watcher.home.as_ref().unwrap().path().join("network").exists());
}

#[test]
fn a_long_log_reaches_a_spectator_and_there_is_room_for_only_so_many() {
    let (mut host, mut guest) = pair(terms(Variant::Freestyle));
    let mut answer = |deed: LogAction, by_host: bool| {
        let (end, other) = if by_host { (&mut host, &mut guest) } else { (&mut guest, &mut host) };
        let seen = end.view.seen;
        end.act(deed);
        other.until(|view| view.seen > seen);
        end.until(|view| view.seen > seen);
    };
    for _ in 0..60 {
        answer(LogAction::Resign, true);
        answer(LogAction::Offer(Offer::Rematch), true);
        answer(LogAction::Accept(Offer::Rematch), false);
    }
    let mut watchers: Vec<End> = Vec::new();
    for _ in 0..MOST_WATCHERS {
        watchers.push(End::visit(&host, true));
        watchers.last_mut().unwrap().until(|view| view.seen == 181);
    }
    assert_eq!(watchers[0].series().number(), 60);
    assert_eq!(End::visit(&host, true).error().fault, NetErrorKind::Full);
}

#[test]
fn chat_is_bounded_in_length_in_rate_and_in_memory() {
    let (mut host, mut guest) = pair(terms(Variant::Wxf));
    (0..100).for_each(|_| guest.session.send(Command::Say("炮".repeat(9000))));
    guest.until(|view| view.chat.count + view.chat.hushed == 100);
    assert!(guest.view.chat.count >= 8 && guest.view.chat.hushed > 0);
    assert_eq!(guest.view.chat.lines[0].text, "炮".repeat(CHAT_LENGTH));
    (0..150).for_each(|number| host.session.send(Command::Say(number.to_string())));
    host.until(|view| view.chat.lines.back().is_some_and(|line| line.text == "149"));
    assert_eq!(host.view.chat.lines.len(), 100);
}
