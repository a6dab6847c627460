//! A position and a step as one short word, for posts and links. docs/api.md lists the fields.
//!
//! What a release has stored must open in every later one: never change version 1, add another.

use super::bits::{Reader, Writer};
use super::{Deduction, Variant};
use crate::graph::{
    Because, Cause, Graph, Link, LinkKind, Node, NodeRole, Row, Set, SetRole, State, Strike, Table,
};
use crate::{
    Candidate, CandidateSet, Cell, CellSet, Digit, Error, Member, Position, Technique, TechniqueSet,
};

const VERSION: char = '1';
const LONGEST_TEXT: usize = 200_000;

/// Stores a deduction that holds in `position`.
pub fn encode(position: &Position, deduction: &Deduction) -> String {
    let mut out = Writer::default();
    position.write(&mut out);
    deduction.write(&mut out);
    format!("{VERSION}{}", out.finish())
}

/// Reads what [`encode`] wrote, and verifies it.
pub fn decode(stored: &str) -> Result<(Position, Deduction), Error> {
    // Mail and editors wrap long words.
    let stored: String =
        stored.chars().filter(|character| !character.is_whitespace()).take(LONGEST_TEXT).collect();
    let damaged = || Error::bad_step("its text is damaged or cut short");
    let body = stored.strip_prefix(VERSION).ok_or_else(|| match stored.chars().next() {
        Some('2'..='9') => Error::bad_step("it is damaged, or was stored by a newer Sudoku Lens"),
        _ => damaged(),
    })?;
    let mut input = Reader::new(body).ok_or_else(damaged)?;
    let position = Position::read(&mut input).ok_or_else(damaged)?;
    let deduction = Deduction::read(&mut input).ok_or_else(damaged)?;
    deduction.verify(&position)?;
    Ok((position, deduction))
}

trait Stored: Sized {
    fn write(&self, out: &mut Writer);
    fn read(input: &mut Reader) -> Option<Self>;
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

/// Enums that are stored by their place in the list, in a field with room to grow.
macro_rules! listed {
    ($($thing:ident: $choices:expr, [$($case:ident)*];)*) => {
        numbered! {$(
            $thing: $choices, |case: $thing| case as usize, |number: usize| [$($thing::$case),*].get(number).copied();
        )*}
    };
}

numbered! {
    u8: 256, usize::from, |byte: usize| u8::try_from(byte).ok();
    Digit: 9, Digit::index, |index: usize| Digit::all().nth(index);
    Cell: 81, Cell::index, Cell::new;
    Candidate: Candidate::COUNT, Candidate::index, Candidate::new;
    Member: Member::COUNT, Member::index, Member::new;
    Technique: 128, |it: Technique| it.code().into(), |code: usize| Technique::all().find(|it| usize::from(it.code()) == code);
}

listed! {
    State: 2, [On Off];
    LinkKind: 4, [Strong Weak Forced];
    SetRole: 16, [Als Base Excluder Deadly Cover];
    NodeRole: 32, [Start End Assumption Refuted Contradiction Case Locked Fin Deadly Extra ColorA ColorB ColorC ColorD];
    Variant: 64, [
        Type1 Type2 Type3 Type4 Type5 Type6 Locked Finned Sashimi Grouped Trap Wrap Simplest DoublyLinked Loop
        ProvesStart Cell House Contradiction BranchingXy Nested
    ];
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
        position.filled_in().ok()
    }
}
