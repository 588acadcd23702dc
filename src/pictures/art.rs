//! Writes a theme's parsed drawing as SVG again, so that nothing but its shapes is passed on.

use resvg::tiny_skia::{Path, PathSegment, Point, Transform};
use resvg::usvg::{self, BaseGradient, BlendMode, Color, FillRule, Group, Node, Paint, PaintOrder};

use super::bitmap::multiply;

pub(super) fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) fn outline(path: &Path) -> String {
    let rounded = |value: f32| (value * 1000.0).round() / 1000.0;
    let step = |letter: char, points: &[Point]| {
        let pairs = points.iter().map(|point| format!("{},{}", rounded(point.x), rounded(point.y)));
        format!("{letter}{}", pairs.collect::<Vec<_>>().join(" "))
    };
    let steps = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => step('M', &[to]),
        PathSegment::LineTo(to) => step('L', &[to]),
        PathSegment::QuadTo(control, to) => step('Q', &[control, to]),
        PathSegment::CubicTo(first, second, to) => step('C', &[first, second, to]),
        PathSegment::Close => step('Z', &[]),
    });
    steps.collect()
}

fn matrix(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> String {
    format!("matrix({sx} {ky} {kx} {sy} {tx} {ty})")
}

/// Its ids start with `prefix`. `None` if it has a filter, a mask, a pattern or a bitmap.
pub(super) fn redraw(root: &Group, tint: [u8; 4], prefix: &str) -> Option<String> {
    let mut art = Art { text: String::new(), tint, prefix, ids: 0 };
    art.group(root)?;
    Some(art.text)
}

struct Art<'a> {
    text: String,
    tint: [u8; 4],
    prefix: &'a str,
    ids: usize,
}

impl Art<'_> {
    fn new_id(&mut self) -> String {
        self.ids += 1;
        format!("{}-{}", self.prefix, self.ids)
    }

    fn colour(&self, Color { red, green, blue }: Color) -> String {
        hex([0, 1, 2].map(|channel| multiply([red, green, blue][channel], self.tint[channel])))
    }

    fn group(&mut self, group: &Group) -> Option<()> {
        let blends = group.blend_mode() != BlendMode::Normal;
        if blends || group.mask().is_some() || !group.filters().is_empty() {
            return None;
        }
        let clip = group.clip_path().map_or(Some(String::new()), |clip| self.clip(clip))?;
        let (transform, opacity) = (matrix(group.transform()), group.opacity().get());
        self.text += &format!("<g transform=\"{transform}\" opacity=\"{opacity}\"{clip}>\n");
        for child in group.children() {
            match child {
                Node::Group(inner) => self.group(inner)?,
                Node::Path(path) if path.is_visible() => self.path(path)?,
                Node::Path(_) | Node::Text(_) => {}
                Node::Image(_) => return None,
            }
        }
        self.text += "</g>\n";
        Some(())
    }

    /// Defines it, and returns the attribute that refers to it.
    fn clip(&mut self, clip: &usvg::ClipPath) -> Option<String> {
        let id = self.new_id();
        self.text += &format!("<clipPath id=\"{id}\" transform=\"{}\">", matrix(clip.transform()));
        for child in clip.root().children() {
            let (Node::Path(path), None) = (child, clip.clip_path()) else { return None };
            let (data, rule) = (outline(path.data()), rule(path.fill()?));
            self.text += &format!("<path d=\"{data}\" clip-rule=\"{rule}\"/>");
        }
        self.text += "</clipPath>\n";
        Some(format!(" clip-path=\"url(#{id})\""))
    }

    fn path(&mut self, path: &usvg::Path) -> Option<()> {
        let mut attributes = match path.fill() {
            Some(fill) => format!(
                "fill=\"{}\" fill-opacity=\"{}\" fill-rule=\"{}\"",
                self.paint(fill.paint())?,
                fill.opacity().get(),
                rule(fill),
            ),
            None => "fill=\"none\"".to_owned(),
        };
        if let Some(stroke) = path.stroke() {
            if stroke.dasharray().is_some() || stroke.linejoin() == usvg::LineJoin::MiterClip {
                return None;
            }
            attributes += &format!(
                " stroke=\"{}\" stroke-opacity=\"{}\" stroke-width=\"{}\" stroke-linecap=\"{}\" \
                stroke-linejoin=\"{}\" stroke-miterlimit=\"{}\"",
                self.paint(stroke.paint())?,
                stroke.opacity().get(),
                stroke.width().get(),
                keyword(stroke.linecap()),
                keyword(stroke.linejoin()),
                stroke.miterlimit().get(),
            );
        }
        if path.paint_order() == PaintOrder::StrokeAndFill {
            attributes += " paint-order=\"stroke\"";
        }
        self.text += &format!("<path d=\"{}\" {attributes}/>\n", outline(path.data()));
        Some(())
    }

    fn paint(&mut self, paint: &Paint) -> Option<String> {
        Some(match paint {
            Paint::Color(colour) => self.colour(*colour),
            Paint::LinearGradient(line) => {
                let [x1, y1, x2, y2] = [line.x1(), line.y1(), line.x2(), line.y2()];
                let place = format!("x1=\"{x1}\" y1=\"{y1}\" x2=\"{x2}\" y2=\"{y2}\"");
                self.gradient("linearGradient", &place, line)
            }
            Paint::RadialGradient(disc) => {
                let [cx, cy, r, fx, fy] =
                    [disc.cx(), disc.cy(), disc.r().get(), disc.fx(), disc.fy()];
                let place = format!("cx=\"{cx}\" cy=\"{cy}\" r=\"{r}\" fx=\"{fx}\" fy=\"{fy}\"");
                self.gradient("radialGradient", &place, disc)
            }
            Paint::Pattern(_) => return None,
        })
    }

    fn gradient(&mut self, element: &str, place: &str, gradient: &BaseGradient) -> String {
        let id = self.new_id();
        self.text += &format!(
            "<{element} id=\"{id}\" {place} gradientUnits=\"userSpaceOnUse\" \
            gradientTransform=\"{}\" spreadMethod=\"{}\">",
            matrix(gradient.transform()),
            keyword(gradient.spread_method()),
        );
        for stop in gradient.stops() {
            self.text += &format!(
                "<stop offset=\"{}\" stop-color=\"{}\" stop-opacity=\"{}\"/>",
                stop.offset().get(),
                self.colour(stop.color()),
                stop.opacity().get(),
            );
        }
        self.text += &format!("</{element}>\n");
        format!("url(#{id})")
    }
}

fn rule(fill: &usvg::Fill) -> &'static str {
    if fill.rule() == FillRule::EvenOdd { "evenodd" } else { "nonzero" }
}

/// For the enums whose variants are named after SVG's keywords.
fn keyword(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").to_lowercase()
}
