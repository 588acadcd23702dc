//! The list of a file of many games. Only its rows are in memory: the games wait in a temporary file.

use crate::excerpt::one_line;
use crate::rules::GameKind;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::{ControlFlow, Range};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::read::{Origin, each_game};
use super::{rule_in_mind, tell_of_failure, tell_of_faults};
use crate::app::games::{ListSource, replace_record};
use crate::app::platform::tasks::in_background;
use crate::app::platform::workers::{Outbox, Pending, spawn};
use crate::app::platform::{AppFolders, Step};
use crate::app::settings::Settings;
use crate::library::{new_id, set_id};
use crate::play::OpenGame;
use crate::record::formats::{self, Diagnostic, FileError, Format, Loaded, Writer};
use crate::record::{Record, Verdict};
use crate::rules::{Notation, Variant};

/// How often the list shows the games that have been read so far.
const BATCH_INTERVAL: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_reading, receive).chain().in_set(Step::Input));
}

/// One game's row.
pub(crate) struct Listed {
    pub(crate) players: [Option<String>; 2],
    /// Its title or event, and its date.
    pub(crate) about: String,
    pub(crate) verdict: Verdict,
    pub(crate) kind: Option<GameKind>,
    /// In the game's own way of counting.
    pub(crate) moves: usize,
    pub(crate) error: Option<Box<Diagnostic>>,
    warnings: Vec<Diagnostic>,
    /// Where the temporary file has it. It is empty if not even its start could be read.
    span: Range<u64>,
}

enum News {
    Rows(Vec<Listed>),
    Done(Vec<(Origin, FileError)>),
}

type Spool = Arc<Mutex<Option<File>>>;

/// On a tab with a [`ListSource`].
#[derive(Component)]
pub(crate) struct GameList {
    pub(crate) rows: Vec<Listed>,
    reading: Option<Pending<News>>,
    spool: Spool,
    /// The games that have been changed since they were read, as they were left.
    changed: HashMap<usize, Record>,
    /// Of the game in the tab, as it was read.
    revision: Option<u64>,
    /// The game that is being fetched.
    wanted: Option<usize>,
}

impl GameList {
    pub(crate) fn is_reading(&self) -> bool {
        self.reading.is_some()
    }
}

fn start_reading(
    world: &mut World,
    new: &mut QueryState<(Entity, &ListSource), Without<GameList>>,
) {
    for (tab, source) in
        new.iter(world).map(|(tab, source)| (tab, source.clone())).collect::<Vec<_>>()
    {
        let (home, rule) = (world.resource::<AppFolders>().home.clone(), rule_in_mind(world));
        let ((reading, stop, news), spool) = (Pending::new(world.resource()), Spool::default());
        let own = Arc::clone(&spool);
        spawn("list", move || read_all(&source, rule, (&own, &home), &stop, &news));
        let (rows, reading, changed) = (Vec::new(), Some(reading), HashMap::new());
        world.entity_mut(tab).insert(GameList {
            rows,
            reading,
            spool,
            changed,
            revision: None,
            wanted: None,
        });
    }
}

