//! DhtmlXQ, the bracketed fields in which web pages hold xiangqi games.

use std::collections::{BTreeSet, HashMap};

use super::draft::Draft;
use super::xqf::{self, PIECE_ORDER};
use super::{Fault, Flaw, Format, Loaded, Loss, Obstacle, WriteError, lose, positions, verdict_of};
use crate::record::notes::append;
use crate::record::{NodeId, Record, Verdict};
use crate::rules::{Move, Point, Setup, Side, Variant};

const OPENER: &str = "[DhtmlXQ_";
const CLOSER: &str = "[/DhtmlXQ_";
const USUAL_START: &str = "0919293949596979891777062646668600102030405060708012720323436383";
/// The fields that have a name in PGN.
const TAGS: [(&str, &str); 9] = [
    ("title", "Title"),
    ("event", "Event"),
    ("date", "Date"),
    ("place", "Site"),
    ("round", "Round"),
    ("red", Record::PLAYERS[0]),
    ("black", Record::PLAYERS[1]),
    ("redteam", "RedTeam"),
    ("blackteam", "BlackTeam"),
];
/// The fields that are not tags of the game.
const STRUCTURE: [&str; 8] =
    ["binit", "fen", "movelist", "length", "ver", "init", "firstnum", "generator"];

pub(super) fn read(text: &str) -> Vec<Loaded> {
    let blocks = text.split("[DhtmlXQ]").flat_map(|part| part.split("[DhtmlXQiFrame]"));
    blocks
        .filter(|block| block.contains(OPENER))
        .map(|block| game(block).unwrap_or_else(Loaded::from))
        .collect()
}

/// Closing names are sometimes wrong, so a value ends at the next closer of any name.
fn fields(block: &str) -> Vec<(&str, &str)> {
    let field = |text| {
        let (name, rest) = str::split_once(text, ']')?;
        Some((name, rest.split_once(CLOSER).map_or(rest, |(value, _)| value).trim()))
    };
    block.split(OPENER).skip(1).filter_map(field).collect()
}

/// Two digits are a point: the file, and the rank counted from the top. `99` is off the board.
fn points(name: &str, digits: &str) -> Result<Vec<Point>, Fault> {
    let digits: Option<Vec<u8>> = (crate::rules::text::narrow(digits).chars())
        .filter(|character| !character.is_whitespace())
        .map(|digit| Some(digit.to_digit(10)? as u8))
        .collect();
    match digits.filter(|digits| digits.len() % 4 == 0) {
        Some(digits) => Ok(digits.chunks(2).map(|pair| Point::new(pair[0], 9 - pair[1])).collect()),
        None => Err(Fault::new(None, Flaw::NotDigits.about(name))),
    }
}

fn game(block: &str) -> Result<Loaded, Fault> {
    let fields = fields(block);
    let field = |wanted: &str| {
        fields
            .iter()
            .find(|(name, value)| *name == wanted && !value.is_empty())
            .map(|field| field.1)
    };
    let numbers = |text: &str| {
        text.split('_').map(|number| number.parse().ok()).collect::<Option<Vec<usize>>>()
    };
    let mut draft = Draft::new(Setup::usual(Variant::Wxf));

    // Each branch's number, the branch that it leaves, and the ply that it replaces.
    let mut branches = vec![([0, 0, 1], "movelist", field("movelist").unwrap_or_default())];
    for &(name, value) in &fields {
        if let Some(&[parent, ply, number]) =
            name.strip_prefix("move_").and_then(numbers).as_deref()
        {
            branches.push(([number, parent, ply], name, value));
        }
    }
    branches.sort_by_key(|(numbers, ..)| numbers[0]);
    // The entry after a ply of a branch, from the ply before its first.
    let mut entries = HashMap::from([((0, 0), Draft::ROOT)]);
    for ([number, parent, first_ply], name, digits) in branches {
        let Some(&(mut entry)) =
            first_ply.checked_sub(1).and_then(|ply| entries.get(&(parent, ply)))
        else {
            draft.warn(None, Flaw::LostVariation.about(name));
            continue;
        };
        entries.insert((number, first_ply - 1), entry);
        for (ply, ends) in (first_ply..).zip(points(name, digits)?.chunks(2)) {
            entry = draft.add(entry, Move::step(ends[0], ends[1]), None, None);
            entries.insert((number, ply), entry);
        }
    }

    for &(name, value) in
        fields.iter().filter(|(name, value)| !value.is_empty() && !STRUCTURE.contains(name))
    {
        let place = match name.strip_prefix("comment").and_then(numbers).as_deref() {
            Some(&[ply]) => Some((0, ply)),
            Some(&[branch, ply]) => Some((branch, ply)),
            _ => None,
        };
        match (
            place.map(|place| entries.get(&place)),
            verdict_of(value).filter(|_| name == "result"),
        ) {
            (Some(Some(&entry)), _) => {
                append(&mut draft.notes(entry).comment, &value.replace("||", "\n"))
            }
            (Some(None), _) => draft.warn(None, Flaw::LostComment.about(name)),
            (None, verdict @ Some(_)) => draft.verdict = verdict,
            (None, None) if name.starts_with("move_") => {}
            (None, None) if name == "result" => draft.tag("ResultText", value),
            (None, None) => {
                draft.tag(TAGS.iter().find(|tag| tag.0 == name).map_or(name, |tag| tag.1), value)
            }
        }
    }

    draft.setup = match field("fen") {
        Some(fen) => {
            positions::setups(fen, Some(Variant::Wxf), 1, &mut draft.warnings).swap_remove(0)
        }
        None => {
            let start = points("binit", field("binit").unwrap_or(USUAL_START))?.try_into();
            let start = start.map_err(|_| Fault::new(None, Flaw::NotAllPieces))?;
            xqf::setup(start, draft.first_move().map(|(mv, _)| mv), Side::First)?
        }
    };
    Ok(draft.check())
}

