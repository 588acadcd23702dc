//! The controls that the screens are made of. Each has a name for screen readers.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy_egui::egui::{
    self, Align, Color32, CursorIcon, FontId, Galley, Layout, Rect, Response, RichText, Sense,
    Stroke, StrokeKind, TextureHandle, Ui, UiBuilder, WidgetInfo, WidgetType, pos2, vec2,
};

use super::style::{CARD_RADIUS, CONTROL_HEIGHT, CONTROL_RADIUS, Palette, bold, regular};

/// One line of text, cut short with an ellipsis if it is wider than `width`.
pub(super) fn line(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

pub(super) fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    line(ui, text, font, Color32::PLACEHOLDER, f32::INFINITY).size().x
}

/// Paints one line within `rect`, centred from top to bottom.
pub(super) fn paint_line(
    ui: &Ui,
    rect: Rect,
    align: Align,
    text: &str,
    font: FontId,
    colour: Color32,
) {
    let galley = line(ui, text, font, colour, rect.width());
    let place = egui::Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, colour);
}

/// Paints a texture in the middle of `rect`, pixel for pixel if it was made for that size.
pub(super) fn paint_picture(ui: &Ui, rect: Rect, texture: Option<TextureHandle>) {
    use egui::emath::GuiRounding;
    let Some(texture) = texture else { return };
    let pixel = ui.pixels_per_point();
    let own = texture.size_vec2() / pixel;
    let fit = (rect.size() / own).min_elem();
    let size = if (0.99..1.2).contains(&fit) { own } else { own * fit };
    let corner = (rect.center() - size / 2.0).round_to_pixels(pixel);
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture.id(), Rect::from_min_size(corner, size), whole, Color32::WHITE);
}

pub(super) fn paint_card(ui: &Ui, rect: Rect, outlined: bool) {
    let palette = Palette::in_use(ui);
    let outline = if outlined { Stroke::new(2.0, palette.accent) } else { Stroke::NONE };
    ui.painter().rect(rect, CARD_RADIUS, palette.card, outline, StrokeKind::Inside);
}

/// A child that lays out from the top of `rect`, with ids of its own.
pub(super) fn within(ui: &mut Ui, name: impl std::hash::Hash + std::fmt::Debug, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .id(egui::Id::new(name))
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min)),
    )
}

pub(super) fn heading(ui: &mut Ui, text: &str, size: f32) -> Response {
    ui.label(RichText::new(text).font(bold(size)))
}

pub(super) fn note(ui: &mut Ui, text: &str) -> Response {
    ui.add(egui::Label::new(RichText::new(text).font(regular(13.0)).weak()).wrap())
}

/// The small title over a control.
pub(super) fn caption(ui: &mut Ui, text: &str) -> Response {
    ui.add(egui::Label::new(RichText::new(text.to_uppercase()).font(bold(11.5)).weak()).truncate())
}

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    Plain,
    Flat,
    Primary,
}

pub(super) struct Button<'a> {
    label: &'a str,
    icon: Option<&'a str>,
    icon_only: bool,
    emphasis: Emphasis,
    /// `Some` for one of a set of choices.
    selected: Option<bool>,
    enabled: bool,
    size: egui::Vec2,
}

impl<'a> Button<'a> {
    pub(super) fn new(label: &'a str) -> Self {
        let size = vec2(0.0, CONTROL_HEIGHT);
        Self {
            label,
            icon: None,
            icon_only: false,
            emphasis: Emphasis::Plain,
            selected: None,
            enabled: true,
            size,
        }
    }

    /// The label is shown on hover, and spoken.
    pub(super) fn icon_only(icon: &'a str, label: &'a str) -> Self {
        Self { icon_only: true, ..Self::new(label).icon(icon).width(CONTROL_HEIGHT) }
    }

    pub(super) fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(super) fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    /// No background until it is hovered.
    pub(super) fn flat(self) -> Self {
        Self { emphasis: Emphasis::Flat, ..self }
    }

    pub(super) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub(super) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(super) fn width(self, width: f32) -> Self {
        Self { size: vec2(width, self.size.y), ..self }
    }

