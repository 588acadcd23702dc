//! The review: the graph, each side's accuracy, the turning points, and the word on each move.

use bevy_egui::egui::{
    self, Align, Color32, CursorIcon, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;
use egui_plot::{HLine, Line, Plot, PlotBounds, Points, VLine};

use super::Tab;
use super::analysis::engine_menu;
use crate::app::coach::{Ask, Retry};
use crate::app::ui::style::{CONTROL_RADIUS, Palette, bold, regular, side_colour};
use crate::app::ui::widgets::{
    Button, button_row, note, paint_line, paint_progress, paragraph, within,
};
use crate::app::ui::{GameView, View};
use crate::coach::{Class, Review, Reviewed};
use crate::play::Action;
use crate::record::Record;
use crate::rules::{Move, Side};

const SMALL: f32 = 30.0;
/// The plies of the better line that can be stepped through.
const BETTER_PLIES: usize = 8;

pub(super) fn class_colour(palette: &Palette, class: Class) -> Color32 {
    match class {
        Class::Best | Class::Good => palette.good,
        Class::Inaccuracy => palette.doubtful,
        Class::Mistake => palette.accent_ink,
        Class::Blunder => palette.danger,
    }
}

/// Opens the review, and has the game searched unless that has been done.
pub(crate) fn start(view: &mut View, game: &GameView) {
    let reviewer = &game.coach.reviewer;
    view.panels.game.tab = Tab::Review;
    view.send(Action::Study);
    if reviewer.review.is_none()
        && reviewer.progress.is_none()
        && game.front.record().end() != Record::ROOT
    {
        view.send(Ask::Review);
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut View, game: &GameView) {
    let (text, reviewer) = (view.text, &game.coach.reviewer);
    if let Some(share) = reviewer.progress {
        note(ui, &text.format("review-progress", &[("percent", ((share * 100.0) as u32).into())]));
        let (_, rail) = ui.allocate_space(vec2(ui.available_width(), 6.0));
        paint_progress(ui, rail, share);
        if button_row(ui, [Button::new(&text.text("cancel")).height(SMALL)]).is_some() {
            view.send(Ask::CancelReview);
        }
    } else if let Some(review) = &reviewer.review {
        accuracy(ui, view, game, review);
        graph(ui, view, game, review);
        turning_points(ui, view, game, review);
        verdict(ui, view, game);
    } else {
        let has_moves = game.front.record().end() != Record::ROOT;
        note(ui, &text.text(if has_moves { "review-about" } else { "review-no-moves" }));
        engine_menu(ui, view, game.front.position().kind());
        let label = text.text("review-game");
        if button_row(ui, [Button::new(&label).icon(icon::CHART_LINE).primary().enabled(has_moves)])
            .is_some()
        {
            start(view, game);
        }
    }
}

fn accuracy(ui: &mut Ui, view: &mut View, game: &GameView, review: &Review) {
    let rules = game.front.position().game();
    let Some(summary) = review.summary(rules, view.text.explainer(view.settings, rules.kind()))
    else {
        return;
    };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &summary));
    let (words, corner) = rect.split_left_right_at_x(rect.right() - 22.0);
    paint_line(
        ui,
        words,
        Align::Min,
        summary.trim_end_matches(['.', '。']),
        regular(13.0),
        view.palette.text,
    );
    // With the engine that is chosen under Analysis.
    let again = view.text.text("review-again");
    let button = Button::icon_only(icon::ARROW_CLOCKWISE, &again).flat().width(26.0).height(20.0);
    if button.show(&mut within(ui, "review again", corner.translate(vec2(-4.0, 0.0)))).clicked() {
        view.send(Ask::Review);
    }
}

/// The winning chances of the side at the bottom of the board, which fill it from below.
fn graph(ui: &mut Ui, view: &mut View, game: &GameView, review: &Review) {
    let (palette, kind, bottom) = (view.palette, game.front.position().kind(), game.layout.bottom);
    let point = |ply: usize| {
        let chances = f64::from(review.chances[ply]);
        [ply as f64, if bottom == Side::First { chances } else { 100.0 - chances }]
    };
    let (last, cursor) = (review.moves.len(), game.front.record().cursor());
    let shown = game
        .front
        .record()
        .ancestry(cursor)
        .find_map(|node| game.coach.reviewer.index_of(node))
        .map_or(0, |index| index + 1);
    let height = if view.arrangement.compact { 48.0 } else { 84.0 };
    let area = egui::Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
    ui.painter().rect_filled(area, CONTROL_RADIUS / 2, side_colour(kind, !bottom));
    let plot = Plot::new("chances")
        .min_size(vec2(0.0, 0.0))
        .height(height)
        .show_background(false)
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false);
    let drawn = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max([0.0, -4.0], [last.max(1) as f64, 104.0]));
        let curve: Vec<[f64; 2]> = (0..=last).map(point).collect();
        plot.line(
            Line::new("", curve)
                .color(side_colour(kind, bottom))
                .fill(-4.0)
                .fill_alpha(1.0)
                .allow_hover(false),
        );
        plot.hline(
            HLine::new("", 50.0).color(palette.muted.gamma_multiply(0.6)).allow_hover(false),
        );
        plot.vline(
            VLine::new("", shown as f64).color(palette.accent).width(2.0).allow_hover(false),
        );
        for (index, reviewed) in
            review.moves.iter().enumerate().filter(|(_, one)| one.judgement.class.is_fault())
        {
            let radius = if review.turning_points.contains(&index) { 4.0 } else { 2.5 };
            for (colour, radius) in [
                (palette.card, radius + 1.0),
                (class_colour(palette, reviewed.judgement.class), radius),
            ] {
                plot.points(
                    Points::new("", point(index + 1))
                        .color(colour)
                        .radius(radius)
                        .allow_hover(false),
                );
            }
        }
    });
    let response = drawn.response.on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Image, true, view.text.text("review-graph"))
    });
    if let Some(at) =
        response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())
    {
        let ply = (drawn.transform.value_from_position(at).x.round().max(0.0) as usize).min(last);
        let node = ply.checked_sub(1).map_or(Record::ROOT, |index| review.moves[index].node);
        view.send_all((node != cursor).then_some(Action::Visit(node)));
    }
}

