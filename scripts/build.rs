//! Rebuilds when `assets`, which the program embeds, gains or loses a file, gives the Windows
//! program its icon, and tells the tests what this machine has.

use std::env::{split_paths, var, var_os};
use std::path::{Path, PathBuf};
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=assets");
    set_test_conditions();
    if var("TARGET").is_ok_and(|target| target.ends_with("windows-gnu")) {
        link_icon();
    }
}

/// A test whose condition is not set is counted as ignored, so that none passes unchecked.
fn set_test_conditions() {
    println!("cargo::rerun-if-changed=scripts/build.rs");
    println!("cargo::rerun-if-env-changed=SANQI_CORPUS");
    println!("cargo::rerun-if-env-changed=PYTHONPATH");
    let has_corpus = var_os("SANQI_CORPUS").is_some_and(|folder| !folder.is_empty());
    // A build for players runs no other programs.
    let is_for_tests = var("PROFILE").is_ok_and(|name| name == "debug") || has_corpus;
    // The link is made in a namespace that ends with the command.
    let link = ["-rn", "ip", "link", "add", "name", "near", "type", "veth", "peer", "name", "far"];
    for (condition, holds) in [
        ("corpus", has_corpus),
        ("stockfishes", are_installed(&["stockfish", "fairy-stockfish"])),
        ("xvfb", are_installed(&["Xvfb", "xdotool", "import"])),
        ("python_chess", is_for_tests && succeeds("python3", &["-c", "import chess.engine"])),
        ("namespaces", is_for_tests && succeeds("unshare", &link)),
    ] {
        println!("cargo::rustc-check-cfg=cfg({condition})");
        if holds {
            println!("cargo::rustc-cfg={condition}");
        }
    }
}

fn are_installed(programs: &[&str]) -> bool {
    let path = var_os("PATH").unwrap_or_default();
    let folders: Vec<PathBuf> = split_paths(&path).chain(["/usr/games".into()]).collect();
    programs.iter().all(|program| folders.iter().any(|folder| folder.join(program).is_file()))
}

fn succeeds(program: &str, arguments: &[&str]) -> bool {
    Command::new(program).args(arguments).output().is_ok_and(|output| output.status.success())
}

fn link_icon() {
    println!("cargo::rerun-if-changed=packaging/windows");
    let object = Path::new(&var("OUT_DIR").unwrap()).join("icon.o");
    let compiles = |windres: &&str| {
        let mut command = Command::new(windres);
        command.current_dir("packaging/windows").arg("sanqi.rc").arg(&object);
        command.status().is_ok_and(|status| status.success())
    };
    if ["x86_64-w64-mingw32-windres", "windres"].iter().any(compiles) {
        println!("cargo::rustc-link-arg-bins={}", object.display());
    } else {
        println!("cargo::warning=sanqi.exe gets no icon, because MinGW's windres did not run");
    }
}
