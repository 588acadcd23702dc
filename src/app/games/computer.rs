//! Computer players, each on a thread of its own.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{DecisionRequested, FrontGame, MoveRequested};
use crate::app::Step;
use crate::app::settings::Settings;
use crate::app::tables::EndgameTables;
use crate::app::wake::Wake;
use crate::app::workers::{Outbox, Pending, Waker, Worker, spawn_worker};
use crate::engine::book::BookError;
use crate::engine::{
    Clock, Decision, EngineError, Level, Opener, Opponent, Player, Tablebase, TimeBudget,
};
use crate::play::{Action, Mover, OpenGame, Seat};
use crate::rules::gomoku::opening::{Act, Opening, Task};
use crate::rules::{BySide, Game, Setup, Side, Variant};

/// The most that any level or engine thinks about a move.
const MOVE_TIME: Duration = Duration::from_millis(1500);
/// A reply sooner than this many milliseconds would feel like a reflex.
const PAUSE: std::ops::Range<u64> = 400..800;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ComputerNews>()
        .init_resource::<Computers>()
        .init_resource::<ComputerHold>()
        .add_systems(Update, receive_answers.in_set(Step::Input))
        .add_systems(Update, ask.in_set(Step::Sync));
}

#[derive(Message, Debug)]
pub(crate) enum ComputerNews {
    DeclinedDraw,
    WithoutBook(BookError),
    /// The game is paused until the player has said what is to happen.
    Failed(EngineFailure),
}

#[derive(Clone, Debug)]
pub(crate) struct EngineFailure {
    pub(crate) side: Side,
    pub(crate) name: String,
    /// `None` if it has been removed from the settings.
    pub(crate) error: Option<EngineError>,
}

/// Keeps the computer from answering, and its clock from running, while the coach has a word.
#[derive(Resource, Default)]
pub(crate) struct ComputerHold(pub(crate) bool);

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Move,
    Draw,
}

/// A question about one position.
struct Asked {
    side: Side,
    /// The moves and decisions that lead to the position.
    acts: Vec<Act>,
    /// The player is ready, and has begun to think.
    begun: bool,
    thinking: Pending<Result<Answer, EngineError>>,
}

struct Job {
    question: Question,
    side: Side,
    setup: Setup,
    game: Box<dyn Game>,
    /// If the question is a step of one.
    opening: Option<Opening>,
    time: TimeBudget,
    tables: Option<Tablebase>,
    stop: Arc<AtomicBool>,
    answer: Outbox<Result<Answer, EngineError>>,
}

enum Answer {
    Begun,
    WithoutBook(BookError),
    /// There is no engine to ask.
    Missing,
    Decided(Decision),
    Opens(Act),
    ClaimsDraw,
    AcceptsDraw(bool),
}

#[derive(Resource, Default)]
pub(super) struct Computers {
    /// By the colours at the start, so that a swap starts no second engine.
    threads: BySide<Option<(Opponent, Worker<Job>)>>,
    asked: Option<Asked>,
}

impl Computers {
    /// Whether an engine has been asked and is still getting ready, which costs it no time.
    pub(super) fn is_starting(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| !asked.begun)
    }
}

fn time_for_move(front: &OpenGame) -> TimeBudget {
    /// Lost between the search's end and the frame that plays the move.
    const OVERHEAD: Duration = Duration::from_millis(150);
    let Some(clocks) = front.clocks() else {
        return TimeBudget::for_move(MOVE_TIME);
    };
    let turn = front.present().position.actor();
    let usable = |left: Duration| left.saturating_sub(OVERHEAD).max(left / 8);
    let increment = Duration::from_secs(clocks.controls[turn].increment.into());
    let clock = clocks.game_left(turn, turn).map(|left| Clock {
        remaining: usable(left + clocks.delay_left(turn, turn)),
        increment: increment + clocks.delay_left(turn, turn),
        moves_to_go: None,
    });
    let limit = clocks.move_left(turn, turn).map_or(MOVE_TIME, |left| usable(left) * 3 / 4);
    TimeBudget { move_time: Some(limit.min(MOVE_TIME)), clock }
}

fn ask(
    front: FrontGame,
    mut actions: MessageReader<Action>,
    mut computers: ResMut<Computers>,
    (hold, waker): (Res<ComputerHold>, Res<Waker>),
    (settings, tables): (Res<Settings>, Res<EndgameTables>),
) {
    if front.is_new() {
        *computers = Computers::default();
    }
    let present = front.present();
    let acts = || front.record().acts_to(present.node);
    if front.has_changed() || !present.is_in_play() {
        // Looking at another position does not disturb it.
        let is_wanted = |asked: &Asked| present.is_in_play() && asked.acts == acts();
        computers.asked.take_if(|asked| front.is_paused() || !is_wanted(asked));
    }
    let offered = actions.read().filter(|action| **action == Action::OfferDraw).count() > 0;
    let turn = present.position.actor();
    let (question, side) = match present.awaits_other() {
        _ if computers.asked.is_some() || hold.0 || front.is_temporary() => return,
        true if !front.is_on_hold() => (Question::Move, turn),
        false if offered && present.is_in_play() => (Question::Draw, !turn),
        _ => return,
    };
    let (thinking, stop, answer) = Pending::new(&waker);
    let opponent = match present.seat(side) {
        Seat::Person | Seat::Remote => return,
        Seat::Computer(opponent) => Some(opponent),
        Seat::Missing(_) => None,
    };
    computers.asked = Some(Asked { side, acts: acts(), begun: false, thinking });
    let Some(opponent) = opponent else { return answer.send(Ok(Answer::Missing)) };

    let thread = &mut computers.threads[present.position.swapped(side)];
    thread.take_if(|(seated, _)| seated != opponent);
    let (_, worker) = thread.get_or_insert_with(|| {
        let (own, variant) = (opponent.clone(), present.position.variant());
        let books = settings.books.get(&variant.game()).cloned().unwrap_or_default();
        (opponent.clone(), spawn_worker("computer", move |jobs| serve(&own, variant, &books, jobs)))
    });
    let (setup, game) = (front.record().setup().clone(), present.position.boxed_clone());
    let time = time_for_move(&front);
    let opening = present.position.opening().filter(|_| question == Question::Move).cloned();
    let tables = tables.tablebase().cloned();
    worker.send(Job { question, side, setup, game, opening, time, tables, stop, answer });
}

