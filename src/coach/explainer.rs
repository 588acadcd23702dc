//! Puts the coach's findings into words.

use super::finding::{Device, MaterialGain, Placed};
use super::purpose::{Advice, Purpose};
use super::{Finding, Gain};
use crate::keyed::keyed_enum;
use crate::locale::Locale;
use crate::rules::xiangqi::file_label;
use crate::rules::{Game, GameKind, Move, Notation, Piece, Role, Side};

/// The most plies of a line that a sentence quotes, unless they are needed for its proof.
const QUOTED_PLIES: usize = 5;
const MOST_PLIES: usize = 11;

/// A language, and the notation in which its reader likes moves.
#[derive(Clone, Copy)]
pub(crate) struct Explainer<'a> {
    pub(crate) locale: &'a Locale,
    pub(crate) notation: Notation,
}

keyed_enum! {
    /// Why a finding is being told. The key is part of the names of messages.
    Occasion {
        Allowed,
        Missed,
        Threatened,
        Available,
    }
}

impl Finding {
    /// What the side to move in `game` can do, for a hint or a puzzle's solution.
    pub(crate) fn sentence(&self, game: &dyn Game, explainer: Explainer) -> String {
        explainer.finding(game, self, Occasion::Available)
    }
}

impl Explainer<'_> {
    pub(super) fn say(self, key: &str, arguments: &[(&str, &str)]) -> String {
        let arguments: Vec<_> = arguments.iter().map(|&(name, text)| (name, text.into())).collect();
        self.locale.format(key, &arguments)
    }

    /// Joins sentences.
    pub(super) fn then(self, first: &str, second: &str) -> String {
        self.say("coach-then", &[("first", first), ("second", second)])
    }

    /// Legal moves from a position. A very long line is cut short.
    fn line(self, game: &dyn Game, moves: &[Move]) -> String {
        let line = self.moves(game, &moves[..moves.len().min(MOST_PLIES)]).join(" ");
        if moves.len() > MOST_PLIES {
            self.say("coach-and-so-on", &[("line", &line)])
        } else {
            line
        }
    }

    fn moves(self, game: &dyn Game, moves: &[Move]) -> Vec<String> {
        let mut game = game.boxed_clone();
        let write = |&mv: &Move| {
            let word = self.mv(&*game, mv);
            game.play_unchecked(mv);
            word
        };
        moves.iter().map(write).collect()
    }

    pub(super) fn mv(self, game: &dyn Game, mv: Move) -> String {
        if mv == Move::Pass { self.say("coach-pass", &[]) } else { game.write(mv, self.notation) }
    }

    /// "The knight on e5". A xiangqi piece is found by its file, as in the notation.
    pub(super) fn piece(self, game: &dyn Game, placed: Placed) -> String {
        let role = self.locale.role(placed.piece);
        if placed.is_royal() {
            self.say("coach-the-piece", &[("role", &role)])
        } else if game.kind() == GameKind::Xiangqi && self.notation != Notation::Coordinates {
            let is_chinese = self.notation != Notation::Wxf;
            let file = file_label(placed.piece.side, placed.point.file, is_chinese).to_string();
            self.say("coach-piece-on-file", &[("role", &role), ("file", &file)])
        } else {
            let point = game.geometry().name(placed.point);
            self.say("coach-piece-on-point", &[("role", &role), ("point", &point)])
        }
    }

    /// "Two pawns and a knight".
    fn roles(self, owner: Side, roles: &[Role]) -> String {
        let groups = roles.chunk_by(|one, other| one == other).map(|group| {
            let role = self.locale.role(Piece::new(owner, group[0]));
            let arguments = [
                ("role", role.into()),
                ("kind", group[0].key().into()),
                ("count", group.len().into()),
            ];
            self.locale.format("coach-pieces", &arguments)
        });
        self.list(groups.collect())
    }

    pub(super) fn list(self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        let join =
            |key, first: &str, second: &str| self.say(key, &[("first", first), ("second", second)]);
        match items.into_iter().reduce(|first, second| join("coach-comma", &first, &second)) {
            Some(others) => join("coach-and", &others, &last),
            None => last,
        }
    }

    /// "White wins a rook for a knight (Nc7+ Kd7 Nxa8 Rxa8)." `message` is for a line of
    /// several moves.
    pub(super) fn material_gain(
        self,
        game: &dyn Game,
        material_gain: &MaterialGain,
        moves: &[Move],
        message: &str,
    ) -> String {
        let side = game.turn();
        let (won, given) =
            (self.roles(!side, &material_gain.won), self.roles(side, &material_gain.given));
        let promoted = self.roles(side, material_gain.promoted.as_slice());
        let key = match (material_gain.won.is_empty(), material_gain.promoted.is_some()) {
            (true, _) => "coach-promotes",
            (false, true) => "coach-wins-and-promotes",
            (false, false) => "coach-wins",
        };
        let mut gain = self.say(key, &[("won", &won), ("promoted", &promoted)]);
        if !material_gain.given.is_empty() {
            gain = self.say("coach-at-a-price", &[("gain", &gain), ("given", &given)]);
        }
        let (side, line) = (self.locale.side(game.kind(), side), self.line(game, moves));
        let key = if moves.len() > 1 { message } else { "coach-haul" };
        self.say(key, &[("side", &side), ("gain", &gain), ("line", &line)])
    }

    /// The message `key`, which names a move, followed by what the move is for and by its line.
    pub(super) fn advice(self, game: &dyn Game, key: &str, advice: &Advice) -> String {
        let (mv, side) =
            (self.mv(game, advice.line[0]), self.locale.side(game.kind(), game.turn()));
        let mut lead = self.say(key, &[("move", &mv), ("side", &side)]);
        if let Some(Purpose { aim, piece }) = advice.purpose {
            let name = piece.map(|piece| self.piece(game, piece)).unwrap_or_default();
            let role = piece.map(|placed| self.locale.role(placed.piece)).unwrap_or_default();
            let why = self.say(&format!("aim-{}", aim.key()), &[("piece", &name), ("role", &role)]);
            lead = self.say("coach-because", &[("lead", &lead), ("why", &why)]);
        }
        let line = self.line(game, &advice.line[..advice.line.len().min(QUOTED_PLIES)]);
        let key = if advice.line.len() > 1 { "coach-with-line" } else { "coach-full-stop" };
        self.say(key, &[("lead", &lead), ("line", &line)])
    }

    /// `game` is where the finding's line starts.
    pub(super) fn finding(self, game: &dyn Game, finding: &Finding, occasion: Occasion) -> String {
        let Finding { motif, key, device, .. } = *finding;
        let words = self.moves(game, &finding.line[..=key]);
        let pieces: Vec<String> = (finding.pieces.iter())
            .map(|&placed| match device {
                Device::Forbids => game.geometry().name(placed.point),
                _ => self.piece(game, placed),
            })
            .collect();
        let piece = |index: usize| pieces.get(index).map_or("", String::as_str);
        let length = if let Gain::Win(moves) = finding.gain { moves } else { 0 };
        let taker = finding.pieces.get(1).map(|by| self.roles(finding.side, &[by.piece.role]));
        let mut arguments = vec![
            ("motif", motif.key().into()),
            ("moves", length.into()),
            ("side", self.locale.side(game.kind(), finding.side).into()),
            ("move", words[key].as_str().into()),
            ("line", self.line(game, &finding.line).into()),
            ("first", piece(0).into()),
            ("second", piece(1).into()),
            ("third", piece(2).into()),
            ("taker", taker.unwrap_or_default().into()),
        ];
        let mut how = self.locale.format(&format!("device-{}", device.key()), &arguments);
        if key > 0 {
            how = self.say("coach-after", &[("line", &words[..key].join(" ")), ("how", &how)]);
        }
        // One capture needs no count of the spoils.
        let is_plain = matches!(&finding.gain, Gain::Material(material_gain)
            if finding.line.len() == 1 && material_gain.given.is_empty());
        arguments.push(("how", how.into()));
        let frame = if device.is_capture() { "coach-capture" } else { "coach" };
        let sentence = self.locale.format(&format!("{frame}-{}", occasion.key()), &arguments);
        match &finding.gain {
            Gain::Material(material_gain) if !is_plain => self.then(
                &sentence,
                &self.material_gain(game, material_gain, &finding.line, "coach-haul-in-line"),
            ),
            _ if motif.is_named_mate() => {
                self.then(&sentence, &self.locale.format("coach-pattern", &arguments))
            }
            _ => sentence,
        }
    }
}
