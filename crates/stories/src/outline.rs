//! What an illustrated story says and shows, before it is Markdown or HTML.

use lens_diagram::Diagram;
use lens_messages::{msg, term};
use lens_model::{Page, Step, Story, interlude, stage_name};

use crate::{Illustration, Style};

pub(crate) struct Outline<'a> {
    pub title: &'a str,
    pub pages: Vec<Section<'a>>,
    /// The steps of the pages that ask a question.
    pub answers: Vec<Section<'a>>,
}

pub(crate) struct Section<'a> {
    pub heading: String,
    /// What was passed over since the page before.
    pub interlude: Option<String>,
    /// The author's.
    pub text: &'a str,
    pub picture: Illustration,
    pub alt: String,
    pub proof: Option<Proof>,
}

pub(crate) struct Proof {
    /// The conclusion and its reason.
    pub words: String,
    pub notation: String,
}

pub(crate) fn of<'a>(story: &'a Story, style: &Style) -> Outline<'a> {
    let mut outline = Outline { title: &story.title, pages: Vec::new(), answers: Vec::new() };
    for (index, page) in story.pages.iter().enumerate() {
        let number = index + 1;
        let mut step = page.step.clone().map(|deduction| Step::new(&page.position, deduction));
        let answer = step.take_if(|_| page.is_question);
        let name = match (&step, &answer) {
            (Some(step), _) => &step.name,
            (None, Some(_)) => term!(question).text(),
            (None, None) => stage_name(&page.position),
        };
        let headed = |name: &str| {
            if style.own_words { msg!(page_number, number).to_string() } else { format!("{number}. {name}") }
        };
        let heading = headed(name);
        let interlude =
            interlude(story, index).filter(|_| !style.own_words).map(|interlude| interlude.summary);
        let shown = section(page, step, style, heading, format!("page-{number}.svg"));
        outline.pages.push(Section { interlude, text: &page.text, ..shown });
        if let Some(step) = answer {
            let heading = headed(&step.name);
            outline.answers.push(section(page, Some(step), style, heading, format!("answer-{number}.svg")));
        }
    }
    outline
}

fn section(
    page: &Page,
    step: Option<Step>,
    style: &Style,
    heading: String,
    file: String,
) -> Section<'static> {
    let alt = match &step {
        Some(step) => msg!(step_picture, name = &step.name, summary = &step.summary),
        None => msg!(grid_picture),
    };
    let proof = step.as_ref().filter(|_| !style.own_words).map(|step| Proof {
        words: msg!(two_sentences, first = &step.summary, second = &step.reason).to_string(),
        notation: step.notation.clone(),
    });
    let svg = Diagram::marked_up(page.position.clone(), step, page.markup.clone()).svg(&style.view);
    Section {
        heading,
        interlude: None,
        text: "",
        picture: Illustration { file, svg },
        alt: alt.sentence(),
        proof,
    }
}
