//! Finds engines on this machine, and finds out what a program is.

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Answer, EngineOption, EngineSpec, NEVER, Purpose, START_TIME, connect, usual_game};
use crate::engine::{EngineError, Protocol, TimeBudget};
use crate::rules::GameKind::{self, Chess, Gomoku, Xiangqi};

/// How the file names of known engines begin. Builds add such endings as `-windows-x86-64`.
const KNOWN: [(&str, &[GameKind]); 11] = [
    ("stockfish", &[Chess]),
    ("fairy-stockfish", &[Chess, Xiangqi]),
    ("ethereal", &[Chess]),
    ("glaurung", &[Chess]),
    ("toga2", &[Chess]),
    ("lc0", &[Chess]),
    ("pikafish", &[Xiangqi]),
    ("eleeye", &[Xiangqi]),
    ("sjaakii", &[Xiangqi]),
    ("rapfi", &[Gomoku]),
    ("pbrain", &[Gomoku]),
];

/// Package managers use these, which a desktop's PATH often lacks.
const OTHER_FOLDERS: &[&str] =
    if cfg!(unix) { &["/usr/games", "/usr/local/bin", "/opt/homebrew/bin"] } else { &[] };

/// The wait for a greeting while another protocol is still to be tried.
const FIRST_TRY: Duration = Duration::from_secs(2);

fn folders() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    (env::split_paths(&path).chain(OTHER_FOLDERS.iter().map(PathBuf::from)))
        .filter(|folder| folder.is_absolute())
        .collect()
}

#[cfg(unix)]
fn is_program(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_program(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
}

/// Where a program that is given by its bare name is.
pub(super) fn locate(program: &Path) -> PathBuf {
    let folders = if program.components().count() == 1 { folders() } else { Vec::new() };
    let mut with_ending = program.as_os_str().to_owned();
    with_ending.push(env::consts::EXE_SUFFIX);
    (folders.iter().flat_map(|folder| [folder.join(program), folder.join(&with_ending)]))
        .find(|path| is_program(path))
        .unwrap_or_else(|| program.to_owned())
}

/// The known engines that are installed, each with a game that it plays. None is run.
pub(crate) fn installed() -> Vec<(GameKind, PathBuf)> {
    installed_in(&folders())
}

pub(super) fn installed_in(folders: &[PathBuf]) -> Vec<(GameKind, PathBuf)> {
    let mut found = Vec::new();
    for entry in folders.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten() {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let known = KNOWN.iter().find(|(beginning, _)| name.starts_with(beginning));
        if let Some((_, games)) = known.filter(|_| is_program(&entry.path())) {
            found.extend(games.iter().map(|&game| (game, entry.path())));
        }
    }
    // As in a shell, the earliest folder wins.
    found.sort_by_key(|(game, path)| (*game, path.file_name().map(ToOwned::to_owned)));
    found.dedup_by(|one, other| one.0 == other.0 && one.1.file_name() == other.1.file_name());
    found
}

/// Runs a program to learn its protocol, name and options, and that it plays `game`.
pub(crate) fn probe(
    program: &Path,
    game: GameKind,
) -> Result<(EngineSpec, Vec<EngineOption>), EngineError> {
    let protocols = Protocol::for_game(game);
    // An engine may ignore the wrong greeting, or just be slow to load: try each briefly first.
    let brief = protocols.iter().filter(|_| protocols.len() > 1).map(|&one| (one, FIRST_TRY));
    let patient = protocols.iter().map(|&one| (one, START_TIME));
    let mut failure = EngineError::Unsupported(game.key().to_owned());
    for (protocol, patience) in brief.chain(patient) {
        match probe_as(program, game, protocol, patience) {
            Err(error @ (EngineError::Silent(_) | EngineError::Crashed(_))) => failure = error,
            verdict => return verdict,
        }
    }
    Err(failure)
}

fn probe_as(
    program: &Path,
    game: GameKind,
    protocol: Protocol,
    patience: Duration,
) -> Result<(EngineSpec, Vec<EngineOption>), EngineError> {
    let mut spec = EngineSpec {
        name: program.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        game,
        protocol,
        program: program.to_owned(),
        arguments: Vec::new(),
        options: Default::default(),
    };
    let mut client = connect(&spec, patience, &NEVER)?;
    // Chess and xiangqi share UCI, so only a move shows which one an engine plays.
    if protocol != Protocol::Gomocup {
        let time = TimeBudget::for_move(Duration::from_millis(50));
        let answer = client
            .choose(&*usual_game(game.usual_variant()), time, Purpose::Move, &NEVER, &mut drop)
            .map_err(|error| match error {
                EngineError::IllegalMove(_) => EngineError::Unsupported(game.key().to_owned()),
                other => other,
            })?;
        if matches!(answer, Answer::Declined(_)) {
            return Err(EngineError::Unsupported(game.key().to_owned()));
        }
    }
    let identity = client.identity();
    spec.name = identity.name.filter(|name| !name.is_empty()).unwrap_or(spec.name);
    Ok((spec, identity.options))
}
