//! Buttons, alone and in a row.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, Color32, CursorIcon, Response, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};

use super::{columns, paint_line, text_width};
use crate::app::ui::style::{CONTROL_HEIGHT, CONTROL_RADIUS, Palette, bold, regular};

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    Plain,
    Flat,
    Primary,
}

pub(crate) struct Button<'a> {
    label: &'a str,
    icon: Option<&'a str>,
    icon_only: bool,
    is_small: bool,
    emphasis: Emphasis,
    /// `Some` for one of a set of choices.
    selected: Option<bool>,
    enabled: bool,
    size: egui::Vec2,
}

impl<'a> Button<'a> {
    pub(crate) fn new(label: &'a str) -> Self {
        let size = vec2(0.0, CONTROL_HEIGHT);
        Self {
            label,
            icon: None,
            icon_only: false,
            is_small: false,
            emphasis: Emphasis::Plain,
            selected: None,
            enabled: true,
            size,
        }
    }

    /// The label is shown on hover, and spoken.
    pub(crate) fn icon_only(icon: &'a str, label: &'a str) -> Self {
        Self { icon_only: true, ..Self::new(label).icon(icon).width(CONTROL_HEIGHT) }
    }

    pub(crate) fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// With a smaller icon or word, for a crowded row.
    pub(crate) fn small(self) -> Self {
        Self { is_small: true, ..self }
    }

    pub(crate) fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    /// No background until it is hovered.
    pub(crate) fn flat(self) -> Self {
        Self { emphasis: Emphasis::Flat, ..self }
    }

    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { size: vec2(width, self.size.y), ..self }
    }

    pub(crate) fn height(self, height: f32) -> Self {
        Self { size: vec2(self.size.x, height), ..self }
    }

    fn shown_text(&self) -> String {
        match self.icon {
            Some(icon) if self.icon_only => icon.to_owned(),
            Some(icon) => format!("{icon}  {}", self.label),
            None => self.label.to_owned(),
        }
    }

    pub(crate) fn natural_width(&self, ui: &Ui) -> f32 {
        (text_width(ui, &self.shown_text(), bold(14.0)) + 28.0).ceil()
    }

    pub(crate) fn show(mut self, ui: &mut Ui) -> Response {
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
        let font = if self.is_small {
            regular(13.0)
        } else if self.icon_only {
            regular(18.0)
        } else if accented {
            bold(14.0)
        } else {
            regular(14.0)
        };
        paint_line(
            ui,
            rect.shrink2(vec2(if self.is_small { 0.0 } else { 4.0 }, 0.0)),
            Align::Center,
            &self.shown_text(),
            font,
            ink,
        );
        if self.icon_only {
            response = response.on_hover_text(self.label);
        }
        if self.enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }
}

/// Buttons that share a row equally. Returns the index of the one that was clicked.
pub(crate) fn button_row<'a>(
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

/// A square button that shows its name on hover. Returns whether it was clicked.
pub(crate) fn icon_button(ui: &mut Ui, sign: &str, name: &str, side: f32, enabled: bool) -> bool {
    Button::icon_only(sign, name).width(side).height(side).enabled(enabled).show(ui).clicked()
}

/// A line of a menu. Returns whether it was clicked.
pub(crate) fn menu_item(ui: &mut Ui, sign: &str, label: &str, enabled: bool) -> bool {
    ui.spacing_mut().button_padding = vec2(10.0, 6.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    let response = ui.add_enabled(enabled, egui::Button::new(format!("{sign}   {label}")));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, label));
    response.clicked()
}
