//! Every technique, easiest first. The solver, the command line, the page and the docs all read
//! this list.

pub use crate::family::Family;
use crate::{
    family::Family::*,
    level::Level::{self, *},
};

#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Technique {
    pub key: Key,
    /// Stable: the command line, links and saved work use it.
    pub id: &'static str,
    pub name: &'static str,
    pub family: Family,
    pub level: Level,
    /// Effort for a person, from 1 to 100.
    pub cost: u8,
    /// Its numbers in SudokuWiki's list of 38 strategies.
    pub sudokuwiki: &'static [u8],
    /// Its codes in HoDoKu's library format.
    pub hodoku: &'static [&'static str],
    /// Slow techniques, and those that others make redundant, run only when asked for.
    pub is_default: bool,
    /// It can refute nearly anything, but at great length, so it answers a question only when no
    /// other technique does.
    pub is_last_resort: bool,
}

/// Declares [`Key`] and [`ALL`] from the same rows, so that each key has exactly one row.
macro_rules! catalogue {
    ($($key:ident: $labels:expr, $grade:expr, $references:expr $(, $flag:ident)?;)*) => {
        /// Names a technique in code, where the compiler can check it. Keys are never stored.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Key {
            $($key,)*
            Backtracking,
        }

        pub static ALL: &[Technique] =
            &[$(Technique::new(Key::$key, $labels, $grade, $references)$(.$flag())?),*];
    };
}

