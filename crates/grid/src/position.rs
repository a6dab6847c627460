use std::fmt;

use super::{Breach, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Group, Member};

/// A grid part-way through solving: its givens, its placed digits and its pencil marks.
/// No digit repeats in a house, and no pencil mark sees its own digit.
///
/// ```
/// use lens_grid::{Breach, Edit, Position};
///
/// let position = Position::empty().edited(Edit::Give("5r1c1".parse()?))?;
/// assert_eq!(position.marks("r2c2".parse()?).to_string(), "12346789");
/// let repeated = position.edited(Edit::Place("5r1c9".parse()?));
/// assert!(matches!(repeated, Err(Breach::Repeated(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    digits: [Option<Digit>; 81],
    givens: CellSet,
    open: CellSet,
    // The same pencil marks twice, because searches ask both ways.
    marks: [DigitSet; 81],
    candidates: CandidateSet,
}

impl Position {
    /// The empty grid, with every pencil mark.
    pub fn empty() -> Self {
        Self {
            digits: [None; 81],
            givens: CellSet::EMPTY,
            open: CellSet::ALL,
            marks: [DigitSet::ALL; 81],
            candidates: CandidateSet::product(DigitSet::ALL, CellSet::ALL),
        }
    }

    /// A grid with these digits, of which those in `givens` were given, and every pencil mark that they allow.
    pub fn new(digits: &[Option<Digit>; 81], givens: CellSet) -> Result<Self, Breach> {
        let placed: CandidateSet =
            Cell::all().filter_map(|cell| Some(digits[cell.index()]?.at(cell))).collect();
        let mut position = Self::empty();
        for candidate in placed.iter() {
            if !position.has(candidate) {
                return Err(Breach::Repeated(candidate.digit.among(placed[candidate.digit])));
            }
            position.place(candidate);
        }
        position.givens = givens - position.open;
        Ok(position)
    }

    /// The open cells that have no pencil mark left.
    pub fn bare_cells(&self) -> CellSet {
        self.open - self.candidates.cells()
    }

    /// The same position, or an error if some open cell has no pencil mark left.
    pub fn require_candidates(self) -> Result<Self, Breach> {
        let bare = self.bare_cells();
        if bare.is_empty() { Ok(self) } else { Err(Breach::Bare(bare)) }
    }

    /// The given or placed digit.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    /// The cells whose digits came with the puzzle.
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The cells that have no digit yet.
    #[inline]
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// The cell's pencil marks; none once it has a digit.
    #[inline]
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    /// Every digit that is pencilled into any of `cells`.
    #[inline]
    pub fn marks_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.marks(cell)).collect()
    }

    /// The cells where `digit` is pencilled in.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.candidates[digit]
    }

    /// The pencil marks of `digit` among `cells`.
    #[inline]
    pub fn group(&self, digit: Digit, cells: CellSet) -> Group {
        digit.among(self.places(digit) & cells)
    }

    /// Every pencil mark.
    #[inline]
    pub fn candidates(&self) -> &CandidateSet {
        &self.candidates
    }

    /// The pencil marks of `digits` among `cells`.
    pub fn select(&self, digits: DigitSet, cells: CellSet) -> CandidateSet {
        digits.iter().map(|digit| self.group(digit, cells)).collect()
    }

    /// Whether the candidate is pencilled in.
    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.marks(candidate.cell).contains(candidate.digit)
    }

    /// The ways left to fill `member`; none once it is filled.
    pub fn options(&self, member: Member) -> CandidateSet {
        match member {
            Member::Cell(cell) => self.select(self.marks(cell), cell.into()),
            Member::House(digit, house) => self.group(digit, house.cells()).into(),
        }
    }

    /// The open cells with exactly `count` pencil marks.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.open.iter().filter(|&cell| self.marks(cell).len() == count).collect()
    }

    /// The open cells whose pencil marks are all among `digits`.
    pub fn holding_only(&self, digits: DigitSet) -> CellSet {
        self.open - (DigitSet::ALL - digits).iter().map(|other| self.places(other)).collect()
    }

    /// Whether the cells are open, share a house, and have one digit more than they can use.
    pub fn is_almost_locked(&self, cells: CellSet) -> bool {
        let has_one_spare = self.marks_in(cells).len() == cells.len() + 1;
        has_one_spare && cells.is_subset(self.open) && !cells.shared_houses().is_empty()
    }

    /// The givens and the placed digits.
    pub fn placed(&self) -> CandidateSet {
        Cell::all().filter_map(|cell| Some(self.digit(cell)?.at(cell))).collect()
    }

    /// Writes a digit and rubs out the marks that it excludes. Does nothing unless it is pencilled in.
    pub fn place(&mut self, candidate: Candidate) {
        if !self.has(candidate) {
            return;
        }
        let Candidate { digit, cell } = candidate;
        for rival in self.marks(cell) {
            self.remove(rival.at(cell));
        }
        for peer in cell.peers() & self.places(digit) {
            self.remove(digit.at(peer));
        }
        self.digits[cell.index()] = Some(digit);
        self.open.remove(cell);
    }

    /// Rubs out a pencil mark, even a cell's last.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self.marks[candidate.cell.index()].remove(candidate.digit);
        self.candidates.remove(candidate);
    }

    /// Rubs out every pencil mark that is not in `kept`.
    pub fn retain(&mut self, kept: CandidateSet) {
        (self.candidates - kept).iter().for_each(|candidate| self.remove(candidate));
    }

    /// Only the digits in `cells`, with every pencil mark that they allow.
    pub fn keeping(&self, cells: CellSet) -> Self {
        let mut position = Self::empty();
        self.placed().iter().filter(|kept| cells.contains(kept.cell)).for_each(|kept| position.place(kept));
        position.givens = self.givens & cells;
        position
    }

    /// The same position with every digit counted as a given.
    pub fn all_given(self) -> Self {
        Self { givens: CellSet::ALL - self.open, ..self }
    }

    /// The pencil marks that the digits allow but that have been rubbed out.
    pub fn erased(&self) -> CandidateSet {
        self.keeping(CellSet::ALL).candidates - self.candidates
    }

    /// The digits in `cells` as 81 characters, with `.` elsewhere.
    pub fn line(&self, cells: CellSet) -> String {
        let shown = |cell: Cell| self.digit(cell).filter(|_| cells.contains(cell));
        Cell::all().map(|cell| shown(cell).map_or('.', Digit::to_char)).collect()
    }
}

/// One line that reads back as this position: 81 characters for a fresh puzzle, else a HoDoKu library line.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let erased = self.erased();
        if erased.is_empty() && self.givens | self.open == CellSet::ALL {
            return f.write_str(&self.line(self.givens));
        }
        f.write_str(":0000:x:")?;
        for cell in Cell::all() {
            match self.digit(cell) {
                None => f.write_str(".")?,
                Some(digit) => write!(f, "{}{digit}", if self.givens.contains(cell) { "" } else { "+" })?,
            }
        }
        let triples: Vec<String> =
            erased.iter().map(|mark| mark.to_string().replace(['r', 'c'], "")).collect();
        write!(f, ":{}::", triples.join(" "))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
