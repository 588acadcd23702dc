//! The parts of FEN that chess and xiangqi share.

use super::{Game, GameKind, Geometry, Piece, Point, Role, SetupError, Side, text};

/// A FEN split into its fields, with the pieces read but not yet checked.
pub(super) struct Fen {
    pub(super) pieces: Vec<(Point, Piece)>,
    pub(super) turn: Side,
    /// The fields after the side to move.
    pub(super) rest: Vec<String>,
}

impl Fen {
    pub(super) fn read(
        fen: &str,
        geometry: Geometry,
        role_of: fn(char) -> Option<Role>,
    ) -> Result<Self, SetupError> {
        let fen = text::plain_fen(fen);
        let mut fields = fen.split_whitespace();
        let pieces = read_board(fields.next().ok_or(SetupError::EmptyFen)?, geometry, role_of)?;
        let turn = match fields.next().ok_or(SetupError::MissingTurn)? {
            "w" | "W" | "r" | "R" => Side::First,
            "b" | "B" => Side::Second,
            other => return Err(bad_field("side to move", other)),
        };
        Ok(Self { pieces, turn, rest: fields.map(str::to_owned).collect() })
    }

    pub(super) fn count(&self, side: Side, role: Role) -> usize {
        self.pieces.iter().filter(|(_, piece)| *piece == Piece::new(side, role)).count()
    }

    /// Checks that each side has one `king`, and no more of the other roles than `limits` allow.
    pub(super) fn check_counts(
        &self,
        kind: GameKind,
        king: Role,
        limits: &[(Role, usize)],
    ) -> Result<(), SetupError> {
        for &side in Side::ALL {
            let colour = kind.colour(side);
            let found = self.count(side, king);
            if found != 1 {
                return Err(SetupError::KingCount { colour, role: king.key(), found });
            }
            for &(role, most) in limits {
                let found = self.count(side, role);
                if found > most {
                    return Err(SetupError::TooMany { colour, what: role.key(), found, most });
                }
            }
        }
        Ok(())
    }

    /// Checks that every piece stands where `reachable` says that it can.
    pub(super) fn check_points(
        &self,
        kind: GameKind,
        geometry: Geometry,
        reachable: fn(Piece, Point) -> bool,
    ) -> Result<(), SetupError> {
        match self.pieces.iter().find(|&&(point, piece)| !reachable(piece, point)) {
            Some(&(point, piece)) => Err(SetupError::Unreachable {
                colour: kind.colour(piece.side),
                role: piece.role.key(),
                point: geometry.name(point),
            }),
            None => Ok(()),
        }
    }
}

fn read_board(
    field: &str,
    geometry: Geometry,
    role_of: fn(char) -> Option<Role>,
) -> Result<Vec<(Point, Piece)>, SetupError> {
    let rows: Vec<&str> = field.split('/').collect();
    if rows.len() != usize::from(geometry.ranks) {
        return Err(SetupError::RankCount { found: rows.len(), expected: geometry.ranks });
    }
    let mut pieces = Vec::new();
    for (rank, row) in (0..geometry.ranks).rev().zip(rows) {
        let mut file = 0;
        for letter in row.chars() {
            if let Some(gap @ 1..) = letter.to_digit(10) {
                file += gap as usize;
                continue;
            }
            let role =
                role_of(letter.to_ascii_uppercase()).ok_or(SetupError::UnknownPiece(letter))?;
            let side = if letter.is_ascii_uppercase() { Side::First } else { Side::Second };
            pieces.push((Point::new(file as u8, rank), Piece::new(side, role)));
            file += 1;
        }
        if file != usize::from(geometry.files) {
            let text = row.to_owned();
            return Err(SetupError::RankLength { text, found: file, expected: geometry.files });
        }
    }
    Ok(pieces)
}

pub(super) fn bad_field(field: &'static str, text: &str) -> SetupError {
    SetupError::BadField { field, text: text.to_owned() }
}

/// The two numbers that end a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Counters {
    /// Plies since the last move that resets the move limit.
    pub(super) quiet_plies: u32,
    pub(super) move_number: u32,
}

impl Counters {
    /// Either number may be missing.
    pub(super) fn read(fields: &[String]) -> Result<Self, SetupError> {
        let number = |index: usize, name: &'static str| match fields.get(index) {
            Some(text) => text.parse::<u32>().map_err(|_| bad_field(name, text)),
            None => Ok(0),
        };
        let counters = Self {
            quiet_plies: number(0, "half-move clock")?,
            move_number: number(1, "move number")?.max(1),
        };
        match fields.get(2) {
            Some(extra) => Err(SetupError::ExtraField(extra.clone())),
            None => Ok(counters),
        }
    }

    pub(super) fn after_move(self, mover: Side, resets: bool) -> Self {
        Self {
            quiet_plies: if resets { 0 } else { self.quiet_plies.saturating_add(1) },
            move_number: self.move_number.saturating_add(u32::from(mover == Side::Second)),
        }
    }
}

/// A whole FEN; `middle` is its castling and en-passant fields.
pub(super) fn write(game: &dyn Game, middle: &str, counters: Counters) -> String {
    let geometry = game.geometry();
    let rows: Vec<String> = (0..geometry.ranks)
        .rev()
        .map(|rank| {
            let mut row = Vec::new();
            for file in 0..geometry.files {
                match (game.piece_at(Point::new(file, rank)), row.last_mut()) {
                    (Some(piece), _) => row.push(piece.letter() as u8),
                    (None, Some(gap @ b'1'..=b'8')) => *gap += 1,
                    (None, _) => row.push(b'1'),
                }
            }
            row.into_iter().map(char::from).collect()
        })
        .collect();
    let turn = if game.turn() == Side::First { 'w' } else { 'b' };
    let Counters { quiet_plies, move_number } = counters;
    format!("{} {turn} {middle} {quiet_plies} {move_number}", rows.join("/"))
}
