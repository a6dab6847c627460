//! SudokuWiki's chains: `+4[B7]-4[B2]+7[B2]`. Plus is true and minus false, and rows are letters.

use super::cursor::Cursor;
use super::{Context, Readings};
use crate::tree::{Line, Node, Reasoning, Saying};
use lens_grid::{Cell, CellSet, Digit};
use lens_proof::graph::State;

const ROWS: &str = "abcdefghj";

/// `B7`, `B78` for two cells of that row, or `BC14` for a rectangle.
pub(super) fn lettered_cells(cursor: &mut Cursor) -> Option<CellSet> {
    cursor.attempt(|cursor| {
        cursor.skip_spaces();
        let rows: Vec<usize> = cursor.rest().iter().map_while(|&letter| ROWS.find(letter)).take(2).collect();
        cursor.at += rows.len();
        let columns = cursor.digits().filter(|_| !rows.is_empty())?;
        let in_column =
            |column: &Digit| rows.iter().filter_map(|&row| Cell::at(row, column.index())).collect();
        Some(columns.iter().map(in_column).collect::<Vec<CellSet>>().into_iter().collect())
    })
}

/// Passes over "When 8 is removed from G4 the chain implies…", which restates the chain and claims nothing.
pub(super) fn pass_restatement(cursor: &mut Cursor) -> bool {
    let is_one = cursor.is_at_word_start() && cursor.word(&["when"]).is_some();
    if is_one {
        cursor.at += cursor.rest().iter().take_while(|&&it| it != '\n').count();
    }
    is_one
}

fn state(cursor: &mut Cursor) -> Option<State> {
    Some(if cursor.take(&["+", "-"])? == "+" { State::On } else { State::Off })
}

fn cells(cursor: &mut Cursor) -> Option<CellSet> {
    let mut cells = CellSet::EMPTY;
    for _ in 0..9 {
        cells |= cursor.cells().or_else(|| lettered_cells(cursor))?;
        if cursor.take(&["|", ","]).is_none() {
            break;
        }
    }
    Some(cells)
}

/// `+4[B7]`, or `-5(UR[BC14])` for a rectangle's guardians of that digit.
fn node(cursor: &mut Cursor) -> Option<Node> {
    cursor.attempt(|cursor| {
        let state = state(cursor)?;
        let (at, digit) = (cursor.at, cursor.digit()?);
        cursor.take(&["("])?;
        let is_rectangle = cursor.take(&["ur"]).is_some();
        let cells = cursor.maybe_bracketed(cells)?;
        cursor.take(&[")"])?;
        Some(Node { is_unfamiliar: is_rectangle, ..Node::new(Saying::of(digit, cells), state, at) })
    })
}

/// `-6(XW[-A5/-G5+G4-A4])`, which lists what becomes of each corner of an X-Wing.
fn x_wing(cursor: &mut Cursor) -> Option<Vec<Node>> {
    cursor.attempt(|cursor| {
        let digit = state(cursor).and_then(|_| cursor.digit())?;
        cursor.take(&["(xw("])?;
        let corner = |cursor: &mut Cursor| {
            cursor.take(&["/"]);
            let (state, at) = (state(cursor)?, cursor.at);
            Some(Node::new(Saying::of(digit, cells(cursor)?), state, at))
        };
        let corners = std::iter::from_fn(|| cursor.attempt(corner)).take(4).collect();
        cursor.take(&["))"]).map(|_| corners)
    })
}

pub(super) fn starts(mut cursor: Cursor) -> bool {
    let Some(first) = node(&mut cursor) else { return false };
    cursor.sees(x_wing) || node(&mut cursor).is_some_and(|second| first.state != second.state)
}

pub(super) fn read(cursor: &mut Cursor, _: &Context) -> Readings {
    let mut line = Line::default();
    loop {
        if let Some(corners) = x_wing(cursor) {
            line.nodes.extend(corners);
            line.remembers = true;
        } else if let Some(node) = node(cursor) {
            if !line.remembers && line.nodes.last().is_some_and(|last| last.state == node.state) {
                return Err(node.at - 1);
            }
            line.nodes.push(node);
        } else {
            return Ok(vec![Reasoning::Chain(line)]);
        }
    }
}
