//! Pictures for the sentences that speak of something that is no node, link or set of the graph.

use itertools::Itertools;
use lens_messages::term;
use lens_model::argument::{Argument, Cases, Contradiction, Count, Deadly, Guarded, Guardians, Stem, rises};
use lens_model::graph::Strike;
use lens_model::{CandidateSet, Cell, CellSet, HouseSet};

use super::{Plan, Thread};
use crate::pen::Badge;

const WAYS: [&str; 2] = ["overlay-first-way", "overlay-next-way"];

impl Plan<'_> {
    /// It goes by the id of the sentence's message, which no language changes.
    pub(super) fn illustrate(&mut self, argument: &Argument, index: usize) {
        let (step, position) = (self.step, self.position);
        let id = step.explanation[index].id;
        match (argument, id) {
            (Argument::Overlay(overlay), _) if WAYS.contains(&id) => {
                let earlier = step.explanation[..index].iter().filter(|it| WAYS.contains(&it.id)).count();
                let way = overlay.ways(position).get(earlier).copied().unwrap_or_default();
                let badge = Badge { meaning: term!(legend_one_way).text(), ..Badge::on(self.palette) };
                self.pattern.push((overlay.digit.among(way).into(), badge));
            }
            (Argument::Table(_), "exclusion-repeats") => self.repeats(),
            (Argument::Count(Count::Fireworks(it)), "fireworks-filled") => {
                self.washed = it.tips.with(it.corner)
            }
            (Argument::Count(Count::Balance(it)), "count-is-even") => self.washed = it.body(position).cells(),
            (Argument::Cases(Cases { stem: Stem::Fins(_), .. }), "kraken-fins") => {
                self.washed = step.eliminations.cells()
            }
            (
                Argument::Guardians(Guardians::Guarded(Guarded { deadly, .. }))
                | Argument::Cases(Cases { stem: Stem::Guardians(deadly), .. })
                | Argument::Contradiction(Contradiction { deadly: Some(deadly), .. }),
                _,
            ) => self.downfall(deadly, id),
            _ => {}
        }
    }

    fn repeats(&mut self) {
        let Some(table) = &self.step.table else { return };
        let rows = table.rows.iter().filter(|row| row.struck == Some(Strike::Repeat));
        let clashing = |row: CandidateSet| row.iter().filter(move |mark| !(mark.rivals() & row).is_empty());
        let repeated = rows.flat_map(|row| clashing(table.candidates(row))).collect();
        self.pattern.push((repeated, Badge::soft(self.palette.weak, term!(legend_would_repeat).text())));
    }

    fn downfall(&mut self, deadly: &Deadly, id: &str) {
        let boxes =
            HouseSet::BOXES.iter().map(|block| block.cells()).filter(|block| block.meets(deadly.cells));
        let sloping =
            |is_rising| boxes.clone().filter(|&block| rises(block & deadly.cells) == is_rising).collect();
        let reading = |order: fn(&Cell) -> usize| {
            let cells =
                move |block: CellSet| (block & deadly.cells).iter().sorted_by_cached_key(order).collect();
            let meaning = term!(legend_reading_direction).text();
            boxes.clone().map(move |block| Thread { cells: cells(block), is_closed: false, meaning })
        };
        match id {
            "one-guardian-is-true" => self.washed = deadly.guardians.cells(),
            "tridagon-bands" => self.threads.extend(reading(|cell| cell.row().offset())),
            "tridagon-stacks" => self.threads.extend(reading(|cell| cell.column().offset())),
            "tridagon-falling" => self.washed = sloping(false),
            "tridagon-rising" => self.washed = sloping(true),
            "tridagon-flips" => {
                let mut cells: Vec<Cell> = boxes.clone().filter_map(|block| block.iter().nth(4)).collect();
                // The lower two change places, so that the line goes round.
                if let [_, _, left, right] = &mut cells[..] {
                    std::mem::swap(left, right);
                }
                self.threads.push(Thread {
                    cells,
                    is_closed: true,
                    meaning: term!(legend_round_the_boxes).text(),
                });
                self.washed = sloping(true);
            }
            _ => {}
        }
    }
}
