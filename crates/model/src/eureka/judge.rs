//! Tries each written link against the board, and says why one fails.

use super::written::{Spot, Written};
use crate::graph::{Graph, LinkKind, NodeRole, State};
use crate::proving::{Chain, Reason, StrongLink};
use crate::support::prose::{counted, list};
use crate::{CellSet, Digit, DigitSet, Error, ErrorCode, Group, Member, Position};

pub(super) struct Judge<'a> {
    position: &'a Position,
    /// As much as has held so far.
    pub graph: Graph,
}

fn bad_link(message: String, cells: CellSet) -> Error {
    Error::new(ErrorCode::BadLink, message).with_cells(cells)
}

fn weak(from: Group, to: Group) -> Result<(), Error> {
    let reason = match from.digit == to.digit {
        _ if from.excludes(to) => return Ok(()),
        true if from.overlaps(to) => format!("Both ends include {}", from.cells & to.cells),
        true => format!("{} and {} do not see each other", from.cells, to.cells),
        false => format!(
            "{} in {} and {} in {} are different digits in different cells",
            from.digit, from.cells, to.digit, to.cells
        ),
    };
    Err(bad_link(format!("{reason}, so the link between them is not weak."), from.cells | to.cells))
}

impl<'a> Judge<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, graph: Graph::default() }
    }

    /// The chain, or `None` if it has no strong link yet.
    pub fn follow(&mut self, written: &Written) -> Result<Option<Chain>, Error> {
        let spots = &written.spots;
        // A chain may open on the candidate that it removes. Its own start is then the second node.
        let opens_weakly = spots.get(1).is_some_and(|spot| spot.link == Some(LinkKind::Weak));
        let (mut nodes, mut links): (Vec<Group>, Vec<StrongLink>) = (Vec::new(), Vec::new());
        for (index, spot) in spots.iter().enumerate() {
            let node = self.node(written, index)?;
            let is_true = (index % 2 == 1) != opens_weakly;
            let mut because = None;
            match nodes.last() {
                None => {}
                Some(&previous) if !is_true => weak(previous, node)?,
                Some(&previous) if spot.link == Some(LinkKind::Weak) => {
                    let message = format!(
                        "Two weak links meet at the {} in {}. Strong and weak links must alternate.",
                        previous.digit, previous.cells
                    );
                    return Err(bad_link(message, previous.cells));
                }
                Some(&previous) => {
                    let link =
                        StrongLink { from: previous, to: node, reason: self.strong(previous, node, spot)? };
                    because = Some(link.because(&mut self.graph, false));
                    links.push(link);
                }
            }
            self.graph.add_node(
                node,
                if is_true { State::On } else { State::Off },
                (index == 0).then_some(NodeRole::Start),
            );
            match (because, index.checked_sub(1)) {
                (Some(because), Some(previous)) => self.graph.add_strong(previous, index, because),
                (None, Some(previous)) => self.graph.add_weak(previous, index),
                (_, None) => {}
            }
            nodes.push(node);
        }
        let chain = Chain::new(links);
        if let Some(chain) = chain.as_ref().filter(|_| written.says_loop) {
            weak(chain.end(), chain.start())?;
        }
        // A node outside the strong links is the candidate that the writer means to remove, or the start again.
        let outer = [
            nodes.first().filter(|_| opens_weakly),
            nodes.last().filter(|_| (nodes.len() % 2 == 1) != opens_weakly),
        ];
        for &node in outer.into_iter().flatten() {
            if let Some(chain) = &chain
                && node != chain.start()
                && !(node.excludes(chain.start()) && node.excludes(chain.end()))
            {
                let message = format!(
                    "Every link holds, but the {} in {} is not ruled out by both ends of the chain.",
                    node.digit, node.cells
                );
                return Err(Error::new(ErrorCode::BadConclusion, message).with_cells(node.cells));
            }
        }
        Ok(chain)
    }

    /// Of several digits, the one that links to the neighbouring term, or for an end, to the other end.
    fn digit(&self, spots: &[Spot], index: usize) -> Option<Digit> {
        let spot = &spots[index];
        let facing = &spots
            [if spot.is_inner { (index + 1) % spots.len() } else { (index + spots.len() - 1) % spots.len() }];
        let shared = spot.digits.iter().copied().filter(|digit| facing.digits.contains(digit));
        let sees = |&digit: &Digit| {
            self.position.group(digit, spot.cells).excludes(self.position.group(digit, facing.cells))
        };
        let removes = |&digit: &Digit| {
            self.position
                .group(digit, spot.cells | facing.cells)
                .cells
                .common_peers()
                .meets(self.position.places(digit))
        };
        let best = shared
            .clone()
            .filter(sees)
            .min()
            .or_else(|| shared.clone().filter(removes).min())
            .or(shared.min());
        best.or(if spot.is_inner { spot.digits.last() } else { spot.digits.first() }.copied())
    }

    fn node(&self, written: &Written, index: usize) -> Result<Group, Error> {
        let spot = &written.spots[index];
        let absent = spot.digits.iter().copied().collect::<DigitSet>() - self.position.marks_in(spot.cells);
        match self.digit(&written.spots, index).filter(|_| absent.is_empty()) {
            Some(digit) => Ok(self.position.group(digit, spot.cells)),
            None => {
                Err(bad_link(format!("{} has no candidate {}.", spot.cells, list(absent, "or")), spot.cells))
            }
        }
    }

    fn strong(&self, from: Group, to: Group, spot: &Spot) -> Result<Reason, Error> {
        let position = self.position;
        let cells = if spot.is_inner { spot.cells } else { from.cells | to.cells };
        let sign = format!("{}={}", from.digit, to.digit);
        let refuse = |reason: String, cells: CellSet| {
            Err(bad_link(format!("{reason}, so {sign} is not strong."), cells))
        };
        let houses = cells.shared_houses();
        if from.overlaps(to) {
            return refuse(format!("Both ends include {}", from.cells & to.cells), cells);
        }
        if from.digit == to.digit {
            let others = |house: crate::House| (position.places(from.digit) & house.cells()) - cells;
            return match houses.iter().min_by_key(|&house| others(house).len()) {
                None => refuse(format!("{} and {} share no house", from.cells, to.cells), cells),
                Some(house) if others(house).is_empty() => {
                    Ok(Reason::Member(Member::House(from.digit, house)))
                }
                Some(house) => {
                    let reason = format!("{house} also has {} in {}", from.digit, list(others(house), "and"));
                    refuse(crate::support::prose::capitalised(reason), others(house))
                }
            };
        }
        let digits = position.marks_in(cells);
        let is_whole = [from, to].iter().all(|end| position.group(end.digit, cells) == *end);
        match cells.single() {
            Some(cell) if digits.len() > 2 => refuse(
                format!("{cell} also holds {}", list(digits.without(from.digit).without(to.digit), "and")),
                cells,
            ),
            _ if houses.is_empty() => refuse(format!("{cells} are not in one house"), cells),
            _ if !cells.is_subset(position.open()) => {
                refuse(format!("{} is already solved", cells - position.open()), cells)
            }
            _ if digits.len() != cells.len() + 1 || cells.len() > 8 => refuse(
                format!(
                    "{cells} has {} in {} and is not almost locked",
                    counted(digits.len(), "digit"),
                    counted(cells.len(), "cell")
                ),
                cells,
            ),
            _ if !is_whole => refuse(format!("{cells} has those digits in other cells too"), cells),
            _ => Ok(Reason::of_cells(cells)),
        }
    }
}
