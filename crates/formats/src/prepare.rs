//! Makes text ready for the readers.

use lens_model::Error;

use crate::clean::clean;
use crate::readers::rare::Rare;

/// The text cleaned, with the same line numbers.
///
/// GNOME Sudoku's codes are first written out as lines, because they look like comments and hold markup.
pub(crate) fn prepare(text: &str) -> Result<String, Error> {
    if !text.contains('#') {
        return Ok(clean(text));
    }
    let whole = trimmed(text);
    let mut plain = String::with_capacity(text.len());
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let content = trimmed(line);
        match Rare::gnome_code(content, content.len() == whole.len()) {
            Some(code) => {
                let puzzles =
                    code.read().and_then(|it| it.into_positions()).map_err(|it| it.at(number, 1))?;
                plain.extend(puzzles.iter().map(|puzzle| format!("{puzzle}\n")));
            }
            None => plain.push_str(line),
        }
    }
    Ok(clean(&plain))
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}')
}
