//! Words for patterns with guardians: why each cannot stand, and what follows from that.

use super::phrases::{cells, is_true, marks};
use super::prose::{a_digit, agreeing, counted, houses, list, number};
use super::{BASE, Narrator};
use crate::grid::{Cell, Digit, HouseSet};
use crate::proof::argument::{Deadly, Guarded, Shape, WayOut, rises};
use crate::proof::graph::{NodeRole, SetRole};

impl Shape {
    /// What a sentence calls it.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Rectangle => "rectangle",
            Self::UniqueLoop => "unique loop",
            Self::ExtendedRectangle => "extended rectangle",
            Self::Grave => "BUG",
            Self::Oddagon => "oddagon",
            Self::BrokenWing(_) => "broken wing",
            Self::Tridagon => "tridagon",
        }
    }
}

/// In one clause, what would go wrong with no guardian.
pub(super) fn threat(deadly: &Deadly) -> String {
    let (size, digits) = (number(deadly.cells.len()), list(deadly.digits, "and"));
    match deadly.shape {
        Shape::Rectangle | Shape::UniqueLoop | Shape::ExtendedRectangle => {
            format!("with only {digits} in the {}, the solution would not be unique", deadly.shape.noun())
        }
        Shape::Grave => "a grid with all its options in pairs never has exactly one solution".to_owned(),
        Shape::Oddagon => format!("{digits} cannot alternate round a loop of {size} cells"),
        Shape::BrokenWing(_) => {
            format!("{digits} cannot be true and false in turn round a loop of {size} cells")
        }
        Shape::Tridagon => format!("{digits} cannot fill the twelve cells of the tridagon"),
    }
}

/// Why a tridagon fails, a sentence at a time.
fn parity(deadly: &Deadly) -> Vec<String> {
    let boxes: HouseSet = deadly.cells.iter().map(Cell::block).collect();
    let rising: HouseSet = boxes.iter().filter(|block| rises(deadly.cells & block.cells())).collect();
    let order: Vec<char> = deadly.digits.iter().map(Digit::to_char).collect();
    let orders = |step: usize| {
        list((0..3).map(|first| (0..3).map(|at| order[(first + at * step) % 3]).collect::<String>()), "and")
    };
    let (digits, times) = (list(deadly.digits, "and"), agreeing(rising.len(), "once", "three times"));
    vec![
        format!(
            "Each of {} has three cells on different rows and columns. \
             If all twelve were from {digits}, each box would have one of each.",
            houses(boxes)
        ),
        format!(
            "Call the orders {} forwards, and {} backwards. \
             A forward order and a backward one always agree in one place.",
            orders(1),
            orders(2)
        ),
        "Boxes side by side share rows, so they may agree in no place. \
         Read from top to bottom, both are forwards or both backwards."
            .to_owned(),
        "In the same way, boxes above each other have the same direction when read from left to right."
            .to_owned(),
        format!(
            "In {} the cells fall: each is one step right of the one above, wrapping round. \
             So reading down and reading across give the same direction.",
            houses(boxes - rising)
        ),
        format!(
            "In {} they rise: the step is to the left, so the two readings are opposite.",
            houses(rising)
        ),
        format!(
            "Carry a direction round the four boxes. It flips {times}, and comes back as its own opposite, which cannot be."
        ),
    ]
}

/// Why the pattern cannot stand, a sentence at a time.
fn downfall(deadly: &Deadly) -> Vec<String> {
    let (places, either) = (cells(deadly.cells, "and"), list(deadly.digits, "or"));
    let swap = |what: String| {
        format!("If all were {either}, {what}, and the puzzle would have two solutions. It has only one.")
    };
    let (size, in_order) = (number(deadly.cells.len()), deadly.ring());
    let ring = if in_order.is_empty() { places.clone() } else { list(in_order, "and") };
    match deadly.shape {
        Shape::Rectangle => {
            vec![format!("{places} form a rectangle in two boxes."), swap("the two digits could swap".into())]
        }
        Shape::UniqueLoop => vec![
            format!("{ring} form a loop, with two cells in each row, column and box that it touches."),
            swap("the two digits could swap all round it".into()),
        ],
        Shape::ExtendedRectangle => {
            let lines = houses(Deadly::lines_of(deadly.cells).unwrap_or_default());
            let pairs = counted(deadly.digits.len(), "pair");
            vec![
                format!("{places} lie side by side in {lines}, in {pairs}."),
                swap("each pair could change places without changing any row, column or box".into()),
            ]
        }
        Shape::Grave => vec![
            format!(
                "Without {}, every open cell would have two candidates, \
                 and each digit two places or none in every house.",
                marks(deadly.guardians)
            ),
            "Such a grid never has exactly one solution, and this puzzle does.".to_owned(),
        ],
        Shape::Oddagon => vec![
            format!("{ring} form a loop of {size} cells, in which each sees the next."),
            format!(
                "If all were {either}, the two digits would alternate. \
                 But {size} is odd, so the last cell would match the first, which it sees."
            ),
        ],
        Shape::BrokenWing(lines) => vec![
            format!("Look only at the {either}s. {ring} form a loop through {}.", houses(lines)),
            format!(
                "If each of those houses had its {either} in the loop, true and false would alternate round it. \
                 But {size} is odd, so they cannot."
            ),
        ],
        Shape::Tridagon => parity(deadly),
    }
}

impl Narrator<'_> {
    /// Ends on the fact that a guardian is true.
    pub(super) fn introduce_deadly(&mut self, deadly: &Deadly) {
        let graph = self.graph;
        for (index, text) in downfall(deadly).into_iter().enumerate() {
            let pattern = graph.nodes_with(NodeRole::Deadly).filter(|_| index == 0);
            self.say(text).sets(graph.sets_with(SetRole::Deadly)).nodes(pattern);
        }
        let guardians = match (deadly.shape, deadly.digits.first()) {
            (Shape::BrokenWing(_), Some(digit)) => {
                format!("one of them has {} outside the loop", a_digit(digit))
            }
            (Shape::Grave, _) => "one of those is true".to_owned(),
            _ => "one of the cells takes another digit".to_owned(),
        };
        let only = agreeing(deadly.guardians.len(), ", and there is only one", "");
        self.say(format!(
            "So {guardians}. Such a candidate is a guardian{only}: {}.",
            is_true(deadly.guardians)
        ))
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
            WayOut::OneCell => drop(self.conclude("Then", targets).nodes(guardians)),
            WayOut::Seen => {
                let verdict = self.seen_verdict(&self.outcomes().pop()?);
                self.say(format!("Whichever it is, {verdict}.")).nodes(guardians).targets(targets);
            }
            WayOut::Subset(others) => self.join_subset(roof, others)?,
            WayOut::Link(digit, house) => {
                let (link, places) = (self.graph.links.first()?, cells(roof, "and"));
                let text = format!(
                    "{house} has only two places for {digit}, and they are the same cells, {places}."
                );
                self.say(text).nodes([link.from, link.to]).links([0]);
                let lead = format!("One takes a guardian and the other the {digit}, so");
                self.conclude(&lead, targets).nodes(guardians).links([0]);
            }
        }
        if let Some(ends) = guarded.remote_ends().filter(|_| !remote.is_empty()) {
            let lead = format!(
                "The digits do alternate along the rest of the loop, so {} hold one each. \
                 A cell that sees both can be neither:",
                cells(ends, "and")
            );
            self.conclude(&lead, remote).sets([BASE]);
        }
        Some(())
    }
}
