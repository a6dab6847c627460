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

#[cfg(test)]
mod tests {
    use lens_model::Band;

    use super::*;
    use crate::search::forcing::trace::{Inference, Trace};
    use crate::survey::Solvability;
    use lens_model::Finish;

    use crate::{Request, exhaust, generate};

    #[test]
    fn it_covers_every_linear_trace_and_rules_out_many() {
        let (mut excluded, mut clashed, mut ruled_out) = (0, 0, 0);
        for seed in 0..6 {
            let puzzle =
                generate(&Request { seed, band: Some(Band::Master), ..Request::default() }).unwrap().puzzle;
            let position = exhaust(&puzzle, Finish::Basics);
            let solvability = Solvability::of(&position).unwrap();
            let survey = Survey::new(&position, &solvability);
            let (near, far) = (Reach::new(&survey, 3), Reach::new(&survey, usize::MAX));
            let blank = Trace::new(&position, Inference::Linear);
            for supposed in position.candidates().iter() {
                for suspect in (survey.suspects() - *blank.supposing(supposed, 6).alive()).iter() {
                    assert!(near.may_exclude(supposed, suspect), "{supposed} and {suspect} in {position}");
                    excluded += 1;
                }
            }
            for suspect in survey.suspects().iter() {
                let may_clash = far.clashing().meets(survey.each_suspect()[suspect.index()]);
                let clashes = blank.supposing(suspect, usize::MAX).emptied().is_some();
                assert!(may_clash || !clashes, "{suspect} in {position}");
                clashed += usize::from(clashes);
                ruled_out += usize::from(!may_clash);
            }
        }
        assert!(excluded > 1000 && clashed > 20 && ruled_out > 100, "{excluded}, {clashed}, {ruled_out}");
    }
}
