//! Reads the DhtmlXQ games of a text or a web page.

use std::collections::HashMap;

use super::{Branch, CLOSER, OPENER, TAGS};
use crate::record::formats::draft::Draft;
use crate::record::formats::{Fault, Flaw, Loaded, positions, verdict_of, xqf};
use crate::record::notes::append;
use crate::rules::text::narrow;
use crate::rules::{Move, Point, Setup, Side, Variant};

const USUAL_START: &str = "0919293949596979891777062646668600102030405060708012720323436383";
/// The fields that are not tags of the game.
const STRUCTURE: [&str; 8] =
    ["binit", "fen", "movelist", "length", "ver", "init", "firstnum", "generator"];

/// A name and its value.
type Field<'a> = (&'a str, &'a str);
/// The draft's entries, by the number of their branch and their ply.
type Entries = HashMap<(usize, usize), usize>;

pub(crate) fn read(text: &str) -> Vec<Loaded> {
    let blocks = text.split("[DhtmlXQ]").flat_map(|part| part.split("[DhtmlXQiFrame]"));
    blocks
        .filter(|block| block.contains(OPENER))
        .map(|block| game(block).unwrap_or_else(Loaded::from))
        .collect()
}

/// Closing names are sometimes wrong, so a value ends at the next closer of any name.
fn fields(block: &str) -> Vec<Field<'_>> {
    let field = |text| {
        let (name, rest) = str::split_once(text, ']')?;
        Some((name, rest.split_once(CLOSER).map_or(rest, |(value, _)| value).trim()))
    };
    block.split(OPENER).skip(1).filter_map(field).collect()
}

/// Two digits are a point: the file, and the rank counted from the top. `99` is off the board.
fn points(name: &str, digits: &str) -> Result<Vec<Point>, Fault> {
    let digits: Option<Vec<u8>> = (narrow(digits).chars())
        .filter(|character| !character.is_whitespace())
        .map(|digit| Some(digit.to_digit(10)? as u8))
        .collect();
    match digits.filter(|digits| digits.len() % 4 == 0) {
        Some(digits) => Ok(digits.chunks(2).map(|pair| Point::new(pair[0], 9 - pair[1])).collect()),
        None => Err(Fault::new(None, Flaw::NotDigits.about(name))),
    }
}

fn value_of<'a>(fields: &[Field<'a>], wanted: &str) -> Option<&'a str> {
    fields.iter().find(|(name, value)| *name == wanted && !value.is_empty()).map(|field| field.1)
}

/// The numbers in a name such as `move_0_12_1`.
fn numbers_after(prefix: &str, name: &str) -> Option<Vec<usize>> {
    name.strip_prefix(prefix)?.split('_').map(|number| number.parse().ok()).collect()
}

fn game(block: &str) -> Result<Loaded, Fault> {
    let fields = fields(block);
    let mut draft = Draft::new(Setup::usual(Variant::Wxf));
    let entries = add_moves(&mut draft, &fields)?;
    for &(name, value) in &fields {
        if !value.is_empty() && !STRUCTURE.contains(&name) && !name.starts_with("move_") {
            add_text(&mut draft, &entries, name, value);
        }
    }
    draft.setup = match value_of(&fields, "fen") {
        Some(fen) => {
            positions::setups(fen, Some(Variant::Wxf), 1, &mut draft.warnings).swap_remove(0)
        }
        None => {
            let start = points("binit", value_of(&fields, "binit").unwrap_or(USUAL_START))?;
            let start = start.try_into().map_err(|_| Fault::new(None, Flaw::NotAllPieces))?;
            xqf::setup(start, draft.first_move().map(|(mv, _)| mv), Side::First)?
        }
    };
    Ok(draft.check())
}

fn add_moves(draft: &mut Draft, fields: &[Field]) -> Result<Entries, Fault> {
    let main_line = ("movelist", value_of(fields, "movelist").unwrap_or_default());
    let mut branches = vec![(Branch::MAIN, main_line)];
    for &(name, value) in fields {
        if let Some(&[parent, first_ply, number]) = numbers_after("move_", name).as_deref() {
            branches.push((Branch { number, parent, first_ply }, (name, value)));
        }
    }
    branches.sort_by_key(|(branch, _)| branch.number);
    let mut entries = Entries::from([((0, 0), Draft::ROOT)]);
    for (Branch { number, parent, first_ply }, (name, digits)) in branches {
        let Some(&(mut entry)) =
            first_ply.checked_sub(1).and_then(|ply| entries.get(&(parent, ply)))
        else {
            draft.warn(None, Flaw::LostVariation.about(name));
            continue;
        };
        // Another branch may leave this one at its very first move.
        entries.insert((number, first_ply - 1), entry);
        for (ply, ends) in (first_ply..).zip(points(name, digits)?.chunks(2)) {
            entry = draft.add(entry, Move::step(ends[0], ends[1]), None, None);
            entries.insert((number, ply), entry);
        }
    }
    Ok(entries)
}

/// A comment, the result or a tag.
fn add_text(draft: &mut Draft, entries: &Entries, name: &str, value: &str) {
    let place = match numbers_after("comment", name).as_deref() {
        Some(&[ply]) => Some((Branch::MAIN.number, ply)),
        Some(&[branch, ply]) => Some((branch, ply)),
        _ => None,
    };
    if let Some(place) = place {
        match entries.get(&place) {
            Some(&entry) => append(&mut draft.notes(entry).comment, &value.replace("||", "\n")),
            None => draft.warn(None, Flaw::LostComment.about(name)),
        }
    } else if name == "result" {
        match verdict_of(value) {
            Some(verdict) => draft.verdict = Some(verdict),
            None => draft.tag("ResultText", value),
        }
    } else {
        draft.tag(TAGS.iter().find(|tag| tag.0 == name).map_or(name, |tag| tag.1), value);
    }
}
