//! The gentlest hint: where to look, without saying what is there.

use serde::Serialize;

use lens_grid::{CandidateSet, Cell, CellSet, HouseSet, Position};
use lens_messages::{Arg, Message, msg};
use lens_proof::Deduction;
use lens_proof::argument::{Argument, Branching, Cases, Count, Stem};
use lens_proof::graph::{Graph, Set, SetRole};

/// Where to look for a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    /// A sentence such as "Look at box 4."
    pub text: String,
    /// The cells to shade.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub cells: Vec<Cell>,
}

/// Where to look for a deduction, without saying what is there.
pub fn hint(position: &Position, deduction: &Deduction) -> Hint {
    let graph = &deduction.graph;
    let used = used_marks(position, graph);
    match deduction.argument(position) {
        Argument::Single(_)
        | Argument::Count(Count::Intersection(_) | Count::NakedSubset(_) | Count::HiddenSubset(_)) => {
            Hint::in_house(graph, used)
        }
        Argument::Count(Count::Exocet(exocet)) => {
            Hint::new(msg!(hint_exocet, base = exocet.base.compact()), exocet.base)
        }
        Argument::Cases(Cases { stem: Stem::Guardians(_) | Stem::Fins(_), .. }) => {
            Hint::at_marks(graph.sets[0].candidates(position))
        }
        Argument::Cases(cases) if cases.branching == Branching::Petals => Hint::at_marks(used),
        Argument::Cases(_) | Argument::Contradiction(_) => Hint::from_start(graph.candidates_of([0]).cells()),
        Argument::Count(Count::Fish(_) | Count::BentSubset(_) | Count::SueDeCoq(_))
        | Argument::Count(Count::Balance(_) | Count::Fireworks(_))
        | Argument::HiddenChain(_)
        | Argument::Overlay(_)
        | Argument::Chain(_)
        | Argument::Loop(_)
        | Argument::Coloring(_)
        | Argument::Table(_)
        | Argument::Guardians(_)
        | Argument::Unfinished => Hint::at_marks(used),
        Argument::Guess => Hint::new(msg!(hint_none), CellSet::EMPTY),
    }
}

fn proving_sets(graph: &Graph) -> impl Iterator<Item = &Set> {
    graph.sets.iter().filter(|set| set.role != SetRole::Cover)
}

fn used_marks(position: &Position, graph: &Graph) -> CandidateSet {
    let in_nodes = graph.candidates_of(0..graph.nodes.len());
    proving_sets(graph).fold(in_nodes, |all, set| all | set.candidates(position))
}

impl Hint {
    pub(super) fn new(message: Message, cells: CellSet) -> Self {
        Self { text: message.sentence(), cells: cells.iter().collect() }
    }

    /// The house that the pattern names, or else the last that its cells share, which is a box if any is.
    fn in_house(graph: &Graph, used: CandidateSet) -> Self {
        let named: HouseSet = proving_sets(graph).map(Set::houses).collect();
        let shared = used.cells().shared_houses().iter().last();
        let within = if named.is_empty() { shared.into_iter().collect() } else { named };
        Self::new(msg!(hint_houses, houses = within), within.cells())
    }

    fn from_start(start: CellSet) -> Self {
        Self::new(msg!(hint_try, cells = Arg::list(start)), start)
    }

    fn at_marks(used: CandidateSet) -> Self {
        let message = match used.digits().single() {
            Some(digit) => msg!(hint_digit, digit),
            None => msg!(hint_cells),
        };
        Self::new(message, used.cells())
    }
}
