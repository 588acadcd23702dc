//! What one element of an SVG refers to, by attributes and style sheets, and how large it is.

use std::cell::Cell;
use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};
use svgtypes::{IRI, Length, PathParser, PathSegment, PointsParser};

/// A selector with several descendant steps can try each way up a deep tree.
const MOST_SELECTOR_STEPS: usize = 1000;
/// Shorter values add nothing worth counting to the shapes that inherit them.
const LONG_VALUE: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Link {
    /// A fill or a stroke, which is inherited.
    Paint,
    /// Inherited, and drawn at each vertex.
    Marker,
    /// A clip path, a mask or a filter.
    Effect,
    Href,
}

#[derive(Default)]
pub(super) struct Element<'a> {
    /// From every declaration, even one that another overrides.
    pub(super) links: Vec<(Link, &'a str)>,
    pub(super) inherits_effects: bool,
    /// Of its values, and of the style rules that were tried on it.
    pub(super) bytes: usize,
    pub(super) inherited_bytes: usize,
    /// Zero unless it is a shape.
    pub(super) vertices: f64,
    /// Whether a radius is in ems or per cent, and the most by which it can enlarge those units.
    pub(super) has_relative_radius: bool,
    pub(super) unit_scale: f64,
}

/// Each by the part of it that [`target`] can see.
pub(super) fn ids<'a>(document: &'a Document) -> HashMap<&'a str, Vec<Node<'a, 'a>>> {
    let mut ids: HashMap<_, Vec<_>> = HashMap::new();
    for node in document.descendants() {
        for id in node.attributes().filter(|attribute| attribute.name() == "id") {
            ids.entry(before_url(id.value())).or_default().push(node);
        }
    }
    ids
}

fn before_url(id: &str) -> &str {
    id.split("url(").next().unwrap_or(id).trim()
}

impl<'a> Element<'a> {
    /// `None` if a selector takes too long.
    pub(super) fn of(node: Node<'a, 'a>, styles: &'a StyleSheet<'a>) -> Option<Self> {
        let mut element = Self { unit_scale: 1.0, ..Self::default() };
        let is_shape = matches!(
            node.tag_name().name(),
            "path" | "polygon" | "polyline" | "line" | "rect" | "circle" | "ellipse"
        );
        for attribute in node.attributes() {
            let (name, value) = (attribute.name(), attribute.value());
            element.declare(name, value);
            if name == "style" {
                DeclarationTokenizer::from(value)
                    .for_each(|one| element.declare(one.name, one.value));
            } else if is_shape {
                element.vertices += vertices(name, value);
            }
        }
        element.vertices += if is_shape { 4.0 } else { 0.0 };
        for rule in &styles.rules {
            let (steps, bytes) = (Cell::new(0), Cell::new(0));
            let matches = rule.selector.matches(&Styled { node, steps: &steps, bytes: &bytes });
            if steps.get() > MOST_SELECTOR_STEPS {
                return None;
            }
            element.bytes += 1 + steps.get() + bytes.get() / 8;
            for declaration in rule.declarations.iter().filter(|_| matches) {
                element.declare(declaration.name, declaration.value);
            }
        }
        Some(element)
    }

    fn declare(&mut self, name: &str, value: &'a str) {
        self.bytes += name.len() + value.len();
        self.inherited_bytes += if value.len() > LONG_VALUE { value.len() } else { 0 };
        if matches!(name, "font" | "font-size" | "viewBox" | "width" | "height") {
            self.unit_scale = self.unit_scale.max(largest_number(value));
        }
        self.has_relative_radius |= matches!(name, "r" | "rx" | "ry")
            && ["em", "ex", "%"].iter().any(|unit| value.contains(unit));
        let link = match name {
            "fill" | "stroke" => Link::Paint,
            "marker" | "marker-start" | "marker-mid" | "marker-end" => Link::Marker,
            "clip-path" | "mask" | "filter" => Link::Effect,
            "href" => {
                return self
                    .links
                    .extend(IRI::from_str(value).map(|id| (Link::Href, before_url(id.0))));
            }
            _ => return,
        };
        self.inherits_effects |= link == Link::Effect && value == "inherit";
        let targets = value.split("url(").skip(1).filter_map(target);
        self.links.extend(targets.map(|id| (link, id)));
    }
}

/// The id at the start of `text`, which follows `url(`.
fn target(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let id = match text.chars().next()? {
        quote @ ('"' | '\'') => text[1..].split(quote).next()?.trim(),
        _ => text.split([' ', ')']).next()?,
    };
    id.strip_prefix('#').map(str::trim)
}

fn largest_number(value: &str) -> f64 {
    let words = value.split(|sign: char| !sign.is_ascii_digit() && !".eE+-".contains(sign));
    words.filter_map(|word| word.trim_end_matches(['e', 'E']).parse().ok()).fold(0.0, f64::max)
}

/// About how many curves an arc becomes: more, the larger it is.
pub(super) fn arc(radius: f64) -> f64 {
    radius.abs().powf(1.0 / 6.0)
}

/// About how many vertices an attribute of a shape gives it.
fn vertices(name: &str, value: &str) -> f64 {
    match name {
        "d" => {
            let mut reach = 1.0;
            let count = |segment| match segment {
                PathSegment::EllipticalArc { rx, ry, x, y, .. } => {
                    reach += x.abs() + y.abs();
                    // Radii that cannot span their ends are scaled up.
                    let (short, long) = (rx.abs().min(ry.abs()).max(1e-5), rx.abs().max(ry.abs()));
                    1.0 + arc(long * (reach / short).max(1.0))
                }
                PathSegment::MoveTo { x, y, .. }
                | PathSegment::LineTo { x, y, .. }
                | PathSegment::CurveTo { x, y, .. }
                | PathSegment::SmoothCurveTo { x, y, .. }
                | PathSegment::Quadratic { x, y, .. }
                | PathSegment::SmoothQuadratic { x, y, .. } => {
                    reach += x.abs() + y.abs();
                    1.0
                }
                PathSegment::HorizontalLineTo { x: to, .. }
                | PathSegment::VerticalLineTo { y: to, .. } => {
                    reach += to.abs();
                    1.0
                }
                PathSegment::ClosePath { .. } => 1.0,
            };
            PathParser::from(value).map_while(Result::ok).map(count).sum()
        }
        "points" => PointsParser::from(value).count() as f64,
        "r" | "rx" | "ry" => value.parse().map_or(0.0, |radius: Length| arc(radius.number)),
        _ => 0.0,
    }
}

/// An element as selectors see it, which counts their work.
#[derive(Clone, Copy)]
struct Styled<'a, 'b> {
    node: Node<'a, 'a>,
    steps: &'b Cell<usize>,
    bytes: &'b Cell<usize>,
}

impl<'a> Styled<'a, '_> {
    fn step(&self, next: impl FnOnce() -> Option<Node<'a, 'a>>) -> Option<Self> {
        self.steps.set(self.steps.get() + 1);
        (self.steps.get() <= MOST_SELECTOR_STEPS).then(next)?.map(|node| Self { node, ..*self })
    }
}

impl simplecss::Element for Styled<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.step(|| self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step(|| self.node.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let value = self.step(|| Some(self.node)).and_then(|_| self.node.attribute(name));
        self.bytes.set(self.bytes.get() + self.node.attributes().len() + value.map_or(0, str::len));
        value.is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
