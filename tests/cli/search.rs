//! `sanqi best` and `sanqi bench`.

use serde_json::json;

use crate::support::{assert_fails, json, run};

#[test]
fn best_finds_a_win_in_each_game() {
    for (game, option, position, winning) in [
        ("chess", "--moves", "f3 e5 g4", "d8h4"),
        ("xiangqi", "--fen", "4k4/R8/9/9/9/9/9/4p4/p8/3K4R w - - 0 1", "i0i9"),
        ("gomoku", "--moves", "a1 h8 a2 h9 a3 h10 a4 c3", "a5"),
    ] {
        let found = json(&format!("best {game} --depth 3"), &[option, position]);
        assert_eq!([&found["move"], &found["pv"][0]], [winning; 2], "{found}");
        assert_eq!(found["mate"], json!(1));
        assert!(["score", "depth", "nodes"].iter().all(|key| found[key].is_number()));
    }
}

#[test]
fn a_named_depth_is_reached_at_a_forced_move_and_after_a_win_is_found() {
    for (game, option, position, depth) in [
        ("chess", "--fen", "7k/8/8/8/8/8/8/K5R1 b - - 0 1", 9),
        ("chess", "--fen", "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", 20),
        ("xiangqi", "--fen", "9/4k4/R8/9/9/9/9/9/9/1R1K5 w - - 0 1", 20),
        ("gomoku", "--moves", "a1 h8 a2 h9 a3 h10 a4 c3", 20),
        ("gomoku", "--moves", "h8 a1 h9 a3 h10 a5", 20),
        ("gomoku", "--moves", "a1 o1 a2 o15 a3 a15 a4", 13),
    ] {
        for time in ["", " --movetime 600000"] {
            let found = json(&format!("best {game} --depth {depth}{time}"), &[option, position]);
            assert_eq!(found["depth"], depth, "{position}");
        }
    }
}

#[test]
fn a_search_that_ends_short_of_its_limit_says_why() {
    let remark = |words: &str| String::from_utf8(run(words, &[]).stderr).unwrap();
    assert!(remark("best chess --level 2 --depth 30").contains("that level goes no further"));
    for game in ["chess", "xiangqi", "gomoku"] {
        let words = format!("best {game} --nodes 20000");
        assert!(json(&words, &[])["nodes"].as_u64().unwrap() >= 20_000);
        assert_eq!(remark(&words), "");
    }
}

#[test]
fn a_level_is_the_same_on_every_run_with_one_seed() {
    let search = || json("best xiangqi --level 6 --seed 3 --movetime 60000", &[]);
    assert_eq!(search(), search());
}

#[test]
fn best_refuses_a_finished_game_and_an_unknown_level() {
    assert_fails("best chess --moves", &["f3 e5 g4 Qh4"], 1, "the game is over: 0-1, checkmate");
    assert_fails("best chess --level 11", &[], 2, "1 to 10");
}

#[test]
fn bench_counts_the_same_nodes_on_every_run() {
    let counts = || -> Vec<u64> {
        let text = String::from_utf8(run("bench xiangqi", &[]).stdout).unwrap();
        text.lines().map(|line| line.split_whitespace().nth(1).unwrap().parse().unwrap()).collect()
    };
    let first = counts();
    assert!(first.len() == 2 && first.iter().all(|&nodes| nodes > 1000), "{first:?}");
    assert_eq!(first, counts());
}
