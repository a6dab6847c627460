//! Finds each [`Exocet`]. Its targets hold the base's two digits, so the solution leaves two pairs to try.

use lens_model::argument::Exocet;
use lens_model::{Cell, CellSet, House};

use crate::findings::Findings;
use crate::size::Extent;
use crate::survey::Survey;

pub(crate) fn exocets(survey: &Survey, findings: &mut Findings) {
    let (position, solution) = (survey.position, survey.solution());
    let twin =
        |cell: Cell, block: House| (solution[solution.digits_in(cell).first()?] & block.cells()).first();
    let mut found = Vec::new();
    for (first, second) in position.open().pairs() {
        let base = CellSet::of(&[first, second]);
        if !base.is_aligned() || position.marks_in(base).len() > 4 {
            continue;
        }
        let boxes =
            base.shared_houses().first().and_then(|line| line.crossings().without(first.block()).pair());
        for (one, other) in [(first, second), (second, first)] {
            let targets = boxes.and_then(|(near, far)| Some([twin(one, near)?, twin(other, far)?]));
            found.extend(targets.and_then(|targets| Exocet::new(position, base, targets)));
        }
    }
    for exocet in &found {
        findings.offer_pattern(exocet, || Extent::Cells(exocet.confinements.len()).into());
        // A double one says far more than its halves, so it goes first.
        for double in found.iter().filter_map(|other| exocet.clone().doubled(position, other.clone())) {
            findings.offer_pattern(&double, || Extent::Cells(0).into());
        }
    }
}
