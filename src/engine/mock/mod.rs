//! An external engine for tests: the test program itself, run again to follow a script.

mod players;
mod script;

use std::collections::BTreeMap;
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{EngineSpec, Protocol, probe};
use crate::rules::GameKind;

/// The test that a mock is run as.
const ENTRY: &str = "engine::mock::a_mock_follows_its_script";
/// Marks the argument that names a mock's folder. To the test harness it is one more filter.
const FOLDER: &str = "mock-in:";
const USUAL_ARMS: &str = "uci) echo uciok;; ucci) echo ucciok;; isready) echo readyok;;
                          START*) echo OK;; quit|END) exit;;";

/// It logs what it is sent, and answers by the first of the [arms](script) that matches.
pub(crate) struct Mock {
    pub(crate) folder: TempDir,
    pub(crate) spec: EngineSpec,
}

impl Mock {
    pub(crate) fn new(game: GameKind, protocol: Protocol, arms: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("script"), format!("{arms} {USUAL_ARMS}")).unwrap();
        let home = format!("{FOLDER}{}", folder.path().display());
        let spec = EngineSpec {
            name: "mock".to_owned(),
            game,
            protocol,
            program: env::current_exe().unwrap(),
            arguments: ["--exact", "--nocapture", ENTRY, &home].map(str::to_owned).into(),
            options: BTreeMap::new(),
        };
        Self { folder, spec }
    }

    pub(crate) fn chess(arms: &str) -> Self {
        Self::new(GameKind::Chess, Protocol::Uci, arms)
    }

    pub(crate) fn gomoku(arms: &str) -> Self {
        Self::new(GameKind::Gomoku, Protocol::Gomocup, arms)
    }

    /// Each run begins with `launched in FOLDER`.
    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// How many of the lines that it was sent start so.
    pub(crate) fn heard(&self, start: &str) -> usize {
        self.log().lines().filter(|line| line.starts_with(start)).count()
    }

    /// How many of its processes are running. Each holds the lock of a file.
    pub(crate) fn alive(&self) -> usize {
        (self.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path()))
            .filter(|path| path.extension().is_some_and(|ending| ending == "lock"))
            .filter(|path| File::open(path).unwrap().try_lock_shared().is_err())
            .count()
    }

    /// A program in its folder that runs it with no arguments.
    pub(crate) fn program(&self) -> PathBuf {
        let command = format!(
            "\"{}\" \"{}\"",
            self.spec.program.display(),
            self.spec.arguments.join("\" \"")
        );
        write_program(&self.folder.path().join("mock"), &command)
    }
}

/// Another process writes it: a file that one of our threads has open cannot be run.
#[cfg(unix)]
fn write_program(path: &Path, command: &str) -> PathBuf {
    let write = r#"printf '#!/bin/sh\nexec %s\n' "$1" >"$0" && chmod +x "$0""#;
    let status =
        std::process::Command::new("sh").args(["-c", write]).arg(path).arg(command).status();
    assert!(status.unwrap().success());
    path.to_owned()
}

#[cfg(windows)]
fn write_program(path: &Path, command: &str) -> PathBuf {
    let path = path.with_extension("cmd");
    fs::write(&path, format!("@{command}\r\n")).unwrap();
    path
}

#[test]
fn a_mock_follows_its_script() {
    if let Some(folder) = env::args().find_map(|word| word.strip_prefix(FOLDER).map(PathBuf::from))
    {
        script::follow(&folder);
    }
    let mock = Mock::chess("uci) echo id name Mock; echo uciok;; go*) echo bestmove e2e4;;");
    assert_eq!(probe(&mock.program(), GameKind::Chess).unwrap().0.name, "Mock");
    assert_eq!((mock.heard("launched"), mock.heard("go")), (1, 1));
}
