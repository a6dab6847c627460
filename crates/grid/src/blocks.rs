//! Candidates and members, gathered as people say and write them.

use super::{CandidateSet, CellSet, DigitSet, House, HouseSet, Member};

/// The candidates as blocks of cells that share their digits.
pub fn blocks(candidates: CandidateSet) -> Vec<(DigitSet, CellSet)> {
    let mut blocks: Vec<(DigitSet, CellSet)> = Vec::new();
    for group in candidates.groups() {
        match blocks.iter_mut().find(|(_, cells)| *cells == group.cells) {
            Some((digits, _)) => digits.insert(group.digit),
            None => blocks.push((group.digit.into(), group.cells)),
        }
    }
    blocks
}

/// The digits that the members name in each house.
pub fn by_house(members: &[Member]) -> Vec<(House, DigitSet)> {
    let digits_in = |house: House| {
        let there = members.iter().filter(|member| member.house() == Some(house));
        there.filter_map(|member| member.digit()).collect()
    };
    let named: HouseSet = members.iter().filter_map(|member| member.house()).collect();
    named.iter().map(|house| (house, digits_in(house))).collect()
}
