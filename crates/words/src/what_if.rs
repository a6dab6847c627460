//! Words for a supposition that is being followed round by round.

use lens_grid::{Candidate, Member};
use lens_messages::{Arg, Message, msg};
use lens_proof::what_if::{Spread, Supposition, WhatIf};

use super::phrases::{clauses, is_false, is_true};

/// More than this are counted and not named.
const MOST_NAMED: usize = 4;

fn supposed(spread: &Spread) -> Arg {
    if spread.is_true { is_true(spread.mark.into()) } else { is_false(spread.mark.into()) }
}

/// "What if r1c1 is 5?"
pub fn question(what_if: &WhatIf) -> Message {
    match what_if.supposition {
        Supposition::True(mark) => msg!(what_if, fact = is_true(mark.into())),
        Supposition::False(mark) => msg!(what_if, fact = is_false(mark.into())),
        Supposition::Both(member) => msg!(what_if, fact = is_true(what_if.position.options(member))),
    }
}

fn lack(member: Member) -> Message {
    match member {
        Member::Cell(cell) => msg!(lack_in_cell, cell),
        Member::House(digit, house) => msg!(lack_in_house, house, digit),
    }
}

/// Where things stand after the round on show.
pub fn standing(what_if: &WhatIf) -> Message {
    if let Some((spread, member)) = what_if.failed().and_then(|spread| Some((spread, spread.emptied?))) {
        let Candidate { digit, cell } = spread.mark;
        let verdict = if spread.is_true {
            msg!(cannot_be, cells = cell, digits = digit)
        } else {
            msg!(is_placed, cell, digit)
        };
        return match spread.way_to_clash().first() {
            Some(0) => msg!(what_if_fails, fact = supposed(spread), lack = lack(member), verdict),
            _ => msg!(what_if_broken, lack = lack(member)),
        };
    }
    let first = match &what_if.spreads[..] {
        [spread] => round_of(spread, what_if.round),
        _ => agreement(what_if),
    };
    if what_if.round < what_if.last_round || !what_if.false_in_both().is_empty() {
        return first;
    }
    let is_full = |spread: &Spread| spread.true_by(what_if.round).len() == what_if.position.open().len();
    let second = if what_if.spreads.iter().any(is_full) { msg!(what_if_fills) } else { msg!(what_if_stalls) };
    msg!(two_sentences, first, second)
}

fn round_of(spread: &Spread, round: usize) -> Message {
    let found = spread.facts.iter().filter(|fact| fact.round == round).map(|fact| is_true(fact.candidates));
    match (round, found.clone().count()) {
        (0, _) if spread.is_true => msg!(what_if_rules_out, count = spread.false_by(0).len()),
        (0, _) => msg!(suppose, fact = supposed(spread)),
        (_, count) if count > MOST_NAMED => msg!(what_if_many_follow, count),
        _ => msg!(what_if_follow, facts = Arg::list(found)),
    }
}

fn agreement(what_if: &WhatIf) -> Message {
    let (placed, removed) = (what_if.true_in_both(), what_if.false_in_both());
    match removed.len() {
        0 => msg!(what_if_no_agreement),
        count if count + placed.len() > MOST_NAMED => msg!(what_if_many_agree, count),
        _ => msg!(what_if_agree, verdict = clauses(placed, removed)),
    }
}

/// How the supposition settles the mark, a sentence at a time. It is empty if it does not, so far.
pub fn way_to(what_if: &WhatIf, mark: Candidate) -> Vec<Message> {
    let mut sentences = Vec::new();
    for spread in &what_if.spreads {
        let Some(end) = spread.fact_about(mark, what_if.round) else { continue };
        sentences.extend(spread.way_to(end).into_iter().filter_map(|fact| tell(what_if, spread, fact)));
        if spread.excluder(mark).is_some() && mark != spread.mark {
            sentences.push(msg!(what_if_excludes, cell = mark.cell, digit = mark.digit));
        }
    }
    sentences
}

fn tell(what_if: &WhatIf, spread: &Spread, number: usize) -> Option<Message> {
    let fact = spread.facts[number];
    let Some(member) = fact.member else { return Some(msg!(suppose, fact = supposed(spread))) };
    let Candidate { digit, cell } = fact.candidates.iter().next()?;
    Some(match member {
        _ if what_if.position.options(member).len() == 1 => msg!(what_if_anyway, cell, digit),
        Member::Cell(_) => msg!(what_if_last_digit, cell, digit),
        Member::House(_, house) => msg!(what_if_last_place, house, cell, digit),
    })
}
