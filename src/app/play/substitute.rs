//! Changes who sits in the seat of an engine that cannot go on.

use bevy::prelude::*;

use super::decide::Referee;
use super::steps::authors;
use super::{Rules, Seat, Seats};
use crate::app::Step;
use crate::app::settings::Settings;
use crate::engine::{Level, Opponent};
use crate::library::Aid;
use crate::record::Record;
use crate::rules::Side;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Substitute>().add_systems(
        Update,
        (substitute, seat_engines_again.run_if(resource_changed::<Settings>))
            .in_set(Step::Decide)
            .before(super::decide::play_moves),
    );
}

/// Has a built-in level play on for the engine that holds this side.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Substitute(pub(crate) Side, pub(crate) Level);

fn substitute(mut requests: MessageReader<Substitute>, mut referee: Referee) {
    for &Substitute(side, level) in requests.read() {
        referee.stop_looking();
        let Some(old) = referee.seats.players[side].program_name() else { continue };
        let seat = Seat::Computer(Opponent::Level(level));
        let mut name = seat.program_name().unwrap_or_default();
        let has_played = authors(referee.present(), &referee.record).contains(&side);
        let record = &mut referee.record;
        let tag = Record::PLAYERS[record.listed_as(record.cursor(), side) as usize];
        if has_played {
            name = format!("{} / {name}", record.tag(tag).unwrap_or(&old));
            Aid::Substitute.add_to(record);
        }
        record.set_tag(tag, &name);
        (referee.seats.players[side], referee.seats.paused) = (seat, false);
    }
}

/// An engine that was missing may have been added again.
fn seat_engines_again(
    rules: If<Res<Rules>>,
    mut seats: If<ResMut<Seats>>,
    settings: Res<Settings>,
) {
    for &side in Side::ALL {
        if let Seat::Missing(name) = &seats.players[side]
            && let found @ Seat::Computer(_) = Seat::engine(name, rules.kind(), &settings)
        {
            seats.players[side] = found;
        }
    }
}
