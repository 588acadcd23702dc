//! Writes a scene as one SVG that needs nothing outside it.

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::escape::escape;
use resvg::tiny_skia::Pixmap;

use super::art::{hex, outline, redraw};
use super::bitmap::sprite;
use super::scene::{Item, Scene, Stamp, UNTINTED};
use crate::theme::draw::{self, Shape};
use crate::theme::{Colour, Picture, Slot};

pub(super) fn document(scene: &Scene, title: &str) -> String {
    let [width, height] = scene.size();
    let mut stamps: Vec<Stamp> = Vec::new();
    let mut items = String::new();
    for item in &scene.items {
        items += &match item {
            Item::Shape(shape) => filled(shape),
            Item::Stamp(stamp, [x, y]) => {
                let number = stamps.iter().position(|known| known == stamp).unwrap_or_else(|| {
                    stamps.push(*stamp);
                    stamps.len() - 1
                });
                format!("<use xlink:href=\"#s{number}\" x=\"{x}\" y=\"{y}\"/>\n")
            }
        };
    }
    let definitions: String = (stamps.iter().enumerate())
        .map(|(number, &stamp)| definition(scene, stamp, &format!("s{number}")))
        .collect();
    // XML has no way at all to write these.
    let title =
        title.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
        width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
        <title>{}</title>\n<defs>\n{definitions}</defs>\n{}{items}</svg>\n",
        escape(title),
        board(scene),
    )
}

fn filled(Shape(path, Colour([red, green, blue, alpha])): &Shape) -> String {
    let (colour, opacity) = (hex([*red, *green, *blue]), f32::from(*alpha) / 255.0);
    format!("<path d=\"{}\" fill=\"{colour}\" fill-opacity=\"{opacity:.3}\"/>\n", outline(path))
}

fn board(&Scene { theme, kind, geometry, cell, frame, .. }: &Scene) -> String {
    let surface = theme.picture(Slot::Board(kind)).map_or(Some(String::new()), |picture| {
        stretched(picture, frame.pixels(cell), "none", UNTINTED, "board")
    });
    match surface {
        Some(surface) => {
            surface
                + &draw::markings(theme, kind, geometry, cell)
                    .iter()
                    .map(filled)
                    .collect::<String>()
        }
        None => bitmap(draw::square_board(theme, kind, geometry, cell * 2), frame.pixels(cell)),
    }
}

fn definition(scene: &Scene, stamp: Stamp, id: &str) -> String {
    let size = [stamp.side; 2];
    let drawn = (scene.theme.picture(stamp.slot))
        .and_then(|picture| stretched(picture, size, "xMidYMid", stamp.tint, id))
        .unwrap_or_else(|| {
            bitmap(sprite(scene.theme, Stamp { side: stamp.side * 2, ..stamp }), size)
        });
    format!("<g id=\"{id}\">\n{drawn}</g>\n")
}

/// `None` for art that has to go in as a bitmap.
fn stretched(
    picture: &Picture,
    [width, height]: [u32; 2],
    fit: &str,
    tint: [u8; 4],
    id: &str,
) -> Option<String> {
    let Picture::Vector { tree, .. } = picture else { return None };
    Some(format!(
        "<svg width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {} {}\" \
        preserveAspectRatio=\"{fit}\">\n<g opacity=\"{:.3}\">\n{}</g>\n</svg>\n",
        tree.size().width(),
        tree.size().height(),
        f32::from(tint[3]) / 255.0,
        redraw(tree.root(), tint, id)?,
    ))
}

fn bitmap(picture: Option<Pixmap>, [width, height]: [u32; 2]) -> String {
    let Some(png) = picture.and_then(|picture| picture.encode_png().ok()) else {
        return String::new();
    };
    format!(
        "<image width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\" \
        xlink:href=\"data:image/png;base64,{}\"/>\n",
        BASE64_STANDARD.encode(&png)
    )
}
