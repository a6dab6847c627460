//! Picks the grid among the places that are ruled like one, by how well their cells read.

use crate::error::Error;
use crate::find::{self, Candidate, Mesh};
use crate::picture::Picture;
use crate::read::Board;

/// For each search. Reading a board takes far longer than finding it.
const MOST_READ: usize = 3;
const LEAST_LEGIBILITY: f32 = 0.6;
/// Rows of pencil marks or of text pass for faint ruling, so then the cells must read better.
const FAINT_RULING: f32 = 0.58;
const LEAST_LEGIBILITY_IF_FAINT: f32 = 0.88;
const MOST_CLASHING_IF_FAINT: f32 = 0.4;

type Search = fn(&Picture) -> Vec<Candidate>;

/// Each runs unless a grid has been found that is ruled and reads better than its number.
const SEARCHES: [(Search, f32); 3] = [(find::upright, 0.0), (find::slanted, 0.72), (find::tiny, 0.62)];

struct Choice {
    candidate: Candidate,
    board: Board,
    /// 0 if it is not a sudoku.
    legibility: f32,
}

impl Choice {
    fn read(picture: &Picture, candidate: Candidate) -> Self {
        let board = Board::read(picture, Mesh::fitted(picture, candidate.quad));
        let legibility = board.legibility();
        let is_sudoku = if candidate.ruling > FAINT_RULING {
            legibility >= LEAST_LEGIBILITY
        } else {
            legibility >= LEAST_LEGIBILITY_IF_FAINT && board.clashing_share() <= MOST_CLASHING_IF_FAINT
        };
        let legibility = if is_sudoku { legibility } else { 0.0 };
        Self { candidate, board, legibility }
    }

    fn merit(&self) -> f32 {
        self.candidate.promise * self.legibility
    }
}

pub fn best_board(picture: &Picture) -> Result<Board, Error> {
    let mut choices: Vec<Choice> = Vec::new();
    for (search, convincing) in SEARCHES {
        if !choices.iter().any(|it| it.candidate.ruling * it.legibility > convincing) {
            read_contenders(picture, search(picture), &mut choices);
        }
    }
    let legible = choices.into_iter().filter(|it| it.legibility > 0.0);
    let best = legible.max_by(|a, b| a.merit().total_cmp(&b.merit())).ok_or(Error::NoGrid)?;
    if best.candidate.is_part_of_larger { Err(Error::OtherSize) } else { Ok(best.board) }
}

/// Reads those candidates that could still beat the choices so far.
fn read_contenders(picture: &Picture, mut candidates: Vec<Candidate>, choices: &mut Vec<Choice>) {
    find::most_promising_first(&mut candidates);
    let most = choices.len() + MOST_READ;
    for candidate in candidates {
        if let Some(same) = choices.iter_mut().find(|it| it.candidate.resembles(&candidate)) {
            // A clearer view of a grid must not favour only its rivals.
            same.candidate.promise = same.candidate.promise.max(candidate.promise);
        } else if choices.len() < most && choices.iter().all(|it| it.merit() < candidate.promise) {
            choices.push(Choice::read(picture, candidate));
        }
    }
}
