//! The threads that turn a theme's pictures into pixels.

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use super::Canvas;
use crate::app::workers::{Inbox, Waker, Worker, spawn_worker};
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
            let moves = sample_moves(game.kind(), game.geometry());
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

fn sample_moves(kind: GameKind, geometry: Geometry) -> String {
    match kind {
        GameKind::Chess => "e4 e5 Nf3 Nc6 Bc4".to_owned(),
        GameKind::Xiangqi => "h2e2 h9g7 h0g2 i9h9 c3c4 b9c7".to_owned(),
        GameKind::Gomoku => {
            let centre = i32::from(geometry.files / 2);
            let offsets = [
                (0, 0),
                (0, 1),
                (1, 1),
                (-1, -1),
                (1, -1),
                (1, 0),
                (-1, 2),
                (2, -2),
                (2, -1),
                (3, -2),
                (0, -1),
                (-2, 0),
            ];
            let name = |(file, rank): (i32, i32)| {
                geometry
                    .name(crate::rules::Point::new((centre + file) as u8, (centre + rank) as u8))
            };
            offsets.map(name).join(" ")
        }
    }
}

fn painting(pixmap: Pixmap) -> Painting {
    Painting { size: [pixmap.width(), pixmap.height()], rgba: pixmap.take_demultiplied() }
}
