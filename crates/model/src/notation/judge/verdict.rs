//! Whether what a move proves is what its writer claims.

use super::statement::Statement;
use crate::grid::{Candidate, CandidateSet, Position, Trial};
use crate::notation::refusal::{Objection, Refusal};
use crate::notation::tree::{Claim, Prose};
use crate::proof::Conclusions;
use crate::words::prose::list;

/// A position before and after all that some reasoning proves.
pub(super) struct Outcome<'a> {
    before: &'a Position,
    after: Position,
    /// All that is ruled out, whether or not it is still pencilled in.
    reach: CandidateSet,
    /// One of these is true. A pattern has none.
    ends: &'a [Statement],
    /// "Every link holds".
    concession: &'static str,
}

impl<'a> Outcome<'a> {
    pub fn new(
        before: &'a Position,
        reach: CandidateSet,
        ends: &'a [Statement],
        concession: &'static str,
    ) -> Self {
        let mut after = before.clone();
        after.apply(&Conclusions::removing(reach));
        Self { before, after, reach, ends, concession }
    }

    /// The candidates that have to go for every claim to be true.
    pub fn needed_by(&self, claims: &[Claim]) -> Result<CandidateSet, Refusal> {
        let mut needed = CandidateSet::EMPTY;
        for claim in claims {
            needed |= self.check(claim).map_err(|refusal| refusal.at(claim.at))?;
        }
        let removes = |claim: &&Claim| !claim.places && claim.prose == Prose::Conclusion;
        match claims.iter().find(removes) {
            Some(claim) if needed.is_empty() => Err(idle(claim.named()).at(claim.at)),
            _ => Ok(needed),
        }
    }

    fn refuse(&self, fault: String, about: CandidateSet) -> Refusal {
        Objection::Conclusion.because(format!("{}, but {fault}.", self.concession), about.cells())
    }

    fn check(&self, claim: &Claim) -> Result<CandidateSet, Refusal> {
        let claimed = claim.named();
        if claim.prose == Prose::Aftermath && self.follows_by_singles(claim) {
            return Ok(CandidateSet::EMPTY);
        }
        if claim.places {
            return self.check_placed(claim);
        }
        self.check_gone(claimed)?;
        // A block may sweep in cells that lack the digit. One that is beside the point altogether is a slip.
        let blocks = claim.blocks.iter().map(|&block| CandidateSet::product(claim.digits, block));
        match blocks
            .filter(|_| claim.prose == Prose::Conclusion)
            .find(|&block| (block & self.reach).is_empty())
        {
            Some(stray) => Err(idle(stray)),
            None => Ok(claimed & *self.before.candidates()),
        }
    }

    fn follows_by_singles(&self, claim: &Claim) -> bool {
        let mut trial = Trial::new(&self.after);
        let (is_sound, claimed) = (trial.settle(), claim.named());
        let is_placed = claimed.is_subset(trial.alive()) && !claimed.cells().meets(trial.open());
        let is_gone = (claimed & *trial.alive()).is_empty() && !claimed.is_subset(&self.reach);
        is_sound && if claim.places { is_placed } else { is_gone }
    }

    fn check_gone(&self, claimed: CandidateSet) -> Result<(), Refusal> {
        let solved = claimed & self.before.placed();
        if let Some(Candidate { digit, cell }) = solved.iter().next() {
            return Err(self.refuse(format!("{cell} is already {digit}"), solved));
        }
        let standing = claimed & *self.after.candidates();
        let Some(target) = standing.iter().next() else { return Ok(()) };
        let missed = self.ends.iter().filter(|end| !end.rivals().contains(target)).map(Statement::phrase);
        let reason = match list(missed, "or") {
            ends if ends.is_empty() => ends,
            ends => format!(": it is not ruled out by {ends}"),
        };
        Err(self.refuse(format!("the {} in {} stays{reason}", target.digit, target.cell), standing))
    }

    /// A single that the eliminations leave may be claimed too, and so may a pair, as in `r1c12=34`.
    fn check_placed(&self, claim: &Claim) -> Result<CandidateSet, Refusal> {
        let claimed = claim.named();
        let others = self.before.select(crate::grid::DigitSet::ALL, claimed.cells()) - claimed;
        if claim.digits.len() > 1
            && claimed.cells().is_subset(self.before.open())
            && others.is_subset(&self.reach)
        {
            return Ok(others);
        }
        let mut needed = CandidateSet::EMPTY;
        for placed in (claimed - self.before.placed()).iter() {
            let rivals = placed.rivals() & *self.before.candidates();
            let is_last_option = |member: &_| self.after.options(*member) == placed.into();
            let Some(member) = placed.members().into_iter().find(is_last_option) else {
                let fault = format!("it does not follow that {} is {}", placed.cell, placed.digit);
                return Err(self.refuse(fault, placed.into()));
            };
            needed |=
                if rivals.is_subset(&self.reach) { rivals } else { self.before.options(member) & rivals };
        }
        Ok(needed)
    }
}

fn idle(claimed: CandidateSet) -> Refusal {
    let message = format!("There is no {} to remove in {}.", list(claimed.digits(), "or"), claimed.cells());
    Objection::Conclusion.because(message, claimed.cells())
}
