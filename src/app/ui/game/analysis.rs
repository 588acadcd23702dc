//! The engine's lines, and the bar beside the board.

use bevy_egui::egui::{
    self, Align, CursorIcon, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use crate::app::coach::{Ask, chosen_engine, engine_failure};
use crate::app::ui::style::{bold, regular, side_colour};
use crate::app::ui::widgets::{self, Button, paint_line, text_width};
use crate::app::ui::{GameView, View, details, settings};
use crate::engine::{Exact, Line, Score};
use crate::play::Action;
use crate::record::Verdict;
use crate::rules::{GameKind, Move, Side};

const LINE_HEIGHT: f32 = 26.0;
const SCORE_WIDTH: f32 = 54.0;
/// The end of a long line is little more than a guess.
const MOST_PLIES: usize = 12;

/// For the first side, as every other program has it.
fn score_text(score: Score, exact: Option<Exact>, turn: Side) -> String {
    let sign = if turn == Side::First { 1 } else { -1 };
    match (score, exact) {
        (Score::Mate(moves), _) => format!("#{}", moves.saturating_mul(sign)),
        (_, Some(Exact::Draw)) => details::score(Verdict::Draw),
        (_, Some(exact)) if (exact == Exact::Win) == (turn == Side::First) => {
            details::score(Verdict::FirstWins)
        }
        (_, Some(_)) => details::score(Verdict::SecondWins),
        (Score::Points(points), None) => {
            format!("{:+.2}", f64::from(points.saturating_mul(sign)) / 100.0)
        }
    }
}

pub(super) fn bar(ui: &Ui, view: &View, game: &GameView) {
    let Some(chances) = game.coach.analysis.chances else { return };
    let (board, kind, bottom) = (
        view.arrangement.points(game.layout.rect()),
        game.front.position().kind(),
        game.layout.bottom,
    );
    let left = board.right() + if view.arrangement.compact { 2.0 } else { 4.0 };
    let rect = Rect::from_x_y_ranges(
        left..=left + if view.arrangement.compact { 8.0 } else { 12.0 },
        board.y_range(),
    );
    let own = if bottom == Side::First { chances } else { 100.0 - chances };
    let share = ui.ctx().animate_value_with_time(
        "evaluation bar".into(),
        own / 100.0,
        view.settings.animation.duration().as_secs_f32(),
    );
    let painter = ui.painter();
    painter.rect_filled(rect, 3, side_colour(kind, !bottom));
    painter.rect_filled(
        rect.with_min_y(rect.bottom() - rect.height() * share),
        3,
        side_colour(kind, bottom),
    );
    painter.rect_stroke(rect, 3, (1.0, view.palette.hovered), egui::StrokeKind::Inside);
    painter.hline(rect.x_range(), rect.center().y, (2.0, view.palette.accent));
    let arguments =
        [("side", view.text.side(kind, bottom).into()), ("percent", (own.round() as u32).into())];
    let name = view.text.format("chances-of", &arguments);
    let response = ui.interact(rect, "evaluation".into(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ProgressIndicator, true, &name));
    response.on_hover_text(&name);
}

pub(super) fn show(ui: &mut Ui, view: &mut View, game: &GameView) {
    let (text, analysis, rules) = (view.text, &game.coach.analysis, game.front.position());
    let count = view.settings.analysis_lines();
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), f32::from(count) * LINE_HEIGHT));
    for (rank, line) in (0_u8..count).zip(&analysis.report.lines) {
        let top = room.top() + f32::from(rank) * LINE_HEIGHT;
        show_line(ui, view, game, line, rank, room.with_min_y(top).with_max_y(top + LINE_HEIGHT));
    }
    let exact = analysis.report.lines.first().and_then(|best| analysis.report.exact(best));
    let status = match (rules.outcome(), analysis.report.depth) {
        (Some(outcome), _) => text.ending(rules.kind(), outcome),
        _ if exact.is_some() => text.text("tablebase-exact"),
        (None, 0) if analysis.is_searching() => text.text("status-thinking"),
        (None, 0) => String::new(),
        (None, depth) => text.format(
            if analysis.is_searching() { "analysis-depth" } else { "analysis-done" },
            &[("depth", depth.into())],
        ),
    };
    if let Some(error) = &analysis.failure {
        ui.label(RichText::new(engine_failure(text, error)).size(13.0).color(view.palette.danger));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (sign, key, step, enabled) in
            [(icon::MINUS, "fewer-lines", -1, count > 1), (icon::PLUS, "more-lines", 1, count < 5)]
        {
            if Button::icon_only(sign, &text.text(key))
                .width(28.0)
                .height(28.0)
                .enabled(enabled)
                .show(ui)
                .clicked()
            {
                view.settings.analysis_lines = count.saturating_add_signed(step);
            }
        }
        let label = text.text("ask-threat");
        if Button::new(&label).height(28.0).enabled(rules.outcome().is_none()).show(ui).clicked() {
            view.send(Ask::Threat);
        }
        let (_, rest) = ui.allocate_space(vec2(ui.available_width(), 28.0));
        paint_line(ui, rest, Align::Max, &status, regular(12.5), view.palette.muted);
    });
    engine_menu(ui, view, rules.kind());
}

