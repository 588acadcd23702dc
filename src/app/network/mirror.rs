//! Keeps the game in front and the session in step. The session's record is the one that counts.

use bevy::prelude::*;

use super::{Link, Online, game_id, name_of};
use crate::app::games::{
    FileGame, GameEnded, Referee, close_temporary, front_game, replace_games, today,
};
use crate::app::language::Language;
use crate::app::settings::Settings;
use crate::app::wake::Wake;
use crate::library::{ID_TAG, SEAT_TAGS};
use crate::net::{LogAction, Offer, Series};
use crate::play::{OpenGame, Proposal, RemoteUpdate, Seat};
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

/// Tells the session what the person asks for.
pub(super) fn forward(mut online: ResMut<Online>, mut proposals: MessageReader<Proposal>) {
    for &proposal in proposals.read() {
        let Some(link) = &mut online.link else { continue };
        let Some(series) = link.series() else { continue };
        link.act(match proposal {
            Proposal::Act(act) => LogAction::Play(series.network_game().write(act)),
            Proposal::Takeback => LogAction::Offer(Offer::Takeback),
            Proposal::Draw => LogAction::Offer(Offer::Draw),
            Proposal::Rematch => LogAction::Offer(Offer::Rematch),
            Proposal::Claim => LogAction::Claim,
            Proposal::Resign => LogAction::Resign,
        });
        link.is_pending |= matches!(proposal, Proposal::Act(_));
    }
}

pub(super) fn follow(world: &mut World) {
    world.resource_scope(|world, mut online: Mut<Online>| {
        if let Some(link) = &mut online.link {
            take_news(world, link);
        }
    });
}

/// Applies the host's clocks and strictness, or lets the game go once it has no session.
pub(super) fn set_terms(
    referee: Option<Referee>,
    online: Res<Online>,
    mut settings: ResMut<Settings>,
    mut file: MessageWriter<FileGame>,
) {
    let referee = referee.filter(|referee| !referee.is_temporary());
    let series = online.on_board().and_then(Link::series).filter(|_| referee.is_some());
    let live = series.filter(|series| series.network_game().outcome().is_none());
    settings.bypass_change_detection().this_run.strictness =
        live.map(|series| series.terms().strictness());
    let Some(mut referee) = referee else { return };
    let Some((link, game)) = online.on_board().zip(series.map(Series::network_game)) else {
        if referee.seats().0.contains(&Seat::Remote) {
            referee.change(|game| {
                game.release();
                Vec::new()
            });
            file.write(FileGame);
        }
        return;
    };
    if let Some(mut clocks) = game.clocks().filter(|_| !link.is_pending) {
        if game.is_timed() {
            clocks.spent += link.spent();
        }
        referee.unnoticed().dictate(clocks, game.is_timed() && link.view().together);
    }
}

fn take_news(world: &mut World, link: &mut Link) {
    let is_new = link.session.news().map(|report| link.report = report).is_some();
    if is_new {
        world.resource_mut::<Wake>().soon();
    }
    let (view, earlier) = (&link.report.view, link.mirrored);
    let Some(series) = &view.series else { return };
    if !(is_new && link.is_pending) && earlier == Some(Mirrored::of(series)) {
        return;
    }
    (link.mirrored, link.is_pending) = (Some(Mirrored::of(series)), false);
    // A game with somebody who is waiting comes before a lesson.
    close_temporary(world);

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
    let on_board =
        front_game(world).map(OpenGame::record).filter(|open| open.tag(ID_TAG) == Some(&id));
    record.set_tag("Date", on_board.and_then(|open| open.tag("Date")).unwrap_or(&today()));
    record.set_tag(ID_TAG, &id);
    let update = RemoteUpdate { record, seats: players, last_player: network_game.last_player() };
    if earlier.is_some() && on_board.is_some() {
        // It fails only if there is no game on the board.
        let _ = world.run_system_cached_with(update_game, update);
    } else {
        let bottom = view.me.map_or(Side::First, |me| network_game.starting_side(me));
        world.write_message_batch(update.record.outcome().map(GameEnded));
        replace_games(world, OpenGame::remote(update, bottom));
    }
}

fn update_game(
    In(update): In<RemoteUpdate>,
    mut referee: Referee,
    mut file: MessageWriter<FileGame>,
) {
    referee.change(|game| game.follow(update));
    file.write_batch(referee.outcome().map(|_| FileGame));
}
