//! Chains that start from a pattern: from two cells of an almost hidden set, from each guardian of a
//! deadly pattern, or from each fin of a fish. They share one set of linear traces.

use lens_model::Technique::{AhsAic, GuardianChain, KrakenFish};
use lens_model::argument::{Deadly, Fish, HiddenChain, Stem};
use lens_model::proving::Pattern;
use lens_model::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position};

use super::Traces;
use super::cases::offer_cases;
use super::trace::{Inference, Trace};
use crate::bits::subsets;
use crate::findings::Findings;
use crate::size::Size;
use crate::smallest::Smallest;
use crate::survey::Survey;
use crate::survey::deadly::{self, MOST_GUARDIANS};

/// In links, for each branch.
const LONGEST_BRANCH: usize = 10;
const MOST_HIDDEN_DIGITS: usize = 3;
const LARGEST_FISH: usize = 3;
const MOST_FINS: usize = 3;

pub(crate) fn from_patterns(survey: &Survey, findings: &mut Findings) {
    let blank = Trace::new(survey.position, Inference::Linear);
    let mut traces: Vec<Option<Trace>> = vec![None; Candidate::COUNT];
    for candidate in survey.position.candidates().iter() {
        traces[candidate.index()] = Some(blank.supposing(candidate, LONGEST_BRANCH));
    }
    if findings.wanted.contains(AhsAic) {
        hidden_chains(survey, &traces, findings);
    }
    if findings.wanted.contains(GuardianChain) {
        offer_cases(survey, &blank, &mut guarded(survey).into_iter().map(Stem::Guardians), &traces, findings);
    }
    if findings.wanted.contains(KrakenFish) {
        let mut fish = survey.suspects().iter().flat_map(|victim| krakens(survey.position, victim, &traces));
        offer_cases(survey, &blank, &mut fish, &traces, findings);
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
fn krakens(position: &Position, victim: Candidate, traces: &Traces) -> Vec<Stem> {
    let Candidate { digit, cell } = victim;
    let spares_it =
        |place: &Cell| traces[digit.at(*place).index()].as_ref().is_none_or(|it| it.alive().contains(victim));
    let harmless: CellSet = position.places(digit).iter().filter(spares_it).collect();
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
            let is_whole = fish.cover.len() == base.len() && fish.body(position).meets(own.cells());
            if is_whole && (1..=MOST_FINS).contains(&fish.fins(position).len()) {
                found.push(Stem::Fins(fish));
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
fn hidden_chains(survey: &Survey, traces: &Traces, findings: &mut Findings) {
    let (position, sets) = (survey.position, almost_hidden_sets(survey.position));
    let mut smallest = Smallest::new();
    for (victim, trace) in survey.suspects().iter().filter_map(|it| Some((it, traces[it.index()].as_ref()?)))
    {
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

fn size(chain: &HiddenChain, cells: CellSet) -> Size {
    Size::new(2 * (chain.before.len() + chain.after.len()) + 1, cells)
}
