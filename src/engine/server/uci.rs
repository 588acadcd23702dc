//! The engine's end of UCI and UCCI.

use std::fmt::Display;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use super::go::{Go, first_moves, inform, legal_among};
use super::position::read_position;
use super::worker::{MOST_HASH_MIB, MOST_THREADS, Worker};
use super::{AUTHOR, NAME, Server, VERSION, say};
use crate::engine::error::excerpt;
use crate::engine::wire::split_word;
use crate::engine::{Level, Protocol, Resources, Tablebase, book, usual_game};
use crate::rules::{Game, GameKind, Move, Side, Variant};

const MOST_LINES: usize = 128;
const NO_FILE: &str = "<empty>";

pub(super) struct UciServer {
    worker: Worker,
    protocol: Protocol,
    variant: Variant,
    /// Or what was wrong with the last position, which leaves none to search.
    game: Result<Box<dyn Game>, String>,
    /// UCCI's `banmoves`, which hold until the next position.
    banned: Vec<Move>,
    lines: usize,
    tables: Option<Tablebase>,
    /// Of UCCI's clock.
    unit: Duration,
    /// The search to make if the opponent plays the move that is being pondered on.
    pondered: Option<(Go, Option<Box<dyn Game>>)>,
}

impl UciServer {
    pub(super) fn new(worker: Worker) -> Self {
        let variant = worker.kind.usual_variant();
        Self {
            worker,
            protocol: Protocol::Uci,
            variant,
            game: Ok(usual_game(variant)),
            banned: Vec::new(),
            lines: 1,
            tables: None,
            unit: Duration::from_secs(1),
            pondered: None,
        }
    }

    fn greet(&mut self, protocol: Protocol) {
        self.protocol = protocol;
        say(format_args!("id name {NAME} {VERSION}\nid author {AUTHOR}"));
        let Resources { hash_mib, threads } = Resources::default();
        let spin = |default, max| format!("spin default {default} min 1 max {max}");
        let check = || "check default false".to_owned();
        // A spin has no place for 9.1, and a program that sends the default back must not make it 10.
        let whole = Level::all().filter(|&level| level <= self.worker.level).map(Level::number);
        let whole = whole.filter(|&number| number <= Level::STRONGEST.number()).max().unwrap_or(1);
        let level = spin(whole.into(), Level::STRONGEST.number().into());
        let (hash, threads) = (spin(hash_mib, MOST_HASH_MIB), spin(threads, MOST_THREADS));
        let no_file = || format!("string default {NO_FILE}");
        let mut options = match protocol {
            Protocol::Ucci => vec![
                ("usemillisec", check()),
                ("hashsize", hash),
                ("threads", threads),
                ("multipv", spin(1, MOST_LINES)),
                ("level", level),
                ("usebook", check()),
                ("bookfiles", no_file()),
                ("newgame", "button".to_owned()),
            ],
            _ => vec![
                ("name Hash", hash),
                ("name Threads", threads),
                ("name MultiPV", spin(1, MOST_LINES)),
                ("name Level", level),
                ("name Ponder", check()),
                ("name OwnBook", check()),
                ("name BookFile", no_file()),
                ("name Clear Hash", "button".to_owned()),
            ],
        };
        if self.worker.kind == GameKind::Chess {
            options.push(("name UCI_Chess960", check()));
            options.push(("name SyzygyPath", no_file()));
        }
        for (name, kind) in options {
            say(format_args!("option {name} type {kind}"));
        }
        say(format_args!("{}ok", protocol.key()));
    }

    /// Takes `name N value V` or UCCI's `N V`.
    fn set_option(&mut self, arguments: &str) -> Result<(), String> {
        let typed = arguments;
        let arguments = arguments.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let (name, value) = match arguments.strip_prefix("name ") {
            Some(rest) => {
                rest.split_once(" value ").unwrap_or((rest.trim_end_matches(" value"), ""))
            }
            None => split_word(&arguments),
        };
        // Paths keep their capitals and spaces.
        let before = if arguments.starts_with("name ") { 3 } else { 1 };
        let paths = (0..before).fold(typed, |rest, _| split_word(rest).1).trim();
        let bad_value = || format!("{name} cannot be {:?}", excerpt(value));
        let up_to = |most: usize| {
            value
                .parse::<i64>()
                .map(|number| number.clamp(1, most as i64) as usize)
                .map_err(|_| bad_value())
        };
        let is_on = || match value {
            "true" | "on" => Ok(true),
            "false" | "off" => Ok(false),
            _ => Err(bad_value()),
        };
        match name {
            "hash" | "hashsize" => self.worker.resources.hash_mib = up_to(MOST_HASH_MIB)?,
            "threads" => self.worker.resources.threads = up_to(MOST_THREADS)?,
            "multipv" => self.lines = up_to(MOST_LINES)?,
            "level" => self.worker.level = value.parse().map_err(|_| bad_value())?,
            "ownbook" | "usebook" => self.worker.uses_books = is_on()?,
            "bookfile" | "bookfiles" => self.set_books(paths)?,
            "clear hash" | "newgame" => self.worker.is_new_game = true,
            "usemillisec" => self.unit = Duration::from_millis(if is_on()? { 1 } else { 1000 }),
            "uci_chess960" if self.worker.kind == GameKind::Chess => {
                self.variant = if is_on()? { Variant::Chess960 } else { Variant::Chess };
            }
            "syzygypath" if self.worker.kind == GameKind::Chess => self.set_tables(paths)?,
            // It only announces that `go ponder` may come.
            "ponder" => {}
            _ => return Err(format!("there is no option {:?}", excerpt(name))),
        }
        Ok(())
    }

