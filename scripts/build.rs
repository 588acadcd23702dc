//! Rebuilds when `assets`, which the program embeds, gains or loses a file, and gives the Windows
//! program its icon.

use std::env::var;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=assets");
    if var("TARGET").is_ok_and(|target| target.ends_with("windows-gnu")) {
        link_icon();
    }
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
