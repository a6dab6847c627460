//! The one table of techniques.

mod band;
mod family;

use std::str::FromStr;

pub use band::Band;
pub use family::Family;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use lens_grid::bit_set;
use lens_messages::{Arg, Message, Term, msg, term};

struct Entry {
    technique: Technique,
    id: &'static str,
    name: Term,
    family: Family,
    band: Band,
    code: u8,
}

macro_rules! techniques {
    ($($technique:ident $code:literal $id:literal $name:ident $family:ident $band:ident;)*) => {
        /// A way of deducing. The order is easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TechniqueId"))]
        pub enum Technique {
            $(#[doc = $id] #[cfg_attr(feature = "typescript", ts(rename = $id))] $technique,)*
        }

        static TABLE: &[Entry] = &[$(Entry {
            technique: Technique::$technique,
            id: $id,
            name: term!($name),
            family: Family::$family,
            band: Band::$band,
            code: $code,
        },)*];
    };
}

// The number is the technique's code in stored steps. Rows may move; a code never changes.
techniques! {
    FullHouse               0 "full-house"               technique_full_house               Singles            Easy;
    HiddenSingle            1 "hidden-single"            technique_hidden_single            Singles            Easy;
    NakedSingle             2 "naked-single"             technique_naked_single             Singles            Easy;
    Pointing                3 "pointing"                 technique_pointing                 Intersections      Medium;
    Claiming                4 "claiming"                 technique_claiming                 Intersections      Medium;
    NakedPair               5 "naked-pair"               technique_naked_pair               Subsets            Medium;
    HiddenPair              6 "hidden-pair"              technique_hidden_pair              Subsets            Medium;
    NakedTriple             7 "naked-triple"             technique_naked_triple             Subsets            Medium;
    HiddenTriple            8 "hidden-triple"            technique_hidden_triple            Subsets            Medium;
    NakedQuad               9 "naked-quad"               technique_naked_quad               Subsets            Medium;
    HiddenQuad             10 "hidden-quad"              technique_hidden_quad              Subsets            Medium;
    XWing                  11 "x-wing"                   technique_x_wing                   Fish               Hard;
    Swordfish              12 "swordfish"                technique_swordfish                Fish               Hard;
    Jellyfish              13 "jellyfish"                technique_jellyfish                Fish               Hard;
    Skyscraper             14 "skyscraper"               technique_skyscraper               SingleDigit        Hard;
    TwoStringKite          15 "two-string-kite"          technique_two_string_kite          SingleDigit        Hard;
    TurbotFish             16 "turbot-fish"              technique_turbot_fish              SingleDigit        Hard;
    EmptyRectangle         17 "empty-rectangle"          technique_empty_rectangle          SingleDigit        Hard;
    XyWing                 18 "xy-wing"                  technique_xy_wing                  BentSubsets        Hard;
    XyzWing                19 "xyz-wing"                 technique_xyz_wing                 BentSubsets        Hard;
    WWing                  20 "w-wing"                   technique_w_wing                   LetterWings        Hard;
    RemotePair             21 "remote-pair"              technique_remote_pair              Chains             Hard;
    UniqueRectangle        22 "unique-rectangle"         technique_unique_rectangle         Uniqueness         Hard;
    HiddenRectangle        23 "hidden-rectangle"         technique_hidden_rectangle         Uniqueness         Hard;
    AvoidableRectangle     24 "avoidable-rectangle"      technique_avoidable_rectangle      Uniqueness         Hard;
    Bug                    25 "bug"                      technique_bug                      Uniqueness         Hard;
    FinnedXWing            26 "finned-x-wing"            technique_finned_x_wing            Fish               Expert;
    FinnedSwordfish        27 "finned-swordfish"         technique_finned_swordfish         Fish               Expert;
    FinnedJellyfish        28 "finned-jellyfish"         technique_finned_jellyfish         Fish               Expert;
    SimpleColoring         29 "simple-coloring"          technique_simple_coloring          Colouring          Expert;
    MultiColoring          30 "multi-coloring"           technique_multi_coloring           Colouring          Expert;
    Medusa                 31 "3d-medusa"                technique_3d_medusa                Colouring          Expert;
    WxyzWing               32 "wxyz-wing"                technique_wxyz_wing                BentSubsets        Expert;
    MWing                  33 "m-wing"                   technique_m_wing                   LetterWings        Expert;
    SWing                  34 "s-wing"                   technique_s_wing                   LetterWings        Expert;
    LWing                  35 "l-wing"                   technique_l_wing                   LetterWings        Expert;
    HWing                  36 "h-wing"                   technique_h_wing                   LetterWings        Expert;
    XChain                 37 "x-chain"                  technique_x_chain                  Chains             Expert;
    XyChain                38 "xy-chain"                 technique_xy_chain                 Chains             Expert;
    UniqueLoop             59 "unique-loop"              technique_unique_loop              Uniqueness         Expert;
    ExtendedRectangle      60 "extended-rectangle"       technique_extended_rectangle       Uniqueness         Expert;
    AlignedPairExclusion   39 "aligned-pair-exclusion"   technique_aligned_pair_exclusion   Exclusion          Master;
    AlsXz                  40 "als-xz"                   technique_als_xz                   AlmostLockedSets   Master;
    Aic                    41 "aic"                      technique_aic                      Chains             Master;
    GroupedAic             42 "grouped-aic"              technique_grouped_aic              Chains             Master;
    VwxyzWing              43 "vwxyz-wing"               technique_vwxyz_wing               BentSubsets        Master;
    UvwxyzWing             44 "uvwxyz-wing"              technique_uvwxyz_wing              BentSubsets        Master;
    BentNakedSubset        45 "bent-naked-subset"        technique_bent_naked_subset        BentSubsets        Master;
    SueDeCoq               46 "sue-de-coq"               technique_sue_de_coq               AlmostLockedSets   Master;
    AlmostLockedCandidates 61 "almost-locked-candidates" technique_almost_locked_candidates Counting           Master;
    AlsXyWing              47 "als-xy-wing"              technique_als_xy_wing              AlmostLockedSets   Master;
    AlsChain               48 "als-chain"                technique_als_chain                AlmostLockedSets   Master;
    AlsAic                 49 "als-aic"                  technique_als_aic                  Chains             Master;
    DeathBlossom           50 "death-blossom"            technique_death_blossom            AlmostLockedSets   Master;
    Fireworks              62 "fireworks"                technique_fireworks                Counting           Master;
    BrokenWing             63 "broken-wing"              technique_broken_wing              ImpossiblePatterns Master;
    BivalueOddagon         64 "bivalue-oddagon"          technique_bivalue_oddagon          ImpossiblePatterns Master;
    AlignedTripleExclusion 51 "aligned-triple-exclusion" technique_aligned_triple_exclusion Exclusion          Master;
    SubsetExclusion        52 "subset-exclusion"         technique_subset_exclusion         Exclusion          Master;
    FrankenFish            53 "franken-fish"             technique_franken_fish             Fish               Master;
    MutantFish             54 "mutant-fish"              technique_mutant_fish              Fish               Master;
    PatternOverlay         55 "pattern-overlay"          technique_pattern_overlay          Templates          Master;
    Tridagon               65 "tridagon"                 technique_tridagon                 ImpossiblePatterns Master;
    AhsAic                 66 "ahs-aic"                  technique_ahs_aic                  Chains             Master;
    GuardianChain          67 "guardian-chain"           technique_guardian_chain           Chains             Master;
    KrakenFish             68 "kraken-fish"              technique_kraken_fish              Fish               Master;
    SkLoop                 69 "sk-loop"                  technique_sk_loop                  Counting           Extreme;
    Exocet                 70 "exocet"                   technique_exocet                   Counting           Extreme;
    Msls                   71 "msls"                     technique_msls                     Counting           Extreme;
    MultiFish              72 "multi-fish"               technique_multi_fish               Counting           Extreme;
    ForcingChain           56 "forcing-chain"            technique_forcing_chain            LastResorts        Extreme;
    ForcingNet             57 "forcing-net"              technique_forcing_net              LastResorts        Extreme;
    Guess                  58 "guess"                    technique_guess                    LastResorts        Extreme;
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

    /// Its name for people, such as "XY-Chain", in the chosen language.
    pub fn name(self) -> &'static str {
        self.term().text()
    }

    /// The message of its name.
    pub fn term(self) -> Term {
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
    TechniqueSet of Technique in u128, TABLE.len(), Techniques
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
#[serde(rename_all = "camelCase")]
pub struct TechniqueInfo {
    id: Technique,
    name: &'static str,
    /// In English, whatever the language.
    family: Family,
    family_id: &'static str,
    family_name: &'static str,
    band: Band,
    band_name: &'static str,
}

impl From<Technique> for TechniqueInfo {
    fn from(id: Technique) -> Self {
        let (family, band) = (id.family(), id.band());
        let (family_id, family_name) = (family.id(), family.name());
        Self { id, name: id.name(), family, family_id, family_name, band, band_name: band.name() }
    }
}

impl From<Technique> for Arg {
    fn from(technique: Technique) -> Self {
        technique.term().into()
    }
}

/// The error suggests an id.
impl FromStr for Technique {
    type Err = Message;

    fn from_str(id: &str) -> Result<Self, Message> {
        Self::all().find(|technique| technique.id() == id).ok_or_else(|| {
            let similar = Self::all().find(|technique| technique.id().contains(&id.to_ascii_lowercase()));
            let example = similar.unwrap_or(Self::XyChain).id();
            msg!(unknown_technique, example, id = id.to_owned())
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
        String::deserialize(deserializer).and_then(|id| id.parse().map_err(D::Error::custom))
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
