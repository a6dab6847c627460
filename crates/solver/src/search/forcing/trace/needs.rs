//! Where each [`Need`] stands in a trace: what is left of it, and which facts took the rest.

use lens_model::{Candidate, CandidateSet, CellSet, Digit, Group, Member};

use super::{LINKS_PER_BLOCKER, Need, Support, Trace};

impl Trace<'_> {
    /// The digit's places in the almost locked set with that index.
    fn in_set(&self, set: u16, digit: Digit) -> Group {
        digit.among(self.set_cells(set) & self.position.places(digit))
    }

    pub fn set_cells(&self, set: u16) -> CellSet {
        self.subsets.map_or(CellSet::EMPTY, |subsets| subsets.sets[usize::from(set)].cells)
    }

    fn guardians(&self) -> CandidateSet {
        self.deadly.map_or(CandidateSet::EMPTY, |deadly| deadly.guardians)
    }

    #[inline(always)]
    pub(super) fn count_left(&self, need: Need) -> usize {
        match need {
            Need::Member(Member::Cell(cell)) => self.marks[cell.index()].len(),
            Need::Member(Member::House(digit, house)) => (self.alive[digit] & house.cells()).len(),
            Need::Guardians => (self.guardians() & self.alive).len(),
            Need::Set(set, _, needed) => (self.set_cells(set) & self.alive[needed]).len().min(1),
            Need::Squeeze(_) => 1,
        }
    }

    /// The member's remaining options, if they are one candidate or one aligned group, and exclude anything.
    #[inline(always)]
    pub(super) fn forced_in(&self, need: Need) -> Option<Group> {
        let group = match need {
            Need::Member(Member::Cell(cell)) => self.marks[cell.index()].single()?.at(cell).into(),
            Need::Member(Member::House(digit, house)) => {
                Some(digit.among(self.alive[digit] & house.cells())).filter(|it| it.cells.is_aligned())?
            }
            Need::Guardians => {
                let left = self.guardians() & self.alive;
                left.digits().single().map(|digit| digit.among(left[digit]))?
            }
            Need::Set(set, _, needed) => self.in_set(set, needed),
            Need::Squeeze(index) => self.squeezes[usize::from(index)].needed,
        };
        let shares_cell = |only: Candidate| self.marks[only.cell.index()].len() > 1;
        let excludes_more = group.cells.common_peers().meets(self.alive[group.digit])
            || group.single().is_some_and(shares_cell);
        excludes_more.then_some(group)
    }

    /// Visits the member's options that are false, as nodes, each with the fact that excludes it.
    #[inline]
    fn each_blocker(&self, need: Need, mut visit: impl FnMut(Group, usize)) {
        match need {
            Need::Member(Member::Cell(cell)) => {
                let gone = (self.position.marks(cell) - self.marks[cell.index()])
                    .iter()
                    .map(|digit: Digit| digit.at(cell));
                gone.for_each(|option| visit(option.into(), self.excluder(option)));
            }
            Need::Member(Member::House(digit, house)) => self.each_part(
                digit.among((self.position.places(digit) - self.alive[digit]) & house.cells()),
                visit,
            ),
            Need::Set(set, lost, needed) => {
                self.each_part(self.in_set(set, lost), &mut visit);
                if self.count_left(need) == 0 {
                    self.each_part(self.in_set(set, needed), visit);
                }
            }
            Need::Squeeze(index) => self.squeezes[usize::from(index)]
                .lost
                .groups()
                .for_each(|gone| self.each_part(gone, &mut visit)),
            Need::Guardians => {
                (self.guardians() - self.alive).groups().for_each(|gone| self.each_part(gone, &mut visit))
            }
        }
    }

    /// Parts false candidates into aligned groups that one fact excludes.
    #[inline]
    fn each_part(&self, Group { digit, cells: mut gone }: Group, mut visit: impl FnMut(Group, usize)) {
        while let Some(first) = gone.first() {
            let (excluder, mut node) = (self.excluder(digit.at(first)), CellSet::from(first));
            for cell in gone.without(first) {
                if self.excluder(digit.at(cell)) == excluder && node.with(cell).is_aligned() {
                    node.insert(cell);
                }
            }
            gone -= node;
            visit(digit.among(node), excluder);
        }
    }

    pub fn blockers(&self, need: Need) -> Vec<(Group, usize)> {
        let mut blockers = Vec::new();
        self.each_blocker(need, |node, excluder| blockers.push((node, excluder)));
        blockers
    }

    /// What the member's false options rest on, and the links from there to a conclusion about it.
    pub(super) fn grounds(&self, need: Need) -> (Support, usize) {
        let (mut support, mut links) = (Support::default(), 0);
        self.each_blocker(need, |_, excluder| {
            support = support.union(&self.facts[excluder].support);
            links += LINKS_PER_BLOCKER;
        });
        (support, links)
    }
}
