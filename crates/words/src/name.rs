//! A step's name, with its variant.

use super::deadly::shape_name;
use lens_grid::{CellSet, Position};
use lens_messages::{Message, Term, msg, term};
use lens_proof::Technique::{self, *};
use lens_proof::argument::{Argument, Cases, Count, Fish, Guardians, Rectangle, Shape, Stem};
use lens_proof::graph::{Graph, SetRole};
use lens_proof::{Deduction, Family, Variant};

/// What a step is called.
pub struct Name {
    /// For programs, in every language: `doubly-linked-als-xz`.
    pub id: String,
    /// For people: "Doubly Linked ALS-XZ".
    pub message: Message,
}

impl From<Technique> for Name {
    fn from(technique: Technique) -> Self {
        Self { id: technique.id().to_owned(), message: technique.term().into() }
    }
}

/// The id of a name's message is `name-`, and then its part of the name's own id.
fn id_part(message: &Message) -> &'static str {
    message.id().trim_start_matches("name-")
}

impl Name {
    fn whole(message: Message) -> Self {
        Self { id: id_part(&message).to_owned(), message }
    }

    fn prefixed(self, longer: impl FnOnce(Message) -> Message) -> Self {
        let message = longer(self.message);
        Self { id: format!("{}-{}", id_part(&message), self.id), message }
    }

    fn suffixed(self, longer: impl FnOnce(Message) -> Message) -> Self {
        let message = longer(self.message);
        Self { id: format!("{}-{}", self.id, id_part(&message)), message }
    }

    fn numbered(self, number: usize) -> Self {
        Self {
            id: format!("{}-type-{number}", self.id),
            message: msg!(name_type, number, name = self.message),
        }
    }

    fn remarked(self, remark: Term) -> Self {
        let id =
            format!("{}-{}", self.id, remark.id().trim_start_matches("shape-").trim_start_matches("remark-"));
        Self { id, message: msg!(name_with_remark, remark, name = self.message) }
    }
}

/// A name before its variant, and what to add in brackets.
type Title = (Name, Option<Term>);

/// The name of a deduction that holds in `position`, and makes that argument there.
pub fn name(position: &Position, deduction: &Deduction, argument: &Argument) -> Name {
    let &Deduction { technique, variant, ref graph, .. } = deduction;
    if deduction.conclusions().is_empty() {
        return Name::whole(msg!(name_unfinished_chain));
    }
    let plain = Name::from(technique);
    let (stem, remark) = match argument {
        Argument::Count(Count::Fish(fish)) => fish_name(position, deduction, fish),
        Argument::Count(Count::Exocet(exocet)) if exocet.twin.is_some() => {
            (plain.prefixed(|name| msg!(name_double, name)), None)
        }
        Argument::Cases(Cases { stem: Stem::Fins(fish), .. }) => {
            (by_size(fish).prefixed(|name| msg!(name_kraken, name)), None)
        }
        Argument::Cases(Cases { stem: Stem::Guardians(deadly), .. }) => {
            (plain, Some(shape_name(deadly.shape)))
        }
        Argument::Contradiction(net) => (plain, net.deadly.map(|deadly| shape_name(deadly.shape))),
        Argument::Guardians(Guardians::Guarded(guarded)) if guarded.deadly.shape == Shape::Grave => {
            let count = guarded.deadly.guardians.len();
            (Name { id: format!("bug-{count}"), message: msg!(name_bug, count) }, None)
        }
        Argument::Chain(_) | Argument::Loop(_) | Argument::Cases(_) => linked_name(technique, graph),
        Argument::Guardians(Guardians::Rectangle(rectangle)) => (plain, missing(position, rectangle)),
        Argument::Single(_)
        | Argument::Count(_)
        | Argument::Overlay(_)
        | Argument::HiddenChain(_)
        | Argument::Coloring(_)
        | Argument::Table(_)
        | Argument::Guardians(Guardians::Grave(_) | Guardians::Guarded(_))
        | Argument::Guess
        | Argument::Unfinished => (plain, None),
    };
    let named = variant.into_iter().fold(stem, |stem, variant| with_variant(technique, stem, variant));
    remark.into_iter().fold(named, Name::remarked)
}

