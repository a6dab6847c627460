//! A step's name, with its variant.

use crate::Technique::*;
use crate::graph::{NodeRole, SetRole};
use crate::{Deduction, Family, Variant};

pub(crate) fn name(deduction: &Deduction) -> String {
    if deduction.conclusions().is_empty() {
        return "Unfinished chain".to_owned();
    }
    let stem = stem(deduction);
    let named = match (deduction.variant, deduction.technique) {
        (None, _) => stem,
        (Some(Variant::Locked), _) => stem.replace("Naked", "Locked"),
        (Some(Variant::Sashimi), _) => format!("Sashimi {}", stem.trim_start_matches("Finned ")),
        (Some(Variant::Finned), _) => format!("Finned {}", stem.trim_start_matches("Finned ")),
        // A closed S-Wing is an M-Ring, and an H-Wing's three digits cannot close.
        (Some(Variant::Loop), MWing | LWing) => stem.replace("Wing", "Ring"),
        (Some(Variant::Loop), _) => format!("{stem} Loop"),
        (Some(Variant::BranchingXy), _) => "Branching XY-Chain".to_owned(),
        (Some(Variant::Simplest), _) => format!("{stem} (simplest form)"),
        (Some(Variant::ProvesStart), _) => format!("{stem} (proves its start)"),
        (Some(Variant::Trap), _) => format!("{stem} Trap"),
        (Some(Variant::Wrap), _) => format!("{stem} Wrap"),
        (Some(Variant::Grouped), _) => format!("Grouped {stem}"),
        (Some(Variant::DoublyLinked), _) => format!("Doubly Linked {stem}"),
        (Some(Variant::Cell), _) => format!("Cell {stem}"),
        (Some(Variant::House), _) => format!("House {stem}"),
        (Some(Variant::Contradiction), _) => format!("Contradiction {stem}"),
        (Some(Variant::Nested), _) => format!("Nested {stem}"),
        (Some(numbered), _) => format!("{stem} Type {}", numbered as u8 + 1),
    };
    match remark(deduction) {
        Some(remark) => format!("{named} ({remark})"),
        None => named,
    }
}

fn stem(deduction: &Deduction) -> String {
    let graph = &deduction.graph;
    let name = deduction.technique.name();
    match deduction.technique {
        FrankenFish | MutantFish => {
            let size = graph.sets_with(SetRole::Base).map(|set| graph.sets[set].members.len()).sum::<usize>();
            let fish =
                [XWing, Swordfish, Jellyfish].get(size.wrapping_sub(2)).map_or("Fish", |fish| fish.name());
            name.replace("Fish", fish)
        }
        // The general techniques list plainer chains too, and those should not claim what they lack.
        GroupedAic | AlsAic if graph.sets.is_empty() => {
            let grouped = graph.nodes.iter().any(|node| node.candidates.len() > 1);
            if grouped { GroupedAic } else { Aic }.name().to_owned()
        }
        _ => name.to_owned(),
    }
}

fn remark(deduction: &Deduction) -> Option<&'static str> {
    let graph = &deduction.graph;
    match deduction.technique {
        UniqueRectangle | HiddenRectangle => {
            let pattern: usize =
                graph.nodes_with(NodeRole::Deadly).map(|node| graph.nodes[node].candidates.len()).sum();
            (pattern < 8).then_some("candidates missing")
        }
        FrankenFish | MutantFish => {
            let bases = graph.sets.first()?.houses();
            let mut fins = graph.nodes.iter().flat_map(|node| node.candidates.cells());
            fins.any(|fin| (fin.houses() & bases).len() > 1).then_some("endo fin")
        }
        technique if technique.family() == Family::AlmostLockedSets => {
            let sets: Vec<_> = graph.sets_with(SetRole::Als).map(|set| graph.sets[set].cells()).collect();
            let overlap = sets.iter().enumerate().any(|(i, a)| sets[..i].iter().any(|b| a.meets(*b)));
            overlap.then_some("overlapping sets")
        }
        _ => None,
    }
}
