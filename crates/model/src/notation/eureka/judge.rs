//! Follows a written chain across the board, a term and a sign at a time.

use super::links::{strong, weak};
use super::terms::Spot;
use super::written::Written;
use super::{Objection, Refusal};
use crate::grid::{CellSet, Digit, DigitSet, Group, Position};
use crate::proof::argument::{Chain, Reason, StrongLink};
use crate::proof::graph::{Graph, LinkKind, NodeRole, State};
use crate::words::prose::list;

/// Which of a term's several digits is the node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Linking {
    /// One that its neighbour has too.
    Shared,
    /// The one that stands next to the link.
    Outermost,
}

pub(super) struct Judge<'a> {
    position: &'a Position,
    written: &'a Written,
    linking: Linking,
    /// As much as has held so far.
    pub graph: Graph,
    nodes: Vec<Group>,
    links: Vec<StrongLink>,
}

impl<'a> Judge<'a> {
    pub fn new(position: &'a Position, written: &'a Written, linking: Linking) -> Self {
        Self { position, written, linking, graph: Graph::default(), nodes: Vec::new(), links: Vec::new() }
    }

    /// The chain, or `None` if it has no strong link yet.
    pub fn follow(&mut self) -> Result<Option<Chain>, Refusal> {
        let spots = &self.written.spots;
        for (index, spot) in spots.iter().enumerate() {
            let node = self.node(index)?;
            match (self.nodes.last(), self.state(index)) {
                (None, state) => drop(self.graph.add_node(node, state, NodeRole::Start)),
                (Some(&previous), State::Off) => self.follow_weak(previous, node, spot.sign)?,
                (Some(&previous), State::On) => self.follow_strong(previous, node, spot)?,
            }
            self.nodes.push(node);
        }
        (0..spots.len()).try_for_each(|index| self.check_other_digits(index))?;
        let Some(chain) = Chain::new(self.links.clone()) else { return Ok(None) };
        if self.written.closing.is_some() {
            self.weak_as_written(chain.end(), chain.start(), self.written.closing)?;
        }
        self.outer_nodes().try_for_each(|node| check_outer(&chain, node))?;
        Ok(Some(chain))
    }

    /// A chain may open on the candidate that it removes. Its own start is then the second node.
    fn opens_weakly(&self) -> bool {
        self.written.spots.get(1).is_some_and(|spot| spot.sign == Some(LinkKind::Weak))
    }

    fn state(&self, index: usize) -> State {
        if index.is_multiple_of(2) == self.opens_weakly() { State::On } else { State::Off }
    }

    /// The nodes before the first strong link and after the last.
    fn outer_nodes(&self) -> impl Iterator<Item = Group> {
        let before = self.nodes.first().filter(|_| self.opens_weakly());
        let after = self.nodes.last().filter(|_| self.state(self.nodes.len() - 1) == State::Off);
        before.into_iter().chain(after).copied()
    }

    /// A link that serves as a weak one may be written `=` only if it is strong as well.
    fn weak_as_written(&self, from: Group, to: Group, sign: Option<LinkKind>) -> Result<(), Refusal> {
        weak(from, to)?;
        if sign == Some(LinkKind::Strong) {
            strong(self.position, from, to, from.cells | to.cells).map_err(|mut refusal| {
                refusal.complaint.message += " The chain needs only a weak link here, written -.";
                refusal
            })?;
        }
        Ok(())
    }

    fn follow_weak(&mut self, from: Group, to: Group, sign: Option<LinkKind>) -> Result<(), Refusal> {
        self.weak_as_written(from, to, sign)?;
        let node = self.graph.add_node(to, State::Off, None);
        self.graph.add_weak(node - 1, node);
        Ok(())
    }

    fn follow_strong(&mut self, from: Group, to: Group, spot: &Spot) -> Result<(), Refusal> {
        if spot.sign == Some(LinkKind::Weak) {
            let meeting = format!("Two weak links meet at the {} in {}", from.digit, from.cells);
            let message = format!("{meeting}. Strong and weak links must alternate.");
            return Err(Objection::Link.because(message, from.cells));
        }
        let cells = if spot.is_inner { spot.cells } else { from.cells | to.cells };
        let link = StrongLink { from, to, reason: strong(self.position, from, to, cells)? };
        let because = link.because(&mut self.graph, false);
        let node = self.graph.add_node(to, State::On, None);
        self.graph.add_strong(node - 1, node, because);
        self.links.push(link);
        Ok(())
    }

