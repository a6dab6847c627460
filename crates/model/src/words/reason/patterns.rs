//! Reasons for the patterns that are seen whole: counts, tables and deadly patterns.

use super::fitting;
use crate::grid::Candidate;
use crate::proof::argument::{
    Balance, BentSubset, Count, Escape, Exclusion, Exocet, Fish, Grave, Guarded, HiddenSubset, Intersection,
    NakedSubset, Overlay, Rectangle, SueDeCoq, WayOut,
};
use crate::proof::graph::{NodeRole, SetRole};
use crate::words::counting::digits_by_house;
use crate::words::deadly::threat;
use crate::words::phrases::{cells, is_true};
use crate::words::prose::{a_digit, agreeing, houses, list, number};
use crate::words::{BASE, Narrator};

impl Narrator<'_> {
    pub(super) fn count_reason(&self, count: &Count) -> Option<String> {
        Some(match *count {
            Count::Intersection(Intersection { digit, base, cover }) => {
                format!(
                    "The {digit} of {base} can only go in {cover}, so the rest of {cover} cannot have one."
                )
            }
            Count::NakedSubset(NakedSubset { cells: places, digits }) => {
                let (house, digits) = (houses(places.shared_houses()), list(digits, "and"));
                format!(
                    "{} hold only {digits}, so they use up those digits for {house}.",
                    cells(places, "and")
                )
            }
            Count::HiddenSubset(HiddenSubset { house, digits, cells: places }) => {
                let (digits, places) = (list(digits, "and"), cells(places, "and"));
                format!(
                    "In {house}, the digits {digits} can only go in {places}, which leaves no room there for others."
                )
            }
            Count::Balance(ref balance) => self.balance_reason(balance),
            Count::Fireworks(fireworks) => {
                let (lines, digits) = (houses(fireworks.lines()), list(fireworks.digits, "and"));
                let premise = format!(
                    "Outside their box, {lines} have {digits} only in {}",
                    cells(fireworks.tips, "and")
                );
                format!("{premise}. So those two cells and the corner {} take one each.", fireworks.corner)
            }
            Count::Exocet(Exocet { base, twin: Some(ref twin), .. }) => format!(
                "The digits of the bases {base} and {} must appear again in their targets. \
                 One base sees the other's targets, so between them they use all four digits.",
                twin.base
            ),
            Count::Exocet(ref exocet) => {
                let (base, targets) = (cells(exocet.base, "and"), list(exocet.targets, "and"));
                let premise = format!(
                    "Whichever two digits the base {base} takes, {} are short of room",
                    houses(exocet.cross_lines)
                );
                format!(
                    "{premise} for them outside its band. So the same two must go in the targets {targets}."
                )
            }
            Count::Fish(fish) => self.fish_reason(fish),
            Count::BentSubset(BentSubset { bend, certain }) => {
                let (size, digit) = (number(bend.cells().len()), certain.digit);
                let premise =
                    format!("These {size} cells hold {size} digits, and only {digit} could be used twice");
                format!(
                    "{premise}. So one of them is {digit}, and a cell that sees all their {digit}s cannot be."
                )
            }
            Count::SueDeCoq(SueDeCoq(bend)) => {
                let (size, uses) =
                    (number(bend.cells().len()), digits_by_house(self.set_with(SetRole::Cover)?.1));
                let premise = format!("These {size} cells can use each of these only once: {uses}");
                format!("{premise}. That is just enough to fill them, so they use up all {size}.")
            }
        })
    }

    fn balance_reason(&self, balance: &Balance) -> String {
        let size = balance.base.len();
        if let Some([needing, losing]) = balance.crossing_houses() {
            let (digits, others) =
                (list(self.graph.sets[BASE].digits(), "and"), cells(balance.cells(), "and"));
            let premise = format!("{needing} needs at least one of {digits} where it crosses {losing}");
            return format!(
                "{premise}, and next to {others} there is room for at most one. So exactly one is there."
            );
        }
        let count = match balance.cells().is_empty() {
            true => format!(
                "{} still need {size} digits from {}, and have just {size} cells and crossing lines for them",
                houses(balance.houses()),
                list(self.graph.sets[BASE].digits(), "and")
            ),
            false => format!(
                "Counting each digit once for a row, column or box, these {size} cells can get only {size} digits"
            ),
        };
        format!("{count}. So all {size} are used up, and nothing else can take one.")
    }

    pub(super) fn guarded_reason(&self, guarded: &Guarded) -> String {
        let (roof, way_out) = (guarded.roof(), is_true(guarded.deadly.guardians));
        let result = match guarded.way {
            WayOut::OneCell => format!("So a guardian is true: {way_out}"),
            WayOut::Seen => format!("So {way_out}, and each of those guardians rules out the struck marks"),
            WayOut::Subset(others) => {
                let digits = list(self.position.marks_in(others), "and");
                format!("So {} takes a guardian, and uses up {digits} with {others}", cells(roof, "or"))
            }
            WayOut::Link(digit, house) => {
                format!(
                    "So one of {} takes a guardian, and the other the {digit} of {house}",
                    cells(roof, "and")
                )
            }
        };
        let threat = threat(&guarded.deadly);
        fitting(format!("{threat}. {result}."), format!("{threat}. So one of its guardians is true."))
    }

    fn fish_reason(&self, fish: Fish) -> String {
        let (digit, base, cover) = (fish.digit, houses(fish.base), houses(fish.cover));
        let fins = fish.fins(self.position);
        if fins.is_empty() {
            return format!(
                "{base} each need {}, and have it only in {cover}. So they use up the {digit}s there.",
                a_digit(digit)
            );
        }
        let (a_fin, every_fin) =
            (agreeing(fins.len(), "the fin", "a fin"), agreeing(fins.len(), "the fin", "every fin"));
        let premise = format!("Either {a_fin} is {digit}, or {base} use up the {digit}s of {cover}");
        format!("{premise}. Any other {digit} there that sees {every_fin} is false either way.")
    }

    pub(super) fn overlay_reason(&self, overlay: &Overlay) -> String {
        let ways =
            format!("the ways to place the remaining {}s, one in each row, column and box", overlay.digit);
        match (self.deduction.eliminations.is_empty(), self.deduction.placements.is_empty()) {
            (true, _) => format!("All {ways}, use the cells that are filled here."),
            (false, true) => format!("None of {ways}, uses a struck mark."),
            (false, false) => format!("Of {ways}, none uses what is removed and all use what is placed."),
        }
    }

    pub(super) fn exclusion_reason(&self, exclusion: &Exclusion) -> String {
        let combination = if exclusion.base.len() == 2 { "pair" } else { "triple" };
        let tried = format!("every {combination} of digits for {}", cells(exclusion.base, "and"));
        let harm = "repeats a digit, or leaves cells that see them with too few digits";
        let full = format!("If {}, {tried} {harm}.", is_true(self.deduction.eliminations));
        fitting(full, format!("With any removed candidate, {tried} {harm}."))
    }

    pub(super) fn rectangle_reason(&self, rectangle: &Rectangle) -> Option<String> {
        let Rectangle { corners, digits, roof, escape } = *rectangle;
        let threat =
            format!("If {corners} were all {}, the puzzle would have two solutions", list(digits, "or"));
        let way_out = || is_true(self.graph.candidates_with(NodeRole::Extra));
        let result = match escape {
            Escape::OneCell => format!("Only {roof} can be something else"),
            Escape::OneDigit => format!("So {}, and a cell that sees them all cannot be", way_out()),
            Escape::Subset(others) => {
                let digits = list(self.position.marks_in(others), "and");
                format!("So {} takes another digit, and uses up {digits} with {others}", cells(roof, "or"))
            }
            Escape::InRoof(..) | Escape::InLines(..) | Escape::AroundCorner(..) => {
                let (digit, lines) = escape.links()?;
                let (has, supposed) =
                    (agreeing(lines.len(), "has", "have"), is_true(self.deduction.eliminations));
                format!(
                    "As {} {has} {digit} only in those corners, that would happen if {supposed}",
                    houses(lines)
                )
            }
        };
        Some(format!("{threat}. {result}."))
    }

    pub(super) fn grave_reason(&self, grave: &Grave) -> String {
        let Candidate { digit, cell } = grave.guardian;
        let premise =
            format!("Without the {digit} in {cell}, every cell and house would have its options in pairs");
        format!("{premise}. Such a grid never has exactly one solution.")
    }
}
