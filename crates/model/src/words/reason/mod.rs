//! Why a step holds, at a glance. The summary says what follows, so a reason need not list it.

mod chains;
mod patterns;

use super::Narrator;
use super::deadly::threat;
use super::phrases::marks;
use super::prose::{capitalised, counted, houses};
use crate::grid::Position;
use crate::proof::Deduction;
use crate::proof::Technique::DeathBlossom;
use crate::proof::argument::{Argument, Cases, Coloring, Contradiction, Guardians, Stem, Verdict};
use crate::proof::graph::NodeRole;

/// In characters.
const LONGEST: usize = 240;
/// More eliminations than this are left to the summary.
const MOST_NAMED: usize = 3;

pub(crate) const UNFINISHED: &str = "These links hold, but they reach no conclusion yet.";
/// For a reason that would be too long even at its shortest, as only a contrived step's is.
const SEE_THE_WALK_THROUGH: &str = "The argument is too large for two sentences. Step through it.";

pub(crate) fn reason(position: &Position, deduction: &Deduction, argument: &Argument) -> String {
    let reason = Narrator::new(position, deduction, argument).reason();
    reason.filter(|it| it.len() <= LONGEST).map_or(SEE_THE_WALK_THROUGH.to_owned(), capitalised)
}

/// The fuller wording if it fits.
fn fitting(full: String, short: String) -> String {
    if full.len() <= LONGEST { full } else { short }
}

impl Narrator<'_> {
    fn reason(&self) -> Option<String> {
        Some(match self.argument {
            Argument::Single(single) => self.why_single(single) + ".",
            Argument::Count(count) => self.count_reason(count)?,
            Argument::Overlay(overlay) => self.overlay_reason(overlay),
            Argument::Chain(chain) => self.chain_reason(chain)?,
            Argument::HiddenChain(chain) => self.hidden_chain_reason(chain),
            Argument::Guardians(Guardians::Guarded(guarded)) => self.guarded_reason(guarded),
            Argument::Loop(chain) => self.loop_reason(chain),
            Argument::Cases(cases) => self.cases_reason(cases)?,
            Argument::Contradiction(net) => self.contradiction_reason(net)?,
            Argument::Coloring(coloring) => self.coloring_reason(coloring)?,
            Argument::Table(exclusion) => self.exclusion_reason(exclusion),
            Argument::Guardians(Guardians::Rectangle(rectangle)) => self.rectangle_reason(rectangle)?,
            Argument::Guardians(Guardians::Grave(grave)) => self.grave_reason(grave),
            Argument::Guess => "This is a guess, taken from the solution. Nothing here proves it.".to_owned(),
            Argument::Unfinished => UNFINISHED.to_owned(),
        })
    }

    fn cases_reason(&self, cases: &Cases) -> Option<String> {
        let ends = &self.graph.causes.first()?.nodes;
        let choice = match &cases.stem {
            Stem::Member(member) => self.choice(*member),
            Stem::Guardians(deadly) => format!("{}, so a guardian is true", threat(deadly)),
            Stem::Fins(fish) => {
                let (digit, base, cover) = (fish.digit, houses(fish.base), houses(fish.cover));
                let choice = format!("Either {base} use up the {digit}s of {cover}, or a fin is {digit}");
                return Some(format!(
                    "{choice}. A chain from each fin rules out the same {digit} as the fish does."
                ));
            }
        };
        let course = match self.deduction.technique {
            DeathBlossom => "each leaves one petal needing all its other digits, so that",
            _ => "whichever it is,",
        };
        let full = format!("{choice}, and {course} {}. {}", self.alternatives(ends), self.each_removes(ends));
        let cases = counted(ends.len(), "case");
        Some(fitting(full, format!("{choice}. Each of the {cases} ends by ruling out the struck marks.")))
    }

    fn contradiction_reason(&self, net: &Contradiction) -> Option<String> {
        let clash = self.graph.followed().len() - 1;
        let because = self.graph.links.iter().filter(|it| it.to == clash).find_map(|link| link.because)?;
        let harm = self.nothing_left(because);
        let inner = counted(self.graph.nodes_with(NodeRole::Refuted).count(), "further supposition");
        let remark = if net.nests { format!(" Showing that takes {inner}.") } else { String::new() };
        Some(format!("If {}, the digits that this forces leave {harm}.{remark}", self.fact(0)))
    }

    fn coloring_reason(&self, coloring: &Coloring) -> Option<String> {
        let ends = &self.graph.causes.first()?.nodes;
        let (shade, fault) = match coloring.verdict {
            Verdict::Wrap(shade) if coloring.has_two_clusters => {
                (shade, "would rule out both colours of the other pair".to_owned())
            }
            Verdict::Wrap(shade) => (shade, "would contradict itself".to_owned()),
            Verdict::Empties(shade, cell) => (shade, format!("would leave no digit for {cell}")),
            Verdict::Trap => {
                let (first, second) = (self.color(*ends.first()?)?, self.color(*ends.last()?)?);
                let premise = match coloring.has_two_clusters {
                    true => format!("One of {first} and {second} is true, because their opposites clash"),
                    false => format!("Either all of {first} is true, or all of {second}"),
                };
                return Some(format!("{premise}. Each struck mark is ruled out by both colours."));
            }
        };
        let (wrong, right) = (shade.role().color_name()?, shade.opposite().role().color_name()?);
        let premise = format!("Either all of {wrong} is true, or all of {right}");
        Some(format!("{premise}. But {wrong} {fault}, so it is false, and {right} can be placed."))
    }

    /// A sentence on why the targets go, given that one of the nodes is true.
    fn each_removes(&self, nodes: &[usize]) -> String {
        let ends = self.candidates_of(nodes.iter().copied());
        match ((ends | self.deduction.eliminations).digits().single(), ends.len()) {
            (Some(digit), 1) => format!("A cell that sees it cannot be {digit}."),
            (Some(digit), 2) => format!("A cell that sees both cannot be {digit}."),
            (Some(digit), _) => format!("A cell that sees them all cannot be {digit}."),
            (None, _) if self.deduction.eliminations.len() > MOST_NAMED => {
                "Each of those rules out the struck marks.".to_owned()
            }
            (None, _) => format!("Each of those rules out {}.", marks(self.deduction.eliminations)),
        }
    }
}
