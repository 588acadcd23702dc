//! Questions that need an answer, the result of a game, and the sheet of shortcuts.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Color32, Layout, RichText, Ui, vec2};

use super::game::{Cards, engine_failure, start_review};
use super::style::{bold, regular};
use super::widgets::{Button, heading, note};
use super::{
    GameView, Panels, Screen, View, details, files, keyboard, library, new_game, quit, time,
};
use crate::app::Step;
use crate::app::games::{FrontGame, GameEnded, Stopwatch};
use crate::app::notices::Notices;
use crate::app::wake::{Now, Wake};
use crate::play::{Action, Edit};
use crate::record::NodeId;
use crate::rules::Side;

/// Lets the last move be seen before the result is shown.
const RESULT_DELAY: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_game.in_set(Step::Animate));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dialog {
    Resign(Side),
    /// From this side to a friend.
    DrawOffer(Side),
    Result,
    Shortcuts,
    DeleteLine(NodeId),
    Details,
    Clock,
    PlayOn,
    Save,
    Browser,
    Chooser,
    Encoding,
    ExportGames,
    ImportReport,
    EngineFailure,
    Unsaved,
}

impl Dialog {
    const fn is_about_play(self) -> bool {
        matches!(self, Self::Resign(_) | Self::DrawOffer(_) | Self::Result)
    }

    const fn width(self) -> f32 {
        match self {
            Self::Resign(_) | Self::DrawOffer(_) | Self::Result | Self::DeleteLine(_) => 320.0,
            Self::Shortcuts | Self::Details | Self::Clock | Self::PlayOn | Self::Save => 460.0,
            Self::ExportGames => 460.0,
            Self::Encoding | Self::EngineFailure | Self::Unsaved => 380.0,
            Self::Browser | Self::Chooser | Self::ImportReport => 560.0,
        }
    }
}

fn follow_game(
    front: FrontGame,
    mut ended: MessageReader<GameEnded>,
    (now, stopwatch): (Res<Now>, Res<Stopwatch>),
    mut due: Local<Option<Duration>>,
    mut panels: ResMut<Panels>,
    (notices, mut wake): (Res<Notices>, ResMut<Wake>),
    mut actions: MessageWriter<Action>,
) {
    // Nobody should lose on time behind another screen; a friend far away cannot be made to wait.
    let is_away = panels.screen != Screen::Game
        || panels.dialog.is_some_and(|dialog| !dialog.is_about_play());
    if is_away && front.allows(&Action::Pause) && stopwatch.is_running() {
        actions.write(Action::Pause);
        wake.soon();
    }
    if ended.read().count() > 0 {
        *due = Some(**now + RESULT_DELAY);
    }
    let over = front.outcome().is_some();
    // The result's card would cover an alert, and the banner gives the result too.
    let shows_result = over && notices.alerts.iter().all(|alert| alert.dismissed);
    panels.dialog.take_if(|dialog| match dialog {
        Dialog::Result => !shows_result,
        Dialog::Resign(_) | Dialog::DrawOffer(_) => over,
        _ => false,
    });
    match *due {
        Some(time) if **now < time => wake.at(time),
        Some(_) => {
            *due = None;
            if shows_result
                && panels.screen == Screen::Game
                && !front.is_temporary()
                && panels.dialog.is_none()
            {
                panels.dialog = Some(Dialog::Result);
                wake.soon();
            }
        }
        None => {}
    }
}

pub(super) fn show(context: &egui::Context, view: &mut View, game: Option<&GameView>) {
    let Some(dialog) = view.panels.dialog else { return };
    let id = egui::Id::new(("dialog", std::mem::discriminant(&dialog)));
    let frame = egui::Frame::window(&context.global_style()).inner_margin(22);
    let mut modal = egui::Modal::new(id).frame(frame);
    let mut size = vec2(dialog.width(), 0.0);
    if let (Dialog::Result, Some(game)) = (dialog, game) {
        // In place of the move list and undimmed, so that the final position stays in sight.
        let card = Cards::new(view, game).moves;
        let area = egui::Modal::default_area(id).anchor(Align2::LEFT_TOP, card.min.to_vec2());
        let outlined = frame.stroke(egui::Stroke::new(2.0, view.palette.accent));
        modal = modal.area(area).frame(outlined).backdrop_color(Color32::TRANSPARENT);
        size = card.size() - outlined.total_margin().sum();
    }
    let response = modal.show(context, |ui| {
        ui.set_width(size.x);
        ui.set_min_height(size.y);
        match (dialog, game) {
            (Dialog::Shortcuts, _) => shortcuts(ui, view),
            (Dialog::Resign(side), Some(game)) => resign(ui, view, game, side),
            (Dialog::DrawOffer(side), Some(game)) => draw_offer(ui, view, game, side),
            (Dialog::Result, Some(game)) => result(ui, view, game, size.y),
            (Dialog::DeleteLine(node), Some(game)) => delete_line(ui, view, game, node),
            (Dialog::Details, Some(game)) => details::dialog(ui, view, game),
            (Dialog::Save, Some(game)) => files::save_dialog(ui, view, game),
            (Dialog::Clock, _) => time::dialog(ui, view),
            (Dialog::PlayOn, _) => new_game::play_on_dialog(ui, view),
            (Dialog::Browser, _) => files::browser_dialog(ui, view),
            (Dialog::Chooser, _) => files::chooser_dialog(ui, view),
            (Dialog::Encoding, _) => files::encoding_dialog(ui, view),
            (Dialog::ExportGames, _) => library::dialogs::export(ui, view),
            (Dialog::ImportReport, _) => library::dialogs::report(ui, view),
            (Dialog::EngineFailure, _) => engine_failure::dialog(ui, view),
            (Dialog::Unsaved, _) => quit::dialog(ui, view),
            (_, None) => ui.close(),
        }
    });
    if response.should_close() {
        view.panels.dialog = None;
    }
}

