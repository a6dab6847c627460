//! Words for counts of several digits in several houses.

use super::counting::digits_by_house;
use super::{BASE, COVER, Narrator};
use lens_grid::{CandidateSet, Cell, CellSet, DigitSet, House, HouseKind, HouseSet, by_house};
use lens_messages::{Message, msg};
use lens_proof::argument::{Balance, Fireworks};

impl Narrator<'_> {
    pub(super) fn balance(&mut self, balance: &Balance) {
        match balance.crossing_houses() {
            Some(crossing) => self.almost_locked_candidates(balance, crossing),
            None => {
                self.say(self.what_is_counted(balance)).sets([BASE]);
                self.count_the_covers(balance);
                self.use_up_the_covers(balance);
            }
        }
    }

    fn what_is_counted(&self, balance: &Balance) -> Message {
        let (size, cells) = (balance.base.len(), balance.cells());
        if cells.is_empty() {
            let needs = digits_by_house(by_house(&balance.base));
            return msg!(count_digits, size, needs);
        }
        let crossing = |lines: HouseSet| (lines & HouseSet::ROWS, lines & HouseSet::COLUMNS);
        if let Some((rows, columns)) = balance.loop_lines().map(crossing) {
            return msg!(count_round_corners, size, rows, columns);
        }
        let (rows, columns) = crossing(cells.iter().map(Cell::houses).collect());
        if rows.cells() & columns.cells() & self.position.open() == cells {
            msg!(count_crossings, size, rows, columns)
        } else {
            msg!(count_cells, size, cells = cells.compact())
        }
    }

    /// Keeps a running total, one kind of cover at a time. The picture follows this order.
    fn count_the_covers(&mut self, balance: &Balance) {
        let mut counts: Vec<(Message, usize)> = Vec::new();
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
            let mut parts = by_house(&balance.cover);
            parts.retain(|&(house, _)| house.kind() == kind);
            let count = parts.iter().map(|(_, digits)| digits.len()).sum();
            counts.push((msg!(count_house_covers, kind, covers = digits_by_house(parts)), count));
        }
        let cells = self.graph.sets[COVER].cells();
        counts.push((msg!(count_cell_covers, cells), cells.len()));
        let mut total = 0;
        for (first, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
            total += count;
            let second =
                if total > count { msg!(count_more, count, total) } else { msg!(count_so_far, count) };
            self.say(msg!(two_sentences, first, second)).sets([BASE, COVER]);
        }
        let (size, of_digits) = (balance.base.len(), balance.cells().is_empty());
        self.say(msg!(count_is_even, size, of_digits)).sets([BASE, COVER]);
    }

    fn use_up_the_covers(&mut self, balance: &Balance) {
        let body = balance.body(self.position);
        let mut waiting = self.deduction.eliminations - body;
        for (house, digits) in by_house(&balance.cover) {
            let targets = waiting & CandidateSet::product(digits, house.cells());
            waiting -= targets;
            if !targets.is_empty() {
                let result = |verdict| msg!(count_takes_digits, house, verdict, digits = targets.digits());
                self.conclude(targets, result).sets([BASE, COVER]);
            }
        }
        if !waiting.is_empty() {
            self.conclude(waiting, |verdict| msg!(count_fills_cells, verdict)).sets([BASE, COVER]);
        }
        let doubles = self.deduction.eliminations & body;
        if !doubles.is_empty() {
            self.conclude(doubles, |verdict| msg!(count_doubles, verdict)).sets([BASE, COVER]);
        }
    }

    fn almost_locked_candidates(&mut self, balance: &Balance, [needing, losing]: [House; 2]) {
        let (bare, hosts) = (balance.cells(), self.graph.sets[COVER].cells());
        let digits = self.graph.sets[BASE].digits();
        self.say(msg!(almost_locked_bare, losing, bare, digits, needing)).sets([BASE]);
        self.say(msg!(almost_locked_hosts, needing, digits, bare, hosts)).sets([BASE, COVER]);
        let in_hosts = self.deduction.eliminations & self.position.select(DigitSet::ALL - digits, hosts);
        let in_house = self.deduction.eliminations - in_hosts;
        if !in_house.is_empty() {
            let result = |verdict| msg!(almost_locked_in_house, bare, digits, losing, verdict);
            self.conclude(in_house, result).sets([BASE, COVER]);
        }
        if !in_hosts.is_empty() {
            let result = |verdict| msg!(almost_locked_in_hosts, needing, verdict);
            self.conclude(in_hosts, result).sets([BASE, COVER]);
        }
    }

    pub(super) fn fireworks(&mut self, fireworks: &Fireworks) {
        let Fireworks { corner, digits, tips } = *fireworks;
        let (block, lines) = (corner.block(), fireworks.lines());
        self.say(msg!(fireworks_tips, lines, digits, block, tips)).sets([BASE]);
        self.say(msg!(fireworks_corner, block, corner)).sets([BASE, COVER]);
        self.say(msg!(fireworks_filled)).sets([BASE, COVER]);
        let others = self.deduction.eliminations & self.position.select(DigitSet::ALL - digits, CellSet::ALL);
        if !others.is_empty() {
            self.conclude(others, |verdict| msg!(then, verdict)).sets([BASE, COVER]);
        }
        let in_box = self.deduction.eliminations - others;
        if !in_box.is_empty() {
            self.conclude(in_box, |verdict| msg!(fireworks_in_box, block, verdict)).sets([BASE]);
        }
    }
}
