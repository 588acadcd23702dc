use crate::support::{assert_fails, run};

#[test]
fn puzzles_are_mined_from_a_file_once_and_labelled_again() {
    let folder = tempfile::TempDir::new().unwrap();
    let [games, out] = ["games.pgn", "out.ron"].map(|name| folder.path().join(name));
    std::fs::write(&games, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0").unwrap();
    let [games, out] = [&games, &out].map(|path| path.to_str().unwrap());
    for _ in 0..2 {
        let output = run("puzzles mine chess --nodes 2000", &["--from", games, "--out", out]);
        assert!(String::from_utf8_lossy(&output.stdout).starts_with("1 puzzle\n"), "{output:?}");
    }
    let mined = std::fs::read_to_string(out).unwrap();
    assert!(mined.contains("solution:\"h5f7\""), "{mined}");
    std::fs::write(out, mined.replace("grade:1", "grade:4").replace("\"mate\"", "\"pin\""))
        .unwrap();
    assert!(run("puzzles label", &[out]).status.success());
    assert_eq!(std::fs::read_to_string(out).unwrap(), mined);

    assert_fails("puzzles mine xiangqi", &["--from", games, "--out", out], 1, "no game of xiangqi");
    for (text, cause) in [("(version: 2)", "needs a newer Sanqi"), ("1. e4 *", "line 1")] {
        std::fs::write(out, text).unwrap();
        assert_fails("puzzles mine chess --games 0 --out", &[out], 1, cause);
        assert_eq!(std::fs::read_to_string(out).unwrap(), text);
    }
}
