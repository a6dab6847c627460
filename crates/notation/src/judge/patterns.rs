//! Patterns that are written as named parts. The first parts say which pattern it is. It is then drawn
//! by its own builder and written out again, and every part has to agree with that.

use super::coloring::colorings;
use super::undrawn;
use super::verdict::Outcome;
use crate::draw::{from_guardians, of_pattern, removed_by};
use crate::read::parts_of;
use crate::refusal::{Objection, Refusal};
use crate::tree::{COLOURS, Claim, Item, Part};
use crate::write::write;
use lens_grid::{CandidateSet, CellSet, HouseSet, Member, Position};
use lens_messages::{msg, term};
use lens_proof::argument::{
    Balance, Bend, BentSubset, Deadly, Escape, Excluder, Exclusion, Exocet, Fireworks, Fish, Grave,
    HiddenSubset, Intersection, NakedSubset, Overlay, Pattern, Rectangle, Single, SueDeCoq,
};
use lens_proof::{Deduction, Flaw};

pub(super) fn judge(position: &Position, parts: &[Part], claims: &[Claim]) -> Result<Deduction, Refusal> {
    let at = parts.first().map_or(0, |first| first.at);
    let cells: CellSet = parts.iter().flat_map(|part| &part.items).map(|item| item.cells).collect();
    let message = msg!(not_that_pattern);
    let mut furthest = Objection::Link.because(message, cells).at(at);
    let given_corners = cells & position.givens();
    if parts.first().is_some_and(|first| first.name == "ar") && !given_corners.is_empty() {
        // Most grids do not say which digits were given, and then all of them count as givens.
        let message = msg!(givens_unknown, cells = given_corners.compact());
        return Err(Objection::Unreadable.because(message, given_corners).at(usize::MAX - 1));
    }
    let drawings = Parts { position, parts }.drawings().unwrap_or_default();
    for deduction in drawings.into_iter().filter(|it| !it.conclusions().is_empty()) {
        match check(position, &deduction, parts, claims) {
            Ok(()) => return Ok(deduction),
            Err(Some(refusal)) if refusal.progress() >= furthest.progress() => furthest = refusal,
            Err(_) => {}
        }
    }
    Err(furthest)
}

/// There is no refusal if the drawing is not a proof at all.
fn check(
    position: &Position,
    deduction: &Deduction,
    parts: &[Part],
    claims: &[Claim],
) -> Result<(), Option<Refusal>> {
    let argument = deduction
        .verified_argument(position)
        .map_err(|flaw| (flaw == Flaw::NeedsOneSolution).then(|| undrawn(flaw)))?;
    let proper = parts_of(&write(position, deduction, &argument));
    for part in parts {
        let mut namesakes = proper.iter().filter(|it| it.name == part.name);
        if !namesakes.clone().any(|it| agrees(part, it)) {
            return Err(Some(disagreement(part, namesakes.next())));
        }
    }
    let reach = removed_by(deduction);
    // A claim may sweep in cells that have lost the digit already.
    let swept =
        claims.iter().fold(CandidateSet::EMPTY, |all, claim| all | claim.named()) - *position.candidates();
    Outcome::new(position, reach | swept, &[], term!(pattern_holds)).needed_by(claims)?;
    Ok(())
}

/// Digits that are left out are not wrong.
fn agrees(written: &Part, proper: &Part) -> bool {
    let has_digits =
        [written, proper].iter().all(|part| part.items.iter().all(|item| !item.digits.is_empty()));
    if has_digits {
        written.named() == proper.named()
    } else {
        written.named().cells() == proper.named().cells()
    }
}

fn disagreement(written: &Part, proper: Option<&Part>) -> Refusal {
    let spelled = |part: &Part| {
        let item = |item: &Item| match item.digits.is_empty() {
            true => format!("{}{}", item.cells, item.houses),
            false => format!("({}){}{}", item.digits, item.cells, item.houses),
        };
        part.items.iter().map(item).collect::<Vec<_>>().join(", ")
    };
    let message = match proper {
        Some(proper) => {
            msg!(wrong_part, right = spelled(proper), wrong = spelled(written))
        }
        None => msg!(stray_part, part = spelled(written)),
    };
    let cells = written.items.iter().map(|item| item.cells).collect();
    Objection::Link.because(message, cells).at(written.at)
}

struct Parts<'a> {
    position: &'a Position,
    parts: &'a [Part],
}

