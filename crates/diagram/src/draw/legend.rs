//! The key under the board, drawn from the layers' notes.

use kurbo::{Point, Rect, Vec2};

use super::Artist;
use super::badge::Fill;
use super::labels::label_width;
use super::links::{SIGHT_DASH, TRAIL_STRENGTH, TRAIL_WIDTH};
use super::notes::{Entry, Sample};
use super::sets::COVER_DASH;
use crate::geometry::{BOARD, around};
use crate::glyph::text_width;

const TEXT_SIZE: f64 = 27.0;
const LINE_HEIGHT: f64 = 42.0;
const TOP_MARGIN: f64 = 12.0;
/// A live legend has the height of this many lines. One that needs more is set closer and smaller.
const LIVE_LINES: usize = 2;
const CLOSE_LINES: usize = 3;
const CLOSE_LINE_HEIGHT: f64 = 32.0;

impl Sample {
    fn width(&self) -> f64 {
        match self {
            Self::Link { .. } | Self::Sight | Self::Trail(_) | Self::Group => 44.0,
            Self::Label(text, _) => label_width(text),
            Self::Badge(_) | Self::Blocker | Self::Region { .. } | Self::Wash(_) => 30.0,
        }
    }
}

/// For each entry, how far along it starts and on which line, counted from 1.
fn set_in_lines(entries: &[Entry], size: f64) -> Vec<(f64, usize)> {
    let (mut left, mut line, mut starts) = (0.0, 1, Vec::new());
    for entry in entries {
        let width = entry.sample.width() + 8.0 + text_width(&entry.meaning, size);
        if left + width > BOARD {
            (left, line) = (0.0, line + 1);
        }
        starts.push((left, line));
        left += width + size;
    }
    starts
}

fn line_count(entries: &[Entry], size: f64) -> usize {
    set_in_lines(entries, size).last().map_or(0, |&(_, line)| line)
}

fn bottom(lines: usize) -> f64 {
    if lines == 0 { BOARD } else { BOARD + TOP_MARGIN + lines as f64 * LINE_HEIGHT - 6.0 }
}

impl Artist<'_> {
    /// Draws the legend in as many lines as it needs, and returns where it ends.
    pub(super) fn printed_legend(&mut self) -> f64 {
        let lines = line_count(&self.legend, TEXT_SIZE);
        self.entries(TEXT_SIZE, BOARD + TOP_MARGIN, LINE_HEIGHT);
        bottom(lines)
    }

    /// Draws the legend in the room that every step has, and returns where that ends.
    pub(super) fn live_legend(&mut self) -> f64 {
        if line_count(&self.legend, TEXT_SIZE) <= LIVE_LINES {
            self.printed_legend();
        } else {
            let mut size = TEXT_SIZE - 2.0;
            while size > 1.0 && line_count(&self.legend, size) > CLOSE_LINES {
                size -= 1.0;
            }
            self.entries(size, BOARD + 7.0, CLOSE_LINE_HEIGHT);
        }
        bottom(LIVE_LINES)
    }

    fn entries(&mut self, size: f64, top: f64, line_height: f64) {
        let entries = std::mem::take(&mut self.legend);
        for (entry, (left, line)) in entries.iter().zip(set_in_lines(&entries, size)) {
            let (width, middle) = (entry.sample.width(), top + (line as f64 - 0.5) * line_height);
            self.sample(&entry.sample, Point::new(left + width / 2.0, middle));
            self.scene.text(
                &entry.meaning,
                Point::new(left + width + 8.0, middle),
                size,
                self.palette.grey(78),
            );
        }
    }

    fn sample(&mut self, sample: &Sample, centre: Point) {
        let palette = self.palette;
        let (left, right) = (centre - Vec2::new(20.0, 0.0), centre + Vec2::new(20.0, 0.0));
        match *sample {
            Sample::Link { kind, light, is_arrow } => {
                let stroke = self.link_stroke(kind, light);
                self.scene
                    .line(left, right - Vec2::new(8.0, 0.0))
                    .stroke(stroke.color, stroke.width)
                    .dash(stroke.dash);
                if is_arrow {
                    self.arrowhead(left, right + Vec2::new(3.0, 0.0), stroke.color);
                }
            }
            Sample::Sight => {
                self.scene.line(left, right).stroke(palette.removed, 3.0).dash(SIGHT_DASH);
            }
            Sample::Trail(color) => {
                self.scene
                    .line(left.lerp(right, 0.1), left.lerp(right, 0.9))
                    .stroke(color.faded(TRAIL_STRENGTH), TRAIL_WIDTH);
            }
            Sample::Badge(badge) => {
                self.badge(badge, centre);
                if (badge.fill, badge.color) == (Fill::Hollow, palette.removed) {
                    self.strike(centre, None);
                }
            }
            Sample::Blocker => self.blocker(centre, 14.0),
            Sample::Group => {
                let capsule = Rect::from_center_size(centre, (42.0, 22.0));
                self.scene.rect(capsule, 11.0).fill(palette.grey(8)).stroke(palette.grey(60), 1.6);
            }
            Sample::Region { color, is_cover } => {
                let dash = is_cover.then_some([COVER_DASH[0] / 2.0, COVER_DASH[1] / 1.5]);
                self.scene
                    .rect(around(centre, 13.0), 6.0)
                    .fill(color.faded(12))
                    .stroke(color, 2.4)
                    .dash(dash);
            }
            Sample::Label(ref text, color) => self.letter(text, centre, color),
            Sample::Wash(color) => {
                self.scene.rect(around(centre, 14.0), 0.0).fill(color);
            }
        }
    }
}