fn digits(point: Point) -> String {
    format!("{}{}", point.file, 9 - point.rank)
}

pub(super) fn write(record: &Record, losses: &mut BTreeSet<Loss>) -> Result<String, WriteError> {
    lose(record, &[Loss::Marks, Loss::Drawings, Loss::Labels], losses);
    let start = record.setup().validate()?;
    let mut text = String::from("[DhtmlXQ]\n");
    let mut field = |name: &str, value: &str| {
        // Neither the fields nor the page round them have an escape.
        let safe = value
            .replace('<', "＜")
            .replace("[DhtmlXQ", "［DhtmlXQ")
            .replace("[/DhtmlXQ", "［/DhtmlXQ");
        let safe = safe.replace('|', "｜");
        let name_is_plain = name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        losses.extend(
            (safe != value).then_some(Loss::Characters).or((!name_is_plain).then_some(Loss::Tags)),
        );
        if name_is_plain && !value.is_empty() {
            text += &format!("{OPENER}{name}]{}{CLOSER}{name}]\n", safe.replace('\n', "||"));
        }
    };
    for (name, value) in &record.tags {
        field(TAGS.iter().find(|tag| tag.1 == name).map_or(name, |tag| tag.0), value);
    }
    field(
        "result",
        match record.verdict {
            Verdict::FirstWins => "红胜",
            Verdict::SecondWins => "黑胜",
            Verdict::Draw => "和棋",
            Verdict::Unfinished => "未知",
        },
    );
    let mut pieces: Vec<_> = start.pieces().collect();
    let mut place = |&letter: &u8| {
        let index = pieces.iter().position(|(_, piece)| piece.letter() == char::from(letter));
        index.map_or("99".to_owned(), |index| digits(pieces.remove(index).0))
    };
    field("binit", &PIECE_ORDER.iter().map(&mut place).collect::<String>());
    if record.setup().start != crate::rules::Start::Usual {
        field("fen", &start.fen().unwrap_or_default());
    }
    field("comment0", &record.notes(Record::ROOT).whole_text());

    // Each branch's first move, the branch that it leaves, and its first ply.
    let mut branches: Vec<(Option<(NodeId, Move)>, usize, usize)> =
        vec![(record.children(Record::ROOT).next(), 0, 1)];
    let mut number = 0;
    while let Some(&(first, parent, first_ply)) = branches.get(number) {
        let line = first
            .into_iter()
            .flat_map(|first| std::iter::once(first).chain(record.line_after(first.0)));
        let mut moves = String::new();
        for (ply, (node, mv)) in (first_ply..).zip(line) {
            let Move::Step { from, to, .. } = mv else {
                return Err(WriteError::CannotHold(Format::DhtmlXq, Obstacle::Pass));
            };
            moves.extend([digits(from), digits(to)]);
            let name = if number == 0 {
                format!("comment{ply}")
            } else {
                format!("comment{number}_{ply}")
            };
            field(&name, &record.notes(node).whole_text());
            if let Some((before, _)) =
                record.origin(node).filter(|_| number == 0 || ply > first_ply)
            {
                branches.extend(
                    record.children(before).skip(1).map(|other| (Some(other), number, ply)),
                );
            }
        }
        field(
            &if number == 0 {
                "movelist".to_owned()
            } else {
                format!("move_{parent}_{first_ply}_{number}")
            },
            &moves,
        );
        number += 1;
    }
    Ok(text + "[/DhtmlXQ]\n")
}
