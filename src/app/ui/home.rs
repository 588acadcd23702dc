//! The start screen: the game, its rule, the opponent and the side.

use bevy_egui::egui::{
    self, Align, CursorIcon, Layout, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use super::style::{CARD_RADIUS, CONTROL_HEIGHT, bold, brush, regular};
use super::widgets::{
    self, Button, caption, choices, choices_width, paint_card, paint_line, within,
};
use super::{GameView, Screen, View};
use crate::app::play::{Action, GameSpec, Seat};
use crate::app::settings::{Settings, Strength, Versus};
use crate::app::theme::{Canvas, Subject};
use crate::engine::Opponent;
use crate::rules::{BySide, GameKind, Side};

const WIDEST: f32 = 1112.0;
const GROUP_HEIGHT: f32 = CONTROL_HEIGHT + 22.0;

pub(super) fn show(root: &mut Ui, view: &mut View, open_game: Option<&GameView>) {
    let (body, gap, compact) =
        (view.arrangement.body, view.arrangement.gap, view.arrangement.compact);
    let page = body.shrink2(vec2(((body.width() - WIDEST) / 2.0).max(0.0), 0.0));
    let padding = if compact { 14.0 } else { 22.0 };
    // The options wrap, so their height is known only from the pass before.
    let height_id = egui::Id::new("options height");
    let options_height =
        root.data(|data| data.get_temp(height_id)).unwrap_or(140.0) + 2.0 * padding;
    let title_height = if compact { 38.0 } else { 60.0 };
    let resume_height = open_game.map_or(0.0, |_| if compact { 44.0 } else { 54.0 } + gap);
    let card_width = (page.width() - 4.0 * gap) / 3.0;
    let room = page.height() - title_height - options_height - resume_height - gap;
    let card_height = room.clamp(96.0, card_width + 32.0);

    let mut top = page.top() + ((room - card_height) * 0.4).max(0.0).round();
    let mut next = |height: f32, gap: f32| {
        top += height + gap;
        Rect::from_x_y_ranges(page.x_range(), top - gap - height..=top - gap)
    };
    let title = &mut within(root, "title", next(title_height, 0.0));
    title.add_space(if compact { 0.0 } else { 10.0 });
    widgets::heading(title, &view.text.text("home-title"), if compact { 22.0 } else { 28.0 });

    let cards = next(card_height, gap);
    for (index, &kind) in (0_u8..).zip(GameKind::ALL) {
        let left = cards.left() + f32::from(index) * (card_width + 2.0 * gap);
        game_card(
            root,
            view,
            kind,
            Rect::from_x_y_ranges(left..=left + card_width, cards.y_range()),
        );
    }

    let card = next(options_height, gap);
    paint_card(root, card, false);
    let inner = card.shrink(padding);
    let start_width = if compact { 120.0 } else { 160.0 };
    let ui = &mut within(root, "options", inner);
    ui.spacing_mut().item_spacing = vec2(if compact { 16.0 } else { 36.0 }, 14.0);
    wrapping_row(ui, inner.width(), |ui| opponent_options(ui, view));
    wrapping_row(ui, inner.width() - start_width - padding, |ui| rule_options(ui, view));
    let measured = ui.min_rect().height().max(2.0 * GROUP_HEIGHT + 14.0).round();
    if measured != inner.height().round() {
        root.data_mut(|data| data.insert_temp(height_id, measured));
        root.ctx().request_discard("the options changed height");
    }
    let corner = Rect::from_min_max(inner.max - vec2(start_width, 52.0), inner.max);
    let label = view.text.text("start");
    if Button::new(&label)
        .primary()
        .width(start_width)
        .height(52.0)
        .show(&mut within(root, "start", corner))
        .clicked()
    {
        start(view);
    }

    if let Some(game) = open_game {
        resume_row(root, view, game, next(resume_height - gap, 0.0));
    }
}

pub(super) fn start(view: &mut View) {
    view.requests.actions.push(Action::Start(Box::new(chosen_game(view.settings))));
}

fn chosen_game(settings: &Settings) -> GameSpec {
    let choice = &settings.new_game;
    let computer = |strength| Seat::Computer(settings.opponent(strength, choice.game));
    let by_chance = || if fastrand::bool() { Side::First } else { Side::Second };
    let bottom = if choice.versus == Versus::Computer {
        choice.side.unwrap_or_else(by_chance)
    } else {
        Side::First
    };
    let seats = BySide::from_fn(|side| match (choice.versus, side == bottom) {
        (Versus::Friend, _) | (Versus::Computer, true) => Seat::Person,
        (Versus::Computer, false) | (Versus::Watch, true) => computer(&choice.computer),
        (Versus::Watch, false) => computer(&choice.other_computer),
    });
    GameSpec { setup: choice.setup(choice.game), opening: Vec::new(), seats, bottom }
}

fn game_card(ui: &mut Ui, view: &mut View, kind: GameKind, rect: Rect) {
    let (name, chosen) = (view.text.game(kind), view.settings.new_game.game == kind);
    let response = ui.interact(rect, egui::Id::new(("game", kind.key())), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, chosen, &name));
    paint_card(ui, rect, chosen);
    if response.hovered() && !chosen {
        ui.painter().rect_filled(rect, CARD_RADIUS, view.palette.card_fill(true));
    }
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        view.settings.new_game.game = kind;
    }

    let (padding, name_height) = if view.arrangement.compact { (14.0, 40.0) } else { (22.0, 56.0) };
    let (picture, names) =
        rect.shrink2(vec2(padding, 0.0)).split_top_bottom_at_y(rect.bottom() - name_height);
    let picture = picture.with_min_y(rect.top() + padding);
    let subject = Subject::Sample(view.settings.new_game.setup(kind));
    let texture = view.art.texture(
        ui.ctx(),
        Canvas::Card(kind),
        view.settings.theme(kind),
        subject,
        picture.size().min_elem(),
    );
    widgets::paint_picture(ui, picture, texture);
    let size = if view.arrangement.compact { 16.0 } else { 20.0 };
    paint_line(ui, names, Align::Min, &name, bold(size), view.palette.text);
    let other_name = view.text.text(&format!("game-{}-other-name", kind.key()));
    let font = if other_name.is_ascii() { regular(size - 4.0) } else { brush(size - 1.0) };
    paint_line(ui, names, Align::Max, &other_name, font, view.palette.muted);
}

