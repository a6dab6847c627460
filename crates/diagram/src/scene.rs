//! Plain shapes in painting order. Painters translate these and know no sudoku.
//!
//! ```
//! use lens_diagram::scene::Tag;
//! use lens_diagram::{Diagram, View};
//!
//! let scene = Diagram::new(lens_model::Position::empty(), None).scene(&View::default(), &Default::default());
//! let board = scene.items.iter().find(|item| item.tag == Some(Tag::Board));
//! assert!(board.is_some_and(|board| board.shape.path_data().starts_with('M')));
//! ```

use std::fmt::Write;

use kurbo::{BezPath, PathEl, Point, Rect, TranslateScale, Vec2};
use lens_model::Candidate;

use crate::Color;
pub use crate::geometry::SCENE_WIDTH;
pub use crate::glyph::Glyph;
use crate::glyph::{CAP_HEIGHT, UNITS_PER_EM, text_width};

/// A whole picture.
pub struct Scene {
    /// In hundredths of a cell.
    pub width: f64,
    /// With the legend, and any table.
    pub height: f64,
    /// Where the items' own origin, the board's top left corner, lies.
    pub origin: Point,
    /// Back to front.
    pub items: Vec<Item>,
}

/// A shape and its paint. The fill goes on first.
pub struct Item {
    /// In the board's coordinates.
    pub shape: Shape,
    /// By the non-zero rule.
    pub fill: Option<Color>,
    /// Centred on the outline.
    pub stroke: Option<Stroke>,
    /// It does not affect the painting.
    pub tag: Option<Tag>,
}

/// An outline.
pub enum Shape {
    /// Lines and curves, open or closed.
    Path(BezPath),
    /// A rectangle with corners of that radius. Circles are these too.
    Box(Rect, f64),
    /// A glyph's outline, scaled and then moved.
    Glyph {
        /// What to draw.
        glyph: &'static Glyph,
        /// The left end of its baseline.
        origin: Point,
        /// From font units to the scene's.
        scale: f64,
    },
}

/// Ends and joins are round.
#[derive(Clone, Copy)]
pub struct Stroke {
    /// It may be see-through.
    pub color: Color,
    /// In the scene's units.
    pub width: f64,
    /// The lengths of dash and gap.
    pub dash: Option<[f64; 2]>,
}

/// What an item stands for, for programs that inspect a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// The 9×9 square, or the part of it that a close-up shows.
    Board,
    /// The box round a cell, a set or the conclusions in a strip.
    Tile,
    /// A pencil mark's glyph.
    Mark(Candidate),
    /// The line of the link with that index, without its arrowhead.
    Link(usize),
    /// The strike through a candidate.
    Eliminated(Candidate),
}

impl Scene {
    pub(crate) fn add(&mut self, shape: Shape) -> &mut Item {
        let index = self.items.len();
        self.items.push(Item { shape, fill: None, stroke: None, tag: None });
        &mut self.items[index]
    }

    /// Scales all that is drawn so far, and then moves it.
    pub(crate) fn enlarge(&mut self, zoom: f64, offset: Vec2) {
        let moved = TranslateScale::new(offset, zoom);
        for Item { shape, stroke, .. } in &mut self.items {
            match shape {
                Shape::Path(path) => path.apply_affine(moved.into()),
                Shape::Box(rect, radius) => (*rect, *radius) = (moved * *rect, *radius * zoom),
                Shape::Glyph { origin, scale, .. } => (*origin, *scale) = (moved * *origin, *scale * zoom),
            }
            if let Some(Stroke { width, dash, .. }) = stroke {
                (*width, *dash) = (*width * zoom, dash.map(|lengths| lengths.map(|length| length * zoom)));
            }
        }
    }

    pub(crate) fn turn_grey(&mut self) {
        for Item { fill, stroke, .. } in &mut self.items {
            fill.iter_mut()
                .chain(stroke.iter_mut().map(|it| &mut it.color))
                .for_each(|color| *color = color.grey());
        }
    }

    pub(crate) fn path(&mut self, path: BezPath) -> &mut Item {
        self.add(Shape::Path(path))
    }

    pub(crate) fn rect(&mut self, rect: Rect, radius: f64) -> &mut Item {
        self.add(Shape::Box(rect, radius))
    }

