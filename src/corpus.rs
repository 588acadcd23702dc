//! Reads the reference data that tests check against, from the folder in `SANQI_CORPUS`.
//!
//! Such a test is marked `#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]`.

use std::collections::HashMap;
use std::path::PathBuf;

pub(crate) fn path(name: &str) -> PathBuf {
    let folder = std::env::var_os("SANQI_CORPUS").filter(|folder| !folder.is_empty());
    PathBuf::from(folder.expect("this test needs SANQI_CORPUS")).join(name)
}

/// The lines that are neither blank nor comments.
pub(crate) fn lines(name: &str) -> Vec<String> {
    let path = path(name);
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let lines: Vec<String> = (text.lines())
        .filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
        .map(str::to_owned)
        .collect();
    assert!(!lines.is_empty(), "{name} is empty");
    lines
}

/// The rows of a tab-separated table by column name. A lone `-` is an empty value.
pub(crate) fn table(name: &str) -> Vec<HashMap<String, String>> {
    let lines = lines(name);
    let cells = |line: &String| -> Vec<String> {
        line.split('\t').map(|cell| if cell == "-" { "" } else { cell }.to_owned()).collect()
    };
    let header = cells(&lines[0]);
    assert!(lines.len() > 1, "{name} has no rows");
    lines[1..].iter().map(|line| header.iter().cloned().zip(cells(line)).collect()).collect()
}
