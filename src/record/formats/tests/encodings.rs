//! Legacy code pages, found or named.

use encoding_rs::{
    BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};

use super::{codes, games, main_line, only_game, told, with_hints};
use crate::record::formats::encoding::encode;
use crate::record::formats::{Code, FileError, Hints, Loaded, read};

const CHESS: &str = "e2e4 e7e5 g1f3 b8c6";
const STONES: &str = "h8 i9 j10 g7";

#[test]
fn legacy_code_pages_keep_their_names_and_moves() {
    for (name, encoding) in [
        ("Ботвинник Михаил", WINDOWS_1251),
        ("Łukasz Świątek", WINDOWS_1250),
        ("José Raúl Muñoz", WINDOWS_1252),
        ("胡荣华 杨官璘", GBK),
        ("許銀川 呂欽", BIG5),
        ("羽生よしはる", SHIFT_JIS),
        ("이창호 조훈현", EUC_KR),
    ] {
        let pgn = format!("[White \"{name}\"]\n1. e4 {{{name}}} e5 2. Nf3 {{{name}}} Nc6");
        let sgf = format!("(;CA[UTF-8]PB[{name}];B[hh]C[{name}];W[ig];B[jf];W[gi])");
        let rif = format!(
            "<?xml version=\"1.0\" encoding=\"{}\"?>\n<database><player id=\"1\" name=\"{name}\"/>\
            <game black=\"1\"><move>{STONES}</move></game></database>",
            encoding.name()
        );
        for (text, moves) in [(pgn, CHESS), (sgf, STONES), (rif, STONES)] {
            let record = only_game(encoding.encode(&text).0);
            assert_eq!((record.tag("First"), &*main_line(&record)), (Some(name), moves), "{text}");
        }
    }
}

#[test]
fn a_declared_code_page_counts_unless_the_text_is_utf_8() {
    let text = "(;CA[windows-1251]PB[Ян];B[hh])";
    assert_eq!(only_game(WINDOWS_1251.encode(text).0).tag("First"), Some("Ян"));
    assert_eq!(only_game(text).tag("First"), Some("Ян"));
}

#[test]
fn an_encoding_can_be_named_and_the_messages_say_when_to() {
    let named =
        |file: &[u8], encoding| with_hints(file, Hints { encoding: Some(encoding), gomoku: None });
    let unmarked = encode("1. 炮二平五 马8进7 {good}", UTF_16LE).unwrap();
    assert!(matches!(read(&unmarked[..]), Err(FileError::NotText)));
    assert_eq!(main_line(&named(&unmarked, UTF_16LE).record.unwrap()), "h2e2 h9g7");

    let cut = [&b"[Site \"\xe5\x8c\"]\n"[..], "1. 炮二平五 马8进7".as_bytes()].concat();
    assert_eq!(
        (told(&cut), codes(&cut)),
        (vec!["line 2".into()], vec![(0, Code::DoubtfulEncoding)])
    );
    let Loaded { record, warnings, .. } = named(&cut, UTF_8);
    assert_eq!(main_line(&record.unwrap()), "h2e2 h9g7");
    assert_eq!(
        warnings[0].to_string(),
        "line 1: some bytes are no text in UTF-8, and are replaced"
    );
}

#[test]
fn a_legacy_byte_may_come_late_in_a_large_file() {
    let long = format!("[White \"Müller\"]\n1. e4 {{{}}} *\n", "a long line\n".repeat(300_000));
    let file = [long.as_bytes(), &GBK.encode("[Red \"胡荣华\"]\n1. 炮二平五 马８进７").0].concat();
    let names: Vec<_> =
        games(file).into_iter().map(|it| it.record.unwrap().tags.remove(0).1).collect();
    assert_eq!(names, ["Müller", "胡荣华"]);
}

#[test]
fn a_brace_that_a_wrong_code_page_takes_for_half_a_character_costs_no_move_unnoticed() {
    let file = WINDOWS_1252.encode("1. e4 {±} e5 2. Nf3 {½} *").0;
    let as_big5 = with_hints(&file, Hints { encoding: Some(BIG5), gomoku: None });
    assert!(as_big5.error.is_some());
    assert!(as_big5.warnings.iter().any(|it| it.code() == Some(Code::DoubtfulEncoding)));
}
