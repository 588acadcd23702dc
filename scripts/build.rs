//! Rebuilds when a file is added to or removed from `assets`, which the program embeds.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
