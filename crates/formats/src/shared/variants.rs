//! Variants that only words give away.

/// Each as it is told to the reader. Case, hyphens and spaces do not count.
const NAMES: &[&str] = &[
    "Sudoku X",
    "X-Sudoku",
    "diagonal sudoku",
    "anti-knight",
    "anti-king",
    "killer sudoku",
    "jigsaw sudoku",
    "irregular sudoku",
    "windoku",
    "hyper sudoku",
    "thermo sudoku",
    "arrow sudoku",
    "sandwich sudoku",
    "kropki",
    "non-consecutive",
    "disjoint groups",
    "German whispers",
    "renban",
];
/// A classic puzzle may be called "The Killer", but its rules have no use for these words.
const RULE_WORDS: &[&str] = &[
    "knight",
    "knights",
    "king",
    "kings",
    "diagonal",
    "diagonals",
    "cage",
    "cages",
    "killer",
    "jigsaw",
    "thermo",
    "thermometer",
    "thermometers",
    "arrow",
    "arrows",
    "sandwich",
    "consecutive",
    "adjacent",
    "sum",
];
/// "Sudoku X-Wing" is about a technique.
const AFTER_AN_X: &[&str] = &["wing", "wings", "chain", "chains", "cycle", "cycles"];
/// A title that has one of these only mentions a variant.
const DISTANCING: &[&str] = &["not", "no", "unlike", "than", "classic"];
const LONGEST_NAME_IN_WORDS: usize = 2;

fn words_of(text: &str) -> Vec<String> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).map(str::to_lowercase).collect()
}

fn first_named(words: &[String], names: &[&'static str]) -> Option<&'static str> {
    let is_named = |name: &&str| {
        let spelled = words_of(name).concat();
        (0..words.len())
            .any(|start| (1..=LONGEST_NAME_IN_WORDS).any(|count| spells(&words[start..], count, &spelled)))
    };
    names.iter().copied().find(is_named)
}

/// Whether the first `count` words make up a name.
fn spells(words: &[String], count: usize, name: &str) -> bool {
    let Some((first, rest)) = words.split_at_checked(count) else { return false };
    let names_a_technique = rest.first().is_some_and(|next| AFTER_AN_X.contains(&next.as_str()));
    first.iter().flat_map(|word| word.chars()).eq(name.chars()) && !names_a_technique
}

pub(crate) fn variant_in_title(title: &str) -> Option<&'static str> {
    let words = words_of(title);
    first_named(&words, NAMES).filter(|_| !words.iter().any(|word| DISTANCING.contains(&word.as_str())))
}

pub(crate) fn variant_in_rules(rules: &str) -> Option<&'static str> {
    let words = words_of(rules);
    first_named(&words, NAMES).or_else(|| first_named(&words, RULE_WORDS))
}