fn read_all(
    source: &ListSource,
    rule: Variant,
    (spool, home): (&Spool, &Path),
    stop: &AtomicBool,
    news: &Outbox<News>,
) {
    let (mut rows, mut told, mut full) = (Vec::new(), Instant::now(), None);
    let mut failures = each_game(source, rule, |loaded| {
        match row_of(loaded, spool, home) {
            Ok(row) => rows.push(row),
            Err(error) => full = Some((Some(home.to_owned()), error.into())),
        }
        if told.elapsed() >= BATCH_INTERVAL {
            news.send(News::Rows(std::mem::take(&mut rows)));
            told = Instant::now();
        }
        if full.is_some() || stop.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    failures.extend(full);
    news.send(News::Rows(rows));
    news.send(News::Done(failures));
}

fn row_of(
    Loaded { record, error, warnings }: Loaded,
    spool: &Spool,
    home: &Path,
) -> io::Result<Listed> {
    let mut writer = Writer::new(Format::Native, Notation::Coordinates);
    let text = record.as_ref().and_then(|record| Some(writer.game(record).ok()? + writer.end()));
    let mut spool = spool.lock().unwrap_or_else(PoisonError::into_inner);
    let file = match &mut *spool {
        Some(file) => file,
        // The system's temporary folder may be in memory.
        empty => empty.insert(tempfile::tempfile_in(home).or_else(|_| tempfile::tempfile())?),
    };
    let start = file.seek(SeekFrom::End(0))?;
    file.write_all(text.as_deref().unwrap_or_default().as_bytes())?;
    let record = record.as_ref();
    let tag = |name| record?.tag(name).map(one_line);
    let about: Vec<String> =
        [tag("Title").or(tag("Event")), record.and_then(Record::date).map(one_line)]
            .into_iter()
            .flatten()
            .collect();
    let count =
        |record: &Record| record.setup().variant.game().moves_in(record.main_line().count());
    Ok(Listed {
        players: Record::PLAYERS.map(tag),
        about: about.join(" · "),
        verdict: record.map(|record| record.verdict).unwrap_or_default(),
        kind: record.map(|record| record.setup().variant.game()),
        moves: record.map_or(0, count),
        error: error.map(Box::new),
        warnings,
        span: start..start + text.map_or(0, |text| text.len() as u64),
    })
}

fn receive(lists: Query<&mut GameList>, mut commands: Commands) {
    for mut list in lists {
        for news in list.reading.as_ref().map(Pending::answers).unwrap_or_default() {
            match news {
                News::Rows(rows) => list.rows.extend(rows),
                News::Done(failures) => {
                    list.reading = None;
                    commands.queue(move |world: &mut World| {
                        failures
                            .iter()
                            .for_each(|(origin, error)| tell_of_failure(world, origin, error));
                    });
                }
            }
        }
    }
}

fn fetch(spool: &Spool, span: Range<u64>) -> Option<Record> {
    let mut spool = spool.lock().unwrap_or_else(PoisonError::into_inner);
    let (file, mut text) = (spool.as_mut()?, vec![0; (span.end - span.start) as usize]);
    file.seek(SeekFrom::Start(span.start)).and_then(|_| file.read_exact(&mut text)).ok()?;
    formats::read_as(Format::Native, &text[..]).ok()?.next()?.ok()?.record
}

/// Puts the game that `pick` chooses, given the place of the present one, into the list's tab.
pub(crate) fn go_to_game(
    world: &mut World,
    tab: Entity,
    pick: impl FnOnce(usize) -> Option<usize>,
) {
    let shown = world.get::<ListSource>(tab).map(|source| source.index);
    let Some((mut list, shown)) = world.get_mut::<GameList>(tab).zip(shown) else { return };
    let Some(index) = pick(list.wanted.unwrap_or(shown)).filter(|&index| index < list.rows.len())
    else {
        return;
    };
    list.wanted = Some(index);
    let (spool, span) = (Arc::clone(&list.spool), list.rows[index].span.clone());
    in_background(
        world,
        move || fetch(&spool, span),
        move |world, record| show(world, tab, index, record),
    );
}

fn show(world: &mut World, tab: Entity, index: usize, record: Option<Record>) {
    let name = world.resource::<Settings>().name.clone();
    let mut tabs = world.query::<(&OpenGame, &mut GameList, &mut ListSource)>();
    let Ok((game, mut list, mut source)) = tabs.get_mut(world, tab) else { return };
    // A game that cannot be read stays the one that was asked for, so that Next goes past it.
    if list.wanted.take_if(|wanted| *wanted == index && record.is_some()).is_none()
        && record.is_some()
    {
        return;
    }
    let Listed { error, warnings, .. } = &list.rows[index];
    let loaded = Loaded { record, error: error.as_deref().cloned(), warnings: warnings.clone() };
    let Some(mut record) = loaded.record.clone().filter(|_| index != source.index) else {
        return tell_of_faults(world, &loaded);
    };
    if list.revision != Some(game.record().revision()) {
        list.changed.insert(source.index, game.snapshot(&name));
    }
    set_id(&mut record, new_id());
    let changed = list.changed.remove(&index);
    (list.revision, source.index) = (changed.is_none().then_some(record.revision()), index);
    replace_record(world, tab, changed.unwrap_or(record));
    tell_of_faults(world, &loaded);
}
