//! Reads an SVG that anyone may have made: nothing from outside it, and nothing without end.

mod cost;
mod element;
mod expansion;
mod markup;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use resvg::usvg::roxmltree::{Document, ParsingOptions};
use resvg::usvg::{self, ImageHrefResolver, ImageKind, Tree};

pub(super) use cost::is_affordable;

use super::Picture;
use super::error::{Cause, ErrorKind};
use super::picture::check_size;
use crate::folders::decode_text;

const MOST_ELEMENTS: u32 = 200_000;
/// Of the embedded PNGs, each of which is decoded here whenever it is used.
const MOST_PNG_PIXELS: usize = 2 * 4096 * 4096;

/// The drawing, and whether it has text, which is not drawn.
pub(super) fn decode(bytes: &[u8]) -> Result<(Tree, bool), Cause> {
    let text = decode_text(bytes);
    markup::check(&text)?;
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MOST_ELEMENTS, ..Default::default() };
    let document = Document::parse_with_options(text.trim_start(), options)
        .map_err(|error| ErrorKind::BadSvg.with(error))?;
    if let Some(reference) = outside_reference(&document) {
        return Err(ErrorKind::OutsideFolder.with(reference));
    }
    expansion::check(&document)?;
    let tree = convert(&document)?;
    check_bitmap_sizes(tree.root())?;
    let has_text = document.descendants().any(|node| node.tag_name().name() == "text");
    if !tree.root().has_children() {
        return Err(if has_text { ErrorKind::HasText } else { ErrorKind::Blank }.with(""));
    }
    Ok((tree, has_text))
}

fn convert(document: &Document) -> Result<Tree, Cause> {
    let (bitmap_flaw, png_pixels) = (OnceLock::new(), AtomicUsize::new(0));
    let usual = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_string: Box::new(|_, _, _| None),
        resolve_data: Box::new(|mime, data, options, resolvers| {
            if bitmap_flaw.get().is_some() {
                return None;
            }
            // An SVG inside this one would escape the checks above.
            let is_bitmap = matches!(
                mime,
                "image/png" | "image/jpg" | "image/jpeg" | "image/gif" | "image/webp"
            );
            let image = is_bitmap.then(|| usual(mime, data, options, resolvers)).flatten();
            let cause = match &image {
                Some(ImageKind::PNG(bytes)) => match Picture::decode_png(bytes) {
                    Ok(png) => {
                        let pixels = png.size().into_iter().product::<f32>() as usize;
                        let total = png_pixels.fetch_add(pixels, Ordering::Relaxed) + pixels;
                        (total > MOST_PNG_PIXELS).then(|| ErrorKind::TooComplex.with(""))
                    }
                    Err(cause) => Some(cause),
                },
                Some(_) => None,
                None => Some(ErrorKind::NotBitmap.with(mime)),
            };
            cause.map(|cause| bitmap_flaw.set(cause));
            image
        }),
    };
    let resolvers = usvg::Resolvers { image_href };
    let converted = catch_unwind(AssertUnwindSafe(|| {
        Tree::from_xmltree(document, &usvg::Options::default(), &resolvers)
    }));
    let tree = converted
        .map_err(|_| ErrorKind::Blank.with(""))?
        .map_err(|error| ErrorKind::BadSvg.with(error))?;
    bitmap_flaw.get().cloned().map_or(Ok(tree), Err)
}

/// The first file or address that the drawing wants to show.
fn outside_reference(document: &Document) -> Option<String> {
    (document.descendants())
        .filter(|node| matches!(node.tag_name().name(), "image" | "feImage" | "use"))
        .flat_map(|node| node.attributes())
        .filter(|attribute| attribute.name() == "href")
        .map(|attribute| attribute.value().trim())
        .find(|target| !target.starts_with('#') && !target.starts_with("data:"))
        .map(|target| target.chars().take(80).collect())
}

fn check_bitmap_sizes(group: &usvg::Group) -> Result<(), Cause> {
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => check_bitmap_sizes(inner)?,
            usvg::Node::Image(image) => {
                check_size(image.size().width() as u32, image.size().height() as u32)?
            }
            _ => {}
        }
        let mut result = Ok(());
        node.subroots(|root| result = result.clone().and_then(|()| check_bitmap_sizes(root)));
        result?;
    }
    Ok(())
}
