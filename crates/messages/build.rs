//! Makes a Rust name for each English message, so that the compiler checks ids and arguments, and the
//! linker leaves out the messages that a build never says.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

const ENGLISH: &str = "../../languages/en/engine";

type Messages<'a> = BTreeMap<&'a str, Message<&'a str>>;

/// What a message needs: its arguments, and the messages that it refers to.
#[derive(Default)]
struct Needs<'a> {
    arguments: BTreeSet<&'a str>,
    references: BTreeSet<&'a str>,
}

impl<'a> Needs<'a> {
    fn of_pattern(&mut self, pattern: &Pattern<&'a str>, all: &Messages<'a>) -> Result<(), String> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { .. } => Ok(()),
            PatternElement::Placeable { expression } => self.of_expression(expression, all),
        })
    }

    fn of_expression(&mut self, expression: &Expression<&'a str>, all: &Messages<'a>) -> Result<(), String> {
        match expression {
            Expression::Inline(inline) => self.of_inline(inline, all),
            Expression::Select { selector, variants } => {
                self.of_inline(selector, all)?;
                variants.iter().try_for_each(|variant| self.of_pattern(&variant.value, all))
            }
        }
    }

    fn of_inline(&mut self, inline: &InlineExpression<&'a str>, all: &Messages<'a>) -> Result<(), String> {
        match inline {
            InlineExpression::VariableReference { id } => drop(self.arguments.insert(id.name)),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().try_for_each(|argument| self.of_inline(argument, all))?;
            }
            InlineExpression::MessageReference { id, .. } if self.references.insert(id.name) => {
                let pattern = all.get(id.name).and_then(|message| message.value.as_ref());
                self.of_pattern(pattern.ok_or(format!("There is no message {}.", id.name))?, all)?;
            }
            InlineExpression::Placeable { expression } => self.of_expression(expression, all)?,
            _ => {}
        }
        Ok(())
    }
}

/// The message's entry, and a struct with a field for each of its arguments.
fn declarations(id: &str, all: &Messages) -> Result<[String; 2], Box<dyn Error>> {
    let mut needs = Needs::default();
    needs.of_pattern(all[id].value.as_ref().ok_or(format!("{id} has no text."))?, all)?;
    let whole = [id].into_iter().chain(needs.references).map(|id| Entry::Message(all[id].clone()));
    let source = serializer::serialize(&Resource { body: whole.collect() });
    let fields: Vec<String> = needs.arguments.iter().map(|argument| format!("pub {argument}: ()")).collect();
    let name = id.replace('-', "_");
    let entry = format!("pub static {name}: Entry = Entry::new({source:?});");
    Ok([entry, format!("pub struct {name} {{ {} }}", fields.join(", "))])
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let files = fs::read_dir(ENGLISH)?.map(|file| fs::read_to_string(file?.path()));
    let text = files.collect::<Result<Vec<_>, _>>()?.join("\n");
    let resource = parser::parse_runtime(text.as_str()).map_err(|(_, faults)| {
        let place = |fault: &parser::ParserError| text[fault.pos.start..].lines().next().unwrap_or_default();
        faults.iter().map(|fault| format!("{fault} at: {}", place(fault))).collect::<Vec<_>>().join("; ")
    })?;
    let mut all = Messages::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && let Some(twin) = all.insert(message.id.name, message)
        {
            return Err(format!("There are two messages {}.", twin.id.name).into());
        }
    }
    let (mut entries, mut arguments) = (String::new(), String::new());
    for id in all.keys() {
        let [entry, taker] = declarations(id, &all)?;
        writeln!(entries, "{entry}")?;
        writeln!(arguments, "{taker}")?;
    }
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("entries.rs"), entries)?;
    Ok(fs::write(Path::new(&folder).join("arguments.rs"), arguments)?)
}
