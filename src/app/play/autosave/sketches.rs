//! The text of `editor.ron`: unfinished set-ups, which as impossible positions no game file holds.

use std::io;

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Piece, Setup, Side, Sketch, Variant};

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
    fn of(sketch: &Sketch) -> Self {
        let name = |point| sketch.geometry().name(point);
        Self {
            rule: sketch.variant,
            size: sketch.setup().size,
            pieces: sketch.pieces.iter().map(|(&at, piece)| (name(at), piece.letter())).collect(),
            turn: sketch.turn,
            renounced: sketch.renounced.clone(),
            en_passant: sketch.en_passant.map(name),
        }
    }

    fn sketch(self) -> Option<Sketch> {
        let start = Setup { size: self.size, ..Setup::usual(self.rule) }.validate().ok()?;
        let point =
            |name: &str| start.geometry().read(name).filter(|&at| start.geometry().contains(at));
        let piece = |letter| {
            let roles = start.kind().roles().iter();
            let mut all =
                roles.flat_map(|&role| Side::ALL.iter().map(move |&side| Piece::new(side, role)));
            all.find(|piece| piece.letter() == letter)
        };
        let mut sketch = Sketch::of(&*start);
        let pieces = self.pieces.iter().map(|(name, letter)| point(name).zip(piece(*letter)));
        sketch.pieces = pieces.collect::<Option<_>>()?;
        (sketch.turn, sketch.renounced) = (self.turn, self.renounced);
        sketch.en_passant = self.en_passant.as_deref().and_then(point);
        Some(sketch)
    }
}

pub(super) fn write(sketches: &[Sketch]) -> io::Result<String> {
    let file = File { version: VERSION, positions: sketches.iter().map(Stored::of).collect() };
    ron::to_string(&file).map_err(io::Error::other)
}

pub(super) fn read(bytes: &[u8]) -> io::Result<Vec<Sketch>> {
    let file: File = ron::de::from_bytes(bytes).map_err(io::Error::other)?;
    let sketches: Option<_> = file.positions.into_iter().map(Stored::sketch).collect();
    sketches.filter(|_| file.version == VERSION).ok_or(io::ErrorKind::InvalidData.into())
}
