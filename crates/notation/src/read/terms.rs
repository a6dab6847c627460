//! One term of Eureka, such as `(2=8)r1c4`, and the signs between terms.

use super::cursor::Cursor;
use super::setting::{deadly, fish_lines};
use crate::tree::{Node, Saying};
use lens_grid::{CandidateSet, Cell, CellSet, Digit};
use lens_proof::graph::{LinkKind, State};

/// Labels that only say what the board shows anyway.
const PLAIN_LABELS: &[&str] =
    &["als", "aals", "ahs", "hp", "ht", "hq", "np", "nt", "nq", "lc", "er", "eri", "grp", "group"];
const LONGEST_LABEL: usize = 12;
const MOST_HALVES: usize = 9;

/// Digits inside a term, with the sign before them.
struct Run {
    sign: Option<LinkKind>,
    digits: Vec<Digit>,
    /// They are parted by `|`.
    is_choice: bool,
}

impl Run {
    fn of(digits: Vec<Digit>) -> Vec<Self> {
        vec![Self { sign: None, digits, is_choice: false }]
    }

    fn saying(self, cells: &[Cell]) -> Saying {
        let saying = Saying::Digits(self.digits, cells.to_vec());
        if self.is_choice { Saying::Any(saying.named()) } else { saying }
    }
}

impl Cursor<'_> {
    /// `-`, `=`, or one that names its reason, as `=UR=` does.
    pub fn sign(&mut self) -> Option<LinkKind> {
        if self.sees(Self::therefore) || self.faces(&["=/="]) {
            return None;
        }
        let sign = self.take(&["==", "=", "--", "-"])?;
        self.attempt(|cursor| cursor.maybe_bracketed(deadly).and_then(|_| cursor.take(&["==", "="])));
        Some(if sign.starts_with('=') { LinkKind::Strong } else { LinkKind::Weak })
    }

    /// `ALS:` or `hp(`, which says what sort of node follows. It tells whether we know the word.
    pub fn label(&mut self) -> Option<bool> {
        if self.word(PLAIN_LABELS).is_some() {
            self.take(&[":"]);
            return Some(true);
        }
        self.attempt(|cursor| {
            cursor.skip_spaces();
            let is_in_word = |it: &&char| it.is_ascii_alphabetic();
            let letters = cursor.rest().iter().take(LONGEST_LABEL).take_while(is_in_word).count();
            cursor.at += letters;
            let is_attached = cursor.peek() == Some('(') || cursor.take(&[":"]).is_some();
            (letters > 0 && is_attached).then_some(false)
        })
    }

    /// `(2=8)`, `(5)` or `(1|8=2)`.
    fn bracket(&mut self) -> Option<Vec<Run>> {
        self.take(&["("])?;
        let (mut runs, mut sign) = (Vec::new(), None);
        while runs.len() < MOST_HALVES {
            let mut run = Run { sign, digits: Vec::new(), is_choice: false };
            self.skip_spaces();
            while let Some(digits) = self.digits().filter(|_| run.digits.len() < 9) {
                run.digits.extend(digits);
                run.is_choice |= self.take(&[",", "|", "/", "&"]) == Some("|");
                self.skip_spaces();
            }
            runs.push(Some(run).filter(|run| !run.digits.is_empty())?);
            if self.take(&[")"]).is_some() {
                return Some(runs);
            }
            sign = Some(self.sign()?);
        }
        None
    }

    /// The digits that open a term, in a bracket or bare.
    fn runs(&mut self) -> Option<Vec<Run>> {
        self.attempt(Self::bracket).or_else(|| self.digits().map(Run::of))
    }

    /// Digits and cells, in either order: a node for each run of digits. Without digits, those before
    /// are `carried` over. The nodes' states are left to the caller.
    pub fn term(&mut self, carried: &[Digit]) -> Option<Vec<Node>> {
        self.attempt(|cursor| {
            cursor.skip_spaces();
            let at = cursor.at;
            let mut runs = cursor.runs();
            let has_strange_label = runs.is_some() && cursor.label() == Some(false);
            let is_torn = runs.is_some() && cursor.is_at_line_end();
            let cells = cursor.maybe_bracketed(Self::term_cells).filter(|_| !is_torn)?;
            if runs.is_none() && !cursor.is_at_line_end() {
                runs = cursor.attempt(|cursor| {
                    cursor.bracket().filter(|_| cursor.is_at_line_end() || !cursor.sees(Self::cells))
                });
            }
            // Programs chain a fish in more ways than are known here.
            let fish = cursor.attempt(|cursor| cursor.take(&["("]).and_then(|_| fish_lines(cursor)));
            let is_unfamiliar = has_strange_label || fish.is_some();
            let runs = runs.or_else(|| (!carried.is_empty()).then(|| Run::of(carried.to_vec())))?;
            let is_half = runs.len() > 1;
            let node = |run: Run| Node {
                sign: run.sign,
                is_half,
                is_unfamiliar,
                ..Node::new(run.saying(&cells), State::On, at)
            };
            let mut nodes: Vec<Node> = runs.into_iter().map(node).collect();
            if let [node] = &mut nodes[..] {
                cursor.add_alternatives(node);
            }
            Some(nodes)
        })
    }

    /// The rest of `(3)r4c2,(5)r4c3` or `3r4c2|5r4c3`, of which one is true.
    fn add_alternatives(&mut self, node: &mut Node) {
        let alternative = |cursor: &mut Self| {
            // A bar that opens a line opens a branch, and a comma with a space may open a conclusion.
            let is_joined = cursor.peek() == Some(',') || (cursor.faces(&["|"]) && !cursor.is_at_line_end());
            let joiner = cursor.take(&[",", "|"]).filter(|_| is_joined)?;
            (joiner == "|" || cursor.peek() != Some(' ')).then_some(())?;
            let digits = cursor.digit_set()?;
            let cells: CellSet = cursor.cells()?;
            Some(CandidateSet::product(digits, cells))
        };
        for _ in 0..81 {
            let Some(more) = self.attempt(alternative) else { return };
            node.saying = Saying::Any(node.saying.named() | more);
        }
    }
}
