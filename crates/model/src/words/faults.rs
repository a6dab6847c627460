//! What is wrong with a grid or a step, in a player's words.

use super::prose::list;
use crate::grid::{Breach, CellSet, Diagnosis, Group, House, Mistakes};
use crate::proof::{Flaw, Part};

/// More suspects than this are no help to check one by one.
const MOST_TO_CHECK: usize = 6;

/// Whole sentences, and the cells that they blame.
#[derive(Clone)]
pub(crate) struct Complaint {
    pub message: String,
    pub cells: CellSet,
}

impl From<Breach> for Complaint {
    fn from(breach: Breach) -> Self {
        let (message, cells) = match breach {
            Breach::Repeated(placed) => return repeated(placed),
            Breach::Bare(cells) => {
                (format!("No digit can go in {}: every candidate is ruled out.", list(cells, "or")), cells)
            }
            Breach::Given(cell) => (format!("{cell} is a given."), cell.into()),
            Breach::Blocked { mark, by } => {
                let (cell, digit) = (mark.cell, mark.digit);
                (format!("{cell} cannot have the pencil mark {digit}, because of {}.", list(by, "and")), by)
            }
        };
        Self { message, cells }
    }
}

fn repeated(placed: Group) -> Complaint {
    let house = House::all().find(|house| (placed.cells & house.cells()).len() > 1);
    let cells = house.map_or(placed.cells, |house| placed.cells & house.cells());
    let place = house.map(|house| format!(" in {house}")).unwrap_or_default();
    Complaint {
        message: format!("The digit {} is repeated{place}, at {}.", placed.digit, list(cells, "and")),
        cells,
    }
}

impl From<Diagnosis> for Complaint {
    fn from(diagnosis: Diagnosis) -> Self {
        let from_here = |fault: &str, cells: CellSet| Self {
            message: format!("There is no solution from here: {fault} in {}.", list(cells, "and")),
            cells,
        };
        let at_all = |advice: &str, cells: CellSet| Self {
            message: format!("This puzzle has no solution.{advice}"),
            cells,
        };
        match diagnosis {
            Diagnosis::Mistaken(Mistakes { wrong, erased }) if wrong.is_empty() => {
                from_here("a true pencil mark is missing", erased.cells())
            }
            Diagnosis::Mistaken(Mistakes { wrong, .. }) => from_here("a wrong digit is", wrong.cells()),
            Diagnosis::Mendable(Mistakes { wrong, .. }) => {
                let fault = if wrong.is_empty() {
                    "too many pencil marks are missing"
                } else {
                    "a placed digit is wrong"
                };
                Self { message: format!("There is no solution from here: {fault}."), cells: CellSet::EMPTY }
            }
            Diagnosis::OneOf(cells) if cells.len() <= MOST_TO_CHECK => {
                at_all(&format!(" Check {}.", list(cells, "and")), cells)
            }
            Diagnosis::OneOf(cells) => {
                at_all(&format!(" One wrong digit would explain it, in any of {cells}."), cells)
            }
            Diagnosis::SeveralWrong => at_all(" More than one digit must be wrong.", CellSet::EMPTY),
            Diagnosis::Unknown => at_all("", CellSet::EMPTY),
        }
    }
}

impl Part {
    fn noun(self) -> &'static str {
        match self {
            Self::Nodes => "nodes",
            Self::Links => "links",
            Self::Sets => "sets",
            Self::Causes => "causes",
            Self::Table => "table rows",
        }
    }
}

impl Flaw {
    /// It completes "This step cannot be used: …".
    pub(crate) fn clause(self) -> String {
        match self {
            Self::NoText => "it is empty".into(),
            Self::DamagedText => "its text is damaged or cut short".into(),
            Self::NewerVersion => "it is damaged, or was stored by a newer Sudoku Lens".into(),
            Self::NoConclusion => "it places nothing and removes nothing".into(),
            Self::TooLarge => "its proof is too large to follow".into(),
            Self::Damaged(part) => format!("its {} are damaged", part.noun()),
            Self::AbsentMark(mark) => {
                format!("{} has no pencil mark {} in this position", mark.cell, mark.digit)
            }
            Self::SolvedMember(member) => format!("{member} is already solved"),
            Self::FalseLink(link, _) => format!("link {link} does not hold in this position"),
            Self::FalseStrike(row) => format!("row {row} of its table is struck without reason"),
            Self::NotDeadly(cells) => format!("the pattern in {cells} is not deadly"),
            Self::NotRuledOut(target) => format!("its graph does not rule out {target}"),
            Self::NotForced(target) => format!("its graph does not force {target}"),
            Self::NeedsOneSolution => "it needs a puzzle with exactly one solution".into(),
            Self::WrongGuess(_) => "it contradicts the solution".into(),
            Self::Shapeless => "its nodes, links and sets do not make one argument".into(),
            Self::Misdrawn(part) => format!("its {} do not agree with its argument", part.noun()),
            Self::Misnamed(technique) => format!("its proof does not fit the name {}", technique.name()),
            Self::WrongVariant => "its proof does not fit its variant".into(),
        }
    }

    pub(crate) fn cells(self) -> CellSet {
        match self {
            Self::AbsentMark(mark) => mark.cell.into(),
            Self::FalseLink(_, cells) | Self::NotDeadly(cells) | Self::WrongGuess(cells) => cells,
            _ => CellSet::EMPTY,
        }
    }
}
