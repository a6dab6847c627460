//! What an argument stands for: standard input, a file, or its own text.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use lens_formats::{is_no_puzzle, parse};
use lens_messages::{Arg, msg};
use lens_model::{Error, ErrorCode};

/// The most characters of an argument that a message repeats.
const LONGEST_QUOTE: usize = 300;

pub enum Source {
    Stream { bytes: Box<dyn Read + Send>, name: String },
    Text(String),
}

impl Source {
    pub fn open(argument: &OsStr) -> Result<Self, Error> {
        if argument == "-" {
            return Ok(Self::Stream { bytes: Box::new(io::stdin()), name: "stdin".to_owned() });
        }
        let name = argument.to_string_lossy().into_owned();
        match File::open(argument) {
            Ok(file) => Ok(Self::Stream { bytes: Box::new(file), name }),
            Err(error) if error.kind() == ErrorKind::PermissionDenied || Path::new(argument).exists() => {
                parse(&name).map(|_| Self::Text(name.clone())).map_err(|_| unreadable(&name, &error))
            }
            Err(_) if is_meant_as_a_file(&name) => {
                Err(Error::new(ErrorCode::Syntax, msg!(cli_no_such_input, name)))
            }
            Err(_) => Ok(Self::Text(name)),
        }
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::new(
        ErrorCode::Option,
        msg!(cli_unreadable_input, name = name.to_owned(), error = Arg::text(error)),
    )
}

/// A name may look like the start of a puzzle, as `[1] hard.txt` does, but a puzzle has no extension.
fn is_meant_as_a_file(name: &str) -> bool {
    if name.contains('\n') || name.chars().count() > LONGEST_QUOTE {
        return false;
    }
    let extension = Path::new(name).extension().and_then(OsStr::to_str).unwrap_or_default();
    let has_extension =
        (2..=10).contains(&extension.len()) && extension.chars().all(|it| it.is_ascii_alphabetic());
    parse(name).is_err_and(|error| is_no_puzzle(&error) || (has_extension && !name.contains("://")))
}
