//! The one table of techniques.

mod band;
mod family;

pub use band::Band;
pub use family::Family;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bit_set::bit_set;

struct Entry {
    technique: Technique,
    id: &'static str,
    name: &'static str,
    family: Family,
    band: Band,
    code: u8,
}

macro_rules! techniques {
    ($($technique:ident $code:literal $id:literal $name:literal $family:ident $band:ident;)*) => {
        /// A way of deducing. The order is easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TechniqueId"))]
        pub enum Technique {
            $(#[doc = $name] #[cfg_attr(feature = "typescript", ts(rename = $id))] $technique,)*
        }

        const TABLE: &[Entry] = &[$(Entry {
            technique: Technique::$technique,
            id: $id,
            name: $name,
            family: Family::$family,
            band: Band::$band,
            code: $code,
        },)*];
    };
}

// The number is the technique's code in stored steps. Rows may move; a code never changes.
techniques! {
    FullHouse               0 "full-house"               "Full House"               Singles            Easy;
    HiddenSingle            1 "hidden-single"            "Hidden Single"            Singles            Easy;
    NakedSingle             2 "naked-single"             "Naked Single"             Singles            Easy;
    Pointing                3 "pointing"                 "Pointing"                 Intersections      Medium;
    Claiming                4 "claiming"                 "Claiming"                 Intersections      Medium;
    NakedPair               5 "naked-pair"               "Naked Pair"               Subsets            Medium;
    HiddenPair              6 "hidden-pair"              "Hidden Pair"              Subsets            Medium;
    NakedTriple             7 "naked-triple"             "Naked Triple"             Subsets            Medium;
    HiddenTriple            8 "hidden-triple"            "Hidden Triple"            Subsets            Medium;
    NakedQuad               9 "naked-quad"               "Naked Quad"               Subsets            Medium;
    HiddenQuad             10 "hidden-quad"              "Hidden Quad"              Subsets            Medium;
    XWing                  11 "x-wing"                   "X-Wing"                   Fish               Hard;
    Swordfish              12 "swordfish"                "Swordfish"                Fish               Hard;
    Jellyfish              13 "jellyfish"                "Jellyfish"                Fish               Hard;
    Skyscraper             14 "skyscraper"               "Skyscraper"               SingleDigit        Hard;
    TwoStringKite          15 "two-string-kite"          "Two-String Kite"          SingleDigit        Hard;
    TurbotFish             16 "turbot-fish"              "Turbot Fish"              SingleDigit        Hard;
    EmptyRectangle         17 "empty-rectangle"          "Empty Rectangle"          SingleDigit        Hard;
    XyWing                 18 "xy-wing"                  "XY-Wing"                  BentSubsets        Hard;
    XyzWing                19 "xyz-wing"                 "XYZ-Wing"                 BentSubsets        Hard;
    WWing                  20 "w-wing"                   "W-Wing"                   LetterWings        Hard;
    RemotePair             21 "remote-pair"              "Remote Pair"              Chains             Hard;
    UniqueRectangle        22 "unique-rectangle"         "Unique Rectangle"         Uniqueness         Hard;
    HiddenRectangle        23 "hidden-rectangle"         "Hidden Rectangle"         Uniqueness         Hard;
    AvoidableRectangle     24 "avoidable-rectangle"      "Avoidable Rectangle"      Uniqueness         Hard;
    Bug                    25 "bug"                      "BUG+1"                    Uniqueness         Hard;
    FinnedXWing            26 "finned-x-wing"            "Finned X-Wing"            Fish               Expert;
    FinnedSwordfish        27 "finned-swordfish"         "Finned Swordfish"         Fish               Expert;
    FinnedJellyfish        28 "finned-jellyfish"         "Finned Jellyfish"         Fish               Expert;
    SimpleColoring         29 "simple-coloring"          "Simple Colouring"         Colouring          Expert;
    MultiColoring          30 "multi-coloring"           "Multi-Colouring"          Colouring          Expert;
    Medusa                 31 "3d-medusa"                "3D Medusa"                Colouring          Expert;
    WxyzWing               32 "wxyz-wing"                "WXYZ-Wing"                BentSubsets        Expert;
    MWing                  33 "m-wing"                   "M-Wing"                   LetterWings        Expert;
    SWing                  34 "s-wing"                   "S-Wing"                   LetterWings        Expert;
    LWing                  35 "l-wing"                   "L-Wing"                   LetterWings        Expert;
    HWing                  36 "h-wing"                   "H-Wing"                   LetterWings        Expert;
    XChain                 37 "x-chain"                  "X-Chain"                  Chains             Expert;
    XyChain                38 "xy-chain"                 "XY-Chain"                 Chains             Expert;
    UniqueLoop             59 "unique-loop"              "Unique Loop"              Uniqueness         Expert;
    ExtendedRectangle      60 "extended-rectangle"       "Extended Rectangle"       Uniqueness         Expert;
    AlignedPairExclusion   39 "aligned-pair-exclusion"   "Aligned Pair Exclusion"   Exclusion          Master;
    AlsXz                  40 "als-xz"                   "ALS-XZ"                   AlmostLockedSets   Master;
    Aic                    41 "aic"                      "AIC"                      Chains             Master;
    GroupedAic             42 "grouped-aic"              "Grouped AIC"              Chains             Master;
    VwxyzWing              43 "vwxyz-wing"               "VWXYZ-Wing"               BentSubsets        Master;
    UvwxyzWing             44 "uvwxyz-wing"              "UVWXYZ-Wing"              BentSubsets        Master;
    BentNakedSubset        45 "bent-naked-subset"        "Bent Naked Subset"        BentSubsets        Master;
    SueDeCoq               46 "sue-de-coq"               "Sue de Coq"               AlmostLockedSets   Master;
    AlmostLockedCandidates 61 "almost-locked-candidates" "Almost Locked Candidates" Counting           Master;
    AlsXyWing              47 "als-xy-wing"              "ALS-XY-Wing"              AlmostLockedSets   Master;
    AlsChain               48 "als-chain"                "ALS Chain"                AlmostLockedSets   Master;
    AlsAic                 49 "als-aic"                  "ALS-AIC"                  Chains             Master;
    DeathBlossom           50 "death-blossom"            "Death Blossom"            AlmostLockedSets   Master;
    Fireworks              62 "fireworks"                "Fireworks"                Counting           Master;
    BrokenWing             63 "broken-wing"              "Broken Wing"              ImpossiblePatterns Master;
    BivalueOddagon         64 "bivalue-oddagon"          "Bivalue Oddagon"          ImpossiblePatterns Master;
    AlignedTripleExclusion 51 "aligned-triple-exclusion" "Aligned Triple Exclusion" Exclusion          Master;
    SubsetExclusion        52 "subset-exclusion"         "Subset Exclusion"         Exclusion          Master;
    FrankenFish            53 "franken-fish"             "Franken Fish"             Fish               Master;
    MutantFish             54 "mutant-fish"              "Mutant Fish"              Fish               Master;
    PatternOverlay         55 "pattern-overlay"          "Pattern Overlay"          Templates          Master;
    Tridagon               65 "tridagon"                 "Tridagon"                 ImpossiblePatterns Master;
    AhsAic                 66 "ahs-aic"                  "AHS-AIC"                  Chains             Master;
    GuardianChain          67 "guardian-chain"           "Guardian Chain"           Chains             Master;
    KrakenFish             68 "kraken-fish"              "Kraken Fish"              Fish               Master;
    SkLoop                 69 "sk-loop"                  "SK Loop"                  Counting           Extreme;
    Exocet                 70 "exocet"                   "Junior Exocet"            Counting           Extreme;
    Msls                   71 "msls"                     "MSLS"                     Counting           Extreme;
    MultiFish              72 "multi-fish"               "Multi-Fish"               Counting           Extreme;
    ForcingChain           56 "forcing-chain"            "Forcing Chain"            LastResorts        Extreme;
    ForcingNet             57 "forcing-net"              "Forcing Net"              LastResorts        Extreme;
    Guess                  58 "guess"                    "Guess"                    LastResorts        Extreme;
}

impl Technique {
    /// How many codes the stored form has room for.
    pub(crate) const CODES: usize = 128;

    /// Easiest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TechniqueSet::ALL.iter()
    }

    const fn entry(self) -> &'static Entry {
        &TABLE[self as usize]
    }

    /// Its name in options and addresses, such as `xy-chain`, which `parse` reads back.
    pub const fn id(self) -> &'static str {
        self.entry().id
    }

    /// Its name for people, such as "XY-Chain".
    pub const fn name(self) -> &'static str {
        self.entry().name
    }

    /// The techniques that argue as it does.
    pub const fn family(self) -> Family {
        self.entry().family
    }

    /// The band of a puzzle that needs nothing harder.
    pub const fn band(self) -> Band {
        self.entry().band
    }

    pub(crate) const fn code(self) -> usize {
        self.entry().code as usize
    }

    pub(crate) fn from_code(code: usize) -> Option<Self> {
        Self::all().find(|technique| technique.code() == code)
    }

    /// Whether it is a single, an intersection or a subset. A step of any other is a hard step.
    pub fn is_basic(self) -> bool {
        self.band() <= Band::Medium
    }

    /// Whether it holds only for a puzzle with a single solution.
    pub fn assumes_uniqueness(self) -> bool {
        self.family() == Family::Uniqueness
    }

    /// Whether its proofs are nothing but cells and houses that must be filled, so that two with the same
    /// ones are the same proof. A table, a deadly pattern or a count against covers is an argument apart.
    pub fn argues_from_members(self) -> bool {
        use Family::{Counting, Exclusion, ImpossiblePatterns, Uniqueness};
        !matches!(self.family(), Exclusion | Uniqueness | ImpossiblePatterns | Counting)
            && !matches!(self, Self::AhsAic | Self::GuardianChain | Self::KrakenFish)
    }

    fn from_index(index: usize) -> Self {
        TABLE[index].technique
    }

    const fn bit(self) -> u128 {
        1 << self as u32
    }
}

