//! The badge of each role that a node can have.

use lens_messages::term;
use lens_model::graph::{Node, NodeRole, State};
use lens_model::support::color_name;

use crate::palette::Palette;
use crate::pen::{Badge, Fill, Form};

/// The badge for its state, whatever its role.
pub(super) fn plain(node: &Node, palette: &Palette) -> Badge {
    match node.state {
        Some(State::On) => Badge::on(palette),
        Some(State::Off) => Badge::off(palette),
        None => Badge::soft(palette.strong, term!(legend_one_is_certain).text()),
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
    let class = |class: usize| Badge::shade(class, palette, color_name(role).map_or("", |name| name.text()));
    match role {
        NodeRole::Start => square(term!(legend_start).text()),
        NodeRole::End => square(term!(legend_end).text()),
        NodeRole::Assumption => square(term!(legend_supposed).text()),
        NodeRole::Refuted => square(term!(legend_refuted).text()),
        NodeRole::Case => square(term!(legend_case).text()),
        NodeRole::Contradiction => {
            Badge { form: Form::Burst, fill: Fill::Solid, ..odd(palette, term!(legend_contradiction).text()) }
        }
        NodeRole::Fin => odd(palette, term!(legend_fin).text()),
        NodeRole::Extra => odd(palette, term!(legend_way_out).text()),
        NodeRole::Locked => plain,
        NodeRole::Deadly => {
            Badge { form: Form::Shield, ..Badge::soft(palette.grey(55), term!(legend_could_swap).text()) }
        }
        NodeRole::ColorA => class(0),
        NodeRole::ColorB => class(1),
        NodeRole::ColorC => class(2),
        NodeRole::ColorD => class(3),
    }
}
