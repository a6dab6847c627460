//! What a writer claims, in whichever notation, before the board is looked at.

use lens_grid::{CandidateSet, Cell, CellSet, Conclusions, Digit, DigitSet, House, HouseSet, Member};
use lens_proof::TechniqueSet;
use lens_proof::argument::Fish;
use lens_proof::graph::{LinkKind, State};

/// How notation names the colour classes, in the order of their roles.
pub(crate) const COLOURS: [&str; 4] = ["blue", "gold", "purple", "green"];

/// One move.
pub struct Written {
    /// The ways to take the text, the likeliest first. One of them has to hold.
    pub(super) readings: Vec<Reasoning>,
    pub(super) setting: Setting,
    /// From the title as well as from the end.
    pub(super) claims: Vec<Claim>,
    /// What it says is then enough to finish the puzzle.
    pub ending: Option<ClaimedEnding>,
}

/// A move that names its pattern, and leaves the reader to find it.
pub struct Naming {
    pub(super) techniques: TechniqueSet,
    pub(super) digits: DigitSet,
    /// Its cells, in the lists that they were named in.
    pub(super) lists: Vec<CellSet>,
    pub(super) houses: HouseSet,
    pub(super) claims: Vec<Claim>,
    /// Some of its text looks like a notation.
    pub has_links: bool,
    /// What it says is then enough to finish the puzzle.
    pub ending: Option<ClaimedEnding>,
}

/// What a writer says is enough to finish the puzzle after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimedEnding {
    /// `stte` or `ste`.
    Singles,
    /// `bte` or `lclste`.
    Basics,
}

pub(super) enum Reasoning {
    /// Its nodes are false and true in turn.
    Chain(Line),
    /// Each line supposes its first node. Either that fails, or the lines leave no other possibility.
    Cases(Vec<Line>),
    /// A line that follows from supposing a candidate that it claims to remove.
    Whip(Line),
    /// Named parts, such as a fish and its fins.
    Pattern(Vec<Part>),
}

#[derive(Clone, Default)]
pub(super) struct Line {
    pub nodes: Vec<Node>,
    /// The sign from its end back to its start, if it says that it is a loop.
    pub closing: Option<LinkKind>,
    /// A node may rest on all that stand before it, and not only on the last.
    pub remembers: bool,
}

#[derive(Clone)]
pub(super) struct Node {
    pub saying: Saying,
    pub state: State,
    /// The sign that leads here, if one was written.
    pub sign: Option<LinkKind>,
    /// It shares its bracket with a sign, as each side of `(1=23)r1c45` does.
    pub is_half: bool,
    /// It has a label that we do not know, which may change its meaning.
    pub is_unfamiliar: bool,
    /// The character where it begins.
    pub at: usize,
}

#[derive(Clone)]
pub(super) enum Saying {
    /// Digits and cells, each in the order written. What several digits mean is for the judge to find.
    Digits(Vec<Digit>, Vec<Cell>),
    /// One of these is true.
    Any(CandidateSet),
    /// A chain in brackets: one of its ends is true.
    Chain(Line),
    /// Something can no longer be filled.
    Clash(Lack),
}

#[derive(Clone, Copy)]
pub(super) enum Lack {
    Member(Member),
    Guardians,
    Digits(CellSet),
    /// The writer says only "contradiction".
    Unsaid,
}

/// The patterns that a move names, for its links to rest on.
#[derive(Default)]
pub(super) struct Setting {
    pub deadly: Vec<NamedDeadly>,
    /// An almost hidden set.
    pub hidden: Option<(House, DigitSet)>,
    /// A fish whose fins the lines follow.
    pub fish: Option<Fish>,
    /// The lines of each fish that stands in a chain as a node.
    pub almost_fish: Vec<HouseSet>,
    /// Cells that the lines between them leave short of digits.
    pub stem: CellSet,
    /// The cells that it speaks of by their marks in the grid.
    pub marked: Vec<CellSet>,
}

/// A deadly pattern, with as much as is said of it.
#[derive(Clone, Copy)]
pub(super) struct NamedDeadly {
    /// Every pattern of that name is one that we can recognise. A MUG, for one, is not.
    pub is_known: bool,
    pub digits: DigitSet,
    pub cells: CellSet,
    pub houses: HouseSet,
}

