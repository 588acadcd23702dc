//! The search box and the filters.

use bevy_egui::egui::{Align, Layout, Rect, TextEdit, Ui, vec2};
use egui_phosphor::regular as icon;

use super::LibraryView;
use crate::app::ui::style::CONTROL_HEIGHT;
use crate::app::ui::widgets::{Button, menu, text_box, within};
use crate::library::{Filter, Order, Origin, PartialDate, ResultFilter, Score};
use crate::locale::Locale;
use crate::record::Verdict;
use crate::rules::{GameKind, Side};

pub(super) const SEARCH_BOX: &str = "search box";

#[derive(Clone, Default, PartialEq)]
pub(super) struct Form {
    /// All but the dates, which are typed.
    pub(super) chosen: Filter,
    dates: [String; 2],
}

impl Form {
    pub(super) fn of(filter: Filter) -> Self {
        let dates =
            [filter.from, filter.to].map(|day| day.map(|day| day.to_string()).unwrap_or_default());
        Self { chosen: Filter { from: None, to: None, ..filter }, dates }
    }

    pub(super) fn filter(&self) -> Filter {
        let [from, to] = self.dates.each_ref().map(|text| PartialDate::typed(text));
        Filter { from, to, ..self.chosen.clone() }
    }

    fn cleared(&self) -> Self {
        Self { chosen: Filter { order: self.chosen.order, ..Filter::default() }, ..Self::default() }
    }

    pub(super) fn is_clear(&self) -> bool {
        *self == self.cleared()
    }
}

/// A new search starts at the top of the list.
pub(super) fn edit(view: &mut LibraryView, change: impl FnOnce(&mut Form)) {
    let page = &mut *view.page;
    let before = page.form.filter();
    change(&mut page.form);
    if page.form.filter() != before {
        page.selection.reset();
    }
}

pub(super) fn clear(view: &mut LibraryView) {
    edit(view, |form| *form = form.cleared());
}

/// "Any", and then each of `options`.
fn or_any<T>(any: String, options: impl Iterator<Item = (T, String)>) -> Vec<(Option<T>, String)> {
    [(None, any)].into_iter().chain(options.map(|(value, name)| (Some(value), name))).collect()
}

fn results(text: &Locale, game: Option<GameKind>) -> Vec<(Option<ResultFilter>, String)> {
    let wins = |side: Side| match game {
        Some(kind) => text.format("result-win", &[("winner", text.side(kind, side).into())]),
        None => text.text(&format!("library-{}-wins", side.key())),
    };
    let options = [
        (ResultFilter::Own(Score::Win), text.text("library-own-win")),
        (ResultFilter::Own(Score::Loss), text.text("library-own-loss")),
        (ResultFilter::Stated(Verdict::FirstWins), wins(Side::First)),
        (ResultFilter::Stated(Verdict::SecondWins), wins(Side::Second)),
        (ResultFilter::Stated(Verdict::Draw), text.text("result-draw")),
        (ResultFilter::Stated(Verdict::Unfinished), text.text("library-unfinished")),
    ];
    or_any(text.text("library-any-result"), options.into_iter())
}

pub(super) fn show(root: &mut Ui, view: &mut LibraryView, rect: Rect) {
    let (text, palette) = (view.text, view.palette);
    let (menu_width, date_width) =
        if view.arrangement.compact { (118.0, 104.0) } else { (160.0, 120.0) };
    let import = text.text("library-import");
    let import = Button::new(&import).icon(icon::DOWNLOAD_SIMPLE);
    let others = 2.0 * (menu_width + date_width) + import.natural_width(root) + 5.0 * 8.0;
    let text_edit = |value, width: f32| {
        TextEdit::singleline(value).desired_width(width).min_size(vec2(width, CONTROL_HEIGHT))
    };
    let mut form = view.page.form.clone();
    let is_importing =
        within(root, "filters", rect).with_layout(Layout::left_to_right(Align::Min), |ui| {
            let name = text.text("library-search");
            let search = text_edit(&mut form.chosen.text, rect.width() - others)
                .id(SEARCH_BOX.into())
                .char_limit(200)
                .hint_text(format!("{}  {name}", icon::MAGNIFYING_GLASS));
            text_box(ui, &name, search);

            let games = GameKind::ALL.iter().map(|&kind| (kind, text.game(kind)));
            let (games, before) = (or_any(text.text("library-any-game"), games), form.chosen.game);
            menu(ui, &text.text("library-game"), menu_width, &mut form.chosen.game, &games);
            form.chosen.level.take_if(|_| form.chosen.game != before);
            let results = results(text, form.chosen.game);
            menu(ui, &text.text("library-result"), menu_width, &mut form.chosen.result, &results);

            for (date, key) in form.dates.iter_mut().zip(["library-from", "library-to"]) {
                let (name, ink) = (
                    text.text(key),
                    PartialDate::typed(date).map_or(palette.danger, |_| palette.text),
                );
                let edit =
                    text_edit(date, date_width).hint_text(&name).char_limit(12).text_color(ink);
                text_box(ui, &name, edit).on_hover_text(text.text("library-date-help"));
            }
            import.show(ui).clicked()
        });
    edit(view, |old| *old = form);
    if is_importing.inner {
        super::dialogs::ask_and_import(view);
    }
}

/// The two menus above the list.
pub(super) fn list_menus(ui: &mut Ui, view: &mut LibraryView, width: f32) {
    let text = view.text;
    let name = |family: &str, key: &str| text.text(&format!("library-{family}-{key}"));
    let origins = Origin::ALL.iter().map(|&origin| (origin, name("origin", origin.key())));
    let origins = or_any(text.text("library-any-origin"), origins);
    let orders: Vec<_> =
        Order::ALL.iter().map(|&order| (order, name("order", order.key()))).collect();
    edit(view, |Form { chosen, .. }| {
        menu(ui, &text.text("library-origin"), width, &mut chosen.origin, &origins);
        menu(ui, &text.text("library-order"), width, &mut chosen.order, &orders);
    });
}