    /// Takes paths with semicolons between them.
    fn set_books(&mut self, list: &str) -> Result<(), String> {
        let names = list.split(';').map(str::trim).filter(|name| !matches!(*name, "" | NO_FILE));
        let paths: Vec<PathBuf> = names.map(PathBuf::from).collect();
        for path in &paths {
            book::open_for(path, self.worker.kind).map_err(|error| error.to_string())?;
        }
        self.worker.books = paths;
        Ok(())
    }

    fn inform(&self, text: impl Display) {
        inform(self.protocol, text);
    }

    /// After an error there are none.
    fn set_tables(&mut self, folders: &str) -> Result<(), String> {
        self.tables = None;
        if !matches!(folders, "" | NO_FILE) {
            let tables = Tablebase::open(folders).map_err(|error| error.to_string())?;
            let (count, men) = (tables.count(), tables.men());
            self.inform(format_args!("found {count} tables of up to {men} men"));
            self.tables = Some(tables);
        }
        Ok(())
    }

    fn set_position(&mut self, arguments: &str) -> Result<(), String> {
        self.game = read_position(self.variant, arguments, |fault| {
            self.inform(format_args!("left out: {fault}"));
        });
        self.banned.clear();
        self.game.as_ref().map(drop).map_err(String::clone)
    }

    fn go(&mut self, arguments: &str) -> Result<(), String> {
        let side = self.game.as_ref().map_or(Side::First, |game| game.turn());
        let mut go = Go::read(arguments, side, self.unit);
        go.limits.lines = self.lines;
        go.limits.tables = self.tables.clone();
        let game = self.game.clone().and_then(|game| {
            go.limits.only = first_moves(&*game, arguments, &self.banned)?;
            Ok(game)
        });
        let game = game.inspect_err(|cause| self.complain(&format!("no move: {cause}"))).ok();
        self.pondered = go.ponder.then(|| (go.clone(), game.clone()));
        self.search(go, game)
    }

    /// Searches again, now on the clock. The table still holds what pondering found.
    fn ponder_hit(&mut self) -> Result<(), String> {
        let Some((mut go, game)) = self.pondered.take() else { return Ok(()) };
        self.worker.discard();
        go.ponder = false;
        self.search(go, game)
    }

    fn search(&mut self, go: Go, game: Option<Box<dyn Game>>) -> Result<(), String> {
        let protocol = self.protocol;
        self.worker.start(go.length(), move |computer, signals| {
            go.run(game.as_deref(), protocol, computer, signals)
        })
    }
}

impl Server for UciServer {
    fn obey(&mut self, line: &str) -> Result<ControlFlow<()>, String> {
        let (command, arguments) = split_word(line);
        match command {
            "uci" => self.greet(Protocol::Uci),
            "ucci" if self.worker.kind == GameKind::Xiangqi => self.greet(Protocol::Ucci),
            "isready" => {
                self.worker.prepare();
                say("readyok");
            }
            "setoption" => self.set_option(arguments)?,
            "ucinewgame" => self.worker.is_new_game = true,
            "position" => self.set_position(arguments)?,
            "banmoves" => {
                let words: Vec<&str> = arguments.split_whitespace().collect();
                self.banned =
                    self.game.iter().flat_map(|game| legal_among(&**game, &words)).collect();
            }
            "go" => self.go(arguments)?,
            "ponderhit" => self.ponder_hit()?,
            "stop" | "quit" => {
                self.pondered = None;
                self.worker.interrupt();
                self.worker.finish();
            }
            "debug" | "register" => {}
            _ => return Err(format!("unknown command {:?}", excerpt(command))),
        }
        if command != "quit" {
            return Ok(ControlFlow::Continue(()));
        }
        if self.protocol == Protocol::Ucci {
            say("bye");
        }
        Ok(ControlFlow::Break(()))
    }

    fn miss(&mut self, command: &str, cause: &str) -> Result<(), String> {
        if matches!(command, "position" | "banmoves") {
            self.game = Err(cause.to_owned());
        }
        Err(cause.to_owned())
    }

    fn complain(&self, complaint: &str) {
        self.inform(format_args!("error: {complaint}"));
    }

    fn worker(&mut self) -> &mut Worker {
        &mut self.worker
    }
}
