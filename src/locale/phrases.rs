//! Puts the values of the rules into words.

use std::path::Path;

use super::Locale;
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::{
    Game, GameKind, Geometry, Notation, Outcome, Piece, Point, ReadError, Refusal, Role, Side,
    Variant,
};

impl Locale {
    pub(crate) fn game(&self, kind: GameKind) -> String {
        self.text(&format!("game-{}", kind.key()))
    }

    pub(crate) fn variant(&self, variant: Variant) -> String {
        self.text(&format!("rule-{}", variant.key()))
    }

    pub(crate) fn opening_rule(&self, rule: OpeningRule) -> String {
        self.text(&format!("opening-{}", rule.key()))
    }

    /// How readers of this language expect the game's moves to be written.
    pub(crate) fn usual_notation(&self, kind: GameKind) -> Notation {
        let named = Notation::from_key(&self.text("usual-xiangqi-notation"));
        kind.notation(named.unwrap_or(Notation::Chinese))
    }

    pub(crate) fn side(&self, kind: GameKind, side: Side) -> String {
        self.text(&format!("side-{}", kind.colour(side)))
    }

    /// What the piece is called, without its colour.
    pub(crate) fn role(&self, piece: Piece) -> String {
        self.format(&format!("role-{}", piece.role.key()), &[("side", piece.side.key().into())])
    }

    pub(crate) fn piece(&self, kind: GameKind, piece: Piece) -> String {
        let arguments =
            [("colour", kind.colour(piece.side).into()), ("role", self.role(piece).into())];
        self.format("coloured-piece", &arguments)
    }

    /// Explains a refusal to `player`, whose move it was.
    pub(crate) fn refusal(&self, game: &dyn Game, player: Side, refusal: &Refusal) -> String {
        self.refusal_on(game.kind(), game.geometry(), player, refusal)
    }

    fn refusal_on(
        &self,
        kind: GameKind,
        geometry: Geometry,
        player: Side,
        refusal: &Refusal,
    ) -> String {
        let piece = refusal.piece.unwrap_or(Piece::new(player, Role::Stone));
        let name = |point: Option<&Point>| point.map(|&point| geometry.name(point));
        let king = Piece::new(player, kind.roles()[0]);
        let arguments = [
            ("role", piece.role.key().into()),
            ("piece", self.role(piece).into()),
            ("owner", if piece.side == player { "own" } else { "other" }.into()),
            ("point", name(refusal.points.first()).unwrap_or_default().into()),
            ("last", name(refusal.points.last()).unwrap_or_default().into()),
            ("king", self.role(king).into()),
        ];
        self.format(&format!("refusal-{}", refusal.cause.key()), &arguments)
    }

    pub(crate) fn read_error(&self, game: &dyn Game, error: &ReadError) -> String {
        self.read_error_on(game.kind(), game.geometry(), game.turn(), error)
    }

    /// For a position that is no longer at hand.
    pub(crate) fn read_error_on(
        &self,
        kind: GameKind,
        geometry: Geometry,
        turn: Side,
        error: &ReadError,
    ) -> String {
        match error {
            ReadError::Unreadable => self.format("move-unreadable", &[("game", kind.key().into())]),
            ReadError::NoSuchPiece(role) => {
                let piece = self.role(Piece::new(turn, *role));
                self.format("move-no-such-piece", &[("piece", piece.into())])
            }
            ReadError::Ambiguous(moves) => {
                let moves: Vec<String> = moves.iter().map(|&mv| geometry.write(mv)).collect();
                self.format("move-ambiguous", &[("moves", moves.join(" / ").into())])
            }
            ReadError::Illegal(refusal) => self.refusal_on(kind, geometry, turn, refusal),
        }
    }

    pub(crate) fn file_fault(&self, file: &Path, cause: &str) -> String {
        self.format(
            "file-fault",
            &[("file", file.to_string_lossy().into()), ("cause", cause.into())],
        )
    }

    /// Who won, or that it is a draw.
    pub(crate) fn result(&self, kind: GameKind, outcome: Outcome) -> String {
        match outcome.winner {
            Some(winner) => {
                self.format("result-win", &[("winner", self.side(kind, winner).into())])
            }
            None => self.text("result-draw"),
        }
    }

    /// Why the game ended.
    pub(crate) fn ending(&self, kind: GameKind, outcome: Outcome) -> String {
        let loser = outcome.winner.map(|winner| self.side(kind, !winner)).unwrap_or_default();
        let arguments = [("loser", loser.into()), ("game", kind.key().into())];
        self.format(&format!("ending-{}", outcome.ending.key()), &arguments)
    }
}
