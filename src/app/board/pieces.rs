//! One entity for each piece, kept in agreement with `Rules`.
//!
//! Whatever changed the position, each piece that arrived is paired with the nearest like piece
//! that left. So castling, promotion, undo and jumps need no code of their own.

use std::collections::HashMap;

use bevy::prelude::*;

use super::animate::{Fade, Shown, Slide};
use super::layout::centre_of;
use super::{BoardRoot, Gesture};
use crate::app::games::{FrontGame, Rules};
use crate::app::platform::Step;
use crate::app::platform::wake::Now;
use crate::rules::{self, Move, Point, Role};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (sync_pieces, (sync_order, sync_gesture)).chain().in_set(Step::Sync));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
#[require(Sprite)]
pub(crate) struct Piece(pub(crate) Role);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct Side(pub(crate) rules::Side);

/// Only a piece that is on the board has one.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct Position(pub(crate) Point);

/// In the tray.
#[derive(Component)]
pub(crate) struct Captured;

/// The number of the move that placed a stone.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct Order(pub(crate) usize);

#[derive(Component)]
pub(crate) struct Selected;

/// Held by the pointer, which is at this place in the window.
#[derive(Component, Clone, Copy, Deref)]
pub(crate) struct Dragged(Vec2);

/// A piece on a point, or with `None` in the tray.
type Placed = (rules::Piece, Option<Point>);

/// How unlikely it is that the piece that left became the one that arrived.
fn distance((left, from): Placed, (arrived, to): Placed) -> Option<i32> {
    const TO_OR_FROM_TRAY: i32 = 1_000;
    const PROMOTION: i32 = 10_000;
    let travel = from.zip(to).map_or(TO_OR_FROM_TRAY, |(from, to)| {
        let (files, ranks) = from.offset_to(to);
        files * files + ranks * ranks
    });
    let promotion = left.side == arrived.side && [left.role, arrived.role].contains(&Role::Pawn);
    match left == arrived {
        true => (left.role != Role::Stone).then_some(travel),
        false => promotion.then_some(travel + PROMOTION),
    }
}

pub(super) fn sync_pieces(
    front: FrontGame,
    pieces: Query<
        (Entity, &Piece, &Side, Option<&Position>, &Shown),
        Or<(With<Position>, With<Captured>)>,
    >,
    root: Res<BoardRoot>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let rules = &front.rules;
    if !rules.is_changed() {
        return;
    }
    let on_board = rules.pieces().map(|(point, piece)| (piece, Some(point)));
    let mut arrivals: Vec<Placed> =
        on_board.chain(rules.captured().map(|piece| (piece, None))).collect();
    let mut departures = Vec::new();
    for (entity, piece, side, position, shown) in &pieces {
        let placed = (rules::Piece::new(**side, **piece), position.map(|position| **position));
        if front.is_new() {
            commands.entity(entity).despawn();
        } else if let Some(index) = arrivals.iter().position(|&arrival| arrival == placed) {
            arrivals.swap_remove(index);
        } else {
            departures.push((entity, placed, shown.at));
        }
    }

    while let Some((_, departure, arrival)) = (0..departures.len())
        .flat_map(|departure| (0..arrivals.len()).map(move |arrival| (departure, arrival)))
        .filter_map(|(left, arrived)| {
            Some((distance(departures[left].1, arrivals[arrived])?, left, arrived))
        })
        .min()
    {
        let (entity, (_, from), shown_at) = departures.swap_remove(departure);
        let (piece, to) = arrivals.swap_remove(arrival);
        let mut entity = commands.entity(entity);
        entity.insert(Piece(piece.role));
        match (from, to) {
            (Some(_), Some(to)) => entity.insert((Position(to), Slide::new(shown_at, &now))),
            (None, Some(to)) => entity.remove::<Captured>().insert((Position(to), Fade::new(&now))),
            (_, None) => entity.remove::<(Position, Slide)>().insert((Captured, Fade::new(&now))),
        };
    }
    for (entity, ..) in departures {
        // With neither a position nor a place in the tray, it fades and is despawned.
        commands.entity(entity).remove::<(Position, Captured, Order)>().insert(Fade::new(&now));
    }
    for (piece, point) in arrivals {
        let shown = Shown { at: point.map_or(Vec2::ZERO, centre_of) };
        let mut entity = commands.spawn((
            Name::new(piece.role.key()),
            Piece(piece.role),
            Side(piece.side),
            shown,
            ChildOf(root.0),
        ));
        match point {
            Some(point) if front.is_new() => entity.insert(Position(point)),
            Some(point) => entity.insert((Position(point), Fade::new(&now))),
            None => entity.insert(Captured),
        };
    }
}

fn sync_order(
    rules: If<Res<Rules>>,
    pieces: Query<(Entity, &Position, Option<&Order>)>,
    mut commands: Commands,
) {
    if !rules.is_changed() {
        return;
    }
    let numbers: HashMap<Point, Order> = (rules.history().iter().zip(1..))
        .filter_map(|(mv, number)| match mv {
            Move::Place(point) => Some((*point, Order(number))),
            _ => None,
        })
        .collect();
    for (entity, position, order) in &pieces {
        if let Some(number) = numbers.get(position).filter(|&number| order != Some(number)) {
            commands.entity(entity).insert(*number);
        }
    }
}

fn sync_gesture(
    gesture: Res<Gesture>,
    pieces: Query<(Entity, Option<&Position>, &Shown, Has<Selected>, Has<Dragged>)>,
    now: Res<Now>,
    mut commands: Commands,
) {
    for (entity, position, shown, was_selected, was_dragged) in &pieces {
        let selected = position.is_some_and(|position| gesture.selected == Some(**position));
        if selected && !was_selected {
            commands.entity(entity).insert(Selected);
        } else if was_selected && !selected {
            commands.entity(entity).remove::<Selected>();
        }
        if let Some(pointer) = gesture.drag_position().filter(|_| selected) {
            commands.entity(entity).remove::<Slide>().insert(Dragged(pointer));
        } else if was_dragged {
            // It slides from the pointer to its point: a new one, or the old one if it was refused.
            commands.entity(entity).remove::<Dragged>().insert(Slide::new(shown.at, &now));
        }
    }
}
