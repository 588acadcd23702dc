//! An animated GIF with one palette, in which each frame holds only what has changed.

use std::collections::{HashMap, HashSet};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::bitmap::Painter;
use super::scene::{Item, Scene};
use crate::theme::draw::Shape;

/// In hundredths of a second.
const MOVE_TIME: u16 = 100;
const END_TIME: u16 = 400;
/// The index that leaves a pixel as it was. The colours have the others.
const UNCHANGED: u8 = u8::MAX;
/// About how many frames the colours are chosen from, beside each that has a new kind of mark.
const SAMPLES: usize = 12;

type Rgb = [u8; 3];

fn pixels(picture: &Pixmap) -> impl Iterator<Item = Rgb> {
    picture.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
}

/// `scenes` gives the same `count` scenes each time.
pub(super) fn encode<'a, Scenes: Iterator<Item = Scene<'a>>>(
    painter: &mut Painter,
    scenes: impl Fn() -> Scenes,
    count: usize,
) -> Result<Vec<u8>, EncodingError> {
    let (mut uses, mut size, mut inks) = (HashMap::new(), [0; 2], HashSet::new());
    for (index, scene) in scenes().enumerate() {
        let known = inks.len();
        inks.extend(scene.items.iter().map(|item| match item {
            Item::Stamp(stamp, _) => stamp.tint,
            Item::Shape(Shape(_, colour)) => colour.0,
        }));
        if inks.len() > known || (count - 1 - index).is_multiple_of(count.div_ceil(SAMPLES)) {
            pixels(&painter.paint(&scene)).for_each(|colour| *uses.entry(colour).or_default() += 1);
        }
        size = scene.size();
    }
    let palette = median_cut(uses.into_iter().collect());
    let mut table = palette.concat();
    table.resize(256 * 3, 0);

    let mut encoder = Encoder::new(Vec::new(), size[0] as u16, size[1] as u16, &table)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut indices = HashMap::new();
    let mut shown: Option<Pixmap> = None;
    for (index, scene) in scenes().enumerate() {
        let picture = painter.paint(&scene);
        let is_shown =
            |at: usize| shown.as_ref().is_some_and(|old| old.pixels()[at] == picture.pixels()[at]);
        let changes = pixels(&picture).enumerate().map(|(at, colour)| match is_shown(at) {
            true => UNCHANGED,
            false => *indices.entry(colour).or_insert_with(|| nearest(&palette, colour)),
        });
        encoder.write_frame(&Frame {
            width: size[0] as u16,
            height: size[1] as u16,
            delay: if index + 1 == count { END_TIME } else { MOVE_TIME },
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: changes.collect(),
            ..Frame::default()
        })?;
        shown = Some(picture);
    }
    encoder.into_inner()
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    let distance = |other: &Rgb| -> u32 {
        (0..3).map(|channel| u32::from(colour[channel].abs_diff(other[channel])).pow(2)).sum()
    };
    (0..UNCHANGED).zip(palette).min_by_key(|(_, other)| distance(other)).map_or(0, |(at, _)| at)
}

/// Colours, each with the number of its pixels.
struct Group {
    colours: Vec<(Rgb, u64)>,
    mean: [f64; 3],
    /// The channel in which they stray furthest from the mean, and by how much in all.
    widest: (usize, f64),
}

impl Group {
    fn new(colours: Vec<(Rgb, u64)>) -> Self {
        // The root gives a small red character some weight against a wide wooden board.
        let sum = |value: &dyn Fn(Rgb) -> f64| -> f64 {
            colours.iter().map(|&(colour, uses)| value(colour) * (uses as f64).sqrt()).sum()
        };
        let mean = [0, 1, 2].map(|channel| sum(&|colour| colour[channel].into()) / sum(&|_| 1.0));
        let spread =
            |channel: usize| sum(&|colour| (f64::from(colour[channel]) - mean[channel]).powi(2));
        let spreads = (0..3).map(|channel| (channel, spread(channel)));
        let widest = spreads.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or_default();
        Self { colours, mean, widest }
    }
}

/// Splits the most varied group of colours in two, until there is one for each index.
fn median_cut(mut colours: Vec<(Rgb, u64)>) -> Vec<Rgb> {
    colours.sort_unstable();
    let mut groups = vec![Group::new(colours)];
    while groups.len() < usize::from(UNCHANGED) {
        groups.sort_by(|one, other| one.widest.1.total_cmp(&other.widest.1));
        let Some(Group { colours, mean, widest: (channel, _) }) =
            groups.pop_if(|group| group.colours.len() > 1)
        else {
            break;
        };
        let (low, high) =
            colours.into_iter().partition(|(colour, _)| f64::from(colour[channel]) < mean[channel]);
        groups.extend([low, high].map(Group::new));
    }
    groups.iter().map(|group| group.mean.map(|value| value.round() as u8)).collect()
}
