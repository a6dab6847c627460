//! Finds each [`Rectangle`] with its escapes, and the [`Grave`].

use lens_model::Technique::AvoidableRectangle;
use lens_model::argument::{Escape, Grave, Rectangle};
use lens_model::{Cell, CellSet, Digit, DigitSet, HouseSet, Position};

use crate::findings::Findings;
use crate::size::Size;
use crate::survey::deadly::{each_frame, graves};
use crate::survey::{Survey, loose_subsets};

pub(super) fn rectangles(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    if !survey.digits_suffice() {
        return;
    }
    let avoidable = findings.wanted.contains(AvoidableRectangle) && survey.givens_suffice();
    let usable = if avoidable { CellSet::ALL - position.givens() } else { position.open() };
    let options = |cell: Cell| position.digit(cell).map_or(position.marks(cell), DigitSet::from);
    each_frame(usable, |[a, b, c, d]| {
        for first in options(a) & options(d) {
            for second in (options(b) & options(c)).without(first) {
                offer_escapes(position, CellSet::of(&[a, b, c, d]), DigitSet::of(&[first, second]), findings);
            }
        }
    });
}

fn offer_escapes(position: &Position, corners: CellSet, digits: DigitSet, findings: &mut Findings) {
    let roof = Rectangle::roof_of(position, corners, digits);
    if roof.is_empty() || roof == corners {
        return;
    }
    let with = |escape: Escape| Rectangle { corners, digits, roof, escape };
    let mut offer = |escape: Escape| {
        if with(escape).holds(position) {
            findings.offer_pattern(&with(escape), || size(corners, escape));
        }
    };
    if roof.len() == 1 {
        return offer(Escape::OneCell);
    }
    offer(Escape::OneDigit);
    if !corners.is_subset(position.open()) {
        return;
    }
    // With one extra digit, type 2 removes as much.
    if with(Escape::OneDigit).extras(position).len() > 1 {
        for house in roof.shared_houses() {
            let subsets = loose_subsets(position, (house.cells() & position.open()) - roof, 1);
            subsets.iter().for_each(|subset| offer(Escape::Subset(subset.cells)));
        }
    }
    digits.iter().for_each(|digit| each_confinement(digit, corners, roof, &mut offer));
}

/// The escapes that would follow if some houses had `digit` only in the corners.
fn each_confinement(digit: Digit, corners: CellSet, roof: CellSet, mut visit: impl FnMut(Escape)) {
    if roof.len() == 2 {
        roof.shared_houses().iter().for_each(|house| visit(Escape::InRoof(digit, house)));
        let lines: HouseSet = roof.iter().map(Cell::houses).collect();
        visit(Escape::InLines(digit, lines & HouseSet::ROWS));
        visit(Escape::InLines(digit, lines & HouseSet::COLUMNS));
    }
    corners.iter().for_each(|corner| visit(Escape::AroundCorner(digit, corner)));
}

fn size(corners: CellSet, escape: Escape) -> Size {
    match escape {
        Escape::Subset(cells) => Size::of_cells(corners | cells),
        _ => Size::new(escape.links().map_or(0, |(_, houses)| houses.len()), corners),
    }
}

pub(super) fn bug(survey: &Survey, findings: &mut Findings) {
    if let Some(grave) = Grave::find(survey.position).filter(|_| survey.digits_suffice()) {
        findings.offer_pattern(&grave, || Size::of_cells(survey.position.open()));
    }
    let graves = graves(survey.position);
    if !graves.is_empty() && survey.digits_suffice() {
        super::guarded::offer_each(survey, &graves, findings);
    }
}
