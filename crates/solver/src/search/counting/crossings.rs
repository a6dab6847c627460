//! Counts at a crossing: Almost Locked Candidates, and Fireworks.

use lens_model::argument::{Balance, Fireworks};
use lens_model::{Digit, DigitSet, House, Member};

use super::offer;
use crate::bits::subsets;
use crate::findings::Findings;
use crate::size::Size;
use crate::survey::Survey;

pub(crate) fn almost_locked_candidates(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    for set in survey.sets().iter().take_while(|set| set.cells.len() <= 2) {
        for losing in set.cells.shared_houses() {
            for needing in losing.crossings().iter().filter(|house| !house.cells().meets(set.cells)) {
                let places = position.select(set.digits, needing.cells());
                let hosts = places.cells() - losing.cells();
                if hosts.len() == set.cells.len() && places.digits() == set.digits {
                    let members = |cells, house: House| {
                        [Member::of_cells(cells), Member::of_houses(set.digits, house.into())].concat()
                    };
                    offer(
                        &Balance { base: members(set.cells, needing), cover: members(hosts, losing) },
                        findings,
                    );
                }
            }
        }
    }
}

pub(crate) fn fireworks(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    for corner in position.open() {
        let is_confined = |&digit: &Digit| {
            let outside = position.places(digit) - corner.block().cells();
            [corner.row(), corner.column()].iter().all(|line| (outside & line.cells()).len() <= 1)
        };
        let confined: Vec<Digit> = position.marks(corner).iter().filter(is_confined).collect();
        for picked in subsets(confined.len(), 3) {
            let digits: DigitSet = picked.map(|index| confined[index]).collect();
            if let Some(fireworks) = Fireworks::new(position, corner, digits) {
                findings.offer_pattern(&fireworks, || Size::of_cells(fireworks.tips.with(corner)));
            }
        }
    }
}
