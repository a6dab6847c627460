//! SudoRules' chains and whips: `r3c1{n5 n6} - r2n6{c1 c7} - b3n7{r2c7 .}`. Each term is a cell, or a
//! digit in a house, with its false option and then its true one. A dot says that none is left.
//! YZF writes the same after the supposed candidate: `1r6c6 - r3c1(5=6) - 6r2(c1=c7) - 7b3(p4=.)`.

use super::cursor::Cursor;
use super::{Context, Readings};
use crate::tree::{Lack, Line, Node, Reasoning, Saying};
use lens_grid::{CandidateSet, Digit, Member};
use lens_proof::graph::{LinkKind, State};

/// `r3c1`, `r2n6` or `6r2`.
fn member(cursor: &mut Cursor) -> Option<Member> {
    let before = cursor.digits();
    let houses = cursor.houses()?;
    match before.or_else(|| cursor.numbered('n')).as_deref() {
        Some(&[digit]) => Some(Member::House(digit, houses.single()?)),
        Some(_) => None,
        None => {
            houses.pair().and_then(|(row, column)| (row.cells() & column.cells()).single()).map(Member::Cell)
        }
    }
}

/// `n5` or `5`; `c456`, `r2c7` or `p4`.
fn option(cursor: &mut Cursor, member: Member) -> Option<Saying> {
    cursor.skip_spaces();
    let options = match member {
        Member::Cell(cell) => {
            let digits = cursor.numbered('n').or_else(|| cursor.digits())?;
            digits.iter().map(|digit: &Digit| digit.at(cell)).collect()
        }
        Member::House(digit, house) => {
            let nth = |number: &Digit| house.cells().iter().nth(number.index());
            let by_place = cursor.numbered('p').map(|places| places.iter().filter_map(nth).collect());
            let cells = by_place
                .or_else(|| cursor.cells())
                .or_else(|| Some(cursor.houses()?.cells() & house.cells()))?;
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
        cursor.take(&["="]);
        let left = cursor.take(&["."]).map(|_| Saying::Clash(Lack::Member(member)));
        let left = left.or_else(|| option(cursor, member))?;
        cursor.take(&[")"])?;
        Some([Node::new(lost, State::Off, at), Node::new(left, State::On, at)])
    })
}

/// YZF's `1r6c6 -`.
fn supposed(cursor: &mut Cursor) -> Option<Node> {
    cursor.attempt(|cursor| {
        let [node] = <[Node; 1]>::try_from(cursor.term(&[])?).ok()?;
        cursor.take(&["-"]).map(|_| node)
    })
}

/// `r3c1(5=6)` is Eureka too, so YZF's whip is known only by the dot at its end.
pub(super) fn starts(mut cursor: Cursor) -> bool {
    let is_ended = |cursor: Cursor| cursor.rest().windows(3).any(|it| it == ['=', '.', ')']);
    let is_by_yzf = supposed(&mut cursor).is_some();
    let start = cursor;
    term(&mut cursor).is_some()
        && if is_by_yzf { is_ended(start) } else { !start.text[start.at..cursor.at].contains(&'=') }
}

pub(super) fn read(cursor: &mut Cursor, _: &Context) -> Readings {
    let is_bivalue = Cursor::starts(&cursor.text[..cursor.at]).any(|it| it.faces(&["biv"]));
    let supposed = supposed(cursor);
    let mut nodes = Vec::from_iter(supposed.clone());
    loop {
        nodes.extend(term(cursor).ok_or(cursor.at)?);
        let is_over = matches!(nodes.last(), Some(Node { saying: Saying::Clash(_), .. }));
        if is_over || cursor.attempt(|it| it.sign().filter(|&sign| sign == LinkKind::Weak)).is_none() {
            if supposed.is_some() {
                return Ok(vec![Reasoning::Cases(vec![Line { nodes, closing: None, remembers: true }])]);
            }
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
