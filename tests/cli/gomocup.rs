//! `sanqi engine gomoku`.

use crate::support::Engine;

/// The first line that is not a message.
fn answer(engine: &mut Engine, commands: &str) -> String {
    engine.send(commands.replace('\n', "\r\n") + "\r");
    engine.read_until(|line| !line.starts_with("MESSAGE")).pop().unwrap()
}

fn started(size: u8) -> Engine {
    let mut engine = Engine::start("gomoku");
    assert_eq!(answer(&mut engine, &format!("INFO max_node 2000\nSTART {size}")), "OK");
    engine
}

#[test]
fn a_game_is_played_taken_back_and_restarted() {
    let mut engine = started(20);
    assert!(answer(&mut engine, "ABOUT").starts_with("name=\"Sanqi\""));
    let first = answer(&mut engine, "INFO timeout_turn 0\nINFO folder /no where\nBEGIN");
    assert!(answer(&mut engine, &format!("TURN {first}")).starts_with("ERROR"));
    let second = answer(&mut engine, "INFO timeout_match 9000\nINFO time_left -1\nturn 19,19");
    assert!(second.contains(',') && second != first);
    for command in [&format!("TAKEBACK {second}"), "TAKEBACK 19,19", "RESTART"] {
        assert_eq!(answer(&mut engine, command), "OK");
    }
    assert!(!answer(&mut engine, &format!("TURN {first}")).starts_with("ERROR"));
    engine.send("END");
    assert_eq!(engine.finish(), [""; 0]);
}

#[test]
fn the_rule_decides_whether_six_win() {
    // We can make six at 3,0. The opponent threatens five at 4,9.
    let board = "BOARD\n0,0,1\n0,9,2\n1,0,1\n1,9,2\n2,0,1\n2,9,2\n4,0,1\n3,9,2\n5,0,1\n9,9,2\nDONE";
    let mut engine = started(15);
    for (rule, expected) in [(0, "3,0"), (1, "4,9"), (4, "4,9"), (8, "3,0"), (9, "4,9")] {
        assert_eq!(answer(&mut engine, &format!("INFO rule {rule}\n{board}")), expected, "{rule}");
    }
    let listing = board.replace("BOARD", "INFO rule 4\nYXBOARD");
    assert_eq!(answer(&mut engine, &format!("{listing}\nYXSHOWFORBID")), "FORBID 0300.");
}

#[test]
fn caro_lets_no_five_win_that_is_blocked_at_both_ends() {
    // Our five at 5,0 would be blocked. The opponent threatens five at 4,9.
    let ours = ["1,0", "2,0", "3,0", "4,0", "9,5", "12,7"];
    let theirs = ["0,0", "6,0", "0,9", "1,9", "2,9", "3,9"];
    let list: String = ours.iter().zip(theirs).map(|(a, b)| format!("{a},1\n{b},2\n")).collect();
    let mut engine = started(15);
    for (rule, expected) in [(0, "5,0"), (8, "4,9"), (9, "4,9")] {
        assert_eq!(answer(&mut engine, &format!("INFO rule {rule}\nBOARD\n{list}DONE")), expected);
    }
}

#[test]
fn a_pass_keeps_the_colours() {
    // Six in a row at 3,0 win only for White, who moves after Black's pass.
    let ours = ["0,0", "1,0", "2,0", "4,0", "5,0"];
    let theirs = ["0,9", "1,9", "2,9", "3,9", "9,9"];
    let list: String = theirs.iter().zip(ours).map(|(a, b)| format!("{a},2\n{b},1\n")).collect();
    let mut engine = started(15);
    engine.send("INFO rule 4");
    assert_eq!(answer(&mut engine, &format!("BOARD\n{list}-1,-1,2\nDONE")), "3,0");
    assert_eq!(answer(&mut engine, &format!("YXBOARD\n{list}DONE\nTURN -1,-1")), "3,0");
}

#[test]
fn a_faulty_board_gets_no_move_until_another_is_given() {
    let endless = format!("BOARD\n{}\nDONE", "1".repeat(300_000));
    let mut engine = started(15);
    let faults = [
        "BOARD\n1,1,1\n1,1,2\nDONE",
        "YXBOARD\n15,1,1\nDONE",
        "BOARD\n1,1,3\nDONE",
        &endless,
        "START 30",
    ];
    for fault in faults {
        assert_eq!(answer(&mut engine, "START 15"), "OK");
        assert!(!answer(&mut engine, "BOARD\n7,7,2\nDONE").starts_with("ERROR"));
        for command in ["BEGIN", fault, "TURN 0,0", "BEGIN", "TAKEBACK 7,7", "YXSHOWFORBID"] {
            assert!(answer(&mut engine, command).starts_with("ERROR"), "{command:.40}");
        }
    }
}

#[test]
fn bad_commands_are_refused() {
    let mut engine = Engine::start("gomoku");
    for command in ["BEGIN", "RESTART", "START 8", "START x", "RECTSTART 15,20", "TURN 1,1"] {
        assert!(answer(&mut engine, command).starts_with("ERROR"), "{command}");
    }
    assert!(answer(&mut engine, "HELLO").starts_with("UNKNOWN"));
    assert_eq!(answer(&mut engine, "RECTSTART 9,9"), "OK");
    for command in [
        "TURN 9,0",
        "TURN",
        "TAKEBACK 1,1",
        "BOARD\n1,1,1\n1,1,2\nDONE",
        "BOARD\n1\nDONE",
        "INFO rule 3\nBOARD\nDONE",
        "INFO rule renju\nBOARD\nDONE",
    ] {
        assert!(answer(&mut engine, command).starts_with("ERROR"), "{command}");
    }
}

#[test]
fn swap2_is_opened_and_the_better_colour_is_taken() {
    let mut engine = started(20);
    let mut swap2 = |stones: &str| {
        let list: String = stones.split_whitespace().map(|stone| format!("{stone}\n")).collect();
        answer(&mut engine, &format!("INFO timeout_turn 300\nSWAP2BOARD\n{list}DONE"))
    };
    let three = swap2("");
    assert_eq!(three.split(' ').count(), 3, "{three}");
    assert!(!swap2(&three).starts_with("ERROR"));
    for strong_black in ["9,9 0,0 9,10", "9,9 0,0 9,10 19,19 10,10"] {
        assert_eq!(swap2(strong_black), "SWAP");
    }
    for strong_white in ["0,0 9,9 19,19", "0,0 9,9 19,19 9,10 0,19"] {
        let stone = swap2(strong_white);
        assert!(stone.split(',').all(|line| line.parse::<u8>().is_ok()), "{stone}");
    }
    for bad in ["1,1", "1,1 1,1 2,2", "1,1 2,2 20,20", "1,1,1 2,2,2 3,3,1"] {
        assert!(swap2(bad).starts_with("ERROR"), "{bad}");
    }
}
