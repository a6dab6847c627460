//! Why a step holds, at a glance. The summary says what follows, so a reason need not list it.

mod chains;
mod patterns;

use super::deadly::threat;
use super::phrases::marks;
use super::{Narrator, color_name};
use lens_grid::Position;
use lens_messages::{Message, msg};
use lens_proof::Deduction;
use lens_proof::Technique::DeathBlossom;
use lens_proof::argument::{Argument, Cases, Coloring, Contradiction, Fish, Guardians, Stem, Verdict};
use lens_proof::graph::NodeRole;

/// In characters.
const LONGEST: usize = 240;
/// More eliminations than this are left to the summary.
const MOST_NAMED: usize = 3;

/// Why the conclusions hold, in one or two sentences of at most 240 characters in all.
pub fn reason(position: &Position, deduction: &Deduction, argument: &Argument) -> String {
    let reason = Narrator::new(position, deduction, argument).reason().map(|it| it.sentence());
    // Only a contrived step's reason is too long even at its shortest.
    reason.filter(|text| fits(text)).unwrap_or_else(|| msg!(reason_too_long).sentence())
}

fn fits(text: &str) -> bool {
    text.chars().count() <= LONGEST
}

/// The fuller wording if it fits.
fn fitting(full: Message, short: impl FnOnce() -> Message) -> Message {
    if fits(&full.to_string()) { full } else { short() }
}

impl Narrator<'_> {
    fn reason(&self) -> Option<Message> {
        Some(match self.argument {
            Argument::Single(single) => self.why_single(single),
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
            Argument::Guess => msg!(reason_guess),
            Argument::Unfinished => msg!(reason_unfinished),
        })
    }

    fn cases_reason(&self, cases: &Cases) -> Option<Message> {
        let ends = &self.graph.causes.first()?.nodes;
        let choice = &match cases.stem {
            Stem::Member(member) => self.choice(member),
            Stem::Guardians(ref deadly) => msg!(choice_of_guardian, threat = threat(deadly)),
            Stem::Fins(Fish { digit, base, cover }) => return Some(msg!(reason_kraken, base, digit, cover)),
        };
        let options = self.alternatives(ends);
        let first = match self.deduction.technique {
            DeathBlossom => msg!(reason_blossom, choice, options),
            _ => msg!(reason_cases, choice, options),
        };
        let short = || msg!(reason_cases_short, choice, count = ends.len());
        Some(fitting(msg!(two_sentences, first, second = self.each_removes(ends)), short))
    }

    fn contradiction_reason(&self, net: &Contradiction) -> Option<Message> {
        let clash = self.graph.followed().len() - 1;
        let because = self.graph.links.iter().filter(|it| it.to == clash).find_map(|link| link.because)?;
        let first = msg!(reason_contradiction, fact = self.fact(0), lack = self.nothing_left(because));
        let count = self.graph.nodes_with(NodeRole::Refuted).count();
        Some(if net.nests { msg!(two_sentences, first, second = msg!(reason_nested, count)) } else { first })
    }

    fn coloring_reason(&self, coloring: &Coloring) -> Option<Message> {
        let (Verdict::Wrap(shade) | Verdict::Empties(shade, _)) = coloring.verdict else {
            let ends = &self.graph.causes.first()?.nodes;
            let (first, second) = (self.color(*ends.first()?)?, self.color(*ends.last()?)?);
            return Some(match coloring.has_two_clusters {
                true => msg!(reason_trap_of_two_pairs, first, second),
                false => msg!(reason_trap, first, second),
            });
        };
        let (wrong, right) = (color_name(shade.role())?, color_name(shade.opposite().role())?);
        Some(match coloring.verdict {
            Verdict::Empties(_, cell) => msg!(reason_colour_empties, wrong, right, cell),
            _ if coloring.has_two_clusters => msg!(reason_wrap_of_two_pairs, wrong, right),
            _ => msg!(reason_wrap, wrong, right),
        })
    }

    /// A sentence on why the targets go, given that one of the nodes is true.
    fn each_removes(&self, nodes: &[usize]) -> Message {
        let (ends, removed) = (self.candidates_of(nodes.iter().copied()), self.deduction.eliminations);
        match (ends | removed).digits().single() {
            Some(digit) => msg!(reason_sees_ends, digit, ends = ends.len()),
            None if removed.len() > MOST_NAMED => msg!(reason_each_strikes),
            None => msg!(reason_each_removes, marks = marks(removed)),
        }
    }
}
