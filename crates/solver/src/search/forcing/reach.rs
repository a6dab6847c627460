//! What chains reach from every suspect at once, so that few linear traces need be followed.
//!
//! A chain reads the same from either end. So a candidate's trace can exclude a suspect only if the
//! suspect, supposed true, strikes that candidate.

use lens_model::argument::Stem;
use lens_model::{Candidate, CandidateSet, Cell, DigitSet, Member, Position};

use crate::survey::{Screen, Survey, Suspects};

pub(super) struct Reach<'a> {
    position: &'a Position,
    /// By each candidate's index: itself as a suspect, and the suspects that make it true, and false.
    own: &'a [Suspects],
    forced: Vec<Suspects>,
    struck: Vec<Suspects>,
}

impl<'a> Reach<'a> {
    /// For chains of up to `length` strong links.
    pub fn new(survey: &'a Survey, length: usize) -> Self {
        let (position, network, own) = (survey.position, survey.grouped_network(), survey.each_suspect());
        let screen = Screen::new(survey, network).up_to(length);
        let mut reach =
            Self { position, own, forced: own.to_vec(), struck: vec![Suspects::NONE; Candidate::COUNT] };
        for node in 0..network.len() {
            match network.group(node).single() {
                Some(candidate) => reach.forced[candidate.index()] |= screen.forced(node),
                None => network.seen(node).candidates().for_each(|it| reach.strike(it, screen.forced(node))),
            }
        }
        for candidate @ Candidate { digit, cell } in position.candidates().iter() {
            let suspects = reach.forced[candidate.index()];
            position.group(digit, cell.peers()).candidates().for_each(|it| reach.strike(it, suspects));
            position.marks(cell).without(digit).iter().for_each(|it| reach.strike(it.at(cell), suspects));
        }
        reach
    }

    fn strike(&mut self, candidate: Candidate, by: Suspects) {
        self.struck[candidate.index()] |= by;
    }

    /// Whether the trace of `supposed` could exclude the suspect.
    pub fn may_exclude(&self, supposed: Candidate, suspect: Candidate) -> bool {
        self.struck[supposed.index()].meets(self.own[suspect.index()])
    }

    /// Whether the traces of all the stem's options could exclude one suspect.
    pub fn may_agree(&self, stem: &Stem) -> bool {
        !self.against_all(stem.options(self.position)).is_empty()
    }

    /// The suspects that strike every one of the `options`.
    fn against_all(&self, options: CandidateSet) -> Suspects {
        options.iter().fold(Suspects::ALL, |common, option| common & self.struck[option.index()])
    }

    /// The suspects that leave some cell or house with no option.
    pub fn clashing(&self) -> Suspects {
        let open = Member::all().map(|member| self.position.options(member)).filter(|it| !it.is_empty());
        open.fold(Suspects::NONE, |any, options| any | self.against_all(options))
    }

    /// The suspects that put one of `digits` in the cell.
    pub fn filling(&self, cell: Cell, digits: DigitSet) -> Suspects {
        digits.iter().fold(Suspects::NONE, |any, digit| any | self.forced[digit.at(cell).index()])
    }
}
