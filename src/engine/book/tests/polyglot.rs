use super::*;
use crate::engine::book::polyglot::key;
use crate::rules::Point;
use crate::rules::chess::Chess;

fn key_of(game: &dyn Game) -> u64 {
    key(game.downcast::<Chess>().unwrap().board())
}

/// A book of positions, each with a move in coordinates and its weight.
pub(super) fn bytes(entries: &[(&dyn Game, &str, u16)]) -> Vec<u8> {
    let entry = |&(game, text, weight): &(&dyn Game, &str, u16)| {
        let mv = game.geometry().read_move(text).unwrap();
        let square = |point: Option<Point>| point.map_or(0, |at| u16::from(at.rank * 8 + at.file));
        let promotion = mv.promotion().map_or(0, |role| " NBRQ".find(role.letter()).unwrap());
        let code = (promotion as u16) << 12 | square(mv.origin()) << 6 | square(mv.target());
        [&key_of(game).to_be_bytes()[..], &code.to_be_bytes(), &weight.to_be_bytes(), &[0; 4]]
            .concat()
    };
    let mut entries: Vec<_> = entries.iter().map(entry).collect();
    entries.sort();
    entries.concat()
}

fn found(game: &dyn Game, moves: &[(&str, u16)]) -> String {
    let entries: Vec<_> = moves.iter().map(|&(mv, weight)| (game, mv, weight)).collect();
    let folder = TempDir::new().unwrap();
    listed(&*open(&file(&folder, "book.bin", &bytes(&entries))).unwrap(), game)
}

/// The keys are those that python-chess gives.
#[test]
fn keys_count_castling_rights_and_en_passant_even_by_a_pinned_pawn() {
    for (fen, moves, expected) in [
        ("", "", 0x463b_9618_1691_fc9c),
        ("", "e4", 0x823c_9b50_fd11_4196),
        ("", "e4 d5 e5 f5", 0x22a4_8b5a_8e47_ff78),
        ("", "e4 d5 e5 f5 Ke2 Kf7", 0x00fd_d303_c946_bdd9),
        ("", "a4 b5 h4 b4 c4", 0x3c81_23ea_7b06_7637),
        ("", "a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f_9b82_9b27_9560),
        ("4k3/2p5/8/KP5r/8/8/8/8 b - - 0 1", "c5", 0x3516_6a62_c9d2_edc7),
        ("4k3/8/8/KPp4r/8/8/8/8 w - c6 0 2", "", 0x3516_6a62_c9d2_edc7),
        ("r3k2r/8/8/8/8/8/8/R3K2R w Kq - 0 1", "", 0xa9b9_ef72_6b8f_1263),
    ] {
        assert_eq!(key_of(&*game(Variant::Chess, fen, moves)), expected, "{fen} {moves}");
    }
}

#[test]
fn the_king_onto_its_rook_castles_and_a_rook_on_the_same_squares_does_not() {
    let chess = |fen| game(Variant::Chess, fen, "");
    let kings = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    let both = [("e1h1", 2), ("e1a1", 1)];
    assert_eq!(found(&*chess(kings), &both), "e1g1 2, e1c1 1");
    assert_eq!(found(&*game(Variant::Chess960, kings, ""), &both), "e1h1 2, e1a1 1");
    assert_eq!(found(&*chess("3k4/8/8/8/8/8/6K1/4R3 w - - 0 1"), &both), "e1h1 2, e1a1 1");
    let promotions = [("a7a8q", 4), ("a7a8r", 3), ("a7a8b", 2), ("a7a8n", 1), ("a7a8", 9)];
    let pawn = chess("7k/P7/8/8/8/8/8/K7 w - - 0 1");
    assert_eq!(found(&*pawn, &promotions), "a7a8q 4, a7a8r 3, a7a8b 2, a7a8n 1");
}

#[test]
fn an_illegal_a_weightless_or_a_repeated_entry_is_left_out() {
    let moves = [("e2e5", 9), ("e7e5", 9), ("a2a3", 0), ("d2d4", 1), ("e2e4", 5), ("e2e4", 3)];
    assert_eq!(found(&*game(Variant::Chess, "", ""), &moves), "e2e4 5, d2d4 1");
}

#[test]
fn every_position_of_a_book_is_found_and_a_cut_or_shuffled_book_is_damaged() {
    let start = game(Variant::Chess, "", "");
    let first = |choice: crate::rules::Choice| start.geometry().write(choice.mv);
    let games: Vec<_> =
        start.moves().into_iter().map(|it| game(Variant::Chess, "", &first(it))).collect();
    let entries: Vec<_> = games.iter().zip(1..).map(|(game, n)| (&**game, "g8f6", n)).collect();
    let (folder, header) = (TempDir::new().unwrap(), b"\0\0\0\0\0\0\0\0@PG@\n1.0");
    let whole = [&header[..], &bytes(&entries)].concat();
    let book = open(&file(&folder, "named.obk", &whole)).unwrap();
    for (game, _, weight) in entries {
        assert_eq!(listed(&*book, game), format!("g8f6 {weight}"));
    }
    assert_eq!(listed(&*book, &*start), "");
    assert_eq!(listed(&*book, &*game(Variant::Wxf, "", "")), "");

    let shuffled = [&whole[160..], &whole[..160]].concat();
    for contents in [&whole[..whole.len() - 3], &shuffled] {
        assert_eq!(error_kind(&file(&folder, "bad.bin", contents)), Some(BookErrorKind::Damaged));
    }
}