fn receive_answers(
    front: FrontGame,
    (mut computers, mut wake): (ResMut<Computers>, ResMut<Wake>),
    (mut moves, mut decisions): (MessageWriter<MoveRequested>, MessageWriter<DecisionRequested>),
    mut actions: MessageWriter<Action>,
    mut news: MessageWriter<ComputerNews>,
) {
    let Some(asked) = &mut computers.asked else { return };
    let (side, mut answers) = (asked.side, asked.thinking.answers());
    answers.retain(|answer| match answer {
        Ok(Answer::WithoutBook(error)) => {
            news.write(ComputerNews::WithoutBook(error.clone()));
            false
        }
        _ => true,
    });
    let Some(answer) = answers.pop() else { return };
    asked.begun = true;
    computers.asked.take_if(|_| !matches!(answer, Ok(Answer::Begun)));
    match answer {
        Ok(Answer::Begun | Answer::WithoutBook(_)) => {}
        Ok(Answer::Opens(Act::Decide(decision))) => {
            _ = decisions.write(DecisionRequested { decision, by: Mover::Computer })
        }
        Ok(Answer::Decided(Decision::Play(mv)) | Answer::Opens(Act::Move(mv))) => {
            _ = moves.write(MoveRequested { mv, by: Mover::Computer })
        }
        Ok(Answer::Decided(Decision::Resign)) => _ = actions.write(Action::Resign(side)),
        Ok(Answer::ClaimsDraw) => _ = actions.write(Action::ClaimDraw),
        Ok(Answer::AcceptsDraw(true)) => _ = actions.write(Action::AgreeDraw),
        Ok(Answer::AcceptsDraw(false)) => _ = news.write(ComputerNews::DeclinedDraw),
        Ok(Answer::Missing) | Err(_) => {
            let name = front.present().seat(side).program_name().unwrap_or_default();
            news.write(ComputerNews::Failed(EngineFailure { side, name, error: answer.err() }));
            actions.write(Action::Pause);
            wake.soon();
        }
    }
}

fn serve(opponent: &Opponent, variant: Variant, books: &[PathBuf], jobs: Receiver<Job>) {
    let mut player: Option<Box<dyn Player>> = None;
    let mut opener: Option<Opener> = None;
    for job in jobs.into_iter().filter(|job| !job.stop.load(Ordering::Relaxed)) {
        let on_the_clock = job.time.clock.map(|clock| clock.remaining / 300);
        let longest = on_the_clock.into_iter().chain(job.time.move_time).min();
        let pause = Duration::from_millis(fastrand::u64(PAUSE)).min(longest.unwrap_or(MOVE_TIME));
        let task = job.opening.as_ref().and_then(Opening::task);
        let is_one_of_many = matches!(task, Some(Task::Offer { .. }));
        let reply_time = Instant::now() + if is_one_of_many { pause / 3 } else { pause };
        let answer = if let Some(opening) = &job.opening {
            job.answer.send(Ok(Answer::Begun));
            let opener = opener.get_or_insert_with(|| opener_for(opponent));
            let act = opener.choose(&*job.game, opening, job.time, &job.stop);
            act.map(Answer::Opens).ok_or(EngineError::NoMove)
        } else {
            player.take().map_or_else(|| opponent.start(variant, books), Ok).and_then(
                |mut started| {
                    if job.question == Question::Move {
                        started.get_ready(&*job.game, &job.stop)?;
                    }
                    job.answer.send(Ok(Answer::Begun));
                    started.use_tables(job.tables.clone());
                    let answer = think(&mut *started, &job)?;
                    for error in started.take_book_errors() {
                        job.answer.send(Ok(Answer::WithoutBook(error)));
                    }
                    player = Some(started);
                    Ok(answer)
                },
            )
        };
        while Instant::now() < reply_time && !job.stop.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(20));
        }
        job.answer.send(answer);
    }
}

/// The protocols have no words for most openings, so the built-in engine opens for another.
fn opener_for(opponent: &Opponent) -> Opener {
    let level = match *opponent {
        Opponent::Level(level) => level,
        Opponent::External(_) => Level::STRONGEST,
    };
    Opener::new(level, fastrand::u64(..))
}

fn think(player: &mut dyn Player, job: &Job) -> Result<Answer, EngineError> {
    let game = &*job.game;
    if job.question == Question::Draw {
        return Ok(Answer::AcceptsDraw(player.accepts_draw(game, job.side)));
    }
    if game.claim().is_some() && player.accepts_draw(game, job.side) {
        return Ok(Answer::ClaimsDraw);
    }
    player.choose(&job.setup, game, job.time, &job.stop).map(Answer::Decided)
}
