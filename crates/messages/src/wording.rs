//! Fills a catalogue's wording with a message's arguments.
//!
//! Fluent's own resolver takes only text and numbers. Ours takes lists and further messages too, so that
//! a language decides how to join the one and how to inflect the other. A catalogue may call:
//!
//! | Function | Gives |
//! |---|---|
//! | `OR($list)` | The list with "or" |
//! | `JOIN($list, list-semicolon, list-and)` | The list with those messages between its items, the second before the last |
//! | `COUNT($list)` | How many things it has. A selector counts a list by itself |
//! | `WORDS($count)` | A small number in words, so that it is not taken for a digit of the puzzle |
//! | `FORM($argument, "dative")` | The argument, whose own wording may select on `$form` |

use std::fmt::Write;

use fluent_syntax::ast::{self, InlineExpression, PatternElement, VariantKey};

use crate::catalogue::{Catalogue, Language, Pattern, chosen};
use crate::{Arg, Message, Term, msg, term};

type Expression = ast::Expression<&'static str>;
type Inline = InlineExpression<&'static str>;

/// In bytes. Room that spares most sentences from growing.
const USUAL_LENGTH: usize = 96;
/// A catalogue's messages could refer to each other without end.
const DEEPEST: usize = 32;

pub(crate) fn words(message: &Message, is_capitalised: bool) -> String {
    let mut writer = Writer { text: String::with_capacity(USUAL_LENGTH), language: chosen(), depth: 0 };
    writer.message(message, "");
    if is_capitalised {
        writer.capitalise(0);
    }
    writer.text
}

struct Writer {
    text: String,
    language: Option<Language>,
    depth: usize,
}

/// What a wording can see.
#[derive(Clone, Copy)]
struct Scope<'a> {
    message: &'a Message,
    catalogue: &'static Catalogue,
    form: &'static str,
}

/// What a selector comes to.
enum Selector<'a> {
    Count(usize),
    Case(&'a str),
}

impl<'a> Scope<'a> {
    fn argument(self, inline: &Inline) -> Option<&'a Arg> {
        let Inline::VariableReference { id } = inline else { return None };
        self.message.argument(id.name)
    }

    fn selector(self, inline: &Inline) -> Selector<'a> {
        match self.argument(inline) {
            Some(&(Arg::Number(count) | Arg::List { count, .. })) => Selector::Count(count),
            Some(Arg::Text(case)) => Selector::Case(case),
            Some(Arg::Message(message)) => Selector::Case(message.id()),
            None => Selector::Case(self.form),
        }
    }
}

impl Selector<'_> {
    fn fits(&self, key: &VariantKey<&str>) -> bool {
        match (self, key) {
            (Self::Count(count), VariantKey::NumberLiteral { value }) => value.parse() == Ok(*count),
            (Self::Count(count), VariantKey::Identifier { name }) => *name == "one" && *count == 1,
            (Self::Case(case), VariantKey::Identifier { name }) => name == case,
            (Self::Case(_), VariantKey::NumberLiteral { .. }) => false,
        }
    }
}

fn literal(inline: Option<&Inline>) -> Option<&'static str> {
    if let Inline::StringLiteral { value } = inline? { Some(value) } else { None }
}

impl Writer {
    fn message(&mut self, message: &Message, form: &'static str) {
        let (catalogue, pattern) = message.entry().wording(self.language);
        self.pattern(pattern, Scope { message, catalogue, form });
    }

    fn pattern(&mut self, pattern: Option<&Pattern>, scope: Scope) {
        let Some(pattern) = pattern.filter(|_| self.depth < DEEPEST) else { return };
        self.depth += 1;
        for element in &pattern.elements {
            match element {
                // A long message is wrapped in its file.
                PatternElement::TextElement { value } => match value.strip_suffix('\n') {
                    Some(line) => self.text.extend([line, " "]),
                    None => self.text.push_str(value),
                },
                PatternElement::Placeable { expression } => self.expression(expression, scope),
            }
        }
        self.depth -= 1;
    }

    fn expression(&mut self, expression: &Expression, scope: Scope) {
        match expression {
            Expression::Inline(inline) => self.placeable(inline, scope),
            Expression::Select { selector, variants } => {
                let selector = scope.selector(selector);
                let chosen = variants.iter().find(|variant| selector.fits(&variant.key));
                let variant = chosen.or_else(|| variants.iter().find(|variant| variant.default));
                self.pattern(variant.map(|variant| &variant.value), scope);
            }
        }
    }

