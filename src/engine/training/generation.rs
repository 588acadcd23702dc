//! One generation, as files in a folder. Each step looks at its file to see what is left to do.
//!
//! Generation N writes `N.games`, `N.network`, `N.match` and at last `N.result`. A network that
//! wins its match is copied to `best.network`, and plays the next generation's games.

use std::fs;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::TrainingError;
use super::fit::{FitSettings, fit};
use super::games::{Chooser, Games, OwnSearch};
use super::packed::{PackedGame, Source};
use super::teacher::Teacher;
use crate::engine::alphabeta::{Position, scramble, shipped_network};
use crate::engine::matches::Tally;
use crate::engine::network::Network;
use crate::engine::usual_game;
use crate::rules::Variant;
use crate::storage;

pub(crate) struct Plan {
    pub(crate) folder: PathBuf,
    pub(crate) games: usize,
    /// For a move of self-play.
    pub(crate) nodes: u64,
    /// A UCI program that plays the games instead, and the depth to which it searches.
    pub(crate) teacher: Option<(PathBuf, u32)>,
    pub(crate) seed: u64,
    pub(crate) fit: FitSettings,
    pub(crate) match_games: usize,
    pub(crate) match_nodes: u64,
}

fn at(path: &Path) -> impl Fn(io::Error) -> TrainingError {
    |cause| TrainingError::File(path.to_owned(), cause)
}

fn save(path: &Path, bytes: &[u8]) -> Result<(), TrainingError> {
    storage::write_own(path, bytes).map_err(at(path))
}

fn read_network<P: Position>(path: &Path) -> Result<Network, TrainingError> {
    let bytes = fs::read(path).map_err(at(path))?;
    Network::read::<P>(&bytes).ok_or_else(|| TrainingError::BadNetwork(path.to_owned()))
}

/// The whole games in a file's bytes, if all their moves are legal, and the bytes that they take.
fn unpack<P: Position>(
    start: &P,
    path: &Path,
    bytes: &[u8],
) -> Result<(Vec<PackedGame>, usize), TrainingError> {
    let is_legal = |game: &PackedGame| {
        let mut actions = game.plies.iter().map(|ply| ply.action);
        let play = |position: P, action| position.is_legal(action).then(|| position.after(action));
        actions.try_fold(start.clone(), play).is_some()
    };
    (PackedGame::read_all(bytes).filter(|(games, _)| games.iter().all(is_legal)))
        .ok_or_else(|| TrainingError::BadGames(path.to_owned()))
}

/// Adds games to a file until it has `count`, and returns them all. `play` gets a game's number.
fn fill<P: Position>(
    start: &P,
    path: &Path,
    count: usize,
    tell: &mut dyn FnMut(String),
    mut play: impl FnMut(u64) -> Result<PackedGame, TrainingError>,
) -> Result<Vec<PackedGame>, TrainingError> {
    if !path.exists() {
        save(path, &[])?;
    }
    let (mut file, mut bytes) = (storage::reopen(path).map_err(at(path))?, Vec::new());
    file.read_to_end(&mut bytes).map_err(at(path))?;
    let (mut games, whole) = unpack(start, path, &bytes)?;
    file.set_len(whole as u64).map_err(at(path))?;
    file.seek(SeekFrom::End(0)).map_err(at(path))?;
    while games.len() < count {
        let game = play(games.len() as u64)?;
        file.write_all(&game.write()).map_err(at(path))?;
        games.push(game);
        if games.len().is_multiple_of(count.div_ceil(20)) {
            tell(format!("{}: {} of {count} games", path.display(), games.len()));
        }
    }
    Ok(games)
}

/// The games of every generation and match in the folder, in the order of the files' names.
fn all_games<P: Position>(start: &P, folder: &Path) -> Result<Vec<PackedGame>, TrainingError> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>();
    let mut paths: Vec<PathBuf> = list().map_err(at(folder))?;
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "games" || kind == "match"));
    paths.sort();
    let mut games = Vec::new();
    for path in paths {
        games.extend(unpack(start, &path, &fs::read(&path).map_err(at(&path))?)?.0);
    }
    Ok(games)
}

/// The challenger's results. It has the first side in the even games.
fn tally(games: &[PackedGame]) -> Tally {
    let mut tally = Tally::default();
    for (number, game) in games.iter().enumerate() {
        let counts = match game.source {
            Source::SelfPlay(Some(side)) if side as usize == number % 2 => &mut tally.wins,
            Source::SelfPlay(Some(_)) => &mut tally.losses,
            _ => &mut tally.draws,
        };
        *counts.entry("training").or_default() += 1;
    }
    tally
}

pub(super) fn run<P: Position>(
    variant: Variant,
    plan: &Plan,
    tell: &mut dyn FnMut(String),
) -> Result<String, TrainingError> {
    let folder = &*plan.folder;
    let lock = fs::create_dir_all(folder).and_then(|()| storage::lock_file(&folder.join("lock")));
    let lock = lock.map_err(at(folder))?;
    lock.try_lock().map_err(|_| TrainingError::InUse(folder.to_owned()))?;
    let is_done = |number: &u64| folder.join(format!("{number}.result")).exists();
    let number = 1 + (1..).take_while(is_done).count() as u64;
    let file = |kind: &str| folder.join(format!("{number}.{kind}"));
    let best = folder.join("best.network");
    let champion =
        if best.exists() { Some(read_network::<P>(&best)?) } else { shipped_network::<P>() };

    let game: P::Game = usual_game(variant).downcast().cloned().expect("the variant is the game's");
    let (start, mut games) = (P::of(&game), Games::<P>::new(game));
    let first_seed = scramble(scramble(plan.seed) ^ number);

    if !file("network").exists() {
        let mut player: Box<dyn Chooser> = match &plan.teacher {
            Some((program, depth)) => Box::new(Teacher::start(&mut Command::new(program), *depth)?),
            None => Box::new(OwnSearch::<P>::new(champion.clone(), plan.nodes)),
        };
        fill(&start, &file("games"), plan.games, tell, |index| {
            games.play(&mut [&mut *player], scramble(first_seed ^ index))
        })?;
        drop(player);
        let network = fit(start.clone(), &all_games(&start, folder)?, plan.fit, tell)?;
        save(&file("network"), &network.write())?;
    }

    let challenger = read_network::<P>(&file("network"))?;
    let bytes = challenger.write();
    let [mut new, mut old] =
        [Some(challenger), champion].map(|network| OwnSearch::<P>::new(network, plan.match_nodes));
    let tally = tally(&fill(&start, &file("match"), plan.match_games, tell, |index| {
        let mut players: [&mut dyn Chooser; 2] = [&mut new, &mut old];
        players.rotate_left(index as usize % 2);
        games.play(&mut players, scramble(!first_seed ^ (index / 2)))
    })?);

    let ([wins, draws, losses], (elo, error)) = (tally.totals(), tally.elo());
    let verdict = if elo > error {
        save(&best, &bytes)?;
        "it is now best.network"
    } else {
        "it is not clearly better"
    };
    let result = format!(
        "generation {number}: +{wins} ={draws} -{losses}, {elo:+.0} ± {error:.0} Elo; {verdict}"
    );
    save(&file("result"), format!("{result}\n").as_bytes())?;
    Ok(result)
}
