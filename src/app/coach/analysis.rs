//! Searches the position on the board for as long as the analysis is on and in sight.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;

use bevy::prelude::*;
use bevy::window::WindowOccluded;

use super::{Adviser, InSight, chosen_engine, cores, start_searcher};
use crate::app::board::{Overlay, Overlays};
use crate::app::games::{FrontGame, Rules};
use crate::app::platform::Step;
use crate::app::platform::workers::{Outbox, Pending, Waker, Worker, spawn_worker};
use crate::app::settings::Settings;
use crate::app::tables::EndgameTables;
use crate::coach::winning_chances;
use crate::engine::{
    EngineError, EngineSpec, Limits, Report, Resources, Score, Searcher, Tablebase,
};
use crate::record::{Drawing, Pen};
use crate::rules::{Game, GameKind, Move, Side};

const USUAL_MOST_THREADS: usize = 4;
/// A move within this many points of the best is about as good.
const MARGIN: i32 = 30;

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
    pub(crate) is_on: bool,
    /// One or two, while it runs.
    pub(crate) engines: Vec<EngineAnalysis>,
    /// The first side's. They stay until the next position has its own, so the bar does not jump.
    pub(crate) chances: Option<f32>,
}

impl Analysis {
    pub(crate) fn has_lines(&self) -> bool {
        self.engines.iter().any(|engine| !engine.report.lines.is_empty())
    }

    pub(crate) fn threads(settings: &Settings) -> usize {
        // One core is left for the window and for the computer's own move.
        let usual = (cores() - 1).clamp(1, USUAL_MOST_THREADS);
        settings.analysis_threads.map_or(usual, |count| usize::from(count).clamp(1, cores()))
    }
}

/// What an engine was started for. Any change starts it again.
#[derive(Clone, PartialEq)]
struct Choice {
    kind: GameKind,
    spec: Option<EngineSpec>,
    threads: usize,
    hash_mib: usize,
}

/// One engine, on a thread that ends with this.
pub(crate) struct EngineAnalysis {
    /// About the position on the board.
    pub(crate) report: Report,
    pub(crate) failure: Option<EngineError>,
    search: Option<Pending<News>>,
    choice: Choice,
    /// As many as it was last asked for.
    lines: u8,
    worker: Worker<Job>,
}

impl EngineAnalysis {
    fn start(choice: Choice) -> Self {
        let own = choice.clone();
        let worker = spawn_worker("analysis", move |jobs| serve(&own, jobs));
        Self { report: Report::default(), failure: None, search: None, choice, lines: 0, worker }
    }

    /// `None` for the built-in one.
    pub(crate) fn name(&self) -> Option<&str> {
        Some(&self.choice.spec.as_ref()?.name)
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.search.is_some()
    }
}

fn choices(settings: &Settings, kind: GameKind) -> impl Iterator<Item = Choice> {
    let second = settings.second_engines.get(&kind);
    let second = second.map(|name| name.as_ref().and_then(|name| settings.engine(name, kind)));
    let (threads, hash_mib) =
        (Analysis::threads(settings), settings.analysis_hash_mib.clamp(1, 2048).into());
    let specs = [chosen_engine(settings, kind)].into_iter().chain(second);
    specs.map(move |spec| Choice { kind, spec: spec.cloned(), threads, hash_mib })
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
    let is_seen = in_sight.analysis && !*is_occluded && window.physical_width() > 0;
    let Some(front) = front.filter(|front| analysis.is_on && is_seen && front.allows_help()) else {
        // This ends the threads, and with them the engines' memory or processes.
        return *analysis = Analysis { is_on: analysis.is_on, ..default() };
    };
    let (game, lines) = (front.position().game(), settings.analysis_lines());
    let mut running = std::mem::take(&mut analysis.engines).into_iter();
    for choice in choices(&settings, game.kind()) {
        let kept = running.next().filter(|engine| engine.choice == choice);
        let mut engine = kept.unwrap_or_else(|| EngineAnalysis::start(choice));
        let has_other_lines = std::mem::replace(&mut engine.lines, lines) != lines;
        if has_other_lines || front.rules.is_changed() || tables.is_changed() {
            (engine.report, engine.failure) = (Report::default(), None);
            engine.search = game.outcome().is_none().then(|| {
                let ((search, stop, news), tables) =
                    (Pending::new(&waker), tables.tablebase().cloned());
                engine.worker.send(Job {
                    game: game.boxed_clone(),
                    lines: lines.into(),
                    tables,
                    stop,
                    news,
                });
                search
            });
        }
        analysis.engines.push(engine);
    }
    if let Some(outcome) = game.outcome() {
        let of_winner = |side| if side == Side::First { 100.0 } else { 0.0 };
        analysis.chances = Some(outcome.winner.map_or(50.0, of_winner));
    }
}

