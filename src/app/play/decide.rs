//! The one place where moves are judged and recorded, and where the game is changed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{
    Action, GameEnded, GameSpec, MovePlayed, MoveRefused, MoveRequested, Mover, OpenRecord, Rules,
    Seats, Viewpoint, obstacle, outcome,
};
use crate::app::Step;
use crate::app::settings::Settings;
use crate::record::Record;
use crate::rules::{Ending, Outcome, Strictness};

pub(super) fn plugin(app: &mut App) {
    // Moves come first: they were chosen in the position that an action is about to leave.
    app.add_systems(Update, (play_moves, act, start_games).chain().in_set(Step::Decide));
}

#[derive(SystemParam)]
struct Referee<'w> {
    rules: If<ResMut<'w, Rules>>,
    record: If<ResMut<'w, OpenRecord>>,
    seats: If<ResMut<'w, Seats>>,
    ended: MessageWriter<'w, GameEnded>,
}

fn play_moves(
    mut requests: MessageReader<MoveRequested>,
    mut referee: Referee,
    settings: Res<Settings>,
    mut played: MessageWriter<MovePlayed>,
    mut refused: MessageWriter<MoveRefused>,
) {
    let Referee { rules, record, seats, ended } = &mut referee;
    for &MoveRequested { mv, by } in requests.read() {
        let verdict = match (by, obstacle(rules, record, seats)) {
            (Mover::Person, Some(cause)) => Err(cause.into()),
            (Mover::Person, None) => rules.judge(mv, settings.strictness()),
            (Mover::Computer, _) => rules.judge(mv, Strictness::FoulsLose),
        };
        match verdict {
            Ok(choice) => {
                record.play(choice.mv);
                played.write(rules.play(choice));
                seats.paused = false;
                ended.write_batch(rules.outcome().map(GameEnded));
            }
            Err(refusal) => _ = refused.write(MoveRefused { refusal, target: mv.target() }),
        }
    }
}

fn act(
    mut actions: MessageReader<Action>,
    mut referee: Referee,
    mut viewpoint: If<ResMut<Viewpoint>>,
) {
    for action in actions.read() {
        match *action {
            Action::Undo => referee.undo(),
            Action::Redo => {
                let stride = referee.seats.stride(referee.rules.turn());
                referee.go_to(referee.rules.history().len() + stride);
            }
            Action::GoTo(plies) => referee.go_to(plies),
            Action::Pause => referee.seats.paused = true,
            Action::Resume => referee.seats.paused = false,
            Action::Resign(side) => referee.declare(Some(Outcome::win(!side, Ending::Resignation))),
            Action::AgreeDraw => referee.declare(Some(Outcome::draw(Ending::Agreement))),
            Action::ClaimDraw => referee.declare(referee.rules.claim().map(Outcome::draw)),
            Action::Flip => **viewpoint = Viewpoint(!viewpoint.0.0),
            Action::Start(_) | Action::PlayAgain | Action::OfferDraw => {}
        }
    }
}

impl Referee<'_> {
    fn go_to(&mut self, plies: usize) {
        while self.rules.history().len() > plies && self.record.back().is_some() {
            self.rules.undo();
        }
        while self.rules.history().len() < plies
            && let Some(mv) = self.record.forward()
        {
            self.rules.replay(mv);
        }
        // Two computers that were paused wait for Play on; one answers when the last move is back.
        self.seats.paused =
            self.record.has_next() || (self.seats.paused && self.seats.people() == 0);
    }

    fn undo(&mut self) {
        if self.record.declared().is_some() {
            self.record.declare(None);
            if self.seats.is_person(self.rules.turn()) {
                return;
            }
        }
        if let Some(plies) = self.seats.undo_target(&self.rules) {
            self.go_to(plies);
        }
    }

    fn declare(&mut self, result: Option<Outcome>) {
        if outcome(&self.rules, &self.record).is_none() {
            self.record.declare(result);
            self.ended.write_batch(result.map(GameEnded));
        }
    }
}

fn start_games(
    mut actions: MessageReader<Action>,
    open: Option<Res<GameSpec>>,
    mut commands: Commands,
) {
    let spec = actions.read().filter_map(|action| match action {
        Action::Start(spec) => Some(GameSpec::clone(spec)),
        Action::PlayAgain => open.as_deref().cloned(),
        _ => None,
    });
    let Some(spec) = spec.last() else { return };
    let mut setup = spec.setup.clone();
    if spec.opening.is_empty() {
        setup = setup.shuffled(&mut fastrand::Rng::new());
    }
    let mut record = Record::new(setup);
    spec.opening.iter().for_each(|&mv| record.play(mv));
    open_game(&mut commands, spec, record, false);
}

/// Puts a record on the board at its cursor, in place of the open game.
pub(super) fn open_game(commands: &mut Commands, spec: GameSpec, record: Record, paused: bool) {
    let mut rules = match record.setup().validate() {
        Ok(game) => Rules::new(game),
        // Every way to a record has checked its set-up.
        Err(error) => return error!("cannot start the game: {error}"),
    };
    record.moves_to(record.cursor()).into_iter().for_each(|mv| rules.replay(mv));
    commands.insert_resource(rules);
    commands.insert_resource(OpenRecord(record));
    commands.insert_resource(Seats { players: spec.seats.clone(), paused });
    commands.insert_resource(Viewpoint(spec.bottom));
    commands.insert_resource(spec);
}
