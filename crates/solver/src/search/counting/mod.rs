//! The patterns that count several digits in several houses.
//!
//! In a count that comes out even, each cover holds exactly one true candidate of the base. So the
//! solution says at once how many covers each digit can afford, and the searches give up on the rest.

mod cells;
mod crossings;
mod exocet;
mod multi_fish;

use lens_model::argument::Balance;

pub(super) use self::cells::{msls, sk_loops};
pub(super) use self::crossings::{almost_locked_candidates, fireworks};
pub(super) use self::exocet::exocets;
pub(super) use self::multi_fish::multi_fish;
use crate::findings::Findings;
use crate::size::Extent;

fn offer(balance: &Balance, findings: &mut Findings) {
    findings.offer_pattern(balance, || Extent::Cells(balance.base.len()).into());
}
