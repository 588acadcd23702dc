//! Arrows and circles inside comments: `[%cal Ge2e4,Rd1h5]` and `[%csl Yd5]`.

use crate::record::notes::append;
use crate::record::{Drawing, Notes, Pen};
use crate::rules::Geometry;

const ARROWS: &str = "[%cal";
const CIRCLES: &str = "[%csl";
const PAIRING: &str = "[%pair ";

/// Adds a comment to `notes`. Other commands, such as `[%clk]`, stay in its text.
pub(super) fn read_comment(notes: &mut Notes, comment: &str, geometry: Geometry) {
    let mut rest = comment;
    let mut text = String::new();
    while let Some(start) = rest.find("[%c") {
        let (before, command) = rest.split_at(start);
        text += before;
        let list = command.strip_prefix(ARROWS).or(command.strip_prefix(CIRCLES));
        // Looking no further than the next bracket keeps this linear.
        let list = list.and_then(|list| Some(list.split_at(list.find(['[', ']'])?)));
        let drawn = list.and_then(|(list, after)| {
            let drawings: Option<Vec<_>> =
                list.split(',').map(|one| drawing(one.trim(), geometry)).collect();
            drawings.zip(after.strip_prefix(']'))
        });
        match drawn {
            Some((drawings, after)) => {
                notes.drawings.extend(drawings);
                rest = after;
            }
            None => {
                text.push('[');
                rest = &command[1..];
            }
        }
    }
    append(&mut notes.comment, &(text + rest));
}

fn drawing(text: &str, geometry: Geometry) -> Option<Drawing> {
    let point = |range| geometry.read(text.get(range)?).filter(|&point| geometry.contains(point));
    let from = point(1..3)?;
    let to = if text.len() == 3 { from } else { point(3..text.len())? };
    Some(Drawing { pen: Pen::from_key(text.get(..1)?)?, from, to })
}

/// The commands for a node's drawings, or nothing.
pub(super) fn write_drawings(notes: &Notes, geometry: Geometry) -> String {
    let is_circle = |drawing: &Drawing| drawing.from == drawing.to;
    (notes.drawings.chunk_by(|one, next| is_circle(one) == is_circle(next)))
        .map(|run| {
            let write = |drawing: &Drawing| {
                let end =
                    if is_circle(drawing) { String::new() } else { geometry.name(drawing.to) };
                format!("{}{}{end}", drawing.pen.key(), geometry.name(drawing.from))
            };
            let list: Vec<String> = run.iter().map(write).collect();
            format!("{} {}]", if is_circle(&run[0]) { CIRCLES } else { ARROWS }, list.join(","))
        })
        .collect()
}

/// XQWizard counts round brackets inside comments too, and loses its place at one like `:)`.
/// These are the comments to write before and after `comment` so that the count comes out.
pub(super) fn counterweights(comment: &str) -> [Option<String>; 2] {
    let (mut unopened, mut open) = (0, 0);
    for byte in comment.bytes() {
        match byte {
            b'(' | b'{' => open += 1,
            b')' if open > 0 => open -= 1,
            b')' => unopened += 1,
            _ => {}
        }
    }
    [("(", unopened), (")", open)]
        .map(|(bracket, count)| (count > 0).then(|| format!("{PAIRING}{}]", bracket.repeat(count))))
}

pub(super) fn is_counterweight(comment: &str) -> bool {
    comment.strip_prefix(PAIRING).is_some_and(|rest| rest.trim_start_matches(['(', ')']) == "]")
}
