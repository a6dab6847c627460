//! Where the writer of a post stands, after the moves so far.

use lens_model::{Conclusions, Position};

use crate::stages::{self, Stage};

pub(crate) struct Standing {
    /// The grid as shown, and what the basics make of it.
    alone: Vec<Stage>,
    /// The same after the earlier moves. Empty before the first, and once a move has finished the puzzle.
    in_turn: Vec<Stage>,
    /// The grid with just what was claimed and found true: since the start, and since the last move that
    /// needed no other, where the writer may have started again.
    logged: [Position; 2],
    /// What the moves that held have shown.
    proven: Conclusions,
}

impl Standing {
    pub fn new(shown: &Position) -> Self {
        let logged = [shown.clone(), shown.clone()];
        Self { alone: stages::alone(shown), in_turn: Vec::new(), logged, proven: Conclusions::default() }
    }

    pub fn shown(&self) -> &Position {
        &self.alone[0].position
    }

    /// The position after the earlier moves, before any further basics.
    pub fn reached(&self) -> &Position {
        self.in_turn.first().map_or(&self.logged[0], |stage| &stage.position)
    }

    /// The positions to try a move in, the likeliest first. A reply may do without the earlier moves.
    pub fn stages(&self) -> Vec<Stage> {
        let (shown, after_basics) = self.alone.split_at(1);
        let logged = self.logged.each_ref().map(stages::as_logged);
        let mut distinct: Vec<Stage> = Vec::new();
        for stage in shown.iter().chain(&logged).chain(&self.in_turn).chain(after_basics) {
            if distinct.iter().all(|known| known.position != stage.position) {
                distinct.push(stage.clone());
            }
        }
        distinct
    }

    /// Whether the moves so far and the basics bear out a conclusion.
    pub fn bears_out(&self, claimed: &Conclusions) -> bool {
        let bears_out = |stage: &Stage| {
            let mut position = stage.position.clone();
            position.apply(&self.proven);
            stages::bears_out(&position, claimed)
        };
        self.in_turn.last().into_iter().chain(self.alone.last()).any(bears_out)
    }

    /// Takes in a claim that is borne out.
    pub fn log(&mut self, claimed: &Conclusions) {
        self.logged.iter_mut().for_each(|position| position.apply(claimed));
    }

    /// Takes in a move that held in `judged`, and returns the position that it leaves.
    pub fn advance(&mut self, judged: &Position, proven: &Conclusions, claimed: &Conclusions) -> Position {
        if judged == self.shown() {
            self.logged[1] = judged.clone();
        }
        // A step may remove more than its writer saw.
        self.log(if !claimed.is_empty() && is_within(claimed, proven) { claimed } else { proven });
        self.proven.placements |= proven.placements;
        self.proven.eliminations |= proven.eliminations;

        // The earlier moves stand even if this one did not need them, and so do any basics before it.
        let mut reached = judged.clone();
        if let Some(earlier) = self.in_turn.first() {
            reached.catch_up(&earlier.position);
        }
        reached.apply(proven);
        self.in_turn = stages::in_turn(&reached);
        reached
    }

    /// The puzzle is finished, so whatever follows starts from the grid again.
    pub fn start_again(&mut self) {
        *self = Self { proven: self.proven, ..Self::new(self.shown()) };
    }
}

pub(crate) fn is_within(claimed: &Conclusions, proven: &Conclusions) -> bool {
    claimed.placements.is_subset(&proven.placements) && claimed.eliminations.is_subset(&proven.eliminations)
}
