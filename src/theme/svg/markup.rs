//! Limits on an SVG's text, for what would take the XML and CSS parsers too long.

use resvg::usvg::roxmltree::Document;

use crate::theme::error::{Cause, ErrorKind};

const MOST_EXPANDED_BYTES: usize = 16 << 20;
/// The parser compares each attribute of an element with each other one, and so with namespaces.
const MOST_ATTRIBUTE_PAIRS: usize = 100_000_000;
const MOST_NAMESPACES: usize = 1000;
const MOST_STYLE_BYTES: usize = 64 << 10;
/// Each selector of a list gets a copy of the declarations.
const MOST_STYLE_COPIES: usize = 10_000_000;

pub(super) fn check(text: &str) -> Result<(), Cause> {
    let squared = |tag: &str| tag.matches('=').count().saturating_pow(2);
    let pairs = text.split('<').map(squared).fold(0, usize::saturating_add);
    if expanded_bytes(text).is_none_or(|bytes| bytes > MOST_EXPANDED_BYTES)
        || pairs > MOST_ATTRIBUTE_PAIRS
        || text.matches("xmlns").count() > MOST_NAMESPACES
    {
        return Err(ErrorKind::TooComplex.with(""));
    }
    Ok(())
}

/// The most that entities can add. Editors use them for addresses and styles, so one that holds
/// markup or another entity gives `None`.
fn expanded_bytes(text: &str) -> Option<usize> {
    let (mut count, mut longest) = (0, 0);
    for declaration in text.split("<!ENTITY").skip(1) {
        let quoted = &declaration[declaration.find(['"', '\''])?..];
        let (value, _) = quoted[1..].split_once(&quoted[..1])?;
        if value.contains(['<', '&']) {
            return None;
        }
        (count, longest) = (count + 1, longest.max(value.len()));
    }
    // Each use also searches the list.
    text.matches('&').count().checked_mul(count + longest)
}

/// The text of each style sheet.
pub(super) fn style_sheets(document: &Document) -> Result<Vec<String>, Cause> {
    let sheets: Vec<String> = (document.descendants().filter(|node| node.has_tag_name("style")))
        .map(|style| {
            style.children().filter(|node| node.is_text()).flat_map(|node| node.text()).collect()
        })
        .collect();
    let count = |sign| sheets.iter().map(|sheet| sheet.matches(sign).count()).sum::<usize>();
    // All rules are sorted again after each sheet.
    let bytes: usize = sheets.iter().map(|sheet| sheet.len() + 100).sum();
    if bytes > MOST_STYLE_BYTES || count(',') * count(':') > MOST_STYLE_COPIES {
        return Err(ErrorKind::TooComplex.with(""));
    }
    Ok(sheets)
}
