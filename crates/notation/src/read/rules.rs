//! SudoRules' chains and whips: `r3c1{n5 n6} - r2n6{c1 c7} - b3n7{r2c7 .}`. Each term is a cell, or a
//! digit in a house, with its false option and then its true one. A dot says that none is left.

use super::cursor::Cursor;
use super::{Context, Readings};
use crate::tree::{Lack, Line, Node, Reasoning, Saying};
use lens_grid::{CandidateSet, Digit, Member};
use lens_proof::graph::{LinkKind, State};

/// `r3c1` or `r2n6`.
fn member(cursor: &mut Cursor) -> Option<Member> {
    let houses = cursor.houses()?;
    match cursor.numbered('n').as_deref() {
        Some(&[digit]) => Some(Member::House(digit, houses.single()?)),
        Some(_) => None,
        None => {
            houses.pair().and_then(|(row, column)| (row.cells() & column.cells()).single()).map(Member::Cell)
        }
    }
}

/// `n5`, `c456` or `r2c7`.
fn option(cursor: &mut Cursor, member: Member) -> Option<Saying> {
    cursor.skip_spaces();
    let options = match member {
        Member::Cell(cell) => cursor.numbered('n')?.iter().map(|digit: &Digit| digit.at(cell)).collect(),
        Member::House(digit, house) => {
            let cells = cursor.cells().or_else(|| Some(cursor.houses()?.cells() & house.cells()))?;
            CandidateSet::from(digit.among(Some(cells).filter(|it| it.is_subset(house.cells()))?))
        }
    };
    (!options.is_empty()).then_some(Saying::Any(options))
}

fn term(cursor: &mut Cursor) -> Option<[Node; 2]> {
    cursor.attempt(|cursor| {
        cursor.skip_spaces();
        let (at, member) = (cursor.at, member(cursor)?);
        cursor.take(&["("])?;
        let lost = option(cursor, member)?;
        let left = cursor.take(&["."]).map(|_| Saying::Clash(Lack::Member(member)));
        let left = left.or_else(|| option(cursor, member))?;
        cursor.take(&[")"])?;
        Some([Node::new(lost, State::Off, at), Node::new(left, State::On, at)])
    })
}

pub(super) fn starts(cursor: Cursor) -> bool {
    cursor.sees(term)
}

pub(super) fn read(cursor: &mut Cursor, _: &Context) -> Readings {
    let is_bivalue = Cursor::starts(&cursor.text[..cursor.at]).any(|it| it.faces(&["biv"]));
    let mut nodes = Vec::new();
    loop {
        nodes.extend(term(cursor).ok_or(cursor.at)?);
        let is_over = matches!(nodes.last(), Some(Node { saying: Saying::Clash(_), .. }));
        if is_over || cursor.attempt(|it| it.sign().filter(|&sign| sign == LinkKind::Weak)).is_none() {
            let chain = Reasoning::Chain(Line { nodes: nodes.clone(), ..Line::default() });
            let whip = Reasoning::Whip(Line { nodes, closing: None, remembers: true });
            return Ok(match (is_over, is_bivalue) {
                (true, _) => vec![whip],
                (false, true) => vec![chain],
                (false, false) => vec![chain, whip],
            });
        }
    }
}
