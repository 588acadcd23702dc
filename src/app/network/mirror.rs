//! Keeps the board and the session in step. The person's own move shows at once; after that, the
//! session's record is the one that counts.

use bevy::prelude::*;

use super::{Link, Online, game_id, name_of};
use crate::app::language::Language;
use crate::app::play::{
    Action, Borrowed, GameClock, GameSpec, OpenRecord, PlayedHere, Seat, Seats, remote,
    return_board, today,
};
use crate::app::settings::Settings;
use crate::app::wake::Wake;
use crate::library::{ID_TAG, SEAT_TAGS};
use crate::net::{LogAction, Offer, Series};
use crate::record::Record;
use crate::record::clock::Clocks;
use crate::rules::{BySide, Outcome, Side};

/// Whatever changes a series' record changes this too.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mirrored {
    number: usize,
    changes: usize,
    has_begun: bool,
    clocks: Option<Clocks>,
    outcome: Option<Outcome>,
}

impl Mirrored {
    fn of(series: &Series) -> Self {
        let (number, changes, has_begun) = (series.number(), series.changes(), series.has_begun());
        let (clocks, outcome) = (series.network_game().clocks(), series.network_game().outcome());
        Self { number, changes, has_begun, clocks, outcome }
    }
}

/// Tells the session what the person has done. What needs consent becomes an offer.
pub(super) fn forward(
    mut online: ResMut<Online>,
    (mut played, mut actions): (MessageReader<PlayedHere>, MessageReader<Action>),
    borrowed: Option<Res<Borrowed>>,
) {
    let Some(link) =
        online.link.as_mut().filter(|link| link.mirrored.is_some() && borrowed.is_none())
    else {
        played.clear();
        return actions.clear();
    };
    for &PlayedHere(act) in played.read() {
        link.series().inspect(|series| link.act(LogAction::Play(series.network_game().write(act))));
        link.is_ahead = true;
    }
    let deeds = actions.read().filter_map(|action| match action {
        Action::Undo => Some(LogAction::Offer(Offer::Takeback)),
        Action::OfferDraw => Some(LogAction::Offer(Offer::Draw)),
        Action::PlayAgain => Some(LogAction::Offer(Offer::Rematch)),
        Action::ClaimDraw => Some(LogAction::Claim),
        Action::Resign(_) => Some(LogAction::Resign),
        _ => None,
    });
    deeds.for_each(|deed| link.act(deed));
}

pub(super) fn follow(world: &mut World) {
    world.resource_scope(|world, mut online: Mut<Online>| {
        if let Some(link) = &mut online.link {
            take_news(world, link);
        }
        let series = online.on_board().and_then(Link::series);
        let is_lent = world.contains_resource::<Borrowed>();
        if series.is_none() && !is_lent {
            remote::release(world);
        }
        let is_live = |series: &&Series| series.network_game().outcome().is_none() && !is_lent;
        let imposed = series.filter(is_live).map(|series| series.terms().strictness());
        world.resource_mut::<Settings>().bypass_change_detection().this_run.strictness = imposed;
        if let Some(link) = online.on_board().filter(|link| !link.is_ahead && !is_lent) {
            set_clock(world, link);
        }
    });
}

fn take_news(world: &mut World, link: &mut Link) {
    let is_new = link.session.news().map(|report| link.report = report).is_some();
    if is_new {
        world.resource_mut::<Wake>().soon();
    }
    let (view, earlier) = (&link.report.view, link.mirrored);
    let Some(series) = &view.series else { return };
    if !(is_new && link.is_ahead) && earlier == Some(Mirrored::of(series)) {
        return;
    }
    (link.mirrored, link.is_ahead) = (Some(Mirrored::of(series)), false);
    // A game with somebody who is waiting comes before a lesson.
    return_board(world);

    let (id, network_game, mut record) =
        (game_id(&view.id, series), series.network_game(), series.record());
    let players = BySide::from_fn(|side| {
        match Some(network_game.holder(side)) == view.me && series.has_begun() {
            true => Seat::Person,
            false => Seat::Remote,
        }
    });
    for (&side, name_tag) in Side::ALL.iter().zip(Record::PLAYERS) {
        record.set_tag(SEAT_TAGS[side], &players[side].tag());
        if players[side] == Seat::Remote {
            record.set_tag(
                name_tag,
                &name_of(world.resource::<Language>(), series, network_game.holder(side)),
            );
        }
    }
    let on_board = world.get_resource::<OpenRecord>().filter(|open| open.tag(ID_TAG) == Some(&id));
    record.set_tag("Date", on_board.and_then(|open| open.tag("Date")).unwrap_or(&today()));
    record.set_tag(ID_TAG, &id);
    let spec = GameSpec {
        seats: players.clone(),
        bottom: view.me.map_or(Side::First, |me| network_game.starting_side(me)),
        ..GameSpec::between_friends(record.setup().clone())
    };
    let update = remote::Update { record, players, last_player: network_game.last_player() };
    if earlier.is_some() && on_board.is_some() {
        remote::follow(world, update);
    } else {
        remote::open(world, spec, update);
    }
}

fn set_clock(world: &mut World, link: &Link) {
    let Some(network_game) = link.series().map(Series::network_game) else { return };
    let (Some(mut clocks), Some(record), Some(Seats { studying: false, .. })) =
        (network_game.clocks(), world.get_resource::<OpenRecord>(), world.get_resource())
    else {
        return;
    };
    if network_game.is_timed() {
        clocks.spent += link.spent();
    }
    let end = record.end();
    if let Some(mut clock) = world.get_resource_mut::<GameClock>() {
        clock.dictate(clocks, end, network_game.is_timed() && link.view().together);
    }
}
