//! Chains that people write in Eureka notation: read, judged link by link, and named.

mod claims;
mod judge;
mod syntax;
mod written;

pub use written::find_chain;

use self::judge::Judge;
use self::written::Written;
use crate::{Deduction, Error, ErrorCode, Position, Step, Technique};

/// A person's chain as a step, with all that it places or removes.
///
/// A chain that fails gives an error whose `partial` holds as much of it as is true.
pub fn check(position: &Position, eureka: &str) -> Result<Step, Error> {
    let written = Written::read(eureka)?;
    let mut judge = Judge::new(position);
    let verdict = judge.follow(&written).and_then(|chain| {
        let nothing = || {
            let message = "Every link holds, but no candidate is ruled out by both ends of the chain.";
            Error::new(ErrorCode::BadConclusion, message)
        };
        let chain = chain.ok_or_else(nothing)?;
        let conclusions = chain.conclusions(position);
        written.claims.check(position, &chain, &conclusions)?;
        let fits = chain.fits(position);
        let technique = fits.first().filter(|_| !conclusions.is_empty()).ok_or_else(nothing)?;
        Ok(Deduction {
            also: fits.without(technique),
            ..Deduction::new(technique, conclusions, chain.proof(position, technique))
        })
    });
    verdict.map(|deduction| Step::new(position, deduction)).map_err(|error| {
        let link = (error.code == ErrorCode::BadLink).then_some(judge.graph.links.len());
        let so_far = Deduction::new(Technique::AlsAic, Default::default(), judge.graph.into_proof(None));
        Error { link, partial: Some(Box::new(Step::new(position, so_far))), ..error }
    })
}
