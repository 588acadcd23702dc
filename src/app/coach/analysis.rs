//! Searches the position on the board for as long as the analysis is in sight.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowOccluded;

use super::{Adviser, InSight, chosen_engine, cores, is_allowed, start_searcher};
use crate::app::Step;
use crate::app::board::{Overlay, Overlays};
use crate::app::games::FrontGame;
use crate::app::settings::Settings;
use crate::app::tables::EndgameTables;
use crate::app::workers::{Outbox, Pending, Waker, Worker, spawn_worker};
use crate::coach::{Class, winning_chances};
use crate::engine::{
    EngineError, EngineSpec, Limits, Protocol, Report, Searcher, Tablebase, TimeBudget,
};
use crate::record::{Drawing, Pen};
use crate::rules::{Game, GameKind, Move, Side};

/// A position that is left on the board does not keep the processor busy for ever.
const LONGEST: Duration = Duration::from_secs(60);
const MOST_THREADS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .add_systems(Update, (follow_position, receive, point_out).chain().in_set(Step::Sync));
}

enum News {
    Progress(Report),
    Done(Result<Report, EngineError>),
}

struct Job {
    game: Box<dyn Game>,
    lines: usize,
    tables: Option<Tablebase>,
    stop: Arc<AtomicBool>,
    news: Outbox<News>,
}

#[derive(Resource, Default)]
pub(crate) struct Analysis {
    /// About the position on the board.
    pub(crate) report: Report,
    /// The first side's. They stay until the next position has its own, so the bar does not jump.
    pub(crate) chances: Option<f32>,
    pub(crate) failure: Option<EngineError>,
    search: Option<Pending<News>>,
    engine: Option<Engine>,
}

/// The thread that searches, and what it was started for.
struct Engine {
    kind: GameKind,
    spec: Option<EngineSpec>,
    /// As many as it was last asked for.
    lines: u8,
    worker: Worker<Job>,
}

impl Engine {
    fn start(kind: GameKind, spec: Option<EngineSpec>) -> Self {
        let own = spec.clone();
        let worker = spawn_worker("analysis", move |jobs| serve(kind, own.as_ref(), jobs));
        Self { kind, spec, lines: 0, worker }
    }
}

impl Analysis {
    pub(crate) fn is_searching(&self) -> bool {
        self.search.is_some()
    }
}

fn follow_position(
    front: Option<FrontGame>,
    (settings, in_sight, waker): (Res<Settings>, Res<InSight>, Res<Waker>),
    tables: Res<EndgameTables>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_occluded: Local<bool>,
    window: Single<&Window>,
    mut analysis: ResMut<Analysis>,
) {
    *is_occluded = occlusions.read().last().map_or(*is_occluded, |event| event.occluded);
    // Windows tells of a minimised window only by its size.
    let is_seen = *in_sight == InSight::Analysis && !*is_occluded && window.physical_width() > 0;
    let Some(front) = front.filter(|front| is_seen && is_allowed(front)) else {
        // This ends the thread, and with it the engine's memory or process.
        return *analysis = Analysis::default();
    };
    let (game, analysis) = (front.position().game(), &mut *analysis);
    let (kind, lines) = (game.kind(), settings.analysis_lines());
    let spec = chosen_engine(&settings, kind);
    analysis.engine.take_if(|engine| engine.kind != kind || engine.spec.as_ref() != spec);
    let engine = analysis.engine.get_or_insert_with(|| Engine::start(kind, spec.cloned()));
    if std::mem::replace(&mut engine.lines, lines) == lines
        && !front.rules.is_changed()
        && !tables.is_changed()
    {
        return;
    }
    (analysis.report, analysis.failure, analysis.search) = (Report::default(), None, None);
    if let Some(outcome) = game.outcome() {
        let of_winner = |side| if side == Side::First { 100.0 } else { 0.0 };
        analysis.chances = Some(outcome.winner.map_or(50.0, of_winner));
    } else {
        let (search, stop, news) = Pending::new(&waker);
        engine.worker.send(Job {
            game: game.boxed_clone(),
            lines: lines.into(),
            tables: tables.tablebase().cloned(),
            stop,
            news,
        });
        analysis.search = Some(search);
    }
}

fn receive(front: FrontGame, mut analysis: ResMut<Analysis>) {
    let game = front.position().game();
    let Some(news) = analysis.search.as_ref().and_then(|search| search.answers().pop()) else {
        return;
    };
    analysis.search.take_if(|_| matches!(news, News::Done(_)));
    match news {
        News::Progress(report) | News::Done(Ok(report)) => analysis.report = report,
        News::Done(Err(error)) => analysis.failure = Some(error),
    }
    if let Some(best) = analysis.report.lines.first() {
        let chances = winning_chances(game.kind(), best.score);
        analysis.chances = Some(if game.turn() == Side::First { chances } else { 100.0 - chances });
    }
}

fn serve(kind: GameKind, engine: Option<&EngineSpec>, jobs: Receiver<Job>) {
    let mut started: Option<Box<dyn Searcher>> = None;
    for Job { game, lines, tables, stop, news } in
        jobs.into_iter().filter(|job| !job.stop.load(Ordering::Relaxed))
    {
        // One core is left for the window and for the computer's own move.
        let start = || start_searcher(engine, kind, (cores() - 1).clamp(1, MOST_THREADS));
        let result = started.take().map_or_else(start, Ok).and_then(|mut searcher| {
            // A Gomocup engine shows nothing until it is done, so it gets its own short limit.
            let time = if engine.is_some_and(|spec| spec.protocol == Protocol::Gomocup) {
                TimeBudget::default()
            } else {
                TimeBudget::for_move(LONGEST)
            };
            let limits = Limits { time, lines, tables, ..Limits::default() };
            let report = searcher.search(&*game, &limits, &stop, &mut |report| {
                news.send(News::Progress(report.clone()))
            });
            searcher.failure().map_or(Ok(report), Err).inspect(|_| started = Some(searcher))
        });
        news.send(News::Done(result));
    }
}

/// An arrow for the best move and for those about as good; for stones, each line's number.
fn point_out(
    front: FrontGame,
    analysis: Res<Analysis>,
    adviser: Res<Adviser>,
    mut overlays: ResMut<Overlays>,
) {
    let (lines, mut overlay) = (&analysis.report.lines, Overlay::default());
    let chances = |rank: usize| winning_chances(front.position().kind(), lines[rank].score);
    for (rank, line) in lines.iter().enumerate().filter(|_| adviser.advice.is_none()) {
        match line.moves[0] {
            Move::Place(point) => overlay.labels.push((point, (rank + 1).to_string())),
            Move::Step { from, to, .. }
                if !Class::of_loss(chances(0) - chances(rank)).is_fault() =>
            {
                overlay.drawings.push(Drawing {
                    pen: if rank == 0 { Pen::Blue } else { Pen::Yellow },
                    from,
                    to,
                });
            }
            Move::Step { .. } | Move::Pass => {}
        }
    }
    overlays.show("analysis", overlay);
}
