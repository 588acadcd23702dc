//! `theme.ron`, in which every key is optional.

use ron::extensions::Extensions;
use serde::Deserialize;

use super::error::{Cause, ErrorKind};
use crate::folders::decode_text;
use crate::rules::GameKind;

pub(super) const MANIFEST: &str = "theme.ron";
const VERSION: u32 = 1;

/// Red, green, blue and opacity in sRGB, written `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Colour(pub(crate) [u8; 4]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let hex = text.trim().strip_prefix('#').unwrap_or_default();
        let digits: Option<Vec<u8>> =
            hex.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        let mut channels: Vec<u8> = match digits {
            Some(digits) if matches!(digits.len(), 3 | 4) => {
                digits.iter().map(|digit| digit * 17).collect()
            }
            Some(digits) if matches!(digits.len(), 6 | 8) => {
                digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect()
            }
            _ => return Err(format!("{text:?} is not a colour such as \"#e6c791\"")),
        };
        channels.push(u8::MAX);
        Ok(Self([channels[0], channels[1], channels[2], channels[3]]))
    }
}

/// What a coloured mark on the board means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    LastMove,
    Selected,
    Destination,
    Capture,
    Special,
    Alert,
    Premove,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Highlights {
    last_move: Option<Colour>,
    selected: Option<Colour>,
    destination: Option<Colour>,
    capture: Option<Colour>,
    special: Option<Colour>,
    alert: Option<Colour>,
    premove: Option<Colour>,
}

impl Highlights {
    /// In the order of [`Highlight`].
    pub(super) fn colours(&self) -> [Option<Colour>; 7] {
        let Self { last_move, selected, destination, capture, special, alert, premove } = *self;
        [last_move, selected, destination, capture, special, alert, premove]
    }
}

/// Where the outer lines of the grid lie in a board picture, as fractions of its size.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Grid {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) right: f32,
    pub(super) bottom: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GameStyle {
    pub(super) piece_scale: Option<f32>,
    pub(super) light: Option<Colour>,
    pub(super) dark: Option<Colour>,
    pub(super) surface: Option<Colour>,
    pub(super) lines: Option<Colour>,
    pub(super) grid: Option<Grid>,
    pub(super) highlights: Highlights,
}

impl GameStyle {
    /// Whether it asks for a board in its own colours, which a parent's picture would hide.
    pub(super) fn colours_board(&self) -> bool {
        self.light.or(self.dark).or(self.surface).is_some()
    }

    fn check(&self) -> Result<(), ErrorKind> {
        let spans = |low: f32, high: f32| low >= 0.0 && high <= 1.0 && high - low >= 0.5;
        if self.piece_scale.is_some_and(|scale| !(0.5..=1.5).contains(&scale)) {
            Err(ErrorKind::BadScale)
        } else if self
            .grid
            .is_some_and(|grid| !spans(grid.left, grid.right) || !spans(grid.top, grid.bottom))
        {
            Err(ErrorKind::BadGrid)
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Manifest {
    version: Option<u32>,
    pub(super) name: Option<String>,
    pub(super) author: Option<String>,
    #[serde(alias = "license")]
    pub(super) licence: Option<String>,
    pub(super) parent: Option<String>,
    chess: GameStyle,
    xiangqi: GameStyle,
    gomoku: GameStyle,
}

/// Read first, since a later version may have keys that this one refuses.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Manifest {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Cause> {
        let text = decode_text(bytes);
        let dialect = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        if dialect.from_str(&text).is_ok_and(|Versioned { version }| version > VERSION) {
            return Err(ErrorKind::Newer.with(""));
        }
        let manifest: Self = dialect.from_str(&text).map_err(|error| {
            ErrorKind::BadManifest.with(format!("line {}: {}", error.span.start.line, error.code))
        })?;
        for &kind in GameKind::ALL {
            manifest.style(kind).check().map_err(|error_kind| error_kind.with(kind.key()))?;
        }
        Ok(manifest)
    }

    pub(super) fn style(&self, kind: GameKind) -> &GameStyle {
        match kind {
            GameKind::Chess => &self.chess,
            GameKind::Xiangqi => &self.xiangqi,
            GameKind::Gomoku => &self.gomoku,
        }
    }
}