impl Parts<'_> {
    /// The items of every part with that name.
    fn items(&self, name: &str) -> Vec<Item> {
        self.parts.iter().filter(|part| part.name == name).flat_map(|part| part.items.clone()).collect()
    }

    fn cells(&self, name: &str) -> CellSet {
        self.items(name).iter().map(|item| item.cells).collect()
    }

    fn houses(&self) -> HouseSet {
        self.items("in").iter().map(|item| item.houses).collect()
    }

    fn members(&self, name: &str) -> Vec<Member> {
        let members = |item: &Item| {
            [Member::of_houses(item.digits, item.houses), Member::of_cells(item.cells)].concat()
        };
        self.items(name).iter().flat_map(members).collect()
    }

    /// Every step that the parts could be. None of them is verified yet.
    fn drawings(&self) -> Option<Vec<Deduction>> {
        let (position, first) = (self.position, self.parts.first()?);
        let Item { digits, cells, houses } = first.items.first().copied().unwrap_or_default();
        let one = |pattern: &dyn Pattern| Vec::from_iter(of_pattern(position, pattern));
        Some(match first.name {
            "single" => {
                let member =
                    houses.single().zip(digits.single()).map(|(house, digit)| Member::House(digit, house));
                let member = member.or(cells.single().map(Member::Cell))?;
                one(&Single { member, placed: position.options(member).iter().next()? })
            }
            "fish" => {
                let (digit, cover) = (digits.single()?, first.items.get(1)?.houses);
                match houses.single().zip(cover.single()) {
                    Some((base, cover)) => one(&Intersection { digit, base, cover }),
                    None => one(&Some(Fish { digit, base: houses, cover }).filter(Fish::is_balanced)?),
                }
            }
            "np" | "nt" | "nq" => one(&NakedSubset { cells, digits }),
            "hp" | "ht" | "hq" => {
                let houses = Some(self.houses()).filter(|it| !it.is_empty()).unwrap_or(cells.shared_houses());
                houses.iter().flat_map(|house| one(&HiddenSubset { house, digits, cells })).collect()
            }
            "templates" => one(&Overlay::new(position, digits.single()?, CellSet::EMPTY)),
            "fireworks" => one(&Fireworks::new(position, cells.single()?, digits)?),
            "bent set" => {
                let certain = position.group(self.items("certain").first()?.digits.single()?, cells);
                bends(cells).into_iter().flat_map(|bend| one(&BentSubset { bend, certain })).collect()
            }
            "crossing" => {
                let all = cells | self.cells("row") | self.cells("column") | self.cells("box");
                bends(all).into_iter().flat_map(|bend| one(&SueDeCoq(bend))).collect()
            }
            "base" if !self.items("cover").is_empty() => {
                one(&Balance { base: self.members("base"), cover: self.members("cover") })
            }
            "base" if !self.items("target").is_empty() => one(&self.exocet()?),
            "base" => one(&self.exclusion()?),
            "blue" => colorings(position, COLOURS.map(|name| self.candidates(name))),
            "bug" => match self.candidates("guardian") {
                guardians if guardians.len() > 1 => self.ways_out(Deadly::grave(position, guardians)?),
                _ => one(&Grave::find(position)?),
            },
            "ar" => {
                let roof = Rectangle::roof_of(position, cells, digits);
                let escape = if roof.len() == 1 { Escape::OneCell } else { Escape::OneDigit };
                one(&Rectangle { corners: cells, digits, roof, escape })
            }
            _ => self.ways_out(Deadly::find(position, cells, digits, self.houses())?),
        })
    }

    fn candidates(&self, name: &str) -> CandidateSet {
        self.items(name).iter().fold(CandidateSet::EMPTY, |all, item| all | item.named())
    }

    fn ways_out(&self, deadly: Deadly) -> Vec<Deduction> {
        from_guardians(self.position, deadly, self.cells("subset with"))
    }

    fn exocet(&self) -> Option<Exocet> {
        let targets = self.parts.iter().filter(|part| part.name == "target");
        let half = |(base, targets): (&Item, &Part)| {
            let (first, second) = targets.named().cells().pair()?;
            let targets = if first.block() < second.block() { [first, second] } else { [second, first] };
            Exocet::new(self.position, base.cells, targets)
        };
        let mut halves =
            self.items("base").iter().zip(targets).map(half).collect::<Option<Vec<_>>>()?.into_iter();
        let first = halves.next()?;
        match halves.next() {
            Some(twin) => first.doubled(self.position, twin),
            None => Some(first),
        }
    }

    fn exclusion(&self) -> Option<Exclusion> {
        let base = self.cells("base");
        let is_base = (2..=3).contains(&base.len()) && base.is_subset(self.position.open());
        let excluders =
            self.items("excluder").into_iter().map(|item| Excluder::new(self.position, item.cells));
        Some(Exclusion { base, excluders: excluders.collect::<Option<_>>().filter(|_| is_base)? })
    }
}

/// Every way to see the cells as lying in two houses that cross in some of them.
fn bends(cells: CellSet) -> Vec<Bend> {
    let bend = |(first, second): (lens_grid::House, lens_grid::House)| {
        let pivot = cells & first.cells() & second.cells();
        Bend {
            houses: [first, second],
            pivot,
            arms: [first, second].map(|house| (cells & house.cells()) - pivot),
        }
    };
    HouseSet::ALL.pairs().map(bend).filter(|bend| bend.cells() == cells && !bend.pivot.is_empty()).collect()
}
