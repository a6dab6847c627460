//! Subset exclusion. For each candidate that could go, suppose it true and look for one more cell, or
//! two, that then have no combination left.

use lens_model::Technique::SubsetExclusion;
use lens_model::{Candidate, CandidateSet, Cell, CellSet, Position};

use super::table::{Tabulated, every_excluder, row_count};
use super::undecided;
use crate::findings::Findings;
use crate::smallest::Smallest;
use crate::survey::Survey;

pub(in crate::search) fn subsets(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let (excluders, clashes) = (every_excluder(survey), Clashes::new(survey));
    let mut smallest = Smallest::new();
    for victim in survey.suspects().iter().filter(|victim| clashes.undecided.contains(victim.cell)) {
        let fewest_rows =
            clashes.bases_against(victim).into_iter().min_by_key(|&base| row_count(position, base));
        if let Some(table) = fewest_rows.and_then(|base| Tabulated::bounded(position, base, &excluders)) {
            smallest.record(table.victims, table.size(), || table);
        }
    }
    smallest.into_proofs().for_each(|table| table.offer(position, SubsetExclusion, findings));
}

struct Clashes<'a> {
    position: &'a Position,
    /// For each candidate, those that cannot be in a combination with it.
    with: &'a [CandidateSet],
    undecided: CellSet,
    three_candidates: CellSet,
}

impl<'a> Clashes<'a> {
    fn new(survey: &'a Survey) -> Self {
        let (position, with) = (survey.position, survey.clashes());
        Self { position, with, undecided: undecided(position), three_candidates: position.cells_with(3) }
    }

    /// The pairs of cells that have no combination with `victim`, or if there are none, the triples.
    fn bases_against(&self, victim: Candidate) -> Vec<CellSet> {
        let alive = *self.position.candidates() - self.with[victim.index()];
        let partners = self.undecided.without(victim.cell);
        let emptied = partners - alive.cells();
        if !emptied.is_empty() {
            return emptied.iter().map(|partner| CellSet::of(&[victim.cell, partner])).collect();
        }
        let [_, _, with_three_left] = alive.tally();
        let mut triples = Vec::new();
        for second in partners - with_three_left {
            let thirds = self.emptied_by_all_of(second, victim, &alive, partners.without(second));
            triples.extend(thirds.iter().map(|third| CellSet::of(&[victim.cell, second, third])));
        }
        triples
    }

    /// Those of `cells` that are left empty whichever digit `second` takes beside the victim.
    fn emptied_by_all_of(
        &self,
        second: Cell,
        victim: Candidate,
        alive: &CandidateSet,
        mut cells: CellSet,
    ) -> CellSet {
        for digit in alive.digits_in(second) {
            if cells.is_empty() {
                break;
            }
            cells -= self.left_by([victim, digit.at(second)], alive);
        }
        cells
    }

    /// The cells that keep a candidate beside both.
    #[inline]
    fn left_by(&self, [victim, second]: [Candidate; 2], alive: &CandidateSet) -> CellSet {
        let mut left = *alive - self.with[second.index()];
        let robbed_by = |taker: Candidate| self.position.places(taker.digit) & taker.cell.peers();
        // A cell with three candidates that both rob is left with one, which robs its peers.
        for cell in self.three_candidates & robbed_by(victim) & robbed_by(second) {
            if let Some(last) = self.position.marks(cell).without(victim.digit).without(second.digit).single()
            {
                left[last] -= cell.peers();
            }
        }
        left.cells()
    }
}
