//! The key under the board. It lists only what the step uses.

use kurbo::{Point, Rect, Vec2};
use lens_model::Step;
use lens_model::argument::{Argument, Branching, Count};
use lens_model::graph::{LinkKind, Node, NodeRole, SetRole, State};

use super::Artist;
use super::badge::{Badge, Form};
use super::sets::COVER_DASH;
use crate::focus::Light;
use crate::geometry::BOARD;
use crate::glyph::text_width;

const TEXT_SIZE: f64 = 27.0;
const LINE_HEIGHT: f64 = 42.0;
const SPACING: f64 = 30.0;
const TOP_MARGIN: f64 = 12.0;

#[derive(Clone, Copy)]
enum Sample {
    Link(LinkKind),
    Badge(Badge),
    Set(usize),
    Removed,
    Group,
}

impl Sample {
    fn width(self) -> f64 {
        if matches!(self, Self::Link(_)) { 56.0 } else { 38.0 }
    }
}

fn node_meaning(node: &Node, argument: &Argument) -> Option<&'static str> {
    use NodeRole::*;
    let Some(role) = node.role else {
        return node.state.map(|state| if state == State::On { "then true" } else { "then false" });
    };
    Some(match role {
        Start => "start",
        End if !matches!(argument, Argument::Cases(_)) => "end",
        End | Case => "a case, or its result",
        Assumption => "supposed",
        Refuted => "refuted",
        Contradiction => "contradiction",
        Locked => "one is certain",
        Fin => "fin",
        Deadly => "could swap",
        Extra => "way out",
        ColorA | ColorB | ColorC | ColorD => role.color_name()?,
    })
}

fn set_meaning(role: SetRole, argument: &Argument) -> &'static str {
    let (base, cover) = match argument {
        Argument::Count(Count::Fish(_)) => ("base", "cover"),
        Argument::Table(_) => ("cells to try", "used up"),
        Argument::Cases(cases) if cases.branching == Branching::Petals => ("stem", "used up"),
        Argument::Single(_)
        | Argument::Count(_)
        | Argument::Overlay(_)
        | Argument::Chain(_)
        | Argument::Loop(_)
        | Argument::HiddenChain(_)
        | Argument::Cases(_)
        | Argument::Contradiction(_)
        | Argument::Coloring(_)
        | Argument::Guardians(_)
        | Argument::Guess
        | Argument::Unfinished => ("must be filled", "used up"),
    };
    match role {
        SetRole::Als => "almost locked set",
        SetRole::Ahs => "almost hidden set",
        SetRole::Excluder => "excluder",
        SetRole::Deadly => "deadly pattern",
        SetRole::Base => base,
        SetRole::Cover => cover,
    }
}

impl Artist<'_> {
    fn legend_entries(&self, step: &Step) -> Vec<(Sample, &'static str)> {
        let graph = &step.graph;
        let kinds = [
            (LinkKind::Strong, "strong link"),
            (LinkKind::Weak, "weak link"),
            (LinkKind::Forced, "joint cause"),
        ];
        let links = kinds.into_iter().filter(|&(kind, _)| graph.links.iter().any(|link| link.kind == kind));
        let nodes = graph
            .nodes
            .iter()
            .filter(|node| node.state.is_some() || !node.candidates.is_subset(&step.placements))
            .filter_map(|node| {
                let meaning = node_meaning(node, self.argument)?;
                Some((Sample::Badge(Badge::of(node, self.palette)), meaning))
            });
        let sets = graph
            .sets
            .iter()
            .enumerate()
            .map(|(index, set)| (Sample::Set(index), set_meaning(set.role, self.argument)));
        let placed =
            (!step.placements.is_empty()).then_some((Sample::Badge(Badge::placed(self.palette)), "placed"));
        let removed = (!step.eliminations.is_empty()).then_some((Sample::Removed, "removed"));
        let has_group = graph.nodes.iter().any(|node| node.state.is_some() && node.candidates.len() > 1);
        let sets = sets.chain(has_group.then_some((Sample::Group, "one of these")));
        let mut entries: Vec<(Sample, &str)> = Vec::new();
        for entry in links
            .map(|(kind, name)| (Sample::Link(kind), name))
            .chain(removed)
            .chain(placed)
            .chain(nodes)
            .chain(sets)
        {
            if !entries.iter().any(|known| known.1 == entry.1) {
                entries.push(entry);
            }
        }
        entries
    }

    /// Draws the legend, in exactly `room` lines if that is given, and returns where it ends.
    pub(super) fn legend(&mut self, step: Option<&Step>, room: Option<usize>) -> f64 {
        let (mut left, mut lines) = (BOARD, 0);
        for (sample, meaning) in step.map(|step| self.legend_entries(step)).unwrap_or_default() {
            let width = sample.width() + text_width(meaning, TEXT_SIZE);
            if left + width > BOARD {
                (left, lines) = (0.0, lines + 1);
            }
            let Some(step) = step.filter(|_| room.is_none_or(|room| lines <= room)) else { break };
            let start = Point::new(left, BOARD + TOP_MARGIN + (lines as f64 - 0.5) * LINE_HEIGHT);
            self.sample(step, sample, start);
            self.scene.text(
                meaning,
                start + Vec2::new(sample.width(), 0.0),
                TEXT_SIZE,
                self.palette.grey(78),
            );
            left += width + SPACING;
        }
        match room.unwrap_or(lines) {
            0 => BOARD,
            lines => BOARD + TOP_MARGIN + lines as f64 * LINE_HEIGHT - 6.0,
        }
    }

    fn sample(&mut self, step: &Step, sample: Sample, start: Point) {
        let centre = start + Vec2::new(15.0, 0.0);
        match sample {
            Sample::Link(kind) => {
                let (stroke, neck) = (self.link_stroke(kind, Light::Full), start + Vec2::new(37.0, 0.0));
                self.scene
                    .line(start + Vec2::new(2.0, 0.0), neck)
                    .stroke(stroke.color, stroke.width)
                    .dash(stroke.dash);
                self.arrowhead(neck, neck + Vec2::new(10.0, 0.0), stroke.color);
            }
            Sample::Badge(badge) => self.badge(badge, centre),
            Sample::Group => {
                let reach = Vec2::new(11.0, 0.0);
                self.scene.line(centre - reach, centre + reach).stroke(self.palette.strong.faded(24), 10.0);
            }
            Sample::Removed => {
                self.badge(Badge::removed(Form::Round, self.palette), centre);
                self.strike(centre, None);
            }
            Sample::Set(index) => {
                let color = self.set_color(&step.graph, index);
                let dash = (step.graph.sets[index].role == SetRole::Cover)
                    .then_some(COVER_DASH.map(|length| length / 2.0));
                self.scene
                    .rect(Rect::from_center_size(centre, (26.0, 26.0)), 6.0)
                    .fill(color.faded(12))
                    .stroke(color, 2.4)
                    .dash(dash);
            }
        }
    }
}
