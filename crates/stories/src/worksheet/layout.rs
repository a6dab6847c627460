//! A worksheet's pages, as HTML.

use html_escape::encode_text;
use lens_messages::{Message, msg, term};

use super::Paper;
use super::tasks::Task;
use crate::html::document;

const STYLES: &str = include_str!("worksheet.css");

fn element(tag: &str, message: &Message) -> String {
    format!("<{tag}>{}</{tag}>", encode_text(&message.to_string()))
}

fn numbered(number: usize, heading: &Message) -> String {
    element("h2", &msg!(worksheet_numbered, number, heading))
}

/// A whole puzzle takes a row of the key: its solution, and beside it its key step.
fn key_entry(number: usize, task: &Task) -> String {
    let solved = task
        .solution
        .iter()
        .map(|grid| format!("<figure>{}{grid}</figure>\n", numbered(number, &msg!(worksheet_solution))));
    let explained = task.answer.iter().map(|answer| {
        let words: String =
            [&answer.words].into_iter().chain(&task.remark).map(|it| element("p", it)).collect();
        format!(
            "<figure>{}{}<div>{words}</div></figure>\n",
            numbered(number, &answer.heading),
            answer.picture
        )
    });
    solved.chain(explained).collect()
}

fn pages(heading: &str, class: &str, figures: &[String], per_page: usize) -> String {
    let page = |figures: &[String]| {
        format!("<section class=\"{class}\">\n{heading}\n{}</section>\n", figures.concat())
    };
    figures.chunks(per_page).map(page).collect()
}

pub(super) fn write(tasks: &[Task], per_page: usize, paper: Paper) -> String {
    let (size, width, height) = match paper {
        Paper::A4 => ("A4", "210mm", "297mm"),
        Paper::Letter => ("letter", "8.5in", "11in"),
    };
    let styles = format!(
        "@page {{ size: {size}; margin: 12mm }}\n:root {{ --width: {width}; --height: {height} }}\n{STYLES}"
    );
    let question = |(task, number): (&Task, usize)| {
        format!("<figure>{}{}</figure>\n", numbered(number, &task.prompt), task.picture)
    };
    let questions: Vec<String> = tasks.iter().zip(1..).map(question).collect();
    let key: Vec<String> = tasks.iter().zip(1..).map(|(task, number)| key_entry(number, task)).collect();
    let heading = format!(
        "<header>{}{}</header>",
        element("h1", &msg!(worksheet)),
        element("p", &msg!(worksheet_name))
    );
    let key_heading = format!("<header>{}</header>", element("h1", &msg!(answers)));
    let in_key = if tasks.iter().any(|task| task.solution.is_some()) { 2 } else { 4 };
    let body = pages(&heading, &format!("of-{per_page}"), &questions, per_page)
        + &pages(&key_heading, "key", &key, in_key);
    document(term!(worksheet).text(), &styles, &body)
}
