//! What a chain that holds proves, and whether that is what its writer claims.

use super::claims::{Claim, Prose};
use super::written::Written;
use super::{Objection, Refusal};
use crate::grid::{Candidate, CandidateSet, Position};
use crate::proof::argument::Chain;
use crate::proof::{Conclusions, Deduction};
use crate::words::prose::list;

pub(super) fn conclude(
    position: &Position,
    written: &Written,
    chain: Option<Chain>,
) -> Result<Deduction, Refusal> {
    let nothing = || {
        refuse(
            "Every link holds, but no candidate is ruled out by both ends of the chain.".into(),
            CandidateSet::EMPTY,
        )
    };
    let chain = chain.ok_or_else(nothing)?;
    let outcome = Outcome::new(position, &chain);
    written.claims.iter().try_for_each(|claim| outcome.check(claim))?;
    if chain.is_loop() && outcome.conclusions.is_empty() {
        let message = "Every link holds, and the chain closes into a loop. But its weak links have nothing left to remove.";
        return Err(refuse(message.into(), CandidateSet::EMPTY));
    }
    let fits = chain.fits(position);
    let technique = fits.first().filter(|_| !outcome.conclusions.is_empty()).ok_or_else(nothing)?;
    let proof = chain.proof(position, technique);
    Ok(Deduction { also: fits.without(technique), ..Deduction::new(technique, outcome.conclusions, proof) })
}

fn refuse(message: String, about: CandidateSet) -> Refusal {
    Objection::Conclusion.because(message, about.cells())
}

struct Outcome<'a> {
    before: &'a Position,
    after: Position,
    chain: &'a Chain,
    conclusions: Conclusions,
}

impl<'a> Outcome<'a> {
    fn new(before: &'a Position, chain: &'a Chain) -> Self {
        let (mut after, conclusions) = (before.clone(), chain.conclusions(before));
        after.apply(&conclusions);
        Self { before, after, chain, conclusions }
    }

    fn check(&self, claim: &Claim) -> Result<(), Refusal> {
        let blocks = claim.blocks.iter().map(|&block| CandidateSet::product(claim.digits, block));
        let claimed = blocks.clone().fold(CandidateSet::EMPTY, |all, block| all | block);
        if claim.places {
            return claimed.iter().try_for_each(|placed| self.check_placed(placed));
        }
        self.check_gone(claimed)?;
        if claim.prose == Prose::Title {
            return Ok(());
        }
        // A block may sweep in cells that lack the digit. One that is beside the point altogether is a slip.
        let removed = *self.before.candidates() - *self.after.candidates();
        let in_reach = removed | self.chain.reach(self.before);
        let stray = blocks.clone().find(|&block| (block & in_reach).is_empty());
        match stray.or((claimed & removed).is_empty().then_some(claimed)) {
            Some(idle) => Err(refuse(
                format!("There is no {} to remove in {}.", list(idle.digits(), "or"), idle.cells()),
                idle,
            )),
            None => Ok(()),
        }
    }

    fn check_gone(&self, claimed: CandidateSet) -> Result<(), Refusal> {
        let solved = claimed & self.before.placed();
        if let Some(Candidate { digit, cell }) = solved.iter().next() {
            return Err(refuse(format!("Every link holds, but {cell} is already {digit}."), solved));
        }
        let standing = claimed & (*self.after.candidates() | self.conclusions.placements);
        let Some(target) = standing.iter().next() else { return Ok(()) };
        let missed =
            [self.chain.start(), self.chain.end()].into_iter().filter(|end| !end.rivals().contains(target));
        let ends = list(missed.map(|end| format!("the {} in {}", end.digit, end.cells)), "or");
        let fault = format!("the {} in {} stays: it is not ruled out by {ends}", target.digit, target.cell);
        Err(refuse(format!("Every link holds, but {fault}."), standing))
    }

    /// A single that the eliminations leave may be claimed too.
    fn check_placed(&self, placed: Candidate) -> Result<(), Refusal> {
        let is_last_option = |member| self.after.options(member) == placed.into();
        if self.after.digit(placed.cell) == Some(placed.digit)
            || placed.members().into_iter().any(is_last_option)
        {
            return Ok(());
        }
        let message =
            format!("Every link holds, but it does not follow that {} is {}.", placed.cell, placed.digit);
        Err(refuse(message, placed.into()))
    }
}
