//! Where a message's wording is found: in the chosen language, or else in the English that is built in.

use std::fmt;
use std::sync::{Mutex, OnceLock, PoisonError, RwLock};

use fluent_syntax::ast::{self, PatternElement};
use fluent_syntax::parser::parse_runtime;

pub(crate) type Pattern = ast::Pattern<&'static str>;

const ENGLISH: &str = "en";

/// Wordings, in the order of their ids.
pub(crate) struct Catalogue(Vec<(&'static str, Pattern)>);

impl Catalogue {
    fn of(resource: ast::Resource<&'static str>) -> Self {
        let mut patterns = Vec::new();
        for entry in resource.body {
            if let ast::Entry::Message(ast::Message { id, value: Some(pattern), .. }) = entry {
                patterns.insert(patterns.partition_point(|&(known, _)| known < id.name), (id.name, pattern));
            }
        }
        Self(patterns)
    }

    pub fn get(&self, id: &str) -> Option<&Pattern> {
        Some(&self.0[self.place_of(id)?].1)
    }

    fn take(&mut self, id: &str) -> Option<Pattern> {
        Some(self.0.remove(self.place_of(id)?).1)
    }

    fn place_of(&self, id: &str) -> Option<usize> {
        self.0.binary_search_by(|&(known, _)| known.cmp(id)).ok()
    }
}

/// One message of the English catalogue.
pub struct Entry {
    /// Its Fluent text, and then that of the messages that it refers to.
    source: &'static str,
    parsed: OnceLock<Box<Parsed>>,
}

struct Parsed {
    english: Catalogue,
    own: Option<Pattern>,
}

impl Entry {
    #[doc(hidden)]
    pub const fn new(source: &'static str) -> Self {
        Self { source, parsed: OnceLock::new() }
    }

    /// Its key in the catalogues, which no language changes.
    pub fn id(&self) -> &'static str {
        self.source.split(' ').next().unwrap_or_default()
    }

    /// A term's words in the chosen language.
    pub fn text(&'static self) -> &'static str {
        match self.wording(chosen()).1.map(|pattern| &pattern.elements[..]) {
            Some([PatternElement::TextElement { value }]) => value,
            _ => self.id(),
        }
    }

    fn parsed(&self) -> &Parsed {
        self.parsed.get_or_init(|| {
            // The build has parsed it already.
            let mut english = Catalogue::of(parse_runtime(self.source).unwrap_or_else(|(rest, _)| rest));
            let own = english.take(self.id());
            Box::new(Parsed { english, own })
        })
    }

    /// Its wording, and the catalogue in which that wording's references are found.
    pub(crate) fn wording(
        &'static self,
        language: Option<Language>,
    ) -> (&'static Catalogue, Option<&'static Pattern>) {
        let translated =
            language.and_then(|(_, catalogue)| Some((catalogue, Some(catalogue.get(self.id())?))));
        translated.unwrap_or_else(|| (&self.parsed().english, self.parsed().own.as_ref()))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Entry {}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A tag, and its catalogue.
pub(crate) type Language = (&'static str, &'static Catalogue);

static ADDED: Mutex<Vec<Language>> = Mutex::new(Vec::new());
static CHOSEN: RwLock<Option<Language>> = RwLock::new(None);

pub(crate) fn chosen() -> Option<Language> {
    *CHOSEN.read().unwrap_or_else(PoisonError::into_inner)
}

fn added(tag: &str) -> Option<Language> {
    ADDED.lock().unwrap_or_else(PoisonError::into_inner).iter().copied().find(|(known, _)| *known == tag)
}

/// Adds a language for as long as the program runs, unless it is there. The error is the line that is not Fluent.
pub fn add_language(tag: &str, fluent: &str) -> Result<(), String> {
    if added(tag).is_some() {
        return Ok(());
    }
    let source: &'static str = String::from(fluent).leak();
    let resource = parse_runtime(source).map_err(|(_, faults)| {
        let start = faults.first().and_then(|fault| fault.slice.as_ref()).map_or(0, |junk| junk.start);
        source.get(start..).and_then(|rest| rest.lines().next()).unwrap_or_default().to_owned()
    })?;
    let language: Language = (String::from(tag).leak(), Box::leak(Box::new(Catalogue::of(resource))));
    ADDED.lock().unwrap_or_else(PoisonError::into_inner).push(language);
    Ok(())
}

/// Chooses the language of all that is said from now on. One that has not been added gives English.
pub fn set_language(tag: &str) {
    *CHOSEN.write().unwrap_or_else(PoisonError::into_inner) = added(tag);
}

/// The tag of the chosen language.
pub fn language() -> &'static str {
    chosen().map_or(ENGLISH, |(tag, _)| tag)
}
