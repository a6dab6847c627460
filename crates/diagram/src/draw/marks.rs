//! Pencil marks. Those that take part in the step get a badge, and the rest recede.

use lens_model::argument::{Argument, Count};
use lens_model::graph::{Node, NodeRole, SetRole};
use lens_model::support::sorted_by_key;
use lens_model::{Candidate, CandidateSet};

use super::badge::{Badge, Fill, Form};
use super::links::MOST_AT_FULL_WEIGHT;
use super::{Artist, Shown};
use crate::focus::Light;
use crate::geometry::mark;
use crate::scene::Tag;

const MARK_SIZE: f64 = 25.0;
const BADGED_SIZE: f64 = 23.0;

/// Where nothing else points at a pattern's candidates, they are the picture.
fn badges_its_sets(argument: &Argument) -> bool {
    match argument {
        Argument::Count(
            Count::Intersection(_) | Count::NakedSubset(_) | Count::HiddenSubset(_) | Count::Fish(_),
        )
        | Argument::Overlay(_) => true,
        Argument::Count(
            Count::BentSubset(_)
            | Count::SueDeCoq(_)
            | Count::Balance(_)
            | Count::Fireworks(_)
            | Count::Exocet(_),
        )
        | Argument::Single(_)
        | Argument::Chain(_)
        | Argument::Loop(_)
        | Argument::HiddenChain(_)
        | Argument::Cases(_)
        | Argument::Contradiction(_)
        | Argument::Coloring(_)
        | Argument::Table(_)
        | Argument::Guardians(_)
        | Argument::Guess
        | Argument::Unfinished => false,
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
            removed |= shown.focus.targets & shown.step.eliminations;
        }
        let resting = palette.grey(if prominent.is_empty() { 78 } else { 52 });
        let drawn =
            if self.view.schematic && shown.is_some() { prominent | painted } else { self.face.marks };
        for candidate in drawn.iter() {
            let (centre, badge) = (mark(candidate), badges[candidate.index()]);
            let (color, size) = match badge {
                // A solid badge stays, because a false colour has to be seen to be that colour.
                _ if removed.contains(candidate) && badge.is_none_or(|badge| badge.fill != Fill::Solid) => {
                    self.badge(
                        Badge::removed(badge.map_or(Form::Round, |badge| badge.form), palette),
                        centre,
                    );
                    (palette.removed.over(palette.ink, 55), BADGED_SIZE)
                }
                Some(badge) => {
                    self.badge(badge, centre);
                    (badge.ink(palette), BADGED_SIZE)
                }
                None => (if prominent.contains(candidate) { palette.ink } else { resting }, MARK_SIZE),
            };
            if let Some(glyph) = self.scene.symbol(candidate.digit.to_char(), centre, size, color) {
                glyph.tag(Tag::Mark(candidate));
            }
            if removed.contains(candidate) {
                self.strike(centre, Some(Tag::Eliminated(candidate)));
            }
        }
    }

    /// Gives out the step's badges and draws its glows. Returns the marks that take part.
    fn step_badges(&mut self, Shown { step, focus }: Shown, badges: &mut [Option<Badge>]) -> CandidateSet {
        let (graph, palette) = (&step.graph, self.palette);
        let mut prominent = focus.targets;
        let mut give = |candidates: CandidateSet, badge: Badge| {
            candidates.iter().for_each(|it| badges[it.index()] = Some(badge))
        };
        for (index, set) in graph.sets.iter().enumerate().filter(|(_, set)| set.role != SetRole::Cover) {
            prominent |= set.candidates(self.position);
            if badges_its_sets(self.argument) && focus.sets[index] > Light::Faint {
                give(
                    set.candidates(self.position) - focus.targets,
                    Badge { fill: Fill::Solid, ..Badge::soft(self.set_color(graph, index)) },
                );
            }
        }
        // A candidate can be in several nodes. What is lit wins, then a role, then the latest node.
        let weight = |node: &Node| node.role.map_or(1, |role| if role == NodeRole::Deadly { 0 } else { 2 });
        let visible = (0..graph.nodes.len()).filter(|&node| focus.nodes[node] > Light::Hidden);
        let visible = sorted_by_key(visible, |&node| (focus.nodes[node], weight(&graph.nodes[node])));
        for (node, light) in visible.into_iter().map(|node| (&graph.nodes[node], focus.nodes[node])) {
            let badge =
                if light == Light::Faint { Badge::soft(palette.grey(70)) } else { Badge::of(node, palette) };
            prominent |= node.candidates;
            give(node.candidates, badge);
            if light == Light::Lit {
                node.candidates.iter().for_each(|candidate| self.glow(mark(candidate), badge.color));
            }
        }
        give(focus.tried, Badge { form: Form::Round, fill: Fill::Solid, color: palette.strong });
        for (set, _) in graph.sets.iter().zip(&focus.sets).filter(|&(_, &light)| light == Light::Lit) {
            let taken = set.candidates(self.position)
                & focus.tried.iter().fold(CandidateSet::EMPTY, |all, it| all | it.rivals());
            give(taken, Badge { form: Form::Round, fill: Fill::Hollow, color: palette.weak });
        }
        give(focus.targets & step.placements, Badge::placed(palette));
        // In a crowded net, the conclusion would be lost without a glow.
        let glowing = if graph.links.len() > MOST_AT_FULL_WEIGHT { focus.targets } else { focus.lit_targets };
        for target in glowing.iter() {
            self.glow(
                mark(target),
                if step.placements.contains(target) { palette.placed } else { palette.removed.faded(70) },
            );
        }
        prominent
    }
}
