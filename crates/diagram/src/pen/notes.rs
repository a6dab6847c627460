//! What each layer notes of what it draws, so that the legend lists just that.

use lens_model::graph::LinkKind;

use super::Pen;
use super::badge::{Badge, Fill, Form};
use super::edge::Edge;
use crate::Color;
use crate::focus::Light;

pub(crate) enum Sample {
    Link {
        kind: LinkKind,
        light: Light,
        is_arrow: bool,
    },
    Sight,
    /// Of the case with that index.
    Trail(usize),
    Badge(Badge),
    Blocker,
    Group,
    Thread,
    /// A strip's tile that has its own place elsewhere.
    Repeat,
    Region {
        color: Color,
        edge: Edge,
    },
    Label(String, Color),
    Wash(Color),
}

pub(crate) struct Entry {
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
            Self::Blocker | Self::Group | Self::Repeat | Self::Region { .. } => 11,
            Self::Trail(_) | Self::Thread => 12,
            Self::Label(..) => 13,
            Self::Wash(_) => 14,
        }
    }
}

impl Pen<'_> {
    pub(crate) fn note_badge(&mut self, badge: Badge) {
        self.note(Sample::Badge(badge), badge.meaning);
    }

    pub(crate) fn note(&mut self, sample: Sample, meaning: &str) {
        if !meaning.is_empty() && !self.legend.iter().any(|known| known.meaning == meaning) {
            let place = self.legend.iter().take_while(|known| known.sample.rank() <= sample.rank()).count();
            self.legend.insert(place, Entry { sample, meaning: meaning.to_owned() });
        }
    }
}