/// The title and the question, which a screen reader reads as the dialog's name.
pub(super) fn message(ui: &mut Ui, title: &str, body: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(egui::accesskit::Role::Dialog);
        node.set_label(format!("{title} {body}"));
    });
    heading(ui, title, 21.0);
    ui.label(RichText::new(body).font(regular(14.5)).weak());
    ui.add_space(10.0);
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    /// It stands out, and Enter gives it.
    Usual,
    StandsOut,
    TakesEnter,
    Plain,
}

/// A full-width button that closes the dialog.
pub(super) fn answer(ui: &mut Ui, view: &View, key: &str, weight: Weight) -> bool {
    let primary = matches!(weight, Weight::Usual | Weight::StandsOut);
    let takes_focus = matches!(weight, Weight::Usual | Weight::TakesEnter);
    let label = view.text.text(key);
    let button = Button::new(&label).width(ui.available_width()).height(40.0);
    let response = if primary { button.primary() } else { button }.show(ui);
    let focus_is_outside =
        |id| ui.ctx().read_response(id).is_none_or(|other| other.layer_id != ui.layer_id());
    // While the dialog is being measured it is invisible, but its focus ring would not be.
    if takes_focus
        && !ui.is_sizing_pass()
        && ui.memory(|memory| memory.focused()).is_none_or(focus_is_outside)
    {
        response.request_focus();
    }
    if response.clicked() {
        ui.close();
    }
    response.clicked()
}

fn confirm(ui: &mut Ui, view: &mut View, [yes, no]: [&str; 2], action: Action) {
    if answer(ui, view, yes, Weight::Usual) {
        view.send(action);
    }
    answer(ui, view, no, Weight::Plain);
}

fn resign(ui: &mut Ui, view: &mut View, game: &GameView, side: Side) {
    let winner = view.text.side(game.front.position().kind(), !side);
    message(
        ui,
        &view.text.text("resign-title"),
        &view.text.format("resign-body", &[("winner", winner.into())]),
    );
    confirm(ui, view, ["resign-confirm", "keep-playing"], Action::Resign(side));
}

fn draw_offer(ui: &mut Ui, view: &mut View, game: &GameView, side: Side) {
    let about = |key, side| {
        view.text
            .format(key, &[("side", view.text.side(game.front.position().kind(), side).into())])
    };
    message(ui, &about("draw-offer-title", side), &about("draw-offer-body", !side));
    confirm(ui, view, ["accept-draw", "keep-playing"], Action::AgreeDraw);
}

fn delete_line(ui: &mut Ui, view: &mut View, game: &GameView, node: NodeId) {
    let record = game.front.record();
    if !record.contains(node) {
        return ui.close();
    }
    let count = [("count", (record.after(node).count() + 1).into())];
    message(ui, &view.text.format("delete-title", &count), &view.text.text("delete-body"));
    if answer(ui, view, "delete-confirm", Weight::Usual) {
        view.send(Edit::Delete(node));
    }
    answer(ui, view, "cancel", Weight::Plain);
}

fn result(ui: &mut Ui, view: &mut View, game: &GameView, height: f32) {
    let aids = details::aids(view.text, game.front.record());
    let content_height = if aids.is_some() { 312.0 } else { 284.0 };
    ui.add_space(((height - content_height) / 2.0).max(0.0));
    let (Some(outcome), kind) = (game.front.outcome(), game.front.position().kind()) else {
        return;
    };
    ui.with_layout(Layout::top_down(Align::Center), |ui| {
        let score = details::score(Some(outcome).into());
        ui.label(RichText::new(score).font(bold(32.0)).color(view.palette.accent_ink));
        message(ui, &view.text.result(kind, outcome), &view.text.ending(kind, outcome));
        if let Some(aids) = aids.filter(|_| height >= content_height) {
            ui.add_space(-12.0);
            note(ui, &aids);
            ui.add_space(8.0);
        }
    });
    if answer(ui, view, "review-game", Weight::StandsOut) {
        start_review(view, game);
    }
    if super::network::again_key(view).is_some_and(|key| answer(ui, view, key, Weight::Plain)) {
        view.send(Action::PlayAgain);
    }
    // The result comes unasked, so a key meant for the board must not start anything.
    answer(ui, view, "see-board", Weight::TakesEnter);
}

fn shortcuts(ui: &mut Ui, view: &mut View) {
    heading(ui, &view.text.text("shortcuts"), 21.0);
    ui.add_space(4.0);
    let height = view.arrangement.body.height() - 110.0;
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            egui::Grid::new("shortcuts").num_columns(2).spacing([24.0, 7.0]).show(ui, |ui| {
                for (keys, meaning) in keyboard::sheet(ui.ctx(), view.text) {
                    ui.label(RichText::new(keys).font(bold(13.0)).color(view.palette.accent_ink));
                    ui.label(meaning);
                    ui.end_row();
                }
            });
        });
    ui.add_space(8.0);
    answer(ui, view, "close", Weight::Usual);
}
