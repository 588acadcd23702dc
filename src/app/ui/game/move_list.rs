//! Writes the tree of moves out as rows of one height, so that only those in sight are drawn.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;

use crate::app::Step;
use crate::app::games::FrontGame;
use crate::app::language::Language;
use crate::app::settings::Settings;
use crate::app::ui::Arrangement;
use crate::record::{MARK_SIGNS, NodeId, Record};
use crate::rules::{BySide, Game, Move, Notation, Side};

/// In a larger tree, a variation is unfolded only while the cursor is in it.
const MOST_UNFOLDED: usize = 3_000;
/// More than a cell has room for.
const MOST_MARKS: usize = 8;
/// Deeper variations are indented no further.
const DEEPEST: usize = 6;
pub(super) const INDENT: f32 = 12.0;
/// The marks that judge a position, by their numbers in PGN.
const JUDGEMENTS: [(u8, &str); 8] =
    [(10, "="), (13, "∞"), (14, "+="), (15, "=+"), (16, "±"), (17, "-/+"), (18, "+-"), (19, "-+")];

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<MoveList>().add_systems(Update, rewrite.in_set(Step::Sync));
}

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) node: NodeId,
    pub(super) number: u32,
    pub(super) side: Side,
    /// With its marks.
    pub(super) name: String,
}

impl Entry {
    /// As it is written in running text, where the second side's move is numbered only at the start.
    pub(super) fn numbered(&self, is_first: bool) -> String {
        match (self.side, is_first) {
            (Side::First, _) => format!("{}. {}", self.number, self.name),
            (Side::Second, true) => format!("{}… {}", self.number, self.name),
            (Side::Second, false) => self.name.clone(),
        }
    }
}

#[derive(Debug)]
pub(super) enum Row {
    Main { number: u32, moves: BySide<Option<Entry>> },
    Variation { depth: usize, starts: bool, moves: Vec<Entry> },
    Comment { depth: usize, node: NodeId, words: String },
}

/// What the rows depend on.
#[derive(Clone, Copy, PartialEq)]
struct Edition {
    revision: u64,
    notation: Notation,
    width: f32,
    /// The cursor, if the tree is large.
    unfolded_at: Option<NodeId>,
}

#[derive(Resource, Default)]
pub(crate) struct MoveList {
    pub(super) rows: Vec<Row>,
    pub(super) row_of: HashMap<NodeId, usize>,
    pub(super) has_comments: bool,
    edition: Option<Edition>,
}

impl MoveList {
    pub(super) fn entry(&self, node: NodeId) -> Option<&Entry> {
        let is_it = |entry: &&Entry| entry.node == node;
        match self.rows.get(*self.row_of.get(&node)?)? {
            Row::Main { moves, .. } => moves.0.iter().flatten().find(is_it),
            Row::Variation { moves, .. } => moves.iter().find(is_it),
            Row::Comment { .. } => None,
        }
    }
}

fn rewrite(
    front: FrontGame,
    (language, settings, arrangement): (Res<Language>, Res<Settings>, Res<Arrangement>),
    mut list: ResMut<MoveList>,
) {
    let record = front.record();
    let edition = Edition {
        revision: record.revision(),
        notation: language.notation(&settings, front.position().kind()),
        width: arrangement.panel.width() - 56.0,
        unfolded_at: (record.move_count() > MOST_UNFOLDED).then(|| record.cursor()),
    };
    if list.edition == Some(edition) && !front.is_new() && !language.is_changed() {
        return;
    }
    let Ok(game) = record.setup().validate() else { return };
    let has_comments =
        record.all_notes().any(|notes| !notes.preface.is_empty() || !notes.words().is_empty());
    *list = MoveList { has_comments, edition: Some(edition), ..default() };
    let unfolded = edition.unfolded_at.map(|cursor| record.ancestry(cursor).collect());
    RowWriter { record, game, language: &language, edition, unfolded, list: &mut list, room: None }
        .write_tree();
}

enum Task {
    /// Writes what follows a node whose move has been played.
    Continue(NodeId, usize),
    Open(NodeId, Move, usize),
    /// Goes back to this many plies.
    Close(usize),
    /// Plays a move that was written before its alternatives.
    Play(NodeId, Move, usize),
}

