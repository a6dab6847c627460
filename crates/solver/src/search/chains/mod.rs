//! One search for every kind of chain. Techniques differ only in which links it may use;
//! [`lens_model::Chain`] says why a chain is true and what it is called.

mod links;
mod map;
mod screen;
mod shortest;
mod walk;

use lens_model::{Cell, Chain, Digit, DigitSet, StrongLink, Technique};

use self::links::{cell_links, house_links, set_links};
use self::map::{LinkMap, Weak};
use self::shortest::{Reach, shortest_chains};
use crate::findings::Findings;
use crate::survey::Survey;

/// XY-Chains must all be found, so this is only a guard against a position crafted to be slow.
const CELL_DETOURS: usize = 2000;
/// A walk through sets is costly.
const SET_DETOURS: usize = 16;

/// Links of the digits that an argument about one digit could remove anything from.
fn promising_house_links(survey: &Survey, largest_group: usize) -> impl Iterator<Item = StrongLink> {
    let digits: DigitSet = Digit::all().filter(|&digit| !survey.unreachable(digit).is_empty()).collect();
    house_links(survey.position, digits, largest_group)
}

fn plain_links(survey: &Survey, largest_group: usize) -> impl Iterator<Item = StrongLink> {
    cell_links(survey.position, survey.position.open()).chain(house_links(
        survey.position,
        DigitSet::ALL,
        largest_group,
    ))
}

fn bivalue_map(survey: &Survey) -> LinkMap {
    LinkMap::new(survey, cell_links(survey.position, survey.position.open()), Weak::WithinDigits)
}

pub(super) fn turbot_patterns(survey: &Survey, findings: &mut Findings) {
    every_chain(&LinkMap::new(survey, promising_house_links(survey, 3), Weak::WithinDigits), 2, findings);
}

pub(super) fn xy_wings(survey: &Survey, findings: &mut Findings) {
    every_chain(&bivalue_map(survey), 3, findings);
}

pub(super) fn letter_wings(survey: &Survey, findings: &mut Findings) {
    let weak =
        if findings.wanted == Technique::WWing.into() { Weak::WithinDigits } else { Weak::AlsoInCells };
    every_chain(&LinkMap::new(survey, plain_links(survey, 1), weak), 3, findings);
}

pub(super) fn remote_pairs(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let mut bivalue = position.cells_with(2);
    while let Some(first) = bivalue.first() {
        let alike =
            bivalue.iter().filter(|&cell: &Cell| position.marks(cell) == position.marks(first)).collect();
        bivalue -= alike;
        if alike.len() >= 4 {
            let map = LinkMap::new(survey, cell_links(position, alike), Weak::WithinDigits);
            shortest_chains(survey, &map, Reach::from(4), findings);
        }
    }
}

pub(super) fn x_chains(survey: &Survey, findings: &mut Findings) {
    let map = LinkMap::new(survey, promising_house_links(survey, 1), Weak::WithinDigits);
    shortest_chains(survey, &map, Reach::from(2), findings);
}

pub(super) fn xy_chains(survey: &Survey, findings: &mut Findings) {
    shortest_chains(
        survey,
        &bivalue_map(survey),
        Reach::from(3).up_to(81).with_detours(CELL_DETOURS),
        findings,
    );
}

pub(super) fn aics(survey: &Survey, findings: &mut Findings) {
    shortest_chains(
        survey,
        &LinkMap::new(survey, plain_links(survey, 1), Weak::AlsoInCells),
        Reach::from(2),
        findings,
    );
}

pub(super) fn grouped_aics(survey: &Survey, findings: &mut Findings) {
    shortest_chains(
        survey,
        &LinkMap::new(survey, plain_links(survey, 3), Weak::AlsoInCells),
        Reach::from(2),
        findings,
    );
}

pub(super) fn als_xy_wings(survey: &Survey, findings: &mut Findings) {
    set_chains(survey, Reach::from(3).up_to(3), findings);
}

pub(super) fn als_chains(survey: &Survey, findings: &mut Findings) {
    set_chains(survey, Reach::from(3).with_detours(SET_DETOURS), findings);
}

fn set_chains(survey: &Survey, reach: Reach, findings: &mut Findings) {
    let sets = survey.sets();
    // When only the best chain is wanted, the few sets that it could use are enough.
    if !findings.keeps_every() {
        let Some((length, useful)) = survey.commons().shortest_chains(survey, reach.longest) else { return };
        let map =
            LinkMap::new(survey, set_links(useful.into_iter().map(|set| &sets[set])), Weak::WithinDigits);
        shortest_chains(survey, &map, reach.up_to(length), findings);
        if !findings.is_empty() {
            return;
        }
    }
    shortest_chains(survey, &LinkMap::new(survey, set_links(sets), Weak::WithinDigits), reach, findings);
}

pub(super) fn als_aics(survey: &Survey, findings: &mut Findings) {
    let links = house_links(survey.position, DigitSet::ALL, 3).chain(set_links(survey.sets()));
    shortest_chains(
        survey,
        &LinkMap::new(survey, links, Weak::AlsoInCells),
        Reach::from(2).with_detours(SET_DETOURS),
        findings,
    );
}

/// Offers every chain of exactly `length` strong links. The named patterns are short enough for that.
fn every_chain(map: &LinkMap, length: usize, findings: &mut Findings) {
    fn extend(
        map: &LinkMap,
        start: usize,
        from: usize,
        length: usize,
        links: &mut Vec<StrongLink>,
        findings: &mut Findings,
    ) {
        for edge in map.strong(from) {
            let link = map.link(from, edge);
            let retraces = |old: &StrongLink| {
                [old.from, old.to].iter().any(|it| it.overlaps(link.from) || it.overlaps(link.to))
            };
            let is_last = links.len() + 1 == length;
            if (is_last && !map.removes(start, edge.to)) || links.iter().any(retraces) {
                continue;
            }
            links.push(link);
            if is_last {
                Chain::new(links.clone()).into_iter().for_each(|chain| findings.offer_chain(chain));
            } else {
                map.weak(edge.to).for_each(|next| extend(map, start, next, length, links, findings));
            }
            links.pop();
        }
    }
    map.starts().for_each(|start| extend(map, start, start, length, &mut Vec::new(), findings));
}
