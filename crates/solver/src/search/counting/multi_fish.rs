//! Multi-Fish: a few digits in a few parallel lines, covered by crossing lines and by cells.
//!
//! Each true candidate of the base is covered by its cell or by its crossing line. Start with one digit,
//! all covered by lines. A candidate outside those lines needs its cell as a cover, so the digit that is
//! true there joins the fish, and gives up its line there. That may leave more candidates uncovered, and
//! so on, until the count closes or has too many digits. Once, such a digit may instead be a guest: it
//! joins only in the crossing line through that cell.

use lens_model::argument::{Balance, Fish};
use lens_model::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Member, Position, Solution};

use super::offer;
use crate::bits::subsets;
use crate::findings::Findings;
use crate::survey::Survey;

/// Of digits, and of lines.
const SIZES: std::ops::RangeInclusive<usize> = 3..=5;
const MOST_MEMBERS: usize = 21;

pub(crate) fn multi_fish(survey: &Survey, findings: &mut Findings) {
    let changes = findings.changes();
    let changed = changes.cells();
    for (lines, across) in Fish::ORIENTATIONS {
        let thinned = thinned_lines(survey.position, &changes, across);
        let lines: Vec<House> = lines.iter().collect();
        for picked in SIZES.flat_map(|size| subsets(lines.len(), size)) {
            let lines: HouseSet = picked.map(|line| lines[line]).collect();
            let area = lines.cells();
            let has_new_guest = || thinned.iter().any(|places| places.is_subset(area));
            if !area.meets(changed) && !has_new_guest() {
                continue;
            }
            let school =
                School { position: survey.position, solution: survey.solution(), lines, area, across };
            let mut tried = DigitSet::EMPTY;
            // A fish's seed is its lowest digit.
            for seed in Digit::all().take(10 - SIZES.start()) {
                let cells = school.uncovered(seed, CellSet::EMPTY);
                let start = Catch { digits: seed.into(), cells, guest: None };
                school.close(start, tried, findings);
                tried.insert(seed);
            }
        }
    }
}

/// For each of the `lines` and each digit that has lost a place there, the places that are left.
fn thinned_lines(position: &Position, changes: &CandidateSet, lines: HouseSet) -> Vec<CellSet> {
    let left_of = |digit: Digit| {
        let thinned = lines.iter().filter(move |line| line.cells().meets(changes[digit]));
        thinned.map(move |line| position.places(digit) & line.cells())
    };
    Digit::all().flat_map(left_of).filter(|places| !places.is_empty()).collect()
}

/// A fish as far as it has grown.
#[derive(Clone, Copy)]
struct Catch {
    digits: DigitSet,
    /// Its cover cells.
    cells: CellSet,
    guest: Option<(Digit, House)>,
}

impl Catch {
    /// `strangers` are true in its cover cells, so each has to join it, or be its one guest.
    fn has_room_for(&self, strangers: DigitSet, tried: DigitSet) -> bool {
        let guests = usize::from(self.guest.is_none());
        let is_guest_twice = self.guest.is_some_and(|(digit, _)| strangers.contains(digit));
        let fits = (self.digits | strangers).len() <= SIZES.end() + guests;
        fits && (strangers & tried).len() <= guests && !is_guest_twice
    }
}

struct School<'a> {
    position: &'a Position,
    solution: &'a Solution,
    lines: HouseSet,
    /// Their cells.
    area: CellSet,
    /// All the lines that cross them.
    across: HouseSet,
}

impl School<'_> {
    fn body(&self, digit: Digit) -> CellSet {
        self.position.places(digit) & self.area
    }

    /// The lines that cover the digit where `cells` do not.
    fn crossing_lines(&self, digit: Digit, cells: CellSet) -> HouseSet {
        let truths = (self.solution[digit] & self.body(digit)) - cells;
        truths.iter().map(Cell::houses).collect::<HouseSet>() & self.across
    }

    /// The digit's places that those lines leave.
    #[inline]
    fn uncovered(&self, digit: Digit, cells: CellSet) -> CellSet {
        let body = self.body(digit);
        let line = |cell: Cell| if self.across == HouseSet::ROWS { cell.row() } else { cell.column() };
        ((self.solution[digit] & body) - cells).iter().fold(body, |left, truth| left - line(truth).cells())
    }

    /// Offers the smallest fish that grow from `catch`, apart from those with a digit that was `tried`.
    fn close(&self, mut catch: Catch, tried: DigitSet, findings: &mut Findings) {
        loop {
            let hosted = catch.guest.map(|(digit, line)| self.solution[digit] & line.cells());
            let unexplained = catch.cells - hosted.unwrap_or_default();
            let strangers = self.solution.digits_among(unexplained) - catch.digits;
            if !catch.has_room_for(strangers, tried) {
                return;
            }
            if let Some(digit) = strangers.first() {
                let as_guest = self.invite(catch, digit, self.solution[digit] & unexplained);
                as_guest.into_iter().for_each(|it| self.close(it, tried, findings));
                if catch.digits.len() == *SIZES.end() || tried.contains(digit) {
                    return;
                }
                catch.digits.insert(digit);
                continue;
            }
            let needed: CellSet =
                catch.digits.iter().map(|digit| self.uncovered(digit, catch.cells)).collect();
            if needed.is_subset(catch.cells) {
                break;
            }
            catch.cells |= needed;
        }
        let balance = SIZES.contains(&catch.digits.len()).then(|| self.balance(&catch));
        balance.iter().filter(|it| it.base.len() <= MOST_MEMBERS).for_each(|it| offer(it, findings));
    }

    /// The catch with the digit as its guest, if cover cells could hold all the guest's places.
    fn invite(&self, catch: Catch, digit: Digit, truths: CellSet) -> Option<Catch> {
        let line = (truths.first()?.houses() & self.across).first().filter(|_| catch.guest.is_none())?;
        let places = self.position.places(digit) & line.cells();
        let catch = Catch { cells: catch.cells | places, guest: Some((digit, line)), ..catch };
        places.is_subset(self.area).then_some(catch)
    }

    fn balance(&self, catch: &Catch) -> Balance {
        let guest = catch.guest.map(|(digit, line)| Member::House(digit, line));
        let mut balance = Balance { base: Vec::from_iter(guest), cover: Member::of_cells(catch.cells) };
        for digit in catch.digits {
            let needing = self.lines.iter().filter(|line| line.cells().meets(self.body(digit))).collect();
            balance.base.extend(Member::of_houses([digit], needing));
            balance.cover.extend(Member::of_houses([digit], self.crossing_lines(digit, catch.cells)));
        }
        balance
    }
}
