//! Gomoku: freestyle, standard, renju and caro.

pub(crate) mod board;
mod info;
pub(crate) mod opening;
mod renju;

use std::ops::RangeInclusive;

use self::board::{Board, Content, cell_of, point_of};
pub(super) use self::info::INFO;
use super::{
    BySide, Cause, Choice, Ending, Foul, Game, Geometry, Move, MoveKind, Notation, Outcome, Piece,
    Point, ReadError, Refusal, Role, Setup, SetupError, Side, Start, Variant, text,
};

pub(crate) const SIZES: RangeInclusive<u8> = 9..=20;
pub(crate) const USUAL_SIZE: u8 = 15;
/// Renju allows a pass once this many stones are down.
const STONES_BEFORE_PASSING: usize = 3;

/// A board with `size` lines a side.
pub(crate) const fn geometry(size: u8) -> Geometry {
    Geometry { files: size, ranks: size, first_rank: 1 }
}

#[derive(Clone)]
pub(crate) struct Gomoku {
    board: Board,
    turn: Side,
    stones: usize,
    history: Vec<Move>,
    /// A five or a foul, after which there is no move.
    decided: Option<Outcome>,
}

impl Gomoku {
    pub(crate) fn new(setup: &Setup) -> Result<Self, SetupError> {
        let size = setup.size.unwrap_or(USUAL_SIZE);
        if !SIZES.contains(&size) {
            return Err(SetupError::BoardSize(size));
        }
        let board = Board::empty(setup.variant, size);
        let mut gomoku =
            Self { board, turn: Side::First, stones: 0, history: Vec::new(), decided: None };
        match &setup.start {
            Start::Usual => {}
            Start::Fen(_) => return Err(SetupError::NeedsStones),
            Start::Stones { stones, turn } => gomoku.set_up(stones, *turn)?,
        }
        Ok(gomoku)
    }

    fn set_up(&mut self, lists: &BySide<String>, turn: Option<Side>) -> Result<(), SetupError> {
        let geometry = self.geometry();
        let names = BySide::from_fn(|side| self.split_moves(&lists[side]));
        for &side in Side::ALL {
            for name in &names[side] {
                let point = geometry.read(name).filter(|&point| geometry.contains(point));
                let cell = cell_of(point.ok_or_else(|| SetupError::BadPoint(name.clone()))?);
                if self.board.at(cell) != Content::Empty {
                    return Err(SetupError::TwoStones(name.clone()));
                }
                self.board.place(cell, side);
                self.stones += 1;
            }
        }
        let black_is_one_ahead = names[Side::First].len() == names[Side::Second].len() + 1;
        self.turn = turn.unwrap_or(if black_is_one_ahead { Side::Second } else { Side::First });
        self.decided = match BySide::from_fn(|side| !self.lines_of(side).is_empty()).0 {
            [true, true] => return Err(SetupError::BothHaveFive),
            [true, false] => Some(Outcome::win(Side::First, Ending::Five)),
            [false, true] => Some(Outcome::win(Side::Second, Ending::Five)),
            [false, false] => None,
        };
        Ok(())
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    fn lines_of(&self, side: Side) -> Vec<[Point; 2]> {
        let mut lines: Vec<[Point; 2]> = (self.geometry().points().map(cell_of))
            .filter(|&cell| self.board.at(cell) == Content::Stone(side))
            .flat_map(|cell| self.board.winning_lines(cell, side))
            .collect();
        lines.sort();
        lines.dedup();
        lines
    }

    fn examine_pass(&self) -> Result<Choice, Refusal> {
        if self.variant() != Variant::Renju {
            Err(Cause::NoPassing.into())
        } else if self.stones < STONES_BEFORE_PASSING {
            Err(Cause::PassTooEarly.into())
        } else {
            Ok(Choice::new(Move::Pass, MoveKind::Pass))
        }
    }

    fn count_sequences(&mut self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let moves = self.moves();
        if depth == 1 {
            return moves.len() as u64;
        }
        let mut nodes = 0;
        for choice in moves {
            self.play_unchecked(choice.mv);
            nodes += self.count_sequences(depth - 1);
            self.undo();
        }
        nodes
    }
}

impl Game for Gomoku {
    fn variant(&self) -> Variant {
        self.board.variant()
    }

    fn geometry(&self) -> Geometry {
        self.board.geometry()
    }

