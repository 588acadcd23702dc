//! What the host sees in place of the moves until a friend has come: the address and the code.

use bevy_egui::egui::{Align, Label, Layout, Rect, RichText, ScrollArea, Ui};

use crate::app::network::{Link, Request};
use crate::app::ui::style::{CONTROL_HEIGHT, bold, regular};
use crate::app::ui::widgets::{Button, caption, heading, note, within};
use crate::app::ui::words::grouped;
use crate::app::ui::{Screen, View};

/// A machine with containers or tunnels has many more, which are of no use to a friend.
const MOST_ADDRESSES: usize = 3;

pub(super) fn show(root: &mut Ui, view: &mut View, link: &Link, room: Rect) {
    let (text, compact) = (view.text, view.arrangement.compact);
    let (upper, lower) = room.split_top_bottom_at_y(room.bottom() - CONTROL_HEIGHT);
    let space = if compact { 6.0 } else { 20.0 };
    let ui = &mut within(root, "lobby", upper.with_max_y(upper.bottom() - 8.0));
    ScrollArea::vertical().show(ui, |ui| {
        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            ui.add_space(space);
            heading(ui, &text.text("net-lobby-title"), if compact { 18.0 } else { 21.0 });
            note(ui, &text.text("net-lobby-body"));
            ui.add_space(space);
            caption(ui, &text.text("net-code"));
            let code = RichText::new(grouped(link.session.code)).font(bold(if compact {
                34.0
            } else {
                44.0
            }));
            ui.add(Label::new(code.color(view.palette.accent_ink)).selectable(true));
            ui.add_space(space);
            caption(ui, &text.text("net-address"));
            for address in link.session.addresses.iter().take(MOST_ADDRESSES) {
                ui.add(Label::new(RichText::new(address).font(regular(18.0))).selectable(true));
            }
            if let Some(error) = &link.view().turned_away {
                ui.add_space(space);
                let words =
                    text.format("net-turned-away", &[("cause", error.describe(text).into())]);
                ui.label(RichText::new(words).font(regular(13.0)).color(view.palette.danger));
            }
        });
    });
    let label = text.text("net-stop-hosting");
    if Button::new(&label)
        .width(lower.width())
        .show(&mut within(root, "stop hosting", lower))
        .clicked()
    {
        view.send(Request::Leave);
        view.show(Screen::Home);
    }
}
