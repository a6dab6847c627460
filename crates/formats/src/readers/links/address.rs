//! The parts of a link, as it stands in a sentence.

use percent_encoding::percent_decode_str;

pub(super) fn is_from(link: &str, host: &str) -> bool {
    link.contains('/') && link.to_ascii_lowercase().contains(host)
}

/// The value that follows `marker`.
pub(super) fn after(link: &str, marker: &str) -> Option<String> {
    link.split_once(marker).map(|(_, rest)| value(rest))
}

pub(super) fn parameter(link: &str, name: &str) -> Option<String> {
    ["?", "&", "&amp;", "#"].iter().find_map(|lead| after(link, &format!("{lead}{name}=")))
}

/// The value that `rest` starts with, percent-decoded. A plus stays a plus, because base 64 uses it.
pub(super) fn value(rest: &str) -> String {
    let mut value = rest.split(['&', '#', '?']).next().unwrap_or(rest);
    // A full stop after 81 cells, or after a code, ends the sentence.
    if value.len() != 81 {
        value = value.strip_suffix(['.', ',', ';', '!']).unwrap_or(value);
    }
    decoded(value)
}

pub(super) fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}
