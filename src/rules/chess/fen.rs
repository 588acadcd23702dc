//! Chess FEN. Reads plain, Shredder and X-FEN castling rights, and writes X-FEN.

use cozy_chess::{Board, BoardBuilder, Color, File, Piece, Square};

use super::castling::{Wing, back_rank};
use super::convert::{colour_of, native_piece, role_of_letter};
use super::position::{Position, en_passant_square};
use super::{Chess, GEOMETRY, square_of};
use crate::rules::fen::{self, Counters, Fen, bad_field};
use crate::rules::{GameKind, Role, SetupError, Side, Variant};

pub(super) fn read(text: &str, variant: Variant) -> Result<Position, SetupError> {
    let fen = Fen::read(text, GEOMETRY, role_of_letter)?;
    check_pieces(&fen)?;
    let mut builder = BoardBuilder::empty();
    builder.side_to_move = colour_of(fen.turn);
    for &(point, piece) in &fen.pieces {
        if let Some(square) = square_of(point) {
            *builder.square_mut(square) = native_piece(piece.role).zip(Some(colour_of(piece.side)));
        }
    }
    // Of cozy-chess's objections to a bare board, this is the one not yet ruled out.
    let waiting = GameKind::Chess.colour(!fen.turn);
    let bare = builder.build().map_err(|_| SetupError::WaitingSideInCheck(waiting))?;
    if bare.checkers().len() > 2 {
        return Err(SetupError::ImpossibleCheck);
    }

    let field = |index: usize| fen.rest.get(index).map(String::as_str).filter(|&text| text != "-");
    for letter in field(0).unwrap_or_default().chars() {
        add_right(&mut builder, &bare, letter, variant)?;
    }
    if let Some(text) = field(1) {
        let square = GEOMETRY.read(text).and_then(square_of);
        builder.en_passant = Some(square.ok_or_else(|| bad_field("en-passant square", text))?);
    }
    let board = builder
        .build()
        .map_err(|_| SetupError::EnPassant(field(1).unwrap_or_default().to_owned()))?;
    Ok(Position { board, counters: Counters::read(fen.rest.get(2..).unwrap_or_default())? })
}

fn check_pieces(fen: &Fen) -> Result<(), SetupError> {
    fen.check_counts(GameKind::Chess, Role::King, &[(Role::Pawn, 8)])?;
    for &side in Side::ALL {
        let found = fen.pieces.iter().filter(|(_, piece)| piece.side == side).count();
        if found > 16 {
            let colour = GameKind::Chess.colour(side);
            return Err(SetupError::TooMany { colour, what: "piece", found, most: 16 });
        }
    }
    fen.check_points(GameKind::Chess, GEOMETRY, |piece, point| {
        piece.role != Role::Pawn || (1..7).contains(&point.rank)
    })?;
    let mut kings = fen.pieces.iter().filter(|(_, piece)| piece.role == Role::King);
    if let (Some((one, _)), Some((other, _))) = (kings.next(), kings.next())
        && one.file.abs_diff(other.file) <= 1
        && one.rank.abs_diff(other.rank) <= 1
    {
        return Err(SetupError::KingsTouch);
    }
    Ok(())
}

/// The rook nearest the corner on a wing, which `K` and `Q` stand for.
fn outermost_rook(board: &Board, colour: Color, wing: Wing) -> Option<Square> {
    let rooks = (board.colored_pieces(colour, Piece::Rook) & back_rank(colour).bitboard())
        .into_iter()
        .filter(|&rook| Wing::of(board.king(colour), rook) == wing);
    if wing == Wing::King { rooks.max() } else { rooks.min() }
}

fn add_right(
    builder: &mut BoardBuilder,
    board: &Board,
    letter: char,
    variant: Variant,
) -> Result<(), SetupError> {
    let colour = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    let king = board.king(colour);
    let rook = match letter.to_ascii_lowercase() {
        'k' => outermost_rook(board, colour, Wing::King),
        'q' => outermost_rook(board, colour, Wing::Queen),
        other => {
            let file = File::try_from(other)
                .map_err(|_| bad_field("castling right", &letter.to_string()))?;
            Some(Square::new(file, back_rank(colour)))
        }
    };
    let rook = rook
        .filter(|&rook| board.colored_pieces(colour, Piece::Rook).has(rook))
        .filter(|_| king.rank() == back_rank(colour))
        .ok_or(SetupError::CastlingPieces(letter))?;
    let usual = king.file() == File::E && matches!(rook.file(), File::A | File::H);
    if !usual && variant != Variant::Chess960 {
        return Err(SetupError::CastlingNeeds960(letter));
    }
    let rights = builder.castle_rights_mut(colour);
    match Wing::of(king, rook) {
        Wing::King => rights.short = Some(rook.file()),
        Wing::Queen => rights.long = Some(rook.file()),
    }
    Ok(())
}

pub(super) fn write(chess: &Chess) -> String {
    let board = chess.board();
    let mut rights = String::new();
    for colour in Color::ALL {
        for (wing, letter) in [(Wing::King, 'k'), (Wing::Queen, 'q')] {
            let Some(rook) = wing.rook(board, colour) else { continue };
            let outermost = outermost_rook(board, colour, wing) == Some(rook);
            let letter = if outermost { letter } else { rook.file().into() };
            rights.push(if colour == Color::White { letter.to_ascii_uppercase() } else { letter });
        }
    }
    if rights.is_empty() {
        rights.push('-');
    }
    let en_passant = en_passant_square(board).map_or("-".to_owned(), |square| square.to_string());
    fen::write(chess, &format!("{rights} {en_passant}"), chess.position.counters)
}

/// One of the 960 starting positions.
pub(crate) fn shuffled_start(random: &mut fastrand::Rng) -> String {
    format!("{:#}", Board::chess960_startpos(random.u32(..960)))
}
