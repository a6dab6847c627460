//! Finds each [`Intersection`].

use lens_model::House;
use lens_model::argument::Intersection;

use crate::findings::Findings;
use crate::size::Size;
use crate::survey::Survey;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let changes = findings.changes();
    for digit in changes.digits() {
        for base in House::all().filter(|base| base.cells().meets(changes[digit])) {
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
