//! The `.wxf` text files of xiangqi sites, which differ from PGN only in their wrapping.

use super::lines::{Line, Lines};

/// Rewrites each line as PGN, so that the line numbers stay right.
pub(super) fn as_pgn(lines: Lines<'_>) -> Lines<'_> {
    let mut in_moves = false;
    let mut result = String::from("*");
    Box::new(lines.map(move |line| {
        let Line { number, offset, text: line } = line?;
        let line = without_colour_codes(&line).replace('\0', " ");
        let mut line = line.trim();
        if let Some(moves) =
            line.strip_prefix("START").and_then(|rest| rest.trim_start().strip_prefix('{'))
        {
            (in_moves, line) = (true, moves);
        }
        let pgn = if let Some((moves, after)) = line.split_once("}END") {
            in_moves = false;
            format!("{moves} {} {after}", std::mem::replace(&mut result, "*".to_owned()))
        } else if in_moves {
            line.to_owned()
        } else {
            let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let value =
                value.trim().trim_end_matches(|end: char| end == ';' || end.is_whitespace());
            let value = &value.replace(char::is_whitespace, " ");
            let tag = |name: &str, value: &str| {
                format!("[{name} \"{}\"]", value.trim().replace('\\', "\\\\").replace('"', "\\\""))
            };
            let name = || key[..1].to_owned() + &key[1..].to_lowercase();
            match key {
                "FORMAT" => "[Game \"Chinese Chess\"]".to_owned(),
                "FEN" => tag(key, value),
                "RED" | "BLACK"
                    if let Some((player, rating)) = value.rsplit_once(';')
                        && rating.trim().parse::<u16>().is_ok() =>
                {
                    tag(&name(), player) + &tag(&(name() + "Elo"), rating)
                }
                "RESULT" if super::verdict_of(value).is_some() => {
                    value.clone_into(&mut result);
                    tag("Result", value)
                }
                _ if key.len() > 1 && key.bytes().all(|byte| byte.is_ascii_uppercase()) => {
                    tag(&name(), value)
                }
                _ => line.to_owned(),
            }
        };
        Ok(Line { number, offset, text: pgn })
    }))
}

/// Text that was copied from a terminal may hold codes such as `ESC [ 1 ; 31 m`.
fn without_colour_codes(line: &str) -> String {
    let mut pieces = line.split("\u{1b}[");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let rest =
            piece.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';');
        text + rest.strip_prefix('m').unwrap_or(piece)
    })
}

#[cfg(test)]
mod tests {
    use crate::record::formats::read;

    #[test]
    fn colour_codes_round_a_header_are_ignored() {
        let file = "FORMAT WXF\n\u{1b}[1;31mRED Ann ; 1200 ;;\u{1b}[0m\nSTART{\n1. C2.5 }END\n";
        let games: Vec<_> = read(file.as_bytes()).unwrap().map(Result::unwrap).collect();
        let record = games[0].record.as_ref().unwrap();
        assert_eq!((games.len(), record.tag("First"), record.move_count()), (1, Some("Ann"), 1));
    }

    #[test]
    fn nul_padding_is_not_part_of_a_header() {
        let moves = "1. C2.5 H8+7 2. H2+3 R9.8\n".to_owned() + &" ".repeat(200);
        let file = format!("FORMAT WXF\nRED Ann ; 1200 ;;\0\nSTART{{\n{moves}}}END\n");
        let record = read(file.as_bytes()).unwrap().next().unwrap().unwrap().record.unwrap();
        assert_eq!([record.tag("First"), record.tag("RedElo")], [Some("Ann"), Some("1200")]);
    }
}