// Key: (id, name), (family, level, cost), (SudokuWiki's numbers, HoDoKu's codes), optional flag
catalogue! {
    FullHouse: ("full-house", "Full House"), (Singles, Easy, 1), (&[], &["0000"]);
    HiddenSingle: ("hidden-single", "Hidden Single"), (Singles, Easy, 3), (&[1], &["0002"]);
    NakedSingle: ("naked-single", "Naked Single"), (Singles, Easy, 6), (&[], &["0003"]);
    Pointing: ("pointing", "Pointing"), (Intersections, Medium, 15), (&[5], &["0100"]);
    BoxLineReduction: ("box-line-reduction", "Box/Line Reduction"), (Intersections, Medium, 15), (&[6], &["0101"]);
    LockedPair: ("locked-pair", "Locked Pair"), (Subsets, Medium, 19), (&[2], &["0110"]);
    NakedPair: ("naked-pair", "Naked Pair"), (Subsets, Medium, 19), (&[2], &["0200"]);
    HiddenPair: ("hidden-pair", "Hidden Pair"), (Subsets, Medium, 19), (&[3], &["0210"]);
    LockedTriple: ("locked-triple", "Locked Triple"), (Subsets, Medium, 23), (&[2], &["0111"]);
    NakedTriple: ("naked-triple", "Naked Triple"), (Subsets, Medium, 23), (&[2], &["0201"]);
    HiddenTriple: ("hidden-triple", "Hidden Triple"), (Subsets, Medium, 25), (&[3], &["0211"]);
    XWing: ("x-wing", "X-Wing"), (Fish, Hard, 30), (&[7], &["0300"]);
    Skyscraper: ("skyscraper", "Skyscraper"), (SingleDigit, Hard, 32), (&[], &["0400"]);
    TwoStringKite: ("two-string-kite", "2-String Kite"), (SingleDigit, Hard, 32), (&[], &["0401", "0404"]);
    TurbotFish: ("turbot-fish", "Turbot Fish"), (SingleDigit, Hard, 33), (&[], &["0403"]);
    XyWing: ("xy-wing", "XY-Wing"), (Wings, Hard, 35), (&[9], &["0800"]);
    Swordfish: ("swordfish", "Swordfish"), (Fish, Hard, 36), (&[10], &["0301"]);
    EmptyRectangle: ("empty-rectangle", "Empty Rectangle"), (SingleDigit, Hard, 37), (&[25], &["0402", "0405"]);
    XyzWing: ("xyz-wing", "XYZ-Wing"), (Wings, Hard, 38), (&[11], &["0801"]);
    UniqueRectangle1: ("unique-rectangle-1", "Unique Rectangle 1"), (Uniqueness, Hard, 39), (&[17], &["0600"]);
    UniqueRectangle2: ("unique-rectangle-2", "Unique Rectangle 2"), (Uniqueness, Hard, 39), (&[17], &["0601"]);
    UniqueRectangle4: ("unique-rectangle-4", "Unique Rectangle 4"), (Uniqueness, Hard, 39), (&[17], &["0603"]);
    BugPlusOne: ("bug-plus-one", "BUG+1"), (Uniqueness, Hard, 40), (&[13], &["0610"]);
    RemotePair: ("remote-pair", "Remote Pair"), (Wings, Hard, 41), (&[], &["0703"]);
    ChuteRemotePair: ("chute-remote-pair", "Chute Remote Pair"), (Wings, Hard, 41), (&[], &[]);
    WWing: ("w-wing", "W-Wing"), (Wings, Hard, 41), (&[], &["0803"]);
    NakedQuad: ("naked-quad", "Naked Quad"), (Subsets, Hard, 42), (&[4], &["0202"]);
    HiddenQuad: ("hidden-quad", "Hidden Quad"), (Subsets, Hard, 43), (&[4], &["0212"]);
    FinnedXWing: ("finned-x-wing", "Finned X-Wing"), (Fish, Hard, 44), (&[26], &["0310"]);
    SashimiXWing: ("sashimi-x-wing", "Sashimi X-Wing"), (Fish, Hard, 44), (&[26], &["0320"]);
    UniqueRectangle3: ("unique-rectangle-3", "Unique Rectangle 3"), (Uniqueness, Hard, 45), (&[17], &["0602"]);
    UniqueRectangle5: ("unique-rectangle-5", "Unique Rectangle 5"), (Uniqueness, Hard, 45), (&[17], &["0604"]);
    UniqueRectangle6: ("unique-rectangle-6", "Unique Rectangle 6"), (Uniqueness, Hard, 45), (&[], &["0605"]);
    HiddenRectangle: ("hidden-rectangle", "Hidden Rectangle"), (Uniqueness, Hard, 45), (&[20], &["0606"]);
    AvoidableRectangle1: ("avoidable-rectangle-1", "Avoidable Rectangle 1"), (Uniqueness, Hard, 46), (&[], &["0607"]);
    AvoidableRectangle2: ("avoidable-rectangle-2", "Avoidable Rectangle 2"), (Uniqueness, Hard, 46), (&[], &["0608"]);
    SimpleColouring: ("simple-colouring", "Simple Colouring"), (Colouring, Hard, 47), (&[8], &["0500", "0501"]);
    Jellyfish: ("jellyfish", "Jellyfish"), (Fish, Hard, 48), (&[16], &["0302"]);
    FinnedSwordfish: ("finned-swordfish", "Finned Swordfish"), (Fish, Expert, 50), (&[27], &["0311"]);
    SashimiSwordfish: ("sashimi-swordfish", "Sashimi Swordfish"), (Fish, Expert, 50), (&[27], &["0321"]);
    WxyzWing: ("wxyz-wing", "WXYZ-Wing"), (Wings, Expert, 52), (&[21], &[]);
    ExtendedRectangle: ("extended-rectangle", "Extended Rectangle"), (Uniqueness, Expert, 53), (&[19], &[]);
    UniqueLoop: ("unique-loop", "Unique Loop"), (Uniqueness, Expert, 53), (&[], &[]);
    Bug: ("bug", "BUG"), (Uniqueness, Expert, 54), (&[13], &[]);
    MultiColouring: ("multi-colouring", "Multi-Colouring"), (Colouring, Expert, 56), (&[], &["0502", "0503"]), off;
    XCycle: ("x-cycle", "X-Cycle"), (Chains, Expert, 58), (&[12], &[]);
    XChain: ("x-chain", "X-Chain"), (Chains, Expert, 58), (&[12], &["0701"]);
    XyChain: ("xy-chain", "XY-Chain"), (Chains, Expert, 58), (&[14], &["0702"]);
    GroupedXCycle: ("grouped-x-cycle", "Grouped X-Cycle"), (Chains, Expert, 58), (&[24], &[]);
    GroupedXChain: ("grouped-x-chain", "Grouped X-Chain"), (Chains, Expert, 58), (&[24], &[]);
    FinnedJellyfish: ("finned-jellyfish", "Finned Jellyfish"), (Fish, Expert, 59), (&[], &["0312"]);
    SashimiJellyfish: ("sashimi-jellyfish", "Sashimi Jellyfish"), (Fish, Expert, 59), (&[], &["0322"]);
    Fireworks: ("fireworks", "Fireworks"), (Sets, Expert, 59), (&[], &[]);
    Medusa: ("3d-medusa", "3D Medusa"), (Colouring, Expert, 60), (&[15], &[]), off;
    NiceLoop: ("nice-loop", "Continuous Nice Loop"), (Chains, Expert, 61), (&[28], &["0706"]);
    Aic: ("aic", "Alternating Inference Chain"), (Chains, Expert, 61), (&[28], &["0707", "0708"]);
    SueDeCoq: ("sue-de-coq", "Sue de Coq"), (Sets, Expert, 63), (&[29], &["1101"]);
    GroupedNiceLoop: ("grouped-nice-loop", "Grouped Nice Loop"), (Chains, Expert, 65), (&[28], &["0709"]);
    GroupedAic: ("grouped-aic", "Grouped AIC"), (Chains, Expert, 65), (&[28], &["0710", "0711"]);
    AlsXz: ("als-xz", "ALS-XZ"), (Sets, Expert, 67), (&[34], &["0901"]);
    AlignedPairExclusion: ("aligned-pair-exclusion", "Aligned Pair Exclusion"), (Sets, Expert, 68), (&[22], &[]), off;
    FrankenFish: ("franken-fish", "Franken Fish"), (Fish, Expert, 70), (&[], &["0330", "0331", "0332"]), off;
    FinnedFrankenFish: ("finned-franken-fish", "Finned Franken Fish"), (Fish, Expert, 70), (&[], &["0340", "0341", "0342"]), off;
    AlsXyWing: ("als-xy-wing", "ALS-XY-Wing"), (Sets, Expert, 72), (&[], &["0902"]);
    AlsChain: ("als-chain", "ALS Chain"), (Sets, Expert, 72), (&[], &["0903"]), off;
    AlsNiceLoop: ("als-nice-loop", "Nice Loop with ALS"), (Chains, Expert, 72), (&[28], &["0709"]), off;
    AlsAic: ("als-aic", "AIC with ALS"), (Chains, Expert, 72), (&[28], &["0710", "0711"]);
    DeathBlossom: ("death-blossom", "Death Blossom"), (Sets, Master, 75), (&[35], &["0904"]);
    SkLoop: ("sk-loop", "SK Loop"), (Sets, Master, 77), (&[18], &[]);
    Tridagon: ("tridagon", "Tridagon"), (Sets, Master, 78), (&[], &[]);
    DoubleExocet: ("double-exocet", "Double Exocet"), (Sets, Master, 79), (&[], &[]);
    Exocet: ("exocet", "Exocet"), (Sets, Master, 79), (&[23], &[]);
    Msls: ("msls", "Multi-Sector Locked Set"), (Sets, Master, 80), (&[], &[]);
    MutantFish: ("mutant-fish", "Mutant Fish"), (Fish, Master, 81), (&[], &["0350", "0351", "0352"]), off;
    FinnedMutantFish: ("finned-mutant-fish", "Finned Mutant Fish"), (Fish, Master, 81), (&[], &["0360", "0361", "0362"]), off;
    PatternOverlay: ("pattern-overlay", "Pattern Overlay"), (SingleDigit, Master, 82), (&[36], &["1201", "1202"]), off;
    KrakenFish: ("kraken-fish", "Kraken Fish"), (Fish, Master, 83), (&[], &["0371", "0372"]), off;
    DigitForcingChain: ("digit-forcing-chain", "Digit Forcing Chain"), (Forcing, Master, 85), (&[30], &["1302"]), off;
    CellForcingChain: ("cell-forcing-chain", "Cell Forcing Chain"), (Forcing, Master, 85), (&[32], &["1302"]);
    UnitForcingChain: ("unit-forcing-chain", "Unit Forcing Chain"), (Forcing, Master, 85), (&[33], &["1302"]);
    QuadForcingChain: ("quad-forcing-chain", "Quad Forcing Chain"), (Forcing, Master, 85), (&[37], &["1302"]), off;
    ContradictionChain: ("nishio-forcing-chain", "Contradiction Forcing Chain"), (Forcing, Master, 85), (&[31], &["1301"]);
    BowmansBingo: ("bowmans-bingo", "Bowman's Bingo"), (Forcing, Master, 89), (&[38], &[]), off;
    ForcingNet: ("forcing-net", "Forcing Net"), (Forcing, Master, 90), (&[], &["1303"]);
    VerityNet: ("verity-net", "Verity Forcing Net"), (Forcing, Master, 92), (&[], &["1304"]), last_resort;
    NestedForcingNet: ("nested-forcing-net", "Nested Forcing Net"), (Forcing, Master, 96), (&[], &[]), last_resort;
}