fn turning_points(ui: &mut Ui, view: &mut View, game: &GameView, review: &Review) {
    let points: Vec<&Reviewed> =
        review.turning_points.iter().map(|&index| &review.moves[index]).collect();
    let label = |point: &&Reviewed| {
        let name =
            game.moves.entry(point.node).map(|entry| entry.numbered(true)).unwrap_or_default();
        if name.ends_with(['!', '?']) { name } else { name + point.judgement.class.sign() }
    };
    let labels: Vec<String> = points.iter().map(label).collect();
    let buttons = points.iter().zip(&labels).map(|(point, label)| {
        Button::new(label).selected(point.node == game.front.record().cursor()).height(SMALL)
    });
    if points.is_empty() {
        note(ui, &view.text.text("review-no-faults"));
    } else if let Some(index) = button_row(ui, buttons) {
        view.send(Action::Visit(points[index].node));
    }
}

/// What the coach says of the move on the board.
fn verdict(ui: &mut Ui, view: &mut View, game: &GameView) {
    let (text, record, reviewer) = (view.text, game.front.record(), &game.coach.reviewer);
    let reviewed = reviewer.of_move(record.cursor());
    ui.scope(|ui| {
        // So that the list stays put from move to move.
        ui.set_min_height(if view.arrangement.compact { 90.0 } else { 92.0 });
        ui.spacing_mut().item_spacing.y = 2.0;
        let Some(Reviewed { judgement, .. }) = reviewed else {
            return drop(note(
                ui,
                &text.text(if record.cursor() == Record::ROOT {
                    "review-choose"
                } else {
                    "review-off-line"
                }),
            ));
        };
        let title = text.text(&format!("class-{}", judgement.class.key()));
        let motif = judgement.explanation.as_ref().and_then(|explanation| explanation.motif());
        let title = motif.map_or(title.clone(), |motif| {
            format!("{title} · {}", text.text(&format!("motif-{}", motif.key())))
        });
        ui.label(
            RichText::new(title)
                .font(bold(14.0))
                .color(class_colour(view.palette, judgement.class)),
        );
        let mut before = game.front.position().boxed_clone();
        before.undo();
        let explainer = text.explainer(view.settings, before.kind());
        if let Some(explanation) = &judgement.explanation {
            paragraph(ui, &explanation.sentence(&*before, explainer));
        } else if let (Class::Good, Some(&best @ (Move::Step { .. } | Move::Place(_)))) =
            (judgement.class, judgement.best.moves.first())
        {
            let best = before.write(best, explainer.notation);
            note(ui, &text.format("review-preferred", &[("move", best.into())]));
        }
    });
}

/// The review, while it has the panel to itself: its buttons replace the game's, and no move is typed.
pub(super) fn in_focus<'a>(view: &View, game: &'a GameView) -> Option<&'a Review> {
    let reviewer = &game.coach.reviewer;
    let is_open = view.panels.game.tab == Tab::Review && reviewer.progress.is_none();
    reviewer
        .review
        .as_deref()
        .filter(|_| is_open && (game.front.is_study() || game.front.outcome().is_none()))
}

pub(super) fn buttons(ui: &mut Ui, view: &mut View, game: &GameView, review: &Review) {
    let (text, record, reviewer) = (view.text, game.front.record(), &game.coach.reviewer);
    let reviewed = reviewer.of_move(record.cursor());
    let here = record.ancestry(record.cursor()).find_map(|node| reviewer.index_of(node));
    let is_fault = |one: &&Reviewed| one.judgement.class.is_fault();
    let later = review.moves.iter().skip(here.map_or(0, |index| index + 1)).find(is_fault);
    let next =
        later.or(review.moves.iter().find(is_fault)).filter(|next| next.node != record.cursor());
    let improvable = reviewed.filter(|one| one.judgement.class != Class::Best);
    let labels = ["review-retry", "review-better", "review-next"].map(|key| text.text(key));
    let buttons = [
        Button::new(&labels[0]).primary().enabled(reviewed.filter(is_fault).is_some()),
        Button::new(&labels[1]).enabled(improvable.is_some()),
        Button::new(&labels[2]).enabled(next.is_some()),
    ];
    match (button_row(ui, buttons), improvable, next) {
        (Some(0), Some(reviewed), _) => view.send(Retry(reviewed.clone())),
        (Some(1), Some(Reviewed { before, judgement, .. }), _) => {
            let line = judgement.best.moves.iter().copied().take(BETTER_PLIES).collect();
            view.send_all([
                Action::TryLine(*before, line),
                Action::GoTo(game.front.position().history().len()),
            ]);
        }
        (Some(2), _, Some(next)) => view.send(Action::Visit(next.node)),
        _ => {}
    }
}
