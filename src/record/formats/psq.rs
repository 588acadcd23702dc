//! Piskvork's `.psq`: a header, one stone on each line, and the players' names.

use std::collections::BTreeSet;

use super::draft::{Draft, too_many_moves};
use super::lines::{Line, Lines};
use super::reader::{Placed, Stream};
use super::remarks::Remarks;
use super::{
    ANNOTATIONS, Code, Diagnostic, Format, Hints, Loaded, Loss, MOST_MOVES, Obstacle, WriteError,
    lose,
};
use crate::record::Record;
use crate::rules::text::narrow;
use crate::rules::{Move, Point, Start};

const HEADER: &str = "Piskvorky";

/// The column and row of a line `x,y` or `x,y,milliseconds`, counted from 1 at the top left.
pub(super) fn stone(line: &str) -> Option<[u8; 2]> {
    let line = narrow(line);
    let mut numbers = line.split(',').map(|number| number.trim().parse::<i64>().ok());
    let mut coordinate = || u8::try_from(numbers.next()??).ok().filter(|&number| number > 0);
    let stone = [coordinate()?, coordinate()?];
    (numbers.next() != Some(None) && numbers.next().is_none()).then_some(stone)
}

/// A file has one game, but files may have been joined.
pub(super) fn read<'a>(lines: Lines<'a>, hints: Hints, remarks: &Remarks) -> Stream<'a> {
    let parts = |line: Line| {
        let at = line.text.find(HEADER).unwrap_or(0);
        [(0, &line.text[..at]), (at, &line.text[at..])].map(|(at, text)| {
            let offset = line.offset + at + text.len() - text.trim_start().len();
            Ok(Line { offset, text: text.trim().to_owned(), ..line })
        })
    };
    let mut lines = lines
        .flat_map(move |line| line.map_or_else(|error| vec![Err(error)], |line| parts(line).into()))
        .filter(|line| !line.as_ref().is_ok_and(|line| line.text.is_empty()))
        .peekable();
    let remarks = remarks.clone();
    Box::new(std::iter::from_fn(move || {
        let (mut own, mut has_status): (Vec<Line>, _) = (Vec::new(), false);
        let starts = |line: &Line| line.text.starts_with(HEADER) || stone(&line.text).is_some();
        while let Some(line) = lines.next_if(|line| {
            let is_next = |line: &Line| match own.last() {
                // After `-1`, Gomocup's judge adds the result and the league.
                Some(last) if has_status => {
                    starts(line) && (last.text != "-1" || line.text.starts_with(HEADER))
                }
                Some(_) => line.text.starts_with(HEADER),
                None => false,
            };
            !line.as_ref().is_ok_and(is_next)
        }) {
            match line {
                Err(error) => return Some(Err(error)),
                Ok(line) if own.len() > MOST_MOVES => {
                    return Some(Err(super::FileError::Damaged(too_many_moves(Some(line.number)))));
                }
                Ok(line)
                    if own.is_empty() && !starts(&line)
                        || has_status && own[own.len() - 1].text != "-1" =>
                {
                    remarks.note(line.offset, line.number, Code::TextOutsideGames);
                }
                Ok(line) => {
                    has_status |= line.text.parse::<i32>().is_ok();
                    own.push(line);
                }
            }
        }
        let span = own.first()?.offset..own.last().map(|last| last.offset + last.text.len())?;
        let lines: Vec<_> = own.iter().map(|line| (line.number, line.text.as_str())).collect();
        Some(Ok(Placed::new(game(&lines, hints), span)))
    }))
}

fn game(lines: &[(usize, &str)], hints: Hints) -> Loaded {
    let first_stone =
        lines.iter().position(|(_, line)| stone(line).is_some()).unwrap_or(lines.len());
    let (above, rest) = lines.split_at(first_stone);
    let stones: Vec<(usize, [u8; 2])> =
        rest.iter().map_while(|&(number, line)| Some((number, stone(line)?))).collect();
    let trailer = &rest[stones.len()..];

    let highest = stones.iter().flat_map(|(_, stone)| stone).max().map_or(0, |number| number - 1);
    let mut draft = Draft::new(hints.setup_for(highest));
    let mut second_began = false;
    for &(number, line) in above {
        let Some(header) = line.strip_prefix(HEADER) else {
            if line.parse::<i32>().is_err() {
                draft.error.get_or_insert(Diagnostic::new(number, Code::NotStone.about(line)));
            }
            continue;
        };
        let header = narrow(header);
        let sides = header.split(',').next().and_then(|sides| sides.trim().split_once('x'));
        match sides
            .filter(|(width, height)| width == height)
            .and_then(|(width, _)| width.parse().ok())
        {
            Some(size) => draft.setup.size = Some(size),
            None => {
                return Diagnostic::new(
                    number,
                    Code::NotSquare.about(header.split(',').next().unwrap_or_default().trim()),
                )
                .into();
            }
        }
        second_began = header.split(',').nth(2).is_some_and(|player| player.trim() == "1");
    }
    let size = draft.setup.size.unwrap_or_default();
    let place =
        |[x, y]: [u8; 2]| Move::Place(Point::new(x - 1, size.checked_sub(y).unwrap_or(size)));
    draft.add_line(stones.iter().map(|&(number, stone)| (place(stone), Some(number))));

    // The status code comes after the names, so a stone before it means a damaged line.
    let names: Vec<_> =
        trailer.iter().take_while(|(_, line)| line.parse::<i32>().is_err()).collect();
    if let Some(&&(number, line)) = names
        .first()
        .filter(|_| names.len() == 1 || names.iter().any(|(_, line)| stone(line).is_some()))
    {
        draft.error = Some(Diagnostic::new(number, Code::NotStone.about(line)));
    } else if let [first, second] = names[..] {
        let names = if second_began { [second.1, first.1] } else { [first.1, second.1] };
        Record::PLAYERS.into_iter().zip(names).for_each(|(tag, name)| draft.tag(tag, name));
    } else if let Some((number, _)) = names.first() {
        draft.warn(Some(*number), Code::TextAmongMoves);
    }
    if let Some((number, result)) = trailer.get(names.len() + 1) {
        draft.warn(Some(*number), Code::LostResult.about(result));
    }
    let has_time = |line: &str| line.split(',').nth(2).is_some_and(|time| time.trim() != "0");
    if let Some((number, _)) = rest[..stones.len()].iter().find(|(_, line)| has_time(line)) {
        draft.warn(Some(*number), Code::LostTimes);
    }
    draft.check_under_any(&hints.likely_rules())
}

pub(super) fn write(record: &Record, losses: &mut BTreeSet<Loss>) -> Result<String, WriteError> {
    if record.setup().start != Start::Usual {
        return Err(WriteError::CannotHold(Format::Psq, Obstacle::SetUp));
    }
    lose(record, &[&ANNOTATIONS[..], &[Loss::Result, Loss::Rule]].concat(), losses);
    let size = record.setup().validate()?.geometry().files;
    let mut text = format!("Piskvorky {size}x{size}, 0:0, 0\r\n");
    for mv in record.main_line() {
        let point = mv.target().ok_or(WriteError::CannotHold(Format::Psq, Obstacle::Pass))?;
        text += &format!("{},{},0\r\n", point.file + 1, size - point.rank);
    }
    Ok(text + "0\r\n")
}