fn with_variant(technique: Technique, stem: Name, variant: Variant) -> Name {
    match variant {
        Variant::Type1 => stem.numbered(1),
        Variant::Type2 => stem.numbered(2),
        Variant::Type3 => stem.numbered(3),
        Variant::Type4 => stem.numbered(4),
        Variant::Type5 => stem.numbered(5),
        Variant::Type6 => stem.numbered(6),
        Variant::Locked if technique == NakedPair => Name::whole(msg!(name_locked_pair)),
        Variant::Locked => Name::whole(msg!(name_locked_triple)),
        Variant::Finned => stem.prefixed(|name| msg!(name_finned, name)),
        Variant::Sashimi => stem.prefixed(|name| msg!(name_sashimi, name)),
        Variant::Grouped => stem.prefixed(|name| msg!(name_grouped, name)),
        Variant::Trap => stem.suffixed(|name| msg!(name_trap, name)),
        Variant::Wrap => stem.suffixed(|name| msg!(name_wrap, name)),
        Variant::Simplest => stem.remarked(term!(remark_simplest_form)),
        Variant::DoublyLinked => stem.prefixed(|name| msg!(name_doubly_linked, name)),
        // A closed S-Wing is an M-Ring, and an H-Wing's three digits cannot close.
        Variant::Loop if technique == MWing => Name::whole(msg!(name_m_ring)),
        Variant::Loop if technique == LWing => Name::whole(msg!(name_l_ring)),
        Variant::Loop => stem.suffixed(|name| msg!(name_loop, name)),
        Variant::ProvesStart => stem.remarked(term!(remark_proves_its_start)),
        Variant::Cell => stem.prefixed(|name| msg!(name_cell, name)),
        Variant::House => stem.prefixed(|name| msg!(name_house, name)),
        Variant::Contradiction => stem.prefixed(|name| msg!(name_contradiction, name)),
        Variant::BranchingXy => Name::whole(msg!(name_branching_xy_chain)),
        Variant::Guardians => stem.prefixed(|name| msg!(name_guardian, name)),
        Variant::Nested => stem.prefixed(|name| msg!(name_nested, name)),
    }
}

fn by_size(fish: &Fish) -> Name {
    Name::from(match fish.base.len() {
        2 => XWing,
        3 => Swordfish,
        _ => Jellyfish,
    })
}

/// The variant, if there is one, says how it is finned.
fn fish_name(position: &Position, deduction: &Deduction, fish: &Fish) -> Title {
    let stem = match deduction.technique {
        FrankenFish => by_size(fish).prefixed(|name| msg!(name_franken, name)),
        MutantFish => by_size(fish).prefixed(|name| msg!(name_mutant, name)),
        technique if deduction.variant.is_none() => return (technique.into(), None),
        _ => return (by_size(fish), None),
    };
    let has_unnamed_fins = deduction.variant.is_none() && !fish.fins(position).is_empty();
    let stem = if has_unnamed_fins { stem.prefixed(|name| msg!(name_finned, name)) } else { stem };
    (stem, (!fish.endo_fins(position).is_empty()).then_some(term!(remark_endo_fin)))
}

fn linked_name(technique: Technique, graph: &Graph) -> Title {
    // The general techniques list plainer chains too, and those should not claim what they lack.
    let has_groups = graph.nodes.iter().any(|node| node.candidates.len() > 1);
    let shown = match technique {
        GroupedAic | AlsAic if graph.sets.is_empty() && has_groups => GroupedAic,
        GroupedAic | AlsAic if graph.sets.is_empty() => Aic,
        _ => technique,
    };
    let overlaps = technique.family() == Family::AlmostLockedSets && sets_overlap(graph);
    (shown.into(), overlaps.then_some(term!(remark_overlapping_sets)))
}

fn sets_overlap(graph: &Graph) -> bool {
    let sets = graph.sets_with(SetRole::Als).map(|set| graph.sets[set].cells());
    sets.clone().collect::<CellSet>().len() < sets.map(CellSet::len).sum()
}

fn missing(position: &Position, rectangle: &Rectangle) -> Option<Term> {
    let is_unsolved = rectangle.corners.is_subset(position.open());
    (is_unsolved && position.select(rectangle.digits, rectangle.corners).len() < 8)
        .then_some(term!(remark_candidates_missing))
}