    pub(super) fn height(self, height: f32) -> Self {
        Self { size: vec2(self.size.x, height), ..self }
    }

    fn shown_text(&self) -> String {
        match self.icon {
            Some(icon) if self.icon_only => icon.to_owned(),
            Some(icon) => format!("{icon}  {}", self.label),
            None => self.label.to_owned(),
        }
    }

    pub(super) fn natural_width(&self, ui: &Ui) -> f32 {
        (text_width(ui, &self.shown_text(), bold(14.0)) + 28.0).ceil()
    }

    pub(super) fn show(mut self, ui: &mut Ui) -> Response {
        let palette = Palette::in_use(ui);
        if self.size.x == 0.0 {
            self.size.x = self.natural_width(ui);
        }
        if !self.icon_only && self.natural_width(ui) - 16.0 > self.size.x {
            // The word matters more than the icon.
            self.icon = None;
        }
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let (rect, mut response) = ui.allocate_exact_size(self.size, sense);
        response.widget_info(|| match self.selected {
            Some(selected) => {
                WidgetInfo::selected(WidgetType::RadioButton, self.enabled, selected, self.label)
            }
            None => WidgetInfo::labeled(WidgetType::Button, self.enabled, self.label),
        });

        let lit = self.enabled && response.hovered();
        let accented =
            self.emphasis == Emphasis::Primary && self.enabled || self.selected == Some(true);
        let (fill, ink) = match (accented, self.emphasis) {
            (true, _) if lit => {
                (palette.accent.lerp_to_gamma(Color32::WHITE, 0.18), palette.on_accent)
            }
            (true, _) => (palette.accent, palette.on_accent),
            _ if !self.enabled => {
                (palette.control, palette.muted.lerp_to_gamma(palette.control, 0.5))
            }
            _ if lit => (palette.hovered, palette.text),
            (_, Emphasis::Flat) => (Color32::TRANSPARENT, palette.muted),
            _ => (palette.control, palette.text),
        };
        ui.painter().rect_filled(rect, CONTROL_RADIUS, fill);
        let font = if self.icon_only {
            regular(18.0)
        } else if accented {
            bold(14.0)
        } else {
            regular(14.0)
        };
        paint_line(ui, rect.shrink2(vec2(4.0, 0.0)), Align::Center, &self.shown_text(), font, ink);
        if self.icon_only {
            response = response.on_hover_text(self.label);
        }
        if self.enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }
}

const CHOICE_GAP: f32 = 6.0;

pub(super) fn choices_width<T>(ui: &Ui, options: &[(T, String)]) -> f32 {
    options.iter().map(|(_, label)| Button::new(label).natural_width(ui) + CHOICE_GAP).sum::<f32>()
        - CHOICE_GAP
}

/// A row of buttons of which one is chosen. Returns whether one was clicked.
pub(super) fn choices<T: PartialEq + Clone>(
    ui: &mut Ui,
    value: &mut T,
    options: &[(T, String)],
) -> bool {
    let size = vec2(choices_width(ui, options).min(ui.available_width()) + 1.0, CONTROL_HEIGHT);
    let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
    let row = ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.spacing_mut().item_spacing = vec2(CHOICE_GAP, CHOICE_GAP);
        let mut clicked = false;
        for (option, label) in options {
            if Button::new(label).selected(value == option).show(ui).clicked() {
                (*value, clicked) = (option.clone(), true);
            }
        }
        clicked
    });
    row.inner
}

/// A drop-down list, for options that are too many or too long for a row.
pub(super) fn menu<T: PartialEq + Clone>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut T,
    options: &[(T, String)],
) {
    let shown = options.iter().find(|(option, _)| option == value).map_or("", |(_, label)| label);
    ui.scope(|ui| {
        ui.set_max_width(width);
        ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
        let menu = egui::ComboBox::from_id_salt(name)
            .width(width)
            .height(440.0)
            .truncate()
            .selected_text(shown)
            .show_ui(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for (option, label) in options {
                    if ui.selectable_value(value, option.clone(), label).clicked() {
                        ui.close();
                    }
                }
            });
        menu.response.widget_info(|| WidgetInfo {
            current_text_value: Some(shown.to_owned()),
            ..WidgetInfo::labeled(WidgetType::ComboBox, true, name)
        });
    });
}

