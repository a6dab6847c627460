//! What people and programs call the techniques. This is the only place that knows a name.

use super::cursor::Cursor;
use lens_proof::Technique::{self, *};
use lens_proof::TechniqueSet;

const TURBOTS: &[Technique] = &[Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle];
const RECTANGLES: &[Technique] = &[UniqueRectangle, HiddenRectangle];
const COLOURINGS: &[Technique] = &[SimpleColoring, MultiColoring, Medusa];
const CHAINS: &[Technique] = &[XChain, XyChain, Aic, GroupedAic];
const FORCING: &[Technique] = &[XChain, XyChain, Aic, GroupedAic, ForcingChain];

/// Names beside each technique's own id, parted by commas. Case, spaces, hyphens and plurals do not count.
const OTHER_NAMES: &[(&str, &[Technique])] = &[
    ("last digit", &[FullHouse]),
    ("locked candidate, intersection removal", &[Pointing, Claiming]),
    ("pointing pair, pointing triple, locked candidates type 1", &[Pointing]),
    ("box line reduction, box/line reduction, locked candidates type 2", &[Claiming]),
    ("locked pair", &[NakedPair]),
    ("locked triple, naked triplet", &[NakedTriple]),
    ("hidden triplet", &[HiddenTriple]),
    ("naked quadruple", &[NakedQuad]),
    ("hidden quadruple", &[HiddenQuad]),
    ("sashimi x wing", &[FinnedXWing]),
    ("sashimi swordfish", &[FinnedSwordfish]),
    ("sashimi jellyfish", &[FinnedJellyfish]),
    ("franken x wing, franken swordfish, franken jellyfish", &[FrankenFish]),
    ("mutant x wing, mutant swordfish, mutant jellyfish", &[MutantFish]),
    ("kraken x wing, kraken swordfish, kraken jellyfish", &[KrakenFish]),
    ("2 string kite, kite", &[TwoStringKite]),
    ("grouped 2 string kite, grouped kite, grouped skyscraper", &[EmptyRectangle, XChain, GroupedAic]),
    ("turbot fish, turbot, crane", TURBOTS),
    ("rectangle elimination", &[EmptyRectangle]),
    ("y wing", &[XyWing]),
    ("grouped w wing", &[WWing, GroupedAic]),
    ("m2 wing, m3 wing", &[MWing]),
    ("l1 wing, l2 wing, l3 wing", &[LWing, XChain]),
    ("unique rectangle, ur, uniqueness test", RECTANGLES),
    ("uniqueness test 7, uniqueness external test, aur", &[UniqueRectangle, HiddenRectangle, GuardianChain]),
    ("hidden unique rectangle", &[HiddenRectangle]),
    ("bivalue universal grave", &[Bug]),
    ("extended unique rectangle", &[ExtendedRectangle]),
    ("simple color, simple colour, simple colouring, single's chain", &[SimpleColoring]),
    ("multi color, multi colour, multi colouring", &[MultiColoring]),
    ("coloring, colouring", COLOURINGS),
    ("medusa", &[Medusa]),
    ("x cycle, bidirectional x cycle, forcing x chain", &[XChain]),
    ("xy cycle, xy ring, bidirectional y cycle", &[XyChain]),
    ("nice loop, bidirectional cycle, alternating inference chain", CHAINS),
    ("forcing chain, force chain", FORCING),
    ("dynamic forcing chain, nishio", &[ForcingChain, ForcingNet]),
    ("ape", &[AlignedPairExclusion]),
    ("aligned triplet exclusion", &[AlignedTripleExclusion]),
    ("almost locked set xz rule, almost locked set xz, als xz rule", &[AlsXz]),
    ("almost locked set xy wing", &[AlsXyWing]),
    ("almost locked set chain, als xy chain", &[AlsChain]),
    ("almost locked set", &[AlsXz, AlsXyWing, AlsChain]),
    ("almost pair, almost triple, almost locked pair, almost locked triple", &[AlmostLockedCandidates]),
    ("oddagon", &[BrokenWing, BivalueOddagon]),
    ("template", &[PatternOverlay]),
    ("thor's hammer", &[Tridagon]),
];

/// What a name means, and the characters that it takes.
#[derive(Clone, Copy)]
pub(super) struct Name {
    pub techniques: TechniqueSet,
    pub start: usize,
    pub end: usize,
}

/// The first name in the text, read as far as it goes.
pub(super) fn first(text: &[char]) -> Option<Name> {
    Cursor::starts(text).find_map(name_at)
}

fn name_at(cursor: Cursor) -> Option<Name> {
    let name = |spelling: &str, techniques: &[Technique]| {
        let end = end_of(spelling, cursor)?;
        Some(Name { techniques: TechniqueSet::of(techniques), start: cursor.at, end })
    };
    let own = Technique::all().filter(|&it| it != Guess).filter_map(|it| name(it.id(), &[it]));
    let others = OTHER_NAMES.iter().flat_map(|&(spellings, techniques)| {
        spellings.split(", ").filter_map(move |spelling| name(spelling, techniques))
    });
    let longest = own.chain(others).max_by_key(|name| name.end)?;
    Some(Name { end: past_its_number(Cursor { at: longest.end, ..cursor }), ..longest })
}

fn is_gap(character: char) -> bool {
    matches!(character, ' ' | '-')
}

/// Where `spelling` ends, if it stands here as whole words.
fn end_of(spelling: &str, mut cursor: Cursor) -> Option<usize> {
    for wanted in spelling.chars() {
        if is_gap(wanted) {
            cursor.at += cursor.rest().iter().take_while(|&&it| is_gap(it)).count();
        } else {
            cursor.peek().filter(|&next| next == wanted)?;
            cursor.at += 1;
        }
    }
    cursor.at += usize::from(cursor.peek() == Some('s'));
    (!cursor.peek().is_some_and(char::is_alphabetic)).then_some(cursor.at)
}

/// The number in `Type 2`, `Test 4`, `+1` or `[5]` is no digit of the pattern.
fn past_its_number(mut cursor: Cursor) -> usize {
    let is_test = cursor.text[..cursor.at].ends_with(&['t', 'e', 's', 't']);
    cursor.attempt(|cursor| {
        cursor.take(&["type", "+"]).or(is_test.then_some(""))?;
        cursor.digit_set()
    });
    cursor.attempt(|cursor| {
        let has_length = cursor.peek() == Some('(') && cursor.digit_set().is_some();
        cursor.take(&[":"]).filter(|_| has_length)
    });
    cursor.at
}