struct RowWriter<'a> {
    record: &'a Record,
    game: Box<dyn Game>,
    language: &'a Language,
    edition: Edition,
    /// `None` unfolds everything.
    unfolded: Option<HashSet<NodeId>>,
    list: &'a mut MoveList,
    /// The width left in the last row, if the next move may join it.
    room: Option<f32>,
}

impl RowWriter<'_> {
    fn write_tree(&mut self) {
        let record = self.record;
        let mut tasks = vec![Task::Continue(Record::ROOT, 0)];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Continue(node, depth) => {
                    let main = record.next(node);
                    if let Some((child, mv)) = main {
                        self.write_move(child, mv, depth, false, "");
                        tasks.push(Task::Play(child, mv, depth));
                    }
                    let first = tasks.len();
                    let others = record.children(node).filter(|&child| Some(child) != main);
                    tasks.extend(others.map(|(child, mv)| Task::Open(child, mv, depth + 1)));
                    tasks[first..].reverse();
                }
                Task::Open(node, mv, depth) => {
                    let folded = self.unfolded.as_ref().is_some_and(|open| !open.contains(&node));
                    let more = if folded && record.next(node).is_some() { " …" } else { "" };
                    self.room = None;
                    self.write_move(node, mv, depth, true, more);
                    tasks.push(Task::Close(self.game.history().len()));
                    tasks.extend((!folded).then_some(Task::Play(node, mv, depth)));
                }
                Task::Close(plies) => {
                    self.game.rewind_to(plies);
                    self.room = None;
                }
                Task::Play(node, mv, depth) => {
                    self.game.play_unchecked(mv);
                    tasks.push(Task::Continue(node, depth));
                }
            }
        }
    }

    fn write_move(&mut self, node: NodeId, mv: Move, depth: usize, starts: bool, suffix: &str) {
        let (notes, depth) = (self.record.notes(node), depth.min(DEEPEST));
        let mut name = match mv {
            Move::Pass => self.language.text("pass"),
            _ => self.game.write(mv, self.edition.notation),
        };
        for &mark in notes.marks.iter().take(MOST_MARKS) {
            name += (1..)
                .zip(MARK_SIGNS)
                .find(|&(number, _)| number == mark)
                .map_or("", |(_, sign)| sign);
            name.extend(
                JUDGEMENTS
                    .iter()
                    .filter(|&&(number, _)| number == mark)
                    .flat_map(|&(_, sign)| [" ", sign]),
            );
        }
        name += &super::opening::in_brief(self.language, notes);
        let entry = Entry {
            node,
            number: self.game.move_number(),
            side: self.game.turn(),
            name: name + suffix,
        };
        // An estimate from above, since the fonts belong to egui's pass.
        let width = |is_first| {
            let letters = entry.numbered(is_first);
            10.0 + letters
                .chars()
                .map(|letter| if letter.is_ascii() { 8.0 } else { 15.0 })
                .sum::<f32>()
        };
        let rows = &mut self.list.rows;
        match (rows.last_mut(), self.room) {
            (Some(Row::Main { moves, .. }), Some(_)) if entry.side == Side::Second => {
                (moves[Side::Second], self.room) = (Some(entry), None);
            }
            (Some(Row::Variation { moves, .. }), Some(room)) if width(false) <= room => {
                self.room = Some(room - width(false));
                moves.push(entry);
            }
            _ if depth == 0 => {
                let (number, side, mut moves) = (entry.number, entry.side, BySide::default());
                moves[side] = Some(entry);
                rows.push(Row::Main { number, moves });
                self.room = (side == Side::First).then_some(0.0);
            }
            _ => {
                self.room = Some(self.edition.width - depth as f32 * INDENT - width(true));
                rows.push(Row::Variation { depth, starts, moves: vec![entry] });
            }
        }
        self.list.row_of.insert(node, rows.len() - 1);
        let words = format!("{} {}", notes.preface, notes.words());
        if !words.trim().is_empty() {
            let words = words
                .split_whitespace()
                .flat_map(|word| word.chars().chain([' ']))
                .take(160)
                .collect();
            rows.push(Row::Comment { depth, node, words });
            self.room = None;
        }
    }
}
