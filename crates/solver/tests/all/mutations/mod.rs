//! Changes every field of a proof of every technique. The verifier must refuse each mutant, unless a
//! rule written here shows that it is still true.

mod mutants;

use lens_diagram::{Diagram, View};
use lens_model::Technique::*;
use lens_model::graph::{Because, Graph, Link, LinkKind, NodeRole, SetRole};
use lens_model::{
    Band, CandidateSet, Conclusions, Deduction, Error, ErrorCode, Family, Member, Position, Step, Technique,
    TechniqueSet, Variant, decode, encode,
};
use lens_solver::{Options, Solving, find_steps, why};

use self::mutants::Mutants;
use crate::cases::cases;

fn nested_net() -> (Position, Step) {
    let puzzle = crate::puzzles::puzzles(Band::Extreme, 2).last().unwrap();
    let mut solving = Solving::new(&puzzle, &Options::only(TechniqueSet::up_to(HiddenQuad))).unwrap();
    solving.by_ref().for_each(drop);
    let position = solving.position().clone();
    let mut answers =
        position.candidates().iter().filter_map(|it| why(&position, it, &Options::default()).unwrap());
    let step = answers.find(|step| step.variant == Some(Variant::Nested)).unwrap();
    (position.clone(), step)
}

fn proofs() -> Vec<(Position, Step)> {
    let mut proofs: Vec<_> = cases().map(|case| (case.position.clone(), case.step())).collect();
    let position = proofs[1].0.clone();
    let guess = find_steps(&position, &Options::only(Guess)).unwrap().remove(0);
    proofs.extend([(position, guess), nested_net()]);
    proofs
}

fn named(name: &str) -> (Position, Deduction) {
    let case = cases().find(|case| case.name == name).unwrap();
    (case.position.clone(), case.step().deduction)
}

fn changed_link<'a>(original: &Deduction, mutant: &'a Deduction) -> &'a Link {
    mutant.graph.links.iter().zip(&original.graph.links).find(|(new, old)| new != old).unwrap().0
}

fn candidates(graph: &Graph, nodes: &[usize]) -> CandidateSet {
    nodes.iter().fold(CandidateSet::EMPTY, |all, &node| all | graph.nodes[node].candidates)
}

fn is_direct(graph: &Graph, link: &Link) -> bool {
    let [from, to] = [link.from, link.to].map(|node| graph.nodes[node].candidates);
    link.kind == LinkKind::Weak && from.iter().all(|own| to.iter().all(|other| own.excludes(other)))
}

/// The mutants that say nothing false.
fn is_still_true(field: &str, position: &Position, original: &Deduction, mutant: &Deduction) -> bool {
    let graph = &mutant.graph;
    let is_coloring = original.technique.family() == Family::Colouring;
    match field {
        // A label is the writer's own text.
        "set label" => true,
        "variant" => mutant.variant.is_none(),
        "technique" => match (original.technique, mutant.technique) {
            (SimpleColoring, Medusa) | (DeathBlossom, ForcingChain | ForcingNet) => true,
            (_, technique) => original.also.contains(technique),
        },
        // A proof has other names only among the techniques that argue from members.
        "also" => (mutant.also - original.also).iter().all(|other| {
            let stands_apart = matches!(
                other.family(),
                Family::Exclusion | Family::Uniqueness | Family::ImpossiblePatterns | Family::Counting
            ) || other == Guess;
            !stands_apart
                || other == original.technique
                || (original.table.is_some() && other.family() == Family::Exclusion)
        }),
        "link because" => {
            let link = changed_link(original, mutant);
            let ends = candidates(graph, &[link.from, link.to]);
            match link.because {
                Some(Because::Member(member)) if link.kind == LinkKind::Weak => {
                    ends.is_subset(&position.options(member))
                }
                Some(Because::Member(member)) => ends == position.options(member),
                _ => is_direct(graph, link),
            }
        }
        // A net may have two true nodes that exclude the same option, and a colouring's clash has no direction.
        "link from" => is_direct(graph, changed_link(original, mutant)),
        "link direction" => is_coloring && is_direct(graph, changed_link(original, mutant)),
        // A trap may have more than one witness of a colour, and more victims than it lists.
        "cause nodes" | "eliminations" if mutant.variant == Some(Variant::Trap) => {
            graph.causes.iter().all(|cause| {
                let [first, second] = cause.nodes[..] else { return false };
                let both_exclude =
                    candidates(graph, &cause.nodes).iter().all(|node| node.excludes(cause.target));
                both_exclude && graph.nodes[first].role != graph.nodes[second].role
            })
        }
        "cause nodes" => {
            let mut causes = graph.causes.iter().zip(&original.graph.causes);
            is_coloring
                && causes.all(|(new, old)| candidates(graph, &new.nodes) == candidates(graph, &old.nodes))
        }
        _ => false,
    }
}

