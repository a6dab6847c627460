//! A trace for each candidate, followed only when it is asked for.

use std::cell::OnceCell;

use lens_model::Candidate;

use super::trace::Trace;

pub(super) struct Traces<'a> {
    /// What each begins as.
    pub blank: Trace<'a>,
    /// How far the next ones are followed.
    pub most_links: usize,
    /// By the candidate's index.
    followed: Vec<OnceCell<Box<Trace<'a>>>>,
}

impl<'a> Traces<'a> {
    pub fn new(blank: Trace<'a>, most_links: usize) -> Self {
        Self { blank, most_links, followed: vec![OnceCell::new(); Candidate::COUNT] }
    }

    pub fn of(&self, supposed: Candidate) -> &Trace<'a> {
        let follow = || Box::new(self.blank.supposing(supposed, self.most_links));
        self.followed[supposed.index()].get_or_init(follow)
    }

    /// The trace, to carry on with.
    pub fn take(&mut self, supposed: Candidate) -> Trace<'a> {
        let followed = self.followed[supposed.index()].take();
        followed.map_or_else(|| self.blank.supposing(supposed, self.most_links), |trace| *trace)
    }
}
