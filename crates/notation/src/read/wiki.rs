//! SudokuWiki's chains: `+4[B7]-4[B2]+7[B2]`. Plus is true and minus false, and rows are letters.

use super::cursor::Cursor;
use super::{Context, Readings};
use crate::tree::{Line, Node, Reasoning, Saying};
use lens_grid::{Cell, CellSet, Digit};
use lens_proof::graph::State;

const ROWS: &str = "abcdefghj";

/// `B7`, or `B78` for two cells of that row.
pub(super) fn lettered_cells(cursor: &mut Cursor) -> Option<CellSet> {
    cursor.attempt(|cursor| {
        cursor.skip_spaces();
        let row = ROWS.find(cursor.peek()?)?;
        cursor.at += 1;
        Some(cursor.digits()?.iter().filter_map(|column: &Digit| Cell::at(row, column.index())).collect())
    })
}

fn node(cursor: &mut Cursor) -> Option<Node> {
    cursor.attempt(|cursor| {
        let state = if cursor.take(&["+", "-"])? == "+" { State::On } else { State::Off };
        let (at, digit) = (cursor.at, cursor.digit()?);
        cursor.take(&["("])?;
        let mut cells = CellSet::EMPTY;
        for _ in 0..9 {
            cells |= cursor.cells().or_else(|| lettered_cells(cursor))?;
            if cursor.take(&["|", ","]).is_none() {
                break;
            }
        }
        cursor.take(&[")"])?;
        Some(Node::new(Saying::of(digit, cells), state, at))
    })
}

pub(super) fn starts(mut cursor: Cursor) -> bool {
    node(&mut cursor).zip(node(&mut cursor)).is_some_and(|(first, second)| first.state != second.state)
}

pub(super) fn read(cursor: &mut Cursor, _: &Context) -> Readings {
    let mut nodes: Vec<Node> = Vec::new();
    while let Some(node) = node(cursor) {
        if nodes.last().is_some_and(|last| last.state == node.state) {
            return Err(node.at - 1);
        }
        nodes.push(node);
    }
    Ok(vec![Reasoning::Chain(Line { nodes, ..Line::default() })])
}
