//! Putting one game back in a file of many.

use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use fastrand::Rng;

use super::properties::random_record;
use super::{games, main_line, only_game, written};
use crate::record::formats::encoding::encode;
use crate::record::formats::{Format, Loss, ReplaceError, WriteError, replace_game};
use crate::rules::{Notation, Variant};

#[test]
fn only_the_bytes_of_that_game_change() {
    let pgn = ["Ann's games", "[Event \"bad\"]\n\n1. Ke9 *", "% note"];
    let cases: [(Format, Variant, &[&str]); 8] = [
        (Format::Pgn, Variant::Chess, &pgn),
        (Format::Pgn, Variant::Wxf, &pgn),
        (Format::Sgf, Variant::Renju, &["from the club", "(;SZ[99])"]),
        (Format::DhtmlXq, Variant::Wxf, &["<hr>", "[DhtmlXQ][DhtmlXQ_movelist]1[/DhtmlXQ]"]),
        (Format::Native, Variant::Caro, &["// a note"]),
        (Format::Positions, Variant::Chess, &["# note", "8/8/8/8/8/8/8/8 w"]),
        (Format::MoveString, Variant::Freestyle, &["note", "k9k9"]),
        (Format::Psq, Variant::Freestyle, &[""]),
    ];
    for (seed, (format, variant, others)) in (0..12).flat_map(|seed| cases.map(|case| (seed, case)))
    {
        let mut random = Rng::with_seed(seed);
        let (encoding, mark) = [
            (UTF_8, ""),
            (UTF_8, "\u{feff}"),
            (UTF_16LE, "\u{feff}"),
            (UTF_16BE, "\u{feff}"),
            (GBK, ""),
            (UTF_16LE, ""),
        ][seed as usize % 6];
        let line_end = *random.choice(&["\n", "\r\n", "\r"]).unwrap();
        let notation = *random
            .choice(&[
                Notation::Chinese,
                Notation::Traditional,
                Notation::Wxf,
                Notation::Coordinates,
            ])
            .unwrap();
        let records = std::iter::repeat_with(|| random_record(variant, format, &mut random));
        let records: Vec<_> = records.filter(|it| it.main_line().count() > 9).take(4).collect();
        let text_of = |record| {
            let text = written(record, format, notation).replace("\r\n", "\n");
            let inside = text.strip_prefix("(version: 1, games: [\n");
            let text = inside.map_or(&*text, |inside| inside.trim_end_matches("])\n"));
            text.trim_end().replace("CA[UTF-8]", &format!("CA[{}]", encoding.name()))
        };
        let mut parts = Vec::new();
        for record in &records[1..] {
            parts.extend([text_of(record), (*random.choice(others).unwrap()).to_owned()]);
        }
        let file = |parts: &[String]| {
            let mut text = parts.join("\n");
            if format == Format::Native {
                text = format!("(version: 1, games: [\n{text}\n])");
            }
            encode(&format!("{mark}{text}\n").replace('\n', line_end), encoding).unwrap()
        };
        let (old, at) = (file(&parts), random.usize(..3) * 2);
        let is_game =
            |(index, part): (usize, &String)| index % 2 == 0 || others.get(1) == Some(&&**part);
        let index = parts[..at].iter().enumerate().filter(|&part| is_game(part)).count();
        parts[at] = text_of(&records[0]);
        let named = (mark.is_empty() && encoding != UTF_8).then_some(encoding);
        let new = replace_game(&old, named, index, &records[0]);
        let new = new.unwrap_or_else(|error| panic!("{format:?} {seed}: {error}"));
        assert_eq!(
            encoding.decode(&new.bytes).0,
            encoding.decode(&file(&parts)).0,
            "{format:?} {seed}"
        );
        assert_eq!(new.bytes, file(&parts));
    }
}

