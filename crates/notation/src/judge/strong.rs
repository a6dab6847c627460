//! What makes a strong link hold: a cell or a house, a set, or a deadly pattern.

use super::guardians::guarded;
use super::statement::Statement;
use crate::draw::{Ground, Truth, clashes};
use crate::tree::Setting;
use lens_grid::{CandidateSet, CellSet, DigitSet, House, HouseSet, Member, Position};
use lens_proof::argument::{Fish, lacks_room};

/// Cells in no one house are tried together only in a tuple, and only this many.
const MOST_LOOSE_CELLS: usize = 6;

/// A claim that `from` and `to` are not both false, given that `lost` is.
#[derive(Clone, Copy)]
pub(super) struct Strong<'a> {
    pub position: &'a Position,
    pub setting: &'a Setting,
    /// Empty for something that is said to follow from `lost` alone.
    pub from: CandidateSet,
    pub to: CandidateSet,
    pub lost: CandidateSet,
    /// The cells that the writer named for both ends.
    pub cells: CellSet,
    /// The ends are only one digit each of nodes that have several.
    pub is_partial: bool,
}

impl Strong<'_> {
    /// The truths that it rests on, if it holds.
    pub fn grounds(&self) -> Option<Vec<Truth>> {
        let in_set = self.almost_locked(self.cells).filter(|_| !self.from.is_empty());
        let single = in_set.or_else(|| self.member()).or_else(|| self.unnamed_set());
        let several = || self.lock().or_else(|| self.short_of_digits()).or_else(|| self.short_of_cells());
        let found = single.map(|truth| vec![truth]).or_else(several);
        let mut found =
            found.or_else(|| guarded(self.position, self.setting, self.ends(), self.all_false()))?;
        for truth in &mut found {
            (truth.written, truth.shared) = (self.to & truth.options, self.from & self.to);
        }
        Some(found)
    }

    /// Like `grounds`, but only the named cells may be the reason.
    pub fn in_cells(&self) -> Option<Vec<Truth>> {
        self.almost_locked(self.cells).map(|truth| vec![truth]).or_else(|| self.short_of_digits())
    }

    fn ends(&self) -> CandidateSet {
        self.from | self.to
    }

    fn all_false(&self) -> CandidateSet {
        self.ends() | self.lost
    }

    fn member(&self) -> Option<Truth> {
        let fits = |member: &Member| {
            let options = self.position.options(*member);
            options.is_subset(&self.all_false()) && (self.is_partial || self.ends().is_subset(&options))
        };
        let fitting = self.to.iter().next()?.members().into_iter().filter(fits);
        // A member that has only `to` is a single or an intersection, and gives no link to draw.
        let worth = |member: &Member| {
            let options = self.position.options(*member);
            (options.is_subset(&self.to), options.len())
        };
        Some(Truth::of_member(self.position, fitting.min_by_key(worth)?))
    }

    /// The cells cannot spare two of their digits.
    fn almost_locked(&self, cells: CellSet) -> Option<Truth> {
        let position = self.position;
        let whole = |digit| CandidateSet::from(position.group(digit, cells));
        let needed = position.marks_in(cells).iter().find(|&digit| whole(digit).is_subset(&self.to))?;
        let is_gone = |within: CandidateSet| {
            position.marks_in(cells).without(needed).iter().find(|&digit| whole(digit).is_subset(&within))
        };
        let gone = if self.from.is_empty() { is_gone(self.lost) } else { is_gone(self.from) }?;
        let is_set = cells.len() > 1 && position.is_almost_locked(cells);
        is_set.then(|| Truth::new(whole(needed) | whole(gone), Ground::Set(cells)))
    }

    /// An implication names only what a set then holds, and not the set.
    fn unnamed_set(&self) -> Option<Truth> {
        let own = self.to.cells();
        let digit = self.to.digits().single().filter(|_| self.from.is_empty())?;
        let mut smallest: Option<(usize, Truth)> = None;
        for house in own.shared_houses() {
            let others: Vec<_> =
                ((self.position.open() & house.cells()) - self.position.places(digit)).iter().collect();
            for cells in choices(&others).map(|chosen| own | chosen.collect()) {
                if smallest.as_ref().is_none_or(|(size, _)| cells.len() < *size)
                    && self.position.is_almost_locked(cells)
                {
                    smallest = self.almost_locked(cells).map(|truth| (cells.len(), truth)).or(smallest);
                }
            }
        }
        smallest.map(|(_, truth)| truth)
    }

    /// A subset or a fish that holds `to` once the rest is false.
    fn lock(&self) -> Option<Vec<Truth>> {
        let members = self.written_fish().or_else(|| self.unnamed_lock())?;
        let options: CandidateSet =
            members.iter().flat_map(|&member| self.position.options(member).iter()).collect();
        Some(vec![Truth::new(options & self.all_false(), Ground::Lock(members))])
    }

    fn written_fish(&self) -> Option<Vec<Member>> {
        let digit = self.to.digits().single()?;
        let left = self.position.places(digit) - self.all_false()[digit];
        let is_open = |line: House| line.cells().meets(self.position.places(digit));
        let is_short = |base: &&HouseSet| {
            let has_its_end = self.to.cells().is_subset(base.cells());
            has_its_end && base.iter().all(is_open) && lacks_room(**base, base.cells() & left)
        };
        Some(Member::of_houses([digit], *self.setting.almost_fish.iter().find(is_short)?))
    }

    /// An implication does not name the subset or the fish that its earlier facts have made.
    fn unnamed_lock(&self) -> Option<Vec<Member>> {
        let digit = self.to.digits().single().filter(|_| self.from.is_empty() && !self.lost.is_empty())?;
        let (position, own) = (self.position, self.to.cells());
        let left = *position.candidates() - self.all_false();
        let mut locks: Vec<Vec<Member>> = Vec::new();
        for house in own.shared_houses() {
            let others: Vec<_> = ((position.open() & house.cells()) - left[digit] - own).iter().collect();
            for cells in choices(&others).map(|chosen| own | chosen.collect()) {
                if (position.select(DigitSet::ALL, cells) & left).digits().len() < cells.len() {
                    locks.push(Member::of_cells(cells));
                }
            }
        }
        for (lines, _) in Fish::ORIENTATIONS {
            let is_open = |line: &House| line.cells().meets(position.places(digit));
            let lines: Vec<House> = lines.iter().filter(is_open).collect();
            for base in choices(&lines).map(HouseSet::from_iter) {
                if own.is_subset(base.cells()) && lacks_room(base, base.cells() & left[digit]) {
                    locks.push(Member::of_houses([digit], base));
                }
            }
        }
        locks.into_iter().min_by_key(Vec::len)
    }

    /// The named cells cannot all be filled: a set that has lost other digits too, or a tuple.
    fn short_of_digits(&self) -> Option<Vec<Truth>> {
        let (position, cells) = (self.position, self.cells);
        let of_cells =
            || Member::of_cells(cells).into_iter().map(|it| Truth::of_member(position, it)).collect();
        let is_plain = !self.is_partial && self.lost.is_empty() && self.ends().digits().len() <= 2;
        if is_plain || cells.len() == 1 || !cells.is_subset(position.open()) {
            return None;
        }
        let is_short = if cells.shared_houses().is_empty() {
            let truths: Vec<Truth> = of_cells();
            self.is_partial && cells.len() <= MOST_LOOSE_CELLS && clashes(&truths, self.all_false())
        } else {
            (position.select(DigitSet::ALL, cells) - self.all_false()).digits().len() < cells.len()
        };
        is_short.then(of_cells)
    }

    /// An almost hidden set would have too few cells left.
    fn short_of_cells(&self) -> Option<Vec<Truth>> {
        let is_short = |&(house, digits): &(House, DigitSet)| {
            let places = self.position.select(digits, house.cells());
            places.digits() == digits && (places - self.all_false()).cells().len() < digits.len()
        };
        let has_several = [self.from, self.to].iter().any(|end| end.digits().len() > 1);
        let implied =
            self.cells.shared_houses().iter().filter(|_| has_several).map(|it| (it, self.ends().digits()));
        let (house, digits) = self.setting.hidden.into_iter().chain(implied).find(is_short)?;
        let members = Member::of_houses(digits, house.into());
        Some(members.into_iter().map(|member| Truth::of_member(self.position, member)).collect())
    }
}

/// Every way to choose some of the items.
fn choices<T: Copy>(items: &[T]) -> impl Iterator<Item = impl Iterator<Item = T>> {
    (0..1_usize << items.len())
        .map(move |chosen| (0..items.len()).filter(move |at| chosen >> at & 1 == 1).map(|at| items[at]))
}

/// The almost hidden sets that a link between those nodes could run through.
pub(super) fn hidden_sets(setting: &Setting, ends: [&Statement; 2]) -> Vec<(House, DigitSet)> {
    let houses = (ends[0].cells | ends[1].cells).shared_houses();
    let mut sets = Vec::from_iter(setting.hidden);
    for digits in ends.map(|end| end.candidates().digits()).into_iter().filter(|digits| digits.len() > 1) {
        sets.extend(houses.iter().map(|house| (house, digits)));
    }
    sets
}
