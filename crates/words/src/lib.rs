//! Names, hints and walk-throughs, all read off the graph and its [`Argument`].
//!
//! This crate chooses what to say. The wording is in the catalogues, under `languages`.

#![warn(missing_docs)]

mod account;
mod asked;
mod balance;
mod basics;
mod chains;
mod coloring;
mod counting;
mod deadly;
mod exclusion;
mod exocet;
mod flow;
mod forcing;
mod hint;
mod interlude;
mod links;
mod name;
mod outline;
mod phrases;
mod reason;
mod sentence;
mod sets;
mod templates;
mod uniqueness;
pub mod what_if;

pub use account::{Account, account};
pub use asked::closing;
pub use coloring::color_name;
pub use hint::{Hint, hint};
pub use interlude::{Interlude, interlude, stage_name};
use lens_grid::{CandidateSet, Position};
use lens_messages::{Arg, Message, msg};
use lens_proof::Deduction;
use lens_proof::argument::{Argument, Count, Guardians};
use lens_proof::graph::{Graph, Set, SetRole};
pub use name::{Name, name};
pub use outline::Passage;
pub use reason::reason;
pub use sentence::Sentence;

/// A pattern's first set is what must be filled or cannot stand, and its second is any cover.
const BASE: usize = 0;
const COVER: usize = 1;

/// A deduction told move by move.
#[derive(Default)]
pub struct WalkThrough {
    /// Every link belongs to one of them.
    pub sentences: Vec<Sentence>,
    /// Its cases and suppositions, in the order that they open.
    pub outline: Vec<Passage>,
}

/// Writes the walk-through of one deduction.
struct Narrator<'a> {
    position: &'a Position,
    deduction: &'a Deduction,
    graph: &'a Graph,
    argument: &'a Argument,
    told: WalkThrough,
}

/// Tells a deduction that holds in `position`, and makes that argument there.
pub fn walk_through(position: &Position, deduction: &Deduction, argument: &Argument) -> WalkThrough {
    let mut narrator = Narrator::new(position, deduction, argument);
    // Only a step that was never verified can lack a part that its argument needs.
    if deduction.conclusions().is_empty() || narrator.tell().is_none() {
        narrator.told = WalkThrough::default();
        narrator.tell_plainly();
    }
    narrator.told
}

/// The conclusions: "r1c3 and r4c4 cannot be 2."
pub fn summary(deduction: &Deduction) -> Message {
    if deduction.conclusions().is_empty() {
        return msg!(nothing_follows);
    }
    msg!(statement, claim = phrases::clauses(deduction.placements, deduction.eliminations))
}

/// Why the link with that index holds: "Row 5 has only two places for 2: …"
pub fn link_reason(position: &Position, deduction: &Deduction, link: usize) -> Option<Message> {
    let link = deduction.graph.links.get(link)?;
    Some(Narrator::new(position, deduction, &deduction.argument(position)).link_in_full(link))
}

impl<'a> Narrator<'a> {
    fn new(position: &'a Position, deduction: &'a Deduction, argument: &'a Argument) -> Self {
        Self { position, deduction, graph: &deduction.graph, argument, told: WalkThrough::default() }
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
            self.say(msg!(must_be_filled, members = Arg::list(&set.members))).sets([index]);
        }
        self.follow_links(0..self.graph.links.len());
        if !self.deduction.conclusions().is_empty() {
            self.conclude(self.deduction.conclusions().targets(), |verdict| msg!(it_follows, verdict));
        }
    }

    fn say(&mut self, message: Message) -> &mut Sentence {
        let index = self.told.sentences.len();
        self.told.sentences.push(Sentence::new(&message));
        &mut self.told.sentences[index]
    }

    /// Says a message that takes the verdict on `targets`, such as "r1c3 and r4c4 cannot be 2".
    fn conclude(&mut self, targets: CandidateSet, message: impl FnOnce(Arg) -> Message) -> &mut Sentence {
        self.say(message(self.verdict(targets))).targets(targets)
    }

    /// The first set with that role, and its index.
    fn set_with(&self, role: SetRole) -> Option<(usize, &'a Set)> {
        self.graph.sets.iter().enumerate().find(|(_, set)| set.role == role)
    }
}
