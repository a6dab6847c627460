//! What each kind of argument puts in its picture, and what the legend calls it.
//!
//! A plan starts from the graph alone: a region for each set, and a badge for each node. The match in
//! [`Plan::new`] then adds what is special to the argument. What draws the board knows no argument.
//!
//! Blue is for "at least one" (strong links, bases, stems, pivots) and gold for "at most one" (weak
//! links, covers). The other colours only tell one lettered set or case from the next.

mod chains;
mod counting;
mod deadly;
mod forcing;
mod nodes;
mod patterns;
mod scan;
mod sentences;

use lens_messages::term;
use lens_model::argument::{Argument, Count, Guardians};
use lens_model::graph::SetRole;
use lens_model::{CandidateSet, Cell, CellSet, Position, Step};

pub(crate) use self::patterns::blockers_of;
pub(crate) use self::scan::Scan;
use crate::Color;
use crate::focus::{Focus, Light};
use crate::palette::Palette;
use crate::pen::{Badge, Edge};

/// Cells that are outlined together.
pub(crate) struct Region<'a> {
    /// Each has an outline of its own: a set's houses, or its cells.
    pub areas: Vec<CellSet>,
    pub color: Color,
    pub edge: Edge,
    /// Written in each piece of it.
    pub label: &'a str,
    pub meaning: &'static str,
    /// The set that it lights up with.
    pub set: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Link(usize),
    Node(usize),
}

/// A few letters that name a link or a node, and show while it does.
pub(crate) struct Caption {
    pub text: String,
    pub anchor: Anchor,
    pub color: Color,
    /// Empty if the text says it all.
    pub meaning: &'static str,
}

/// A broad line through the middles of cells.
pub(crate) struct Thread {
    pub cells: Vec<Cell>,
    /// Otherwise it ends in an arrowhead.
    pub is_closed: bool,
    pub meaning: &'static str,
}

pub(crate) struct Plan<'a> {
    step: &'a Step,
    position: &'a Position,
    palette: &'a Palette,
    /// One for each set and in their order, unless the argument has parts of its own.
    pub regions: Vec<Region<'a>>,
    /// One for each node.
    pub nodes: Vec<Badge>,
    /// A pattern's own candidates, where no node stands for them. Later ones win.
    pub pattern: Vec<(CandidateSet, Badge)>,
    /// For each link, the case that it belongs to, counted from 0.
    pub cases: Vec<Option<usize>>,
    pub captions: Vec<Caption>,
    pub threads: Vec<Thread>,
    /// Cells that the sentence is about, where nothing else shows that.
    pub washed: CellSet,
    /// Large digits that rule something out.
    pub blockers: CellSet,
    /// Cells whose large digits matter, and so do not recede.
    pub involved: CellSet,
}

impl<'a> Plan<'a> {
    pub fn new(
        step: &'a Step,
        argument: &Argument,
        position: &'a Position,
        palette: &'a Palette,
        focus: &Focus,
    ) -> Self {
        let mut plan = Self::of_graph(step, position, palette);
        match argument {
            Argument::Single(single) => plan.single(single),
            Argument::Count(Count::Intersection(_) | Count::NakedSubset(_) | Count::HiddenSubset(_))
            | Argument::Overlay(_) => plan.badge_base(),
            Argument::Count(Count::Fish(_)) => plan.fish(),
            Argument::Count(Count::SueDeCoq(pattern)) => plan.sue_de_coq(&pattern.0),
            Argument::Chain(chain) => plan.chain(chain),
            Argument::Loop(chain) => plan.ring(chain),
            Argument::Cases(cases) => plan.cases(cases),
            Argument::Contradiction(net) => {
                plan.letter_in_order(0..plan.nodes.len(), None);
                net.deadly.iter().for_each(|deadly| plan.deadly(deadly));
            }
            Argument::HiddenChain(_) => plan.hidden_chain(),
            Argument::Guardians(Guardians::Guarded(guarded)) => plan.deadly(&guarded.deadly),
            Argument::Count(Count::Balance(balance)) => plan.balance(balance, focus),
            Argument::Count(Count::Fireworks(fireworks)) => plan.fireworks(fireworks),
            Argument::Count(Count::Exocet(exocet)) => plan.exocet(exocet, focus),
            Argument::Table(_) => plan.call(SetRole::Base, term!(legend_cells_to_try).text()),
            Argument::Count(Count::BentSubset(_))
            | Argument::Coloring(_)
            | Argument::Guardians(Guardians::Rectangle(_) | Guardians::Grave(_))
            | Argument::Guess
            | Argument::Unfinished => {}
        }
        focus.sentence.into_iter().for_each(|sentence| plan.illustrate(argument, sentence));
        plan
    }

