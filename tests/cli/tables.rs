//! Endgame tables in `sanqi best` and as a UCI option.

use std::fs;

use tempfile::TempDir;

use crate::support::{Engine, assert_fails, json};

/// White can take the last pawn, which leaves the two knights that cannot win.
const KNIGHTS: &str = "7k/8/8/3p4/8/2N5/1N6/K7 w - - 0 1";

/// A table of two knights against the king in which every position is drawn.
fn table() -> Vec<u8> {
    let mut bytes = vec![0x71, 0xe8, 0x23, 0x5d, 0x41, 0, 0x66, 0xee, 0x22, 0x22, 0x80, 2, 0x80, 2];
    bytes.resize(64, 0);
    bytes.extend(0x802a_d24e_5195_d553_1124_7210_36f8_0900_u128.to_be_bytes());
    bytes
}

fn folder(table: &[u8]) -> TempDir {
    let folder = TempDir::with_prefix("My  Tables ").unwrap();
    fs::write(folder.path().join("KNNvK.rtbw"), table).unwrap();
    folder
}

#[test]
fn best_tells_the_result_or_what_is_wrong() {
    let search = "best chess --depth 3 --fen";
    let sound = folder(&table());
    let path = sound.path().to_str().unwrap();
    let result = json(search, &[KNIGHTS, "--syzygy", path]);
    assert!(result["tbhits"].as_u64().unwrap() > 0);
    let result = json(search, &["7k/8/8/8/8/2N5/1N6/K7 w - - 0 1", "--syzygy", path]);
    assert_eq!((result["tablebase"].as_str(), result["score"].as_i64()), (Some("draw"), Some(0)));
    assert_eq!(json(search, &[KNIGHTS]).get("tablebase"), None);

    assert_fails("best xiangqi --syzygy", &[path], 1, "only for chess");
    assert_fails("best chess --level 9 --syzygy", &[path], 1, "at level 10");
    assert_fails("best chess --syzygy", &[&format!("{path}-not")], 1, "cannot be found");
    let cut = folder(&table()[..70]);
    assert_fails("best chess --syzygy", &[cut.path().to_str().unwrap()], 1, "is incomplete");
}

#[test]
fn the_uci_option_can_be_set_changed_and_cleared() {
    let mut engine = Engine::start("chess");
    let option = "option name SyzygyPath type string default <empty>".to_owned();
    assert!(engine.ask("uci", "uciok").contains(&option));
    let mut search = |setting: &str| {
        let commands = format!("setoption name {setting}\nposition fen {KNIGHTS}\ngo depth 3");
        engine.ask(&commands, "bestmove").join("\n")
    };
    let (sound, mut bytes) = (folder(&table()), table());
    bytes[11] = 4;
    let damaged = folder(&bytes);
    let naming = |folder: &TempDir| format!("SyzygyPath value {}", folder.path().display());
    for clearing in ["SyzygyPath value <empty>", "SyzygyPath value", &naming(&damaged)] {
        let with = search(&naming(&sound));
        assert!(with.contains("1 tables of up to 4 men") && with.contains(" tbhits "), "{with}");
        let without = search(clearing);
        assert!(!without.contains("tbhits"), "{without}");
        assert_eq!(without.contains("error"), clearing == naming(&damaged), "{without}");
    }
    search(&naming(&sound));
    assert!(!search("Level value 9").contains("tbhits"));
    fs::write(sound.path().join("KNNvK.rtbw"), "").unwrap();
    assert!(search("Level value 10").contains("was changed or removed"));
}
