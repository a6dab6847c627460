//! Steps that prove what a supposition showed, with only the facts that they need.

use lens_grid::{Candidate, CandidateSet, Conclusions, Member, Position};

use super::spread::Spread;
use crate::Deduction;
use crate::argument::{Chain, Pattern, Reason, Single, Stem, StrongLink};
use crate::net::NetBuilder;

fn of_pattern(position: &Position, pattern: &impl Pattern) -> Option<Deduction> {
    let fits = pattern.fits(position);
    let technique = fits.first()?;
    let step = Deduction::new(technique, pattern.conclusions(position), pattern.proof(position, technique));
    Some(Deduction { also: fits.without(technique), ..step })
}

/// A graph has no way to cite a single that is waiting to be placed, so that comes first, as its own step.
fn waiting_single(position: &Position, members: impl IntoIterator<Item = Member>) -> Option<Deduction> {
    let member = members.into_iter().find(|&member| position.options(member).len() == 1)?;
    of_pattern(position, &Single { member, placed: position.options(member).iter().next()? })
}

fn members_of<'a>(spread: &'a Spread, way: Vec<usize>) -> impl Iterator<Item = Member> + 'a {
    way.into_iter().filter_map(|fact| spread.facts[fact].member)
}

/// The next step towards showing that the mark is not as it was supposed.
pub(super) fn against(position: &Position, mark: Candidate, is_true: bool) -> Option<Deduction> {
    let others = position.options(Member::Cell(mark.cell)) - mark.into();
    // In a cell with two digits, to deny one is to suppose the other.
    let spread = match others.iter().next() {
        Some(other) if !is_true && others.len() == 1 => Spread::new(position, other, true),
        _ => Spread::new(position, mark, is_true),
    };
    let used = members_of(&spread, spread.way_to_clash()).chain([spread.emptied?]);
    waiting_single(position, used).or_else(|| {
        let (mut net, supposed) = (NetBuilder::new(position), spread.facts[0].candidates);
        net.contradiction(&spread, supposed)?;
        Deduction::of_free_graph(position, Conclusions::removing(supposed), net.finish())
    })
}

/// The next step towards removing `victim`, which both of the member's options rule out.
pub(super) fn by_cases(position: &Position, member: Member, victim: Candidate) -> Option<Deduction> {
    let cases: Vec<Spread> =
        position.options(member).iter().map(|it| Spread::new(position, it, true)).collect();
    let ends: Vec<usize> = cases.iter().map(|case| case.excluder(victim)).collect::<Option<_>>()?;
    let used = cases.iter().zip(&ends).flat_map(|(case, &end)| members_of(case, case.way_to(end)));
    if let Some(single) = waiting_single(position, used.chain([member])) {
        return Some(single);
    }
    if let ([first, second], [0, 0]) = (&cases[..], &ends[..]) {
        let link =
            StrongLink { from: first.mark.into(), to: second.mark.into(), reason: Reason::Member(member) };
        return of_pattern(position, &Chain::new(vec![link])?);
    }
    let mut net = NetBuilder::new(position);
    Stem::Member(member).add_sets(&mut net.graph);
    let ends: Vec<usize> = cases.iter().zip(ends).map(|(case, end)| net.case(case, end)).collect();
    let victims: CandidateSet =
        net.graph.candidates_of(ends.iter().copied()).common_rivals() & *position.candidates();
    net.graph.add_cause(victims, &ends, &[0]);
    Deduction::of_free_graph(position, Conclusions::removing(victims), net.finish())
}