#[test]
fn no_mutant_that_says_something_false_is_accepted() {
    let proofs = proofs();
    assert_eq!(proofs.iter().map(|(_, step)| step.technique).collect::<TechniqueSet>(), TechniqueSet::ALL);
    for ((position, step), seed) in proofs.iter().zip(0..) {
        assert_eq!(step.verify(position), Ok(()), "{}", step.name);
        for (field, mutant) in Mutants::of(position, step, seed) {
            match mutant.verify(position) {
                Err(flaw) => assert_eq!(Error::from(flaw).code, ErrorCode::BadStep),
                Ok(()) => {
                    assert!(
                        is_still_true(field, position, step, &mutant),
                        "{field} of {}: {mutant:?}",
                        step.name
                    );
                    let told = Step::new(position, mutant);
                    assert!(told.explanation.iter().all(|it| it.id != "it-follows"));
                }
            }
        }
    }
}

fn refusal(position: &Position, deduction: &Deduction) -> String {
    let error = Error::from(deduction.verify(position).unwrap_err());
    assert_eq!(decode(&encode(position, deduction)), Err(error.clone()));
    error.message
}

#[test]
fn a_uniqueness_step_needs_its_graph_even_where_its_conclusion_is_true() {
    for name in ["Unique Rectangle Type 1", "Hidden Rectangle", "Avoidable Rectangle Type 1", "BUG+1"] {
        let (position, deduction) = named(name);
        let message = refusal(&position, &Deduction { graph: Graph::default(), ..deduction });
        assert!(message.contains("its graph does not"), "{name}: {message}");
    }
}

/// Type 1 on `corners`, with 1 and 2 as its pattern and r1c1 as its way out.
fn rectangle_on(position: &Position, corners: &str) -> Deduction {
    let corners = corners.split(' ').map(|cell| cell.parse::<lens_model::Cell>().unwrap()).collect();
    let digits = lens_model::Digit::all().take(2).collect();
    let victims = position.select(digits, "r1c1".parse::<Member>().unwrap().cells());
    let mut graph = Graph::default();
    graph.add_set(SetRole::Deadly, Member::of_cells(corners));
    graph.add_node(position.select(digits, corners), None, NodeRole::Deadly);
    graph.add_cause(victims, &[], &[0]);
    Deduction::new(UniqueRectangle, Conclusions::removing(victims), graph.into_proof(None))
}

#[test]
fn a_pattern_is_deadly_only_if_it_could_swap() {
    let position = Position::empty();
    let message = |corners| refusal(&position, &rectangle_on(&position, corners));
    assert!(message("r1c1 r1c4 r4c1 r4c4").ends_with("the pattern in r14c14 is not deadly."));
    assert!(message("r1c1 r1c4 r2c1").ends_with("is not deadly."));
    assert!(message("r1c1 r1c4 r2c1 r2c4").ends_with("it needs a puzzle with exactly one solution."));
}

#[test]
fn uniqueness_follows_from_the_proof_and_not_from_the_name() {
    let (position, rectangle) = named("Unique Rectangle Type 2");
    assert!(Deduction { technique: ForcingNet, ..rectangle }.assumes_one_solution(&position));
    let (position, chain) = named("XY-Chain");
    assert!(!chain.assumes_one_solution(&position));
}

#[test]
fn another_name_must_suit_what_the_proof_rests_on() {
    for (name, other) in [
        ("XY-Chain", XWing),
        ("XY-Chain", NakedSingle),
        ("W-Wing", XyChain),
        ("X-Wing", Swordfish),
        ("Naked Quad", VwxyzWing),
        ("Hidden Pair", NakedPair),
        ("Unique Rectangle Type 1", Aic),
    ] {
        let (position, mut deduction) = named(name);
        deduction.also.insert(other);
        assert!(refusal(&position, &deduction).contains(Technique::name(other)), "{name}");
    }
}

#[test]
fn a_step_may_say_less_than_it_could() {
    let (position, mut chain) = named("XY-Chain");
    chain.graph.nodes.iter_mut().for_each(|node| (node.state, node.role) = (None, None));
    chain.also = TechniqueSet::EMPTY;
    assert_eq!(chain.verify(&position), Ok(()));
    assert!(Step::new(&position, chain).explanation.iter().all(|it| !it.text.starts_with("Suppose")));

    let (position, mut fish) = named("X-Wing");
    let dropped = fish.graph.causes.remove(0).target;
    fish.eliminations.remove(dropped);
    assert_eq!(fish.verify(&position), Ok(()));
    let svg = Diagram::new(position.clone(), Some(Step::new(&position, fish))).svg(&View::default());
    assert_eq!(svg.matches("data-eliminated").count(), 2);
}
