use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{SANQI, assert_fails, json, run};

const QUICK: &str = "review --nodes 3000 --jobs 1";
const TWO_GAMES: &str = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 {mine} 4. Qxf7# 1-0\n\n\
                         1. 炮二平五 马8进7 2. 炮五进四 马7进5 *\n";

struct Files(TempDir);

impl Files {
    fn new() -> Self {
        let files = Self(TempDir::new().unwrap());
        std::fs::write(files.path("in.pgn"), TWO_GAMES).unwrap();
        files
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }
}

#[track_caller]
fn assert_scholars_mate(review: &Value) {
    let blunder = &review["moves"][5];
    let fields = ["ply", "move", "class", "motif"].map(|key| blunder[key].clone());
    assert_eq!(json!(fields), json!([6, "g8f6", "blunder", "mate"]));
    assert!(blunder["explanation"].as_str().unwrap().starts_with("This allows mate in 1: Qxf7#."));
    let mate = ["class", "best", "motif", "explanation"].map(|key| review["moves"][6][key].clone());
    assert_eq!(json!(mate), json!(["best", "h5f7", null, null]));
    assert!(review["accuracy"][0].as_f64() > review["accuracy"][1].as_f64());
}

#[test]
fn review_classes_each_move_and_explains_the_blunder() {
    let input = Files::new();
    assert_scholars_mate(&json(QUICK, &[&input.path("in.pgn")]));
    let output = run(QUICK, &[&input.path("in.pgn"), "--game", "2", "--lang", "zh_TW.UTF-8"]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("2. 炮五進四??") && text.contains("準確率"), "{text}");
}

#[test]
fn a_review_is_saved_with_the_game_and_exported_as_comments() {
    let files = Files::new();
    let [input, saved, exported] = ["in.pgn", "out.ron", "out.pgn"].map(|name| files.path(name));
    let searched = json(QUICK, &[&input, "--out", &saved]);
    assert_eq!(json("review --saved", &[&saved, "--out", &exported]), searched);
    let words = || std::fs::read_to_string(&exported).unwrap().replace('\n', " ");
    let once = words();
    assert!(once.contains("mine [Sanqi: ?? Blunder. This allows mate in 1"), "{once}");
    assert!(run(QUICK, &[&exported, "--out", &exported]).status.success());
    assert_eq!(words(), once);
}

#[test]
fn convert_tells_a_saved_review_in_comments_where_the_format_has_them() {
    let files = Files::new();
    let saved = files.path("saved.ron");
    json(QUICK, &[&files.path("in.pgn"), "--out", &saved]);
    // As a review in the window is saved: with its scores, and without its words.
    let text = std::fs::read_to_string(&saved).unwrap();
    std::fs::write(&saved, text.replace("[Sanqi: ", "[old: ")).unwrap();
    for (name, has_words) in [("out.pgn", true), ("out.ron", false), ("out.fen", false)] {
        let output = run("convert", &[&saved, &files.path(name)]);
        let text = std::fs::read_to_string(files.path(name)).unwrap();
        assert_eq!(text.contains("[Sanqi: Accuracy"), has_words, "{text}");
        let names_loss = String::from_utf8(output.stderr).unwrap().contains("cannot hold");
        assert_eq!(names_loss, name != "out.ron");
    }
}

#[test]
fn another_program_can_do_the_searching() {
    let files = Files::new();
    let engine = format!("uci:'{SANQI}' engine chess");
    assert_scholars_mate(&json(
        "review --movetime 30",
        &[&files.path("in.pgn"), "--engine", &engine],
    ));

    std::fs::write(files.path("in.txt"), "h8 h9 i8 i9 j8 a1 k8").unwrap();
    let engine = format!("gomocup:'{SANQI}' engine gomoku");
    let review = json("review --movetime 30", &[&files.path("in.txt"), "--engine", &engine]);
    assert_eq!(review["moves"].as_array().unwrap().len(), 7);
    assert_eq!(review["chances"][6], 100.0);
}

#[test]
fn bad_requests_are_refused_by_their_cause_and_lose_nothing() {
    let files = Files::new();
    let input = files.path("in.pgn");
    let cases: [(&[&str], i32, &str); 8] = [
        (&["--game", "3"], 1, "has no game 3"),
        (&["--lang", "tlh"], 1, "there is no language \"tlh\""),
        (&["--out", &input], 1, "would lose its other games"),
        (&["--out", &files.path("out.fen")], 1, "which hold comments"),
        (&["--saved"], 1, "holds no review"),
        (&["--engine", "level:3"], 1, "--engine takes"),
        (&["--engine", &format!("uci:{}", files.path("absent"))], 1, "could not be started"),
        (&["--movetime", "0"], 2, "--movetime"),
    ];
    for (arguments, status, cause) in cases {
        assert_fails("review", &[&[&*input], arguments].concat(), status, cause);
    }
    assert_eq!(std::fs::read_to_string(&input).unwrap(), TWO_GAMES);
}
