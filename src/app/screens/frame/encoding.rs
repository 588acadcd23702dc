//! Naming the encoding of a file whose text was taken for another.

use bevy_egui::egui::Ui;
use encoding_rs::Encoding;

use crate::app::files::{self, LastOpened};
use crate::app::ui::dialog::{Weight, answer, message};
use crate::app::ui::{View, widgets};
use crate::locale::Locale;

/// Each with the message that names its script.
const OFFERED: [(&Encoding, &str); 14] = [
    (encoding_rs::UTF_8, "unicode"),
    (encoding_rs::UTF_16LE, "unicode"),
    (encoding_rs::GBK, "simplified"),
    (encoding_rs::BIG5, "traditional"),
    (encoding_rs::SHIFT_JIS, "japanese"),
    (encoding_rs::EUC_KR, "korean"),
    (encoding_rs::WINDOWS_1258, "vietnamese"),
    (encoding_rs::WINDOWS_1252, "western"),
    (encoding_rs::WINDOWS_1250, "central"),
    (encoding_rs::WINDOWS_1257, "baltic"),
    (encoding_rs::WINDOWS_1251, "cyrillic"),
    (encoding_rs::KOI8_R, "cyrillic"),
    (encoding_rs::WINDOWS_1253, "greek"),
    (encoding_rs::WINDOWS_1254, "turkish"),
];

pub(super) fn menu(ui: &mut Ui, text: &Locale, chosen: &mut Option<&'static Encoding>) {
    let named = OFFERED.map(|(encoding, script)| {
        (
            Some(encoding),
            format!("{} · {}", text.text(&format!("script-{script}")), encoding.name()),
        )
    });
    let options: Vec<_> =
        [(None, text.text("encoding-automatic"))].into_iter().chain(named).collect();
    widgets::menu(ui, &text.text("encoding"), ui.available_width(), chosen, &options);
}

/// The system's dialog has no room for the menu, so it is asked here first.
pub(super) fn dialog(
    ui: &mut Ui,
    view: &mut View,
    chosen: &mut Option<&'static Encoding>,
    can_reopen: bool,
) {
    let text = view.text;
    message(ui, &text.text("encoding"), &text.text("encoding-body"));
    menu(ui, text, chosen);
    ui.add_space(8.0);
    let encoding = *chosen;
    if can_reopen && answer(ui, view, "encoding-reopen", Weight::StandsOut) {
        view.run(move |world| {
            let paths = world.resource::<LastOpened>().to_vec();
            files::open(world, paths, encoding);
        });
    }
    if answer(
        ui,
        view,
        "encoding-choose",
        if can_reopen { Weight::Plain } else { Weight::StandsOut },
    ) {
        view.run(move |world| files::ask_and_open(world, encoding));
    }
    answer(ui, view, "cancel", Weight::Plain);
}
