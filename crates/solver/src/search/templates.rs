//! Offers each digit's [`Overlay`], which the survey works out for the other single-digit searches too.

use lens_model::Digit;
use lens_model::argument::Overlay;

use crate::findings::Findings;
use crate::size::Size;
use crate::survey::Survey;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    for digit in Digit::all() {
        let overlay = Overlay { digit, unreachable: survey.unreachable(digit) };
        findings.offer_pattern(&overlay, || Size::of_cells(survey.position.places(digit)));
    }
}
