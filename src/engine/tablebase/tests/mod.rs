//! The tables here are written by the tests. Each has one value for all its positions.

mod files;
mod rating;
mod search;

use std::path::PathBuf;

use tempfile::TempDir;

use super::checksum::checksum;
use super::file::{Metric, codes};
use super::material::Material;
use super::{Tablebase, TablebaseError};
use crate::rules::chess::Chess;
use crate::rules::{Game, Variant};

const LOSS: u8 = 0;
const BLESSED_LOSS: u8 = 1;
const DRAW: u8 = 2;
const CURSED_WIN: u8 = 3;
const WIN: u8 = 4;

fn chess(fen: &str, moves: &str) -> Chess {
    let mut game = Chess::new(Variant::Chess, Some(fen)).unwrap();
    for text in moves.split_whitespace() {
        game.play_unchecked(game.examine(game.read(text).unwrap()).unwrap().mv);
    }
    game
}

fn material(name: &str) -> Material {
    Material::all().into_iter().find(|material| material.to_string() == name).unwrap()
}

pub(crate) struct TestTables(TempDir);

impl TestTables {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// `values` are for the stronger side to move, and for the weaker.
    pub(crate) fn wdl(self, name: &str, values: [u8; 2]) -> Self {
        self.table(name, Metric::Wdl, &[0x80, values[0], 0x80, values[1]])
    }

    /// The stronger side, to move, wins in this many plies.
    pub(crate) fn dtz(self, name: &str, plies: u8) -> Self {
        // It is constant, has a map of values for each kind of result, and counts in plies.
        self.table(name, Metric::Dtz, &[vec![0x8e, 0], [1, plies - 1].repeat(4)].concat())
    }

    /// For an ending without pawns.
    fn table(self, name: &str, metric: Metric, body: &[u8]) -> Self {
        let men = codes(material(name));
        let mut bytes = metric.magic().to_vec();
        bytes.extend([(men.len() as u8) << 4 | 1, 0]);
        let mut sorted = men.clone();
        sorted.sort_by_key(|code| men.iter().filter(|&other| other == code).count());
        bytes.extend(sorted.iter().map(|code| code * 0x11));
        bytes.resize(bytes.len().next_multiple_of(2), 0);
        bytes.extend(body);
        bytes.resize(64, 0);
        bytes.extend(checksum(&bytes[..]).unwrap());
        self.write(&format!("{name}.{}", metric.extension()), &bytes);
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn damage(&self, name: &str, place: usize) {
        let mut bytes = std::fs::read(self.path(name)).unwrap();
        bytes[place] ^= 4;
        self.write(name, &bytes);
    }

    fn open(&self) -> Result<Tablebase, TablebaseError> {
        Tablebase::open(self.0.path())
    }
}
