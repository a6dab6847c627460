//! Pencil marks. Those that take part in the step get a badge, and the rest recede.

use itertools::Itertools;
use lens_messages::term;
use lens_model::graph::{Node, NodeRole, SetRole, State};
use lens_model::{Candidate, CandidateSet};

use super::{Artist, HAS_PLAY, Shown};
use crate::focus::Light;
use crate::net;
use crate::pen::{BADGED_SIZE, Badge, Form};
use crate::scene::Tag;

const MARK_SIZE: f64 = 25.0;

fn give(badges: &mut [Option<Badge>], candidates: CandidateSet, badge: Badge) {
    for candidate in candidates.iter() {
        badges[candidate.index()] = Some(badge);
    }
}

/// A candidate can be in several nodes. Among those that are equally lit, the highest of these wins.
fn precedence(node: &Node) -> usize {
    match node.role {
        None if node.state.is_none() => 0,
        Some(NodeRole::Deadly | NodeRole::Locked) => 1,
        None => 2,
        Some(_) => 3,
    }
}

impl Artist<'_> {
    pub(super) fn marks(&mut self, shown: Option<Shown>) {
        let palette = self.palette;
        let mut badges: Vec<Option<Badge>> = vec![None; Candidate::COUNT];
        let painted = self.markup_badges(&mut badges);
        let mut prominent = self.highlighted_marks();
        let mut removed: CandidateSet = self.view.marked.iter().copied().collect();
        if let Some(shown) = shown {
            prominent |= self.step_badges(shown, &mut badges);
            let eliminated = shown.focus.targets & shown.step.eliminations;
            if !eliminated.is_empty() {
                self.pen.note_badge(Badge::removed(palette));
            }
            removed |= eliminated;
        }
        if let Some(sketch) = self.sketch.filter(|_| HAS_PLAY) {
            for (candidates, badge) in self.consequence_badges(sketch) {
                give(&mut badges, candidates, badge);
            }
            removed |= sketch.false_in_both;
        }
        let resting = palette.grey(if prominent.is_empty() { 78 } else { 52 });
        let drawn = match shown.map(|shown| shown.scan) {
            Some(Some(scan)) => {
                removed |= scan.struck;
                (prominent - scan.answers) | scan.struck
            }
            Some(None) if self.view.schematic => prominent | painted,
            _ => self.face.marks,
        };
        for candidate in self.frame.among(drawn).iter() {
            let (centre, mut badge) = (self.frame.mark(candidate), badges[candidate.index()]);
            if removed.contains(candidate) {
                badge = Some(badge.map_or(Badge::removed(palette), |badge| badge.struck(palette)));
            }
            let (color, size) = match badge {
                Some(badge) => {
                    self.pen.badge(badge, centre);
                    self.pen.note_badge(badge);
                    (badge.ink(palette), BADGED_SIZE)
                }
                None => (if prominent.contains(candidate) { palette.ink } else { resting }, MARK_SIZE),
            };
            if removed.contains(candidate) {
                self.pen.strike(centre, Some(Tag::Eliminated(candidate)));
            }
            if let Some(glyph) = self.pen.scene.symbol(candidate.digit.to_char(), centre, size, color) {
                glyph.tag(Tag::Mark(candidate));
            }
        }
    }

    /// Gives out the step's badges and draws its glows. Returns the marks that take part.
    fn step_badges(&mut self, shown: Shown, badges: &mut [Option<Badge>]) -> CandidateSet {
        let (Shown { step, focus, plan, .. }, palette) = (shown, self.palette);
        let mut prominent = focus.targets;
        for &(candidates, badge) in &plan.pattern {
            give(badges, candidates, badge);
        }
        prominent |= self.node_badges(shown, badges);

        let mut taken_by_row = CandidateSet::EMPTY;
        for tried in focus.tried.iter() {
            taken_by_row |= tried.rivals();
        }
        give(badges, focus.tried, Badge { meaning: term!(legend_tried).text(), ..Badge::on(palette) });
        for (set, &light) in step.graph.sets.iter().zip(&focus.sets) {
            let candidates = set.candidates(self.position);
            if set.role != SetRole::Cover && light > Light::Hidden {
                prominent |= candidates;
            }
            if light == Light::Lit {
                give(badges, candidates & taken_by_row, Badge::off(palette));
            }
        }

        give(badges, focus.targets & step.placements, Badge::placed(palette));
        // In a crowded net, the conclusion would be lost without a glow.
        let glowing = if net::is_large(&step.graph) { focus.targets } else { focus.lit_targets };
        for target in glowing.iter() {
            let color =
                if step.placements.contains(target) { palette.placed } else { palette.removed.faded(70) };
            self.pen.glow(self.frame.mark(target), color);
        }
        prominent
    }

    fn node_badges(
        &mut self,
        Shown { step, focus, plan, .. }: Shown,
        badges: &mut [Option<Badge>],
    ) -> CandidateSet {
        let (nodes, palette) = (&step.graph.nodes, self.palette);
        let visible = (0..nodes.len()).filter(|&node| focus.nodes[node] > Light::Hidden);
        let [mut all, mut on, mut off] = [CandidateSet::EMPTY; 3];
        let by_role = visible.sorted_by_cached_key(|&node| precedence(&nodes[node]));
        for index in by_role.sorted_by_cached_key(|&node| focus.nodes[node] as usize) {
            let (node, light, badge) = (&nodes[index], focus.nodes[index], plan.nodes[index]);
            all |= node.candidates;
            if light == Light::Faint {
                give(badges, node.candidates, Badge::soft(palette.grey(55), term!(legend_takes_part).text()));
                continue;
            }
            give(badges, node.candidates, badge);
            match node.state {
                Some(State::On) => on |= node.candidates,
                Some(State::Off) => off |= node.candidates,
                None => {}
            }
            if light == Light::Lit {
                node.candidates
                    .iter()
                    .for_each(|candidate| self.pen.glow(self.frame.mark(candidate), badge.color));
            } else if badge.form == Form::Round || node.role == Some(NodeRole::End) {
                let both = Badge { form: badge.form, ..Badge::both(palette) };
                give(badges, node.candidates & on & off, both);
            }
        }
        all
    }
}