/// A control under its caption, which wraps to the next row as one piece.
fn group(ui: &mut Ui, title: &str, width: f32, control: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(width + 1.0, GROUP_HEIGHT),
        Layout::top_down(Align::Min),
        |ui| {
            ui.set_width(width + 1.0);
            ui.spacing_mut().item_spacing = vec2(6.0, 7.0);
            caption(ui, title);
            control(ui);
        },
    );
}

fn choice_group<T: PartialEq + Clone>(
    ui: &mut Ui,
    title: &str,
    value: &mut T,
    options: &[(T, String)],
) {
    group(ui, title, choices_width(ui, options), |ui| _ = choices(ui, value, options));
}

fn wrapping_row(ui: &mut Ui, width: f32, groups: impl FnOnce(&mut Ui)) {
    let wrapping = Layout::left_to_right(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(width, GROUP_HEIGHT), wrapping, groups);
}

fn opponent_options(ui: &mut Ui, view: &mut View) {
    let (text, kind) = (view.text, view.settings.new_game.game);
    let slider_width = if view.arrangement.compact { 200.0 } else { 220.0 };
    let mut choice = view.settings.new_game.clone();
    let opponents: Vec<_> = Versus::ALL
        .iter()
        .map(|&versus| (versus, text.text(&format!("versus-{}", versus.key()))))
        .collect();
    choice_group(ui, &text.text("opponent"), &mut choice.versus, &opponents);
    match choice.versus {
        Versus::Friend => {}
        Versus::Computer => {
            strength(ui, view, &mut choice.computer, None, slider_width);
            let sides = Side::ALL.iter().map(|&side| (Some(side), text.side(kind, side)));
            let sides: Vec<_> = sides.chain([(None, text.text("side-random"))]).collect();
            choice_group(ui, &text.text("i-play"), &mut choice.side, &sides);
        }
        Versus::Watch => {
            strength(ui, view, &mut choice.computer, Some(Side::First), slider_width);
            strength(ui, view, &mut choice.other_computer, Some(Side::Second), slider_width);
        }
    }
    view.settings.new_game = choice;
}

