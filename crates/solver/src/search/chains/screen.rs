//! Follows all starts at once, without keeping any path, to learn which are worth a walk.

use lens_model::Candidate;

use super::map::LinkMap;
use crate::survey::Survey;

/// A set of the position's suspects. If there are more than it has bits, some share one, and the
/// screen only lets more starts through.
type Suspects = [u64; 4];

fn add(to: &mut Suspects, more: &Suspects) {
    to.iter_mut().zip(more).for_each(|(word, other)| *word |= other);
}

pub(super) struct Screen<'a> {
    map: &'a LinkMap,
    /// For each node, the suspects that it excludes itself.
    direct: Vec<Suspects>,
    /// For each node, the suspects that are excluded within the links so far if it is true, and if it is false.
    if_true: Vec<Suspects>,
    if_false: Vec<Suspects>,
}

impl<'a> Screen<'a> {
    pub fn new(survey: &Survey, map: &'a LinkMap) -> Self {
        let suspects = survey.suspects();
        let mut bit_of = [0_u8; Candidate::COUNT];
        suspects.iter().enumerate().for_each(|(bit, suspect)| bit_of[suspect.index()] = bit as u8);
        let excluded_by = |node: usize| {
            let mut excluded = Suspects::default();
            for bit in
                (*map.rivals(node) & suspects).iter().map(|suspect| usize::from(bit_of[suspect.index()]))
            {
                excluded[bit / 64] |= 1 << (bit % 64);
            }
            excluded
        };
        let direct: Vec<Suspects> = (0..map.len()).map(excluded_by).collect();
        Self { map, if_true: direct.clone(), if_false: vec![Suspects::default(); map.len()], direct }
    }

    /// Allows one more strong link. False once that reaches nothing new.
    pub fn lengthen(&mut self) -> bool {
        for (node, reached) in self.if_false.iter_mut().enumerate() {
            self.map.strong(node).iter().for_each(|edge| add(reached, &self.if_true[edge.to]));
        }
        let mut grew = false;
        for (node, reached) in self.if_true.iter_mut().enumerate() {
            let before = *reached;
            self.map.weak(node).for_each(|other| add(reached, &self.if_false[other]));
            grew |= *reached != before;
        }
        grew
    }

    /// The starts that remove something whether they are true or false.
    pub fn promising(&self) -> impl Iterator<Item = usize> {
        self.map
            .starts()
            .filter(|&start| self.direct[start].iter().zip(self.if_false[start]).any(|(a, b)| a & b != 0))
    }
}
