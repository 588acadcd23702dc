//! A tree of moves as a file gives it, before the rules have seen it.

use super::diagnostic::{BadMove, Cause};
use super::{Code, Diagnostic, Loaded, MOST_MOVES, MOST_PLIES, MOST_WARNINGS};

use crate::record::{NodeId, Notes, Record, Verdict};
use crate::rules::{Game, Move, ReadError, Setup, SetupError, Side, Variant};

struct Entry {
    mv: Move,
    /// Whose move the file says it is, if it says.
    side: Option<Side>,
    line: Option<usize>,
    notes: Notes,
    children: Vec<usize>,
}

pub(super) struct Draft {
    pub(super) setup: Setup,
    pub(super) tags: Vec<(String, String)>,
    /// If the file states none, it is read from the board.
    pub(super) verdict: Option<Verdict>,
    pub(super) error: Option<Diagnostic>,
    pub(super) warnings: Vec<Diagnostic>,
    /// The first is the start, and has no move.
    entries: Vec<Entry>,
}

impl Draft {
    pub(super) const ROOT: usize = 0;

    pub(super) fn new(setup: Setup) -> Self {
        let root = Entry {
            mv: Move::Pass,
            side: None,
            line: None,
            notes: Notes::default(),
            children: Vec::new(),
        };
        Self {
            setup,
            tags: Vec::new(),
            verdict: None,
            error: None,
            warnings: Vec::new(),
            entries: vec![root],
        }
    }

    pub(super) fn tag(&mut self, name: &str, value: &str) {
        if !value.trim().is_empty() {
            self.tags.push((name.to_owned(), value.trim().to_owned()));
        }
    }

    pub(super) fn warn(&mut self, line: Option<usize>, cause: impl Into<Cause>) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(Diagnostic::new(line, cause));
        }
    }

    /// Adds a move as the last alternative after `parent`. Past the limit, it sets `error`.
    pub(super) fn add(
        &mut self,
        parent: usize,
        mv: Move,
        side: Option<Side>,
        line: Option<usize>,
    ) -> usize {
        if self.entries.len() > MOST_MOVES {
            self.error.get_or_insert_with(|| too_many_moves(line));
            return parent;
        }
        let child = self.entries.len();
        self.entries[parent].children.push(child);
        self.entries.push(Entry { mv, side, line, notes: Notes::default(), children: Vec::new() });
        child
    }

    pub(super) fn add_line(&mut self, moves: impl IntoIterator<Item = (Move, Option<usize>)>) {
        moves.into_iter().fold(Self::ROOT, |parent, (mv, line)| self.add(parent, mv, None, line));
    }

    pub(super) fn notes(&mut self, entry: usize) -> &mut Notes {
        &mut self.entries[entry].notes
    }

    pub(super) fn first_move(&self) -> Option<(Move, Option<Side>)> {
        let first = &self.entries[*self.entries[Self::ROOT].children.first()?];
        Some((first.mv, first.side))
    }

    /// For a file that does not name its rule: the first of `variants` that allows every move.
    pub(super) fn check_under_any(mut self, variants: &[Variant]) -> Loaded {
        let diagnostics = |loaded: &Loaded| (loaded.error.is_some(), loaded.warnings.len());
        let faults_of_file = (self.error.is_some(), self.warnings.len());
        let mut attempts = Vec::new();
        for &variant in variants {
            self.setup.variant = variant;
            let loaded = self.check();
            if loaded.record.is_some() && diagnostics(&loaded) == faults_of_file {
                return loaded;
            }
            attempts.push(loaded);
        }
        attempts.into_iter().min_by_key(diagnostics).unwrap_or_default()
    }

    /// Plays the tree through. An illegal move is left out with all that follows it.
    pub(super) fn check(&self) -> Loaded {
        let mut game = match self.setup.validate() {
            Ok(game) => game,
            Err(error) => {
                return self
                    .error
                    .clone()
                    .unwrap_or_else(|| impossible_start(None, &self.setup, error))
                    .into();
            }
        };
        let mut loaded =
            Loaded { record: None, error: self.error.clone(), warnings: self.warnings.clone() };
        let mut record = Record::new(self.setup.clone());
        record.tags.clone_from(&self.tags);
        let mut pending = vec![(Self::ROOT, Record::ROOT, 0, true)];
        while let Some((index, parent, plies, on_main_line)) = pending.pop() {
            game.rewind_to(plies);
            let entry = &self.entries[index];
            let played = if index == Self::ROOT {
                Ok(Record::ROOT)
            } else {
                play(&mut *game, &mut record, parent, entry)
            };
            match played {
                Ok(node) => {
                    if entry.notes != Notes::NONE {
                        record.notes_mut(node).clone_from(&entry.notes);
                    }
                    if on_main_line && entry.children.is_empty() {
                        record.verdict = game.outcome().into();
                    }
                    let children = entry.children.iter().enumerate().rev();
                    let plies = game.history().len();
                    pending.extend(
                        children.map(|(order, &child)| {
                            (child, node, plies, on_main_line && order == 0)
                        }),
                    );
                }
                Err(diagnostic) => loaded.note_fault(diagnostic, on_main_line),
            }
        }
        record.verdict = self.verdict.unwrap_or(record.verdict);
        Loaded { record: Some(record), ..loaded }
    }
}