bit_set! {
    /// A set of techniques. It iterates easiest first.
    // Packed for the wasm allocator, as `CellSet` is.
    #[repr(Rust, packed(8))]
    TechniqueSet of Technique in u128, TABLE.len()
}

impl TechniqueSet {
    /// Every technique of that family.
    pub fn in_family(family: Family) -> Self {
        Technique::all().filter(|technique| technique.family() == family).collect()
    }

    /// Singles, intersections and subsets.
    pub const BASICS: Self = Self::up_to(Technique::HiddenQuad);

    /// Every technique from the easiest up to and including `hardest`.
    pub const fn up_to(hardest: Technique) -> Self {
        Self((hardest.bit() << 1) - 1)
    }
}

/// A row of the table, as JavaScript and JSON see it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TechniqueInfo {
    id: Technique,
    name: &'static str,
    family: Family,
    band: Band,
}

impl From<Technique> for TechniqueInfo {
    fn from(id: Technique) -> Self {
        Self { id, name: id.name(), family: id.family(), band: id.band() }
    }
}

impl Technique {
    /// The error suggests an id.
    pub(crate) fn from_id(id: &str) -> Result<Self, String> {
        Self::all().find(|technique| technique.id() == id).ok_or_else(|| {
            let similar = Self::all().find(|technique| technique.id().contains(&id.to_ascii_lowercase()));
            let example = similar.unwrap_or(Self::XyChain).id();
            format!("There is no technique \"{id}\". Ids look like \"{example}\".")
        })
    }
}

impl Serialize for TechniqueSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for TechniqueSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Technique>::deserialize(deserializer)?.into_iter().collect())
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("TechniqueId", self.entry().code.into(), self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).and_then(|id| Self::from_id(&id).map_err(D::Error::custom))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_and_codes_are_distinct() {
        for (a, b) in TechniqueSet::ALL.pairs() {
            assert!(a.id() != b.id() && a.code() != b.code(), "{a:?} and {b:?}");
        }
        assert!(Technique::all().all(|technique| technique.code() < Technique::CODES));
    }

    #[test]
    fn bands_rise_with_the_order() {
        assert!(Technique::all().map(Technique::band).is_sorted());
    }
}
