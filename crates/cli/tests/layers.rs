//! Within each crate, a module uses only those before it in its row.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [(&str, &[&str]); 2] = [
    ("model", &["bit_set", "sorted", "grid", "sheet", "proof", "words", "notation", "api"]),
    (
        "solver",
        &[
            "bits",
            "size",
            "smallest",
            "options",
            "effort",
            "basics",
            "survey",
            "findings",
            "search",
            "path",
            "outlook",
            "short",
            "advice",
            "example",
            "generator",
        ],
    ),
];

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// What follows each `crate::`, outside comments and unit tests. An import through the crate's root
/// would hide its layer, so it counts as a fault too.
fn modules_used(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]").next().unwrap_or_default();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    paths.filter_map(|path| path.split(|it: char| !it.is_alphanumeric() && it != '_').next()).collect()
}

#[test]
fn no_module_reaches_up() {
    for (name, layers) in LAYERS {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{name}/src"));
        assert_eq!(
            fs::read_dir(&source).unwrap().count(),
            layers.len() + 1,
            "{name} has a module with no layer"
        );
        for (height, layer) in layers.iter().enumerate() {
            for file in files_under(&source.join(layer)) {
                let text = fs::read_to_string(&file).unwrap();
                let upward: Vec<&str> = modules_used(&text)
                    .into_iter()
                    .filter(|used| !layers[..=height].contains(used))
                    .collect();
                assert_eq!(upward, [""; 0], "in {}", file.display());
            }
        }
    }
}
