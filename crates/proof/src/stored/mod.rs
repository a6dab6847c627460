//! A position and a step, a sheet or a story, as one short word, for posts and links. docs/api.md lists the fields.
//!
//! What a release has stored must open in every later one: never change version 1, add another.

mod answers;
mod bits;
mod sheet;
mod story;

pub use self::answers::Answer;
use self::bits::{Reader, Writer};
pub use self::sheet::{decode_sheet, encode_sheet};
use super::graph::{
    Because, Cause, Graph, Link, LinkKind, Node, NodeRole, Row, Set, SetRole, State, Strike, Table,
};
use super::{Deduction, Flaw, Technique, TechniqueSet, Variant};
use lens_grid::sheet::{Arrow, ArrowKind, Highlights, Label, Notes};
use lens_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Member, Position};

const VERSION: char = '1';
const LONGEST_TEXT: usize = 200_000;

/// Stores a deduction that holds in `position`.
pub fn encode(position: &Position, deduction: &Deduction) -> String {
    let mut out = Writer::default();
    position.write(&mut out);
    deduction.write(&mut out);
    format!("{VERSION}{}", out.finish())
}

/// Reads what [`encode`] wrote. The deduction has yet to be verified.
pub fn unpack(stored: &str) -> Result<(Position, Deduction), Flaw> {
    let mut input = reader(stored)?;
    let position = Position::read(&mut input).ok_or(Flaw::DamagedText)?;
    let deduction = Deduction::read(&mut input).ok_or(Flaw::DamagedText)?;
    Ok((position, deduction))
}

fn reader(stored: &str) -> Result<Reader, Flaw> {
    // Mail and editors wrap long words.
    let stored: String =
        stored.chars().filter(|character| !character.is_whitespace()).take(LONGEST_TEXT).collect();
    let body = match stored.strip_prefix(VERSION) {
        Some(body) => body,
        None if stored.is_empty() => return Err(Flaw::NoText),
        None if stored.starts_with(|first| ('2'..='9').contains(&first)) => return Err(Flaw::NewerVersion),
        None => return Err(Flaw::DamagedText),
    };
    Reader::new(body).ok_or(Flaw::DamagedText)
}

trait Stored: Sized {
    fn write(&self, out: &mut Writer);
    fn read(input: &mut Reader) -> Option<Self>;
}

impl Stored for bool {
    fn write(&self, out: &mut Writer) {
        out.flag(*self);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        input.flag()
    }
}

impl Stored for usize {
    fn write(&self, out: &mut Writer) {
        out.count(*self);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        input.count()
    }
}

