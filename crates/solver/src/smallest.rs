use lens_model::{Candidate, CandidateSet};

use crate::size::Size;

/// The smallest proof so far for each candidate, for searches that would otherwise list thousands.
pub(crate) struct Smallest<T> {
    /// For each candidate, its proof's size and place in `proofs`.
    held: Vec<Option<(Size, usize)>>,
    proofs: Vec<T>,
}

impl<T> Smallest<T> {
    pub fn new() -> Self {
        Self { held: vec![None; Candidate::COUNT], proofs: Vec::new() }
    }

    fn improves(&self, target: Candidate, size: Size) -> bool {
        self.held[target.index()].is_none_or(|(known, _)| size < known)
    }

    pub fn improves_any(&self, targets: CandidateSet, size: Size) -> bool {
        targets.iter().any(|target| self.improves(target, size))
    }

    pub fn record(&mut self, targets: CandidateSet, size: Size, proof: impl FnOnce() -> T) {
        if !self.improves_any(targets, size) {
            return;
        }
        for target in targets.iter() {
            if self.improves(target, size) {
                self.held[target.index()] = Some((size, self.proofs.len()));
            }
        }
        self.proofs.push(proof());
    }

    pub fn into_proofs(self) -> impl Iterator<Item = T> {
        let mut needed = vec![false; self.proofs.len()];
        self.held.iter().flatten().for_each(|&(_, proof)| needed[proof] = true);
        self.proofs.into_iter().zip(needed).filter_map(|(proof, needed)| needed.then_some(proof))
    }
}
