//! What each layer notes of what it draws, so that the legend lists just that.

use lens_model::graph::LinkKind;

use super::Artist;
use super::badge::{Badge, Fill, Form};
use crate::Color;
use crate::focus::Light;

pub(super) enum Sample {
    Link { kind: LinkKind, light: Light, is_arrow: bool },
    Sight,
    Trail(Color),
    Badge(Badge),
    Blocker,
    Group,
    Region { color: Color, is_cover: bool },
    Label(String, Color),
    Wash(Color),
}

pub(super) struct Entry {
    pub sample: Sample,
    pub meaning: String,
}

impl Sample {
    /// Lines come first, then what a mark wears in the order of a chain, then areas and names.
    fn rank(&self) -> usize {
        match *self {
            Self::Link { kind, light: Light::Full, .. } => kind as usize,
            Self::Link { .. } | Self::Sight => 3,
            Self::Badge(badge) => match (badge.form, badge.fill) {
                (Form::Square, Fill::Hollow) => 4,
                (Form::Round, _) => 5,
                (Form::Class(class), _) => 6 + class,
                _ => 10,
            },
            Self::Blocker | Self::Group | Self::Region { .. } => 11,
            Self::Trail(_) => 12,
            Self::Label(..) => 13,
            Self::Wash(_) => 14,
        }
    }
}

impl Artist<'_> {
    pub(super) fn note(&mut self, sample: Sample, meaning: &str) {
        if !meaning.is_empty() && !self.legend.iter().any(|known| known.meaning == meaning) {
            let place = self.legend.iter().take_while(|known| known.sample.rank() <= sample.rank()).count();
            self.legend.insert(place, Entry { sample, meaning: meaning.to_owned() });
        }
    }
}
