use super::OpeningRule::*;
use super::*;
use crate::rules::{BySide, Start, Variant};

fn board(size: u8) -> Setup {
    Setup { size: Some(size), ..Setup::usual(Variant::Renju) }
}

pub(crate) fn acts(list: &str) -> impl Iterator<Item = Act> {
    list.split_whitespace().map(|text| Act::read(text).unwrap_or_else(|| panic!("{text}")))
}

fn after(rule: OpeningRule, list: &str) -> Opening {
    let mut opening = Opening::new(rule, &board(15)).unwrap();
    for act in acts(list) {
        opening.take(act).unwrap_or_else(|refusal| panic!("{act}: {refusal:?}"));
    }
    opening
}

/// The last act of the list is refused for `cause`, marking `points`.
#[track_caller]
fn assert_refused(rule: OpeningRule, list: &str, cause: Cause, points: &str) {
    let (before, last) = list.rsplit_once(' ').unwrap_or(("", list));
    let mut opening = after(rule, before);
    let refusal = opening.take(Act::read(last).unwrap()).unwrap_err();
    assert_eq!(refusal, cause.at(acts(points).filter_map(Act::target)), "{list}");
    assert_eq!(opening, after(rule, before));
}

#[test]
fn each_step_falls_to_the_right_person() {
    let ten = "offer:a1 offer:a2 offer:a3 offer:a4 offer:a5 offer:a6 offer:a7 offer:a8 offer:a9";
    let ten = format!("h8 stay h9 swap j10 stay g8 ten {ten} offer:b1 done a4");
    // A began. The last letter is who ends up with Black.
    let cases = [
        (Pro, "h8 a1 k8", "ABA A"),
        (LongPro, "h8 h9 l8", "ABA A"),
        (Swap, "a1 b5 o15 stay", "AAAB A"),
        (Swap, "a1 b5 o15 swap", "AAAB B"),
        (Swap2, "a1 b5 o15 swap", "AAAB B"),
        (Swap2, "a1 b5 o15 two-more h8 h9 stay", "AAABBBA A"),
        (Swap2, "a1 b5 o15 two-more h8 h9 swap", "AAABBBA B"),
        (Rif, "h8 h9 j10 stay a1 offer:g7 offer:g8 done g8", "AAABBAAAB A"),
        (Rif, "h8 h9 j10 swap a1 offer:g7 offer:g8 done g8", "AAABABBBA B"),
        (Yamaguchi, "h8 i9 f6 declare:1 swap g8 offer:g7 done g7", "AAAABABBA B"),
        (Soosyrv8, "h8 h9 j10 swap g8 declare:1 swap offer:g7 done g7", "AAABAABAAB A"),
        (Soosyrv8, "h8 h9 j10 stay g8 declare:1 swap offer:g7 done g7", "AAABBBABBA B"),
        (Taraguchi10, "h8 swap h9 swap j10 swap k11 swap l12 swap", "ABABABABAB B"),
        (Taraguchi10, "h8 stay h9 stay j10 stay k11 stay l12 stay", "ABBAABBAAB A"),
        (Taraguchi10, &ten, "ABBABAABBBBBBBBBBBBA B"),
    ];
    for (rule, list, expected) in cases {
        let mut opening = after(rule, "");
        let holder = |opening: &Opening, side| {
            if (side == Side::First) == opening.exchanged() { 'B' } else { 'A' }
        };
        let mut people = String::new();
        for act in acts(list) {
            people.push(holder(&opening, opening.actor().unwrap()));
            opening.take(act).unwrap();
        }
        assert_eq!(format!("{people} {}", holder(&opening, Side::First)), expected, "{list}");
        assert_eq!((opening.task(), opening.offers()), (None, &[][..]), "{list}");
    }
}

#[test]
fn a_stone_keeps_to_its_area() {
    let sizes = [
        (Pro, "", 1),
        (Pro, "h8", 224),
        (Pro, "h8 h9", 225 - 25),
        (LongPro, "h8 h9", 225 - 49),
        (Swap2, "h8 h9", 223),
        (Rif, "h8", 8),
        (Rif, "h8 h9", 23),
        (Rif, "h8 h9 h10 stay", 222),
        (Taraguchi10, "h8 stay h9 stay h10 stay", 46),
        (Taraguchi10, "h8 stay h9 stay h10 stay h11 stay", 77),
    ];
    for (rule, list, count) in sizes {
        assert_eq!(after(rule, list).acts().len(), count, "{rule:?} {list}");
    }
    assert_refused(Pro, "h9", Cause::OffCentre, "h8");
    assert_refused(Pro, "h8 h9 j10", Cause::InsideSquare, "f6 j10");
    assert_refused(Rif, "h8 h10", Cause::OutsideSquare, "g7 i9");
    assert_refused(Swap, "h8 h8", Cause::Occupied, "h8");
    assert_refused(Swap, "p1", Cause::OffBoard, "");
}

