//! Games as people type, paste and join them.

use super::{codes, main_line, only_game, told, with_hints, written};
use crate::record::formats::{Code, Format, Hints, read};
use crate::record::{Record, Verdict};
use crate::rules::{Notation, Start, Variant};

const CHESS: &str = "e2e4 e7e5 g1f3 b8c6";
const XIANGQI: &str = "h2e2 h9g7 h0g2 i9h9";
const STONES: &str = "h8 i9 j10 g7";
const CHESS_START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
const XIANGQI_START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";

/// Each file holds one game with these moves, and has warnings or none.
#[track_caller]
fn assert_read(moves: &str, has_warnings: bool, files: &[&str]) {
    let wrong = files.iter().map(|file| (file, told(file), codes(file)));
    let wrong =
        wrong.filter(|(_, told, codes)| *told != [moves] || codes.is_empty() == has_warnings);
    let wrong: Vec<_> = wrong.map(|one| format!("{one:?}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn punctuation_costs_no_move_and_needs_no_warning() {
    assert_read(
        CHESS,
        false,
        &[
            "1.e4 e5 2.Nf3 Nc6.",
            "1. e4, e5; 2. Nf3, Nc6",
            "1.e4,e5;2.Nf3,Nc6",
            "1. e4 e5;\n2. Nf3 Nc6;",
            "1.e4 1…e5 2.Nf3 2 ... Nc6",
            "1. e4 1. ... e5 2. Nf3 2. … Nc6",
            "1. e4 1. e5 2. Nf3 2. Nc6",
            "1) e4 e5 2) Nf3 Nc6",
            "1: e4 e5 2: Nf3 Nc6",
            "1e4 e5 2Nf3 Nc6",
            "1\ne4\ne5\n2\nNf3\nNc6",
            "1.\te4\te5\n2.\tNf3\tNc6",
            "1. e2–e4 e7—e5 2. Ng1−f3 Nb8-c6 1–0",
            "1. e4!! e5⁉ 2. Nf3N Nc6+/= 1 - 0",
            "1.\u{a0}e4\u{a0}e5\u{3000}２．Ｎｆ３\u{200b} Nc6",
            "| 1 | e4 | e5 |\n| 2 | Nf3 | Nc6 |",
            "White: e4 Black: e5\nWhite: Nf3 Black: Nc6",
            "e4, e5, Nf3, Nc6",
            "1. e2 - e4 e7 - e5 2. Ng1 - f3 Nb8 – c6",
            "“1. e4 e5 2. Nf3 Nc6”",
        ],
    );
    assert_read(
        XIANGQI,
        false,
        &[
            "1、炮二平五，马8进7；2、马二进三，车9平8。",
            "１．炮二平五　马８进７　２．马二进三　车９平８（红胜）",
            "1.炮二平五马8进7 2.马二进三车9平8",
            "1.炮二平五马８进７2.马二进三车９平８",
            "炮二平五、马8进7、马二进三、车9平8",
            "1. 炮二平五！ …… \n1. …… 马8进7？ 2。马二进三 车9平8",
            "1. 炮二平五 马 8 进 7 2. 马二进三 车 9 平 8",
            "1. 红方：炮二平五 黑方：马8进7\n2. 红：马二进三，黑：车9平8",
            "第1回合：炮二平五 马8进7\n第2回合：马二进三 车9平8",
            "1. 炮二平五\n2. 马8进7\n3. 马二进三\n4. 车9平8",
            "① 炮二平五 马8进7 ②马二进三 车9平8",
            "一、炮二平五 马8进7\n二、马二进三 车9平8",
            "1. 炮二平五 * 马8进7*\n2. 马二进三* 车9平8",
            "1.C2.5 H8+7, 2.H2+3 R9=8.",
            "1. C2。5 H8＋7 2. H2+3! R9.8",
        ],
    );
    assert_read(
        STONES,
        false,
        &[
            "1、h8，2、i9；3、j10，4、g7。",
            "1.H8 I9\n2.J10 G7 1-0",
            "h8-i9-j10-g7",
            "h8\ni9\nj10\ng7",
            "1. 黑 h8\n2. 白 i9\n3. 黑 j10\n4. 白 g7",
        ],
    );
}

#[test]
fn the_signs_of_books_are_marks_or_say_what_the_board_shows() {
    let moves = "e2e4 a7a6 e4e5 f7f5 e5f6 a6a5 d1h5";
    for signs in ["+", " +", "++", " ch", "ch", " dis.ch.", "†", "+!", "!+", "+ +-", "++-", "+±"]
    {
        for en_passant in ["", " e.p.", "e.p.", "ep", " (e.p.)"] {
            let file = format!("1. e4 a6 2. e5 f5 3. exf6{en_passant} a5 4. Qh5{signs}");
            assert_read(moves, false, &[&file.replace("dis.ch.", "dis ch")]);
        }
    }
    let record = only_game("1. e4!?± e5+- 2. Nf3 ∞ $14. Nc6=");
    let marks: Vec<_> = record.in_order().map(|node| record.notes(node).marks.clone()).collect();
    assert_eq!(marks, [vec![5, 16], vec![18], vec![13, 14], vec![10]]);
    for promotion in ["a8(Q)", "a8=Q+", "a8Q ch", "a8/Q", "a8♕"] {
        assert_read("a7a8q", false, &[&format!("4k3/P7/8/8/8/8/8/4K3 w\n1. {promotion}")]);
    }
}

#[test]
fn a_semicolon_still_starts_a_comment() {
    for comment in ["2. f4 is the gambit", "Nf3", "good", "<b>or</b> [MCO] c4", "R&amp;D {sic"] {
        let record = only_game(format!("1. e4 e5 ; {comment}\n2. Nf3 Nc6"));
        assert_eq!(main_line(&record), CHESS);
        assert!(record.all_notes().any(|notes| notes.comment == comment));
    }
}

#[test]
fn a_fen_may_be_followed_by_moves() {
    for (start, moves, score) in [
        (format!("{CHESS_START} w KQkq - 0 1"), CHESS, "1. e4 e5 2. Nf3 Nc6"),
        (format!("{CHESS_START} w KQkq -"), CHESS, "e4 e5 Nf3 Nc6"),
        (format!("{XIANGQI_START} w - - 0 1"), XIANGQI, "炮二平五\n马８进７\n马二进三\n车９平８"),
        (format!("{XIANGQI_START} r"), XIANGQI, "1. C2.5 H8+7 2. H2+3 R9.8"),
    ] {
        assert_read(
            moves,
            false,
            &[
                &format!("{start} moves {moves}"),
                &format!("{start} {moves}"),
                &format!("position fen {start} moves {moves}"),
                &format!("fen {start}\nmoves {moves}"),
                &format!("FEN: {start}\n\nMoves: {score}"),
                &format!("FEN：{start}\r\n{score}"),
                &format!("{start} {score}"),
                &format!("{start}; {score}"),
                &format!("[FEN \"{start} moves {moves}\"]\n[White \"Ann\"]"),
                &format!("[White \"Ann\"]\n{start}\n{score}"),
                &format!("position startpos moves {moves}"),
                &format!(
                    "https://example.org/?fen={}&moves={}",
                    start.replace(' ', "%20"),
                    moves.replace(' ', "")
                ),
            ],
        );
    }
    let ending = "4k3/4p3/8/8/8/8/8/4K1N1 b - - 0 30";
    let file =
        format!("{ending}\n30... e5 31. Nf3\n{ending}\n{ending} moves e7e6\n{ending} moves e7e4");
    assert_eq!(told(file), ["e7e5 g1f3", "", "e7e6", "line 5"]);
    assert_eq!(told(format!("{} w\n1. e4", CHESS_START.replace('q', "x"))), ["line 1"]);
}

#[test]
fn a_fen_may_come_out_of_a_link() {
    let (chess, xiangqi) = ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "3k5/9/9/9/9/9/9/9/R8/4K4 b - - 0 1");
    for fen in [chess, xiangqi] {
        let joined = fen.replace(' ', "_");
        for file in [
            joined.replacen('_', "[]_", 1),
            format!("https://example.org/analysis/standard/{joined}?color=white"),
            format!(
                "see https://example.org/a?x=1&fen={}",
                fen.replace(' ', "+").replace('/', "%2F")
            ),
            format!("[FEN \"{joined}\"] *"),
            format!("\"{fen}\""),
        ] {
            assert_eq!(only_game(&file).setup().start, Start::Fen(fen.to_owned()), "{file}");
        }
    }
}

#[test]
fn wrappers_and_prose_are_left_out_with_a_warning() {
    let pgn = "[White \"Ann\"]\n\n1. e4 {a\nb} e5\n2. Nf3 Nc6 *";
    for file in [
        format!("[pgn]{pgn}[/pgn]"),
        format!("Look:\n[code]\n{pgn}\n[/code]\nThanks :)"),
        format!("[quote=\"Bo\"][pgn height=500]{pgn}[/pgn][/quote]"),
        format!("```pgn\n{pgn}\n```"),
        format!("Bo wrote:\n> > {}", pgn.replace('\n', "\n> > ")),
        "<p>[White &quot;Ann&quot;]<br><br/>1.&nbsp;e4 {a\nb} <b>e5</b><BR>2.&#160;Nf3 Nc6</p>"
            .to_owned(),
    ] {
        assert_read(CHESS, true, &[&file]);
        let record = only_game(&file);
        assert_eq!(record.tag("First"), Some("Ann"), "{file}");
        assert!(record.all_notes().any(|notes| notes.comment == "a\nb"), "{file}");
    }
    assert_read(
        CHESS,
        true,
        &[
            "Game: 1. e4 e5\n2. Nf3 Nc6",
            "Moves: e4 e5\nNf3 Nc6",
            "My game went 1. e4 e5 2. Nf3 Nc6 and then I lost",
            "I like 1. d4\n\n1. e4 e5 2. Nf3 Nc6",
            "Sicilian: 1. e4 c5\n[Event \"x\"]\n1. e4 e5 2. Nf3 Nc6",
            "e4 openings for beginners\n1. Introduction\n1. e4 e5 2. Nf3 Nc6",
            "Ann - Bo, 2023.03.13, 1-0\nC44\n\n1. e4 e5 2. Nf3 Nc6 Black resigns",
            "1. e4 e5\nThe open game, where f4 is an option.\n2. Nf3 Nc6 3. Resigns",
            "1. e4 e5 2. Nf3 Nc6\n\nBb5 would have been next.\n2023.03.13\n=====\n\n-- \nAnn",
            "1. e4 e5 explained\n[Event \"x\"]\n1. e4 e5 2. Nf3 Nc6",
            "* 1. e4 e5\n* 2. Nf3 Nc6",
            "1. e4 [1. d4 d5] 1... e5 2. Nf3 [%clk 0:01:00] Nc6 *",
            "1. e4 (0:05) e5 2. Nf3 Nc6",
            "**1. e4 e5** `2. Nf3 Nc6`",
            "1. e4 {fine} e5 } 2. Nf3 Nc6",
            "[Annotator \"Cy]\n[White Ann]\n[Black \"Bo\"\n1. e4 e5 2. Nf3 Nc6",
        ],
    );
    assert_read(
        XIANGQI,
        true,
        &[
            "红方：张三\n黑方：李四\n回合 红方 黑方\n1 炮二平五 马8进7\n2 马二进三 车9平8\n棋谱由某软件生成",
            "对局如下1.炮二平五 马8进7\n2.马二进三 车9平8，黑方满意。",
            "<div>中炮</div><div>1. 炮二平五&nbsp;&nbsp;马8进7<br>2. 马二进三 车9平8</div>",
            &format!("[code]{XIANGQI_START} w moves {XIANGQI}[/code]"),
            "[code]\nFORMAT WXF\nSTART{\n1. C2.5 H8+7 2. H2+3 R9.8 }END\n[/code]",
            "看：[DhtmlXQ][DhtmlXQ_movelist]7747706279678070[/DhtmlXQ_movelist][/DhtmlXQ]",
        ],
    );
    assert_read(
        STONES,
        true,
        &[
            "[code]h8i9j10g7[/code]",
            "Moves: h8 i9 j10 g7\nThanks",
            "Game: 1. h8 i9\n2. j10 g7 and so on",
            "Try [code](;B[hh];W[ig];B[jf];W[gi])[/code]",
            "> 8,8\n> 9,7\n> 10,6\n> 7,9",
        ],
    );
}

#[test]
fn markup_in_a_tag_or_a_comment_is_the_users_text() {
    let text = "<b>x</b> &amp; [i] **";
    let record = only_game(format!("[White \"{text}\"]\n1. e4 {{{text}\n> {text}}} *"));
    assert_eq!(record.tag("First"), Some(text));
    assert!(record.all_notes().any(|notes| notes.comment == format!("{text}\n> {text}")));
}

#[test]
fn another_game_is_never_loaded_in_the_place_of_one_that_cannot_be_read() {
    for (file, line) in [
        ("2. d4 d5\n3. c3 c6", 1),
        ("1. Nf9 e5\n2. d4 d5", 1),
        ("We began e4 and e5, then\nd4 d5", 1),
        ("1… 马8进7 2. 马二进三", 1),
        ("1. 炮二平五 马8逬7\n2. 马二进三", 1),
        ("炮二平五\n马8逬7\n马二进三", 2),
        ("1. 炮二平五 跳马\n2. 马二进三", 1),
        ("红方：炮二平五 马二进三\n黑方：马8进7 车9平8", 2),
        ("1. e4 xyz 2. Nf3 Nc6", 1),
        ("1. e4 e5\n2. Nf3\nSc6", 3),
        ("1. e4 e5 11. Bb5 a6\n2. Nf3 Nc6", 2),
        ("马8进7\n2. 马二进三", 2),
        ("[FEN \"1nbakabnr/9/9/9/9/9/4P4/9/9/1NBAKABNR w\"]\n1... 马8进7", 1),
        ("3. j10 g7\n4. k11", 1),
        ("h8 i9 oops j10", 1),
    ] {
        assert_eq!(told(file), [format!("line {line}")], "{file}");
    }
}

#[test]
fn whatever_is_dropped_or_doubtful_is_a_warning_with_its_line() {
    for (file, line, code) in [
        ("1. e4 *\n\n{a last word}", 3, Code::TextOutsideGames),
        ("1. e4\n% escaped\ne5", 2, Code::TextAmongMoves),
        ("1. e4 {oops e5 2. Nf3 {good} *", 1, Code::MovesInComment),
        ("1. 炮二平五 马8进7\n2. 马二进三\n3. 车一平二", 3, Code::Misnumbered),
        ("[White \"A\"]\n[White \"B\"]\n1. e4", 2, Code::RepeatedTag),
        ("[Result \"+/-\"]\n1. e4", 1, Code::LostResult),
        ("[Variant \"xiangqi\"]\n1. Ra2", 1, Code::TwoRankings),
        ("(;B[hh])\nand more", 2, Code::TextOutsideGames),
        (
            "(version: 1, games: [\n(rule: Chess, result: \"1/2-1/2\",\nmoves: []) // mine\n])",
            3,
            Code::TextOutsideGames,
        ),
        ("(;RE[Void];B[hh])", 1, Code::LostResult),
        ("Piskvorky 15x15, 0:0, 0\n8,8,150\n0", 2, Code::LostTimes),
    ] {
        assert_eq!(codes(file), [(line, code)], "{file}");
    }
    let record = only_game("1. e4 e5 1-0 {Black resigns}");
    assert_eq!(record.notes(record.end()).comment, "Black resigns");
}

#[test]
fn ranks_may_run_from_1_to_10() {
    assert_read(
        XIANGQI,
        false,
        &[
            "[Variant \"Xiangqi\"]\n1. Che3 Hg8 2. Hg3 Rh10 *",
            "1. Che3 Hg8 2. Hg3 Rh10",
            "1. Ch3-e3 Nh10-g8 2. Nh1-g3 Ri10-h10",
            "h3e3 h10g8 h1g3 i10h10",
            "[Format \"ICCS\"]\n1. H3-E3 H10-G8 2. H1-G3 I10-H10",
            &format!("position fen {XIANGQI_START} w - - 0 1 moves h3e3 h10g8 h1g3 i10h10"),
        ],
    );
    assert_eq!(told("[Site \"pychess.org\"]\n[Variant \"Xiangqi\"]\n1. Ra2"), ["a0a1"]);
}

#[test]
fn files_joined_end_to_end_or_padded_give_each_game() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    let ubb = "[DhtmlXQ_title]a[/DhtmlXQ_title][DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]";
    let ron = written(&only_game("1. e4"), Format::Native, Notation::San);
    let (lines, anywhere) =
        (["\n", "\r\n\u{1a}", "\n\u{feff}", "\n\0\0\0"], ["", "\u{1a}", "\u{feff}"]);
    for (file, moves, needs_line) in [
        ("[Event \"a\"]\n[White \"b\"]\n\n1. e4 e5 1-0", "e2e4 e7e5", false),
        ("[White \"b\"]\n\n1. e4 e5", "e2e4 e7e5", false),
        ("[Event \"a\"]", "", false),
        ("1. e4 e5", "e2e4 e7e5", true),
        ("1. 炮二平五 马8进7", "h2e2 h9g7", true),
        ("FORMAT WXF\nSTART{\n1. C2.5 }END", "h2e2", true),
        (fen, "", true),
        ("position startpos moves e2e4", "e2e4", true),
        ("(;FF[4];B[hh])", "h8", false),
        (ubb, "h2e2", false),
        (&format!("[DhtmlXQ]\n{ubb}\n[/DhtmlXQ]"), "h2e2", false),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\na\nb\n0", "h8 i9", false),
        ("h8i9j10", "h8 i9 j10", true),
        ("1. h8 i9\n2. j10", "h8 i9 j10", true),
        (ron.trim_end(), "e2e4", true),
    ] {
        for seam in lines.iter().chain(anywhere.iter().filter(|_| !needs_line)) {
            let joined = format!("{file}{seam}{file}{seam}{}", "\0".repeat(600));
            assert_eq!(
                (told(&joined), codes(&joined)),
                (vec![moves.to_owned(); 2], vec![]),
                "{joined:.200?}"
            );
        }
    }
    let cut = "[Event \"a\"]\n1. e4 {cut\n[Event \"b\"]\n1. d4 {good} d5";
    assert_eq!(told(cut), ["line 2", "d2d4 d7d5"]);
    assert_eq!(told("(;FF[4];B[hh];W[ig]\n(;FF[4];B[aa])"), ["line 1", "a15"]);
}

