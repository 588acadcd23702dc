use crate::support::command;

#[test]
fn a_new_theme_goes_in_sanqi_home_and_passes_its_check_until_a_file_is_broken() {
    let home = tempfile::TempDir::new().unwrap();
    let sanqi = |words: &str| {
        let output = command(words, &[]).env("SANQI_HOME", home.path()).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    let folder = home.path().join("themes").join("mine");
    assert_eq!(sanqi("theme new mine"), (0, format!("{}\n", folder.display())));
    assert_eq!(sanqi("theme new mine").0, 1);
    assert_eq!(sanqi("theme check mine").0, 0);

    std::fs::write(folder.join("gomoku/black.png"), "half a picture").unwrap();
    let (status, message) = sanqi("theme check mine");
    assert!(status == 1 && message.contains("black.png: not a PNG"), "{message}");
    assert_eq!(sanqi("theme check missing").0, 1);
}
