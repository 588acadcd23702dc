//! Puts a game on the board: a new one, or one from a record.

use bevy::prelude::*;

use super::{
    Action, Borrowed, GameClock, GameSpec, OpenRecord, Rules, Seat, Seats, Viewpoint, identity,
};
use crate::app::Step;
use crate::app::settings::Settings;
use crate::library::{Aid, SEAT_TAGS};
use crate::record::{Record, Verdict};
use crate::rules::{BySide, Side, Start};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenGame>().add_systems(
        Update,
        (start_games, open_records)
            .chain()
            .in_set(Opened)
            .in_set(Step::Decide)
            .after(super::decide::act),
    );
}

/// The last of what the person does to the board in a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Opened;

/// Replaces the game on the board. One that was played here and is unfinished waits to go on;
/// any other is studied. It keeps its identity in My games if it has one.
#[derive(Message, Clone, Debug)]
pub(crate) struct OpenGame(pub(crate) Record);

fn start_games(
    mut actions: MessageReader<Action>,
    open: Option<Res<GameSpec>>,
    mut commands: Commands,
) {
    let spec = actions.read().filter_map(|action| match action {
        Action::Start(spec) => Some(GameSpec::clone(spec)),
        Action::PlayAgain => open.as_deref().cloned(),
        _ => None,
    });
    // A network game is put on the board by its session.
    let Some(spec) = spec.last().filter(|spec| !spec.is_remote()) else { return };
    let mut setup = spec.setup.clone();
    if spec.opening.is_empty() {
        setup = setup.shuffled(&mut fastrand::Rng::new());
    }
    let mut record = spec.record(setup);
    record.set_tag("Date", &today());
    for &side in Side::ALL {
        record.set_tag(SEAT_TAGS[side], &spec.seats[side].tag());
    }
    let seats = Seats::of(spec.seats.clone());
    let is_set_up = spec.setup.start != Start::Usual || !spec.opening.is_empty();
    if is_set_up && seats.is_against_computer() {
        Aid::SetUp.add_to(&mut record);
    }
    open_game(&mut commands, spec, record, seats);
}

/// As a record's date is written.
pub(crate) fn today() -> String {
    jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string()
}

pub(super) fn open_records(
    mut requests: MessageReader<OpenGame>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if let Some(OpenGame(record)) = requests.read().last() {
        reopen(&mut commands, record.clone(), &settings);
    }
}

pub(super) fn reopen(commands: &mut Commands, mut record: Record, settings: &Settings) {
    let is_remote = |tag: &&str| record.tag(tag) == Some(&Seat::Remote.tag());
    let studying = record.verdict != Verdict::Unfinished
        || record.tag(SEAT_TAGS[Side::First]).is_none()
        || SEAT_TAGS.0.iter().any(is_remote);
    // A game is played on its main line, whatever was being looked at.
    if !studying && record.variation_start(record.cursor()).is_some() {
        record.go_to(record.end());
    }
    let seats_at =
        |node| BySide::from_fn(|side| Seat::of(&record, record.listed_as(node, side), settings));
    let (seats, players) = (seats_at(Record::ROOT), seats_at(record.cursor()));
    let bottom = Side::ALL.iter().copied().find(|&side| seats[side] == Seat::Person);
    let spec = GameSpec {
        seats,
        bottom: bottom.unwrap_or_default(),
        time: record.clocks_at(Record::ROOT).map(|clocks| clocks.controls),
        opening_rule: record.opening_rule(),
        ..GameSpec::between_friends(record.setup().clone())
    };
    open_game(commands, spec, record, Seats { paused: true, studying, ..Seats::of(players) });
}

/// Puts a record on the board at its cursor, in place of the open game.
pub(super) fn open_game(commands: &mut Commands, spec: GameSpec, mut record: Record, seats: Seats) {
    commands.remove_resource::<Borrowed>();
    commands.queue(move |world: &mut World| {
        identity::claim(world, &mut record);
        lay_out(world, spec, record, seats);
    });
}

/// Sets every resource that makes up a game on the board.
pub(super) fn lay_out(world: &mut World, spec: GameSpec, record: Record, seats: Seats) {
    let mut rules = match record.setup().validate() {
        Ok(game) => Rules::new(game),
        // Every way to a record has checked its set-up.
        Err(error) => return error!("cannot start the game: {error}"),
    };
    record.moves_to(record.cursor()).into_iter().for_each(|mv| rules.replay(mv));
    rules.read_opening(&record, seats.studying);
    match GameClock::of(&record) {
        Some(clock) => world.insert_resource(clock),
        None => _ = world.remove_resource::<GameClock>(),
    }
    world.insert_resource(rules);
    world.insert_resource(OpenRecord(record));
    world.insert_resource(seats);
    world.insert_resource(Viewpoint(spec.bottom));
    world.insert_resource(spec);
}
