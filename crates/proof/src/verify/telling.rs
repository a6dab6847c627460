//! All else that a reader is told must agree with the argument.
//!
//! A pattern is drawn again, by the builder that the solver uses, and must come out the same. A step
//! may say less than it could, with fewer conclusions or no variant, and may choose its own letters.

use super::aliases::could_also_be;
use super::flaw::{Flaw, Part, demand};
use crate::argument::{Argument, Outline};
use crate::graph::{Cause, Node, Set};
use crate::{Deduction, Proof, TechniqueSet, Variant};
use lens_grid::Position;

pub(super) fn check(position: &Position, deduction: &Deduction, argument: &Argument) -> Result<(), Flaw> {
    let technique = deduction.technique;
    let (fits, variant): (TechniqueSet, Option<Variant>) = match argument.outline(technique) {
        Outline::Pattern(pattern) => {
            let redrawn = pattern.proof(position, technique);
            let fits = pattern.fits(position);
            demand(fits.contains(technique), Flaw::Misnamed(technique))?;
            compare(deduction, &redrawn)?;
            let allowed = pattern.conclusions(position);
            let claims_no_more = deduction.placements.is_subset(&allowed.placements)
                && deduction.eliminations.is_subset(&allowed.eliminations);
            demand(claims_no_more, Flaw::Misdrawn(Part::Causes))?;
            (fits, redrawn.variant)
        }
        Outline::Free { fits, variant } => (fits, variant),
    };
    demand(fits.contains(technique), Flaw::Misnamed(technique))?;
    demand(deduction.variant.is_none_or(|claimed| Some(claimed) == variant), Flaw::WrongVariant)?;
    for other in deduction.also - fits {
        demand(could_also_be(other, position, deduction), Flaw::Misnamed(other))?;
    }
    Ok(())
}

fn compare(deduction: &Deduction, redrawn: &Proof) -> Result<(), Flaw> {
    let (given, proper) = (&deduction.graph, &redrawn.graph);
    demand(pairwise(&given.nodes, &proper.nodes, is_same_node), Flaw::Misdrawn(Part::Nodes))?;
    demand(states_are_all_or_none(&given.nodes, &proper.nodes), Flaw::Misdrawn(Part::Nodes))?;
    demand(given.links == proper.links, Flaw::Misdrawn(Part::Links))?;
    demand(pairwise(&given.sets, &proper.sets, is_same_set), Flaw::Misdrawn(Part::Sets))?;
    let is_proper = |cause: &Cause| proper.causes.iter().any(|other| is_same_cause(cause, other));
    demand(given.causes.iter().all(is_proper), Flaw::Misdrawn(Part::Causes))?;
    demand(deduction.table == redrawn.table, Flaw::Misdrawn(Part::Table))
}

fn pairwise<T>(given: &[T], proper: &[T], is_same: fn(&T, &T) -> bool) -> bool {
    given.len() == proper.len() && given.iter().zip(proper).all(|(given, proper)| is_same(given, proper))
}

fn has_same_items<T: PartialEq>(given: &[T], proper: &[T]) -> bool {
    given.len() == proper.len() && proper.iter().all(|item| given.contains(item))
}

fn is_same_node(given: &Node, proper: &Node) -> bool {
    given.candidates == proper.candidates
}

/// A chain may leave out every state and role. It is then told link by link, and supposes nothing.
fn states_are_all_or_none(given: &[Node], proper: &[Node]) -> bool {
    let is_bare = |node: &Node| node.state.is_none() && node.role.is_none();
    given == proper || (given.iter().all(is_bare) && proper.iter().all(|node| node.state.is_some()))
}

fn is_same_set(given: &Set, proper: &Set) -> bool {
    given.role == proper.role && has_same_items(&given.members, &proper.members)
}

fn is_same_cause(given: &Cause, proper: &Cause) -> bool {
    given.target == proper.target
        && has_same_items(&given.nodes, &proper.nodes)
        && has_same_items(&given.sets, &proper.sets)
}
