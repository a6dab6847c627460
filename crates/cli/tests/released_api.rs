//! A program written against the first release's Rust API. It must keep compiling unchanged, so it
//! spells out signatures, builds structs field by field and matches enums without a wildcard.
#![cfg(test)]
#![allow(deprecated, reason = "released names stay, as aliases")]

use lens_diagram::scene::Scene;
use lens_diagram::{Diagram, Theme, View};
use lens_formats::{Format, decode_text, parse, parse_first, write};
use lens_model::graph::{Because, Cause, Graph, Link, LinkKind, Node, NodeRole, Set, SetRole, State, Table};
use lens_model::proving::{Chain, Proof, Reason, StrongLink, Trial};
use lens_model::{
    Band, Candidate, CandidateSet, CellSet, Conclusions, Deduction, Digit, Edit, Error, ErrorCode, Hint,
    Member, Mistakes, Position, Sentence, Solutions, Step, Technique, TechniqueSet, Variant, check, decode,
    encode, find_chain,
};
use lens_solver::{
    Example, Generated, Options, Path, Rating, Request, SolutionCount, Solving, Status, find_example,
    find_steps, generate, solve, why,
};

type Outcome<T> = Result<T, Error>;

const _: fn(&str) -> Outcome<Vec<Position>> = parse;
const _: fn(&[u8]) -> Outcome<String> = decode_text;
const _: fn(&Position, Format) -> String = write;
const _: fn(&Position, &Options) -> Outcome<Vec<Step>> = find_steps;
const _: fn(&Position, &Options) -> Outcome<Path> = solve;
const _: fn(&Position, Candidate, &Options) -> Outcome<Option<Step>> = why;
const _: fn(&Position, Technique) -> Outcome<Option<Example>> = find_example;
const _: fn(&Position, &Options) -> Outcome<Solving> = Solving::new;
const _: fn(&Position, &str) -> Outcome<Step> = check;
const _: fn(&str) -> Option<String> = find_chain;
const _: fn(&[Option<Digit>; 81], CellSet) -> Outcome<Position> = Position::new;
const _: fn(Position) -> Outcome<Position> = Position::filled_in;
const _: fn(&Position, Edit) -> Outcome<Position> = Position::edited;
const _: fn(&Position) -> Mistakes = Position::mistakes;
const _: fn(&Position) -> Error = Position::no_solution;
const _: fn(&Deduction, &Position) -> Outcome<()> = Deduction::verify_partial;
const _: fn(&Deduction, &Position) -> Hint = Deduction::hint;
const _: fn(&Deduction, &Position, usize) -> Option<String> = Deduction::link_reason;
const _: fn(&Diagram, &View) -> Scene = Diagram::scene;
const _: fn(NodeRole) -> Option<&'static str> = NodeRole::color_name;

#[test]
fn a_step_is_found_stored_and_drawn() -> Outcome<()> {
    let request = Request { seed: 1, band: None, technique: Some("w-wing".parse()?) };
    let Generated { puzzle, rating: Rating { technique: _, band }, example } = generate(&request)?;
    let Example { position, step, easiest: _ } = example.unwrap();
    assert!(band >= "hard".parse::<Band>()?);

    let options = Options { techniques: None, without: None, uniqueness: Some(true), limit: None };
    let Path { status, solutions, rating: _, steps: _ } = solve(&puzzle, &options)?;
    assert!(match (status, solutions, puzzle.solutions()) {
        (Status::Solved, SolutionCount::One, Solutions::One(_)) => true,
        (Status::Stuck, ..) | (_, SolutionCount::Many, _) | (.., Solutions::None | Solutions::Many(_)) =>
            false,
    });

    assert_eq!(decode(&encode(&position, &step))?, (position.clone(), step.deduction.clone()));
    let Sentence { text, .. } = &step.explanation[0];
    assert!(text.contains("bridge"));
    let view = View { theme: Some(Theme::Dark), ..View::default() };
    assert!(Diagram::new(position, Some(step)).svg(&view).contains("<title>W-Wing</title>"));
    Ok(())
}

#[test]
fn a_proof_is_built_by_hand() -> Outcome<()> {
    let mut position = parse_first(&format!("12345678{}", ".".repeat(73)))?;
    let (placed, member) = ("9r1c9".parse::<Candidate>().unwrap(), "9r1".parse::<Member>().unwrap());
    let graph = Graph {
        nodes: Vec::<Node>::new(),
        links: Vec::<Link>::new(),
        sets: vec![Set { label: String::new(), role: SetRole::Base, members: vec![member] }],
        causes: vec![Cause { target: placed, nodes: vec![], sets: vec![0] }],
    };
    let proof = Proof { variant: None::<Variant>, graph, table: None::<Table> };
    let conclusions = Conclusions { placements: placed.into(), eliminations: CandidateSet::EMPTY };
    let deduction = Deduction::new(Technique::HiddenSingle, conclusions, proof);
    assert_eq!(deduction.verify(&position), Ok(()));
    assert_eq!(Step::new(&position, deduction).summary, "r1c9 is 9.");

    assert!(Trial::new(&position).settle());
    position.apply(&conclusions);
    let Error { code, message: _, cells: _, at: _, partial: _, link: _ } =
        position.edited(Edit::Place("9r2c9".parse().unwrap())).unwrap_err();
    assert_eq!(code, ErrorCode::Conflict);
    Ok(())
}

#[test]
fn a_chain_is_built_by_hand() {
    let mut position = Position::empty();
    let mut link = |from: &str, to: &str| {
        let (from, to) = (from.parse::<Candidate>().unwrap(), to.parse::<Candidate>().unwrap());
        let others = Digit::all().filter(|&digit| digit != from.digit && digit != to.digit);
        others.for_each(|digit| position.remove(digit.at(from.cell)));
        StrongLink { from: from.into(), to: to.into(), reason: Reason::Member(Member::Cell(from.cell)) }
    };
    let chain =
        Chain::new(vec![link("3r1c1", "7r1c1"), link("7r1c5", "5r1c5"), link("5r5c5", "3r5c5")]).unwrap();
    let fits: TechniqueSet = chain.fits(&position);
    let technique = fits.first().unwrap();
    let deduction =
        Deduction::new(technique, chain.conclusions(&position), chain.proof(&position, technique));
    assert_eq!((technique, deduction.verify(&position)), (Technique::XyWing, Ok(())));

    let Link { from, to: _, kind, because } = deduction.graph.links[0];
    assert_eq!((kind, because.and_then(Because::member)), (LinkKind::Strong, "r1c1".parse().ok()));
    assert_eq!(deduction.graph.nodes[from].state, Some(State::Off));
}
