//! A step of every technique, and ways to read its picture back.
#![allow(dead_code, reason = "each test file uses a part")]

use std::sync::LazyLock;

use lens_diagram::Diagram;
use lens_diagram::scene::{Item, Scene, Shape, Tag};
use lens_model::{Position, Step};

static EXAMPLES: LazyLock<Vec<(Position, Step)>> = LazyLock::new(|| {
    let example = |case: crate::cases::Case| {
        let step = case.steps_in(&case.position).into_iter().find(|step| step.name == case.name);
        (case.position, step.unwrap())
    };
    crate::cases::cases().map(example).collect()
});

pub fn examples() -> impl Iterator<Item = (Position, Step)> {
    EXAMPLES.iter().cloned()
}

pub fn diagram(name: &str) -> Diagram {
    let (position, step) = examples().find(|(_, step)| step.name == name).unwrap();
    Diagram::new(position, Some(step))
}

/// The character that an item draws, and whether it is under the board.
fn character(item: &Item) -> Option<(char, bool)> {
    let Shape::Glyph { glyph, origin, .. } = item.shape else { return None };
    Some((glyph.character, origin.y > 915.0))
}

/// All that is written under the board. Spaces are not drawn.
pub fn legend_text(scene: &Scene) -> String {
    scene.items.iter().filter_map(character).filter(|&(_, is_under)| is_under).map(|(it, _)| it).collect()
}

/// The labels on the board, which come after its pencil marks.
pub fn label_texts(scene: &Scene) -> Vec<String> {
    let last_mark = scene.items.iter().rposition(|item| matches!(item.tag, Some(Tag::Mark(_)))).unwrap();
    let words =
        scene.items[last_mark + 1..].split(|item| character(item).is_none_or(|(_, is_under)| is_under));
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.iter().filter_map(character).map(|(it, _)| it).collect())
        .collect()
}
