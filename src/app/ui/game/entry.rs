//! The box in which a move is typed, in any notation of the game.

use bevy_egui::egui::{Key, TextEdit, Ui};

use crate::app::audio::PlayCue;
use crate::app::games::{DecisionRequested, MoveRequested};
use crate::app::ui::widgets::text_box;
use crate::app::ui::{GameView, View};
use crate::play::{MoveRefused, OpenGame};
use crate::rules::gomoku::opening::{Act, Decision};
use crate::rules::{ReadError, Strictness};
use crate::theme::Cue;

pub(crate) const MOVE_BOX: &str = "move box";

pub(crate) fn show(ui: &mut Ui, view: &mut View, game: &GameView) {
    let hint = view
        .text
        .format("type-a-move-hint", &[("game", game.front.position().kind().key().into())]);
    let edit = TextEdit::singleline(&mut view.panels.typed_move)
        .id(MOVE_BOX.into())
        .hint_text(hint)
        .char_limit(24)
        .background_color(view.palette.card)
        .desired_width(ui.available_width())
        .min_size(ui.available_size())
        // Enter plays the move, and leaves the box ready for the next.
        .return_key(None);
    let focused = text_box(ui, &view.text.text("type-a-move"), edit).has_focus();
    if focused
        && ui.input(|input| input.key_pressed(Key::Enter))
        && !view.panels.typed_move.trim().is_empty()
    {
        submit(view, game);
    }
}

/// In an opening, a decision may be typed as files write it.
fn judge(front: &OpenGame, typed: &str, strictness: Strictness) -> Result<Act, ReadError> {
    let rules = front.position();
    if let Some(cause) = front.obstacle() {
        return Err(ReadError::Illegal(cause.into()));
    }
    let act = match rules.opening().and(Decision::read(&typed.trim().to_lowercase())) {
        Some(decision) => Act::Decide(decision),
        None => rules.meaning(rules.read(typed)?),
    };
    let verdict = match (act, rules.opening()) {
        (Act::Move(mv), _) => rules.judge(mv, strictness).map(|choice| Act::Move(choice.mv)),
        (_, opening) => opening.map_or(Ok(()), |opening| opening.judge(act)).map(|()| act),
    };
    verdict.map_err(ReadError::Illegal)
}

/// A move that cannot be played stays in the box, to be corrected.
fn submit(view: &mut View, game: &GameView) {
    let rules = game.front.position().game();
    match judge(game.front, &view.panels.typed_move, view.settings.strictness()) {
        Ok(act) => {
            match act {
                Act::Move(mv) => view.send(MoveRequested::by_person(mv)),
                Act::Decide(decision) => view.send(DecisionRequested::by_person(decision)),
            }
            view.panels.typed_move.clear();
        }
        Err(ReadError::Illegal(refusal)) => view.send(MoveRefused { refusal, target: None }),
        Err(error) => {
            view.notices.toast(view.text.read_error(rules, &error));
            view.send(PlayCue(Cue::Refusal));
        }
    }
}
