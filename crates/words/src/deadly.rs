//! Words for patterns with guardians: why each cannot stand, and what follows from that.

use super::phrases::{is_true, marks};
use super::{BASE, Narrator};
use lens_grid::{Cell, Digit, HouseSet};
use lens_messages::{Arg, Message, Term, msg, term};
use lens_proof::argument::{Deadly, Guarded, Shape, WayOut, rises};
use lens_proof::graph::{NodeRole, SetRole};

pub(super) fn shape_name(shape: Shape) -> Term {
    match shape {
        Shape::Rectangle => term!(shape_rectangle),
        Shape::UniqueLoop => term!(shape_unique_loop),
        Shape::ExtendedRectangle => term!(shape_extended_rectangle),
        Shape::Grave => term!(shape_bug),
        Shape::Oddagon => term!(shape_oddagon),
        Shape::BrokenWing(_) => term!(shape_broken_wing),
        Shape::Tridagon => term!(shape_tridagon),
    }
}

/// In one statement, what would go wrong with no guardian.
pub(super) fn threat(&Deadly { shape, cells, digits, .. }: &Deadly) -> Message {
    match shape {
        Shape::Rectangle | Shape::UniqueLoop | Shape::ExtendedRectangle => {
            msg!(threat_two_solutions, digits, shape = shape_name(shape))
        }
        Shape::Grave => msg!(threat_bug),
        Shape::Oddagon => msg!(threat_oddagon, digits, cells),
        Shape::BrokenWing(_) => msg!(threat_broken_wing, digits, cells),
        Shape::Tridagon => msg!(threat_tridagon, digits),
    }
}

/// Why a tridagon fails, a sentence at a time.
fn parity(&Deadly { cells, digits, .. }: &Deadly) -> Vec<Message> {
    let boxes: HouseSet = cells.iter().map(Cell::block).collect();
    let rising: HouseSet = boxes.iter().filter(|block| rises(cells & block.cells())).collect();
    let order: Vec<char> = digits.iter().map(Digit::to_char).collect();
    let orders = |step: usize| {
        Arg::list((0..3).map(|first| (0..3).map(|at| order[(first + at * step) % 3]).collect::<String>()))
    };
    vec![
        msg!(tridagon_boxes, boxes, digits),
        msg!(tridagon_orders, forwards = orders(1), backwards = orders(2)),
        msg!(tridagon_bands),
        msg!(tridagon_stacks),
        msg!(tridagon_falling, falling = boxes - rising),
        msg!(tridagon_rising, rising),
        msg!(tridagon_flips, rising),
    ]
}

/// Why the pattern cannot stand, a sentence at a time.
fn downfall(deadly: &Deadly) -> Vec<Message> {
    let (&Deadly { cells, digits, .. }, in_order) = (deadly, deadly.ring());
    let ring = if in_order.is_empty() { cells.into() } else { Arg::list(in_order) };
    match deadly.shape {
        Shape::Rectangle => vec![msg!(rectangle, cells), msg!(rectangle_swaps, digits)],
        Shape::UniqueLoop => vec![msg!(unique_loop, ring), msg!(unique_loop_swaps, digits)],
        Shape::ExtendedRectangle => vec![
            msg!(extended_rectangle, cells, digits, lines = Deadly::lines_of(cells).unwrap_or_default()),
            msg!(extended_rectangle_swaps, digits),
        ],
        Shape::Grave => {
            vec![msg!(bug_without_guardians, guardians = marks(deadly.guardians)), msg!(bug_is_never_unique)]
        }
        Shape::Oddagon => vec![msg!(oddagon, ring, cells), msg!(oddagon_fails, digits, cells)],
        Shape::BrokenWing(houses) => {
            vec![msg!(broken_wing, digits, ring, houses), msg!(broken_wing_fails, digits, cells)]
        }
        Shape::Tridagon => parity(deadly),
    }
}

impl Narrator<'_> {
    /// Ends on the fact that a guardian is true.
    pub(super) fn introduce_deadly(&mut self, deadly: &Deadly) {
        let graph = self.graph;
        for (index, message) in downfall(deadly).into_iter().enumerate() {
            let pattern = graph.nodes_with(NodeRole::Deadly).filter(|_| index == 0);
            self.say(message).sets(graph.sets_with(SetRole::Deadly)).nodes(pattern);
        }
        let first = match (deadly.shape, deadly.digits.first()) {
            (Shape::BrokenWing(_), Some(digit)) => msg!(guardian_outside_loop, digit),
            (Shape::Grave, _) => msg!(guardian_of_bug),
            _ => msg!(guardian_in_cells),
        };
        let second = msg!(guardians, count = deadly.guardians.len(), options = is_true(deadly.guardians));
        self.say(msg!(one_guardian_is_true, first, second))
            .sets(graph.sets_with(SetRole::Deadly))
            .nodes(graph.nodes_with(NodeRole::Extra));
    }

    pub(super) fn guarded(&mut self, guarded: &Guarded) -> Option<()> {
        self.introduce_deadly(&guarded.deadly);
        let (roof, remote) =
            (guarded.roof(), guarded.remote_victims(self.position) & self.deduction.eliminations);
        let targets = self.deduction.conclusions().targets() - remote;
        let guardians = self.graph.nodes_with(NodeRole::Extra);
        match guarded.way {
            WayOut::OneCell if targets.is_empty() => {}
            WayOut::OneCell => drop(self.conclude(targets, |verdict| msg!(then, verdict)).nodes(guardians)),
            WayOut::Seen => {
                let verdict = self.seen_verdict(&self.outcomes().pop()?);
                self.say(msg!(whichever_guardian, verdict)).nodes(guardians).targets(targets);
            }
            WayOut::Subset(others) => self.join_subset(roof, others)?,
            WayOut::Link(digit, house) => {
                let link = self.graph.links.first()?;
                self.say(msg!(guardians_linked, house, digit, roof)).nodes([link.from, link.to]).links([0]);
                self.conclude(targets, |verdict| msg!(guardians_linked_result, digit, verdict))
                    .nodes(guardians)
                    .links([0]);
            }
        }
        if let Some(ends) = guarded.remote_ends().filter(|_| !remote.is_empty()) {
            self.conclude(remote, |verdict| msg!(oddagon_remote_pair, ends, verdict)).sets([BASE]);
        }
        Some(())
    }
}