#[test]
fn gomoku_that_names_no_rule_or_size_takes_the_hinted_ones() {
    let hints = Hints { encoding: None, gomoku: Some((Variant::Renju, 13)) };
    for (text, variant, size) in [
        ("h8i9j10", Variant::Renju, 13),
        ("h8i9o15", Variant::Renju, 15),
        ("(;SZ[19];B[hh])", Variant::Renju, 19),
        ("(;RU[caro];B[hh])", Variant::Caro, 15),
    ] {
        let record = with_hints(text.as_bytes(), hints).record.unwrap();
        assert_eq!((record.setup().variant, record.setup().size), (variant, Some(size)), "{text}");
    }
    assert_eq!(only_game("h8 i9 0-1").verdict, Verdict::SecondWins);
}

#[test]
fn the_format_is_told() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K -";
    for (text, format) in [
        (format!("Studies\n{fen} bm O-O;\n{fen}"), Format::Positions),
        (format!("{fen}\n1. O-O"), Format::Pgn),
        ("e4 e5".to_owned(), Format::Pgn),
        ("e5 e6 i9".to_owned(), Format::MoveString),
        ("h4 i9 j10".to_owned(), Format::MoveString),
    ] {
        assert_eq!(read(text.as_bytes()).unwrap().format, format, "{text}");
    }
}

#[test]
fn a_date_is_written_as_each_format_spells_it() {
    let dated = |file: &str, date: &str, format| {
        let mut record: Record = only_game(file);
        record.set_tag("Date", date);
        written(&record, format, Notation::San)
    };
    for (date, pgn, sgf) in [
        ("13.03.2023", "2023.03.13", "2023-03-13"),
        ("2023.03.??", "2023.03.??", "2023-03"),
        ("03/04/2023", "03/04/2023", "03/04/2023"),
    ] {
        assert!(dated("1. e4", date, Format::Pgn).contains(&format!("[Date \"{pgn}\"]")));
        assert!(dated("h8", date, Format::Sgf).contains(&format!("DT[{sgf}]")));
    }
}

#[test]
fn the_brackets_of_a_xiangqi_comment_are_paired_for_xqwizard_and_come_back_as_they_were() {
    let record = only_game("1. C2.5 {1) good :( (so)} H8+7");
    let pgn = written(&record, Format::Pgn, Notation::Coordinates);
    assert!(pgn.contains("H2-E2 {[%pair (]} {1) good :( (so)} {[%pair )]}"), "{pgn}");
    assert!(only_game(pgn).all_notes().eq(record.all_notes()));
}
