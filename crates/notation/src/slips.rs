//! Finds the right move that a wrong one is one slip away from: a mistyped digit, row or column, or a row
//! and a column that changed places. It works on the text, and so in every notation.

use super::{judge, read};
use itertools::Itertools;
use lens_grid::Position;
use lens_messages::{Message, msg};

/// Only so many digits are tried, those nearest to the fault.
const MOST_SUSPECTS: usize = 20;
/// In bytes. Each try reads the whole move again.
const LONGEST_MENDED: usize = 600;
/// In characters, on each side of the slip.
const WIDEST_QUOTE: usize = 8;

/// A move with one slip put right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mended {
    /// The whole move, which holds.
    pub text: String,
    /// "It holds with r2c6 in place of r3c6."
    pub remark: Message,
}

/// The mended move, if exactly one slip near the character `fault` explains the refusal.
pub fn mend(position: &Position, text: &str, fault: usize) -> Option<Mended> {
    let typed: Vec<char> = text.chars().collect();
    if text.len() > LONGEST_MENDED {
        return None;
    }
    let fault = fault.min(typed.len());
    let suspects = (0..typed.len()).filter(|&at| !alphabet(&typed, at).is_empty());
    let mut found: Option<(usize, Vec<char>)> = None;
    for at in suspects.sorted_by_cached_key(|at| at.abs_diff(fault)).take(MOST_SUSPECTS) {
        for retyped in retypings(&typed, at) {
            let text: String = retyped.iter().collect();
            let holds = read(&text).is_ok_and(|written| judge(position, &written).is_ok());
            if holds && found.replace((at, retyped)).is_some() {
                return None;
            }
        }
    }
    let (at, retyped) = found?;
    let remark = msg!(slip, right = quote(&retyped, at), wrong = quote(&typed, at));
    Some(Mended { text: retyped.iter().collect(), remark })
}

/// What could have been meant by the character there.
fn alphabet(typed: &[char], at: usize) -> &'static str {
    match typed[at.saturating_sub(1)..] {
        _ if typed[at].is_ascii_digit() => "123456789",
        ['[' | '|', 'A'..='J', '1'..='9', ..] if at > 0 => "ABCDEFGHJ",
        _ => "",
    }
}

fn retypings(typed: &[char], at: usize) -> Vec<Vec<char>> {
    let with = |character: char| [&typed[..at], &[character], &typed[at + 1..]].concat();
    // A digit that is written twice running counts once, which would drop a claim instead of mending it.
    let is_new = |it: &char| !typed[at.saturating_sub(1)..typed.len().min(at + 2)].contains(it);
    let mut retypings: Vec<Vec<char>> = alphabet(typed, at).chars().filter(is_new).map(with).collect();
    if let ['r' | 'R', row, 'c' | 'C', column, ..] = typed[at.saturating_sub(1)..]
        && row != column
        && at > 0
    {
        let mut swapped = typed.to_vec();
        swapped.swap(at, at + 2);
        retypings.push(swapped);
    }
    retypings
}

/// The term or the claim around that character.
fn quote(text: &[char], at: usize) -> String {
    let is_in_it = |it: &&char| it.is_alphanumeric() || "()[]<>=≠".contains(**it);
    let before = text[..at].iter().rev().take(WIDEST_QUOTE).take_while(is_in_it).count();
    let after = text[at..].iter().take(WIDEST_QUOTE + 1).take_while(is_in_it).count();
    let whole: String = text[at - before..at + after].iter().collect();
    whole.trim_start_matches(['=', '>', ')']).trim_end_matches(['=', '(']).to_owned()
}
