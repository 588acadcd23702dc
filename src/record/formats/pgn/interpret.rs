//! Plays a PGN game's words through, building its record.

use super::tokens::{RawGame, Token};
use super::{commands, player_tags};
use crate::record::formats::draft::{admit, bad_move, impossible_start, too_many_moves};
use crate::record::formats::{Fault, Flaw, Loaded, MOST_MOVES, positions, verdict_of};
use crate::record::notes::append;
use crate::record::{MARK_SIGNS, NodeId, Record, Verdict};
use crate::rules::{Game, GameKind, Move, Setup, Variant};

/// The tags that the set-up and the result stand for; the writer makes them again.
const DERIVED_TAGS: [&str; 4] = ["FEN", "SetUp", "Variant", "Result"];
const DERIVED_XIANGQI_TAGS: [&str; 2] = ["Game", "Format"];
/// Signs for the position, with their glyph numbers.
const JUDGEMENTS: [(&str, u8); 16] = [
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("□", 7),
    ("N", 146),
];

impl RawGame {
    fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }
}

pub(super) fn game(raw: &RawGame) -> Loaded {
    let mut warnings = raw.warnings.clone();
    let setups = match setups(raw, &mut warnings) {
        Ok(setups) => setups,
        Err(fault) => return fault.into(),
    };
    // Where the tags leave the game or the side to move open, the moves decide.
    let progress =
        |loaded: &Loaded| loaded.record.as_ref().map(|record| record.main_line().count());
    let mut best: Option<Loaded> = None;
    for setup in setups {
        let loaded = play_through(raw, setup);
        let is_whole = loaded.error.is_none();
        if is_whole || best.as_ref().is_none_or(|best| progress(&loaded) > progress(best)) {
            best = Some(loaded);
        }
        if is_whole {
            break;
        }
    }
    let mut loaded = best.unwrap_or_default();
    warnings.append(&mut loaded.warnings);
    Loaded { warnings, error: raw.error.clone().or(loaded.error), record: loaded.record }
}

fn setups(raw: &RawGame, warnings: &mut Vec<Fault>) -> Result<Vec<Setup>, Fault> {
    let named = raw
        .tag("Variant")
        .or(raw.tag("Game").filter(|game| game.to_lowercase().contains("chinese")));
    let spelling: Option<String> =
        named.map(|name| name.to_lowercase().replace([' ', '-', '_', '/'], ""));
    let variant = match spelling.as_deref() {
        None if raw.tag("Red").is_some() => Some(Variant::Wxf),
        None => None,
        Some("standard" | "chess" | "normal" | "fromposition" | "classical" | "odds") => {
            Some(Variant::Chess)
        }
        Some("xiangqi" | "chinesechess") => Some(Variant::Wxf),
        Some(name)
            if ["960", "fischer", "fisher", "frc", "freestyle"]
                .iter()
                .any(|part| name.contains(part)) =>
        {
            Some(Variant::Chess960)
        }
        Some(_) => {
            let cause = Flaw::UnknownVariant.about(named.unwrap_or_default());
            return Err(Fault::new(raw.first_line, cause));
        }
    };
    Ok(match (raw.tag("FEN"), variant) {
        (Some(fen), _) => positions::setups(fen, variant, raw.first_line, warnings),
        (None, Some(variant)) => vec![Setup::usual(variant)],
        (None, None) => vec![Setup::usual(Variant::Chess), Setup::usual(Variant::Wxf)],
    })
}

fn play_through(raw: &RawGame, setup: Setup) -> Loaded {
    let game = match setup.validate() {
        Ok(game) => game,
        Err(error) => return impossible_start(Some(raw.first_line), &setup, error).into(),
    };
    let mut record = Record::new(setup);
    record.tags = tags(raw, game.kind());
    let mut player = Player {
        game,
        record,
        loaded: Loaded::default(),
        here: Record::ROOT,
        branches: Vec::new(),
        preface: None,
        skipping: 0,
    };
    for (line, token) in &raw.tokens {
        player.take(raw, *line, token);
        if player.loaded.error.is_some() {
            break;
        }
    }
    player.finish(raw)
}

fn tags(raw: &RawGame, kind: GameKind) -> Vec<(String, String)> {
    let derived = || {
        DERIVED_TAGS.iter().chain(DERIVED_XIANGQI_TAGS.iter().filter(|_| kind == GameKind::Xiangqi))
    };
    let is_derived = |name: &str| derived().any(|derived| derived.eq_ignore_ascii_case(name));
    let is_unknown =
        |value: &str| value.chars().all(|character| matches!(character, '?' | '.' | ' '));
    let renames = [player_tags(GameKind::Chess), player_tags(kind)].concat();
    (raw.tags.iter())
        .filter(|(name, value)| !is_derived(name) && !is_unknown(value))
        .map(|(name, value)| {
            let own = renames
                .iter()
                .find(|(in_file, _)| in_file == name)
                .map_or(name.as_str(), |(_, own)| own);
            (own.to_owned(), value.clone())
        })
        .collect()
}

