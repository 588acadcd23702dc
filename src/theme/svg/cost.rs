//! Estimates the time and memory that resvg needs for a drawing at one size, without drawing it.
//!
//! The work is in nanoseconds of an ordinary processor, and errs on the high side.

use filtra_types::Primitive;
use resvg::tiny_skia::{PathSegment, Point, Rect, Transform};
use resvg::usvg::filter::Filter;
use resvg::usvg::{ClipPath, Group, Mask, Node, Paint, Path, Tree};

/// Any drawing gets this much, and a large one more for each pixel.
const BASE_WORK: f64 = 4e8;
const WORK_A_PIXEL: f64 = 150.0;
const MOST_PIXELS: f64 = 4096.0 * 4096.0;
const MOST_BYTES: f64 = (512 << 20) as f64;

const NODE: f64 = 1000.0;
const SEGMENT: f64 = 300.0;
/// For each row of pixels that an edge crosses.
const EDGE_ROW: f64 = 50.0;
/// For each two edges of a path, which may have to change places.
const EDGE_PAIR: f64 = 0.25;
/// These are for each pixel.
const COLOUR: f64 = 1.5;
const GRADIENT: f64 = 6.0;
const LAYER: f64 = 25.0;
const FILTER: f64 = 20.0;
const DECODING: f64 = 12.0;
const RESAMPLING: f64 = 60.0;

/// Whether `tree` may be drawn on a canvas of `size` pixels.
pub(in crate::theme) fn is_affordable(tree: &Tree, transform: Transform, size: [u32; 2]) -> bool {
    let size = size.map(f64::from);
    let work_left = BASE_WORK + WORK_A_PIXEL * area(size).min(MOST_PIXELS);
    let mut budget = Budget { work_left, widest_filter: size.map(|side| 5.0 * side) };
    budget.children(tree.root(), Surface { transform, size, bytes: 0.0 }).is_some()
}

fn area([width, height]: [f64; 2]) -> f64 {
    width * height
}

/// What is being drawn on.
#[derive(Clone, Copy)]
struct Surface {
    transform: Transform,
    size: [f64; 2],
    /// Taken by it and by the unfinished ones beneath it.
    bytes: f64,
}

impl Surface {
    fn under(self, transform: Transform) -> Self {
        Self { transform: self.transform.pre_concat(transform), ..self }
    }

    /// With `count` more bitmaps of `size`.
    fn with_layers(self, count: f64, size: [f64; 2]) -> Option<Self> {
        let bytes = self.bytes + 4.0 * count * area(size);
        (bytes <= MOST_BYTES).then_some(Self { size, bytes, ..self })
    }

    /// The pixels that a length along each axis covers.
    fn scale(self) -> [f64; 2] {
        let Transform { sx, ky, kx, sy, .. } = self.transform;
        [sx.hypot(ky).max(sx.hypot(kx)), sy.hypot(kx).max(sy.hypot(ky))].map(f64::from)
    }

    /// The size of what can be seen of a rectangle, wherever it lies.
    fn covered(self, rect: Option<Rect>) -> [f64; 2] {
        let Some(rect) = rect.and_then(|rect| rect.transform(self.transform)) else {
            return self.size;
        };
        let wanted = [rect.width(), rect.height()];
        [0, 1].map(|axis| (f64::from(wanted[axis]) + 4.0).min(self.size[axis]))
    }
}

/// Each method follows resvg's of that name, and gives `None` once the budget is spent.
struct Budget {
    work_left: f64,
    /// resvg cuts a filter's region to this.
    widest_filter: [f64; 2],
}

impl Budget {
    fn spend(&mut self, work: f64) -> Option<()> {
        self.work_left -= work;
        (self.work_left >= 0.0).then_some(())
    }

    fn children(&mut self, group: &Group, surface: Surface) -> Option<()> {
        group.children().iter().try_for_each(|node| {
            self.spend(NODE)?;
            match node {
                Node::Group(group) => self.group(group, surface.under(group.transform())),
                Node::Path(path) => self.path(path, surface),
                Node::Image(image) => {
                    let own = [image.size().width(), image.size().height()].map(f64::from);
                    surface.with_layers(3.0, own)?;
                    let shown = surface.covered(image.size().to_rect(0.0, 0.0));
                    self.spend(DECODING * area(own) + RESAMPLING * area(shown))
                }
                Node::Text(_) => Some(()),
            }
        })
    }

    fn group(&mut self, group: &Group, surface: Surface) -> Option<()> {
        if !group.should_isolate() {
            return self.children(group, surface);
        }
        let bounds = group.layer_bounding_box().map(|bounds| bounds.to_rect());
        let size = match bounds.filter(|_| !group.filters().is_empty()) {
            None => surface.covered(bounds),
            Some(region) => {
                let (own, scale) = ([region.width(), region.height()], surface.scale());
                // The cut of a slanted region is slanted too, and can be far larger.
                let most =
                    if surface.transform.has_skew() { [f64::MAX; 2] } else { self.widest_filter };
                [0, 1].map(|axis| (f64::from(own[axis]) * scale[axis] + 1.0).min(most[axis]))
            }
        };
        let layer = surface.with_layers(1.0, size)?;
        self.spend(LAYER * area(size))?;
        self.children(group, layer)?;
        group.filters().iter().try_for_each(|filter| self.filter(filter, layer))?;
        group.clip_path().map_or(Some(()), |clip| self.clip(clip, layer))?;
        group.mask().map_or(Some(()), |mask| self.mask(mask, layer))
    }