impl<T: Stored> Stored for Option<T> {
    fn write(&self, out: &mut Writer) {
        out.flag(self.is_some());
        self.iter().for_each(|value| value.write(out));
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(if input.flag()? { Some(T::read(input)?) } else { None })
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn write(&self, out: &mut Writer) {
        out.count(self.len());
        self.iter().for_each(|item| item.write(out));
    }

    fn read(input: &mut Reader) -> Option<Self> {
        (0..input.count()?).map(|_| T::read(input)).collect()
    }
}

/// Values that are stored as a number below a fixed bound.
macro_rules! numbered {
    ($($thing:ty: $choices:expr, $number:expr, $lookup:expr;)*) => {$(
        impl Stored for $thing {
            fn write(&self, out: &mut Writer) {
                out.choice($number(*self), $choices);
            }

            fn read(input: &mut Reader) -> Option<Self> {
                $lookup(input.choice($choices)?)
            }
        }
    )*};
}

/// Enums that are stored by a code, in a field with room to grow. One list makes both the writer
/// and the reader, so a case without a code, or two with the same, does not compile.
macro_rules! coded {
    ($($thing:ident below $choices:literal { $($case:ident = $code:literal),* })*) => {$(
        $(const _: () = assert!($code < $choices);)*

        impl Stored for $thing {
            fn write(&self, out: &mut Writer) {
                out.choice(match self { $(Self::$case => $code),* }, $choices);
            }

            #[deny(unreachable_patterns)]
            fn read(input: &mut Reader) -> Option<Self> {
                match input.choice($choices)? {
                    $($code => Some(Self::$case),)*
                    _ => None,
                }
            }
        }
    )*};
}

numbered! {
    u8: 256, usize::from, |byte: usize| u8::try_from(byte).ok();
    Digit: 9, Digit::index, |index: usize| Digit::all().nth(index);
    Cell: 81, Cell::index, Cell::new;
    Candidate: Candidate::COUNT, Candidate::index, Candidate::new;
    Member: Member::COUNT, Member::index, Member::new;
    Technique: Technique::CODES, Technique::code, Technique::from_code;
}

coded! {
    Notes below 4 { Auto = 0, Own = 1, Hidden = 2 }
    ArrowKind below 4 { Strong = 0, Weak = 1, Plain = 2 }
    State below 2 {
        On = 0, Off = 1
    }
    LinkKind below 4 {
        Strong = 0, Weak = 1, Forced = 2
    }
    SetRole below 16 {
        Als = 0, Base = 1, Excluder = 2, Deadly = 3, Cover = 4, Ahs = 5
    }
    NodeRole below 32 {
        Start = 0, End = 1, Assumption = 2, Refuted = 3, Contradiction = 4, Case = 5, Locked = 6,
        Fin = 7, Deadly = 8, Extra = 9, ColorA = 10, ColorB = 11, ColorC = 12, ColorD = 13
    }
    Variant below 64 {
        Type1 = 0, Type2 = 1, Type3 = 2, Type4 = 3, Type5 = 4, Type6 = 5, Locked = 6, Finned = 7,
        Sashimi = 8, Grouped = 9, Trap = 10, Wrap = 11, Simplest = 12, DoublyLinked = 13, Loop = 14,
        ProvesStart = 15, Cell = 16, House = 17, Contradiction = 18, BranchingXy = 19, Nested = 20, Guardians = 21
    }
}

/// Values that are stored as another type.
macro_rules! converted {
    ($($thing:ty as $form:ty: $to:expr, $from:expr;)*) => {$(
        impl Stored for $thing {
            fn write(&self, out: &mut Writer) {
                <$form>::write(&$to(self), out);
            }

            fn read(input: &mut Reader) -> Option<Self> {
                $from(<$form>::read(input)?)
            }
        }
    )*};
}

converted! {
    CellSet as Vec<Cell>: |set: &CellSet| set.iter().collect(), |list| Some(CellSet::from_iter(list));
    Label as String: |label: &Label| label.text().to_owned(), |text: String| Label::try_from(text).ok();
    CandidateSet as Vec<Candidate>: |set: &CandidateSet| set.iter().collect(), |list| Some(CandidateSet::from_iter(list));
    TechniqueSet as Vec<Technique>: |set: &TechniqueSet| set.iter().collect(), |list| Some(TechniqueSet::from_iter(list));
    String as Vec<u8>: |text: &String| text.as_bytes().to_vec(), |bytes| String::from_utf8(bytes).ok();
    Strike as Option<usize>:
        |strike: &Strike| if let Strike::Set(set) = *strike { Some(set) } else { None },
        |set: Option<usize>| Some(set.map_or(Strike::Repeat, Strike::Set));
}

/// Structs that are stored field by field, in this order.
macro_rules! fields {
    ($($thing:ident { $($field:ident)* })*) => {$(
        impl Stored for $thing {
            fn write(&self, out: &mut Writer) {
                $(self.$field.write(out);)*
            }

            fn read(input: &mut Reader) -> Option<Self> {
                Some(Self { $($field: Stored::read(input)?),* })
            }
        }
    )*};
}

fields! {
    Deduction { technique also variant placements eliminations graph table }
    Graph { nodes links sets causes }
    Node { candidates state role }
    Link { from to kind because }
    Set { label role members }
    Cause { target nodes sets }
    Table { cells rows }
    Row { digits struck }
    Arrow { from to kind }
    Highlights { digits bivalue links }
}

impl Stored for Because {
    fn write(&self, out: &mut Writer) {
        out.flag(matches!(self, Self::Set(_)));
        match self {
            Self::Member(member) => member.write(out),
            Self::Set(set) => set.write(out),
        }
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(if input.flag()? { Self::Set(Stored::read(input)?) } else { Self::Member(Stored::read(input)?) })
    }
}

impl Stored for Position {
    fn write(&self, out: &mut Writer) {
        for cell in Cell::all() {
            self.digit(cell).write(out);
            if self.digit(cell).is_some() {
                out.flag(self.givens().contains(cell));
            }
        }
        self.keeping(CellSet::ALL).candidates().iter().for_each(|allowed| out.flag(self.has(allowed)));
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let (mut digits, mut givens) = ([None; 81], CellSet::EMPTY);
        for cell in Cell::all() {
            digits[cell.index()] = Stored::read(input)?;
            if digits[cell.index()].is_some() && input.flag()? {
                givens.insert(cell);
            }
        }
        let mut position = Self::new(&digits, givens).ok()?;
        for allowed in position.candidates().iter() {
            if !input.flag()? {
                position.remove(allowed);
            }
        }
        position.require_candidates().ok()
    }
}
