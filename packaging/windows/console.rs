//! `sanqi.com`, which a Windows shell prefers to the `sanqi.exe` beside it.
//!
//! A shell does not wait for a program without a console, so its prompt would cut into the output
//! and take the input. It does wait for this one.

use std::process::Command;

fn main() {
    let status = std::env::current_exe().and_then(|path| {
        Command::new(path.with_file_name("sanqi.exe")).args(std::env::args_os().skip(1)).status()
    });
    if let Err(error) = &status {
        eprintln!("sanqi: cannot start sanqi.exe: {error}");
    }
    std::process::exit(status.ok().and_then(|status| status.code()).unwrap_or(1));
}
