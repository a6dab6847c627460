//! Chains that start from a pattern: from two cells of an almost hidden set, from each guardian of a
//! deadly pattern, or from each fin of a fish. They share one set of linear traces.

use lens_model::Technique::{AhsAic, GuardianChain, KrakenFish};
use lens_model::argument::{Deadly, Fish, HiddenChain, Stem};
use lens_model::proving::Pattern;
use lens_model::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position};

use super::Traces;
use super::cases::offer_cases;
use super::reach::Reach;
use super::trace::{Inference, Trace};
use crate::bits::subsets;
use crate::findings::Findings;
use crate::size::Size;
use crate::smallest::Smallest;
use crate::survey::deadly::{self, MOST_GUARDIANS};
use crate::survey::{Survey, Suspects};

/// In links, for each branch.
const LONGEST_BRANCH: usize = 10;
const MOST_HIDDEN_DIGITS: usize = 3;
const LARGEST_FISH: usize = 3;
const MOST_FINS: usize = 3;

pub(crate) fn from_patterns(survey: &Survey, findings: &mut Findings) {
    let traces = Traces::new(Trace::new(survey.position, Inference::Linear), LONGEST_BRANCH);
    let reach = Reach::new(survey, LONGEST_BRANCH / 2);
    if findings.wanted.contains(AhsAic) {
        hidden_chains(survey, &reach, &traces, findings);
    }
    if findings.wanted.contains(GuardianChain) {
        let mut stems = guarded(survey).into_iter().map(Stem::Guardians).filter(|it| reach.may_agree(it));
        offer_cases(survey, &mut stems, &traces, findings);
    }
    if findings.wanted.contains(KrakenFish) {
        let against = |victim: Candidate| krakens(survey.position, victim, &reach, &traces);
        offer_cases(survey, &mut survey.suspects().iter().flat_map(against), &traces, findings);
    }
}

fn guarded(survey: &Survey) -> Vec<Deadly> {
    let mut patterns = [survey.oddagons(), survey.tridagons()].concat();
    if survey.digits_suffice() {
        patterns.extend(deadly::rectangles(survey.position, MOST_GUARDIANS));
        patterns.extend(deadly::graves(survey.position));
    }
    patterns.retain(|deadly| (2..=MOST_GUARDIANS).contains(&deadly.guardians.len()));
    patterns
}

/// The fish that would remove `victim`, and whose fins all lead to its removal too.
fn krakens(position: &Position, victim: Candidate, reach: &Reach, traces: &Traces) -> Vec<Stem> {
    let (digit, places) = (victim.digit, position.places(victim.digit));
    let near: CellSet = places.iter().filter(|&cell| reach.may_exclude(digit.at(cell), victim)).collect();
    if fish_against(position, victim, places - near).is_empty() {
        return Vec::new();
    }
    let harmful: CellSet =
        near.iter().filter(|&cell| !traces.of(digit.at(cell)).alive().contains(victim)).collect();
    let fish = fish_against(position, victim, places - harmful).into_iter();
    fish.filter(|fish| (1..=MOST_FINS).contains(&fish.fins(position).len())).map(Stem::Fins).collect()
}

/// The fish that would remove `victim` but for their fins, of which none is `harmless` to it.
fn fish_against(position: &Position, Candidate { digit, cell }: Candidate, harmless: CellSet) -> Vec<Fish> {
    let mut found = Vec::new();
    for (lines, across) in Fish::ORIENTATIONS {
        let crossed = |cells: CellSet| cells.iter().map(Cell::houses).collect::<HouseSet>() & across;
        let own = cell.houses() & across;
        let reaches = |line: &House| line.cells().meets(position.places(digit) & (own.cells() | harmless));
        let with_covers = |line: House| (line, crossed(line.cells() & harmless) | own);
        let lines = (lines - cell.houses()).iter().filter(reaches).map(with_covers);
        let lines: Vec<(House, HouseSet)> =
            lines.filter(|(_, covers)| covers.len() <= LARGEST_FISH).collect();
        for picked in (2..=LARGEST_FISH).flat_map(|size| subsets(lines.len(), size)) {
            let base: HouseSet = picked.map(|index| lines[index].0).collect();
            let fish = Fish { digit, base, cover: picked.map(|index| lines[index].1).collect() };
            if fish.cover.len() == base.len() && fish.body(position).meets(own.cells()) {
                found.push(fish);
            }
        }
    }
    found
}

/// Each house's digits that have one place more than they need, with those places.
fn almost_hidden_sets(position: &Position) -> Vec<(House, DigitSet, CellSet)> {
    let mut sets = Vec::new();
    for house in House::all() {
        let places = |digit: Digit| position.places(digit) & house.cells();
        let scarce: Vec<Digit> =
            Digit::all().filter(|&it| (2..=MOST_HIDDEN_DIGITS + 1).contains(&places(it).len())).collect();
        for picked in (2..=MOST_HIDDEN_DIGITS).flat_map(|size| subsets(scarce.len(), size)) {
            let digits: DigitSet = picked.map(|index| scarce[index]).collect();
            let cells: CellSet = digits.iter().map(places).collect();
            if cells.len() == digits.len() + 1 {
                sets.push((house, digits, cells));
            }
        }
    }
    sets
}

/// A candidate is false if it puts other digits in two cells of an almost hidden set.
fn hidden_chains(survey: &Survey, reach: &Reach, traces: &Traces, findings: &mut Findings) {
    let (position, sets) = (survey.position, almost_hidden_sets(survey.position));
    let mut smallest = Smallest::new();
    for victim in survey.suspects_in(intruding_twice(position, reach, &sets)) {
        let trace = traces.of(victim);
        let placed: Vec<(usize, Candidate)> = trace
            .facts
            .iter()
            .enumerate()
            .filter_map(|(number, fact)| Some((number, fact.group.single()?)))
            .collect();
        let filled: CellSet = placed.iter().map(|(_, it)| it.cell).collect();
        for &(house, digits, cells) in sets.iter().filter(|(.., cells)| (*cells & filled).len() > 1) {
            let mut intruders =
                placed.iter().filter(|(_, it)| cells.contains(it.cell) && !digits.contains(it.digit));
            let Some((&(first, entrance), &(second, exit))) = intruders.next().zip(intruders.next()) else {
                continue;
            };
            let (before, away) = (trace.chain_to(first), trace.chain_to(second));
            let after = away.iter().rev().map(|link| link.reversed()).collect();
            let is_lasso = before.first().is_some_and(|link| away.first() == Some(link));
            let chain = HiddenChain { before, house, digits, doors: [entrance.cell, exit.cell], after };
            if !is_lasso && chain.holds(position) {
                smallest.record(victim.into(), size(&chain, cells), || (chain, cells));
            }
        }
    }
    for (chain, cells) in smallest.into_proofs() {
        findings
            .offer(AhsAic, chain.conclusions(position), size(&chain, cells), |it| chain.proof(position, it));
    }
}

/// The suspects that could put other digits in two cells of one of the `sets`.
fn intruding_twice(position: &Position, reach: &Reach, sets: &[(House, DigitSet, CellSet)]) -> Suspects {
    let mut twice = Suspects::NONE;
    for &(_, digits, cells) in sets {
        let mut once = Suspects::NONE;
        for cell in cells {
            let intruding = reach.filling(cell, position.marks(cell) - digits);
            twice |= once & intruding;
            once |= intruding;
        }
    }
    twice
}

fn size(chain: &HiddenChain, cells: CellSet) -> Size {
    Size::new(2 * (chain.before.len() + chain.after.len()) + 1, cells)
}
