//! Smart Game Format for gomoku, as real files have it: any `GM`, and moves without `;` between.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::move_string::LIKELY_RULES;
use super::{Fault, Flaw, Loaded, Loss, WriteError, lose};
use crate::record::notes::append;
use crate::record::{NodeId, Record, Verdict};
use crate::rules::gomoku::USUAL_SIZE;
use crate::rules::{BySide, GameKind, Geometry, Move, Point, Setup, Side, Start, Variant};

const COLOURS: BySide<&str> = BySide(["B", "W"]);
/// The properties that have a name in PGN.
const TAGS: [(&str, &str); 8] = [
    ("PB", Record::PLAYERS[0]),
    ("PW", Record::PLAYERS[1]),
    ("EV", "Event"),
    ("DT", "Date"),
    ("PC", "Site"),
    ("RO", "Round"),
    ("GN", "Title"),
    ("RU", "Rule"),
];
/// The properties that are about the file, not the game.
const FILE_PROPERTIES: [&str; 8] = ["FF", "GM", "CA", "SZ", "AP", "ST", "FG", "PM"];
/// Our own property for an opening rule and its steps.
const OPENING: &str = "OR";
/// The properties for `!`, `?`, `!!`, `??`, `!?` and `?!`.
const MARKS: [&str; 6] = ["TE[1]", "BM[1]", "TE[2]", "BM[2]", "IT[]", "DO[]"];

enum Token {
    Open,
    Close,
    Property(String, String),
}

/// Each game's tokens with their lines. The last game may lack its end.
fn split_games(text: &str) -> Vec<(Vec<(usize, Token)>, bool)> {
    let mut games = Vec::new();
    let mut tokens = Vec::new();
    let (mut line, mut depth, mut name, mut name_is_used) = (1, 0_usize, String::new(), false);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '\n' => line += 1,
            '(' if depth > 0 || characters.as_str().trim_start().starts_with(';') => {
                depth += 1;
                tokens.push((line, Token::Open));
            }
            _ if depth == 0 => {}
            ')' => {
                depth -= 1;
                tokens.push((line, Token::Close));
                games.extend((depth == 0).then(|| (std::mem::take(&mut tokens), true)));
            }
            '[' => {
                let (first_line, mut value) = (line, String::new());
                while let Some(next) = characters.next().filter(|&next| next != ']') {
                    let escaped = if next == '\\' { characters.next() } else { None };
                    line += usize::from(escaped.unwrap_or(next) == '\n');
                    value.extend(Some(escaped.unwrap_or(next)).filter(|_| escaped != Some('\n')));
                }
                tokens.push((first_line, Token::Property(name.clone(), value)));
                name_is_used = true;
            }
            'A'..='Z' if std::mem::take(&mut name_is_used) => name = character.into(),
            'A'..='Z' if name.len() < 32 => name.push(character),
            _ => {}
        }
    }
    games.extend((depth > 0).then_some((tokens, false)));
    games
}

pub(super) fn read(text: &str) -> Vec<Loaded> {
    split_games(text)
        .into_iter()
        .map(|(tokens, is_whole)| game(&tokens, is_whole).unwrap_or_else(Loaded::from))
        .collect()
}

/// A column and a row from the top. What is not one gives a point off the board.
fn point(text: &str, size: u8) -> Point {
    let index = |letter: u8| letter.to_ascii_lowercase().wrapping_sub(b'a').min(25);
    match *text.trim().as_bytes() {
        [column, row] => {
            Point::new(index(column), size.checked_sub(index(row) + 1).unwrap_or(size))
        }
        _ => Point::new(25, size),
    }
}

fn rule_named(text: &str) -> Option<Variant> {
    let text = text.to_lowercase();
    let renju =
        ["rif", "yamaguchi", "soosyrv", "taraguchi", "连珠"].iter().any(|name| text.contains(name));
    let named =
        GameKind::Gomoku.variants().iter().copied().find(|variant| text.contains(variant.key()));
    named.or(renju.then_some(Variant::Renju))
}