fn rule_options(ui: &mut Ui, view: &mut View) {
    let (text, kind) = (view.text, view.settings.new_game.game);
    let choice = &mut view.settings.new_game;
    let mut variant = choice.setup(kind).variant;
    if kind.variants().len() > 1 {
        let rules: Vec<_> =
            kind.variants().iter().map(|&variant| (variant, text.variant(variant))).collect();
        choice_group(ui, &text.text("rule"), &mut variant, &rules);
        if variant != choice.setup(kind).variant {
            choice.rules.insert(kind, variant);
        }
    }
    if let Some(sizes) = kind.sizes() {
        let title = text.format("board-size", &[("size", choice.size.into())]);
        group(ui, &title, 150.0, |ui| {
            _ = widgets::slider(ui, &title, 150.0, &mut choice.size, sizes, 1.0)
        });
    }
    let about = text.text(&format!("about-{}-{}", kind.key(), variant.key()));
    let left = ui.available_size_before_wrap().x - 2.0;
    if kind.variants().len() == 1 {
        group(ui, &text.text("rule"), left, |ui| _ = widgets::note(ui, &about));
    } else if left > 220.0 {
        group(ui, "", left, |ui| {
            let beside_buttons = vec2(left, CONTROL_HEIGHT);
            let centred = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout(beside_buttons, centred, |ui| widgets::note(ui, &about));
        });
    } else {
        ui.end_row();
        widgets::note(ui, &about);
    }
}

/// The level, and the engine if there are several. `side` names it when two computers play.
fn strength(ui: &mut Ui, view: &View, strength: &mut Strength, side: Option<Side>, width: f32) {
    let (text, kind) = (view.text, view.settings.new_game.game);
    let titled = |title: String| {
        side.map_or(title.clone(), |side| format!("{} · {title}", text.side(kind, side)))
    };
    let engines = view.settings.engines.iter().filter(|spec| spec.game == kind);
    let mut engines: Vec<_> =
        engines.map(|spec| (Some(spec.name.clone()), spec.name.clone())).collect();
    let external = matches!(view.settings.opponent(strength, kind), Opponent::External(_));
    if !engines.is_empty() {
        engines.insert(0, (None, text.text("engine-built-in")));
        let (title, mut name) =
            (titled(text.text("engine")), strength.engine.clone().filter(|_| external));
        group(ui, &title, 150.0, |ui| widgets::menu(ui, &title, 150.0, &mut name, &engines));
        if external || name.is_some() {
            strength.engine = name;
        }
    }
    if !external {
        let title = match side {
            Some(_) => titled(
                text.format("level-number", &[("number", strength.built_in().number().into())]),
            ),
            None => super::game::level_name(text, strength.built_in()),
        };
        group(ui, &title, width, |ui| {
            _ = widgets::slider(ui, &title, width, &mut strength.level, 1..=10, 1.0)
        });
    }
}

fn resume_row(ui: &mut Ui, view: &mut View, game: &GameView, rect: Rect) {
    let rules = &game.table.rules;
    let label = view.text.format("back-to-game", &[("game", rules.kind().key().into())]);
    let response = ui.interact(rect, "resume".into(), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
    ui.painter().rect_filled(rect, CARD_RADIUS, view.palette.card_fill(response.hovered()));
    let state = match game.table.outcome() {
        Some(outcome) => view.text.result(rules.kind(), outcome),
        None => view.text.format("move-number", &[("number", rules.move_number().into())]),
    };
    let inner = rect.shrink2(vec2(22.0, 0.0));
    paint_line(ui, inner, Align::Min, &label, regular(15.0), view.palette.text);
    paint_line(
        ui,
        inner,
        Align::Max,
        &format!("{state}  {}", icon::CARET_RIGHT),
        regular(13.0),
        view.palette.muted,
    );
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        view.panels.show(Screen::Game);
    }
}
