//! How grid things are spelled, in text and in serialised steps.

use std::fmt::{self, Debug, Display, Formatter, Write};
use std::str::FromStr;
use std::sync::LazyLock;

use lens_messages::msg;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Member};

impl Display for Digit {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

/// `147`.
impl Display for DigitSet {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl House {
    fn letter(self) -> char {
        ['r', 'c', 'b'][self.kind() as usize]
    }

    fn number(self) -> Digit {
        Digit::from_index(self.offset())
    }
}

/// `row 3`.
impl Display for House {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Display::fmt(&self.name(), f)
    }
}

/// `r17b5`.
impl Display for HouseSet {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut last = None;
        for house in *self {
            if last.replace(house.kind()) != Some(house.kind()) {
                f.write_char(house.letter())?;
            }
            f.write_char(house.number().to_char())?;
        }
        Ok(())
    }
}

impl Cell {
    pub(crate) fn name(self) -> &'static str {
        static NAMES: LazyLock<Names> = LazyLock::new(|| {
            Names::new(Cell::all().map(|cell| format!("r{}c{}", cell.row().number(), cell.column().number())))
        });
        NAMES.get(self.index())
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// As few `r…c…` blocks as a greedy pass finds: `r1c357`, `r23c23`, `r1c3,r4c4`.
impl Display for CellSet {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if let Some(cell) = self.single() {
            return Display::fmt(&cell, f);
        }
        let mut rest = *self;
        while let Some(first) = rest.first() {
            let columns_of = |row: House| (rest & row.cells()).iter().map(Cell::column).collect::<HouseSet>();
            let columns = columns_of(first.row());
            let rows: HouseSet = HouseSet::ROWS.iter().filter(|&row| columns_of(row) == columns).collect();
            write!(f, "{}{}", if rest == *self { "" } else { "," }, rows | columns)?;
            rest -= rows.cells();
        }
        Ok(())
    }
}

impl Display for Candidate {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}{}", self.digit, self.cell)
    }
}

impl Display for Member {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Cell(cell) => write!(f, "{cell}"),
            Self::House(digit, house) => write!(f, "{digit}{}", HouseSet::from(house)),
        }
    }
}

fn read_digit(byte: u8) -> Option<Digit> {
    Digit::from_char(byte.into())
}

fn read_cell(name: &[u8]) -> Option<Cell> {
    let &[b'r', row, b'c', column] = name else { return None };
    Cell::at(read_digit(row)?.index(), read_digit(column)?.index())
}

fn read_candidate(name: &[u8]) -> Option<Candidate> {
    let (&digit, cell) = name.split_first()?;
    Some(read_digit(digit)?.at(read_cell(cell)?))
}

fn read_member(name: &[u8]) -> Option<Member> {
    let &[digit, letter, number] = name else { return read_cell(name).map(Member::Cell) };
    let kind = b"rcb".iter().position(|&known| known == letter)?;
    Some(Member::House(read_digit(digit)?, House::new(kind * 9 + read_digit(number)?.index())?))
}

/// Names in one text, because the bindings' cache goes by address, and is slow where addresses are round.
struct Names {
    text: String,
    starts: Vec<usize>,
}

impl Names {
    fn new(things: impl Iterator<Item = impl Display>) -> Self {
        let mut names = Self { text: String::new(), starts: vec![0] };
        for thing in things {
            names.text += &thing.to_string();
            names.starts.push(names.text.len());
        }
        names
    }

    fn get(&self, index: usize) -> &str {
        &self.text[self.starts[index]..self.starts[index + 1]]
    }
}

macro_rules! spelled {
    ($($thing:ident: $read:ident, $fault:ident;)*) => {$(
        impl FromStr for $thing {
            type Err = String;

            fn from_str(name: &str) -> Result<Self, String> {
                $read(name.as_bytes()).ok_or_else(|| msg!($fault, name = name.to_owned()).to_string())
            }
        }

        impl Serialize for $thing {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if !cfg!(target_family = "wasm") || !serializer.is_human_readable() {
                    return serializer.collect_str(self);
                }
                // JavaScript is then handed each name once, and not afresh for each use.
                static NAMES: LazyLock<Names> = LazyLock::new(|| Names::new((0..).map_while($thing::new)));
                serializer.serialize_unit_variant(stringify!($thing), self.index() as u32, NAMES.get(self.index()))
            }
        }

        impl<'de> Deserialize<'de> for $thing {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

spelled! {
    Cell: read_cell, not_a_cell;
    Candidate: read_candidate, not_a_candidate;
    Member: read_member, not_a_member;
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.value())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u32::deserialize(deserializer)?).ok_or_else(|| D::Error::custom(msg!(not_a_digit)))
    }
}

impl Serialize for CandidateSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for CandidateSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Candidate>::deserialize(deserializer)?.into_iter().collect())
    }
}

macro_rules! debug_as_display {
    ($($thing:ident)*) => {$(
        impl Debug for $thing {
            fn fmt(&self, f: &mut Formatter) -> fmt::Result {
                Display::fmt(self, f)
            }
        }
    )*};
}

debug_as_display!(Digit Cell House Candidate Member);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back() {
        for member in Member::all() {
            assert_eq!(member.to_string().parse(), Ok(member));
            assert_eq!(Member::new(member.index()), Some(member));
        }
        for candidate in (0..Candidate::COUNT).filter_map(Candidate::new) {
            assert_eq!(candidate.to_string().parse(), Ok(candidate));
        }
    }

    #[test]
    fn misspelled_names_are_refused() {
        for name in ["", "r0c1", "0r1c1", "5r1c", "5x3", "5r1c1 ", "é1c1"] {
            assert!(name.parse::<Candidate>().is_err() && name.parse::<Member>().is_err(), "{name}");
        }
    }

    #[test]
    fn cells_are_written_in_blocks() {
        let spell = |names: &str| {
            names.split(' ').map(|n| n.parse::<Cell>().unwrap()).collect::<CellSet>().to_string()
        };
        assert_eq!(spell("r1c3 r1c5 r1c7"), "r1c357");
        assert_eq!(spell("r2c2 r2c3 r3c2 r3c3"), "r23c23");
        assert_eq!(spell("r1c3 r4c4 r5c3"), "r15c3,r4c4");
    }
}
