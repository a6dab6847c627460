//! Finds the ways out of each deadly pattern that need no chain.

use lens_model::argument::{Deadly, Guarded, WayOut};

use super::promising_digits;
use crate::findings::Findings;
use crate::size::Size;
use crate::survey::{Survey, deadly, loose_subsets};

pub(super) fn unique_loops(survey: &Survey, findings: &mut Findings) {
    if survey.digits_suffice() {
        offer_each(survey, &deadly::unique_loops(survey.position), findings);
    }
}

pub(super) fn extended_rectangles(survey: &Survey, findings: &mut Findings) {
    if survey.digits_suffice() {
        offer_each(survey, &deadly::extended_rectangles(survey.position), findings);
    }
}

pub(super) fn broken_wings(survey: &Survey, findings: &mut Findings) {
    for digit in promising_digits(survey, findings) {
        offer_each(
            survey,
            &deadly::broken_wings(survey.position, digit, survey.unreachable(digit), deadly::MOST_GUARDIANS),
            findings,
        );
    }
}

pub(super) fn oddagons(survey: &Survey, findings: &mut Findings) {
    offer_each(survey, survey.oddagons(), findings);
}

pub(super) fn tridagons(survey: &Survey, findings: &mut Findings) {
    offer_each(survey, survey.tridagons(), findings);
}

pub(super) fn offer_each(survey: &Survey, patterns: &[Deadly], findings: &mut Findings) {
    let position = survey.position;
    for &deadly in patterns {
        let roof = deadly.guardians.cells();
        let mut ways = vec![WayOut::OneCell, WayOut::Seen];
        // With one guardian digit, type 2 removes as much as type 3.
        let has_several_digits = deadly.guardians.digits().len() > 1;
        for house in roof.shared_houses().iter().filter(|_| roof.len() > 1 && deadly.digits.len() > 1) {
            ways.extend(deadly.digits.iter().map(|digit| WayOut::Link(digit, house)));
            if has_several_digits {
                let subsets = loose_subsets(position, (house.cells() & position.open()) - roof, 1);
                ways.extend(subsets.iter().map(|subset| WayOut::Subset(subset.cells)));
            }
        }
        for guarded in ways.into_iter().map(|way| Guarded { deadly, way }).filter(|it| it.holds(position)) {
            findings.offer_pattern(&guarded, || match guarded.way {
                WayOut::Subset(cells) => Size::of_cells(deadly.cells | cells),
                WayOut::Link(..) => Size::new(1, deadly.cells),
                WayOut::OneCell | WayOut::Seen => Size::of_cells(deadly.cells | roof),
            });
        }
    }
}
