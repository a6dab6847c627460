//! The kinds of argument that a graph can make.
//!
//! A graph is read once, into an [`Argument`]. Words, notation, hints and pictures match on that with
//! no default case, so a new kind cannot be forgotten in any of them.
//!
//! Most arguments are a [`Pattern`]: a few cells, digits and houses, from which the graph follows.
//! The solver builds its graphs from those, and the verifier builds them again and compares. Forcing
//! and colouring have no fixed form, so reading them checks each move instead.

mod balance;
mod bend;
mod chain;
mod coloring;
mod deadly;
mod exclusion;
pub mod exocet;
mod fireworks;
mod fish;
mod flow;
mod forcing;
mod grave;
mod guarded;
mod lock;
mod overlay;
mod rectangle;
mod single;
mod stem;
mod subset;

pub use balance::{Balance, around_corners};
pub use bend::{Bend, BentSubset, SueDeCoq};
pub use chain::{Chain, HiddenChain, Reason, RestrictedCommon, StrongLink, WingParts};
pub use coloring::{Coloring, Shade, Verdict};
pub use deadly::{Deadly, LONGEST_ODD_LOOP, LONGEST_UNIQUE_LOOP, Shape, rises};
pub use exclusion::{Excluder, Exclusion};
pub use exocet::Exocet;
pub use fireworks::Fireworks;
pub use fish::Fish;
pub use forcing::{Branching, Cases, Contradiction};
pub use grave::Grave;
pub use guarded::{Guarded, WayOut};
pub use lock::{Lock, lacks_room};
pub use overlay::Overlay;
pub use rectangle::{Escape, Rectangle};
pub use single::Single;
pub use stem::Stem;
pub use subset::{HiddenSubset, Intersection, NakedSubset};

use super::graph::{Graph, NodeRole, SetRole};
use super::{Conclusions, Deduction, Family, Proof, Technique, TechniqueSet, Variant};
use lens_grid::Position;

/// An argument of a fixed form. Its methods may assume that it holds in the position.
pub trait Pattern {
    /// Every technique that it is an instance of.
    fn fits(&self, position: &Position) -> TechniqueSet;
    /// All that it places or removes.
    fn conclusions(&self, position: &Position) -> Conclusions;
    /// Its graph, as `technique` presents it. Stored steps hold these graphs, so they never change.
    fn proof(&self, position: &Position, technique: Technique) -> Proof;
}

/// How a graph reaches its conclusions. New techniques may bring new cases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A cell or a house has one option left.
    Single(Single),
    /// What must be filled uses up all that can fill it.
    Count(Count),
    /// Every way to place one digit is tried.
    Overlay(Overlay),
    /// One end of an alternating chain is true.
    Chain(Chain),
    /// One end of a chain through an almost hidden set is true.
    HiddenChain(HiddenChain),
    /// A chain closes, so each of its links has exactly one true end.
    Loop(Chain),
    /// Every option of a cell or house, every guardian or every fin leads to the same thing.
    Cases(Cases),
    /// A supposition leaves a cell or house with no option.
    Contradiction(Contradiction),
    /// One of two colours is true.
    Coloring(Coloring),
    /// A table of combinations is struck out.
    Table(Exclusion),
    /// A pattern cannot stand, so one of its guardians is true.
    Guardians(Guardians),
    /// A digit is read from the solution.
    Guess,
    /// Links that have reached no conclusion yet.
    Unfinished,
}

/// The patterns that count members against covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    /// One digit of a house, against a crossing house.
    Intersection(Intersection),
    /// Cells of a house, against their digits.
    NakedSubset(NakedSubset),
    /// Digits of a house, against their cells.
    HiddenSubset(HiddenSubset),
    /// One digit of several houses, against as many others.
    Fish(Fish),
    /// Cells of two houses, against all their digits but one.
    BentSubset(BentSubset),
    /// Cells of a line and a box, against the digits of each.
    SueDeCoq(SueDeCoq),
    /// Any members, against as many covers.
    Balance(Balance),
    /// Three digits of a row and a column, against three cells.
    Fireworks(Fireworks),
    /// The digits of two cells, against the room that three lines have for them.
    Exocet(Exocet),
}

/// The patterns that cannot stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guardians {
    /// Four cells in two boxes, on two digits.
    Rectangle(Rectangle),
    /// Every open cell, with two digits each.
    Grave(Grave),
    /// Any other pattern, or a grave with several guardians.
    Guarded(Guarded),
}

/// What the verifier holds a step to.
pub(crate) enum Outline<'a> {
    Pattern(&'a dyn Pattern),
    /// Reading the graph has checked all but its names.
    Free {
        fits: TechniqueSet,
        variant: Option<Variant>,
    },
}

impl Deduction {
    /// A graph of no fixed form as a step, under its simplest name. It has yet to be verified.
    pub fn of_free_graph(position: &Position, conclusions: Conclusions, graph: Graph) -> Option<Self> {
        let step = Self::new(Technique::ForcingNet, conclusions, graph.into_proof(None));
        let argument = Argument::read(position, &step)?;
        let Outline::Free { fits, .. } = argument.outline(step.technique) else { return None };
        let technique = fits.first()?;
        let Outline::Free { variant, .. } = argument.outline(technique) else { return None };
        Some(Self { technique, also: fits.without(technique), variant, ..step })
    }

    /// The argument that it makes. It must hold in `position`; see [`Deduction::verify`].
    pub fn argument(&self, position: &Position) -> Argument {
        Argument::read(position, self).unwrap_or(Argument::Unfinished)
    }
}

