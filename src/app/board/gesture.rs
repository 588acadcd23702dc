//! What a series of presses, drags and keys on the board means.

use bevy::prelude::*;

use super::{BoardEvent, BoardLayout};
use crate::app::settings::Settings;
use crate::record::{Drawing, Pen};
use crate::rules::gomoku::opening::{Act, Opening};
use crate::rules::{Cause, Game, Move, Point, Refusal, Role, Side, Strictness};

/// How far a press travels, in logical pixels, before it is a drag.
const DRAG_THRESHOLD: f32 = 4.0;
/// In the order of the picker, from the edge of the board inward.
const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop];

pub(super) struct Context<'a> {
    pub(super) game: &'a dyn Game,
    pub(super) opening: Option<&'a Opening>,
    /// Why no move can be played now.
    pub(super) obstacle: Option<Cause>,
    /// The side whose pieces may be picked up.
    pub(super) hand: Option<Side>,
    pub(super) settings: &'a Settings,
    pub(super) layout: &'a BoardLayout,
    /// `Some` if drawings are kept in the record.
    pub(super) pen: Option<Pen>,
}

pub(super) enum Intent {
    Play(Move),
    Refuse(Refusal),
    /// An arrow or a circle for the record.
    Draw(Drawing),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    start: Vec2,
    dragging: bool,
    /// A click on a piece that was selected already puts it down.
    was_selected: bool,
}

impl Grip {
    pub(super) fn at(start: Vec2) -> Self {
        Self { start, dragging: false, was_selected: false }
    }
}

/// The promotion picker, which lies on the pawn's file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Promotion {
    from: Point,
    to: Point,
}

impl Promotion {
    pub(crate) fn offers(self) -> impl Iterator<Item = (Point, Role)> {
        (0..).zip(PROMOTIONS).map(move |(index, role): (u8, Role)| {
            (Point::new(self.to.file, self.to.rank.abs_diff(index)), role)
        })
    }
}

#[derive(Resource, Debug, Default)]
pub(crate) struct Gesture {
    pub(crate) selected: Option<Point>,
    pub(crate) promotion: Option<Promotion>,
    pub(super) premove: Option<(Point, Point)>,
    /// A stone that waits for a second click.
    pub(super) pending_stone: Option<Point>,
    /// Arrows, and circles where both ends are the same, until the next click or move.
    pub(super) drawings: Vec<(Point, Point)>,
    /// Where the right button went down.
    pub(super) drawing_from: Option<Point>,
    pub(super) pointer: Option<Vec2>,
    pub(crate) cursor: Option<Point>,
    /// The cursor shows only while the keyboard is in use.
    pub(crate) cursor_shown: bool,
    pub(super) grip: Option<Grip>,
}

