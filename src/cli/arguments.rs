//! The arguments that name a game and a position, shared by the subcommands.

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::Failure;
use crate::locale::Locale;
use crate::rules::{
    BySide, Game, GameKind, MoveListError, Setup, Side, Start, Strictness, Variant,
};

impl ValueEnum for GameKind {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.key()))
    }
}

impl ValueEnum for Side {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.key()))
    }
}

/// The variant of `game` that `--rule` names.
pub(super) fn variant(game: GameKind, rule: Option<&str>) -> Result<Variant, Failure> {
    let variants = game.variants();
    let Some(rule) = rule else { return Ok(variants[0]) };
    variants.iter().copied().find(|variant| variant.key().eq_ignore_ascii_case(rule)).ok_or_else(
        || {
            let known: Vec<&str> = variants.iter().map(|variant| variant.key()).collect();
            format!("{} has no rule {rule:?}; its rules are: {}", game.key(), known.join(", "))
                .into()
        },
    )
}

#[derive(Clone, Copy, ValueEnum)]
enum StoneColour {
    Black,
    White,
}

#[derive(Args)]
#[command(next_help_heading = "Position")]
pub(super) struct PositionOptions {
    /// chess: standard, chess960; xiangqi: wxf; gomoku: freestyle, standard, renju, caro
    #[arg(long)]
    rule: Option<String>,
    /// Gomoku lines a side, 9 to 20 [default: 15]
    #[arg(long, value_name = "N")]
    size: Option<u8>,
    /// Chess or xiangqi set-up
    #[arg(long, conflicts_with_all = ["black", "white", "turn"])]
    fen: Option<String>,
    /// Gomoku set-up: Black's stones, such as "h8 i9"
    #[arg(long, value_name = "POINTS")]
    black: Option<String>,
    /// Gomoku set-up: White's stones
    #[arg(long, value_name = "POINTS")]
    white: Option<String>,
    /// Gomoku set-up: who moves [default: White if Black is one stone ahead, else Black]
    #[arg(long)]
    turn: Option<StoneColour>,
    /// Moves played from there, in any notation of the game
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    moves: String,
    /// Renju: a forbidden point may be played, and loses
    #[arg(long)]
    strict: bool,
}

impl PositionOptions {
    pub(super) fn setup(&self, game: GameKind) -> Result<Setup, Failure> {
        let start = match (&self.fen, &self.black, &self.white, self.turn) {
            (Some(fen), ..) => Start::Fen(fen.clone()),
            (None, None, None, None) => Start::Usual,
            (None, black, white, turn) => Start::Stones {
                stones: BySide([black, white].map(|list| list.clone().unwrap_or_default())),
                turn: turn.map(|colour| match colour {
                    StoneColour::Black => Side::First,
                    StoneColour::White => Side::Second,
                }),
            },
        };
        Ok(Setup { variant: variant(game, self.rule.as_deref())?, size: self.size, start })
    }

    #[cfg(feature = "gui")]
    pub(super) fn names_rule(&self) -> bool {
        self.rule.is_some()
    }

    pub(super) fn strictness(&self) -> Strictness {
        if self.strict { Strictness::FoulsLose } else { Strictness::FoulsAreRefused }
    }

    /// The game after the moves, played from `setup`.
    pub(super) fn play_from(&self, setup: &Setup) -> Result<Box<dyn Game>, Failure> {
        let mut game = setup.validate().map_err(|error| format!("impossible set-up: {error}"))?;
        match game.play_list(&self.moves, self.strictness()) {
            Ok(()) => Ok(game),
            Err(error) => Err(describe_bad_move(&*game, &error).into()),
        }
    }

    pub(super) fn game(&self, kind: GameKind) -> Result<Box<dyn Game>, Failure> {
        self.play_from(&self.setup(kind)?)
    }
}

/// `game` stands just before the bad move.
fn describe_bad_move(game: &dyn Game, bad: &MoveListError) -> String {
    let reason = Locale::english().read_error(game, &bad.error);
    format!("move {} ({}) cannot be played. {reason}.", bad.position, bad.text.escape_debug())
}