    fn piece_at(&self, point: Point) -> Option<Piece> {
        match self.geometry().contains(point).then(|| self.board.at(cell_of(point)))? {
            Content::Stone(side) => Some(Piece::new(side, Role::Stone)),
            Content::Empty | Content::Border => None,
        }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn move_number(&self) -> u32 {
        self.history.len() as u32 + 1
    }

    fn history(&self) -> &[Move] {
        &self.history
    }

    fn moves(&self) -> Vec<Choice> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let mut scratch = self.board.clone();
        (self.board.empty_cells())
            .filter(|&cell| scratch.foul(cell, self.turn).is_none())
            .map(|cell| Choice::new(Move::Place(point_of(cell)), MoveKind::Place))
            .chain(self.examine_pass())
            .collect()
    }

    fn examine(&self, attempt: Move) -> Result<Choice, Refusal> {
        let point = match attempt {
            _ if self.outcome().is_some() => return Err(Cause::GameOver.into()),
            Move::Step { .. } => return Err(Cause::WrongKindOfMove.into()),
            Move::Pass => return self.examine_pass(),
            Move::Place(point) if self.geometry().contains(point) => point,
            Move::Place(_) => return Err(Cause::OffBoard.into()),
        };
        if self.piece_at(point).is_some() {
            return Err(Cause::Occupied.at([point]));
        }
        let mut scratch = self.board.clone();
        match scratch.foul(cell_of(point), self.turn) {
            Some(foul) => {
                Err(foul.cause().at(scratch.foul_stones(cell_of(point)).into_iter().map(point_of)))
            }
            None => Ok(Choice::new(attempt, MoveKind::Place)),
        }
    }

    fn play_unchecked(&mut self, mv: Move) {
        if let Move::Place(point) = mv {
            let cell = cell_of(point);
            self.decided = if self.board.wins(cell, self.turn) {
                Some(Outcome::win(self.turn, Ending::Five))
            } else {
                self.board.foul(cell, self.turn).map(|foul| Outcome::win(!self.turn, foul.ending()))
            };
            self.board.place(cell, self.turn);
            self.stones += 1;
        }
        self.history.push(mv);
        self.turn = !self.turn;
    }

    fn undo(&mut self) -> Option<Move> {
        let mv = self.history.pop()?;
        if let Move::Place(point) = mv {
            self.board.remove(cell_of(point));
            self.stones -= 1;
        }
        self.decided = None;
        self.turn = !self.turn;
        Some(mv)
    }

    fn outcome(&self) -> Option<Outcome> {
        let Geometry { files, ranks, .. } = self.geometry();
        if self.decided.is_some() {
            self.decided
        } else if self.stones == usize::from(files) * usize::from(ranks) {
            Some(Outcome::draw(Ending::FullBoard))
        } else {
            self.history.ends_with(&[Move::Pass; 2]).then_some(Outcome::draw(Ending::TwoPasses))
        }
    }

    fn forbidden(&self) -> Vec<(Point, Foul)> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let mut scratch = self.board.clone();
        (self.board.empty_cells())
            .filter_map(|cell| Some((point_of(cell), scratch.foul(cell, self.turn)?)))
            .collect()
    }

    fn winning_lines(&self) -> Vec<[Point; 2]> {
        match self.decided {
            Some(Outcome { winner: Some(winner), ending: Ending::Five }) => self.lines_of(winner),
            _ => Vec::new(),
        }
    }

    fn write(&self, mv: Move, _: Notation) -> String {
        self.geometry().write(mv)
    }

    fn read(&self, written: &str) -> Result<Move, ReadError> {
        match text::bare_move(written).to_lowercase().as_str() {
            "pass" | "--" => Ok(Move::Pass),
            name => self.geometry().read(name).map(Move::Place).ok_or(ReadError::Unreadable),
        }
    }

    /// Also splits moves that are written without spaces: `h8i9j10`.
    fn split_moves(&self, list: &str) -> Vec<String> {
        let mut moves = Vec::new();
        for word in text::move_words(list) {
            let mut rest = word.as_str();
            while !rest.is_empty() {
                let pass = ["pass", "--"].into_iter().find(|pass| {
                    rest.get(..pass.len()).is_some_and(|start| start.eq_ignore_ascii_case(pass))
                });
                let is_digit = |character: char| character.is_ascii_digit();
                let after_point =
                    rest.trim_start_matches(|c| !is_digit(c)).trim_start_matches(is_digit);
                let (one, others) =
                    rest.split_at(pass.map_or(rest.len() - after_point.len(), str::len));
                moves.push(one.to_owned());
                rest = others;
            }
        }
        moves
    }

    fn fen(&self) -> Option<String> {
        None
    }

    fn perft(&self, depth: u32) -> u64 {
        self.clone().count_sequences(depth)
    }

    fn boxed_clone(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}
