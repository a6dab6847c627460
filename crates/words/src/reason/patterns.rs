//! Reasons for the patterns that are seen whole: counts, tables and deadly patterns.

use super::fitting;
use crate::counting::digits_by_house;
use crate::deadly::threat;
use crate::phrases::is_true;
use crate::{BASE, Narrator};
use lens_grid::{Candidate, by_house};
use lens_messages::{Arg, Message, msg};
use lens_proof::argument::{
    Balance, BentSubset, Count, Escape, Exclusion, Exocet, Fireworks, Fish, Grave, Guarded, HiddenSubset,
    Intersection, NakedSubset, Overlay, Rectangle, SueDeCoq, WayOut,
};
use lens_proof::graph::{NodeRole, SetRole};

impl Narrator<'_> {
    pub(super) fn count_reason(&self, count: &Count) -> Option<Message> {
        Some(match *count {
            Count::Intersection(Intersection { digit, base, cover }) => {
                msg!(reason_intersection, digit, base, cover)
            }
            Count::NakedSubset(NakedSubset { cells, digits }) => {
                msg!(reason_naked_subset, cells, digits, houses = cells.shared_houses())
            }
            Count::HiddenSubset(HiddenSubset { house, digits, cells }) => {
                msg!(reason_hidden_subset, house, digits, cells)
            }
            Count::Balance(ref balance) => self.balance_reason(balance),
            Count::Fireworks(fireworks @ Fireworks { corner, digits, tips }) => {
                msg!(reason_fireworks, digits, tips, corner, lines = fireworks.lines())
            }
            Count::Exocet(Exocet { base, twin: Some(ref twin), .. }) => {
                msg!(reason_double_exocet, first = base.compact(), second = twin.base.compact())
            }
            Count::Exocet(Exocet { base, targets, cross_lines: lines, .. }) => {
                msg!(reason_exocet, base, lines, targets = Arg::list(targets))
            }
            Count::Fish(fish) => self.fish_reason(fish),
            Count::BentSubset(BentSubset { bend, certain }) => {
                msg!(reason_bent_subset, count = bend.cells().len(), digit = certain.digit)
            }
            Count::SueDeCoq(SueDeCoq(bend)) => {
                let uses = digits_by_house(by_house(&self.set_with(SetRole::Cover)?.1.members));
                msg!(reason_sue_de_coq, uses, count = bend.cells().len())
            }
        })
    }

    fn balance_reason(&self, balance: &Balance) -> Message {
        let (size, cells, digits) = (balance.base.len(), balance.cells(), self.graph.sets[BASE].digits());
        match balance.crossing_houses() {
            Some([needing, losing]) => msg!(reason_almost_locked, needing, digits, losing, cells),
            None if cells.is_empty() => msg!(reason_count_digits, size, digits, houses = balance.houses()),
            None => msg!(reason_count_cells, size),
        }
    }

    pub(super) fn guarded_reason(&self, guarded: &Guarded) -> Message {
        let (roof, options) = (guarded.roof(), is_true(guarded.deadly.guardians));
        let threat = &threat(&guarded.deadly);
        let full = match guarded.way {
            WayOut::OneCell => msg!(reason_guardian, threat, options),
            WayOut::Seen => msg!(reason_guardians_seen, threat, options),
            WayOut::Subset(others) => msg!(
                reason_guardians_subset,
                threat,
                roof,
                digits = self.position.marks_in(others),
                others = others.compact()
            ),
            WayOut::Link(digit, house) => msg!(reason_guardians_linked, threat, roof, digit, house),
        };
        fitting(full, || msg!(reason_guardians_short, threat))
    }

    fn fish_reason(&self, fish: Fish) -> Message {
        let Fish { digit, base, cover } = fish;
        match fish.fins(self.position).len() {
            0 => msg!(reason_fish, base, digit, cover),
            fins => msg!(reason_finned_fish, fins, digit, base, cover),
        }
    }

    pub(super) fn overlay_reason(&self, overlay: &Overlay) -> Message {
        let digit = overlay.digit;
        match (self.deduction.eliminations.is_empty(), self.deduction.placements.is_empty()) {
            (true, _) => msg!(reason_overlay_places, digit),
            (false, true) => msg!(reason_overlay_removes, digit),
            (false, false) => msg!(reason_overlay_both, digit),
        }
    }

    pub(super) fn exclusion_reason(&self, exclusion: &Exclusion) -> Message {
        let (base, supposed) = (exclusion.base, is_true(self.deduction.eliminations));
        fitting(msg!(reason_exclusion, supposed, base), || msg!(reason_exclusion_short, base))
    }

    pub(super) fn rectangle_reason(&self, rectangle: &Rectangle) -> Option<Message> {
        let Rectangle { corners, digits, roof, escape } = *rectangle;
        let first = msg!(reason_rectangle, digits, corners = corners.compact());
        let second = match escape {
            Escape::OneCell => msg!(reason_one_corner, roof),
            Escape::OneDigit => {
                msg!(reason_one_extra_digit, options = is_true(self.graph.candidates_with(NodeRole::Extra)))
            }
            Escape::Subset(others) => msg!(
                reason_extras_subset,
                roof,
                digits = self.position.marks_in(others),
                others = others.compact()
            ),
            Escape::InRoof(..) | Escape::InLines(..) | Escape::AroundCorner(..) => {
                let (digit, lines) = escape.links()?;
                msg!(reason_linked_corners, lines, digit, supposed = is_true(self.deduction.eliminations))
            }
        };
        Some(msg!(two_sentences, first, second))
    }

    pub(super) fn grave_reason(&self, grave: &Grave) -> Message {
        let Candidate { digit, cell } = grave.guardian;
        msg!(reason_bug, digit, cell)
    }
}