pub(super) fn slider(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut u8,
    range: RangeInclusive<u8>,
    step: f64,
) -> Response {
    let palette = Palette::in_use(ui);
    let layout = Layout::left_to_right(Align::Center);
    let row = ui.allocate_ui_with_layout(vec2(width, CONTROL_HEIGHT), layout, |ui| {
        ui.set_min_height(CONTROL_HEIGHT);
        ui.spacing_mut().slider_width = width;
        ui.spacing_mut().interact_size.y = 22.0;
        let visuals = ui.visuals_mut();
        visuals.handle_shape = egui::style::HandleShape::Circle;
        for widget in [
            &mut visuals.widgets.inactive,
            &mut visuals.widgets.hovered,
            &mut visuals.widgets.active,
        ] {
            (widget.bg_fill, widget.fg_stroke) = (palette.hovered, Stroke::NONE);
        }
        let (low, high) = (f32::from(*range.start()), f32::from(*range.end()));
        let response = ui.add(egui::Slider::new(value, range).step_by(step).show_value(false));
        // egui gives the handle the colour of the rail, so ours is painted over it.
        let radius = response.rect.height() / 2.5;
        let x = egui::remap(f32::from(*value), low..=high, response.rect.x_range().shrink(radius));
        ui.painter().circle_filled(pos2(x, response.rect.center().y), radius + 0.5, palette.accent);
        response.widget_info(|| WidgetInfo::slider(true, f64::from(*value), name));
        response
    });
    row.inner
}

pub(super) fn switch(ui: &mut Ui, name: &str, value: &mut bool) -> Response {
    let palette = Palette::in_use(ui);
    let (rect, mut response) = ui.allocate_exact_size(vec2(44.0, 24.0), Sense::click());
    if response.clicked() {
        *value = !*value;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *value, name));
    let on = ui.ctx().animate_bool_responsive(response.id, *value);
    ui.painter().rect_filled(rect, 12, palette.hovered.lerp_to_gamma(palette.accent, on));
    let knob = pos2(egui::lerp(rect.x_range().shrink(12.0), on), rect.center().y);
    ui.painter().circle_filled(knob, 8.5, palette.muted.lerp_to_gamma(palette.on_accent, on));
    response.on_hover_cursor(CursorIcon::PointingHand)
}

pub(super) fn text_box(ui: &mut Ui, name: &str, edit: egui::TextEdit) -> Response {
    let response = ui.add(edit.margin(vec2(12.0, 9.0)).vertical_align(Align::Center));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

/// The rectangles of `count` equal controls side by side, from the top of `room`.
pub(super) fn columns(room: Rect, count: usize, height: f32) -> impl Iterator<Item = Rect> {
    let width = (room.width() + CHOICE_GAP) / count as f32 - CHOICE_GAP;
    (0..count).map(move |index| {
        let corner = room.min + vec2(index as f32 * (width + CHOICE_GAP), 0.0);
        Rect::from_min_size(corner, vec2(width, height))
    })
}

/// Buttons that share a row equally. Returns the index of the one that was clicked.
pub(super) fn button_row<'a>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = Button<'a>>,
) -> Option<usize> {
    let buttons: Vec<Button> = buttons.into_iter().collect();
    let height = buttons.first()?.size.y;
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let cells = columns(room, buttons.len(), height);
    let clicks = buttons.into_iter().zip(cells).map(|(button, cell)| {
        let builder = UiBuilder::new().id(ui.id().with(button.label)).max_rect(cell);
        button.width(cell.width()).show(&mut ui.new_child(builder)).clicked()
    });
    clicks.collect::<Vec<_>>().into_iter().position(|clicked| clicked)
}

/// Text that wraps.
pub(super) fn paragraph(ui: &mut Ui, text: &str) -> Response {
    ui.add(egui::Label::new(RichText::new(text).font(regular(14.0))).wrap())
}
