//! Intersections: when all of a house's places for a digit lie in a crossing house, they supply
//! that house's digit too, so it has no other place for it.

use lens_model::{Conclusions, Digit, House, HouseKind, Member, Technique};

use super::tight::covered;
use crate::findings::{Findings, Size};
use crate::survey::Survey;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    for digit in Digit::all() {
        let places = survey.position.places(digit);
        for base in House::all() {
            let inside = places & base.cells();
            if inside.len() < 2 {
                continue;
            }
            let Some(cover) = base.crossings().iter().find(|cover| inside.is_subset(cover.cells())) else {
                continue;
            };
            let victims = digit.among((places & cover.cells()) - inside);
            let technique =
                if base.kind() == HouseKind::Box { Technique::Pointing } else { Technique::Claiming };
            findings.offer(technique, Conclusions::removing(victims), Size::of_cells(inside.len()), |_| {
                covered(vec![Member::House(digit, base)], vec![Member::House(digit, cover)], victims.into())
                    .into_proof(None)
            });
        }
    }
}
