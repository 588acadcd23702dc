//! The threads that turn a theme's pictures into pixels.

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use super::Canvas;
use crate::app::platform::workers::{Inbox, Waker, Worker, spawn_worker};
use crate::pictures::thumbnail;
use crate::rules::{GameKind, Geometry, Move, Setup, Side, Strictness};
use crate::theme::{Slot, Theme, draw};

/// Every graphics adapter takes textures of this size. A larger board is stretched.
const MOST_PIXELS_A_SIDE: f32 = 4096.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// A piece or a mark; the size is that of its square.
    Picture(Slot),
    /// The size is that of a cell.
    Board(GameKind, Geometry),
    /// A few moves into a game; the size is that of the square it fits in.
    Sample(Setup),
    /// The position after some legal moves, with a side at the bottom, sized as a sample is.
    Position(Setup, Vec<Move>, Side),
}

#[derive(Clone)]
pub(super) struct Order {
    pub(super) theme: Arc<Theme>,
    pub(super) subject: Subject,
    /// In pixels.
    pub(super) size: u32,
}

impl PartialEq for Order {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.theme, &other.theme)
            && self.subject == other.subject
            && self.size == other.size
    }
}

pub(super) struct Painting {
    pub(super) size: [u32; 2],
    /// Not premultiplied.
    pub(super) rgba: Vec<u8>,
}

pub(super) struct Painters {
    /// Pieces have a thread of their own, so that they never wait behind a board.
    pieces: Worker<(Canvas, Order)>,
    boards: Worker<(Canvas, Order)>,
    pub(super) finished: Inbox<(Canvas, Option<Painting>)>,
}

impl Painters {
    pub(super) fn start(waker: &Waker) -> Self {
        let (outbox, finished) = waker.channel();
        let [pieces, boards] = ["pieces", "boards"].map(|name| {
            let outbox = outbox.clone();
            spawn_worker(name, move |orders| {
                for (canvas, order) in orders {
                    outbox.send((canvas, paint(&order).map(painting)));
                }
            })
        });
        Self { pieces, boards, finished }
    }

    pub(super) fn paint(&self, canvas: Canvas, order: Order) {
        let worker =
            if matches!(order.subject, Subject::Picture(_)) { &self.pieces } else { &self.boards };
        worker.send((canvas, order));
    }
}

fn paint(Order { theme, subject, size }: &Order) -> Option<Pixmap> {
    match subject {
        Subject::Picture(slot) => theme.picture(*slot)?.in_square(*size),
        &Subject::Board(kind, geometry) => {
            let most = theme.look(kind).frame(geometry).cell_within([MOST_PIXELS_A_SIDE; 2]);
            draw::board(theme, kind, geometry, most.min(*size))
        }
        Subject::Sample(setup) => {
            let mut game = setup.validate().ok()?;
            let moves = game.kind().sample_moves(game.geometry());
            game.play_list(&moves, Strictness::FoulsAreRefused).ok()?;
            thumbnail(theme, &*game, Side::First, false, *size)
        }
        Subject::Position(setup, moves, bottom) => {
            let mut game = setup.validate().ok()?;
            moves.iter().for_each(|&mv| game.play_unchecked(mv));
            thumbnail(theme, &*game, *bottom, true, *size)
        }
    }
}

fn painting(pixmap: Pixmap) -> Painting {
    Painting { size: [pixmap.width(), pixmap.height()], rgba: pixmap.take_demultiplied() }
}
