//! A story as a forum post.

use lens_formats::Format;
use lens_model::{Finish, Page, Step, Story};
use lens_solver::exhaust;

pub(crate) fn write(story: &Story) -> String {
    let mut blocks = Vec::new();
    if !story.title.is_empty() {
        blocks.push(format!("[b]{}[/b]", without_tags(&story.title)));
    }
    let last_move = story.pages.iter().rposition(|page| page.step.is_some());
    for (index, page) in story.pages.iter().enumerate() {
        blocks.extend((!page.text.is_empty()).then(|| without_tags(&page.text)));
        let before = index.checked_sub(1).map(|before| &story.pages[before]);
        if before.is_none_or(|before| before.position != page.position) {
            blocks.push(format!("[code]\n{}\n[/code]", grid(page).trim_end()));
        }
        if let Some(deduction) = &page.step {
            let step = Step::new(&page.position, deduction.clone());
            let ending = if last_move == Some(index) { ending(page) } else { "" };
            blocks.push(format!("{}: {}{ending}", step.name, step.notation));
        }
    }
    blocks.join("\n\n") + "\n"
}

/// A fresh puzzle is posted as its line, for others to paste.
fn grid(Page { position, step, .. }: &Page) -> String {
    let is_fresh = step.is_none() && *position == position.keeping(position.givens());
    if is_fresh { position.to_string() } else { lens_formats::write(position, Format::Grid) }
}

fn ending(page: &Page) -> &'static str {
    let finishes = |steps: Finish| exhaust(&page.reached(), steps).open().is_empty();
    match (finishes(Finish::Singles), finishes(Finish::Basics)) {
        (true, _) => "; stte",
        (false, true) => "; btte",
        (false, false) => "",
    }
}

/// BBCode has no escape, so a zero-width space keeps a bracket from opening a tag.
fn without_tags(text: &str) -> String {
    text.replace('[', "[\u{200b}")
}
