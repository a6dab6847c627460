//! Names, hints and walk-throughs, all read off the graph and its [`Argument`].

mod asked;
mod balance;
mod basics;
mod chains;
mod coloring;
mod counting;
mod deadly;
mod exclusion;
mod exocet;
mod faults;
mod flow;
mod forcing;
mod hint;
mod interlude;
mod links;
mod name;
mod outline;
mod phrases;
pub mod prose;
mod reason;
mod sentence;
mod sets;
mod templates;
mod uniqueness;

pub(crate) use asked::closing;
pub(crate) use balance::by_house;
pub(crate) use faults::Complaint;
pub use hint::Hint;
pub use interlude::Interlude;
pub(crate) use interlude::interlude;
pub(crate) use name::name;
pub use outline::Passage;
pub(crate) use outline::outline;
pub(crate) use phrases::blocks;
pub(crate) use reason::{UNFINISHED, reason};
pub use sentence::Sentence;

use self::prose::{capitalised, list};
use crate::grid::{CandidateSet, Position};
use crate::proof::Deduction;
use crate::proof::argument::{Argument, Count, Guardians};
use crate::proof::graph::{Graph, Set, SetRole};

/// A pattern's first set is what must be filled or cannot stand, and its second is any cover.
const BASE: usize = 0;
const COVER: usize = 1;

/// Writes the walk-through of one deduction.
struct Narrator<'a> {
    position: &'a Position,
    deduction: &'a Deduction,
    graph: &'a Graph,
    argument: &'a Argument,
    sentences: Vec<Sentence>,
}

pub(crate) fn explanation(position: &Position, deduction: &Deduction, argument: &Argument) -> Vec<Sentence> {
    let mut narrator = Narrator::new(position, deduction, argument);
    // Only a step that was never verified can lack a part that its argument needs.
    if deduction.conclusions().is_empty() || narrator.tell().is_none() {
        narrator.sentences.clear();
        narrator.tell_plainly();
    }
    narrator.sentences
}

pub(crate) fn summary(deduction: &Deduction) -> String {
    match phrases::clauses(deduction.placements, deduction.eliminations) {
        verdict if verdict.is_empty() => "Nothing follows yet.".to_owned(),
        verdict => verdict + ".",
    }
}

impl Deduction {
    /// Why the link with that index holds, as a sentence: "Row 5 has only two places for 2."
    pub fn link_reason(&self, position: &Position, link: usize) -> Option<String> {
        let link = self.graph.links.get(link)?;
        let argument = self.argument(position);
        Some(capitalised(format!("{}.", Narrator::new(position, self, &argument).link_in_full(link))))
    }
}

impl<'a> Narrator<'a> {
    fn new(position: &'a Position, deduction: &'a Deduction, argument: &'a Argument) -> Self {
        Self { position, deduction, graph: &deduction.graph, argument, sentences: Vec::new() }
    }

    fn tell(&mut self) -> Option<()> {
        match self.argument {
            Argument::Single(single) => self.single(single),
            Argument::Count(Count::Intersection(intersection)) => self.intersection(intersection),
            Argument::Count(Count::NakedSubset(subset)) => self.naked_subset(subset),
            Argument::Count(Count::HiddenSubset(subset)) => self.hidden_subset(subset),
            Argument::Count(Count::Fish(fish)) => self.fish(fish),
            Argument::Count(Count::BentSubset(subset)) => self.bent_subset(subset)?,
            Argument::Count(Count::SueDeCoq(pattern)) => self.sue_de_coq(pattern)?,
            Argument::Count(Count::Balance(balance)) => self.balance(balance),
            Argument::Count(Count::Fireworks(fireworks)) => self.fireworks(fireworks),
            Argument::Count(Count::Exocet(exocet)) => self.exocet(exocet),
            Argument::HiddenChain(chain) => self.hidden_chain(chain)?,
            Argument::Guardians(Guardians::Guarded(guarded)) => self.guarded(guarded)?,
            Argument::Overlay(overlay) => self.pattern_overlay(overlay),
            Argument::Chain(chain) | Argument::Loop(chain) => self.chain(chain)?,
            Argument::Cases(cases) => self.cases(cases),
            Argument::Contradiction(net) => self.contradiction(net),
            Argument::Coloring(coloring) => self.coloring(coloring)?,
            Argument::Table(_) => self.exclusion()?,
            Argument::Guardians(Guardians::Rectangle(rectangle)) => self.rectangle(rectangle)?,
            Argument::Guardians(Guardians::Grave(grave)) => self.grave(grave),
            Argument::Guess => self.guess(),
            Argument::Unfinished => self.tell_plainly(),
        }
        Some(())
    }

    fn tell_plainly(&mut self) {
        for (index, set) in self.graph.sets.iter().enumerate().filter(|(_, set)| set.role != SetRole::Cover) {
            self.say(format!("{} must be filled.", list(&set.members, "and"))).sets([index]);
        }
        self.follow_links(0..self.graph.links.len());
        if !self.deduction.conclusions().is_empty() {
            self.conclude("It follows that", self.deduction.conclusions().targets());
        }
    }

    fn say(&mut self, text: String) -> &mut Sentence {
        let index = self.sentences.len();
        self.sentences.push(Sentence { text: capitalised(text), ..Sentence::default() });
        &mut self.sentences[index]
    }

    /// "`lead` r1c3 and r4c4 cannot be 2."
    fn conclude(&mut self, lead: &str, targets: CandidateSet) -> &mut Sentence {
        self.say(format!("{lead} {}.", self.verdict(targets))).targets(targets)
    }

    /// The first set with that role, and its index.
    fn set_with(&self, role: SetRole) -> Option<(usize, &'a Set)> {
        self.graph.sets.iter().enumerate().find(|(_, set)| set.role == role)
    }
}
