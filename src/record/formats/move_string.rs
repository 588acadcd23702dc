//! Gomoku moves as plain text, such as `h8i9j10`, with one game on each line.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::{ANNOTATIONS, Fault, Flaw, Format, Loaded, Loss, Obstacle, WriteError, lose};
use crate::record::Record;
use crate::rules::gomoku::{SIZES, USUAL_SIZE};
use crate::rules::{Move, Setup, Start, Strictness, Variant};

/// The rules to try for a file that names none. Play that goes on after six in a row is not freestyle.
pub(super) const LIKELY_RULES: [Variant; 3] =
    [Variant::Freestyle, Variant::Standard, Variant::Caro];

/// The usual board, unless a stone has a file or a rank beyond it.
pub(super) fn setup_for(highest_index: u8) -> Setup {
    let size = if highest_index < USUAL_SIZE { USUAL_SIZE } else { *SIZES.end() };
    Setup { size: Some(size), ..Setup::usual(Variant::Freestyle) }
}

/// The moves of a line, or the first word that is none.
pub(super) fn moves(line: &str) -> Result<Vec<Move>, String> {
    let board = Setup::usual(Variant::Freestyle).validate().map_err(|error| error.to_string())?;
    board.split_moves(line).into_iter().map(|word| board.read(&word).map_err(|_| word)).collect()
}

/// Whether the text is gomoku moves; `e2e4` and `h2e2` look like them, but belong to other games.
pub(super) fn is_likely(text: &str) -> bool {
    let Some(first) = text.lines().find(|line| moves(line).is_ok_and(|moves| !moves.is_empty()))
    else {
        return false;
    };
    let opens = |variant| {
        Setup::usual(variant).validate().is_ok_and(|mut game| {
            let _ = game.play_list(first, Strictness::FoulsLose);
            !game.history().is_empty()
        })
    };
    let above = text.lines().take_while(|line| *line != first);
    !opens(Variant::Chess)
        && !opens(Variant::Wxf)
        && !above.into_iter().any(|line| line.trim_start().starts_with("1."))
}

pub(super) fn read(text: &str) -> Vec<Loaded> {
    let lines: Vec<_> =
        (1..).zip(text.lines()).map(|(number, line)| (number, moves(line))).collect();
    let title = lines
        .iter()
        .take_while(|(_, moves)| !moves.as_ref().is_ok_and(|moves| !moves.is_empty()))
        .count();
    let has_title = lines[..title].iter().any(|(_, moves)| moves.is_err());
    let lines: Vec<_> =
        lines.into_iter().skip(title).filter(|(_, moves)| moves != &Ok(Vec::new())).collect();
    // A game may also be written with one move, or one numbered pair, on each line.
    let is_numbered = text.lines().any(|line| line.trim_start().starts_with("2."));
    let is_one_game = is_numbered
        || lines.iter().all(|(_, moves)| moves.as_ref().is_ok_and(|moves| moves.len() == 1));
    let mut games: Vec<Loaded> =
        lines.chunks(if is_one_game { lines.len().max(1) } else { 1 }).map(game).collect();
    if let Some(first) = games.first_mut().filter(|_| has_title) {
        first.warnings.push(Fault::new(1, Flaw::TextOutsideGames));
    }
    games
}

fn game(lines: &[(usize, Result<Vec<Move>, String>)]) -> Loaded {
    let mut all = Vec::new();
    for (number, moves) in lines {
        match moves {
            Ok(moves) => all.extend(moves.iter().map(|&mv| (mv, Some(*number)))),
            Err(word) => {
                return Fault::new(*number, Flaw::NotPoint.about(word)).into();
            }
        }
    }
    let highest =
        all.iter().filter_map(|(mv, _)| mv.target()).map(|point| point.file.max(point.rank)).max();
    let mut draft = Draft::new(setup_for(highest.unwrap_or(0)));
    draft.add_line(all);
    draft.check_under_any(&LIKELY_RULES)
}

pub(super) fn write(record: &Record, losses: &mut BTreeSet<Loss>) -> Result<String, WriteError> {
    if record.setup().start != Start::Usual {
        return Err(WriteError::CannotHold(Format::MoveString, Obstacle::SetUp));
    }
    lose(record, &[&ANNOTATIONS[..], &[Loss::Result, Loss::Rule, Loss::Size]].concat(), losses);
    let geometry = record.setup().validate()?.geometry();
    Ok(record.main_line().map(|mv| geometry.write(mv)).chain(["\n".to_owned()]).collect())
}
