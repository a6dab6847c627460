//! Words for patterns with guardians: why each cannot stand, and what follows from that.

use super::phrases::{cells, is_true, marks};
use super::prose::{a_digit, agreeing, counted, houses, list, number};
use super::{BASE, Narrator};
use crate::grid::{Cell, HouseSet};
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
        Shape::BrokenWing(_) => format!("{digits} cannot be in every other cell of a loop of {size}"),
        Shape::Tridagon => format!("{digits} cannot fill the twelve cells of the tridagon"),
    }
}

/// Why a tridagon fails, a sentence at a time.
fn parity(deadly: &Deadly) -> Vec<String> {
    let boxes: HouseSet = deadly.cells.iter().map(Cell::block).collect();
    let rising: HouseSet = boxes.iter().filter(|block| rises(deadly.cells & block.cells())).collect();
    let order: Vec<String> = deadly.digits.iter().map(|digit| digit.to_string()).collect();
    let (forwards, backwards) = (order.join("-"), order.iter().rev().cloned().collect::<Vec<_>>().join("-"));
    let (digits, times) = (list(deadly.digits, "and"), agreeing(rising.len(), "once", "three times"));
    vec![
        format!(
            "In each of {}, take three cells on different rows and columns. Say that they held only {digits}.",
            houses(boxes)
        ),
        format!(
            "Each box would have all three. Read its cells in order, and wrap round: \
             they run either {forwards} or {backwards}. Call that the direction."
        ),
        "Boxes side by side need different digits in each row. That only shifts the three along, \
         so from top to bottom they have the same direction."
            .to_owned(),
        "In the same way, boxes above each other have the same direction from left to right.".to_owned(),
        format!(
            "In {} the cells fall to the right, wrapping round, so reading down and reading across agree. \
             In {} they rise, so the two directions are opposite.",
            houses(boxes - rising),
            houses(rising)
        ),
        format!(
            "Go round the four boxes. The direction flips {times}, so it comes back reversed, which cannot be."
        ),
    ]
}

/// Why the pattern cannot stand, a sentence at a time.
fn downfall(deadly: &Deadly) -> Vec<String> {
    let (places, either) = (cells(deadly.cells, "and"), list(deadly.digits, "or"));
    let swap = |what: String| {
        format!("If all were {either}, {what}, and the puzzle would have two solutions. It has only one.")
    };
    let (size, ring) = (number(deadly.cells.len()), list(deadly.ring(), "and"));
    match deadly.shape {
        Shape::Rectangle => {
            vec![format!("{places} form a rectangle in two boxes."), swap("the two digits could swap".into())]
        }
        Shape::UniqueLoop => vec![
            format!("{places} form a loop, with two cells in each row, column and box that it touches."),
            format!(
                "If all were {either}, swapping the two digits all round it would change no house. \
                 So the puzzle could not have exactly one solution, and it does."
            ),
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
        for text in downfall(deadly) {
            self.say(text).sets(graph.sets_with(SetRole::Deadly)).nodes(graph.nodes_with(NodeRole::Deadly));
        }
        let guardians = match (deadly.shape, deadly.digits.first()) {
            (Shape::BrokenWing(_), Some(digit)) => {
                format!("one of them has {} outside the loop", a_digit(digit))
            }
            (Shape::Grave, _) => "one of those is true".to_owned(),
            _ => "one of the cells takes another digit".to_owned(),
        };
        let role = agreeing(deadly.guardians.len(), "the only guardian", "a guardian");
        self.say(format!("So {guardians}, {role}: {}.", is_true(deadly.guardians)))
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
