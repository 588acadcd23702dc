//! What the log means.

use super::*;
use crate::net::protocol::{Entry, Millis};
use crate::rules::{Ending, Outcome};
use Person::{Guest, Host};

fn begun(terms: Terms) -> Series {
    let mut series = Series::new(terms).unwrap();
    done(&mut series, Host, LogAction::Seat("Bo".to_owned())).unwrap();
    series
}

/// A deed by somebody who had not seen the last `missed` entries.
fn crossed(
    series: &mut Series,
    by: Person,
    deed: LogAction,
    missed: usize,
) -> Result<bool, NetErrorKind> {
    let entry = Entry { by, deed, seen: series.length() - missed, spent: Millis(0) };
    series.apply(&entry).map_err(|error| error.fault)
}

fn done(series: &mut Series, by: Person, deed: LogAction) -> Result<bool, NetErrorKind> {
    crossed(series, by, deed, 0)
}

fn play(series: &mut Series, plays: &str) {
    for text in plays.split(' ') {
        assert_eq!(
            done(series, series.network_game().actor(), LogAction::Play(text.to_owned())),
            Ok(true),
            "{text}"
        );
    }
}

#[test]
fn a_takeback_goes_back_to_the_askers_turn_and_voids_a_move_that_crossed_it() {
    let mut series = begun(terms(Variant::Chess));
    assert!(!series.may_offer(Guest, Offer::Takeback));
    play(&mut series, "e2e4 e7e5 g1f3");
    done(&mut series, Guest, LogAction::Offer(Offer::Takeback)).unwrap();
    done(&mut series, Host, LogAction::Accept(Offer::Takeback)).unwrap();
    assert_eq!(crossed(&mut series, Guest, LogAction::Play("b8c6".to_owned()), 1), Ok(false));
    assert_eq!(series.network_game().plays(), ["e2e4"]);
}

#[test]
fn a_draw_offer_stands_until_it_is_answered_or_the_other_player_moves() {
    let mut series = begun(terms(Variant::Chess));
    done(&mut series, Host, LogAction::Offer(Offer::Draw)).unwrap();
    assert_eq!(
        done(&mut series, Host, LogAction::Accept(Offer::Draw)),
        Err(NetErrorKind::NotAllowed)
    );
    play(&mut series, "e2e4");
    assert_eq!(series.offer_by(Host), Some(Offer::Draw));
    play(&mut series, "e7e5");
    assert_eq!(
        done(&mut series, Guest, LogAction::Accept(Offer::Draw)),
        Err(NetErrorKind::NotAllowed)
    );

    done(&mut series, Guest, LogAction::Offer(Offer::Draw)).unwrap();
    done(&mut series, Host, LogAction::Decline(Offer::Draw)).unwrap();
    assert_eq!(
        done(&mut series, Guest, LogAction::Offer(Offer::Draw)),
        Err(NetErrorKind::NotAllowed)
    );
    done(&mut series, Host, LogAction::Offer(Offer::Draw)).unwrap();
    done(&mut series, Guest, LogAction::Accept(Offer::Draw)).unwrap();
    assert_eq!(series.record().outcome(), Some(Outcome::draw(Ending::Agreement)));
}

#[test]
fn a_repetition_can_be_claimed() {
    let mut series = begun(terms(Variant::Chess));
    play(&mut series, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
    done(&mut series, Guest, LogAction::Claim).unwrap();
    assert_eq!(series.record().outcome(), Some(Outcome::draw(Ending::Threefold)));
}

#[test]
fn two_offers_of_a_rematch_make_one_with_the_colours_swapped() {
    let mut series = begun(terms(Variant::Wxf));
    play(&mut series, "h2e2");
    assert_eq!(crossed(&mut series, Guest, LogAction::Resign, 1), Ok(true));
    assert_eq!(series.record().outcome(), Some(Outcome::win(Side::First, Ending::Resignation)));
    done(&mut series, Host, LogAction::Offer(Offer::Rematch)).unwrap();
    crossed(&mut series, Guest, LogAction::Offer(Offer::Rematch), 1).unwrap();
    assert_eq!(
        Record::PLAYERS.map(|tag| series.record().tag(tag).unwrap().to_owned()),
        ["Bo", "Ada"]
    );
    assert_eq!(
        crossed(&mut series, Host, LogAction::Resign, 1),
        Ok(false),
        "it meant the last game"
    );
    assert_eq!((series.network_game().actor(), series.network_game().outcome()), (Guest, None));
}

#[test]
fn a_swap_exchanges_the_colours_but_not_the_people() {
    let mut series = begun(Terms { opening: Some("swap2".to_owned()), ..terms(Variant::Standard) });
    play(&mut series, "h8 i9");
    assert_eq!(
        done(&mut series, Guest, LogAction::Play("j10".to_owned())),
        Err(NetErrorKind::OutOfTurn)
    );
    play(&mut series, "j10");
    assert_eq!(
        done(&mut series, Guest, LogAction::Play("g7".to_owned())),
        Err(NetErrorKind::IllegalMove)
    );
    play(&mut series, "swap");
    assert_eq!((series.network_game().actor(), series.record().tag("First")), (Host, Some("Bo")));
    done(&mut series, Guest, LogAction::Offer(Offer::Takeback)).unwrap();
    done(&mut series, Host, LogAction::Accept(Offer::Takeback)).unwrap();
    assert_eq!((series.network_game().actor(), series.record().tag("First")), (Guest, Some("Ada")));
}

#[test]
fn the_hosts_strictness_decides_what_a_foul_does() {
    for strict in [false, true] {
        let mut series = begun(Terms { strict, ..terms(Variant::Renju) });
        play(&mut series, "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9");
        let verdict = done(&mut series, Host, LogAction::Play("f8".to_owned()));
        assert_eq!(verdict, if strict { Ok(true) } else { Err(NetErrorKind::IllegalMove) });
        assert_eq!(series.network_game().outcome().is_some(), strict);
    }
}

#[test]
fn void_deeds_cannot_fill_the_log() {
    let mut series = begun(terms(Variant::Chess));
    play(&mut series, "e2e4");
    let verdicts = (1..1000).map(|missed| crossed(&mut series, Guest, LogAction::Claim, missed));
    assert_eq!(
        verdicts.enumerate().find(|(_, verdict)| verdict.is_err()),
        Some((500, Err(NetErrorKind::Flood)))
    );
}

#[test]
fn a_code_is_six_digits_however_they_are_typed() {
    let read = |text: &str| text.parse::<Code>().ok().map(String::from);
    assert_eq!(
        ["012345", " 012 345", "012-345", "０１２３４５"].map(read).to_vec(),
        vec![Some("012345".to_owned()); 4]
    );
    assert_eq!(["12345", "1234567", "12345a", "+12345", ""].map(read).to_vec(), vec![None; 5]);
}
