//! Which answers a story's questions accept, besides the author's own.

use lens_model::{Answer, CandidateSet, Deduction, Family, Position, Story, Technique};
use lens_solver::{Options, find_steps};

/// For one question. More would make its link too long to post.
const MOST_ANSWERS: usize = 12;

/// The steps of the author's technique first, and then the easiest of no higher band. Each proves something new.
fn others(position: &Position, own: &Deduction) -> Vec<Deduction> {
    let is_fair = |it: &Technique| it.band() <= own.technique.band() && it.family() != Family::LastResorts;
    let options =
        Options { techniques: Some(Technique::all().filter(is_fair).collect()), ..Options::default() };
    let (alike, unlike): (Vec<_>, Vec<_>) = find_steps(position, &options)
        .unwrap_or_default()
        .into_iter()
        .partition(|step| step.technique == own.technique);
    let mut proven: CandidateSet = own.conclusions().targets();
    let is_new = |step: &Deduction| {
        let before = proven;
        proven |= step.conclusions().targets();
        proven != before
    };
    alike.into_iter().chain(unlike).map(|step| step.deduction).filter(is_new).take(MOST_ANSWERS).collect()
}

/// The stored form of the further answers to the pages that ask a question, for a viewer that cannot search.
pub fn encode_answers(story: &Story) -> String {
    let questions = story.pages.iter().enumerate().filter(|(_, page)| page.is_question);
    let answers = questions.flat_map(|(index, page)| {
        page.step
            .iter()
            .flat_map(|own| others(&page.position, own))
            .map(move |step| Answer { page: index, step })
    });
    Answer::encode_all(answers.collect())
}
