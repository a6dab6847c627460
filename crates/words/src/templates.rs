//! Words for pattern overlay.

use super::{BASE, Narrator};
use lens_messages::msg;
use lens_proof::argument::Overlay;

impl Narrator<'_> {
    pub(super) fn pattern_overlay(&mut self, overlay: &Overlay) {
        let (digit, rows) = (overlay.digit, overlay.rows(self.position));
        let ways = overlay.ways(self.position);
        if rows.len() == 1 {
            let targets = self.deduction.conclusions().targets();
            self.conclude(targets, |verdict| msg!(overlay_last_row, rows, digit, verdict)).sets([BASE]);
            return;
        }
        let (first, count) = (msg!(overlay_rows, rows, digit), ways.len());
        if count > Overlay::MOST_WAYS {
            self.say(msg!(two_sentences, first, second = msg!(overlay_many_ways))).sets([BASE]);
        } else {
            self.say(msg!(two_sentences, first, second = msg!(overlay_few_ways, count))).sets([BASE]);
            for (index, &cells) in ways.iter().enumerate() {
                let way = if index == 0 {
                    msg!(overlay_first_way, count, cells)
                } else {
                    msg!(overlay_next_way, cells)
                };
                self.say(way).sets([BASE]);
            }
        }
        let (placed, removed) = (self.deduction.placements, self.deduction.eliminations);
        if !removed.is_empty() {
            self.conclude(removed, |verdict| msg!(overlay_removes, verdict)).sets([BASE]);
        }
        if !placed.is_empty() {
            self.conclude(placed, |verdict| msg!(overlay_places, verdict)).sets([BASE]);
        }
    }
}