#[test]
fn nothing_but_what_is_asked_may_be_done() {
    let four = "h8 h9 j10 stay g8";
    let cases = [
        (Swap, "h8 swap".to_owned(), Cause::NotAsked, ""),
        (Swap, "h8 h9 h10 h11".to_owned(), Cause::ColourDue, ""),
        (Swap, "h8 h9 h10 two-more".to_owned(), Cause::NotAsked, ""),
        (Swap, "h8 h9 h10 stay swap".to_owned(), Cause::NotAsked, ""),
        (Rif, "h8 h9 h10 stay pass".to_owned(), Cause::PassInOpening, ""),
        (Rif, format!("{four} g7"), Cause::OffersDue, ""),
        (Rif, format!("{four} offer:g7 done"), Cause::OffersDue, ""),
        (Rif, format!("{four} offer:g8"), Cause::Occupied, "g8"),
        (Rif, format!("{four} offer:g7 offer:g7"), Cause::AlreadyOffered, "g7"),
        (Rif, format!("{four} offer:g7 offer:g6 offer:g5"), Cause::EnoughOffers, ""),
        (Rif, format!("{four} offer:g7 withdraw:g6"), Cause::NotOffered, "g7"),
        (Rif, format!("{four} offer:g7 offer:g6 done g5"), Cause::NotOffered, "g7 g6"),
        (Rif, format!("{four} offer:g7 offer:g6 done withdraw:g6"), Cause::NotAsked, ""),
        (Soosyrv8, format!("{four} g7"), Cause::NumberDue, ""),
        (Soosyrv8, format!("{four} declare:9"), Cause::NumberOutOfRange, ""),
        (Soosyrv8, format!("{four} declare:0"), Cause::NumberOutOfRange, ""),
    ];
    for (rule, list, cause, points) in cases {
        assert_refused(rule, &list, cause, points);
    }
}

#[test]
fn symmetric_fifths_are_one_move_wherever_the_axis_lies() {
    let twins = [
        ("h8 h9 h10 stay h7", "g8", "i8"),
        ("h8 h9 i9 stay i8", "g7", "j10"),
        ("h8 h9 i9 stay i8", "g10", "j7"),
        ("h8 h9 i9 stay i8", "g8", "j9"),
        // A half turn, with no mirror.
        ("h8 h9 j9 stay j8", "g7", "k10"),
        // A mirror between two files.
        ("h8 h9 i8 stay i9", "g8", "j8"),
    ];
    for (four, one, other) in twins {
        assert_refused(
            Rif,
            &format!("{four} offer:{one} offer:{other}"),
            Cause::SymmetricOffer,
            one,
        );
        after(Rif, &format!("{four} offer:{one} withdraw:{one} offer:{other}"));
    }
    // These match only if the colours are ignored.
    after(Rif, "h8 h9 i8 stay i9 offer:h7 offer:h10");
    after(Rif, "h8 h9 i9 stay i8 offer:g7 offer:g10");
}

#[test]
fn the_most_that_can_be_declared_can_be_offered_on_the_smallest_board() {
    let mut opening = Opening::new(Yamaguchi, &board(9)).unwrap();
    acts("e5 e6 f6").for_each(|act| opening.take(act).unwrap());
    assert_eq!(opening.task(), Some(Task::Declare { most: 19 }));
    acts("declare:19 stay f5").for_each(|act| opening.take(act).unwrap());
    while opening.task() != Some(Task::Pick) {
        opening.take(opening.acts()[0]).unwrap();
    }
    assert_eq!(opening.acts().len(), 19);
}

#[test]
fn random_openings_end_and_their_text_reads_back() {
    let mut random = fastrand::Rng::with_seed(1);
    for (&rule, size) in OpeningRule::ALL.iter().flat_map(|rule| [(rule, 9), (rule, 19)]) {
        let mut opening = Opening::new(rule, &board(size)).unwrap();
        while let Some(act) = random.choice(opening.acts()) {
            assert_eq!(Act::read(&act.to_string()), Some(act));
            opening.take(act).unwrap();
        }
        assert_eq!(opening.task(), None, "{rule:?}");
    }
    for text in ["", "offer", "offer:", "offer:z1", "declare:256", "declare:-1", "swap:1", "Swap"] {
        assert_eq!(Decision::read(text), None, "{text}");
    }
}

#[test]
fn a_rule_needs_an_empty_gomoku_board_and_most_need_a_centre() {
    let fit: Vec<_> =
        OpeningRule::ALL.iter().filter(|rule| rule.check(&board(20)).is_ok()).collect();
    assert_eq!(fit, [&Swap, &Swap2]);
    assert_eq!(Swap.check(&Setup::usual(Variant::Wxf)), Err(Unsuitable::NotGomoku("xiangqi")));
    let start = Start::Stones { stones: BySide(["h8".to_owned(), String::new()]), turn: None };
    assert_eq!(Swap.check(&Setup { start, ..board(15) }), Err(Unsuitable::SetUp));
}
