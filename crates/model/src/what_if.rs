//! A supposition followed round by round, with its words and its proof.

use lens_grid::{Candidate, Member, Position};
use lens_messages::msg;
use lens_proof::what_if::{Supposition, WhatIf};
use lens_words::what_if::{question, standing, way_to};
use serde::{Deserialize, Serialize};

use super::{Error, ErrorCode, Step};

/// What to suppose, and how much of it to look at.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Inquiry {
    /// A mark that is true or false, or both of a pair.
    pub suppose: Supposition,
    /// How many rounds of singles to follow. By default, all.
    pub round: Option<usize>,
    /// A consequence to be shown the way to.
    pub towards: Option<Candidate>,
}

/// What a supposition has led to.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Findings {
    /// "What if r1c1 is 5?"
    pub question: String,
    /// The round that these are the findings of.
    pub round: usize,
    /// The last that has anything new, or the first that ends in a contradiction.
    pub last_round: usize,
    /// Where things stand, in words.
    pub text: String,
    /// The way to the consequence that was asked about, a sentence at a time.
    pub way: Vec<String>,
    /// The cells and houses in which the supposed mark is one of a pair.
    pub pairs: Vec<Member>,
    /// They prove a contradiction, or what both of a pair agree on. Each holds after those before it.
    pub steps: Vec<Step>,
}

impl Inquiry {
    /// Follows the supposition. It never looks at the solution.
    pub fn follow(&self, position: &Position) -> Result<WhatIf, Error> {
        WhatIf::new(position, self.suppose, self.round)
            .ok_or_else(|| Error::new(ErrorCode::Option, msg!(cannot_suppose)))
    }
}

/// Follows a supposition with singles alone, and says what came of it.
pub fn what_if(position: &Position, inquiry: &Inquiry) -> Result<Findings, Error> {
    let followed = inquiry.follow(position)?;
    let mut reached = position.clone();
    let steps = followed.proof(inquiry.towards).into_iter().map(|deduction| {
        let step = Step::new(&reached, deduction);
        reached.apply(&step.conclusions());
        step
    });
    let mut pairs: Vec<Member> = Vec::new();
    for member in followed.spreads.iter().take(1).flat_map(|spread| spread.mark.members()) {
        let options = position.options(member);
        if options.len() == 2 && !pairs.iter().any(|&known| position.options(known) == options) {
            pairs.push(member);
        }
    }
    let way = inquiry.towards.map_or_else(Vec::new, |mark| way_to(&followed, mark));
    Ok(Findings {
        question: question(&followed).sentence(),
        round: followed.round,
        last_round: followed.last_round,
        text: standing(&followed).sentence(),
        way: way.iter().map(|sentence| sentence.sentence()).collect(),
        pairs,
        steps: steps.collect(),
    })
}