fn game(tokens: &[(usize, Token)], is_whole: bool) -> Result<Loaded, Fault> {
    let property = |wanted: &str| {
        tokens.iter().find_map(|(line, token)| match token {
            Token::Property(name, value) if name == wanted => Some((*line, value.trim())),
            _ => None,
        })
    };
    let size = property("SZ").map_or(Ok(USUAL_SIZE), |(line, size)| {
        crate::rules::text::narrow(size)
            .parse()
            .map_err(|_| Fault::new(line, Flaw::NotSquare.about(size)))
    })?;
    let geometry = Geometry { files: size, ranks: size, first_rank: 1 };
    let mut draft = Draft::new(Setup { size: Some(size), ..Setup::usual(Variant::Freestyle) });
    let mut stones = BySide::<String>::default();
    // `None` within a branch that had to be given up.
    let (mut here, mut branches) = (Some(Draft::ROOT), Vec::new());
    for (line, token) in tokens {
        let (name, value, entry) = match (token, here) {
            (Token::Property(name, value), Some(entry)) => (name.as_str(), value.as_str(), entry),
            (Token::Open, _) => {
                branches.push(here);
                continue;
            }
            (Token::Close, _) => {
                here = branches.pop().flatten();
                continue;
            }
            _ => continue,
        };
        let side_of = |name: &str| Side::ALL.iter().copied().find(|&side| COLOURS[side] == name);
        let mark = (1..).zip(MARKS).find(|(_, mark)| {
            mark.starts_with(name) && (mark.contains(value) || mark.ends_with("[]"))
        });
        match name {
            "B" | "W" => {
                let is_pass = value.trim().is_empty() || (value == "tt" && size < 20);
                let mv = if is_pass { Move::Pass } else { Move::Place(point(value, size)) };
                here = Some(draft.add(entry, mv, side_of(name), Some(*line)));
            }
            "AB" | "AW" if draft.first_move().is_none() => {
                let (one, other) = value.split_once(':').unwrap_or((value, value));
                let (one, other) = (point(one, size), point(other, size));
                let names = (one.file..=other.file).flat_map(|file| {
                    (other.rank..=one.rank).map(move |rank| Point::new(file, rank))
                });
                stones[side_of(&name[1..]).unwrap_or_default()]
                    .extend(names.map(|point| geometry.name(point) + " "));
            }
            "AB" | "AW" | "AE" => {
                draft.warn(Some(*line), Flaw::LateSetUp);
                here = None;
            }
            "C" => append(&mut draft.notes(entry).comment, value),
            "LB" => {
                let (at, text) = value.split_once(':').unwrap_or((value, ""));
                let at = Some(point(at, size)).filter(|&at| geometry.contains(at));
                draft.notes(entry).labels.extend(at.map(|at| (at, text.to_owned())));
            }
            "TE" | "BM" | "IT" | "DO" => {
                draft.notes(entry).marks.extend(mark.map(|(number, _)| number))
            }
            "RE" => draft.verdict = verdict(value),
            "RU" if GameKind::Gomoku.variants().iter().any(|variant| variant.key() == value) => {}
            "PL" => {}
            _ if FILE_PROPERTIES.contains(&name) => {}
            _ if entry == Draft::ROOT => {
                draft.tag(TAGS.iter().find(|tag| tag.0 == name).map_or(name, |tag| tag.1), value)
            }
            _ => draft.warn(Some(*line), Flaw::LostProperty.about(name)),
        }
    }
    if !is_whole {
        draft.error = Some(Fault::new(tokens.last().map(|(line, _)| *line), Flaw::OpenGame));
    }
    let stated_turn = property("PL").map(|(_, colour)| {
        if colour.eq_ignore_ascii_case("W") { Side::Second } else { Side::First }
    });
    let turn = draft.first_move().and_then(|(_, side)| side).or(stated_turn);
    if stones != BySide::default() || turn == Some(Side::Second) {
        draft.setup.start = Start::Stones { stones, turn };
    }
    let mut loaded = match property("RU").and_then(|(_, rule)| rule_named(rule)) {
        Some(variant) => draft.check_under_any(&[variant]),
        None => draft.check_under_any(&LIKELY_RULES),
    };
    // One that does not fit the moves stays a tag.
    if let (Some(record), Some((_, text))) = (&mut loaded.record, property(OPENING))
        && record.adopt_opening(text).is_some()
    {
        record.set_tag(OPENING, "");
    }
    Ok(loaded)
}

