//! Holds a tree of claims against the board: first each link, then each conclusion.
//!
//! A node is a `Statement`, so that a candidate, a group, a locked set and a chain in brackets are all
//! judged alike. Each strong link yields the truths that it rests on, and the graph is drawn from those.

mod argued;
mod coloring;
mod faults;
mod guardians;
mod line;
mod named;
mod patterns;
mod statement;
mod strong;
mod verdict;

pub use self::named::{Finder, Named, Quest, judge_naming};

use self::argued::Argued;
use self::line::Judge;
use self::statement::Sense;
use self::verdict::Outcome;
use super::draw::draw;
use super::refusal::{Objection, Refusal};
use super::tree::{Line, Prose, Reasoning, Saying, Written};
use lens_grid::{CandidateSet, CellSet, DigitSet, Position};
use lens_messages::{Term, msg, term};
use lens_proof::{Deduction, Flaw};

static LINKS_HOLD: Term = term!(links_hold);

/// The steps that the move makes, each verified. There are several where no one graph has all its conclusions.
pub fn judge(position: &Position, written: &Written) -> Result<Vec<Deduction>, Refusal> {
    let mut furthest: Option<Refusal> = None;
    for reasoning in &written.readings {
        for senses in senses(reasoning) {
            match judge_as(position, written, reasoning, &senses) {
                Ok(deductions) => return Ok(deductions),
                Err(refusal) if furthest.as_ref().is_none_or(|it| it.progress() < refusal.progress()) => {
                    furthest = Some(refusal);
                }
                Err(_) => {}
            }
        }
    }
    Err(furthest.unwrap_or_else(|| nothing_follows(false)))
}

/// The ways to take nodes with several digits. Each way is a list of senses that must all hold.
fn senses(reasoning: &Reasoning) -> Vec<Vec<Sense>> {
    let lines: &[Line] = match reasoning {
        Reasoning::Chain(line) | Reasoning::Whip(line) => std::slice::from_ref(line),
        Reasoning::Cases(lines) => lines,
        Reasoning::Pattern(_) => &[],
    };
    let nodes = || lines.iter().flat_map(|line| &line.nodes);
    let has_several = nodes().any(|node| matches!(&node.saying, Saying::Digits(it, _) if it.len() > 1));
    if !has_several {
        return vec![vec![Sense::Locked]];
    }
    let mut senses = vec![vec![Sense::Locked], vec![Sense::Ordered], vec![Sense::Any]];
    let digits: DigitSet = nodes().map(|node| node.saying.named().digits()).collect();
    if nodes().all(|node| node.saying.named().digits() == digits) {
        senses.insert(0, digits.iter().map(Sense::Each).collect());
    }
    senses
}

fn judge_as(
    position: &Position,
    written: &Written,
    reasoning: &Reasoning,
    senses: &[Sense],
) -> Result<Vec<Deduction>, Refusal> {
    let mut arguments = Vec::new();
    for &sense in senses {
        let judge = Judge { position, setting: &written.setting, sense };
        match reasoning {
            Reasoning::Pattern(parts) => {
                return patterns::judge(position, parts, &written.claims).map(|it| vec![it]);
            }
            Reasoning::Chain(line) => arguments.push(judge.chain(line)?),
            Reasoning::Cases(lines) => arguments.push(judge.cases(lines)?),
            Reasoning::Whip(line) => {
                for target in targets(position, written)?.iter() {
                    arguments.push(judge.whip(line, target.into())?);
                }
            }
        }
    }
    let with_partial = |refusal: Refusal| match arguments.first() {
        Some(first) => first.shown.with_partial(refusal),
        None => refusal,
    };
    conclude(position, written, &arguments).map_err(with_partial)
}

/// A whip does not say what it supposes, except by what it removes.
fn targets(position: &Position, written: &Written) -> Result<CandidateSet, Refusal> {
    let claims = written.claims.iter().filter(|claim| !claim.places && claim.prose != Prose::Aftermath);
    let named = claims.fold(CandidateSet::EMPTY, |all, claim| all | claim.named());
    match named & *position.candidates() {
        _ if named.is_empty() => {
            let message = msg!(whip_without_conclusion);
            Err(Objection::Unreadable.because(message, CellSet::EMPTY))
        }
        present if present.is_empty() => {
            Outcome::new(position, present, &[], LINKS_HOLD).needed_by(&written.claims)
        }
        present => Ok(present),
    }
}

fn conclude(position: &Position, written: &Written, arguments: &[Argued]) -> Result<Vec<Deduction>, Refusal> {
    let all = |part: fn(&Argued) -> CandidateSet| {
        arguments.iter().fold(CandidateSet::EMPTY, |all, it| all | part(it))
    };
    let ends = if let [only] = arguments { &only.ends[..] } else { &[] };
    let claimed = Outcome::new(position, all(|it| it.reach), ends, LINKS_HOLD).needed_by(&written.claims)?;
    let mut wanted = match claimed | all(|it| it.victims) {
        named if named.is_empty() => all(|it| it.point) & *position.candidates(),
        named => named,
    };
    if wanted.is_empty() {
        return Err(nothing_follows(arguments.iter().any(|it| it.is_loop)));
    }
    let mut deductions = Vec::new();
    for argued in arguments {
        let own = wanted & argued.reach;
        let drawn = draw(position, &argued.plan, own).map_err(undrawn)?;
        wanted -= own;
        deductions.extend(drawn);
    }
    Ok(deductions)
}

fn nothing_follows(is_loop: bool) -> Refusal {
    let message = match is_loop {
        true => {
            msg!(idle_loop)
        }
        false => msg!(idle_chain),
    };
    Objection::Conclusion.because(message, CellSet::EMPTY)
}

/// For reasoning that seemed to hold, but that has no verified graph.
fn undrawn(flaw: Flaw) -> Refusal {
    let (objection, message) = match flaw {
        Flaw::NeedsOneSolution => (Objection::Link, msg!(needs_one_solution)),
        _ => (Objection::Unreadable, msg!(undrawable)),
    };
    objection.because(message, CellSet::EMPTY).at(usize::MAX - 1)
}
