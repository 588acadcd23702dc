//! Piskvork's `.psq`: a header, one stone on each line, and the players' names.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::move_string::{LIKELY_RULES, setup_for};
use super::{ANNOTATIONS, Fault, Flaw, Format, Loaded, Loss, Obstacle, WriteError, lose};
use crate::record::Record;
use crate::rules::text::narrow;
use crate::rules::{Move, Point, Start};

/// The column and row of a line `x,y` or `x,y,milliseconds`, counted from 1 at the top left.
pub(super) fn stone(line: &str) -> Option<[u8; 2]> {
    let line = narrow(line);
    let mut numbers = line.split(',').map(|number| number.trim().parse::<i64>().ok());
    let mut coordinate = || u8::try_from(numbers.next()??).ok().filter(|&number| number > 0);
    let stone = [coordinate()?, coordinate()?];
    (numbers.next() != Some(None) && numbers.next().is_none()).then_some(stone)
}

pub(super) fn read(text: &str) -> Loaded {
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
    let first_stone =
        lines.iter().position(|(_, line)| stone(line).is_some()).unwrap_or(lines.len());
    let (above, rest) = lines.split_at(first_stone);
    let stones: Vec<(usize, [u8; 2])> =
        rest.iter().map_while(|&(number, line)| Some((number, stone(line)?))).collect();
    let trailer = &rest[stones.len()..];

    let highest = stones.iter().flat_map(|(_, stone)| stone).max().map_or(0, |number| number - 1);
    let mut draft = Draft::new(setup_for(highest));
    let mut second_began = false;
    for &(number, line) in above {
        let Some(header) = line.strip_prefix("Piskvorky") else {
            draft.warn(Some(number), Flaw::TextOutsideGames);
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
                return Fault::new(
                    number,
                    Flaw::NotSquare.about(header.split(',').next().unwrap_or_default().trim()),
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
        draft.error = Some(Fault::new(number, Flaw::NotStone.about(line)));
    } else if let [first, second] = names[..] {
        let names = if second_began { [second.1, first.1] } else { [first.1, second.1] };
        Record::PLAYERS.into_iter().zip(names).for_each(|(tag, name)| draft.tag(tag, name));
    }
    draft.check_under_any(&LIKELY_RULES)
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
