//! What the board shows of a supposition that is being followed.

use lens_model::{Arrow, ArrowKind, Candidate, CandidateSet, CellSet, Member, Spread, WhatIf};

/// One supposition, as far as it has come.
pub(crate) struct Case {
    pub supposed: Candidate,
    pub is_true: bool,
    pub true_marks: CandidateSet,
    pub false_marks: CandidateSet,
}

#[derive(Default)]
pub(crate) struct Sketch {
    pub cases: Vec<Case>,
    /// What the round on show has added, or what is pointed at.
    pub fresh: CandidateSet,
    pub false_in_both: CandidateSet,
    /// The options of what is left with none, and its cells.
    pub clash: (CandidateSet, CellSet),
    pub arrows: Vec<Arrow>,
    /// For each arrow, its case and whether it is lit.
    pub owners: Vec<(usize, bool)>,
}

/// The mark that stands for a fact on the board.
fn place_of(spread: &Spread, fact: usize) -> Option<Candidate> {
    if fact == 0 { Some(spread.mark) } else { spread.facts[fact].candidates.iter().next() }
}

impl Sketch {
    /// It has the arrows of the way `towards` a mark, or else those of the way to a contradiction, or
    /// else the latest cause of each fact.
    pub fn new(what_if: &WhatIf, towards: Option<Candidate>) -> Self {
        let round = what_if.round;
        let towards =
            towards.filter(|&mark| what_if.spreads.iter().any(|it| it.fact_about(mark, round).is_some()));
        let mut sketch = Self::default();
        if let Some(member) = what_if.failed().and_then(|spread| spread.emptied) {
            sketch.clash = (what_if.position.options(member), member.cells());
        } else {
            sketch.false_in_both = what_if.false_in_both();
        }
        for spread in &what_if.spreads {
            let (true_marks, false_marks) = (spread.true_by(round), spread.false_by(round));
            sketch.cases.push(Case {
                supposed: spread.mark,
                is_true: spread.is_true,
                true_marks,
                false_marks,
            });
            match (towards, what_if.failed()) {
                (Some(mark), _) => sketch.lead_to(spread, mark, round),
                (None, Some(failed)) if failed.mark == spread.mark => sketch.lead_to_clash(spread),
                (None, Some(_)) => {}
                (None, None) => sketch.spread_out(spread, round),
            }
        }
        sketch
    }

    /// It belongs to the case that was added last.
    fn arrow(&mut self, from: Option<Candidate>, to: Option<Candidate>, is_lit: bool) {
        if let Some((from, to)) = from.zip(to).filter(|(from, to)| from != to) {
            self.arrows.push(Arrow { from, to, kind: ArrowKind::Plain });
            self.owners.push((self.cases.len() - 1, is_lit));
        }
    }

    fn causes(spread: &Spread, member: Option<Member>) -> impl DoubleEndedIterator<Item = usize> + use<> {
        member.map_or_else(Vec::new, |member| spread.blockers(member)).into_iter().map(|(_, fact)| fact)
    }

    fn follow(&mut self, spread: &Spread, way: Vec<usize>) {
        for fact in way {
            for cause in Self::causes(spread, spread.facts[fact].member) {
                self.arrow(place_of(spread, cause), place_of(spread, fact), true);
            }
        }
    }

    fn lead_to(&mut self, spread: &Spread, mark: Candidate, round: usize) {
        let Some(end) = spread.fact_about(mark, round) else { return };
        self.follow(spread, spread.way_to(end));
        self.arrow(place_of(spread, end), Some(mark), true);
        self.fresh.insert(mark);
    }

    fn lead_to_clash(&mut self, spread: &Spread) {
        self.follow(spread, spread.way_to_clash());
        for (options, fact) in spread.emptied.into_iter().flat_map(|member| spread.blockers(member)) {
            self.arrow(place_of(spread, fact), options.iter().next(), true);
        }
    }

    fn spread_out(&mut self, spread: &Spread, round: usize) {
        for (number, fact) in spread.facts.iter().enumerate().filter(|(_, fact)| fact.round <= round) {
            let (cause, place) = (Self::causes(spread, fact.member).next_back(), place_of(spread, number));
            self.arrow(cause.and_then(|cause| place_of(spread, cause)), place, fact.round == round);
            place.filter(|_| fact.round == round).into_iter().for_each(|place| self.fresh.insert(place));
        }
    }
}