/// The engine that analyses and reviews. The last entry leads to where others are added.
pub(super) fn engine_menu(ui: &mut Ui, view: &mut View, kind: GameKind) {
    #[derive(Clone, PartialEq)]
    enum Entry {
        BuiltIn,
        Named(String),
        Add,
    }

    let (text, engines) =
        (view.text, view.settings.engines.iter().filter(|spec| spec.game == kind));
    let mut options = vec![(Entry::BuiltIn, text.text("analysis-built-in"))];
    options.extend(engines.map(|spec| (Entry::Named(spec.name.clone()), spec.name.clone())));
    options.push((Entry::Add, text.text("analysis-add-engine")));
    let current = chosen_engine(view.settings, kind).map(|spec| Entry::Named(spec.name.clone()));
    let mut chosen = current.unwrap_or(Entry::BuiltIn);
    widgets::menu(ui, &text.text("engine"), ui.available_width(), &mut chosen, &options);
    match chosen {
        Entry::BuiltIn => _ = view.settings.analysis_engines.remove(&kind),
        Entry::Named(name) => _ = view.settings.analysis_engines.insert(kind, name),
        Entry::Add => settings::show_engines(view),
    }
}

/// A click on a move plays the line out to there; the rest of it can then be stepped through.
fn show_line(ui: &mut Ui, view: &mut View, game: &GameView, line: &Line, rank: u8, rect: Rect) {
    let (palette, mut position) = (view.palette, game.front.position().boxed_clone());
    let (chip, mut room) = rect.split_left_right_at_x(rect.left() + SCORE_WIDTH);
    let score = score_text(line.score, game.coach.analysis.report.exact(line), position.turn());
    let chip = chip.shrink2(vec2(0.0, 2.0));
    ui.painter().rect_filled(chip, 5, palette.control);
    paint_line(
        ui,
        chip,
        Align::Center,
        &score,
        bold(13.0),
        if rank == 0 { palette.accent_ink } else { palette.text },
    );
    ui.interact(chip, egui::Id::new(("score", rank)), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &score));
    room.min.x += 3.0;
    let (notation, moves) = (
        view.text.notation(view.settings, position.kind()),
        &line.moves[..line.moves.len().min(MOST_PLIES)],
    );
    for (index, &mv) in moves.iter().enumerate() {
        let Ok(mv) = position.admit_recorded(mv) else { break };
        let name =
            if mv == Move::Pass { view.text.text("pass") } else { position.write(mv, notation) };
        let font = if index == 0 { bold(13.5) } else { regular(13.5) };
        let width = text_width(ui, &name, font.clone()) + 8.0;
        if width > room.width() {
            break;
        }
        let cell;
        (cell, room) = room.split_left_right_at_x(room.left() + width);
        let response = ui.interact(
            cell,
            egui::Id::new(("line", rank, index)),
            if index == 0 { Sense::click() } else { Sense::CLICK },
        );
        response.widget_info(|| {
            let arguments = [("number", (rank + 1).into()), ("move", name.as_str().into())];
            WidgetInfo::labeled(
                WidgetType::Button,
                true,
                view.text.format("spoken-line", &arguments),
            )
        });
        if response.hovered() {
            ui.painter().rect_filled(cell.shrink2(vec2(0.0, 2.0)), 5, palette.hovered);
        }
        paint_line(
            ui,
            cell,
            Align::Center,
            &name,
            font,
            if index == 0 { palette.text } else { palette.muted },
        );
        position.play_unchecked(mv);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            let from = game.front.record().cursor();
            view.send_all([
                Action::TryLine(from, moves.to_vec()),
                Action::GoTo(position.history().len()),
            ]);
        }
    }
}
