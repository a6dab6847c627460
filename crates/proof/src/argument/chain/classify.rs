//! The names that a chain goes by.

use super::{Chain, Reason, StrongLink};
use crate::Technique::*;
use crate::{Technique, TechniqueSet, Variant};
use lens_grid::{CellSet, DigitSet, HouseKind, HouseSet, Member, Position};

/// These show every strong link as a lettered set, even where it is a single cell.
pub(super) const ARGUED_BY_SETS: TechniqueSet =
    TechniqueSet::of(&[XyzWing, WxyzWing, VwxyzWing, UvwxyzWing, AlsXz, AlsXyWing, AlsChain]);

/// What a strong link is made of. V and L are the letters that the wings are defined by.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A cell with two candidates.
    V,
    /// A digit's two places in a house.
    L,
    Grouped,
    Set,
}

fn kind(link: &StrongLink) -> Kind {
    match link.reason {
        Reason::Member(Member::Cell(_)) => Kind::V,
        Reason::Member(_) if link.cells().len() == 2 => Kind::L,
        Reason::Member(_) => Kind::Grouped,
        Reason::Set(_) => Kind::Set,
    }
}

impl Chain {
    /// Every technique that this chain is an instance of.
    pub fn fits(&self, position: &Position) -> TechniqueSet {
        let count = self.links.len();
        let plain = self.only(&[Kind::V, Kind::L]);
        let sets = self.joins_sets();
        let bivalue = sets && self.only(&[Kind::V]);
        let general = [
            (AlsAic, true),
            (GroupedAic, self.only(&[Kind::V, Kind::L, Kind::Grouped])),
            (Aic, plain),
            (XChain, plain && self.digits().len() == 1),
            (XyChain, bivalue && count >= 3),
            (XyWing, bivalue && count == 3 && !self.is_loop()),
            (RemotePair, self.is_remote_pair() && !self.is_loop()),
            (AlsXz, sets && count == 2),
            (AlsXyWing, sets && count == 3),
            (AlsChain, sets && count >= 3),
        ];
        let mut fits: TechniqueSet =
            general.into_iter().filter(|&(_, fits)| fits).map(|(it, _)| it).collect();
        if self.start() != self.end() {
            fits |= self.turbot_patterns();
            fits |= self.letter_wing().into_iter().chain(self.bent_wing(position)).collect();
        }
        fits
    }

    fn only(&self, kinds: &[Kind]) -> bool {
        self.links.iter().all(|link| kinds.contains(&kind(link)))
    }

    fn digits(&self) -> DigitSet {
        self.links.iter().flat_map(|link| [link.from.digit, link.to.digit]).collect()
    }

    /// Whether it runs from set to set by restricted commons, and ends on the digit that it began with.
    pub(super) fn joins_sets(&self) -> bool {
        self.links.len() > 1
            && self.only(&[Kind::V, Kind::Set])
            && self.start().digit == self.end().digit
            && self.links.windows(2).all(|pair| pair[0].to.digit == pair[1].from.digit)
    }

    pub(super) fn is_remote_pair(&self) -> bool {
        self.links.len() >= 4 && self.only(&[Kind::V]) && self.digits().len() == 2 && self.joins_sets()
    }

    fn turbot_patterns(&self) -> TechniqueSet {
        let [first, second] = &self.links[..] else { return TechniqueSet::EMPTY };
        if self.digits().len() > 1 || self.is_loop() {
            return TechniqueSet::EMPTY;
        }
        let house = |link: &StrongLink| match link.reason {
            Reason::Member(member) => member.house().map(|house| house.kind()),
            Reason::Set(_) => None,
        };
        let base = (first.to.cells | second.from.cells).shared_houses();
        let plain = self.only(&[Kind::L]);
        let hinge = |link: &StrongLink, other: &StrongLink| {
            house(link) == Some(HouseKind::Box) && kind(other) == Kind::L
        };
        let named = match (house(first), house(second)) {
            (Some(HouseKind::Row), Some(HouseKind::Row)) => {
                (plain && base.meets(HouseSet::COLUMNS)).then_some(Skyscraper)
            }
            (Some(HouseKind::Column), Some(HouseKind::Column)) => {
                (plain && base.meets(HouseSet::ROWS)).then_some(Skyscraper)
            }
            (Some(HouseKind::Box), Some(HouseKind::Box)) => None,
            (Some(HouseKind::Box), _) | (_, Some(HouseKind::Box)) => {
                (hinge(first, second) || hinge(second, first)).then_some(EmptyRectangle)
            }
            _ => base.meets(HouseSet::BOXES).then_some(TwoStringKite),
        };
        named.into_iter().chain(plain.then_some(TurbotFish)).collect()
    }

