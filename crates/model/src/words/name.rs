//! A step's name, with its variant.

use crate::grid::{CellSet, Position};
use crate::proof::Technique::{self, *};
use crate::proof::argument::{Argument, Cases, Count, Fish, Guardians, Rectangle, Shape, Stem};
use crate::proof::graph::{Graph, SetRole};
use crate::proof::{Deduction, Family, Variant};

pub(crate) fn name(position: &Position, deduction: &Deduction, argument: &Argument) -> String {
    let Deduction { technique, variant, graph, .. } = deduction;
    if deduction.conclusions().is_empty() {
        return "Unfinished chain".to_owned();
    }
    let plain = || technique.name().to_owned();
    let (stem, remark) = match argument {
        Argument::Count(Count::Fish(fish)) => fish_name(position, *technique, fish),
        Argument::Count(Count::Exocet(exocet)) if exocet.twin.is_some() => {
            (format!("Double {}", plain()), None)
        }
        Argument::Cases(Cases { stem: Stem::Fins(fish), .. }) => (format!("Kraken {}", by_size(fish)), None),
        Argument::Cases(Cases { stem: Stem::Guardians(deadly), .. }) => (plain(), Some(deadly.shape.noun())),
        Argument::Contradiction(net) => (plain(), net.deadly.map(|deadly| deadly.shape.noun())),
        Argument::Guardians(Guardians::Guarded(guarded)) if guarded.deadly.shape == Shape::Grave => {
            (format!("BUG+{}", guarded.deadly.guardians.len()), None)
        }
        Argument::Chain(_) | Argument::Loop(_) | Argument::Cases(_) => linked_name(*technique, graph),
        Argument::Guardians(Guardians::Rectangle(rectangle)) => (plain(), missing(position, rectangle)),
        Argument::Single(_)
        | Argument::Count(_)
        | Argument::Overlay(_)
        | Argument::HiddenChain(_)
        | Argument::Coloring(_)
        | Argument::Table(_)
        | Argument::Guardians(Guardians::Grave(_) | Guardians::Guarded(_))
        | Argument::Guess
        | Argument::Unfinished => (plain(), None),
    };
    let named = match variant {
        Some(variant) => with_variant(*technique, &stem, *variant),
        None => stem,
    };
    match remark {
        Some(remark) => format!("{named} ({remark})"),
        None => named,
    }
}

/// A name before its variant, and what to add in brackets.
type Title = (String, Option<&'static str>);

fn with_variant(technique: Technique, stem: &str, variant: Variant) -> String {
    let before = |word: &str| format!("{word} {}", stem.strip_prefix("Finned ").unwrap_or(stem));
    let after = |words: &str| format!("{stem} {words}");
    match variant {
        Variant::Type1 => after("Type 1"),
        Variant::Type2 => after("Type 2"),
        Variant::Type3 => after("Type 3"),
        Variant::Type4 => after("Type 4"),
        Variant::Type5 => after("Type 5"),
        Variant::Type6 => after("Type 6"),
        Variant::Locked => format!("Locked{}", stem.strip_prefix("Naked").unwrap_or(stem)),
        Variant::Finned => before("Finned"),
        Variant::Sashimi => before("Sashimi"),
        Variant::Grouped => before("Grouped"),
        Variant::Trap => after("Trap"),
        Variant::Wrap => after("Wrap"),
        Variant::Simplest => after("(simplest form)"),
        Variant::DoublyLinked => before("Doubly Linked"),
        // A closed S-Wing is an M-Ring, and an H-Wing's three digits cannot close.
        Variant::Loop if matches!(technique, MWing | LWing) => with_ending(stem, "Wing", "Ring"),
        Variant::Loop => after("Loop"),
        Variant::ProvesStart => after("(proves its start)"),
        Variant::Cell => before("Cell"),
        Variant::House => before("House"),
        Variant::Contradiction => before("Contradiction"),
        Variant::BranchingXy => "Branching XY-Chain".to_owned(),
        Variant::Guardians => before("Guardian"),
        Variant::Nested => before("Nested"),
    }
}

/// `str::replace` would add some kilobytes to the viewer.
fn with_ending(name: &str, old: &str, new: &str) -> String {
    format!("{}{new}", name.strip_suffix(old).unwrap_or(name))
}

fn by_size(fish: &Fish) -> &'static str {
    [XWing, Swordfish, Jellyfish][fish.base.len() - 2].name()
}

fn fish_name(position: &Position, technique: Technique, fish: &Fish) -> Title {
    if !matches!(technique, FrankenFish | MutantFish) {
        return (technique.name().to_owned(), None);
    }
    let sized = by_size(fish);
    let finned = if fish.fins(position).is_empty() { "" } else { "Finned " };
    let stem = format!("{finned}{}", with_ending(technique.name(), "Fish", sized));
    (stem, (!fish.endo_fins(position).is_empty()).then_some("endo fin"))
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
    (shown.name().to_owned(), overlaps.then_some("overlapping sets"))
}

fn sets_overlap(graph: &Graph) -> bool {
    let sets = graph.sets_with(SetRole::Als).map(|set| graph.sets[set].cells());
    sets.clone().collect::<CellSet>().len() < sets.map(CellSet::len).sum()
}

fn missing(position: &Position, rectangle: &Rectangle) -> Option<&'static str> {
    let is_unsolved = rectangle.corners.is_subset(position.open());
    (is_unsolved && position.select(rectangle.digits, rectangle.corners).len() < 8)
        .then_some("candidates missing")
}