struct Player {
    game: Box<dyn Game>,
    record: Record,
    loaded: Loaded,
    here: NodeId,
    /// For each open variation, the move that it is an alternative to, and the plies before that.
    branches: Vec<(NodeId, usize)>,
    /// `Some` until the open variation has its first move.
    preface: Option<String>,
    /// How many brackets must close before a variation that was given up has ended.
    skipping: usize,
}

impl Player {
    fn take(&mut self, raw: &RawGame, line: usize, token: &Token) {
        match token {
            Token::Open if self.skipping > 0 => self.skipping += 1,
            Token::Close if self.skipping > 0 => self.skipping -= 1,
            _ if self.skipping > 0 => {}
            Token::Open => self.open(line),
            Token::Close if self.branches.is_empty() => {
                self.loaded.note_fault(Fault::new(line, Flaw::StrayBracket), true);
            }
            Token::Close => self.close(),
            Token::Comment(text) => match &mut self.preface {
                Some(preface) => append(preface, &raw.text[text.clone()]),
                None => {
                    let notes = self.record.notes_mut(self.here);
                    commands::read_comment(notes, &raw.text[text.clone()], self.game.geometry());
                }
            },
            Token::Word(word) => {
                if let Err(fault) = self.word(line, &raw.text[word.clone()]) {
                    self.loaded.note_fault(fault, self.branches.is_empty());
                    self.close();
                    self.skipping = 1;
                }
            }
        }
    }

    fn open(&mut self, line: usize) {
        let Some((parent, _)) = self.record.origin(self.here).filter(|_| self.preface.is_none())
        else {
            self.loaded.note_fault(Fault::new(line, Flaw::EarlyVariation), false);
            self.skipping = 1;
            return;
        };
        self.game.undo();
        self.branches.push((self.here, self.game.history().len()));
        (self.here, self.preface) = (parent, Some(String::new()));
    }

    fn close(&mut self) {
        let Some((replaced, plies)) = self.branches.pop() else { return };
        self.game.rewind_to(plies);
        self.game.play_unchecked(self.record.origin(replaced).map_or(Move::Pass, |(_, mv)| mv));
        self.here = replaced;
        // Brackets with only a comment in them.
        if let Some(comment) = self.preface.take().filter(|comment| !comment.is_empty()) {
            append(&mut self.record.notes_mut(replaced).comment, &comment);
        }
    }

    fn word(&mut self, line: usize, word: &str) -> Result<(), Fault> {
        // Nearly every word is a bare move, which ends in a rank.
        if matches!(word.as_bytes(), [b'A'..=b'z', .., b'0'..=b'9']) {
            return self.play(line, word);
        }
        let written = word.trim_end_matches(['!', '?']);
        let judgement = JUDGEMENTS.iter().find(|(sign, _)| *sign == written).map(|&(_, mark)| mark);
        let judgement =
            judgement.or(written.strip_prefix('$').and_then(|number| number.parse().ok()));
        if judgement.is_none() && !matches!(written, "" | "e.p." | "ep") {
            self.play(line, written)?;
        }
        let signs = &word[written.len()..word.len().min(written.len() + 2)];
        let sign = (1..).zip(MARK_SIGNS).find(|(_, sign)| *sign == signs);
        for mark in judgement.into_iter().chain(sign.map(|(mark, _)| mark)) {
            self.record.notes_mut(self.here).marks.push(mark);
        }
        Ok(())
    }

    fn play(&mut self, line: usize, written: &str) -> Result<(), Fault> {
        if self.record.move_count() >= MOST_MOVES {
            self.loaded.error = Some(too_many_moves(Some(line)));
            return Ok(());
        }
        let read = match written {
            "--" | "Z0" | "0000" | "@@@@" | "<>" => Ok(Move::Pass),
            _ => self.game.read(written),
        };
        let mv = admit(&*self.game, read)
            .map_err(|cause| bad_move(&*self.game, Some(line), written, &cause))?;
        self.game.play_unchecked(mv);
        self.here = self.record.add(self.here, mv);
        if let Some(preface) = self.preface.take().filter(|preface| !preface.is_empty()) {
            self.record.notes_mut(self.here).preface = preface;
        }
        Ok(())
    }

    fn finish(mut self, raw: &RawGame) -> Loaded {
        let last_line = raw.tokens.last().map_or(raw.first_line, |&(line, _)| line);
        if !self.branches.is_empty() || self.skipping > 0 {
            self.loaded.note_fault(Fault::new(last_line, Flaw::OpenVariation), true);
        }
        let finished = |verdict: &Verdict| *verdict != Verdict::Unfinished;
        let tagged =
            raw.tag("Result").and_then(|result| verdict_of(&crate::rules::text::narrow(result)));
        if let (Some(tagged), Some(last)) = (tagged.filter(finished), raw.verdict.filter(finished))
            && tagged != last
        {
            let cause = Flaw::TwoResults.about(last.key());
            self.loaded.warnings.push(Fault::new(last_line, cause));
        }
        let stated = raw.verdict.filter(finished).or(tagged).or(raw.verdict);
        self.record.verdict = stated.unwrap_or_else(|| self.game.outcome().into());
        Loaded { record: Some(self.record), ..self.loaded }
    }
}
