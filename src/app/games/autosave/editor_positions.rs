//! The text of `editor.ron`: unfinished set-ups, which as impossible positions no game file holds.

use std::io;

use serde::{Deserialize, Serialize};

use crate::rules::{EditorPosition, Game, Piece, Setup, Side, Variant};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    positions: Vec<Stored>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    rule: Variant,
    size: Option<u8>,
    /// Each point's name, and its piece's letter in FEN.
    pieces: Vec<(String, char)>,
    turn: Side,
    /// The castling rights that have been given up.
    renounced: Vec<char>,
    en_passant: Option<String>,
}

impl Stored {
    fn of(position: &EditorPosition) -> Self {
        let name = |point| position.geometry().name(point);
        Self {
            rule: position.variant,
            size: position.setup().size,
            pieces: position.pieces.iter().map(|(&at, piece)| (name(at), piece.letter())).collect(),
            turn: position.turn,
            renounced: position.renounced.clone(),
            en_passant: position.en_passant.map(name),
        }
    }

    fn position(self) -> Option<EditorPosition> {
        let start = Setup { size: self.size, ..Setup::usual(self.rule) }.validate().ok()?;
        let point =
            |name: &str| start.geometry().read(name).filter(|&at| start.geometry().contains(at));
        let piece = |letter| {
            let roles = start.kind().roles().iter();
            let mut all =
                roles.flat_map(|&role| Side::ALL.iter().map(move |&side| Piece::new(side, role)));
            all.find(|piece| piece.letter() == letter)
        };
        let mut position = EditorPosition::of(&*start);
        let pieces = self.pieces.iter().map(|(name, letter)| point(name).zip(piece(*letter)));
        position.pieces = pieces.collect::<Option<_>>()?;
        (position.turn, position.renounced) = (self.turn, self.renounced);
        position.en_passant = self.en_passant.as_deref().and_then(point);
        Some(position)
    }
}

pub(super) fn write(positions: &[EditorPosition]) -> io::Result<String> {
    let file = File { version: VERSION, positions: positions.iter().map(Stored::of).collect() };
    ron::to_string(&file).map_err(io::Error::other)
}

pub(super) fn read(bytes: &[u8]) -> io::Result<Vec<EditorPosition>> {
    let file: File = ron::de::from_bytes(bytes).map_err(io::Error::other)?;
    let positions: Option<_> = file.positions.into_iter().map(Stored::position).collect();
    positions.filter(|_| file.version == VERSION).ok_or(io::ErrorKind::InvalidData.into())
}
