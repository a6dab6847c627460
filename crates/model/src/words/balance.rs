//! Words for counts of several digits in several houses.

use super::phrases::cells;
use super::prose::{agreeing, houses, list, number};
use super::{BASE, COVER, Narrator};
use crate::grid::{CandidateSet, Cell, CellSet, DigitSet, House, HouseSet, Member};
use crate::proof::argument::{Balance, Fireworks};

/// The digits that the members name in each house.
pub(crate) fn by_house(members: &[Member]) -> Vec<(House, DigitSet)> {
    let digits_in = |house: House| {
        members
            .iter()
            .filter(|member| member.house() == Some(house))
            .filter_map(|member| member.digit())
            .collect()
    };
    let named: HouseSet = members.iter().filter_map(|member| member.house()).collect();
    named.iter().map(|house| (house, digits_in(house))).collect()
}

/// "1 and 4 in row 5; 2 in row 6".
fn spelled(parts: &[(House, DigitSet)]) -> String {
    let parts = parts.iter().map(|&(house, digits)| format!("{} in {house}", list(digits, "and")));
    parts.collect::<Vec<_>>().join("; ")
}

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

    fn what_is_counted(&self, balance: &Balance) -> String {
        let (size, places) = (balance.base.len(), balance.cells());
        let lines: HouseSet = places.iter().map(Cell::houses).collect();
        let [rows, columns] = [HouseSet::ROWS, HouseSet::COLUMNS].map(|kind| lines & kind);
        if places.is_empty() {
            let needed = spelled(&by_house(&balance.base));
            return format!("These {size} digits have yet to be placed: {needed}. Count the room for them.");
        }
        let which = if let Some(lines) = balance.loop_lines() {
            let [rows, columns] = [HouseSet::ROWS, HouseSet::COLUMNS].map(|kind| houses(lines & kind));
            format!("round the corners where {rows} cross {columns}")
        } else if rows.cells() & columns.cells() & self.position.open() == places {
            format!("where {} cross {}", houses(rows), houses(columns))
        } else {
            places.to_string()
        };
        format!("The {size} open cells {which} each need a digit. Count how many they can get.")
    }

    /// Keeps a running total, one kind of cover at a time. The picture follows this order.
    fn count_the_covers(&mut self, balance: &Balance) {
        let (mut total, size) = (0, balance.base.len());
        let mut counts: Vec<(String, usize)> = Vec::new();
        for (kind, noun) in [(HouseSet::ROWS, "row"), (HouseSet::COLUMNS, "column"), (HouseSet::BOXES, "box")]
        {
            let mut parts = by_house(&balance.cover);
            parts.retain(|&(house, _)| kind.contains(house));
            let count = parts.iter().map(|(_, digits)| digits.len()).sum();
            let text =
                format!("A {noun} has each digit only once, so count one for each of {}", spelled(&parts));
            counts.push((text, count));
        }
        let places = self.graph.sets[COVER].cells();
        let text = format!("A cell takes only one digit, so count one for each of {}", cells(places, "and"));
        counts.push((text, places.len()));
        for (text, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
            let sum = if total > 0 {
                format!("{count} more, or {} in all", total + count)
            } else {
                count.to_string()
            };
            self.say(format!("{text}. That makes {sum}.")).sets([BASE, COVER]);
            total += count;
        }
        let noun = if balance.cells().is_empty() { "digits" } else { "cells" };
        self.say(format!(
            "Every candidate of the {size} {noun} is now counted. They need {size} and can get only {size}, \
             so they take everything that was counted."
        ))
        .sets([BASE, COVER]);
    }

    fn use_up_the_covers(&mut self, balance: &Balance) {
        let body = balance.body(self.position);
        let mut waiting = self.deduction.eliminations - body;
        for (house, digits) in by_house(&balance.cover) {
            let targets = waiting & CandidateSet::product(digits, house.cells());
            waiting -= targets;
            if !targets.is_empty() {
                let lead = format!("The pattern takes the {} of {house}, so", list(targets.digits(), "and"));
                self.conclude(&lead, targets).sets([BASE, COVER]);
            }
        }
        if !waiting.is_empty() {
            self.conclude("The pattern fills the cells that were counted, so", waiting).sets([BASE, COVER]);
        }
        let doubles = self.deduction.eliminations & body;
        if !doubles.is_empty() {
            let lead = "A candidate that was counted twice would use up two at once, and leave too few. So";
            self.conclude(lead, doubles).sets([BASE, COVER]);
        }
    }

    fn almost_locked_candidates(&mut self, balance: &Balance, [needing, losing]: [House; 2]) {
        let (bare, hosts) = (balance.cells(), self.graph.sets[COVER].cells());
        let digits = self.graph.sets[BASE].digits();
        let (listed, some) = (list(digits, "and"), number(bare.len()));
        let holds = agreeing(bare.len(), "holds", "hold");
        let text = format!("In {losing}, {} {holds} nothing but {listed}.", cells(bare, "and"));
        self.say(format!(
            "{text} That takes {some} of them, and leaves at most one for the cells shared with {needing}."
        ))
        .sets([BASE]);
        let text =
            format!("{needing} needs {listed} too. Outside those shared cells it has room for only {some}");
        self.say(format!("{text}, in {}. So at least one is in the shared cells.", cells(hosts, "and")))
            .sets([BASE, COVER]);
        let in_hosts = self.deduction.eliminations & self.position.select(DigitSet::ALL - digits, hosts);
        let in_house = self.deduction.eliminations - in_hosts;
        if !in_house.is_empty() {
            let lead = format!("With {}, that uses up {listed} for {losing}, so", cells(bare, "and"));
            self.conclude(&lead, in_house).sets([BASE, COVER]);
        }
        if !in_hosts.is_empty() {
            let lead =
                format!("Only one is in the shared cells, so {needing} needs all its other room for them:");
            self.conclude(&lead, in_hosts).sets([BASE, COVER]);
        }
    }

    pub(super) fn fireworks(&mut self, fireworks: &Fireworks) {
        let Fireworks { corner, digits, tips } = *fireworks;
        let (listed, block, lines) = (list(digits, "and"), corner.block(), houses(fireworks.lines()));
        let text = format!(
            "{lines} both need {listed}. Outside {block}, they have them only in the tips, {}.",
            cells(tips, "and")
        );
        self.say(text).sets([BASE]);
        let text = format!("A digit that is in neither tip must serve both lines from inside {block}");
        self.say(format!("{text}, and only their corner, {corner}, can do that.")).sets([BASE, COVER]);
        let others = self.deduction.eliminations & self.position.select(DigitSet::ALL - digits, CellSet::ALL);
        self.say("So the three digits fill the two tips and the corner, one each.".to_owned())
            .sets([BASE, COVER]);
        if !others.is_empty() {
            self.conclude("Then", others).sets([BASE, COVER]);
        }
        let in_box = self.deduction.eliminations - others;
        if !in_box.is_empty() {
            let lead =
                format!("None is in both tips, so one line or both must get each inside {block}. Then");
            self.conclude(&lead, in_box).sets([BASE]);
        }
    }
}
