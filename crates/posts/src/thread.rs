//! Judges the moves that belong to one grid.
//!
//! A move is tried on the grid as shown, then after the earlier moves, and then after the singles and the
//! other basics. It is tried without the earlier moves too, since a reply may offer another way.

use std::cell::Cell;

use lens_model::support::{ClaimedEnding, Excerpt, Rejection, WrittenMove};
use lens_model::{Conclusions, Deduction, Error, ErrorCode, Position, Step};

use crate::ending::Ending;
use crate::moves::Move;
use crate::stages::{self, Stage};

const ALONE: [Option<&str>; 3] = [None, Some("Judged after the singles."), Some("Judged after the basics.")];
const IN_TURN: [Option<&str>; 3] = [
    Some("Judged after the earlier moves."),
    Some("Judged after the earlier moves and the singles."),
    Some("Judged after the earlier moves and the basics."),
];

pub(crate) struct Thread<'a> {
    /// How many more wrong moves of the post may be searched for a slip.
    mendings_left: &'a Cell<usize>,
    /// The grid as shown, and what the basics make of it.
    alone: Vec<Stage>,
    /// The same after the earlier moves. Empty before the first, and once a move has finished the puzzle.
    in_turn: Vec<Stage>,
    /// What the moves that held have shown.
    proven: Conclusions,
    /// What the others claim.
    unproven: Conclusions,
}

impl<'a> Thread<'a> {
    pub fn new(shown: &Position, mendings_left: &'a Cell<usize>) -> Self {
        let (proven, unproven) = Default::default();
        Self { mendings_left, alone: stages::from(shown, ALONE), in_turn: Vec::new(), proven, unproven }
    }

    pub fn judge(mut self, excerpts: &[Excerpt]) -> Vec<Move> {
        let mut moves = Vec::new();
        for excerpt in excerpts {
            if excerpt.is_argued || !self.has_shown(&excerpt.claimed) {
                moves.push((excerpt, self.play(excerpt)));
            }
        }
        // A line that only names what a later move proves is a question or a title.
        moves.retain(|(excerpt, _)| excerpt.is_argued || !self.has_shown(&excerpt.claimed));
        moves.into_iter().flat_map(|(_, moves)| moves).collect()
    }

    /// Whether the moves so far and the basics bear out a conclusion.
    fn has_shown(&self, claimed: &Conclusions) -> bool {
        let bears_out = |stage: &Stage| {
            let mut position = stage.position.clone();
            position.apply(&self.proven);
            let standing = *position.candidates() | position.placed();
            (claimed.eliminations & standing).is_empty() && claimed.placements.is_subset(&position.placed())
        };
        !claimed.is_empty() && self.in_turn.last().into_iter().chain(self.alone.last()).any(bears_out)
    }

    fn stages(&self) -> impl Iterator<Item = &Stage> {
        self.alone.iter().take(1).chain(&self.in_turn).chain(self.alone.iter().skip(1))
    }

    fn play(&mut self, excerpt: &Excerpt) -> Vec<Move> {
        let written = WrittenMove::new(&excerpt.text);
        let mut furthest: Option<(&Stage, Rejection)> = None;
        let mut held = None;
        for stage in self.stages().filter(|_| excerpt.is_argued) {
            match written.judge(&stage.position) {
                Ok(deductions) => {
                    held = Some((Move::new(excerpt, &stage.position, stage.note), deductions));
                    break;
                }
                Err(rejection)
                    if furthest.as_ref().is_none_or(|(_, it)| it.progress() < rejection.progress()) =>
                {
                    furthest = Some((stage, rejection));
                }
                Err(_) => {}
            }
        }
        if let Some((played, deductions)) = held {
            return self.accept(played, deductions, written.ending());
        }
        let refused = match furthest {
            Some((stage, rejection)) => self.refuse(excerpt, &written, stage, rejection),
            None => {
                let message =
                    "This draws a conclusion, but its reasoning is in no notation that is known here.";
                Move::new(excerpt, &self.alone[0].position, None)
                    .refused(Error::new(ErrorCode::Syntax, message))
            }
        };
        self.unproven.placements |= excerpt.claimed.placements;
        self.unproven.eliminations |= excerpt.claimed.eliminations;
        vec![refused]
    }

    fn refuse(&self, excerpt: &Excerpt, written: &WrittenMove, stage: &Stage, rejection: Rejection) -> Move {
        if let Some(error) = self.rests_on_the_unproven(written) {
            return Move::new(excerpt, &stage.position, stage.note).refused(error);
        }
        let may_mend = self.mendings_left.replace(self.mendings_left.get().saturating_sub(1)) > 0;
        let mended = may_mend.then(|| written.mend(&stage.position, &rejection)).flatten();
        let error = written.explain(&stage.position, rejection, mended.as_ref());
        let mut refused = Move::new(excerpt, &stage.position, stage.note).refused(error);
        refused.suggestion = mended.map(|mended| mended.text);
        refused
    }

    /// A move that is right if an earlier one was is not called false.
    fn rests_on_the_unproven(&self, written: &WrittenMove) -> Option<Error> {
        if self.unproven.is_empty() || !written.is_legible() {
            return None;
        }
        let mut position = self.in_turn.first().unwrap_or(&self.alone[0]).position.clone();
        position.apply(&self.unproven);
        let holds = stages::from(&position, ALONE).iter().any(|stage| written.judge(&stage.position).is_ok());
        let message = "This move holds only if an earlier one does, and that one was not proven.";
        holds.then(|| Error::new(ErrorCode::Syntax, message))
    }

    /// One move for each step. The last carries what is said to finish the puzzle.
    fn accept(
        &mut self,
        played: Move,
        deductions: Vec<Deduction>,
        ending: Option<ClaimedEnding>,
    ) -> Vec<Move> {
        // The earlier moves stand even if this one did not need them, and so do any basics before it.
        let mut reached = played.position.clone();
        if let Some(earlier) = self.in_turn.first() {
            reached.catch_up(&earlier.position);
        }
        for deduction in &deductions {
            reached.apply(&deduction.conclusions());
            self.proven.placements |= deduction.placements;
            self.proven.eliminations |= deduction.eliminations;
        }
        let with_step =
            |deduction| Move { step: Some(Step::new(&played.position, deduction)), ..played.clone() };
        let mut moves: Vec<Move> = deductions.into_iter().map(with_step).collect();
        let ending = ending.map(|claimed| Ending::check(claimed, &played.position, &reached));
        let is_finished = ending.as_ref().is_some_and(|ending| ending.holds);
        self.in_turn = if is_finished { Vec::new() } else { stages::from(&reached, IN_TURN) };
        if let Some(last) = moves.last_mut() {
            last.ending = ending;
        }
        moves
    }
}
