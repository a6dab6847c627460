//! Where cells and pencil marks lie: on the whole grid, or on some of its lines with the others folded away.

use kurbo::{Point, Rect, Size, Vec2};
use lens_model::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};

use crate::geometry::{CELL, PITCH};

/// What is left of any number of lines between two that are shown.
const FOLD: f64 = 20.0;

/// Nine rows or nine columns.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub is_shown: [bool; 9],
    /// Where each starts, and where the last ends.
    pub edges: [f64; 10],
}

#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub rows: Axis,
    pub columns: Axis,
    /// Those that are shown.
    pub cells: CellSet,
}

impl Axis {
    pub fn new(is_shown: [bool; 9]) -> Self {
        let mut edges = [0.0; 10];
        for line in 0..9 {
            let width = match Self::fold_at(is_shown, line) {
                Some(fold) => FOLD / fold.len() as f64,
                None if is_shown[line] => CELL,
                None => 0.0,
            };
            edges[line + 1] = edges[line] + width;
        }
        Self { is_shown, edges }
    }

    /// The lines that are folded with this one. There are none if it is shown, or outside all that are.
    fn fold_at(is_shown: [bool; 9], line: usize) -> Option<std::ops::Range<usize>> {
        let first = is_shown[..=line].iter().rposition(|&it| it)? + 1;
        let end = line + is_shown[line..].iter().position(|&it| it)?;
        (first < end).then_some(first..end)
    }

    pub fn folds(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        (0..9).filter_map(move |line| Self::fold_at(self.is_shown, line).filter(|fold| fold.start == line))
    }

    pub fn shown(self) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&line| self.is_shown[line])
    }

    /// Where the rule before that line is drawn. Of those inside a fold, only a box's are.
    pub fn rule(self, edge: usize) -> Option<f64> {
        let (before, after) = self.is_shown.split_at(edge);
        let is_beside_one = before.last() == Some(&true) || after.first() == Some(&true);
        let is_between = before.contains(&true) && after.contains(&true);
        (is_beside_one || is_between && edge.is_multiple_of(3)).then_some(self.edges[edge])
    }

    pub fn length(self) -> f64 {
        self.edges[9]
    }

    /// Opens the narrowest folds first, for as long as there is room.
    pub fn unfolded_within(mut self, room: f64) -> Self {
        while let Some(fold) = self.folds().min_by_key(ExactSizeIterator::len) {
            let mut is_shown = self.is_shown;
            is_shown[fold].fill(true);
            let wider = Self::new(is_shown);
            if wider.length() > room {
                break;
            }
            self = wider;
        }
        self
    }

    fn line_at(self, offset: f64) -> Option<usize> {
        self.shown().find(|&line| (self.edges[line]..self.edges[line + 1]).contains(&offset))
    }
}

impl Frame {
    pub fn new(rows: Axis, columns: Axis) -> Self {
        let is_shown =
            |cell: &Cell| rows.is_shown[cell.row().offset()] && columns.is_shown[cell.column().offset()];
        Self { rows, columns, cells: Cell::all().filter(is_shown).collect() }
    }

    pub fn whole() -> Self {
        Self::new(Axis::new([true; 9]), Axis::new([true; 9]))
    }

    /// The rows and columns that those cells lie in.
    pub fn through(cells: CellSet) -> Self {
        let (mut rows, mut columns) = ([false; 9], [false; 9]);
        for cell in cells {
            (rows[cell.row().offset()], columns[cell.column().offset()]) = (true, true);
        }
        Self::new(Axis::new(rows), Axis::new(columns))
    }

    pub fn is_whole(&self) -> bool {
        self.cells == CellSet::ALL
    }

    pub fn size(&self) -> Size {
        Size::new(self.columns.length(), self.rows.length())
    }

    /// Those of the marks that are shown.
    pub fn among(&self, marks: CandidateSet) -> CandidateSet {
        marks & CandidateSet::product(DigitSet::ALL, self.cells)
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let (row, column) = (cell.row().offset(), cell.column().offset());
        let (down, across) = (&self.rows.edges, &self.columns.edges);
        Rect::new(across[column], down[row], across[column + 1], down[row + 1])
    }

    pub fn bounds(&self, cells: CellSet) -> Rect {
        let shown = (cells & self.cells).iter().map(|cell| self.cell_rect(cell));
        shown.reduce(|all, cell| all.union(cell)).unwrap_or_default()
    }

    pub fn mark(&self, candidate: Candidate) -> Point {
        let slot = candidate.digit.index();
        let from_centre = Vec2::new((slot % 3) as f64 - 1.0, (slot / 3) as f64 - 1.0) * PITCH;
        self.cell_rect(candidate.cell).center() + from_centre
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        Cell::at(self.rows.line_at(point.y)?, self.columns.line_at(point.x)?)
    }

    pub fn mark_at(&self, point: Point) -> Option<Candidate> {
        let cell = self.cell_at(point)?;
        let distance = |mark: &Candidate| self.mark(*mark).distance(point);
        Digit::all().map(|digit| digit.at(cell)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