    /// Words that are put in after a full stop get a capital. What a user wrote stays as it is.
    fn placeable(&mut self, inline: &Inline, scope: Scope) {
        let start = self.text.len();
        let opens_sentence =
            self.text.ends_with(". ") && !matches!(scope.argument(inline), Some(Arg::Text(_)));
        self.inline(inline, scope);
        if opens_sentence {
            self.capitalise(start);
        }
    }

    fn inline(&mut self, inline: &Inline, scope: Scope) {
        match inline {
            Inline::StringLiteral { value } | Inline::NumberLiteral { value } => self.text.push_str(value),
            Inline::VariableReference { .. } => self.argument(scope.argument(inline), ""),
            Inline::MessageReference { id, .. } => self.pattern(scope.catalogue.get(id.name), scope),
            Inline::FunctionReference { id, arguments } => self.call(id.name, &arguments.positional, scope),
            Inline::Placeable { expression } => self.expression(expression, scope),
            Inline::TermReference { .. } => {}
        }
    }

    fn call(&mut self, function: &str, inputs: &[Inline], scope: Scope) {
        let Some(first) = inputs.first() else { return };
        let (argument, second) = (scope.argument(first), literal(inputs.get(1)));
        match (function, argument, scope.selector(first)) {
            ("OR", Some(Arg::List { items, .. }), _) => {
                self.list(items, term!(list_or), second.unwrap_or_default())
            }
            ("JOIN", Some(Arg::List { items, .. }), _) => self.joined(items, "", |writer, is_last| {
                let separator = if is_last { inputs[1..].last() } else { inputs.get(1) };
                separator.into_iter().for_each(|separator| writer.inline(separator, scope));
            }),
            ("COUNT", _, Selector::Count(count)) => self.number(count),
            ("WORDS", _, Selector::Count(count)) => {
                self.message(&msg!(number_in_words, count), second.unwrap_or_default())
            }
            _ => self.argument(argument, second.unwrap_or_default()),
        }
    }

    fn argument(&mut self, argument: Option<&Arg>, form: &'static str) {
        match argument {
            Some(Arg::Number(number)) => self.number(*number),
            Some(Arg::Text(text)) => self.text.push_str(text),
            Some(Arg::Message(message)) => self.message(message, form),
            Some(Arg::List { items, .. }) => self.list(items, term!(list_and), form),
            None => {}
        }
    }

    fn number(&mut self, number: usize) {
        match u8::try_from(number) {
            Ok(digit @ 0..=9) => self.text.push(char::from(b'0' + digit)),
            // A string takes any text.
            _ => drop(write!(self.text, "{number}")),
        }
    }

    fn list(&mut self, items: &[Arg], conjunction: Term, form: &'static str) {
        self.joined(items, form, |writer, is_last| {
            writer.message(&Message::from(if is_last { conjunction } else { term!(list_comma) }), "");
        });
    }

    fn joined(&mut self, items: &[Arg], form: &'static str, separate: impl Fn(&mut Self, bool)) {
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                separate(self, index + 1 == items.len());
            }
            self.argument(Some(item), form);
        }
    }

    /// A cell's name, such as r4c7, keeps its small letter.
    fn capitalise(&mut self, start: usize) {
        let mut characters = self.text[start..].chars();
        let (Some(first), second) = (characters.next(), characters.next()) else { return };
        if second.is_some_and(|it| it.is_ascii_digit()) {
            return;
        }
        match self.own_capital(first) {
            Some(capital) => {
                self.text.replace_range(start..start + first.len_utf8(), capital.encode_utf8(&mut [0; 4]))
            }
            None => self.text.get_mut(start..=start).into_iter().for_each(str::make_ascii_uppercase),
        }
    }

    /// Beyond a to z, capitals depend on the language, as Turkish İ does. Its catalogue lists them.
    fn own_capital(&self, small: char) -> Option<char> {
        self.language?;
        let mut pairs = term!(capitals).text().split(' ');
        pairs.find_map(|pair| pair.strip_prefix(small)?.chars().next())
    }
}