impl Gesture {
    pub(super) fn drag_position(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.grip.is_some_and(|grip| grip.dragging))
    }

    pub(super) fn put_down(&mut self) {
        (self.selected, self.grip, self.promotion, self.pending_stone) = (None, None, None, None);
    }

    /// `hand` is the side that may go on with what it had begun, if any may.
    pub(super) fn position_changed(&mut self, game: &dyn Game, hand: Option<Side>) {
        let holder = self.selected.and_then(|point| game.piece_at(point)).map(|piece| piece.side);
        if holder != hand || hand.is_none() || self.promotion.is_some() {
            self.put_down();
        }
        self.premove = self.premove.filter(|_| hand.is_some());
        self.cursor = self.cursor.filter(|&point| game.geometry().contains(point));
        self.drawings.clear();
    }

    /// The premove, once its turn has come. One that has become illegal is dropped silently.
    pub(super) fn due_premove(&mut self, context: &Context) -> Option<Intent> {
        let (from, to) = self.premove.take_if(|_| context.obstacle.is_none())?;
        [None, Some(Role::Queen)]
            .into_iter()
            .find_map(|promotion| context.game.examine(Move::Step { from, to, promotion }).ok())
            .map(|choice| Intent::Play(choice.mv))
    }

    pub(super) fn handle(&mut self, event: BoardEvent, context: &Context) -> Option<Intent> {
        let point_at = |at| context.layout.point_at(at);
        match event {
            BoardEvent::Hover(at) => self.hover(at),
            BoardEvent::Lost => (self.pointer, self.grip, self.drawing_from) = (None, None, None),
            BoardEvent::Leave if self.grip.is_none() => self.pointer = None,
            BoardEvent::Press(PointerButton::Primary, at) => return self.press(at, context),
            BoardEvent::Release(PointerButton::Primary, at) => return self.release(at, context),
            BoardEvent::Press(PointerButton::Secondary, at) => {
                let busy =
                    self.grip.is_some() || self.promotion.is_some() || self.premove.is_some();
                self.drawing_from = point_at(at).filter(|_| !busy);
                self.premove = None;
                self.put_down();
            }
            BoardEvent::Release(PointerButton::Secondary, at) => {
                return self.finish_drawing(point_at(at), context.pen);
            }
            BoardEvent::Arrow(direction) => {
                let cursor = self.cursor(context);
                // The first key only shows where the cursor is.
                let moved = if self.cursor_shown {
                    context.layout.neighbour(cursor, direction)
                } else {
                    cursor
                };
                (self.cursor, self.cursor_shown) = (Some(moved), true);
            }
            BoardEvent::Focus(point) => (self.cursor, self.cursor_shown) = (Some(point), true),
            BoardEvent::Confirm => return self.confirm(context),
            BoardEvent::Cancel => {
                // With nothing to cancel, it gives the arrow keys back to the move list.
                self.cursor_shown &= self.selected.is_some() || self.pending_stone.is_some();
                self.put_down();
                (self.premove, self.drawing_from) = (None, None);
                self.drawings.clear();
            }
            BoardEvent::Leave | BoardEvent::Press(..) | BoardEvent::Release(..) => {}
        }
        None
    }

    fn cursor(&self, context: &Context) -> Point {
        let geometry = context.game.geometry();
        self.cursor.unwrap_or(Point::new(geometry.files / 2, (geometry.ranks - 1) / 2))
    }

    fn hover(&mut self, at: Vec2) {
        self.pointer = Some(at);
        if let Some(grip) = &mut self.grip {
            grip.dragging |= grip.start.distance(at) > DRAG_THRESHOLD;
        }
    }

    fn press(&mut self, at: Vec2, context: &Context) -> Option<Intent> {
        (self.pointer, self.cursor_shown, self.drawing_from) = (Some(at), false, None);
        let Some(point) = context.layout.point_at(at) else {
            self.put_down();
            return None;
        };
        self.cursor = Some(point);
        let was_selected = self.selected == Some(point) && self.promotion.is_none();
        let intent = self.choose(point, context);
        if self.selected == Some(point) {
            self.grip = Some(Grip { was_selected, ..Grip::at(at) });
        }
        intent
    }

    fn release(&mut self, at: Vec2, context: &Context) -> Option<Intent> {
        self.hover(at);
        let (grip, from) = (self.grip.take()?, self.selected?);
        match context.layout.point_at(at) {
            Some(to) if to != from && grip.dragging => self.aim(from, to, context),
            Some(_) if grip.dragging || !grip.was_selected => None,
            _ => {
                self.put_down();
                None
            }
        }
    }

    fn confirm(&mut self, context: &Context) -> Option<Intent> {
        let point = self.cursor(context);
        self.cursor = Some(point);
        if !std::mem::replace(&mut self.cursor_shown, true) {
            return None;
        }
        if self.selected == Some(point) && self.promotion.is_none() {
            self.put_down();
            return None;
        }
        let idle = self.selected.is_none() && self.premove.is_none();
        let nothing_there =
            context.game.piece_at(point).is_none() && !context.game.kind().places_pieces();
        // A click on nothing is a way to clear the board's marks, but a key there is a mistake.
        let mistake =
            (idle && nothing_there).then(|| Intent::Refuse(Cause::EmptyPoint.at([point])));
        self.choose(point, context).or(mistake)
    }

    /// A click or Enter on a point.
    fn choose(&mut self, point: Point, context: &Context) -> Option<Intent> {
        self.drawings.clear();
        self.premove = None;
        if let Some(promotion @ Promotion { from, to }) = self.promotion {
            self.put_down();
            let (_, role) = promotion.offers().find(|&(offer, _)| offer == point)?;
            return Some(Intent::Play(Move::Step { from, to, promotion: Some(role) }));
        }
        if context.game.kind().places_pieces() {
            return self.place(point, context);
        }
        let piece = context.game.piece_at(point);
        let own = piece.is_some_and(|piece| Some(piece.side) == context.hand);
        if let Some(from) = self.selected {
            let castles =
                context.obstacle.is_none() && context.game.examine(Move::step(from, point)).is_ok();
            if !own || castles {
                return self.aim(from, point, context);
            }
        }
        let piece = piece?;
        let may_premove = context.obstacle == Some(Cause::NotYourTurn) && context.settings.premoves;
        match context.obstacle {
            Some(cause) if !(own && may_premove) => Some(Intent::Refuse(cause.into())),
            _ if own => {
                self.selected = Some(point);
                None
            }
            _ => Some(Intent::Refuse(Refusal {
                piece: Some(piece),
                ..Cause::OpponentsPiece.at([point])
            })),
        }
    }

    fn place(&mut self, point: Point, context: &Context) -> Option<Intent> {
        let strictness: Strictness = context.settings.strictness();
        let playable = context.obstacle.is_none()
            && context.opening.is_none_or(|opening| opening.judge(Act::place(point)).is_ok())
            && context.game.judge(Move::Place(point), strictness).is_ok();
        let confirmed = self.pending_stone.take() == Some(point);
        if playable && context.settings.confirm_stone && !confirmed {
            self.pending_stone = Some(point);
            return None;
        }
        Some(Intent::Play(Move::Place(point)))
    }

    /// Takes the selected piece to `to`. After a refusal it stays selected, to show where it can go.
    fn aim(&mut self, from: Point, to: Point, context: &Context) -> Option<Intent> {
        if context.obstacle == Some(Cause::NotYourTurn) {
            self.put_down();
            self.premove = context.game.premove_targets(from).contains(&to).then_some((from, to));
            return None;
        }
        let promotion = match context.game.examine(Move::step(from, to)) {
            Err(refusal) if refusal.cause != Cause::PromotionNeeded => {
                return Some(Intent::Play(Move::step(from, to)));
            }
            Err(_) if !context.settings.auto_queen => {
                (self.promotion, self.cursor) = (Some(Promotion { from, to }), Some(to));
                return None;
            }
            Err(_) => Some(Role::Queen),
            Ok(_) => None,
        };
        self.put_down();
        Some(Intent::Play(Move::Step { from, to, promotion }))
    }

    /// Drawing the same thing again rubs it out.
    fn finish_drawing(&mut self, to: Option<Point>, pen: Option<Pen>) -> Option<Intent> {
        let drawing @ (from, to) = self.drawing_from.take().zip(to)?;
        match (pen, self.drawings.iter().position(|&drawn| drawn == drawing)) {
            (Some(pen), _) => return Some(Intent::Draw(Drawing { pen, from, to })),
            (None, Some(index)) => _ = self.drawings.remove(index),
            (None, None) => self.drawings.push(drawing),
        }
        None
    }
}
