//! A position that is being set up. Any piece may stand anywhere, and nothing can move.

use std::collections::BTreeMap;

use super::fen::{self, Counters};
use super::symmetry::Symmetry;
use super::{
    BySide, Cause, Choice, Game, GameKind, Geometry, Move, Notation, Outcome, Piece, Point,
    ReadError, Refusal, Role, Setup, SetupError, Side, Start, Variant,
};

/// The castling rights, by their letters in FEN.
const CASTLINGS: [char; 4] = ['K', 'Q', 'k', 'q'];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EditorPosition {
    pub(crate) variant: Variant,
    geometry: Geometry,
    pub(crate) pieces: BTreeMap<Point, Piece>,
    pub(crate) turn: Side,
    /// The rights that have been given up although the king and the rook are at home.
    pub(crate) renounced: Vec<char>,
    /// Where a pawn may be taken in passing. It counts only while the position allows it.
    pub(crate) en_passant: Option<Point>,
}

impl EditorPosition {
    pub(crate) fn of(game: &dyn Game) -> Self {
        let fen = game.fen().unwrap_or_default();
        let field = |index| fen.split(' ').nth(index).unwrap_or_default();
        let mut position = Self {
            variant: game.variant(),
            geometry: game.geometry(),
            pieces: game.pieces().collect(),
            turn: game.turn(),
            renounced: Vec::new(),
            en_passant: game.geometry().read(field(3)),
        };
        position.renounced = position.castlings();
        position.renounced.retain(|&letter| !field(2).contains(letter));
        position
    }

    pub(crate) fn transform(&mut self, symmetry: Symmetry) {
        self.pieces = symmetry.of_pieces(self).into_iter().collect();
    }

    /// Fails if no game can bring the piece to that point.
    pub(crate) fn check_place(&self, piece: Piece, point: Point) -> Result<(), SetupError> {
        let kind = self.variant.game();
        (kind.info().can_stand_on)(piece, point).then_some(()).ok_or_else(|| {
            let (colour, role) = (kind.colour(piece.side), piece.role.key());
            SetupError::Unreachable { colour, role, point: self.geometry.name(point) }
        })
    }

    /// Takes away all but the kings, which every position needs.
    pub(crate) fn clear(&mut self) {
        self.pieces.retain(|_, piece| matches!(piece.role, Role::King | Role::General));
    }

    /// The castling rights that the kings and rooks allow.
    pub(crate) fn castlings(&self) -> Vec<char> {
        let allows = |letter: &char| {
            let (side, rank) =
                if letter.is_ascii_uppercase() { (Side::First, 0) } else { (Side::Second, 7) };
            let files_of = |role| {
                let stands = move |&file: &u8| {
                    self.piece_at(Point::new(file, rank)) == Some(Piece::new(side, role))
                };
                (0..self.geometry.files).filter(stands)
            };
            let Some(king) = files_of(Role::King).next() else { return false };
            let anywhere = self.variant == Variant::Chess960;
            files_of(Role::Rook).any(|rook| {
                (rook > king) == letter.eq_ignore_ascii_case(&'k')
                    && (anywhere || king == 4 && matches!(rook, 0 | 7))
            })
        };
        CASTLINGS.into_iter().filter(allows).collect()
    }

    /// The squares on which the side to move could take a pawn that has just made a double step.
    pub(crate) fn en_passant_squares(&self) -> Vec<Point> {
        let rank = if self.turn == Side::First { 5 } else { 2 };
        let is_usable = |square: &Point| {
            let game = Setup::from_fen(self.variant, &self.fen_with(Some(*square))).validate();
            // A square that no pawn can use is left out of the FEN that is written.
            game.is_ok_and(|game| Self::of(&*game).en_passant.is_some())
        };
        let files = if self.variant.game() == GameKind::Chess { self.geometry.files } else { 0 };
        (0..files).map(|file| Point::new(file, rank)).filter(is_usable).collect()
    }

    fn fen_with(&self, en_passant: Option<Point>) -> String {
        let kept = self.castlings().into_iter().filter(|letter| !self.renounced.contains(letter));
        let rights = Some(kept.collect::<String>()).filter(|rights| !rights.is_empty());
        let fields = [rights, en_passant.map(|square| self.geometry.name(square))];
        let middle = fields.map(|field| field.unwrap_or("-".to_owned())).join(" ");
        fen::write(self, &middle, Counters { quiet_plies: 0, move_number: 1 })
    }

    pub(crate) fn setup(&self) -> Setup {
        let names = |side| {
            let own = self.pieces.iter().filter(|(_, stone)| stone.side == side);
            own.map(|(&point, _)| self.geometry.name(point)).collect::<Vec<_>>().join(" ")
        };
        let stones = || Start::Stones { stones: BySide::from_fn(names), turn: Some(self.turn) };
        let size = self.variant.game().sizes().map(|_| self.geometry.files);
        Setup { variant: self.variant, size, start: self.fen().map_or_else(stones, Start::Fen) }
    }
}

/// So that the board can show it like any other position.
impl Game for EditorPosition {
    fn variant(&self) -> Variant {
        self.variant
    }

    fn geometry(&self) -> Geometry {
        self.geometry
    }

    fn piece_at(&self, point: Point) -> Option<Piece> {
        self.pieces.get(&point).copied()
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn move_number(&self) -> u32 {
        1
    }

    fn history(&self) -> &[Move] {
        &[]
    }

    fn moves(&self) -> Vec<Choice> {
        Vec::new()
    }

    fn examine(&self, _attempt: Move) -> Result<Choice, Refusal> {
        Err(Cause::WrongKindOfMove.into())
    }

    fn play_unchecked(&mut self, _mv: Move) {}

    fn undo(&mut self) -> Option<Move> {
        None
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn write(&self, mv: Move, _notation: Notation) -> String {
        self.geometry.write(mv)
    }

    fn read(&self, _text: &str) -> Result<Move, ReadError> {
        Err(ReadError::Unreadable)
    }

    fn fen(&self) -> Option<String> {
        let en_passant =
            self.en_passant.filter(|square| self.en_passant_squares().contains(square));
        (!self.variant.game().places_pieces()).then(|| self.fen_with(en_passant))
    }

    fn perft(&self, depth: u32) -> u64 {
        u64::from(depth == 0)
    }

    fn boxed_clone(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}
