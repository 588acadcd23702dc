//! An external engine for tests, which is a shell script.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::{EngineSpec, Protocol};
use crate::rules::GameKind;

/// It logs what it is sent, and answers with the `case` arms in `arms` before the usual.
pub(crate) struct Mock {
    pub(crate) folder: TempDir,
    pub(crate) spec: EngineSpec,
}

impl Mock {
    pub(crate) fn new(game: GameKind, protocol: Protocol, arms: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let script = format!(
            r#"echo $$ >>"$0.pids"; echo launched >>"$0"
            while read -r line; do line=${{line%{cr}}}; echo "$line" >>"$0"; case $line in
                {arms}
                uci) echo uciok;; ucci) echo ucciok;; isready) echo readyok;;
                START*) echo OK;; quit|END) exit;;
            esac; done"#,
            cr = '\r'
        );
        let log = folder.path().join("log").to_string_lossy().into_owned();
        let spec = EngineSpec {
            name: "mock".to_owned(),
            game,
            protocol,
            program: "sh".into(),
            arguments: vec!["-c".to_owned(), script, log],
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

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// How many of the lines that it was sent start so.
    pub(crate) fn heard(&self, start: &str) -> usize {
        self.log().lines().filter(|line| line.starts_with(start)).count()
    }

    /// How many of its processes are running.
    pub(crate) fn alive(&self) -> usize {
        let ids = fs::read_to_string(self.folder.path().join("log.pids")).unwrap_or_default();
        let exists = |id: &&str| {
            let check = Command::new("sh").args(["-c", r#"kill -0 "$0""#, id]).output();
            check.unwrap().status.success()
        };
        ids.lines().filter(exists).count()
    }

    /// A program that runs it with no arguments.
    pub(crate) fn program(&self) -> PathBuf {
        let [script, program] = ["script", "mock"].map(|name| self.folder.path().join(name));
        fs::write(&script, &self.spec.arguments[1]).unwrap();
        // Another process writes it: a file that one of our threads has open cannot be run.
        let write = r#"printf '#!/bin/sh\nexec sh -c "$(cat "%s")" "%s.log"\n' "$0" "$0" >"$1" && chmod +x "$1""#;
        assert!(
            Command::new("sh")
                .args(["-c", write])
                .args([&script, &program])
                .status()
                .unwrap()
                .success()
        );
        program
    }
}
