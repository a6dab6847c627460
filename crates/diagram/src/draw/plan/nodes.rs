//! The badge of each role that a node can have.

use lens_model::graph::{Node, NodeRole, State};

use crate::draw::badge::{Badge, Fill, Form};
use crate::palette::Palette;

/// The badge for its state, whatever its role.
pub(super) fn plain(node: &Node, palette: &Palette) -> Badge {
    match node.state {
        Some(State::On) => Badge::on(palette),
        Some(State::Off) => Badge::off(palette),
        None => Badge::soft(palette.strong, "one is certain"),
    }
}

/// For the exception that a pattern depends on.
pub(super) fn odd(palette: &Palette, meaning: &'static str) -> Badge {
    Badge { form: Form::Diamond, fill: Fill::Rimmed(palette.odd), color: palette.odd, meaning }
}

pub(super) fn badge(node: &Node, palette: &Palette) -> Badge {
    let plain = plain(node, palette);
    let Some(role) = node.role else { return plain };
    let square = |meaning| Badge { form: Form::Square, meaning, ..plain };
    // The second colour of a cluster is the paler, so that the two differ in grey as well.
    let class = |class: usize, color, strength| Badge {
        form: Form::Class(class),
        fill: Fill::Rimmed(palette.ink.over(color, 30)),
        color: palette.tint(color, strength),
        meaning: role.color_name().unwrap_or_default(),
    };
    match role {
        NodeRole::Start => square("start"),
        NodeRole::End => square("end"),
        NodeRole::Assumption => square("supposed"),
        NodeRole::Refuted => square("refuted"),
        NodeRole::Case => square("case"),
        NodeRole::Contradiction => {
            Badge { form: Form::Burst, fill: Fill::Solid, ..odd(palette, "contradiction") }
        }
        NodeRole::Fin => odd(palette, "fin"),
        NodeRole::Extra => odd(palette, "way out"),
        NodeRole::Locked => plain,
        NodeRole::Deadly => Badge::soft(palette.grey(70), "could swap"),
        NodeRole::ColorA => class(0, palette.strong, 100),
        NodeRole::ColorB => class(1, palette.highlight, 100),
        NodeRole::ColorC => class(2, palette.set(0), 100),
        NodeRole::ColorD => class(3, palette.placed, 50),
    }
}
