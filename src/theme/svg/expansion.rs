//! Limits on how large and deep an SVG is once each reference is replaced by what it refers to.
//!
//! usvg makes those copies while it reads, so this has to come first.

use std::collections::HashMap;
use std::rc::Rc;

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use simplecss::StyleSheet;

use super::element::{self, Element, Link};
use super::{MOST_ELEMENTS, markup};
use crate::theme::error::{Cause, ErrorKind};

/// The renderer recurses through children and references alike, and could overflow its stack.
const MOST_DEPTH: usize = 100;
/// These count as one element.
const BYTES: f64 = 200.0;
const VERTICES: f64 = 4.0;
const LOOK_UPS: f64 = 20.0;
/// usvg compares each gradient, clip path and the like with all the others.
const REFERENCE: f64 = 3.0;

pub(super) fn check(document: &Document) -> Result<(), Cause> {
    let sheets = markup::style_sheets(document)?;
    let mut styles = StyleSheet::new();
    sheets.iter().for_each(|sheet| styles.parse_more(sheet));
    let (ids, known, open) = (element::ids(document), HashMap::new(), Vec::new());
    let mut walk = Walk { styles: &styles, ids: &ids, known, open, size: 0.0 };
    walk.visit(document.root_element(), &Inherited::default(), 1.0)
}

#[derive(Clone, Default)]
struct Inherited<'a> {
    links: Vec<(Link, &'a str)>,
    bytes: usize,
    /// How many times more curves an arc may become, if its radius is in relative units.
    arc_scale: Option<f64>,
}

impl<'a> Inherited<'a> {
    fn with(mut self, element: &Element<'a>) -> Self {
        self.links.retain(|&(link, _)| match link {
            Link::Paint | Link::Marker => true,
            Link::Effect => element.inherits_effects,
            Link::Href => false,
        });
        self.links.extend(&element.links);
        self.links.dedup();
        let arc_scale = Some(self.arc_scale.unwrap_or(1.0) * element::arc(element.unit_scale));
        Self { bytes: self.bytes + element.inherited_bytes, arc_scale, ..self }
    }
}

struct Walk<'a> {
    styles: &'a StyleSheet<'a>,
    ids: &'a HashMap<&'a str, Vec<Node<'a, 'a>>>,
    known: HashMap<NodeId, Rc<Element<'a>>>,
    /// The way to the element being visited.
    open: Vec<NodeId>,
    /// In elements.
    size: f64,
}

impl<'a> Walk<'a> {
    fn add(&mut self, size: f64) -> Result<(), Cause> {
        self.size += size;
        // A size that is not a number fails too.
        if self.size <= MOST_ELEMENTS.into() { Ok(()) } else { Err(ErrorKind::TooComplex.with("")) }
    }

    fn element(&mut self, node: Node<'a, 'a>) -> Result<Rc<Element<'a>>, Cause> {
        if let Some(known) = self.known.get(&node.id()) {
            return Ok(Rc::clone(known));
        }
        let element =
            Rc::new(Element::of(node, self.styles).ok_or(ErrorKind::TooComplex.with(""))?);
        self.known.insert(node.id(), Rc::clone(&element));
        Ok(element)
    }

    fn visit(
        &mut self,
        node: Node<'a, 'a>,
        above: &Inherited<'a>,
        copies: f64,
    ) -> Result<(), Cause> {
        if !node.is_element() {
            return self
                .add(copies * (1.0 / LOOK_UPS + node.text().map_or(0, str::len) as f64 / BYTES));
        }
        if self.open.len() >= MOST_DEPTH {
            return Err(ErrorKind::TooDeep.with(MOST_DEPTH));
        }
        let element = self.element(node)?;
        let here = above.clone().with(&element);
        let scale = here.arc_scale.filter(|_| element.has_relative_radius);
        let vertices = element.vertices * scale.unwrap_or(1.0);
        let bytes = (element.bytes + above.bytes) as f64;
        let look_ups = (self.open.len() + here.links.len()) as f64;
        self.add(copies * (1.0 + bytes / BYTES + vertices / VERTICES + look_ups / LOOK_UPS))?;

        self.open.push(node.id());
        node.children().try_for_each(|child| self.visit(child, &here, copies))?;
        for &(link, id) in &here.links {
            let copies = match link {
                Link::Paint | Link::Marker if vertices == 0.0 => continue,
                Link::Marker => copies * vertices,
                _ => copies,
            };
            let ids = self.ids;
            for &target in ids.get(id).into_iter().flatten() {
                self.add(copies * REFERENCE)?;
                if node.tag_name().name() == "use" && link == Link::Href {
                    self.visit(target, &here, copies)?;
                } else if !self.open.contains(&target.id()) {
                    // usvg breaks a circle of these.
                    let mut inherited = self.inherited_in_place(target)?;
                    // A marker can take its paint from the shape.
                    let paints = here.links.iter().filter(|(kind, _)| *kind == Link::Paint);
                    inherited.links.extend(paints.filter(|_| link == Link::Marker));
                    self.visit(target, &inherited, copies)?;
                }
            }
        }
        self.open.pop();
        Ok(())
    }

    fn inherited_in_place(&mut self, node: Node<'a, 'a>) -> Result<Inherited<'a>, Cause> {
        let ancestors: Vec<_> = node.ancestors().skip(1).filter(Node::is_element).collect();
        ancestors.into_iter().try_rfold(Inherited::default(), |above, ancestor| {
            self.add((1 + above.links.len()) as f64 / LOOK_UPS)?;
            Ok(above.with(&*self.element(ancestor)?))
        })
    }
}
