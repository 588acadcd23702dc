//! Standard algebraic notation. The reader also takes UCI, long algebraic and figurines.

use arrayvec::ArrayVec;
use cozy_chess::{
    BitBoard, File, Move as NativeMove, Piece as NativePiece, Rank, get_bishop_rays,
    get_king_moves, get_knight_moves, get_rook_rays,
};

use super::castling::{self, Wing};
use super::convert::{native_piece, role_of_letter};
use super::{Chess, GEOMETRY, point_of, role_of, square_of};
use crate::rules::{Game, Move, MoveKind, Piece, Point, ReadError, Role, text};

pub(super) fn write(chess: &Chess, mv: NativeMove) -> String {
    let board = chess.board();
    let choice = chess.choice(mv);
    let mut san = String::new();
    if choice.is(MoveKind::Castle) {
        san += if Wing::of(mv.from, mv.to) == Wing::King { "O-O" } else { "O-O-O" };
    } else {
        match board.piece_on(mv.from) {
            Some(NativePiece::Pawn) | None if choice.is(MoveKind::Capture) => {
                san.push(mv.from.file().into());
            }
            Some(NativePiece::Pawn) | None => {}
            Some(piece) => {
                san.push(role_of(piece).letter());
                san += &disambiguation(chess, piece, mv);
            }
        }
        if choice.is(MoveKind::Capture) {
            san.push('x');
        }
        san += &mv.to.to_string();
        if let Some(piece) = mv.promotion {
            san.extend(['=', role_of(piece).letter()]);
        }
    }
    let after = chess.position.after(mv).board;
    if !after.checkers().is_empty() {
        san.push(if after.generate_moves(|_| true) { '+' } else { '#' });
    }
    san
}

/// As much of the starting square as tells this piece from the others that could move there.
fn disambiguation(chess: &Chess, piece: NativePiece, mv: NativeMove) -> String {
    let mut rivals = Vec::new();
    let others = chess.board().pieces(piece) ^ mv.from.bitboard();
    chess.board().generate_moves_for(others, |moves| {
        if moves.to.has(mv.to) {
            rivals.push(moves.from);
        }
        false
    });
    if rivals.is_empty() {
        String::new()
    } else if rivals.iter().all(|rival| rival.file() != mv.from.file()) {
        mv.from.file().to_string()
    } else if rivals.iter().all(|rival| rival.rank() != mv.from.rank()) {
        mv.from.rank().to_string()
    } else {
        mv.from.to_string()
    }
}

/// A written move before it meets a position.
#[derive(Clone, Copy)]
struct Syntax {
    role: Option<Role>,
    file: Option<u8>,
    rank: Option<u8>,
    to: Point,
    promotion: Option<Role>,
}

pub(super) fn read(chess: &Chess, written: &str) -> Result<Move, ReadError> {
    if let Some(mv) = read_plain(chess, written) {
        return Ok(mv);
    }
    let bare = text::bare_move(written);
    let bare = bare.trim_end_matches("e.p.").trim_end_matches("ep");
    match bare.to_ascii_uppercase().replace('0', "O").replace('-', "").as_str() {
        "OO" => return castle(chess, Wing::King),
        "OOO" => return castle(chess, Wing::Queen),
        "PASS" => return Ok(Move::Pass),
        _ => {}
    }
    let letters: Vec<char> = bare
        .chars()
        .filter(|letter| !matches!(letter, 'x' | 'X' | '×' | ':' | '-' | '=' | '(' | ')' | '/'))
        .map(without_figurine)
        .collect();
    // `bc4` is a pawn's capture or a bishop's move, and `B2B4` a pawn's step in capitals.
    let piece_first = letters.first().is_some_and(char::is_ascii_uppercase);
    let mut readings = [piece_first, !piece_first]
        .into_iter()
        .filter_map(|with_piece| parse(&letters, with_piece))
        .map(|syntax| resolve(chess, syntax));
    let first = readings.next().ok_or(ReadError::Unreadable)?;
    // A capital B is a bishop unless both squares follow; guessing a pawn would misread `Bc4`.
    let may_guess = !piece_first || letters.len() > 3;
    match first {
        Err(_) if may_guess => readings.find(Result::is_ok).unwrap_or(first),
        _ => first,
    }
}

