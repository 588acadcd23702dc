mod edited;
mod exploring;
mod keeping;
mod saving;
mod searching;
mod speed;
mod transfers;
mod unpacking;

use std::ops::ControlFlow;

use tempfile::TempDir;

use super::*;
use crate::record::Verdict;
use crate::rules::{Setup, Variant};

fn library() -> (TempDir, Library) {
    let home = tempfile::tempdir().unwrap();
    let library = Library::open(home.path()).unwrap();
    (home, library)
}

fn go_on(_: usize, _: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn import(library: &mut Library, text: &str) -> Imported {
    library.import_text(text, |_| ControlFlow::Continue(()))
}

/// A game with an id of its own.
fn game(variant: Variant, moves: &str, tags: &[(&str, &str)], verdict: Verdict) -> Record {
    let mut record = Record::new(Setup::usual(variant));
    record.tags = tags.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
    record.verdict = verdict;
    play(&mut record, moves);
    set_id(&mut record, new_id());
    record
}

fn play(record: &mut Record, moves: &str) {
    let geometry = record.setup().validate().unwrap().geometry();
    while record.forward().is_some() {}
    moves.split_whitespace().for_each(|mv| record.play(geometry.read_move(mv).unwrap()));
}

fn all(library: &Library) -> Vec<Row> {
    library.search(&Filter::default()).unwrap()
}

/// The first player of each game that matches, in order.
fn names(library: &Library, filter: Filter) -> Vec<String> {
    let page = library.summaries(&library.search(&filter).unwrap()).unwrap();
    page.into_iter().map(|(_, summary)| summary.players.0[0].name.clone()).collect()
}
