//! Names, notation and walk-throughs, all read off the graph.
//!
//! A family adds only the sentences that are special to it. If a graph is not in the shape that its
//! family expects, the family returns `None` and the graph is told link by link instead.

mod argument;
mod basics;
mod chains;
mod coloring;
mod counting;
mod exclusion;
mod forcing;
mod hint;
mod name;
mod notation;
mod phrases;
mod templates;
mod uniqueness;

pub use hint::Hint;
pub(crate) use name::name;
pub(crate) use notation::notation;

use crate::graph::{Graph, Set, SetRole};
use crate::support::prose::{capitalised, list};
use crate::{CandidateSet, Deduction, Family, Position, Sentence, Technique};

/// Writes the walk-through of one deduction.
struct Narrator<'a> {
    position: &'a Position,
    deduction: &'a Deduction,
    graph: &'a Graph,
    sentences: Vec<Sentence>,
}

pub(crate) fn explanation(position: &Position, deduction: &Deduction) -> Vec<Sentence> {
    let mut narrator = Narrator::new(position, deduction);
    if deduction.conclusions().is_empty() || narrator.tell_family().is_none() || !narrator.told_every_link() {
        narrator.sentences.clear();
        narrator.tell_plainly();
    }
    narrator.sentences
}

pub(crate) fn summary(position: &Position, deduction: &Deduction) -> String {
    match Narrator::new(position, deduction).verdict(deduction.conclusions().targets()) {
        verdict if verdict.is_empty() => "Nothing follows yet.".to_owned(),
        verdict => verdict + ".",
    }
}

impl Deduction {
    /// Why the link with that index holds, as a sentence: "Row 5 has only two places for 2."
    pub fn link_reason(&self, position: &Position, link: usize) -> Option<String> {
        let link = self.graph.links.get(link)?;
        Some(capitalised(format!("{}.", Narrator::new(position, self).link_in_full(link))))
    }
}

impl<'a> Narrator<'a> {
    fn new(position: &'a Position, deduction: &'a Deduction) -> Self {
        Self { position, deduction, graph: &deduction.graph, sentences: Vec::new() }
    }

    fn tell_family(&mut self) -> Option<()> {
        match (self.deduction.technique, self.deduction.technique.family()) {
            (Technique::Guess, _) => self.guess(),
            (Technique::BentNakedSubset, _) => self.bent_subset(),
            (Technique::SueDeCoq, _) => self.sue_de_coq(),
            (Technique::DeathBlossom, _) | (_, Family::LastResorts) => self.forcing(),
            (_, Family::Singles) => self.single(),
            (_, Family::Intersections) => self.intersection(),
            (_, Family::Subsets) => self.subset(),
            (_, Family::Fish) => self.fish(),
            (_, Family::Templates) => self.pattern_overlay(),
            (_, Family::Colouring) => self.coloring(),
            (_, Family::Uniqueness) => self.uniqueness(),
            (_, Family::Exclusion) => self.exclusion(),
            _ => self.chain(),
        }
    }

    fn tell_plainly(&mut self) {
        for (index, set) in self.graph.sets.iter().enumerate().filter(|(_, set)| set.role != SetRole::Cover) {
            self.say(format!("{} must be filled.", list(&set.members, "and"))).sets([index]);
        }
        self.follow_links();
        if !self.deduction.conclusions().is_empty() {
            self.conclude("It follows that", self.deduction.conclusions().targets());
        }
    }

    fn told_every_link(&self) -> bool {
        let mut told = vec![false; self.graph.links.len()];
        self.sentences.iter().flat_map(|sentence| &sentence.links).for_each(|&link| told[link] = true);
        !told.contains(&false)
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

impl Sentence {
    fn nodes(&mut self, nodes: impl IntoIterator<Item = usize>) -> &mut Self {
        self.nodes.extend(nodes);
        self
    }

    fn links(&mut self, links: impl IntoIterator<Item = usize>) -> &mut Self {
        self.links.extend(links);
        self
    }

    fn sets(&mut self, sets: impl IntoIterator<Item = usize>) -> &mut Self {
        self.sets.extend(sets);
        self
    }

    fn rows(&mut self, rows: impl IntoIterator<Item = usize>) -> &mut Self {
        self.rows.extend(rows);
        self
    }

    fn targets(&mut self, targets: CandidateSet) -> &mut Self {
        self.targets.extend(targets.iter());
        self
    }
}