/// The short way for nearly every move of a file: standard SAN that names one legal move.
fn read_plain(chess: &Chess, written: &str) -> Option<Move> {
    match written {
        "O-O" => return castle(chess, Wing::King).ok(),
        "O-O-O" => return castle(chess, Wing::Queen).ok(),
        _ => {}
    }
    let mut letters = ArrayVec::<char, 6>::new();
    let end = written.bytes().rposition(|byte| !matches!(byte, b'+' | b'#'))?;
    for &byte in written.as_bytes()[..=end].iter().filter(|byte| !matches!(byte, b'x' | b'=')) {
        letters.try_push(byte.into()).ok()?;
    }
    let Syntax { role, file, rank, to: target, promotion: promoted } =
        parse(&letters, letters.first()?.is_ascii_uppercase())?;
    let (board, to) = (chess.board(), square_of(target)?);
    let piece = native_piece(role.unwrap_or(Role::Pawn))?;
    let promotion = promoted.map_or(Some(None), |role| native_piece(role).map(Some))?;
    let file = file.or(role.is_none().then_some(target.file));
    let named = file.map_or(BitBoard::FULL, |file| File::index(file.into()).bitboard())
        & rank.map_or(BitBoard::FULL, |rank| Rank::index(rank.into()).bitboard());
    let in_reach = match piece {
        NativePiece::Knight => get_knight_moves(to),
        NativePiece::Bishop => get_bishop_rays(to),
        NativePiece::Rook => get_rook_rays(to),

        NativePiece::King => get_king_moves(to),
        NativePiece::Pawn | NativePiece::Queen => BitBoard::FULL,
    };
    // A king onto its own rook is castling, which takes the long way.
    if board.colors(board.side_to_move()).has(to) {
        return None;
    }
    let mut legal = (board.colored_pieces(board.side_to_move(), piece) & named & in_reach)
        .into_iter()
        .filter(|&from| board.is_legal(NativeMove { from, to, promotion }));
    let from = legal.next().filter(|_| legal.next().is_none())?;
    Some(Move::Step { from: point_of(from), to: target, promotion: promoted })
}

fn without_figurine(character: char) -> char {
    match character {
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        '♙' | '♟' => 'P',
        _ => character,
    }
}

fn parse(letters: &[char], with_piece: bool) -> Option<Syntax> {
    let role_named = |letter: &char| role_of_letter(letter.to_ascii_uppercase());
    let index = |letter: char, first: char| {
        let index = (letter.to_ascii_lowercase() as u32).checked_sub(first as u32)?;
        (index < 8).then_some(index as u8)
    };
    let (role, letters) = match letters.split_first() {
        Some((first, rest)) if with_piece => (Some(role_named(first)?), rest),
        _ => (None, letters),
    };
    let (promotion, letters) = match letters.split_last() {
        Some((last, rest)) if last.is_ascii_alphabetic() => (Some(role_named(last)?), rest),
        _ => (None, letters),
    };
    let [origin @ .., to_file, to_rank] = letters else { return None };
    let (file, rank) = match *origin {
        [] => (None, None),
        [rank] if rank.is_ascii_digit() => (None, Some(index(rank, '1')?)),
        [file] => (Some(index(file, 'a')?), None),
        [file, rank] => (Some(index(file, 'a')?), Some(index(rank, '1')?)),
        _ => return None,
    };
    let to = Point::new(index(*to_file, 'a')?, index(*to_rank, '1')?);
    // No pawn's move is written `bb3`, so that is a bishop's.
    let repeats_file = role.is_none() && rank.is_none() && file == Some(to.file);
    (!repeats_file).then_some(Syntax { role, file, rank, to, promotion })
}

fn resolve(chess: &Chess, syntax: Syntax) -> Result<Move, ReadError> {
    let Syntax { role, file, rank, to, promotion } = syntax;
    if let (None, Some(file), Some(rank)) = (role, file, rank) {
        return Ok(Move::Step { from: Point::new(file, rank), to, promotion });
    }
    let role = role.unwrap_or(Role::Pawn);
    // A pawn's move that names no file goes straight ahead.
    let file = file.or((role == Role::Pawn).then_some(to.file));
    let verdicts = GEOMETRY
        .points()
        .filter(|from| file.is_none_or(|file| from.file == file))
        .filter(|from| rank.is_none_or(|rank| from.rank == rank))
        .filter(|&from| chess.piece_at(from) == Some(Piece::new(chess.turn(), role)))
        .map(|from| chess.examine(Move::Step { from, to, promotion }));
    ReadError::settle(role, verdicts)
}

fn castle(chess: &Chess, wing: Wing) -> Result<Move, ReadError> {
    let board = chess.board();
    let mover = board.side_to_move();
    let attempt =
        wing.rook(board, mover).map(|rook| Move::step(point_of(board.king(mover)), point_of(rook)));
    match attempt {
        Some(attempt) => chess.examine(attempt).map(|choice| choice.mv),
        None => Err(castling::refusal(chess, wing)),
    }
    .map_err(ReadError::Illegal)
}
