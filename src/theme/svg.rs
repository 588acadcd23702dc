//! Reads an SVG that anyone may have made: nothing from outside it, and nothing without end.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use resvg::usvg::roxmltree::{Document, Node, NodeId, ParsingOptions};
use resvg::usvg::{self, ImageHrefResolver, ImageKind, Tree};

use super::Picture;
use super::fault::{Flaw, Problem};
use super::picture::check_size;
use crate::folders::decode_text;

const MOST_ELEMENTS: u32 = 200_000;
/// The renderer recurses through children and references alike, and could overflow its stack.
const MOST_DEPTH: usize = 100;

/// The drawing, and whether it has text, which is not drawn.
pub(super) fn decode(bytes: &[u8]) -> Result<(Tree, bool), Flaw> {
    // Older editors write Latin-1, which can only be in titles and comments.
    let text = decode_text(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes).into_owned());
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MOST_ELEMENTS, ..Default::default() };
    let document = Document::parse_with_options(text.trim_start(), options)
        .map_err(|error| Problem::BadSvg.with(error))?;
    if let Some(reference) = outside_reference(&document) {
        return Err(Problem::OutsideFolder.with(reference));
    }
    if is_too_deep(&document) {
        return Err(Problem::TooDeep.with(MOST_DEPTH));
    }
    let tree = convert(&document)?;
    check_bitmap_sizes(tree.root())?;
    let has_text = document.descendants().any(|node| node.tag_name().name() == "text");
    if !tree.root().has_children() {
        return Err(if has_text { Problem::HasText } else { Problem::Blank }.with(""));
    }
    Ok((tree, has_text))
}

fn convert(document: &Document) -> Result<Tree, Flaw> {
    let bitmap_flaw = OnceLock::new();
    let usual = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_string: Box::new(|_, _, _| None),
        resolve_data: Box::new(|mime, data, options, resolvers| {
            // An SVG inside this one would escape the checks above.
            let is_bitmap = matches!(
                mime,
                "image/png" | "image/jpg" | "image/jpeg" | "image/gif" | "image/webp"
            );
            let image = is_bitmap.then(|| usual(mime, data, options, resolvers)).flatten();
            let flaw = match &image {
                Some(ImageKind::PNG(bytes)) => Picture::decode_png(bytes).err(),
                Some(_) => None,
                None => Some(Problem::NotBitmap.with(mime)),
            };
            flaw.map(|flaw| bitmap_flaw.set(flaw));
            image
        }),
    };
    let resolvers = usvg::Resolvers { image_href };
    let converted = catch_unwind(AssertUnwindSafe(|| {
        Tree::from_xmltree(document, &usvg::Options::default(), &resolvers)
    }));
    let tree = converted
        .map_err(|_| Problem::Blank.with(""))?
        .map_err(|error| Problem::BadSvg.with(error))?;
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

fn is_too_deep(document: &Document) -> bool {
    let ids =
        document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    // What a style sheet links cannot be followed here, so each of its links counts as a level.
    let named = |names: &'static [&str]| {
        document.descendants().filter(|node| names.contains(&node.tag_name().name()))
    };
    let styled_links: usize = named(&["style"])
        .flat_map(|node| node.children())
        .filter_map(|node| node.text())
        .map(|css| css.matches("url(").count())
        .sum();
    let containers = named(&["clipPath", "mask", "pattern", "marker", "filter"]).count();
    let room = MOST_DEPTH.saturating_sub(styled_links.min(containers));
    height(document.root_element(), room, &ids, &mut HashMap::new()).is_none()
}

/// The longest way down from `node` through children and references, unless it exceeds `room`.
fn height(
    node: Node,
    room: usize,
    ids: &HashMap<&str, Node>,
    known: &mut HashMap<NodeId, usize>,
) -> Option<usize> {
    if let Some(&height) = known.get(&node.id()) {
        return (height <= room).then_some(height);
    }
    let referenced = (node.attributes())
        .flat_map(|attribute| attribute.value().split('#').skip(1))
        .filter_map(|rest| ids.get(rest.split([')', '"', '\'', ' ']).next()?).copied());
    let room_below = room.checked_sub(1)?;
    let mut highest = 0;
    for next in node.children().filter(Node::is_element).chain(referenced) {
        highest = highest.max(height(next, room_below, ids, known)?);
    }
    known.insert(node.id(), highest + 1);
    Some(highest + 1)
}

fn check_bitmap_sizes(group: &usvg::Group) -> Result<(), Flaw> {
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
