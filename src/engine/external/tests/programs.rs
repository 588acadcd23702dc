//! Finding programs, and where they are run.

use std::{env, fs};

use tempfile::TempDir;

use super::*;

#[test]
fn an_engine_runs_in_its_own_folder() {
    let mock = Mock::chess("");
    External::launch(&EngineSpec {
        program: mock.program(),
        arguments: vec![],
        ..mock.spec.clone()
    })
    .unwrap();
    let folder =
        PathBuf::from(mock.log().lines().next().unwrap().strip_prefix("launched in ").unwrap());
    assert_eq!(folder.canonicalize().unwrap(), mock.folder.path().canonicalize().unwrap());
}

#[test]
fn relative_paths_in_a_command_still_name_the_same_files() {
    // Tests run in the package's folder.
    let here = env::current_dir().unwrap();
    let launch = |program: &str, arguments: &[&str]| {
        let arguments = arguments.iter().map(|&word| word.to_owned()).collect();
        let spec = EngineSpec { program: program.into(), arguments, ..Mock::chess("").spec };
        let spec = launch::anchored(&spec);
        (launch::folder(&spec), spec)
    };
    let (folder, spec) = launch("scripts/test", &["go", "--net=Cargo.toml", "docs/new.log", "1.5"]);
    assert_eq!((folder, spec.program), (Some(here.join("scripts")), here.join("scripts/test")));
    let net = format!("--net={}", here.join("Cargo.toml").display());
    let log = here.join("docs").join("new.log").display().to_string();
    assert_eq!(spec.arguments, ["go", &net, &log, "1.5"]);

    let interpreter = if cfg!(windows) { "cmd" } else { "sh" };
    assert_eq!(launch(interpreter, &["scripts/test"]).0, Some(here.join("scripts")));
    for arguments in [&["-m", "engine"][..], &["-c", "scripts/test now"], &["scripts/test", "docs"]]
    {
        let (folder, spec) = launch(interpreter, arguments);
        assert_eq!((folder, spec.arguments.last().unwrap().as_str()), (None, arguments[1]));
    }
}

#[test]
fn probing_finds_the_protocol_name_and_options() {
    let mock = Mock::chess(
        "ucci) echo id name Old Eye
               echo option usemillisec type check default false
               echo option threads type spin min 0 max 4 default 0
               echo option style type combo var very solid var risky default risky
               echo option newgame type button; echo ucciok;;
         uci) exit;; go*) echo bestmove h2e2;;",
    );
    let program = mock.program();
    let (spec, options) = probe(&program, GameKind::Xiangqi).unwrap();
    assert_eq!((spec.name.as_str(), spec.protocol), ("Old Eye", Protocol::Ucci));
    let options: Vec<_> = options.into_iter().map(|it| (it.name, it.default, it.kind)).collect();
    let styles = OptionKind::Combo(vec!["very solid".into(), "risky".into()]);
    let threads = OptionKind::Spin { min: 0, max: 4 };
    assert_eq!(
        options,
        [("threads".into(), "1".into(), threads), ("style".into(), "risky".into(), styles)]
    );
    assert_eq!(ron::from_str(&ron::to_string(&spec).unwrap()), Ok(spec));

    assert!(matches!(probe(&program, GameKind::Chess), Err(EngineError::Crashed(_))));
    assert!(matches!(probe(mock.folder.path(), GameKind::Chess), Err(EngineError::Launch(_))));
}

#[test]
fn installed_engines_are_known_by_name() {
    let folders = [TempDir::new().unwrap(), TempDir::new().unwrap()];
    let [first, second] = folders.each_ref().map(|folder| folder.path().to_owned());
    let [pikafish, other] =
        ["Pikafish-avx2", "ls"].map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    let program = Mock::chess("");
    for path in [first.join(&pikafish), first.join(other), second.join(&pikafish)] {
        fs::copy(program.program(), path).unwrap();
    }
    fs::write(first.join("pikafish.nnue"), "").unwrap();
    let found = discover::installed_in(&[first.clone(), second]);
    assert_eq!(found, [(GameKind::Xiangqi, first.join(pikafish))]);
}

#[test]
#[cfg_attr(not(stockfishes), ignore = "needs stockfish and fairy-stockfish")]
fn real_engines_are_probed() {
    let peers = installed();
    for (name, game, protocol) in [
        ("stockfish", GameKind::Chess, Ok(Protocol::Uci)),
        ("stockfish", GameKind::Xiangqi, Err(EngineError::Unsupported("xiangqi".to_owned()))),
        ("fairy-stockfish", GameKind::Xiangqi, Ok(Protocol::Uci)),
    ] {
        let (_, path) = peers.iter().find(|(_, path)| path.ends_with(name)).expect(name);
        assert_eq!(probe(path, game).map(|(spec, _)| spec.protocol), protocol);
    }
}
