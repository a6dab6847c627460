//! Picks the grid among the places that are ruled like one, by how well their cells read.

use crate::error::Error;
use crate::find::{self, Candidate, Mesh};
use crate::picture::Picture;
use crate::read::Board;

/// Reading a board takes far longer than finding it.
const MOST_READ: usize = 5;
const LEAST_LEGIBILITY: f32 = 0.55;
/// An upright grid that is ruled and reads this well is not worth bettering.
const CONVINCING: f32 = 0.68;

struct Choice {
    candidate: Candidate,
    board: Board,
    legibility: f32,
}

impl Choice {
    fn merit(&self) -> f32 {
        self.candidate.promise * self.legibility
    }
}

pub fn best_board(picture: &Picture) -> Result<Board, Error> {
    let mut candidates = find::upright(picture);
    let mut read = Vec::new();
    if let Some(&first) = candidates.first().filter(|first| first.ruling > CONVINCING) {
        read.push(try_out(picture, first));
    }
    if !read.iter().any(|it| it.candidate.ruling * it.legibility > CONVINCING) {
        candidates.extend(find::slanted(picture));
        find::most_promising_first(&mut candidates);
    }
    for candidate in candidates {
        let is_outdone = read.iter().any(|it| it.merit() >= candidate.promise);
        if read.len() < MOST_READ && !is_outdone && !read.iter().any(|it| it.candidate.resembles(&candidate))
        {
            read.push(try_out(picture, candidate));
        }
    }
    let legible = read.into_iter().filter(|it| it.legibility >= LEAST_LEGIBILITY);
    let best = legible.max_by(|a, b| a.merit().total_cmp(&b.merit())).ok_or(Error::NoGrid)?;
    if best.candidate.is_part_of_larger { Err(Error::OtherSize) } else { Ok(best.board) }
}

fn try_out(picture: &Picture, candidate: Candidate) -> Choice {
    let board = Board::read(picture, Mesh::fitted(picture, candidate.quad));
    Choice { candidate, legibility: board.legibility(), board }
}
