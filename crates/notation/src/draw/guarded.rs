//! The steps that a deadly pattern makes by itself.

use super::of_pattern;
use lens_grid::{CellSet, HouseSet, Position};
use lens_proof::Deduction;
use lens_proof::argument::{Deadly, Escape, Guarded, Rectangle, Shape, WayOut};

/// One for each type that fits. `subset` is the cells that make a naked subset with its guardians, if any.
pub(crate) fn from_guardians(position: &Position, deadly: Deadly, subset: CellSet) -> Vec<Deduction> {
    let (cells, digits, roof) = (deadly.cells, deadly.digits, deadly.guardians.cells());
    let mut steps = Vec::new();
    if deadly.shape == Shape::Rectangle {
        let mut escapes = vec![Escape::OneCell, Escape::OneDigit, Escape::Subset(subset)];
        let lines: HouseSet = cells.iter().map(|cell| cell.houses()).collect();
        for digit in digits {
            escapes.extend(roof.shared_houses().iter().map(|house| Escape::InRoof(digit, house)));
            escapes
                .extend([HouseSet::ROWS, HouseSet::COLUMNS].map(|kind| Escape::InLines(digit, lines & kind)));
            escapes.extend(cells.iter().map(|corner| Escape::AroundCorner(digit, corner)));
        }
        let rectangles = escapes.into_iter().map(|escape| Rectangle { corners: cells, digits, roof, escape });
        steps.extend(rectangles.filter(|it| it.holds(position)).filter_map(|it| of_pattern(position, &it)));
    } else {
        let mut ways = vec![WayOut::OneCell, WayOut::Seen, WayOut::Subset(subset)];
        for digit in digits {
            ways.extend(roof.shared_houses().iter().map(|house| WayOut::Link(digit, house)));
        }
        let guarded = ways.into_iter().map(|way| Guarded { deadly, way });
        steps.extend(guarded.filter(|it| it.holds(position)).filter_map(|it| of_pattern(position, &it)));
    }
    steps
}