    fn clip(&mut self, clip: &ClipPath, surface: Surface) -> Option<()> {
        let layer = surface.with_layers(1.25, surface.size)?;
        self.spend(NODE + GRADIENT * area(layer.size))?;
        self.clip_children(clip.root(), layer.under(clip.transform()))?;
        clip.clip_path().map_or(Some(()), |next| self.clip(next, layer))
    }

    /// Here a group that is clipped takes a layer of the full size.
    fn clip_children(&mut self, group: &Group, surface: Surface) -> Option<()> {
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => {
                let mut layer = surface.under(group.transform());
                if let Some(clip) = group.clip_path() {
                    layer = layer.with_layers(1.0, layer.size)?;
                    self.spend(LAYER * area(layer.size))?;
                    self.clip(clip, layer)?;
                }
                self.clip_children(group, layer)
            }
            Node::Path(path) => self.path(path, surface),
            Node::Image(_) | Node::Text(_) => Some(()),
        })
    }

    fn mask(&mut self, mask: &Mask, surface: Surface) -> Option<()> {
        let layer = surface.with_layers(1.25, surface.size)?;
        self.spend(NODE + LAYER * area(layer.size))?;
        self.children(mask.root(), layer)?;
        mask.mask().map_or(Some(()), |next| self.mask(next, layer))
    }

    fn filter(&mut self, filter: &Filter, surface: Surface) -> Option<()> {
        // A result may be kept until the end, if a later step than the next wants it.
        let layers = surface.with_layers(3.0 + filter.nodes().len() as f64, surface.size)?;
        filter.nodes().iter().try_for_each(|step| {
            let passes = match &step.primitive {
                Primitive::ConvolveMatrix(matrix) => matrix.kernel.len() as f64 / 4.0,
                Primitive::Turbulence(noise) => f64::from(noise.num_octaves.clamp(1, 24)),
                Primitive::Image(root) => self.children(root, layers).map(|()| 0.0)?,
                _ => step.inputs.len() as f64,
            };
            self.spend(20.0 * NODE + FILTER * (1.0 + passes) * area(surface.size))
        })
    }

    fn path(&mut self, path: &Path, surface: Surface) -> Option<()> {
        let Outline { segments, length, rows } = Outline::of(path, surface);
        self.spend(SEGMENT * segments)?;
        if let Some(fill) = path.fill() {
            self.spend(EDGE_ROW * rows + EDGE_PAIR * segments * segments)?;
            self.paint(fill.paint(), area(surface.covered(Some(path.data().bounds()))), surface)?;
        }
        let Some(stroke) = path.stroke() else { return Some(()) };
        let dashes = stroke.dasharray().map_or(0.0, |lengths| {
            let period: f64 = lengths.iter().copied().map(f64::from).sum();
            // Each part of the path starts its dashes afresh.
            (length / period + segments) * lengths.len() as f64 / 2.0
        });
        let [across, down] = surface.scale();
        let (scale, pieces) = (across.max(down), segments + dashes);
        let width = f64::from(stroke.width().get()) * scale;
        // Each piece has two sides, and two ends as long as the stroke is wide. A very wide one is
        // split into many curves before it is cut to size.
        let rows = 2.0 * (rows + pieces * width);
        self.spend(4.0 * SEGMENT * pieces + EDGE_ROW * rows + EDGE_PAIR * (2.0 * pieces).powi(2))?;
        let inked = (length * scale + pieces * width) * (width + 2.0);
        self.paint(
            stroke.paint(),
            inked.min(area(surface.covered(path.stroke_bounding_box()))),
            surface,
        )
    }

    fn paint(&mut self, paint: &Paint, pixels: f64, surface: Surface) -> Option<()> {
        let stops = match paint {
            Paint::Color(_) => return self.spend(COLOUR * pixels),
            Paint::LinearGradient(gradient) => gradient.stops().len(),
            Paint::RadialGradient(gradient) => gradient.stops().len(),
            Paint::Pattern(pattern) => {
                // The whole tile is drawn anew for each shape, however little of it shows.
                let (across, down) = surface.under(pattern.transform()).transform.get_scale();
                let tile = [pattern.rect().width() * across, pattern.rect().height() * down];
                let tile = tile.map(|side| f64::from(side) + 1.0);
                let transform = Transform::from_scale(across, down);
                let layer = Surface { transform, ..surface }.with_layers(1.0, tile)?;
                self.spend(COLOUR * area(tile) + RESAMPLING * pixels)?;
                return self.children(pattern.root(), layer);
            }
        };
        self.spend((GRADIENT + stops as f64) * pixels + SEGMENT * stops as f64)
    }
}

/// The measures of a path, by its control points.
struct Outline {
    segments: f64,
    /// In its own units.
    length: f64,
    /// The rows of pixels that its edges cross.
    rows: f64,
}

impl Outline {
    fn of(path: &Path, surface: Surface) -> Self {
        let mut outline = Self { segments: path.data().len() as f64, length: 0.0, rows: 0.0 };
        let Transform { ky, sy, .. } = surface.transform;
        let (mut start, mut at) = (Point::zero(), Point::zero());
        let mut go = |from: &mut Point, points: &[Point]| {
            for &to in points {
                let step = to - std::mem::replace(from, to);
                outline.length += f64::from(step.x).hypot(step.y.into());
                outline.rows += f64::from(ky * step.x + sy * step.y).abs().min(surface.size[1]);
            }
        };
        for segment in path.data().segments() {
            match segment {
                PathSegment::MoveTo(to) => (start, at) = (to, to),
                PathSegment::LineTo(to) => go(&mut at, &[to]),
                PathSegment::QuadTo(control, to) => go(&mut at, &[control, to]),
                PathSegment::CubicTo(first, second, to) => go(&mut at, &[first, second, to]),
                PathSegment::Close => go(&mut at, &[start]),
            }
        }
        outline
    }
}
