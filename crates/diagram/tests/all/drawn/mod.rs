//! A step of every technique, and ways to read its picture back.
#![allow(dead_code, reason = "each test file uses a part")]

use std::sync::LazyLock;

use lens_diagram::Diagram;
use lens_diagram::scene::{Item, Scene, Shape, Tag};
use lens_model::{Position, Step, Technique};
use lens_solver::{Options, find_steps};

/// A step for each kind of argument, with the name of its reference picture.
pub const ARGUMENTS: [(&str, &str); 27] = [
    ("single.svg", "Hidden Single"),
    ("intersection.svg", "Pointing"),
    ("naked-subset.svg", "Naked Triple"),
    ("hidden-subset.svg", "Hidden Pair"),
    ("bent-subset.svg", "Bent Naked Subset"),
    ("sue-de-coq.svg", "Sue de Coq"),
    ("overlay.svg", "Pattern Overlay"),
    ("wing.svg", "WXYZ-Wing Type 1"),
    ("overlapping-sets.svg", "ALS-XY-Wing (overlapping sets)"),
    ("loop.svg", "Grouped AIC Loop"),
    ("cases.svg", "Cell Forcing Chain"),
    ("petals.svg", "Death Blossom"),
    ("contradiction.svg", "Contradiction Forcing Net"),
    ("coloring.svg", "3D Medusa Wrap"),
    ("triple-exclusion.svg", "Aligned Triple Exclusion Type 1"),
    ("rectangle.svg", "Unique Rectangle Type 3"),
    ("grave.svg", "BUG+1"),
    ("odd-loop.svg", "Bivalue Oddagon Type 2"),
    ("tridagon.svg", "Tridagon Type 1"),
    ("balance.svg", "SK Loop"),
    ("fireworks.svg", "Fireworks"),
    ("exocet.svg", "Junior Exocet"),
    ("hidden-chain.svg", "AHS-AIC"),
    ("kraken.svg", "Kraken X-Wing"),
    ("chain.svg", "XY-Chain"),
    ("fish.svg", "Finned Swordfish"),
    ("unique-loop.svg", "Unique Loop Type 1"),
];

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

pub fn largest_net() -> (Position, Step) {
    let position = diagram("Cell Forcing Net").position().clone();
    let steps = find_steps(&position, &Options::only(Technique::ForcingNet)).unwrap();
    (position, steps.into_iter().max_by_key(|step| step.graph.links.len()).unwrap())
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
    let is_on_board = |item: &Item| matches!(item.shape, Shape::Glyph { origin, .. } if origin.x > -10.0 && (0.0..915.0).contains(&origin.y));
    let words = scene.items[last_mark + 1..].split(|item| !is_on_board(item));
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.iter().filter_map(character).map(|(it, _)| it).collect())
        .collect()
}
