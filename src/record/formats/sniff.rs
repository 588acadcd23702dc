//! Recognises a file's format from its first bytes, whatever it is called.

use super::{Format, encoding, move_string, positions, psq};

pub(super) const SAMPLE_BYTES: u64 = 256 << 10;

pub(super) fn format_of(start: &[u8]) -> Option<Format> {
    match start {
        [b'X', b'Q', 1..=31, ..] if start.contains(&0) => return Some(Format::Xqf),
        [0xff, b'R', b'e', b'n', b'L', b'i', b'b', 0xff, ..] => return Some(Format::RenLib),
        // The oldest libraries have no header, and start with a stone in the centre.
        [0x78, flags, ..]
            if !(0x20..0x7f).contains(flags) && start.contains(&0) && start.get(3) != Some(&0) =>
        {
            return Some(Format::RenLib);
        }
        _ => {}
    }
    let text = encoding::decode(start);
    // A stray NUL may be padding, but many mean that this is no text.
    if text.matches('\0').count() * 200 > text.len() {
        return None;
    }
    // Text may stand above the first game, so the first line that belongs to a format decides.
    let lines = || text.lines().map(str::trim);
    let mut rest = text.as_str();
    for line in text.split_inclusive('\n') {
        if let Some(format) = format_of_line(line.trim(), rest) {
            return Some(format);
        }
        rest = &rest[line.len()..];
    }
    if move_string::is_likely(&text) {
        Some(Format::MoveString)
    } else {
        // Bare moves are PGN too.
        lines().any(|line| !line.is_empty()).then_some(Format::Pgn)
    }
}

/// `rest` is the text from this line on.
fn format_of_line(line: &str, rest: &str) -> Option<Format> {
    let opening: String =
        rest.chars().take(200).filter(|character| !character.is_whitespace()).collect();
    let is_tag = line.starts_with('[') && line.contains('"') && line.ends_with(']');
    // The text of a tag or a property may mention anything.
    let name = line.strip_prefix('[').and_then(|rest| Some(rest.split_once('"')?.0));
    let is_other_format = name.is_some_and(|name| !name.contains(']')) || opening.starts_with("(;");
    if !is_other_format
        && (line.contains("[DhtmlXQ_") || line.contains("[DhtmlXQ") && !line.contains("\"[DhtmlXQ"))
    {
        Some(Format::DhtmlXq)
    } else if is_tag || line.starts_with('[') && opening.contains("\"]") {
        Some(Format::Pgn)
    } else if line.starts_with('(')
        && (opening.starts_with("(version:") || opening.starts_with("(games:"))
    {
        Some(Format::Native)
    } else if line.starts_with('(') && opening.starts_with("(;") {
        Some(Format::Sgf)
    } else if line.starts_with('<') && line.contains("<database") {
        Some(Format::Rif)
    } else if line.starts_with("FORMAT") && line.ends_with("WXF") || line.starts_with("START{") {
        Some(Format::WxfText)
    } else if line.starts_with("Piskvorky") || psq::stone(line).is_some() {
        Some(Format::Psq)
    } else {
        positions::kind_of(line).map(|_| Format::Positions)
    }
}