fn play(
    game: &mut dyn Game,
    record: &mut Record,
    mut parent: NodeId,
    entry: &Entry,
) -> Result<NodeId, Diagnostic> {
    // A side that moves twice running has let the other pass.
    let pass = entry.side.is_some_and(|side| side != game.turn()).then_some(Move::Pass);
    for mv in pass.into_iter().chain([entry.mv]) {
        let written = || game.geometry().write(mv);
        let legal =
            admit(game, Ok(mv)).map_err(|cause| bad_move(game, entry.line, &written(), &cause))?;
        game.play_unchecked(legal);
        parent = record.add(parent, legal);
    }
    Ok(parent)
}

impl Loaded {
    /// A fault in the main line makes the game a bad one; elsewhere it only cuts a variation.
    pub(super) fn note_fault(&mut self, mut diagnostic: Diagnostic, on_main_line: bool) {
        if on_main_line {
            self.error.get_or_insert(diagnostic);
        } else if self.warnings.len() < MOST_WARNINGS {
            diagnostic.ends_variation = true;
            self.warnings.push(diagnostic);
        }
    }
}

/// Why a move of a record cannot be played.
pub(super) enum Unplayable {
    Wrong(ReadError),
    TooLong,
}

pub(super) fn admit(game: &dyn Game, read: Result<Move, ReadError>) -> Result<Move, Unplayable> {
    if game.history().len() >= MOST_PLIES {
        return Err(Unplayable::TooLong);
    }
    read.and_then(|mv| game.admit_recorded(mv).map_err(ReadError::Illegal))
        .map_err(Unplayable::Wrong)
}

pub(super) fn bad_move(
    game: &dyn Game,
    line: Option<usize>,
    written: &str,
    cause: &Unplayable,
) -> Diagnostic {
    let Unplayable::Wrong(error) = cause else {
        return Diagnostic::new(line, Code::TooManyPlies.about(MOST_PLIES));
    };
    let bad = BadMove {
        kind: game.kind(),
        geometry: game.geometry(),
        turn: game.turn(),
        number: game.move_number(),
        written: written.to_owned(),
        error: error.clone(),
    };
    Diagnostic::new(line, Cause::Move(Box::new(bad)))
}

pub(super) fn too_many_moves(line: Option<usize>) -> Diagnostic {
    Diagnostic::new(line, Code::TooManyMoves.about(MOST_MOVES))
}

pub(super) fn impossible_start(
    line: Option<usize>,
    setup: &Setup,
    error: SetupError,
) -> Diagnostic {
    Diagnostic::new(line, Cause::Start(setup.variant.game(), error))
}
