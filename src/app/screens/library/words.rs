//! What the list and the preview say of a game.

use crate::app::ui::levels::level_title;
use crate::app::ui::words::score;
use crate::excerpt::one_line;
use crate::library::Summary;
use crate::locale::Locale;
use crate::record::Verdict;
use crate::rules::Side;

pub(super) struct Words {
    pub(super) names: [String; 2],
    pub(super) players: String,
    pub(super) about: String,
    pub(super) result: String,
    pub(super) day: String,
}

impl Words {
    pub(super) fn of(text: &Locale, summary: &Summary) -> Self {
        let kind = summary.variant.game();
        let names = [Side::First, Side::Second].map(|side| {
            let player = &summary.players[side];
            match (player.name.trim(), player.level(), player.engine()) {
                ("", Some(level), _) => level_title(text, level),
                ("", _, Some(engine)) => one_line(engine),
                ("", ..) if summary.own_side() == Some(side) => text.text("player-you"),
                ("", ..) => text.side(kind, side),
                (name, ..) => one_line(name),
            }
        });
        let is_usual = summary.variant == kind.usual_variant();
        let game = if is_usual { text.game(kind) } else { text.variant(summary.variant) };
        let length = match kind.places_pieces() {
            true => text.format("library-stones", &[("count", summary.plies.into())]),
            false => text.format("library-length", &[("count", summary.plies.div_ceil(2).into())]),
        };
        let event = Some(one_line(summary.event.trim())).filter(|event| !event.is_empty());
        Self {
            players: names.join("  –  "),
            names,
            about: [game, length].into_iter().chain(event).collect::<Vec<_>>().join(" · "),
            result: match (summary.score(), summary.verdict) {
                (Some(score), _) => text.text(&format!("library-score-{}", score.key())),
                (_, Verdict::Unfinished) => text.text("library-unfinished"),
                (_, verdict) => score(verdict),
            },
            day: summary.day.map(|day| day.to_string()).unwrap_or_default(),
        }
    }

    pub(super) fn spoken(&self, text: &Locale) -> String {
        let [first, second] = &self.names;
        let parts = [first, second, &self.result, &self.day, &self.about].map(String::as_str);
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.join(&text.text("list-break"))
    }
}
