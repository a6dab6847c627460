//! A story as Markdown, with its pictures as files beside it.

use crate::Article;
use crate::outline::{Outline, Section};
use lens_messages::term;

pub(crate) fn write(Outline { title, pages, answers }: Outline) -> Article {
    let mut blocks = vec![front_matter(title)];
    blocks.extend(pages.iter().flat_map(|page| section(page, "##")));
    blocks.extend((!answers.is_empty()).then(|| format!("## {}", term!(answers).text())));
    blocks.extend(answers.iter().flat_map(|answer| section(answer, "###")));
    let pictures = pages.into_iter().chain(answers).map(|section| section.picture).collect();
    Article { text: blocks.join("\n\n") + "\n", pictures }
}

/// Jekyll converts only a file that has this, and a site's theme writes the title from it.
fn front_matter(title: &str) -> String {
    let mut quoted = String::new();
    for character in (if title.is_empty() { term!(untitled_story).text() } else { title }).chars() {
        match character {
            // Some themes escape a title and some do not, so it gets no character that needs it.
            '<' => quoted.push('‹'),
            '>' => quoted.push('›'),
            '{' => quoted += "{\u{200b}",
            '"' | '\\' => quoted.extend(['\\', character]),
            _ if character.is_control() || "\u{2028}\u{2029}".contains(character) => quoted.push(' '),
            _ => quoted.push(character),
        }
    }
    format!("---\nlayout: post\ntitle: \"{quoted}\"\n---")
}

fn section(section: &Section, level: &str) -> Vec<String> {
    let mut blocks = vec![format!("{level} {}", section.heading)];
    blocks.extend(section.interlude.iter().map(|interlude| format!("*{interlude}*")));
    // Indentation would make a code block.
    let paragraphs = section.text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    blocks.extend(paragraphs.map(escaped));
    blocks.push(format!("![{}]({})", escaped(&section.alt), section.picture.file));
    if let Some(proof) = &section.proof {
        blocks.push(escaped(&proof.words));
        blocks.push(format!("```\n{}\n```", proof.notation));
    }
    blocks
}

/// Site builders run templates before Markdown, so braces become entities, which neither reads.
fn escaped(line: &str) -> String {
    let first_sign = line.find(|character: char| !character.is_ascii_digit());
    let mut text = String::new();
    for (place, character) in line.char_indices() {
        let opens_a_block = Some(place) == first_sign && "-+=.)".contains(character);
        match character {
            '{' | '}' | '<' | '&' | '~' | '$' => text += &format!("&#{};", u32::from(character)),
            '\\' | '`' | '*' | '_' | '[' | ']' | '>' | '#' | '|' => text.extend(['\\', character]),
            _ if opens_a_block => text.extend(['\\', character]),
            _ => text.push(character),
        }
    }
    text
}
