//! FEN and EPD files, with one position on each line.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::encoding::Lines;
use super::{ANNOTATIONS, Fault, Flaw, Games, Loaded, Loss, WriteError, lose};
use crate::record::Record;
use crate::rules::text::narrow;
use crate::rules::{GameKind, Setup, SetupError, Variant};

/// The game of a line that starts with a FEN, even a faulty one.
pub(super) fn kind_of(line: &str) -> Option<GameKind> {
    let line = narrow(line);
    let board = line.split_whitespace().next()?;
    let ranks = board.split('/').count();
    let is_board =
        board.chars().all(|letter| "/123456789kqrbnpaceh".contains(letter.to_ascii_lowercase()));
    // A date has slashes too, but no side to move.
    let has_turn = matches!(line.split_whitespace().nth(1), Some("w" | "b" | "r"));
    (is_board && (ranks > 6 || ranks > 2 && has_turn)).then_some(if ranks > 8 {
        GameKind::Xiangqi
    } else {
        GameKind::Chess
    })
}

/// The set-ups that a FEN in a file may mean, once faults that real files have are mended.
pub(super) fn setups(
    fen: &str,
    variant: Option<Variant>,
    line: usize,
    warnings: &mut Vec<Fault>,
) -> Vec<Setup> {
    let usual_variant = kind_of(fen).unwrap_or(GameKind::Chess).usual_variant();
    let mut variant = variant.unwrap_or(usual_variant);
    let mut fields: Vec<String> = narrow(fen).split_whitespace().map(str::to_owned).collect();
    loop {
        let setup = Setup::from_fen(variant, &fields.join(" "));
        match setup.validate() {
            Ok(game)
                if variant != Variant::Chess960
                    && Setup::usual(variant)
                        .validate()
                        .is_ok_and(|usual| usual.fen() == game.fen()) =>
            {
                return vec![Setup::usual(variant)];
            }
            Ok(game) => return vec![Setup::from_fen(variant, &game.fen().unwrap_or_default())],
            Err(SetupError::CastlingNeeds960(right))
                if !matches!(right, 'K' | 'Q' | 'k' | 'q') || starts_shuffled(&fields[0]) =>
            {
                variant = Variant::Chess960;
            }
            Err(SetupError::CastlingNeeds960(right) | SetupError::CastlingPieces(right)) => {
                warnings.push(Fault::new(line, Flaw::StaleCastling.about(right)));
                fields[2].retain(|letter| letter != right);
                if fields[2].is_empty() {
                    fields[2].push('-');
                }
            }
            Err(SetupError::MissingTurn | SetupError::BadField { field: "side to move", .. }) => {
                warnings.push(Fault::new(line, Flaw::MissingTurn));
                return ["w", "b"]
                    .map(|turn| Setup::from_fen(variant, &format!("{} {turn}", fields[0])))
                    .into();
            }
            Err(_) => return vec![setup],
        }
    }
}

/// Whether both back ranks are full and alike, as at the start of Chess960.
fn starts_shuffled(board: &str) -> bool {
    let (black, white) =
        (board.split('/').next().unwrap_or_default(), board.rsplit('/').next().unwrap_or_default());
    black.len() == 8 && black.eq_ignore_ascii_case(white)
}

pub(super) fn read(lines: Lines<'_>) -> Games<'_> {
    // Only above the first position is other text taken for a title.
    let (mut has_begun, mut title_line) = (false, None);
    Box::new(lines.filter_map(move |line| match line {
        Err(error) => Some(Err(error)),
        Ok((_, line)) if line.trim().is_empty() || line.starts_with(['#', '%']) => None,
        Ok((number, line)) if !has_begun && kind_of(&line).is_none() => {
            title_line.get_or_insert(number);
            None
        }
        Ok((number, line)) => {
            has_begun = true;
            let mut loaded = position(number, &line);
            let title = title_line.take().map(|line| Fault::new(line, Flaw::TextOutsideGames));
            loaded.warnings.extend(title);
            Some(Ok(loaded))
        }
    }))
}

/// A FEN, and then EPD's operations, which become tags.
fn position(number: usize, line: &str) -> Loaded {
    let mut rest = line.trim_start();
    let mut fields = Vec::new();
    while let Some(word) =
        rest.split(|c: char| c.is_whitespace() || c == ';').next().filter(|word| !word.is_empty())
        && (fields.len() < 2
            || fields.len() < 4 && !rest.contains(';')
            || fields.len() < 6 && is_fen_field(word, fields.len()))
    {
        fields.push(word);
        rest = rest[word.len()..].trim_start();
    }
    let mut warnings = Vec::new();
    let setup = setups(&fields.join(" "), None, number, &mut warnings).swap_remove(0);
    let mut draft = Draft::new(setup);
    draft.warnings = warnings;
    let mut in_quotes = false;
    for operation in rest.split(|character| {
        in_quotes ^= character == '"';
        character == ';' && !in_quotes
    }) {
        let (name, value) = operation.trim().split_once(' ').unwrap_or((operation.trim(), "true"));
        if !name.is_empty() {
            draft.tag(name, value.trim().trim_matches('"'));
        }
    }
    let mut loaded = draft.check();
    if let Some(error) = &mut loaded.error {
        error.line = Some(number);
    }
    loaded
}

fn is_fen_field(word: &str, index: usize) -> bool {
    let word = narrow(word);
    let is_castling =
        index == 2 && word.chars().all(|letter| "kqabcdefgh".contains(letter.to_ascii_lowercase()));
    let is_square = index == 3 && matches!(word.as_bytes(), [b'a'..=b'h', b'3' | b'6']);
    word == "-" || word.parse::<u32>().is_ok() || is_castling || is_square
}

/// The position at the end of the main line.
pub(super) fn write(record: &Record, losses: &mut BTreeSet<Loss>) -> Result<String, WriteError> {
    lose(record, &[&ANNOTATIONS[..], &[Loss::Moves, Loss::Result]].concat(), losses);
    Ok(record.final_position()?.fen().unwrap_or_default() + "\n")
}