fn receive(rules: If<Res<Rules>>, mut analysis: ResMut<Analysis>) {
    for engine in &mut analysis.engines {
        let Some(news) = engine.search.as_ref().and_then(|search| search.answers().pop()) else {
            continue;
        };
        engine.search.take_if(|_| matches!(news, News::Done(_)));
        match news {
            News::Progress(report) | News::Done(Ok(report)) => engine.report = report,
            News::Done(Err(error)) => engine.failure = Some(error),
        }
    }
    if let Some(best) = analysis.engines.first().and_then(|engine| engine.report.lines.first()) {
        let chances = winning_chances(rules.kind(), best.score);
        analysis.chances =
            Some(if rules.turn() == Side::First { chances } else { 100.0 - chances });
    }
}

fn serve(choice: &Choice, jobs: Receiver<Job>) {
    let resources = Resources { hash_mib: choice.hash_mib, threads: choice.threads };
    let mut started: Option<Box<dyn Searcher>> = None;
    for Job { game, lines, tables, stop, news } in
        jobs.into_iter().filter(|job| !job.stop.load(Ordering::Relaxed))
    {
        let start = || start_searcher(choice.spec.as_ref(), choice.kind, Some(resources));
        let result = started.take().map_or_else(start, Ok).and_then(|mut searcher| {
            let limits = Limits { lines, tables, ..Limits::default() };
            let report = searcher.search(&*game, &limits, &stop, &mut |report| {
                news.send(News::Progress(report.clone()))
            });
            searcher.failure().map_or(Ok(report), Err).inspect(|_| started = Some(searcher))
        });
        news.send(News::Done(result));
    }
}

fn is_about_as_good(score: Score, best: Score) -> bool {
    match (score, best) {
        (Score::Points(points), Score::Points(best)) => best.saturating_sub(points) <= MARGIN,
        _ => score == best,
    }
}

/// An arrow for the best move and for those about as good. Each stone has its winning chances.
fn point_out(
    rules: If<Res<Rules>>,
    (analysis, adviser): (Res<Analysis>, Res<Adviser>),
    mut overlays: ResMut<Overlays>,
) {
    let Some(engine) = analysis.engines.first().filter(|_| adviser.advice.is_none()) else {
        return;
    };
    let (lines, mut overlay) = (&engine.report.lines, Overlay::default());
    for (rank, line) in lines.iter().enumerate() {
        let pen = if rank == 0 { Pen::Blue } else { Pen::Yellow };
        match line.moves[0] {
            Move::Place(point) => {
                let label = match line.score {
                    Score::Mate(moves) => format!("#{moves}"),
                    score => {
                        format!("{:.0}%", winning_chances(rules.kind(), score).clamp(1.0, 99.0))
                    }
                };
                overlay.labels.push((point, label));
                overlay.drawings.extend((rank == 0).then_some(Drawing {
                    pen,
                    from: point,
                    to: point,
                }));
            }
            Move::Step { from, to, .. } if is_about_as_good(line.score, lines[0].score) => {
                overlay.drawings.push(Drawing { pen, from, to });
            }
            Move::Step { .. } | Move::Pass => {}
        }
    }
    overlays.show("analysis", overlay);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clearly_worse_move_or_a_slower_mate_is_not_about_as_good() {
        let cases = [
            (Score::Points(10), Score::Points(35), true),
            (Score::Points(610), Score::Points(700), false),
            (Score::Points(2000), Score::Mate(1), false),
            (Score::Mate(2), Score::Mate(1), false),
            (Score::Mate(1), Score::Mate(1), true),
        ];
        for (score, best, expected) in cases {
            assert_eq!(is_about_as_good(score, best), expected, "{score:?}");
        }
    }
}
