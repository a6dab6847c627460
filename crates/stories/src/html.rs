//! A story as one page for reading and printing.

use html_escape::{encode_double_quoted_attribute, encode_text};
use lens_messages::term;
use lens_model::language;

use crate::outline::{Outline, Section};

const STYLES: &str = include_str!("print.css");

/// `title` is plain text. Site builders run templates over a page, so no brace is left in what it says.
pub(crate) fn document(title: &str, styles: &str, body: &str) -> String {
    let [title, body] = [&encode_text(title), body].map(|html| html.replace('{', "&#123;"));
    let language = encode_double_quoted_attribute(language());
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
        <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
        <title>{title}</title>\n<style>\n{styles}</style>\n<main>\n{body}</main>\n</html>\n"
    )
}

pub(crate) fn write(outline: &Outline) -> String {
    let title = if outline.title.is_empty() { term!(untitled_story).text() } else { outline.title };
    let pages: String = outline.pages.iter().map(|page| section(page, "h2")).collect();
    let mut answers: String = outline.answers.iter().map(|answer| section(answer, "h3")).collect();
    if !answers.is_empty() {
        answers
            .insert_str(0, &format!("<h2 class=\"answers\">{}</h2>\n", encode_text(term!(answers).text())));
    }
    document(title, STYLES, &format!("<h1>{}</h1>\n{pages}{answers}", encode_text(title)))
}

fn section(section: &Section, level: &str) -> String {
    let mut words = format!("<{level}>{}</{level}>\n", encode_text(&section.heading));
    let mut paragraph = |class: &str, text: &str| {
        if !text.is_empty() {
            words += &format!("<p class=\"{class}\">{}</p>\n", encode_text(text));
        }
    };
    paragraph("interlude", section.interlude.as_deref().unwrap_or_default());
    paragraph("text", section.text);
    if let Some(proof) = &section.proof {
        paragraph("reason", &proof.words);
        paragraph("notation", &proof.notation);
    }
    format!("<section>\n<div>\n{words}</div>\n{}</section>\n", section.picture.svg)
}
