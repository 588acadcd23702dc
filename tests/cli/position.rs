use serde_json::json;

use crate::support::{assert_fails, json, run};

#[test]
fn a_chess_position_has_every_documented_key() {
    let report = json("position chess --fen", &["4k3/8/8/8/8/8/8/4K2R w K - 100 80"]);
    let castle = json!({"move": "e1g1", "kinds": ["castle"], "names": {"san": "O-O"}});
    assert!(report["legal"].as_array().unwrap().contains(&castle));
    let expected = json!({
        "fen": "4k3/8/8/8/8/8/8/4K2R w K - 100 80", "turn": "first", "check": false, "result": "*",
        "reason": null, "claim": "fifty-moves", "legal": report["legal"], "forbidden": [],
    });
    assert_eq!(report, expected);
}

#[test]
fn a_finished_game_has_its_result_and_no_moves() {
    let report = json("position chess --moves", &["f3 e5 g4 Qh4"]);
    let ending = ["result", "reason", "check", "legal"].map(|key| report[key].clone());
    assert_eq!(ending, [json!("0-1"), json!("checkmate"), json!(true), json!([])]);
    assert_fails(
        "position chess --moves",
        &["f3 e5 g4 Qh4 a3"],
        1,
        "move 5 (a3) cannot be played. The game is over",
    );
}

#[test]
fn after_a_draw_by_material_the_moves_are_still_named() {
    let report = json("position xiangqi --moves 帅五进一 --fen", &["3k5/9/9/9/9/9/9/9/9/4K4 w"]);
    assert_eq!(report["reason"], "no-attackers");
    let names = json!({"chinese": "将４进１", "traditional": "將４進１", "wxf": "K4+1"});
    assert_eq!(report["legal"], json!([{"move": "d9d8", "kinds": ["quiet"], "names": names}]));
}

#[test]
fn a_forbidden_point_is_listed_and_is_refused_or_loses() {
    let cross = "position gomoku --rule renju --black g8,i8,h7,h9 --turn black";
    let report = json(cross, &[]);
    assert_eq!(
        (&report["fen"], &report["forbidden"]),
        (&json!(null), &json!([{"point": "h8", "kind": "double-three"}]))
    );
    assert_fails(cross, &["--moves", "h8"], 1, "double three");
    assert_eq!(json(cross, &["--moves", "h8", "--strict"])["result"], "0-1");
}

#[test]
fn the_diagram_shows_the_stones_and_whose_turn_it_is() {
    let output =
        String::from_utf8(run("position gomoku --size 9 --moves a9b9i1", &[]).stdout).unwrap();
    assert!(output.starts_with(" 9  X O . . . . . . .\n"), "{output}");
    assert!(output.contains("White to move.\n78 legal moves: a1 b1"), "{output}");
}

#[test]
fn perft_ends_with_the_count() {
    for (arguments, count) in
        [("chess 3", "8902"), ("xiangqi 2 --divide", "1920"), ("gomoku 2 --size 9", "6480")]
    {
        let output = String::from_utf8(run(&format!("perft {arguments}"), &[]).stdout).unwrap();
        assert_eq!(output.lines().last(), Some(count));
    }
}

#[test]
fn bad_input_exits_with_1_and_wrong_usage_with_2() {
    assert_fails("position chess --fen", &["8/8/8 w - - 0 1"], 1, "3 ranks");
    assert_fails("position xiangqi --moves b0d1", &[], 1, "horse's leg is blocked");
    assert_fails("position chess --rule renju", &[], 1, "its rules are: standard, chess960");
    assert_fails("position gomoku --size 21", &[], 1, "9 to 20");
    assert_fails("perft chess 1 --size 9", &[], 1, "one board size");
    assert_fails("position go", &[], 2, "possible values");
    assert_fails("perft chess", &[], 2, "DEPTH");
}

#[cfg(feature = "gui")]
#[test]
fn play_checks_its_arguments_before_it_opens_a_window() {
    assert_fails("play chess --moves e2e5", &[], 1, "A pawn moves");
    assert_fails("play chess --theme none", &[], 1, "modern");
    assert_fails("play chess --lang tlh", &[], 1, "zh-TW");
    assert_fails("play chess --vs 11", &[], 2, "1 to 10");
}
