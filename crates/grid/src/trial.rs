use super::{Candidate, CandidateSet, CellSet, Digit, DigitSet, House, Position};

/// A scratch copy of a position that follows singles quickly and keeps no reasons.
#[derive(Clone, Copy)]
pub struct Trial {
    /// Placed digits stay in here, as the only candidate of their cell.
    alive: CandidateSet,
    open: CellSet,
    /// The digits that lost a place since their houses were last looked at.
    changed: DigitSet,
}

impl Trial {
    /// Nothing follows until [`settle`](Self::settle) is called.
    pub fn new(position: &Position) -> Self {
        Self {
            alive: *position.candidates() | position.placed(),
            open: position.open(),
            changed: DigitSet::ALL,
        }
    }

    /// The placed digits and the candidates that are left.
    pub fn alive(&self) -> &CandidateSet {
        &self.alive
    }

    /// The cells that have no digit yet.
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// The candidate must be alive.
    #[inline]
    pub fn place(&mut self, Candidate { digit, cell }: Candidate) {
        self.changed |= self.alive.digits_in(cell);
        for other in Digit::all() {
            self.alive[other].remove(cell);
        }
        self.alive[digit] = (self.alive[digit] - cell.peers()).with(cell);
        self.open.remove(cell);
    }

    /// Supposes the candidate false.
    pub fn remove(&mut self, candidate: Candidate) {
        self.alive.remove(candidate);
        self.changed.insert(candidate.digit);
    }

    /// Places singles until none is left. False if some cell or house can no longer be filled.
    #[must_use]
    pub fn settle(&mut self) -> bool {
        loop {
            let [once, twice, _] = self.alive.tally();
            if once != CellSet::ALL {
                return false;
            }
            let naked = self.open - twice;
            for digit in Digit::all() {
                while let Some(cell) = (naked & self.open & self.alive[digit]).first() {
                    self.place(digit.at(cell));
                }
            }
            if naked.is_empty() {
                let Some(digit) = self.changed.first() else { return true };
                self.changed.remove(digit);
                if !self.place_hidden_singles(digit) {
                    return false;
                }
            }
        }
    }

    fn place_hidden_singles(&mut self, digit: Digit) -> bool {
        for house in House::all() {
            let places = self.alive[digit] & house.cells();
            if places.is_empty() {
                return false;
            }
            if places.meets(self.open)
                && let Some(cell) = places.single()
            {
                self.place(digit.at(cell));
            }
        }
        true
    }
}