    fn letter_wing(&self) -> Option<Technique> {
        use Kind::{L, V};
        let [a, b, c] = &self.links[..] else { return None };
        let digits = self.digits().len();
        let mut shape = [kind(a), kind(b), kind(c)];
        if self.is_loop() {
            // A ring has no ends, so only the number of each kind counts.
            shape.sort_by_cached_key(|&kind| usize::from(kind != V));
        }
        match (&shape[..], digits) {
            ([V, L | Kind::Grouped, V], 2) if self.start().digit == self.end().digit => Some(WWing),
            ([L, V, L], 2) => Some(SWing),
            ([L, L, L], 2..) => Some(LWing),
            ([V, L, L] | [L, L, V], 2) => Some(MWing),
            ([V, L, L] | [L, L, V] | [V, V, L] | [L, V, V], 3) => Some(HWing),
            _ => None,
        }
    }

    /// For an ALS-XZ with a single cell on one side: that cell's link, and the other set.
    pub(super) fn wing_and_body(&self) -> Option<(StrongLink, CellSet)> {
        let &[first, second] = &self.links[..] else { return None };
        let (wing, body) = if kind(&first) == Kind::V { (first, second) } else { (second.reversed(), first) };
        (self.joins_sets() && kind(&wing) == Kind::V).then_some((wing, body.cells()))
    }

    fn bent_wing(&self, position: &Position) -> Option<Technique> {
        let (_, body) = self.wing_and_body()?;
        match body.len() {
            2 => (!self.is_loop() && body.iter().any(|cell| position.marks(cell).len() == 3))
                .then_some(XyzWing),
            3 => Some(WxyzWing),
            4 => Some(VwxyzWing),
            5 => Some(UvwxyzWing),
            _ => None,
        }
    }

    pub(super) fn variant(&self, position: &Position, technique: Technique) -> Option<Variant> {
        match technique {
            AlsXz | WxyzWing | VwxyzWing | UvwxyzWing if self.is_loop() => Some(Variant::DoublyLinked),
            _ if self.is_loop() => Some(Variant::Loop),
            _ if self.start() == self.end() && !self.joins_sets() => Some(Variant::ProvesStart),
            WxyzWing | VwxyzWing | UvwxyzWing => self.wing_variant(position),
            TwoStringKite => (!self.only(&[Kind::L])).then_some(Variant::Grouped),
            WWing => (!self.only(&[Kind::V, Kind::L])).then_some(Variant::Grouped),
            Aic | GroupedAic | AlsAic if self.start().digit == self.end().digit => Some(Variant::Type1),
            Aic | GroupedAic | AlsAic => Some(Variant::Type2),
            _ => None,
        }
    }

    fn wing_variant(&self, position: &Position) -> Option<Variant> {
        let (wing, body) = self.wing_and_body()?;
        let is_wing = |cell| position.marks(cell).len() == 2 && position.has(wing.from.digit.at(cell));
        let pivot = position.group(wing.to.digit, body).cells.single();
        Some(if pivot.is_some_and(|pivot| body.without(pivot).iter().all(is_wing)) {
            Variant::Simplest
        } else if body.shared_houses().is_subset(HouseSet::BOXES) {
            Variant::Type2
        } else {
            Variant::Type1
        })
    }
}
