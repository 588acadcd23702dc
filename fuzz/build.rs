//! Lets the program's modules find `assets`, which they look for beside their manifest.

fn main() {
    println!("cargo::rustc-env=CARGO_MANIFEST_DIR={}/..", env!("CARGO_MANIFEST_DIR"));
}