    pub(crate) fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>) -> &mut Item {
        self.path(BezPath::from_vec(vec![PathEl::MoveTo(from.into()), PathEl::LineTo(to.into())]))
    }

    /// One character with its ink centred on `centre`.
    pub(crate) fn symbol(
        &mut self,
        character: char,
        centre: Point,
        size: f64,
        color: Color,
    ) -> Option<&mut Item> {
        let glyph = Glyph::of(character)?;
        let origin = Point::new(centre.x - glyph.middle(size), centre.y + CAP_HEIGHT * size / 2.0);
        Some(self.add(Shape::Glyph { glyph, origin, scale: size / UNITS_PER_EM }).fill(color))
    }

    pub(crate) fn centred_text(&mut self, text: &str, centre: Point, size: f64, color: Color) {
        self.text(text, Point::new(centre.x - text_width(text, size) / 2.0, centre.y), size, color);
    }

    /// Text that starts at `left`, with its capitals centred on that height.
    pub(crate) fn text(&mut self, text: &str, left: Point, size: f64, color: Color) {
        let mut origin = Point::new(left.x, left.y + CAP_HEIGHT * size / 2.0);
        for glyph in text.chars().filter_map(Glyph::of) {
            if !glyph.path.is_empty() {
                self.add(Shape::Glyph { glyph, origin, scale: size / UNITS_PER_EM }).fill(color);
            }
            origin.x += glyph.advance(size);
        }
    }
}

impl Item {
    pub(crate) fn fill(&mut self, color: Color) -> &mut Self {
        self.fill = Some(color);
        self
    }

    pub(crate) fn stroke(&mut self, color: Color, width: f64) -> &mut Self {
        self.stroke = Some(Stroke { color, width, dash: None });
        self
    }

    pub(crate) fn dash(&mut self, dash: impl Into<Option<[f64; 2]>>) -> &mut Self {
        self.stroke = self.stroke.map(|stroke| Stroke { dash: dash.into(), ..stroke });
        self
    }

    pub(crate) fn tag(&mut self, tag: impl Into<Option<Tag>>) -> &mut Self {
        self.tag = tag.into();
        self
    }
}

/// A number to `PLACES` decimals at most. Float formatting would add some 20 kB to the wasm.
pub(crate) struct Decimal<const PLACES: u32>(pub f64);

impl<const PLACES: u32> std::fmt::Display for Decimal<PLACES> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let unit = 10_u32.pow(PLACES);
        let scaled = (self.0.abs() * f64::from(unit)).round() as u32;
        write!(f, "{}{}", if self.0 < 0.0 && scaled > 0 { "-" } else { "" }, scaled / unit)?;
        let (mut fraction, mut places) = (scaled % unit, PLACES as usize);
        if fraction == 0 {
            return Ok(());
        }
        while fraction % 10 == 0 {
            (fraction, places) = (fraction / 10, places - 1);
        }
        write!(f, ".{fraction:0places$}")
    }
}

impl Shape {
    /// The outline in SVG's syntax, which a canvas reads too. A glyph's is before it is scaled and moved.
    pub fn path_data(&self) -> String {
        match *self {
            Self::Path(ref path) => path_data(path),
            Self::Glyph { glyph, .. } => glyph.path.to_owned(),
            Self::Box(rect, radius) => {
                let sides = [
                    rect.x0 + radius,
                    rect.y0,
                    rect.width() - 2.0 * radius,
                    rect.height() - 2.0 * radius,
                    radius,
                ];
                let [x, y, across, down, r] = sides.map(Decimal::<1>);
                let arc = format!("a{r} {r} 0 0 1");
                format!(
                    "M{x} {y}h{across}{arc} {r} {r}v{down}{arc}-{r} {r}h-{across}{arc}-{r}-{r}v-{down}{arc} {r}-{r}z"
                )
            }
        }
    }
}

fn path_data(path: &BezPath) -> String {
    let mut data = String::new();
    for element in path.elements() {
        let (letter, points) = match *element {
            PathEl::MoveTo(to) => ('M', vec![to]),
            PathEl::LineTo(to) => ('L', vec![to]),
            PathEl::QuadTo(control, to) => ('Q', vec![control, to]),
            PathEl::CurveTo(first, second, to) => ('C', vec![first, second, to]),
            PathEl::ClosePath => ('Z', Vec::new()),
        };
        data.push(letter);
        for (index, point) in points.iter().enumerate() {
            let _ = write!(
                data,
                "{}{} {}",
                if index > 0 { " " } else { "" },
                Decimal::<1>(point.x),
                Decimal::<1>(point.y)
            );
        }
    }
    data
}