fn verdict(text: &str) -> Option<Verdict> {
    match text.trim().to_ascii_uppercase().as_str() {
        "0" | "DRAW" => Some(Verdict::Draw),
        text if text.starts_with("B+") => Some(Verdict::FirstWins),
        text if text.starts_with("W+") => Some(Verdict::SecondWins),
        _ => super::verdict_of(text),
    }
}

pub(super) fn write(record: &Record, losses: &mut BTreeSet<Loss>) -> Result<String, WriteError> {
    lose(record, &[Loss::Drawings], losses);
    let start = record.setup().validate()?;
    let size = start.geometry().files;
    let name = |point: Point| -> String {
        [point.file, size - 1 - point.rank].map(|index| char::from(b'a' + index)).iter().collect()
    };
    let value = |text: &str| format!("[{}]", text.replace('\\', "\\\\").replace(']', "\\]"));
    let notes = |node: NodeId| {
        let notes = record.notes(node);
        let labels: String = notes
            .labels
            .iter()
            .map(|(point, text)| value(&format!("{}:{text}", name(*point))))
            .collect();
        let comment = Some(notes.whole_text())
            .filter(|text| !text.is_empty())
            .map(|text| format!("C{}", value(&text)));
        let marks = notes
            .marks
            .iter()
            .filter_map(|&mark| Some(MARKS.get(usize::from(mark).checked_sub(1)?)?.to_string()));
        marks
            .chain(comment)
            .chain((!labels.is_empty()).then(|| format!("LB{labels}")))
            .collect::<String>()
    };
    losses.extend(
        record
            .all_notes()
            .flat_map(|notes| &notes.marks)
            .any(|mark| !(1..=6).contains(mark))
            .then_some(Loss::Marks),
    );

    let rule = record
        .tag("Rule")
        .filter(|rule| rule_named(rule) == Some(start.variant()))
        .unwrap_or(start.variant().key());
    let result = ["?", "B+", "W+", "0"][record.verdict as usize];
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU{}RE[{result}]", value(rule));
    text.extend(record.opening_text().map(|opening| format!("{OPENING}{}", value(&opening))));
    let decides_aside =
        |node| !record.notes(node).decisions.is_empty() && record.variation_start(node).is_some();
    losses.extend(record.in_order().any(decides_aside).then_some(Loss::Opening));
    for (tag, content) in
        record.tags.iter().filter(|(tag, content)| tag != "Rule" || content != rule)
    {
        let is_free = tag.len() > 1
            && tag.bytes().all(|byte| byte.is_ascii_uppercase())
            && !["AB", "AW", "AE", "PL", "RE"].contains(&&**tag);
        match TAGS[..7]
            .iter()
            .find(|known| known.1 == tag)
            .map(|known| known.0)
            .or(is_free.then_some(tag))
        {
            Some(property) => text += &format!("{property}{}", value(content)),
            None => _ = losses.insert(Loss::Tags),
        }
    }
    for &side in Side::ALL {
        let stones: String = start
            .pieces()
            .filter(|(_, stone)| stone.side == side)
            .map(|(point, _)| value(&name(point)))
            .collect();
        text.extend((!stones.is_empty()).then(|| format!("A{}{stones}", COLOURS[side])));
    }
    if record.setup().start != Start::Usual {
        text += &format!("PL[{}]", COLOURS[start.turn()]);
    }
    text += &notes(Record::ROOT);

    // A move with its side, and whether it opens a branch; `None` closes one.
    let mut pending: Vec<Option<(NodeId, Move, Side, bool)>> = Vec::new();
    let mut current = Some((Record::ROOT, start.turn()));
    loop {
        if let Some((node, side)) = current.take() {
            let children: Vec<_> = record.children(node).collect();
            pending.extend(
                children
                    .iter()
                    .rev()
                    .map(|&(child, mv)| Some((child, mv, side, children.len() > 1))),
            );
        }
        match pending.pop() {
            Some(Some((node, mv, side, opens))) => {
                pending.extend(opens.then_some(None));
                let opener = if opens { "\n(" } else { "" };
                text += &format!(
                    "{opener};{}[{}]{}",
                    COLOURS[side],
                    mv.target().map(name).unwrap_or_default(),
                    notes(node)
                );
                current = Some((node, !side));
            }
            Some(None) => text.push(')'),
            None => return Ok(text + ")\n"),
        }
    }
}
