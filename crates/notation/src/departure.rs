//! Whether a move holds by the argument that was written, or only by one that the judge supplied.

use super::tree::{Line, Reasoning, Saying, Written};
use lens_grid::CellSet;
use lens_proof::Deduction;
use lens_proof::graph::SetRole;

/// How the steps that a move makes differ from its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// It names a deadly pattern in these cells, and no step rests on one.
    UnusedPattern(CellSet),
    /// Its links hold only by way of these cells, which it does not name.
    UnnamedCells(CellSet),
    /// It only names its pattern, which a search has found.
    FoundByName,
}

/// How the `steps` that a move was judged to make differ from what it says, if they do.
pub fn departure(written: &Written, steps: &[Deduction]) -> Option<Departure> {
    // A deadly pattern may be left for the reader to find.
    if steps.iter().any(|step| step.graph.set_with(SetRole::Deadly).is_some()) {
        return None;
    }
    let pattern: CellSet = written.setting.deadly.iter().map(|named| named.cells).collect();
    let lines = match written.readings.first()? {
        Reasoning::Chain(line) => std::slice::from_ref(line),
        Reasoning::Cases(lines) => lines,
        Reasoning::Whip(_) | Reasoning::Pattern(_) => return None,
    };
    if !pattern.is_empty() {
        return Some(Departure::UnusedPattern(pattern));
    }
    // These leave out their false steps, or name their cells by house.
    let setting = &written.setting;
    if lines.iter().any(|line| line.remembers) || setting.fish.is_some() || setting.hidden.is_some() {
        return None;
    }
    let claimed = written.claims.iter().map(|claim| claim.named().cells());
    let named: CellSet = lines.iter().map(cells_of).chain(claimed).collect();
    let unnamed = steps.iter().map(inner_cells).collect::<CellSet>() - named;
    (!unnamed.is_empty()).then_some(Departure::UnnamedCells(unnamed))
}

fn cells_of(line: &Line) -> CellSet {
    let of_saying = |saying: &Saying| match saying {
        Saying::Chain(inner) => cells_of(inner),
        _ => saying.named().cells(),
    };
    line.nodes.iter().map(|node| of_saying(&node.saying)).collect()
}

/// A step may start from the mark that it removes.
fn inner_cells(step: &Deduction) -> CellSet {
    let linked: CellSet = step.graph.nodes.iter().map(|node| node.candidates.cells()).collect();
    linked - step.conclusions().targets().cells()
}
