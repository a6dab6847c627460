//! `sudoku-lens story`.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;

use lens_messages::{Arg, msg};
use lens_model::{Error, ErrorCode, Story};
use lens_stories::{StoryFormat, StoryRecord, Style, replay, write_story, write_story_with};

use crate::arguments::Telling;
use crate::input;

pub fn render(Telling { input, output, look, own_words }: &Telling) -> io::Result<()> {
    let story = text_of(input).and_then(|text| read(text.trim())).map_err(io::Error::other)?;
    for (page, number) in replay(&story).iter().zip(1_usize..) {
        page.warning
            .iter()
            .for_each(|warning| eprintln!("sudoku-lens: {}", msg!(cli_page_warning, number, warning)));
    }
    let Some(output) = output else {
        return io::stdout().write_all(write_story(&story, StoryFormat::Forum).text.as_bytes());
    };
    let article =
        write_story_with(&story, format_of(output)?, &Style { view: look.view(), own_words: *own_words });
    save(output, &article.text)?;
    article.pictures.iter().try_for_each(|picture| save(&output.with_file_name(&picture.file), &picture.svg))
}

fn text_of(input: &OsStr) -> Result<String, Error> {
    let is_a_story = |text: &&str| {
        text.starts_with('{') || text.contains("story=") || text.starts_with(|it: char| it.is_ascii_digit())
    };
    let typed = input.to_str().filter(is_a_story).filter(|&text| !Path::new(text).exists());
    typed.map_or_else(|| input::text(input), |text| Ok(text.to_owned()))
}

/// JSON, a stored story, or a link to one.
fn read(text: &str) -> Result<Story, Error> {
    if text.starts_with('{') {
        let unreadable =
            |fault| Error::new(ErrorCode::Syntax, msg!(cli_unreadable_story, fault = Arg::text(fault)));
        return serde_json::from_str::<StoryRecord>(text).map_err(unreadable)?.verified();
    }
    let field = text.split_once("story=").map_or(text, |(_, rest)| rest);
    Ok(Story::decode(field.split('&').next().unwrap_or_default())?)
}

fn format_of(output: &Path) -> io::Result<StoryFormat> {
    match output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("txt") => Ok(StoryFormat::Forum),
        Some("md") => Ok(StoryFormat::Markdown),
        Some("html") => Ok(StoryFormat::Html),
        _ => Err(io::Error::other(msg!(cli_story_extension))),
    }
}

pub fn save(file: &Path, content: &str) -> io::Result<()> {
    let folder = file.parent().unwrap_or(file);
    let saved = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(file, content));
    saved.map_err(|error| io::Error::other(format!("{}: {error}", file.display())))
}
