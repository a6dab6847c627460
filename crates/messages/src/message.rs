//! A message, and what it may take as an argument.

use std::borrow::Cow;
use std::fmt;

use crate::{Term, wording};

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq)]
// One pointer, because a step's words pass hundreds of them along.
pub struct Message(Box<Content>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Content {
    entry: Term,
    arguments: Vec<(&'static str, Arg)>,
}

/// A value that a catalogue can show, and can choose its words by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    /// A digit or a count.
    Number(usize),
    /// The same in every language: a cell's name, notation, what a user wrote, or the name of a case.
    Text(Cow<'static, str>),
    /// A name or a statement that has a wording of its own.
    Message(Message),
    /// Items that are joined by "and", unless the catalogue says otherwise.
    List {
        /// One item may stand for several things, as r1c357 does.
        items: Vec<Arg>,
        /// How many things they are.
        count: usize,
    },
}

impl Message {
    /// For `msg!`, which checks the name. It is called in a thousand places.
    #[doc(hidden)]
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.0.arguments.push((name, value.into()));
        self
    }

    pub(crate) fn entry(&self) -> Term {
        self.0.entry
    }

    pub(crate) fn argument(&self, name: &str) -> Option<&Arg> {
        self.0.arguments.iter().find(|(known, _)| *known == name).map(|(_, argument)| argument)
    }

    /// Its key in the catalogues, which no language changes.
    pub fn id(&self) -> &'static str {
        self.entry().id()
    }

    /// Its words in the chosen language, as they stand at the start of a text. `to_string` adds no capital.
    pub fn sentence(&self) -> String {
        wording::words(self, true)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&wording::words(self, false))
    }
}

/// It can stand as an error, where there is no more to know of one than what to say.
impl std::error::Error for Message {}

impl From<Term> for Message {
    #[inline(never)]
    fn from(entry: Term) -> Self {
        Self(Box::new(Content { entry, arguments: Vec::new() }))
    }
}

impl Arg {
    /// A list of those items.
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        let items: Vec<Self> = items.into_iter().map(Into::into).collect();
        Self::List { count: items.len(), items }
    }

    /// Something as it is written in any language.
    pub fn text(written: impl fmt::Display) -> Self {
        written.to_string().into()
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

/// A catalogue selects by `yes` and `no`.
impl From<bool> for Arg {
    fn from(holds: bool) -> Self {
        if holds { "yes" } else { "no" }.into()
    }
}

impl From<&'static str> for Arg {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Term> for Arg {
    fn from(term: Term) -> Self {
        Self::Message(term.into())
    }
}

impl<T: Clone + Into<Arg>> From<&T> for Arg {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}
