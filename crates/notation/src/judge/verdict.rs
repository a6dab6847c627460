//! Whether what a move proves is what its writer claims.

use super::statement::Statement;
use crate::refusal::{Objection, Refusal};
use crate::tree::{Claim, Prose};
use lens_grid::{Candidate, CandidateSet, Conclusions, Position, Trial};
use lens_messages::{Arg, Message, Term, msg};

/// A position before and after all that some reasoning proves.
pub(super) struct Outcome<'a> {
    before: &'a Position,
    after: Position,
    /// All that is ruled out, whether or not it is still pencilled in.
    reach: CandidateSet,
    /// One of these is true. A pattern has none.
    ends: &'a [Statement],
    /// "Every link holds".
    concession: Term,
}

impl<'a> Outcome<'a> {
    pub fn new(before: &'a Position, reach: CandidateSet, ends: &'a [Statement], concession: Term) -> Self {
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

    fn refuse(&self, fault: Message, about: CandidateSet) -> Refusal {
        Objection::Conclusion.because(msg!(holds_but, fault, concession = self.concession), about.cells())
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
            return Err(self.refuse(msg!(claim_already_placed, cell, digit), solved));
        }
        let standing = claimed & *self.after.candidates();
        let Some(target) = standing.iter().next() else { return Ok(()) };
        let missed = self.ends.iter().filter(|end| !end.rivals().contains(target)).map(Statement::phrase);
        let fault = msg!(claim_stays, digit = target.digit, cell = target.cell, ends = Arg::list(missed));
        Err(self.refuse(fault, standing))
    }

    /// A single that the eliminations leave may be claimed too, and so may a pair, as in `r1c12=34`.
    fn check_placed(&self, claim: &Claim) -> Result<CandidateSet, Refusal> {
        let claimed = claim.named();
        let others = self.before.select(lens_grid::DigitSet::ALL, claimed.cells()) - claimed;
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
                let fault = msg!(claim_not_forced, cell = placed.cell, digit = placed.digit);
                return Err(self.refuse(fault, placed.into()));
            };
            needed |=
                if rivals.is_subset(&self.reach) { rivals } else { self.before.options(member) & rivals };
        }
        Ok(needed)
    }
}

fn idle(claimed: CandidateSet) -> Refusal {
    let message = msg!(nothing_to_remove, digits = claimed.digits(), cells = claimed.cells().compact());
    Objection::Conclusion.because(message, claimed.cells())
}
