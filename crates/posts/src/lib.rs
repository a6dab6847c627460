//! A forum post as its grids and its moves in order, each judged in the position that its writer meant.
//!
//! ```
//! use lens_posts::{Verdict, read_post};
//! use lens_model::Technique;
//! use lens_solver::{Request, generate};
//!
//! let request = Request { technique: Some(Technique::WWing), ..Request::default() };
//! let example = generate(&request)?.example.ok_or("no example")?;
//! let post = read_post(&format!("{}\nTry this:\n{}", example.position, example.step.notation))?;
//! assert_eq!(post.moves[0].verdict, Verdict::Holds);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod budget;
mod ending;
mod grids;
mod log;
mod moves;
mod reader;
mod stages;
mod standing;
mod thread;

pub use ending::Ending;
use lens_messages::msg;
use lens_model::support::{Excerpt, excerpts};
use lens_model::{Error, ErrorCode, Position};
pub use moves::{Move, Verdict};
use serde::Serialize;

use crate::budget::Budget;
use crate::grids::Grids;
use crate::standing::is_within;

/// The longest post that is read, in bytes. Up to there, the time grows in step with the length.
pub const LONGEST_POST: usize = 256 << 10;

/// A post, read and judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Post {
    /// Its first grid.
    #[cfg_attr(feature = "typescript", ts(as = "lens_model::support::PositionRecord"))]
    pub position: Position,
    /// In the order written. A move that takes several graphs is listed once for each.
    pub moves: Vec<Move>,
}

/// Reads a post's grids and moves. It fails only if the post is too long, or no grid can be read.
pub fn read_post(text: &str) -> Result<Post, Error> {
    if text.len() > LONGEST_POST {
        let message = msg!(post_too_long, kibibytes = LONGEST_POST >> 10);
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let excerpts = without_announcements(excerpts(&text));
    let grids = Grids::read(&text, &excerpts)?;
    let budget = Budget::new();
    let mut moves = Vec::new();
    for (grid, excerpts) in grids.with(&excerpts) {
        match &grid.shown {
            Ok(shown) => moves.extend(thread::judge(shown, &grid.marks, excerpts, &budget)),
            Err(fault) => {
                let unjudged = |excerpt: &Excerpt| Move::without_a_grid(excerpt, &grids.first, fault);
                moves.extend(excerpts.iter().map(unjudged));
            }
        }
    }
    Ok(Post { position: grids.first, moves })
}

/// A line that only claims what the next move does is its heading, and that move answers for both.
fn without_announcements(excerpts: Vec<Excerpt>) -> Vec<Excerpt> {
    let mut kept: Vec<Excerpt> = Vec::new();
    for excerpt in excerpts {
        let is_announced_by = |heading: &mut Excerpt| {
            !heading.is_argued && !heading.claimed.is_empty() && is_within(&heading.claimed, &excerpt.claimed)
        };
        if excerpt.is_argued {
            kept.pop_if(is_announced_by);
        }
        kept.push(excerpt);
    }
    kept
}
