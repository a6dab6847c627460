//! A path as its hard steps alone. The basics between them are taken for granted.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;
use lens_model::{Conclusions, Deduction, Position, TechniqueSet};

use crate::basics::Basics;
use crate::effort::effort;
use crate::search::best_deduction;
use crate::survey::{Solvability, Survey};

/// A puzzle and the techniques that may be used on it.
pub(super) struct Ground {
    pub solvability: Solvability,
    pub enabled: TechniqueSet,
    basics: Basics,
}

impl Ground {
    pub fn new(solvability: Solvability, enabled: TechniqueSet) -> Self {
        Self { basics: Basics::new(&solvability.solution), solvability, enabled }
    }

    pub fn next_basic(&self, position: &Position) -> Option<Deduction> {
        best_deduction(&Survey::new(position, &self.solvability), self.enabled & TechniqueSet::BASICS)
    }

    /// The position once no enabled basic step is left.
    pub fn exhaust(&self, mut position: Position) -> Position {
        if TechniqueSet::BASICS.is_subset(self.enabled) {
            return self.basics.exhaust(&position);
        }
        while let Some(basic) = self.next_basic(&position) {
            position.apply(&basic.conclusions());
        }
        position
    }

    /// The position after a hard step in an exhausted one, and the basics.
    pub fn after(&self, exhausted: &Position, conclusions: &Conclusions) -> Position {
        if TechniqueSet::BASICS.is_subset(self.enabled) {
            return self.basics.after(exhausted, conclusions);
        }
        let mut position = exhausted.clone();
        position.apply(conclusions);
        self.exhaust(position)
    }

    pub fn follow(&self, exhausted: &Position, deduction: Deduction) -> Rc<Move> {
        let reached = self.after(exhausted, &deduction.conclusions());
        Move::new(deduction, reached)
    }
}

/// A hard step, and where it and the basics after it lead.
pub(super) struct Move {
    pub deduction: Deduction,
    pub effort: usize,
    pub reached: Position,
}

impl Move {
    pub fn new(deduction: Deduction, reached: Position) -> Rc<Self> {
        Rc::new(Self { effort: effort(&deduction), deduction, reached })
    }
}

#[derive(Clone)]
pub(super) struct Route {
    start: Rc<Position>,
    pub moves: Vec<Rc<Move>>,
}

impl Route {
    /// `start` has no basic step left.
    pub fn new(start: Position) -> Self {
        Self { start: Rc::new(start), moves: Vec::new() }
    }

    pub fn end(&self) -> &Position {
        self.moves.last().map_or(&self.start, |last| &last.reached)
    }

    pub fn is_solved(&self) -> bool {
        self.end().open().is_empty()
    }

    pub fn effort(&self) -> usize {
        self.moves.iter().map(|step| step.effort).sum()
    }

    pub fn first(&self, moves: usize) -> Self {
        Self { start: self.start.clone(), moves: self.moves[..moves].to_vec() }
    }

    pub fn then(&self, next: Rc<Move>) -> Self {
        let mut longer = self.clone();
        longer.moves.push(next);
        longer
    }

    pub fn push(&mut self, ground: &Ground, deduction: Deduction) {
        self.moves.push(ground.follow(self.end(), deduction));
    }

    /// Every step from `position` on, with the basics put back in.
    pub fn in_full(&self, ground: &Ground, mut position: Position) -> Vec<Deduction> {
        let mut hard = self.moves.iter().map(|step| step.deduction.clone());
        let mut steps = Vec::new();
        while let Some(step) = ground.next_basic(&position).or_else(|| hard.next()) {
            position.apply(&step.conclusions());
            steps.push(step);
        }
        steps
    }

    /// The route without any step that the rest can do without. The hardest to read are tried first.
    pub fn pruned(mut self, ground: &Ground, allowed: TechniqueSet) -> Self {
        loop {
            let mut order = (0..self.moves.len()).sorted_by_key(|&index| Reverse(self.moves[index].effort));
            match order.find_map(|index| self.without(index, ground, allowed)) {
                Some(shorter) => self = shorter,
                None => return self,
            }
        }
    }

    /// Leaves out one step and makes the later ones in any order that holds, if that still solves the puzzle.
    fn without(&self, index: usize, ground: &Ground, allowed: TechniqueSet) -> Option<Self> {
        let mut route = self.first(index);
        let mut waiting: Vec<&Deduction> = self.moves[index + 1..].iter().map(|it| &it.deduction).collect();
        while !route.is_solved() {
            let carry =
                |(place, step): (usize, &&Deduction)| Some((place, step.carried_to(route.end(), allowed)?));
            let (place, carried) = waiting.iter().enumerate().find_map(carry)?;
            waiting.remove(place);
            route.push(ground, carried);
        }
        Some(route)
    }
}