impl Argument {
    /// `None` if the graph has no shape that can be told.
    pub(crate) fn read(position: &Position, deduction: &Deduction) -> Option<Self> {
        let graph = &deduction.graph;
        let has = |role: NodeRole| graph.nodes_with(role).next().is_some();
        if let Some(table) = &deduction.table {
            Exclusion::read(position, graph, table).map(Self::Table)
        } else if deduction.conclusions().is_empty() && flow::is_chain_so_far(position, graph) {
            Some(Self::Unfinished)
        } else if *graph == Graph::default() {
            let is_one_digit = deduction.placements.len() == 1 && deduction.eliminations.is_empty();
            is_one_digit.then_some(Self::Guess)
        } else if has(NodeRole::ColorA) {
            Coloring::read(position, deduction).map(Self::Coloring)
        } else if has(NodeRole::Case) {
            Cases::read(position, deduction).map(Self::Cases)
        } else if has(NodeRole::Assumption) {
            Contradiction::read(position, deduction).map(Self::Contradiction)
        } else if graph.set_with(SetRole::Deadly).is_some() {
            Guardians::read(position, graph).map(Self::Guardians)
        } else if graph.set_with(SetRole::Ahs).is_some() {
            HiddenChain::read(position, graph).map(Self::HiddenChain)
        } else if !graph.links.is_empty() {
            let chain = Chain::read(position, graph)?;
            Some(if chain.is_loop() { Self::Loop(chain) } else { Self::Chain(chain) })
        } else if graph.set_with(SetRole::Cover).is_some() {
            Count::read(position, deduction).map(Self::Count)
        } else if deduction.technique == Technique::PatternOverlay {
            // A digit with one row to go has the graph of a hidden single, so only the name can tell.
            Overlay::read(position, graph).map(Self::Overlay)
        } else {
            let single = Single::read(position, graph).map(Self::Single);
            single.or_else(|| Overlay::read(position, graph).map(Self::Overlay))
        }
    }

    pub(crate) fn outline(&self, technique: Technique) -> Outline<'_> {
        let free = |fits: TechniqueSet, variant: Option<Variant>| Outline::Free { fits, variant };
        Outline::Pattern(match self {
            Self::Single(single) => single,
            Self::Count(Count::Intersection(intersection)) => intersection,
            Self::Count(Count::NakedSubset(subset)) => subset,
            Self::Count(Count::HiddenSubset(subset)) => subset,
            Self::Count(Count::Fish(fish)) => fish,
            Self::Count(Count::BentSubset(subset)) => subset,
            Self::Count(Count::SueDeCoq(pattern)) => pattern,
            Self::Count(Count::Balance(balance)) => balance,
            Self::Count(Count::Fireworks(fireworks)) => fireworks,
            Self::Count(Count::Exocet(exocet)) => exocet,
            Self::HiddenChain(chain) => chain,
            Self::Guardians(Guardians::Guarded(guarded)) => guarded,
            Self::Overlay(overlay) => overlay,
            Self::Chain(chain) | Self::Loop(chain) => chain,
            Self::Table(exclusion) => exclusion,
            Self::Guardians(Guardians::Rectangle(rectangle)) => rectangle,
            Self::Guardians(Guardians::Grave(grave)) => grave,
            Self::Cases(cases) => return free(cases.fits(), cases.variant(technique)),
            Self::Contradiction(net) => return free(net.fits(), Some(net.variant())),
            Self::Coloring(coloring) => return free(coloring.fits(), Some(coloring.variant())),
            Self::Guess => return free(Technique::Guess.into(), None),
            // It is named "Unfinished chain", whatever its technique.
            Self::Unfinished => return free(TechniqueSet::ALL, None),
        })
    }
}

impl Count {
    fn read(position: &Position, deduction: &Deduction) -> Option<Self> {
        let Deduction { technique, graph, .. } = deduction;
        match &graph.sets[..] {
            // A subset or a fish is an even count too, so the larger patterns go by their names.
            _ if *technique == Technique::Exocet => Exocet::read(position, graph).map(Self::Exocet),
            _ if *technique == Technique::Fireworks => Fireworks::read(position, graph).map(Self::Fireworks),
            _ if technique.family() == Family::Counting => Balance::read(position, graph).map(Self::Balance),
            [_, _, _, _] => SueDeCoq::read(position, graph).map(Self::SueDeCoq),
            [base, cover] if base.houses().is_empty() && !graph.nodes.is_empty() => {
                BentSubset::read(position, base, cover).map(Self::BentSubset)
            }
            [base, _] if base.houses().is_empty() => NakedSubset::read(position, base).map(Self::NakedSubset),
            [base, cover] if cover.houses().is_empty() => {
                HiddenSubset::read(position, base).map(Self::HiddenSubset)
            }
            [base, cover] if base.members.len() == 1 => {
                Intersection::read(position, base, cover).map(Self::Intersection)
            }
            [base, cover] => Fish::read(base, cover).map(Self::Fish),
            _ => None,
        }
    }
}

impl Guardians {
    fn read(position: &Position, graph: &Graph) -> Option<Self> {
        if graph.nodes_with(NodeRole::Deadly).next().is_some() {
            let rectangle = Rectangle::read(position, graph).map(Self::Rectangle);
            rectangle.or_else(|| Guarded::read(position, graph).map(Self::Guarded))
        } else {
            Grave::find(position).map(Self::Grave)
        }
    }
}
