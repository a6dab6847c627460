//! Nets that use the subsets and fish which their supposition makes.
#![cfg(test)]

mod cases;

use cases::cases;
use lens_model::graph::{NodeRole, SetRole, State};
use lens_model::{Band, Position, Step, check};
use lens_solver::{Options, solve};

/// The steps with such a lock, on the paths of our hardest puzzles.
fn locked_nets() -> Vec<(Position, Step)> {
    let mut nets = Vec::new();
    for case in cases().filter(|case| case.technique.band() == Band::Extreme) {
        let mut position = case.position.clone();
        for step in solve(&position, &Options::default()).unwrap().steps {
            let next = position.after(&step).unwrap();
            if step.name.contains("Forcing") && step.graph.nodes_with(NodeRole::Locked).next().is_some() {
                nets.push((position, step));
            }
            position = next;
        }
    }
    nets
}

#[test]
fn a_lock_is_carried_by_links_told_in_a_sentence_and_read_back() {
    let nets = locked_nets();
    assert!(!nets.is_empty());
    for (position, step) in nets {
        assert!(step.graph.sets.iter().all(|set| matches!(set.role, SetRole::Als | SetRole::Deadly)));
        let tells_it = |text: &str| text.contains("they need them all") || text.contains("one in each");
        assert!(step.explanation.iter().any(|sentence| tells_it(&sentence.text)), "{}", step.notation);
        let read =
            check(&position, &step.notation).map(|read| step.eliminations.is_subset(&read.eliminations));
        assert_eq!(read, Ok(true), "{}", step.notation);

        let mut overstated = step.deduction.clone();
        let is_needed = |role, state| role == Some(NodeRole::Locked) && state == Some(State::On);
        let needed = overstated.graph.nodes.iter_mut().find(|node| is_needed(node.role, node.state)).unwrap();
        if needed.candidates.len() > 1 {
            needed.candidates = needed.candidates.iter().next().unwrap().into();
            assert!(overstated.verify(&position).is_err(), "{}", step.notation);
        }
    }
}
