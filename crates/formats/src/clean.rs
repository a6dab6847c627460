//! Undoes what editors, mail and forums do to text. Lines keep their numbers, and tabs are never touched.

pub(crate) fn clean(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    // Beside straight quotation marks, curly ones are part of a title and not an editor's doing.
    let has_straight_quotes = text.contains('"');
    // UTF-16 without a byte order mark arrives with a NUL beside each character.
    let mut characters = text.chars().filter(|&it| it != '\0').peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' | '\u{2028}' | '\u{2029}' | '\u{85}' => plain.push('\n'),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => {}
            '“' | '”' if !has_straight_quotes => plain.push('"'),
            '…' => plain.push_str("..."),
            '—' => plain.push_str("---"),
            _ => plain.push(to_ascii(character)),
        }
    }
    let mut cleaned = String::with_capacity(plain.len());
    for line in plain.split('\n') {
        cleaned.push_str(&without_markup(line));
        cleaned.push('\n');
    }
    cleaned
}

fn to_ascii(character: char) -> char {
    match character {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        '\u{2010}'..='\u{2013}' | '\u{2212}' => '-',
        '·' | '•' | '∙' | '・' => '.',
        '×' => 'x',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        // Not a dash, which could be taken for an empty cell.
        '\u{2500}'..='\u{257f}' => '=',
        _ => character,
    }
}

fn without_markup(line: &str) -> std::borrow::Cow<'_, str> {
    let mut line = line;
    while let Some(quoted) = line.trim_start_matches(' ').strip_prefix('>') {
        line = quoted;
    }
    let fence = line.trim().trim_start_matches(['`', '~']);
    if line.trim().len() >= fence.len() + 3 && fence.chars().all(|it| it.is_ascii_alphabetic()) {
        return "".into();
    }
    if !line.contains(['[', '`']) {
        return line.into();
    }
    ["[code]", "[/code]", "[CODE]", "[/CODE]", "[Code]", "[/Code]", "`"]
        .iter()
        .fold(line.to_owned(), |line, tag| line.replace(tag, " "))
        .into()
}
