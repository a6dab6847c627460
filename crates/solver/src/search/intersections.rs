//! Finds each [`Intersection`].

use lens_model::argument::Intersection;
use lens_model::{Digit, House};

use crate::findings::Findings;
use crate::size::Size;
use crate::survey::Survey;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    for digit in Digit::all() {
        for base in House::all() {
            let inside = survey.position.places(digit) & base.cells();
            if inside.len() < 2 {
                continue;
            }
            if let Some(cover) = base.crossings().iter().find(|cover| inside.is_subset(cover.cells())) {
                findings.offer_pattern(&Intersection { digit, base, cover }, || Size::of_cells(inside));
            }
        }
    }
}
