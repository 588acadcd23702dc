//! Says what is wrong with a set-up.

use super::Locale;
use crate::rules::{GameKind, Piece, Role, SetupError, Side};

impl Locale {
    pub(crate) fn setup_error(&self, kind: GameKind, error: &SetupError) -> String {
        let side_of = |colour: &str| {
            if kind.colour(Side::First) == colour { Side::First } else { Side::Second }
        };
        let name = |colour: &str| self.side(kind, side_of(colour));
        // A limit on all of a side's pieces names no role.
        let role = |colour: &str, key: &str| match Role::from_key(key) {
            Some(role) => self.role(Piece::new(side_of(colour), role)),
            None => self.text("setup-piece"),
        };
        let about = |key: &str, detail: &str| self.format(key, &[("detail", detail.into())]);
        match error {
            SetupError::FixedSize(_) => self.text("setup-fixed-size"),
            SetupError::NeedsFen(_) | SetupError::NeedsStones => self.text("setup-other-game"),
            SetupError::EmptyFen => self.text("setup-empty-fen"),
            &SetupError::RankCount { found, expected } => self.format(
                "setup-rank-count",
                &[("found", found.into()), ("expected", expected.into())],
            ),
            &SetupError::RankLength { ref text, found, expected } => self.format(
                "setup-rank-length",
                &[("rank", text.into()), ("found", found.into()), ("expected", expected.into())],
            ),
            SetupError::UnknownPiece(letter) => about("setup-unknown-piece", &letter.to_string()),
            SetupError::MissingTurn => self.text("setup-missing-turn"),
            SetupError::BadField { text, .. } | SetupError::ExtraField(text) => {
                about("setup-bad-field", text)
            }
            &SetupError::KingCount { colour, role: king, found } => self.format(
                "setup-king-count",
                &[
                    ("side", name(colour).into()),
                    ("piece", role(colour, king).into()),
                    ("found", found.into()),
                ],
            ),
            &SetupError::TooMany { colour, what, found, most } => self.format(
                "setup-too-many",
                &[
                    ("side", name(colour).into()),
                    ("piece", role(colour, what).into()),
                    ("found", found.into()),
                    ("most", most.into()),
                ],
            ),
            SetupError::Unreachable { colour, role: key, point } => self.format(
                "setup-unreachable",
                &[
                    ("side", name(colour).into()),
                    ("piece", role(colour, key).into()),
                    ("point", point.into()),
                ],
            ),
            SetupError::KingsTouch => self.text("setup-kings-touch"),
            SetupError::GeneralsFace => self.text("setup-generals-face"),
            SetupError::WaitingSideInCheck(colour) => {
                about("setup-waiting-in-check", &name(colour))
            }
            SetupError::ImpossibleCheck => self.text("setup-impossible-check"),
            SetupError::CastlingPieces(right) => about("setup-castling-pieces", &right.to_string()),
            SetupError::CastlingNeeds960(right) => about("setup-castling-960", &right.to_string()),
            SetupError::EnPassant(square) => about("setup-en-passant", square),
            SetupError::BoardSize(size) => about("setup-board-size", &size.to_string()),
            SetupError::BadPoint(name) => about("setup-bad-point", name),
            SetupError::TwoStones(name) => about("setup-two-stones", name),
            SetupError::BothHaveFive => self.text("setup-both-have-five"),
        }
    }
}
