//! Chains that people write in Eureka notation: read, judged link by link, and named.
//!
//! Every term, sign and claim is either judged or refused as unreadable. Only prose is passed over.

mod claims;
mod judge;
mod links;
mod post;
mod syntax;
mod terms;
mod verdict;
mod written;

pub use post::find_chain;

use self::judge::{Judge, Linking};
use self::written::Written;
use crate::grid::{CellSet, Position};
use crate::proof::Deduction;
use crate::proof::graph::Graph;
use crate::words::Complaint;

/// What stands in the way of a chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Objection {
    Empty,
    TooLong,
    Unreadable { line: usize, column: usize },
    Link,
    Conclusion,
}

pub(crate) struct Refusal {
    pub objection: Objection,
    pub complaint: Complaint,
    /// As much of the chain as holds, if it could be read.
    pub held: Option<Box<Graph>>,
}

impl Objection {
    fn because(self, message: String, cells: CellSet) -> Refusal {
        Refusal { objection: self, complaint: Complaint { message, cells }, held: None }
    }
}

pub(crate) fn judge_chain(position: &Position, eureka: &str) -> Result<Deduction, Refusal> {
    let written = Written::read(eureka)?;
    let judged = |linking: Linking| {
        let mut judge = Judge::new(position, &written, linking);
        let deduction = judge.follow().and_then(|chain| verdict::conclude(position, &written, chain));
        deduction.map_err(|refusal| Refusal { held: Some(Box::new(judge.graph)), ..refusal })
    };
    judged(Linking::Shared).or_else(|refusal| judged(Linking::Outermost).map_err(|_| refusal))
}
