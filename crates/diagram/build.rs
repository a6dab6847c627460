//! Turns the letters and digits of the Inter typeface into outlines, so that a diagram needs no font.

use std::error::Error;
use std::fmt::Write;

use ttf_parser::{Face, OutlineBuilder};

const UNITS_PER_EM: f32 = 200.0;

/// Writes an SVG path in whole relative units, with y pointing down.
struct Outline {
    scale: f32,
    pen: (i32, i32),
    path: String,
}

impl Outline {
    fn command(&mut self, letter: char, points: &[(f32, f32)]) {
        let start = self.pen;
        self.path.push(letter);
        for &(x, y) in points {
            self.pen = ((x * self.scale).round() as i32, (-y * self.scale).round() as i32);
            for number in [self.pen.0 - start.0, self.pen.1 - start.1] {
                let gap = if number >= 0 && !self.path.ends_with(letter) { " " } else { "" };
                self.path += &format!("{gap}{number}");
            }
        }
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.pen = (0, 0);
        self.command('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.command('l', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.command('q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.command('c', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.path.push('z');
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let face = Face::parse(ttf_inter::REGULAR, 0)?;
    let scale = UNITS_PER_EM / f32::from(face.units_per_em());
    let mut table =
        format!("pub const UNITS_PER_EM: f64 = {UNITS_PER_EM:.1};\nconst GLYPHS: &[Glyph] = &[\n");
    for character in " +,-=".chars().chain('0'..='9').chain('A'..='Z').chain('a'..='z') {
        let id = face.glyph_index(character).ok_or("the typeface lacks a character")?;
        let mut outline = Outline { scale, pen: (0, 0), path: String::new() };
        let middle =
            face.outline_glyph(id, &mut outline).map_or(0.0, |ink| f32::from(ink.x_min + ink.x_max) / 2.0);
        let advance = f32::from(face.glyph_hor_advance(id).unwrap_or(0));
        let (advance, middle, path) = ((advance * scale).round(), (middle * scale).round(), outline.path);
        writeln!(
            table,
            "Glyph {{ character: {character:?}, advance: {advance}, middle: {middle}, path: {path:?} }},"
        )?;
    }
    std::fs::write(format!("{}/glyphs.rs", std::env::var("OUT_DIR")?), table + "];\n")?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
