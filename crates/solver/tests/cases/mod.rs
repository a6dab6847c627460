//! Reads `techniques.txt`, for the solver's tests and the diagram's.
#![allow(dead_code, reason = "each test file uses a part")]

use lens_model::{Candidate, CandidateSet, Conclusions, Edit, Position, Step, Technique};
use lens_solver::{Options, find_steps};

pub struct Case {
    pub technique: Technique,
    pub name: &'static str,
    pub conclusions: Conclusions,
    pub spoiler: Edit,
    pub position: Position,
}

impl Case {
    /// The step that the case is about.
    pub fn step(&self) -> Step {
        self.steps_in(&self.position).into_iter().find(|step| step.conclusions() == self.conclusions).unwrap()
    }

    /// Every step of the case's technique in `position`.
    pub fn steps_in(&self, position: &Position) -> Vec<Step> {
        find_steps(position, &Options::only(self.technique)).unwrap()
    }
}

pub fn cases() -> impl Iterator<Item = Case> {
    include_str!("techniques.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<&str> = line.split(" | ").collect();
        let signed = |sign| -> CandidateSet {
            let names = fields[2].split(' ').filter_map(|word| word.strip_prefix(sign));
            names.map(|name: &str| name.parse::<Candidate>().unwrap()).collect()
        };
        Case {
            technique: fields[0].parse().unwrap(),
            name: fields[1],
            conclusions: Conclusions { placements: signed('+'), eliminations: signed('-') },
            spoiler: match fields[3].split_once(' ').unwrap() {
                ("restore", mark) => Edit::Toggle(mark.parse().unwrap()),
                (_, cell) => Edit::Clear(cell.parse().unwrap()),
            },
            position: lens_formats::parse_first(fields[4]).unwrap(),
        }
    })
}