    fn of_graph(step: &'a Step, position: &'a Position, palette: &'a Palette) -> Self {
        let graph = &step.graph;
        let mut plan = Self {
            step,
            position,
            palette,
            regions: Vec::new(),
            nodes: graph.nodes.iter().map(|node| nodes::badge(node, palette)).collect(),
            pattern: Vec::new(),
            cases: vec![None; graph.links.len()],
            captions: Vec::new(),
            threads: Vec::new(),
            washed: CellSet::EMPTY,
            blockers: CellSet::EMPTY,
            involved: CellSet::EMPTY,
        };
        let mut lettered = 0;
        for (index, set) in graph.sets.iter().enumerate() {
            let (mut color, meaning) = match set.role {
                SetRole::Als => (palette.set(0), term!(legend_almost_locked_set).text()),
                SetRole::Ahs => (palette.set(0), term!(legend_almost_hidden_set).text()),
                SetRole::Excluder => (palette.set(0), term!(legend_excluder).text()),
                SetRole::Base => (palette.strong, term!(legend_must_be_filled).text()),
                SetRole::Cover => (palette.weak, term!(legend_used_up).text()),
                SetRole::Deadly => (palette.grey(70), term!(legend_deadly_pattern).text()),
            };
            if !set.label.is_empty() {
                color = palette.set(lettered);
                lettered += 1;
            }
            if set.role == SetRole::Deadly {
                plan.involved |= set.cells();
            }
            let mut areas = vec![set.cells()];
            for house in set.houses() {
                areas.push(house.cells());
            }
            let edge = match set.role {
                SetRole::Cover => Edge::Dashed,
                SetRole::Deadly => Edge::Dotted,
                SetRole::Als | SetRole::Ahs | SetRole::Excluder | SetRole::Base => Edge::Solid,
            };
            plan.regions.push(Region { areas, color, edge, label: &set.label, meaning, set: Some(index) });
        }
        plan
    }

    /// Gives the sets of a role the name that this argument has for them.
    fn call(&mut self, role: SetRole, meaning: &'static str) {
        for (region, set) in self.regions.iter_mut().zip(&self.step.graph.sets) {
            if set.role == role {
                region.meaning = meaning;
            }
        }
    }

    /// Outlines cells that are no set of the graph. They light up with `set`.
    fn outline(
        &mut self,
        cells: CellSet,
        color: Color,
        meaning: &'static str,
        set: usize,
    ) -> &mut Region<'a> {
        let index = self.regions.len();
        self.regions.push(Region {
            areas: vec![cells],
            color,
            edge: Edge::Solid,
            label: "",
            meaning,
            set: Some(set),
        });
        &mut self.regions[index]
    }

    fn caption(&mut self, anchor: Anchor, text: &str, color: Color, meaning: &'static str) {
        self.captions.push(Caption { text: text.to_owned(), anchor, color, meaning });
    }
}

impl Region<'_> {
    pub fn light(&self, focus: &Focus) -> Light {
        self.set.map_or(Light::Full, |set| focus.sets[set])
    }

    pub fn cells(&self) -> CellSet {
        self.areas.iter().fold(CellSet::EMPTY, |all, &area| all | area)
    }
}