    fn node(&self, index: usize) -> Result<Group, Refusal> {
        let Spot { digits, cells, .. } = &self.written.spots[index];
        let digits: DigitSet = digits.iter().copied().collect();
        let absent = digits - self.position.marks_in(*cells);
        let is_named = |digit: Digit| digits.contains(digit);
        let solved = cells
            .iter()
            .find_map(|cell| Some(self.position.digit(cell).filter(|&it| is_named(it))?.at(cell)));
        match (self.linking_digit(index), solved) {
            (Some(digit), None) if absent.is_empty() => Ok(self.position.group(digit, *cells)),
            (_, Some(solved)) if absent.is_empty() => {
                let message = format!("{} is already {}.", solved.cell, solved.digit);
                Err(Objection::Link.because(message, solved.cell.into()))
            }
            _ => {
                Err(Objection::Link
                    .because(format!("{cells} has no candidate {}.", list(absent, "or")), *cells))
            }
        }
    }

    /// Of a term's several digits, the one that links to the neighbouring term or, at an end, to the other end.
    fn linking_digit(&self, index: usize) -> Option<Digit> {
        let (position, spots) = (self.position, &self.written.spots);
        let spot = &spots[index];
        let neighbour = if spot.is_inner { index + 1 } else { index + spots.len() - 1 };
        let facing = &spots[neighbour % spots.len()];
        let shared: DigitSet = spot.digits.iter().copied().filter(|it| facing.digits.contains(it)).collect();

        let links =
            |&digit: &Digit| position.group(digit, spot.cells).excludes(position.group(digit, facing.cells));
        let removes = |&digit: &Digit| {
            let both_ends = position.group(digit, spot.cells | facing.cells);
            both_ends.cells.common_peers().meets(position.places(digit))
        };
        let outermost = if spot.is_inner { spot.digits.last() } else { spot.digits.first() };
        let best_shared =
            shared.iter().find(links).or_else(|| shared.iter().find(removes)).or(shared.first());
        best_shared.filter(|_| self.linking == Linking::Shared).or(outermost.copied())
    }

    /// Several digits in one node say that a set holds them all once it loses the digit at its link's
    /// other end. That is true in an almost locked set, and has no meaning that we know elsewhere.
    fn check_other_digits(&self, index: usize) -> Result<(), Refusal> {
        let Spot { digits, cells, place: (line, column), .. } = &self.written.spots[index];
        if digits.iter().all(|&digit| digit == self.nodes[index].digit) {
            return Ok(());
        }
        let link =
            index.checked_sub(usize::from(self.opens_weakly())).and_then(|place| self.links.get(place / 2));
        let is_locked_by = |link: &StrongLink| {
            let other_end = if self.state(index) == State::On { link.from } else { link.to };
            matches!(link.reason, Reason::Set(set) if cells.is_subset(set) && self.holds_only(digits, *cells, set))
                && !digits.contains(&other_end.digit)
        };
        if link.is_some_and(is_locked_by) {
            return Ok(());
        }
        let term = format!("({}){cells}", digits.iter().copied().collect::<DigitSet>());
        let message = format!(
            "{term} cannot be read. Several digits go together only in an almost locked set, as in (1=234)r1c357."
        );
        Err(Objection::Unreadable { line: *line, column: *column }.because(message, *cells))
    }

    /// Whether `cells` have all of the set's places for the digits.
    fn holds_only(&self, digits: &[Digit], cells: CellSet, set: CellSet) -> bool {
        digits.iter().all(|&digit| self.position.group(digit, set).cells.is_subset(cells))
    }
}

/// A node outside the strong links is the candidate that the writer means to remove, or the start again.
fn check_outer(chain: &Chain, node: Group) -> Result<(), Refusal> {
    if node == chain.start() || (node.excludes(chain.start()) && node.excludes(chain.end())) {
        return Ok(());
    }
    let fault = format!("the {} in {} is not ruled out by both ends of the chain", node.digit, node.cells);
    Err(Objection::Conclusion.because(format!("Every link holds, but {fault}."), node.cells))
}