fn replaced(
    file: &str,
    encoding: &'static Encoding,
    index: usize,
    game: &str,
) -> Result<String, ReplaceError> {
    let new = replace_game(&encoding.encode(file).0, None, index, &only_game(game))?;
    Ok(encoding.decode(&new.bytes).0.into_owned())
}

#[test]
fn the_code_page_and_the_notation_are_found_in_the_file() {
    let first = "[Red \"許銀川\"]\r\n1. 炮二平五 馬８進７ *\r\n";
    let new = replaced(&format!("{first}[Red \"?\"] *"), BIG5, 1, "1. R1+1").unwrap();
    assert!(new.starts_with(first) && new.ends_with("\r\n\r\n1. 車一進一 *"), "{new}");
    let file = "1. e4 *\n1. d4 {Ботвинник играл иначе} *";
    let new = replaced(file, WINDOWS_1251, 0, "1. c4 {новый ход}").unwrap();
    assert!(new.ends_with("1. c4 {новый ход} *\n1. d4 {Ботвинник играл иначе} *"), "{new}");
}

#[test]
fn a_game_may_share_its_line_with_wrappers_and_other_games() {
    let new = replaced("<p>1.&nbsp;e4 &frac12;-&frac12; 1. d4 *</p>[b]Bye[/b]", UTF_8, 1, "1. c4")
        .unwrap();
    assert!(new.starts_with("<p>1.&nbsp;e4 &frac12;-&frac12; \n[Event"), "{new}");
    assert!(new.ends_with("\n1. c4 *</p>[b]Bye[/b]"), "{new}");
}

#[test]
fn a_game_far_into_a_large_file_is_found() {
    let first = format!("1. e4 {{{}}} *\n", "très bien\n".repeat(250_000));
    let new =
        replaced(&format!("{first}1. d4 *\n1. c4 *"), WINDOWS_1252, 1, "1. b4 {été}").unwrap();
    let rest = new.strip_prefix(&first).unwrap();
    assert!(rest.starts_with("[Event") && rest.ends_with("1. b4 {été} *\n1. c4 *"), "{rest}");
}

#[test]
fn it_says_what_is_lost() {
    let new = replace_game(b"h8i9\nh8h9\n", None, 1, &only_game("(;B[hh]C[a];W[aa])")).unwrap();
    assert_eq!(
        (&new.bytes[..], Vec::from_iter(new.losses)),
        (&b"h8i9\nh8a15\n"[..], vec![Loss::Comments])
    );
    let file = b"Title\n1. e4 *\n1. d4 (1. Ke9) *";
    let drops = [0, 1].map(|index| replace_game(file, None, index, &only_game("1. c4")).unwrap());
    assert_eq!(drops.each_ref().map(|new| new.drops_unread), [false, true]);
    assert_eq!(main_line(games(&drops[1].bytes)[1].record.as_ref().unwrap()), "c2c4");
}

#[test]
fn it_says_why_it_cannot() {
    let latin = "[White \"Conceição\"]\n1. e4 *";
    let error = replaced(latin, WINDOWS_1252, 0, "1. d4 {好}").unwrap_err();
    assert_eq!(error.to_string(), "it is in windows-1252, which has no “好”");
    assert!(matches!(replaced(latin, UTF_8, 1, "1. d4"), Err(ReplaceError::NoSuchGame(1))));
    assert!(matches!(
        replaced(latin, UTF_8, 0, "h8"),
        Err(ReplaceError::Unwritten(WriteError::OtherGame(..)))
    ));
    let wxf = "FORMAT WXF\nSTART{\n1. C2.5 }END";
    assert!(matches!(
        replaced(wxf, UTF_8, 0, "C2.4"),
        Err(ReplaceError::Unwritten(WriteError::ReadOnly(_)))
    ));
    // A game with no move would be an empty line.
    assert!(matches!(replaced("h8i9\nh8h9", UTF_8, 0, "(;)"), Err(ReplaceError::Misread)));
}
