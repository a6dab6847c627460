//! Words as data. The logic emits a [`Message`], which is an id with typed arguments, and the catalogue of
//! the chosen language makes it a sentence. Catalogues are [Fluent](https://projectfluent.org) files.
//!
//! English is built in, from `languages/en/engine`. Any other language is text that is added at run time.
//!
//! ```
//! use lens_messages::{add_language, msg, set_language};
//!
//! let message = msg!(row, number = 3);
//! assert_eq!((message.id(), message.sentence()), ("row", "Row 3".to_owned()));
//! add_language("de", "row = Zeile { $number }")?;
//! set_language("de");
//! assert_eq!(message.sentence(), "Zeile 3");
//! # Ok::<(), String>(())
//! ```

#![warn(missing_docs)]

mod catalogue;
mod message;
mod wording;

pub use catalogue::{Entry, add_language, language, set_language};
pub use message::{Arg, Message};

#[doc(hidden)]
#[allow(non_upper_case_globals)]
pub mod entries {
    use crate::Entry;
    include!(concat!(env!("OUT_DIR"), "/entries.rs"));
}

#[doc(hidden)]
#[allow(non_camel_case_types)]
pub mod arguments {
    include!(concat!(env!("OUT_DIR"), "/arguments.rs"));
}

/// A message without arguments, such as a name or a legend's label.
pub type Term = &'static Entry;

/// The [`Message`] with that id, with `_` for `-`. Each argument is `name = value`, or a variable of its name.
#[macro_export]
macro_rules! msg {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // The compiler then refuses a missing or an unknown argument.
        let _ = $crate::arguments::$id { $($name: ()),* };
        $crate::Message::from(&$crate::entries::$id)$(.with(stringify!($name), $crate::msg!(@value $name $($value)?)))*
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// The [`Term`] with that id.
#[macro_export]
macro_rules! term {
    ($id:ident) => {{
        let _ = $crate::arguments::$id {};
        &$crate::entries::$id
    }};
}