/// For when every technique fails. It copies a digit from the solution, and has no proof.
pub static BACKTRACKING: Technique = Technique::new(
    Key::Backtracking,
    ("backtracking", "Backtracking"),
    (Search, Master, 100),
    (&[], &[]),
);

/// The technique of [`ALL`] with this id.
pub fn by_id(id: &str) -> Option<&'static Technique> {
    ALL.iter().find(|technique| technique.id == id)
}

/// Easiest first, but with a special case after the plain one that it builds on.
pub fn in_teaching_order() -> Vec<&'static Technique> {
    let mut all = Vec::from_iter(ALL);
    let is_special = |key| matches!(key, Key::LockedPair | Key::LockedTriple | Key::DoubleExocet);
    all.sort_by_key(|it| (it.cost, is_special(it.key)));
    all
}

impl Key {
    pub fn technique(self) -> &'static Technique {
        ALL.get(self as usize).unwrap_or(&BACKTRACKING)
    }
}

impl Technique {
    /// Such as "an X-Wing", "a Naked Pair" or "Pointing".
    pub fn with_article(&self) -> String {
        use Key::*;
        let article = match self.key {
            Pointing | SimpleColouring | MultiColouring | Fireworks | PatternOverlay
            | BowmansBingo | Backtracking => "",
            SkLoop => "an ",
            _ if self.name.starts_with(['A', 'E', 'X']) => "an ",
            _ => "a ",
        };
        format!("{article}{}", self.name)
    }

    /// Whether its notation is a chain or a net, and so holds the whole of its argument.
    pub fn is_argument(&self) -> bool {
        use Key::*;
        match self.family {
            Chains | Forcing => true,
            SingleDigit => self.key != PatternOverlay,
            Wings => !matches!(self.key, XyzWing | WxyzWing),
            _ => matches!(self.key, AlsXz | AlsXyWing | AlsChain | DeathBlossom),
        }
    }

    const fn new(
        key: Key,
        (id, name): (&'static str, &'static str),
        (family, level, cost): (Family, Level, u8),
        (sudokuwiki, hodoku): (&'static [u8], &'static [&'static str]),
    ) -> Self {
        Self {
            key,
            id,
            name,
            family,
            level,
            cost,
            sudokuwiki,
            hodoku,
            is_default: true,
            is_last_resort: false,
        }
    }

    const fn off(self) -> Self {
        Self { is_default: false, ..self }
    }

    const fn last_resort(self) -> Self {
        Self { is_last_resort: true, ..self }
    }
}
