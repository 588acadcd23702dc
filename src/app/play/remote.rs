//! A game whose record is kept elsewhere, by a network session.

use bevy::prelude::*;

use super::decide::Referee;
use super::open::lay_out;
use super::{
    DecisionTaken, FileGame, GameEnded, GameSpec, MovePlayed, OpenRecord, Rules, Seat, Seats,
};
use crate::record::Record;
use crate::rules::gomoku::opening::Act;
use crate::rules::{BySide, Side};

/// Puts the game on the board, in place of the open one.
pub(crate) fn open(world: &mut World, spec: GameSpec, Update { record, players, .. }: Update) {
    let seats = Seats::of(players);
    let ending = record.outcome();
    lay_out(world, spec, record, seats);
    world.write_message_batch(ending.map(GameEnded));
}

/// The game as its session has it now.
pub(crate) struct Update {
    pub(crate) record: Record,
    pub(crate) players: BySide<Seat>,
    /// The colour now held by whoever played last.
    pub(crate) last_player: Option<Side>,
}

/// Brings the open game up to date, and shows its latest position.
pub(crate) fn follow(world: &mut World, update: Update) {
    // It fails only if there is no game on the board.
    let _ = world.run_system_cached_with(take_over, update);
}

fn take_over(
    In(Update { mut record, players, last_player }): In<Update>,
    mut referee: Referee,
    (mut played, mut decided): (MessageWriter<MovePlayed>, MessageWriter<DecisionTaken>),
    mut file: MessageWriter<FileGame>,
) {
    let (earlier_ending, acts) = (referee.record.outcome(), record.acts_to(record.cursor()));
    let is_news = acts.len() > referee.record.acts_to(referee.record.end()).len();
    if record.revision() == referee.record.revision() {
        // The autosave goes by the revision, which this advances.
        record.notes_mut(Record::ROOT);
    }
    ***referee.record = record;
    **referee.seats = Seats::of(players.clone());
    referee.follow_cursor();
    referee.seats.players = players;
    match acts.last().copied().zip(last_player).filter(|_| is_news) {
        // Played once more, to learn what there is to say of it.
        Some((Act::Move(mv), _)) => {
            referee.rules.undo();
            let choice = referee.rules.recorded_choice(mv);
            played.write(referee.rules.play(choice));
        }
        Some((Act::Decide(decision), side)) => _ = decided.write(DecisionTaken { decision, side }),
        None => {}
    }
    match referee.present().outcome() {
        Some(ending) if earlier_ending != Some(ending) => {
            _ = referee.ended.write(GameEnded(ending))
        }
        Some(_) => _ = file.write(FileGame),
        None => {}
    }
}

/// Without its session, the game can only be studied.
pub(crate) fn release(world: &mut World) {
    let is_remote = |seats: &Mut<Seats>| seats.players.0.contains(&Seat::Remote);
    let Some(mut seats) = world.get_resource_mut().filter(is_remote) else { return };
    let players = BySide([Seat::Person, Seat::Person]);
    *seats = Seats { paused: true, studying: true, ..Seats::of(players.clone()) };
    world.resource_mut::<GameSpec>().seats = players;
    world.resource_scope(|world, mut rules: Mut<Rules>| {
        rules.read_opening(world.resource::<OpenRecord>(), true)
    });
    world.write_message(FileGame);
}