/// `fins r1c23`, or `excluders (12)r1c1, (134)r2c12`.
pub(super) struct Part {
    pub name: &'static str,
    pub items: Vec<Item>,
    pub at: usize,
}

/// Cells or houses, with any digits that stand before them.
#[derive(Clone, Copy, Default)]
pub(super) struct Item {
    pub digits: DigitSet,
    pub cells: CellSet,
    pub houses: HouseSet,
}

/// That some cells are, or are not, some digits.
pub(super) struct Claim {
    pub places: bool,
    pub digits: DigitSet,
    /// Each as it was named, such as r1c3 or r45c12.
    pub blocks: Vec<CellSet>,
    pub prose: Prose,
    pub at: usize,
}

/// Where words stand beside the reasoning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prose {
    /// Before it. It may name the pattern's cells, or recall what earlier moves did.
    Title,
    /// After it. A cell that is in no claim may be a conclusion that we failed to read.
    Conclusion,
    /// After a conclusion and a word such as "then". It may tell of the singles that follow.
    Aftermath,
}

impl Written {
    /// Whether it argues link by link. Two terms may be only a way to name a pattern.
    pub fn is_reasoned(&self) -> bool {
        let is_written = |node: &&Node| !matches!(node.saying, Saying::Clash(Lack::Unsaid));
        self.readings.iter().any(|reading| match reading {
            Reasoning::Chain(line) => line.nodes.len() > 2,
            Reasoning::Cases(lines) => {
                lines.iter().flat_map(|line| &line.nodes).filter(is_written).count() > 2
            }
            Reasoning::Whip(_) => true,
            Reasoning::Pattern(_) => false,
        })
    }

    /// Takes in the cells that its text speaks of by their marks.
    pub fn marked(mut self, text: &str, marks: &crate::Marks) -> Self {
        self.setting.marked = marks.mentioned_in(text);
        self
    }
}

impl Naming {
    /// All that it says it places or removes.
    pub(super) fn claimed(&self) -> Conclusions {
        let mut claimed = Conclusions::default();
        for claim in self.claims.iter().filter(|claim| claim.prose != Prose::Aftermath) {
            *(if claim.places { &mut claimed.placements } else { &mut claimed.eliminations }) |=
                claim.named();
        }
        claimed
    }
}

impl Node {
    pub fn new(saying: Saying, state: State, at: usize) -> Self {
        Self { saying, state, sign: None, is_half: false, is_unfamiliar: false, at }
    }
}

impl Saying {
    pub fn of(digit: Digit, cells: CellSet) -> Self {
        Self::Digits(vec![digit], cells.iter().collect())
    }

    /// Every digit that it names, in every cell that it names.
    pub fn named(&self) -> CandidateSet {
        match self {
            Self::Digits(digits, cells) => {
                CandidateSet::product(digits.iter().copied().collect(), CellSet::of(cells))
            }
            Self::Any(candidates) => *candidates,
            Self::Chain(_) | Self::Clash(_) => CandidateSet::EMPTY,
        }
    }
}

impl Line {
    /// A chain of those nodes, whose first has that state.
    pub fn alternating(mut nodes: Vec<Node>, first: State) -> Self {
        let second = if first == State::On { State::Off } else { State::On };
        for (index, node) in nodes.iter_mut().enumerate() {
            node.state = if index.is_multiple_of(2) { first } else { second };
        }
        Self { nodes, ..Self::default() }
    }
}

impl Item {
    /// Without digits, it stands for all nine.
    pub fn named(&self) -> CandidateSet {
        let digits = if self.digits.is_empty() { DigitSet::ALL } else { self.digits };
        CandidateSet::product(digits, self.cells | self.houses.cells())
    }
}

impl Part {
    pub fn named(&self) -> CandidateSet {
        self.items.iter().fold(CandidateSet::EMPTY, |all, item| all | item.named())
    }
}

impl Claim {
    pub fn named(&self) -> CandidateSet {
        CandidateSet::product(self.digits, self.blocks.iter().copied().collect())
    }
}
