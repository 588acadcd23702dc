//! Lends the board to something other than a game, and brings the game back untouched.

use bevy::prelude::*;

use super::decide::Referee;
use super::open::lay_out;
use super::{GameClock, GameSpec, OpenRecord, Rules, Seats, Viewpoint};
use crate::record::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Borrower {
    Editor,
    Exercise,
}

/// While this exists, what is on the board is not saved and the game's own controls are hidden.
/// Starting or opening a game ends the loan, and so does leaving an exercise's screen.
#[derive(Resource)]
pub(crate) struct Borrowed {
    pub(crate) by: Borrower,
    aside: Option<(GameSpec, Record, Seats, Viewpoint)>,
}

impl Borrowed {
    /// Puts `spec`'s position and opening moves on the board. It may be called again during a loan.
    pub(crate) fn begin(world: &mut World, by: Borrower, spec: GameSpec) {
        let aside = match world.remove_resource::<Self>() {
            Some(earlier) => earlier.aside,
            None => take_game(world),
        };
        let (record, seats) = (spec.record(spec.setup.clone()), Seats::of(spec.seats.clone()));
        lay_out(world, spec, record, seats);
        world.insert_resource(Self { by, aside });
    }
}

fn take_game(world: &mut World) -> Option<(GameSpec, Record, Seats, Viewpoint)> {
    // It fails only if there is no game on the board.
    let _ = world.run_system_cached(|mut referee: Referee| referee.stop_looking());
    world.remove_resource::<Rules>();
    let OpenRecord(mut record) = world.remove_resource()?;
    if let Some(clock) = world.remove_resource::<GameClock>() {
        record.time_spent = clock.spent_at(record.cursor());
    }
    Some((world.remove_resource()?, record, world.remove_resource()?, world.remove_resource()?))
}

/// Ends the loan, if there is one. A game with clocks comes back paused, unless a host keeps them.
pub(crate) fn return_board(world: &mut World) {
    let Some(Borrowed { aside, .. }) = world.remove_resource() else { return };
    take_game(world);
    if let Some((spec, record, mut seats, viewpoint)) = aside {
        seats.paused |= record.time_controls.is_some() && !seats.is_remote();
        lay_out(world, spec, record, seats);
        world.insert_resource(viewpoint);
    }
}
