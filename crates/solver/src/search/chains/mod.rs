//! One search for every kind of chain. Techniques differ only in which links it may use;
//! [`lens_model::proving::Chain`] says why a chain is true and what it is called.

mod map;
mod shortest;
mod walk;

use lens_model::proving::{Chain, StrongLink};
use lens_model::{CellSet, DigitSet};

use self::map::LinkMap;
use self::shortest::{Lengths, shortest_chains};
use super::promising_digits;
use crate::findings::Findings;
use crate::survey::{Network, Screen, Survey, Weak, cell_links, house_links};

/// XY-Chains must all be found, so this is only a guard against a position crafted to be slow.
const CELL_DETOURS: usize = 2000;
/// A walk through sets is costly.
const SET_DETOURS: usize = 16;

fn single_digit_network<'a>(survey: &Survey<'a>, findings: &Findings, largest_group: usize) -> Network<'a> {
    let links = house_links(survey.position, promising_digits(survey, findings), largest_group);
    Network::wiring(survey.position, Weak::WithinDigits).with(&links).finish()
}

fn bivalue_network<'a>(survey: &Survey<'a>, cells: CellSet) -> Network<'a> {
    Network::wiring(survey.position, Weak::WithinDigits).with(&cell_links(survey.position, cells)).finish()
}

pub(super) fn turbot_patterns(survey: &Survey, findings: &mut Findings) {
    every_chain(survey, &single_digit_network(survey, findings, 3), 2, findings);
}

pub(super) fn xy_wings(survey: &Survey, findings: &mut Findings) {
    every_chain(survey, &bivalue_network(survey, survey.position.open()), 3, findings);
}

pub(super) fn w_wings(survey: &Survey, findings: &mut Findings) {
    let (position, bivalue) = (survey.position, survey.position.cells_with(2));
    // The pincers hold the same two digits. They remove one, and the other links them.
    let (mut pincers, mut linking) = (CellSet::EMPTY, DigitSet::EMPTY);
    for cell in bivalue {
        let digits = position.marks(cell);
        for twin in position.holding_only(digits) & bivalue.without(cell) {
            let seen = cell.peers() & twin.peers();
            for removed in digits.iter().filter(|&digit| position.places(digit).meets(seen)) {
                pincers.insert(cell);
                linking |= digits.without(removed);
            }
        }
    }
    let network = Network::wiring(position, Weak::WithinDigits).with(&cell_links(position, pincers));
    every_chain(survey, &network.with(&house_links(position, linking, 3)).finish(), 3, findings);
}

pub(super) fn letter_wings(survey: &Survey, findings: &mut Findings) {
    every_chain(survey, survey.plain_network(), 3, findings);
}

pub(super) fn remote_pairs(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let mut bivalue = position.cells_with(2);
    while let Some(first) = bivalue.first() {
        let alike = position.holding_only(position.marks(first)) & bivalue;
        bivalue -= alike;
        if alike.len() >= 4 {
            shortest_chains(survey, &bivalue_network(survey, alike), Lengths::from(4), findings);
        }
    }
}

pub(super) fn x_chains(survey: &Survey, findings: &mut Findings) {
    shortest_chains(survey, &single_digit_network(survey, findings, 1), Lengths::from(2), findings);
}

pub(super) fn xy_chains(survey: &Survey, findings: &mut Findings) {
    let lengths = Lengths::from(3).up_to(81).with_detours(CELL_DETOURS);
    shortest_chains(survey, &bivalue_network(survey, survey.position.open()), lengths, findings);
}

pub(super) fn aics(survey: &Survey, findings: &mut Findings) {
    shortest_chains(survey, survey.plain_network(), Lengths::from(2), findings);
}

pub(super) fn grouped_aics(survey: &Survey, findings: &mut Findings) {
    shortest_chains(survey, survey.grouped_network(), Lengths::from(2), findings);
}

pub(super) fn als_xy_wings(survey: &Survey, findings: &mut Findings) {
    shortest_chains(survey, survey.set_network(), Lengths::from(3).up_to(3), findings);
}

pub(super) fn als_chains(survey: &Survey, findings: &mut Findings) {
    shortest_chains(survey, survey.set_network(), Lengths::from(3).with_detours(SET_DETOURS), findings);
}

pub(super) fn als_aics(survey: &Survey, findings: &mut Findings) {
    let links = house_links(survey.position, DigitSet::ALL, 3);
    let network =
        Network::wiring(survey.position, Weak::AlsoInCells).with(&links).with(survey.sets()).finish();
    shortest_chains(survey, &network, Lengths::from(2).with_detours(SET_DETOURS), findings);
}

/// Offers every chain of exactly `length` strong links. The named patterns are short enough for that.
fn every_chain(survey: &Survey, network: &Network, length: usize, findings: &mut Findings) {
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
            if (is_last && !map.network.removes(start, edge.to)) || links.iter().any(retraces) {
                continue;
            }
            links.push(link);
            if is_last {
                Chain::new(links.clone()).into_iter().for_each(|chain| findings.offer_chain(chain));
            } else {
                for &next in map.network.excluded_by(edge.to) {
                    extend(map, start, next, length, links, findings);
                }
            }
            links.pop();
        }
    }
    let screen = Screen::new(survey, network).up_to(length);
    let starts = screen.starts();
    if !starts.is_empty() {
        let map = LinkMap::new(network, &screen.bundles_within(length));
        starts.into_iter().for_each(|start| extend(&map, start, start, length, &mut Vec::new(), findings));
    }
}
