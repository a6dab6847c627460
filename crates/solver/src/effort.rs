//! What a step asks of its reader, in links: a unit is about the work of following one.

use lens_model::Technique::*;
use lens_model::graph::{Graph, SetRole};
use lens_model::{CellSet, Deduction, Technique};

/// Each cell of a set beyond its first has to be counted into it.
const PER_SET_CELL: usize = 2;
/// Sets that share cells are hard to tell apart, on paper and in words.
const OVERLAP: usize = 8;
const ROWS_PER_LINK: usize = 3;

/// How far a player has to reach for the technique: nothing for those that every guide teaches.
fn unfamiliarity(technique: Technique) -> usize {
    match technique {
        FullHouse | HiddenSingle | NakedSingle | Pointing | Claiming => 0,
        NakedPair | HiddenPair | NakedTriple | HiddenTriple | NakedQuad | HiddenQuad => 0,
        XWing | Skyscraper | TwoStringKite | XyWing | WWing | UniqueRectangle | Bug => 0,
        Swordfish | TurbotFish | EmptyRectangle | XyzWing | RemotePair | FinnedXWing | XChain | XyChain => 1,
        HiddenRectangle | SimpleColoring | WxyzWing | MWing | SWing | LWing | HWing | Aic => 2,
        Jellyfish | AvoidableRectangle | FinnedSwordfish | GroupedAic | AlsXz => 3,
        MultiColoring | Medusa | VwxyzWing | SueDeCoq | AlsXyWing | AlsAic | AlsChain => 5,
        FinnedJellyfish | AlignedPairExclusion | UvwxyzWing | BentNakedSubset | DeathBlossom => 8,
        UniqueLoop | ExtendedRectangle | AlmostLockedCandidates | GuardianChain => 5,
        Fireworks | BrokenWing | BivalueOddagon | Tridagon | AhsAic | KrakenFish => 8,
        // These are seen whole, and their members are counted below.
        SkLoop | Exocet | Msls | MultiFish => 0,
        ForcingChain => 16,
        ForcingNet => 24,
        // Few readers would check one of these, so another step or two is the better price.
        AlignedTripleExclusion | SubsetExclusion | FrankenFish | MutantFish | PatternOverlay => 80,
        Guess => 1000,
    }
}

pub(crate) fn effort(deduction: &Deduction) -> usize {
    let graph = &deduction.graph;
    let rows = deduction.table.as_ref().map_or(0, |table| table.rows.len());
    let groups = graph.nodes.iter().filter(|node| node.candidates.len() > 1).count();
    unfamiliarity(deduction.technique) + graph.links.len() + groups + of_sets(graph) + rows / ROWS_PER_LINK
}

fn of_sets(graph: &Graph) -> usize {
    let (mut effort, mut used) = (0, CellSet::EMPTY);
    for set in graph.sets.iter().filter(|set| set.role != SetRole::Cover) {
        effort += match set.role {
            // It is recognised whole.
            SetRole::Deadly => 4,
            _ => 1 + PER_SET_CELL * (set.members.len() - 1),
        };
        if used.meets(set.cells()) {
            effort += OVERLAP;
        }
        used |= set.cells();
    }
    effort
}
