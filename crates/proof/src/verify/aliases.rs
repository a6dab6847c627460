//! The names in `also` that the graph itself does not fit.
//!
//! The solver lists two graphs as one proof when they reach the same conclusions from the same cells
//! and houses, as an X-Wing and its X-Chain loop do. Only the first graph is kept, and finding the
//! other would take a search. So such a name is held to what its technique must rest on.

use crate::Deduction;
use crate::Technique::{self, *};
use crate::argument::Single;
use lens_grid::{CandidateSet, CellSet, HouseSet, Member, Position};

/// A count of the cells and houses that a proof rests on.
struct Premises {
    cells: CellSet,
    houses: HouseSet,
    /// The members that are a digit in a house.
    placings: usize,
    digits: usize,
    cells_are_bivalue: bool,
    houses_are_conjugate: bool,
}

impl Premises {
    fn new(position: &Position, members: &[Member]) -> Self {
        let placings = members.iter().filter(|member| member.house().is_some());
        let cells: CellSet = members.iter().filter(|it| it.house().is_none()).map(|it| it.cells()).collect();
        let options = members.iter().fold(CandidateSet::EMPTY, |all, &it| all | position.options(it));
        Self {
            cells,
            houses: members.iter().filter_map(|member| member.house()).collect(),
            placings: placings.clone().count(),
            digits: options.digits().len(),
            cells_are_bivalue: cells.is_subset(position.cells_with(2)),
            houses_are_conjugate: placings.clone().all(|&member| position.options(member).len() == 2),
        }
    }
}

/// Whether what is left of `cells` outside one of `houses` lies in one house.
fn in_one_more_house(cells: CellSet, houses: HouseSet) -> bool {
    let mut rests = houses.iter().map(|house| cells - house.cells());
    rests.any(|rest| rest.is_empty() || !rest.shared_houses().is_empty())
}

fn in_two_houses(cells: CellSet) -> bool {
    in_one_more_house(cells, HouseSet::ALL)
}

fn in_a_line_and_a_box(cells: CellSet) -> bool {
    in_one_more_house(cells, HouseSet::BOXES)
}

pub(super) fn could_also_be(technique: Technique, position: &Position, deduction: &Deduction) -> bool {
    if deduction.graph.sets.is_empty() && deduction.graph.links.is_empty() {
        return false;
    }
    if !deduction.technique.argues_from_members() {
        return false;
    }
    let premises = Premises::new(position, &deduction.graph.premises());
    let Premises { houses, placings, digits, cells_are_bivalue, houses_are_conjugate, .. } = premises;
    let cells = premises.cells.len();
    let size = cells + placings;
    let only_cells = placings == 0;
    let one_digit = cells == 0 && digits == 1;
    let plain = cells_are_bivalue && houses_are_conjugate;
    let in_cells = |count: usize| only_cells && cells == count && digits == count;
    let naked = |count: usize| in_cells(count) && !premises.cells.shared_houses().is_empty();
    let bent = |count: usize| in_cells(count) && in_two_houses(premises.cells);
    let hidden = |count: usize| cells == 0 && placings == count && houses.len() == 1;
    let in_lines = houses.is_subset(HouseSet::ROWS) || houses.is_subset(HouseSet::COLUMNS);
    let fish = |count: usize| one_digit && size == count && in_lines;
    match technique {
        FullHouse | HiddenSingle | NakedSingle => {
            let is_single = |placed| Single::ways_to_see(position, placed).contains(technique);
            size == 1 && deduction.placements.iter().any(is_single)
        }
        Pointing => one_digit && size == 1 && houses.is_subset(HouseSet::BOXES),
        Claiming => fish(1),
        NakedPair => naked(2),
        NakedTriple => naked(3),
        NakedQuad => naked(4),
        HiddenPair => hidden(2),
        HiddenTriple => hidden(3),
        HiddenQuad => hidden(4),
        XWing | FinnedXWing => fish(2),
        Swordfish | FinnedSwordfish => fish(3),
        Jellyfish | FinnedJellyfish => fish(4),
        FrankenFish | MutantFish => one_digit && (2..=4).contains(&size),
        Skyscraper => fish(2) && plain,
        TurbotFish => one_digit && size == 2 && plain,
        TwoStringKite => one_digit && size == 2 && !in_lines && !houses.meets(HouseSet::BOXES),
        EmptyRectangle => one_digit && size == 2 && houses.meets(HouseSet::BOXES),
        SimpleColoring | MultiColoring | XChain => one_digit && plain,
        PatternOverlay => one_digit && houses.is_subset(HouseSet::ROWS),
        XyWing => only_cells && plain && cells == 3,
        XyChain => only_cells && plain && cells >= 3,
        RemotePair => only_cells && plain && cells >= 4 && digits == 2,
        WWing => cells_are_bivalue && cells == 2 && placings == 1 && digits == 2,
        MWing | SWing => plain && cells == 1 && placings == 2 && digits == 2,
        LWing => plain && cells == 0 && placings == 3 && digits > 1,
        HWing => plain && size == 3 && !only_cells && cells > 0 && digits == 3,
        XyzWing => bent(3) && !plain,
        WxyzWing => bent(4),
        VwxyzWing => bent(5),
        UvwxyzWing => bent(6),
        BentNakedSubset => bent(cells) && cells >= 3,
        SueDeCoq => only_cells && cells >= 4 && digits <= cells && in_a_line_and_a_box(premises.cells),
        AlsXz => only_cells && cells >= 2 && in_two_houses(premises.cells),
        AlsXyWing | AlsChain | DeathBlossom => only_cells && cells >= 3,
        Aic => plain,
        // A wrap may empty one cell, which need not be bivalue.
        Medusa => houses_are_conjugate && (premises.cells - position.cells_with(2)).len() <= 1,
        GroupedAic => cells_are_bivalue,
        AlsAic | ForcingChain | ForcingNet => true,
        AlignedPairExclusion | AlignedTripleExclusion | SubsetExclusion => false,
        UniqueRectangle | HiddenRectangle | AvoidableRectangle | Bug | Guess => false,
        UniqueLoop | ExtendedRectangle | BrokenWing | BivalueOddagon | Tridagon => false,
        AlmostLockedCandidates | Fireworks | SkLoop | Exocet | Msls | MultiFish => false,
        AhsAic | GuardianChain | KrakenFish => false,
    }
}
