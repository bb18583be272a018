//! Every technique, easiest first. The solver, the settings and the docs all read this list.

use ninefold_step::{Effects, Explanation, Level, Level::*, Step, StepKind};

use crate::{
    finding::{Finding, Flow, Sink},
    survey::Survey,
    techniques::{forbidden::*, forcing::*, sets::*, *},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    Singles,
    Intersections,
    Subsets,
    SingleDigit,
    Fish,
    Wings,
    Colouring,
    /// Sound only in a puzzle with one solution, and used in no other.
    Uniqueness,
    Chains,
    Sets,
    Forcing,
    Search,
}

impl Family {
    pub fn id(self) -> &'static str {
        self.labels().0
    }

    pub fn name(self) -> &'static str {
        self.labels().1
    }

    fn labels(self) -> (&'static str, &'static str) {
        match self {
            Singles => ("singles", "Singles"),
            Intersections => ("intersections", "Intersections"),
            Subsets => ("subsets", "Subsets"),
            SingleDigit => ("single-digit", "Single-digit patterns"),
            Fish => ("fish", "Fish"),
            Wings => ("wings", "Wings"),
            Colouring => ("colouring", "Colouring"),
            Uniqueness => ("uniqueness", "Uniqueness"),
            Chains => ("chains", "Chains"),
            Sets => ("sets", "Sets"),
            Forcing => ("forcing", "Forcing chains and nets"),
            Search => ("search", "Search"),
        }
    }
}

pub(crate) type Finder = fn(&Survey, &mut Sink) -> Flow;

#[derive(Debug)]
pub struct Technique {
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
    /// It can refute nearly anything, at great length, so questions turn to it only if all else fails.
    pub(crate) is_last_resort: bool,
    finder: Finder,
}

const fn row(
    (id, name): (&'static str, &'static str),
    (family, level, cost): (Family, Level, u8),
    (sudokuwiki, hodoku): (&'static [u8], &'static [&'static str]),
    finder: Finder,
) -> Technique {
    let (is_default, is_last_resort) = (true, false);
    Technique {
        id,
        name,
        family,
        level,
        cost,
        sudokuwiki,
        hodoku,
        is_default,
        is_last_resort,
        finder,
    }
}

use Family::*;

#[rustfmt::skip]
pub static ALL: &[Technique] = &[
    row(("full-house", "Full House"), (Singles, Easy, 1), (&[], &["0000"]), singles::full_house),
    row(("hidden-single", "Hidden Single"), (Singles, Easy, 3), (&[1], &["0002"]), singles::hidden),
    row(("naked-single", "Naked Single"), (Singles, Easy, 6), (&[], &["0003"]), singles::naked),
    row(("pointing", "Pointing"), (Intersections, Medium, 15), (&[5], &["0100"]), intersections::pointing),
    row(("box-line-reduction", "Box/Line Reduction"), (Intersections, Medium, 15), (&[6], &["0101"]), intersections::claiming),
    row(("locked-pair", "Locked Pair"), (Subsets, Medium, 19), (&[2], &["0110"]), subsets::locked::<2>),
    row(("naked-pair", "Naked Pair"), (Subsets, Medium, 19), (&[2], &["0200"]), subsets::naked::<2>),
    row(("hidden-pair", "Hidden Pair"), (Subsets, Medium, 19), (&[3], &["0210"]), subsets::hidden::<2>),
    row(("locked-triple", "Locked Triple"), (Subsets, Medium, 23), (&[2], &["0111"]), subsets::locked::<3>),
    row(("naked-triple", "Naked Triple"), (Subsets, Medium, 23), (&[2], &["0201"]), subsets::naked::<3>),
    row(("hidden-triple", "Hidden Triple"), (Subsets, Medium, 25), (&[3], &["0211"]), subsets::hidden::<3>),
    row(("x-wing", "X-Wing"), (Fish, Hard, 30), (&[7], &["0300"]), fish::basic::<2>),
    row(("skyscraper", "Skyscraper"), (SingleDigit, Hard, 32), (&[], &["0400"]), single_digit::skyscraper),
    row(("two-string-kite", "2-String Kite"), (SingleDigit, Hard, 32), (&[], &["0401", "0404"]), single_digit::kite),
    row(("turbot-fish", "Turbot Fish"), (SingleDigit, Hard, 33), (&[], &["0403"]), single_digit::turbot),
    row(("xy-wing", "XY-Wing"), (Wings, Hard, 35), (&[9], &["0800"]), wings::xy),
    row(("swordfish", "Swordfish"), (Fish, Hard, 36), (&[10], &["0301"]), fish::basic::<3>),
    row(("empty-rectangle", "Empty Rectangle"), (SingleDigit, Hard, 37), (&[25], &["0402", "0405"]), single_digit::empty_rectangle),
    row(("xyz-wing", "XYZ-Wing"), (Wings, Hard, 38), (&[11], &["0801"]), wings::xyz),
    row(("unique-rectangle-1", "Unique Rectangle 1"), (Uniqueness, Hard, 39), (&[17], &["0600"]), rectangles::type_1),
    row(("unique-rectangle-2", "Unique Rectangle 2"), (Uniqueness, Hard, 39), (&[17], &["0601"]), rectangles::type_2),
    row(("unique-rectangle-4", "Unique Rectangle 4"), (Uniqueness, Hard, 39), (&[17], &["0603"]), rectangles::type_4),
    row(("bug-plus-one", "BUG+1"), (Uniqueness, Hard, 40), (&[13], &["0610"]), bug::plus_one),
    row(("remote-pair", "Remote Pair"), (Wings, Hard, 41), (&[], &["0703"]), twins::remote_pair),
    row(("chute-remote-pair", "Chute Remote Pair"), (Wings, Hard, 41), (&[], &[]), twins::chute_remote_pair),
    row(("w-wing", "W-Wing"), (Wings, Hard, 41), (&[], &["0803"]), twins::w_wing),
    row(("naked-quad", "Naked Quad"), (Subsets, Hard, 42), (&[4], &["0202"]), subsets::naked::<4>),
    row(("hidden-quad", "Hidden Quad"), (Subsets, Hard, 43), (&[4], &["0212"]), subsets::hidden::<4>),
    row(("finned-x-wing", "Finned X-Wing"), (Fish, Hard, 44), (&[26], &["0310"]), fish::finned::<2>),
    row(("sashimi-x-wing", "Sashimi X-Wing"), (Fish, Hard, 44), (&[26], &["0320"]), fish::sashimi::<2>),
    row(("unique-rectangle-3", "Unique Rectangle 3"), (Uniqueness, Hard, 45), (&[17], &["0602"]), rectangles::type_3),
    row(("unique-rectangle-5", "Unique Rectangle 5"), (Uniqueness, Hard, 45), (&[17], &["0604"]), rectangles::type_5),
    row(("unique-rectangle-6", "Unique Rectangle 6"), (Uniqueness, Hard, 45), (&[], &["0605"]), rectangles::type_6),
    row(("hidden-rectangle", "Hidden Rectangle"), (Uniqueness, Hard, 45), (&[20], &["0606"]), rectangles::hidden),
    row(("avoidable-rectangle-1", "Avoidable Rectangle 1"), (Uniqueness, Hard, 46), (&[], &["0607"]), rectangles::avoidable_1),
    row(("avoidable-rectangle-2", "Avoidable Rectangle 2"), (Uniqueness, Hard, 46), (&[], &["0608"]), rectangles::avoidable_2),
    row(("simple-colouring", "Simple Colouring"), (Colouring, Hard, 47), (&[8], &["0500", "0501"]), colouring::simple),
    row(("jellyfish", "Jellyfish"), (Fish, Hard, 48), (&[16], &["0302"]), fish::basic::<4>),
    row(("finned-swordfish", "Finned Swordfish"), (Fish, Expert, 50), (&[27], &["0311"]), fish::finned::<3>),
    row(("sashimi-swordfish", "Sashimi Swordfish"), (Fish, Expert, 50), (&[27], &["0321"]), fish::sashimi::<3>),
    row(("wxyz-wing", "WXYZ-Wing"), (Wings, Expert, 52), (&[21], &[]), wings::wxyz),
    row(("extended-rectangle", "Extended Rectangle"), (Uniqueness, Expert, 53), (&[19], &[]), rectangles::extended),
    row(("unique-loop", "Unique Loop"), (Uniqueness, Expert, 53), (&[], &[]), loops::find),
    row(("bug", "BUG"), (Uniqueness, Expert, 54), (&[13], &[]), bug::plus_more),
    row(("multi-colouring", "Multi-Colouring"), (Colouring, Expert, 56), (&[], &["0502", "0503"]), colouring::multi).off(),
    row(("x-cycle", "X-Cycle"), (Chains, Expert, 58), (&[12], &[]), chains::x_cycle),
    row(("x-chain", "X-Chain"), (Chains, Expert, 58), (&[12], &["0701"]), chains::x_chain),
    row(("xy-chain", "XY-Chain"), (Chains, Expert, 58), (&[14], &["0702"]), chains::xy_chain),
    row(("grouped-x-cycle", "Grouped X-Cycle"), (Chains, Expert, 58), (&[24], &[]), chains::grouped_x_cycle),
    row(("grouped-x-chain", "Grouped X-Chain"), (Chains, Expert, 58), (&[24], &[]), chains::grouped_x_chain),
    row(("finned-jellyfish", "Finned Jellyfish"), (Fish, Expert, 59), (&[], &["0312"]), fish::finned::<4>),
    row(("sashimi-jellyfish", "Sashimi Jellyfish"), (Fish, Expert, 59), (&[], &["0322"]), fish::sashimi::<4>),
    row(("fireworks", "Fireworks"), (Sets, Expert, 59), (&[], &[]), fireworks::find),
    row(("3d-medusa", "3D Medusa"), (Colouring, Expert, 60), (&[15], &[]), colouring::medusa).off(),
    row(("nice-loop", "Continuous Nice Loop"), (Chains, Expert, 61), (&[28], &["0706"]), chains::nice_loop),
    row(("aic", "Alternating Inference Chain"), (Chains, Expert, 61), (&[28], &["0707", "0708"]), chains::aic),
    row(("sue-de-coq", "Sue de Coq"), (Sets, Expert, 63), (&[29], &["1101"]), sue_de_coq::find),
    row(("grouped-nice-loop", "Grouped Nice Loop"), (Chains, Expert, 65), (&[28], &["0709"]), chains::grouped_nice_loop),
    row(("grouped-aic", "Grouped AIC"), (Chains, Expert, 65), (&[28], &["0710", "0711"]), chains::grouped_aic),
    row(("als-xz", "ALS-XZ"), (Sets, Expert, 67), (&[34], &["0901"]), sets::xz),
    row(("aligned-pair-exclusion", "Aligned Pair Exclusion"), (Sets, Expert, 68), (&[22], &[]), exclusion::find).off(),
    row(("franken-fish", "Franken Fish"), (Fish, Expert, 70), (&[], &["0330", "0331", "0332"]), fish::franken).off(),
    row(("finned-franken-fish", "Finned Franken Fish"), (Fish, Expert, 70), (&[], &["0340", "0341", "0342"]), fish::finned_franken).off(),
    row(("als-xy-wing", "ALS-XY-Wing"), (Sets, Expert, 72), (&[], &["0902"]), chains::als_xy_wing),
    row(("als-chain", "ALS Chain"), (Sets, Expert, 72), (&[], &["0903"]), chains::als_chain).off(),
    row(("als-nice-loop", "Nice Loop with ALS"), (Chains, Expert, 72), (&[28], &["0709"]), chains::nice_loop_with_sets).off(),
    row(("als-aic", "AIC with ALS"), (Chains, Expert, 72), (&[28], &["0710", "0711"]), chains::aic_with_sets),
    row(("death-blossom", "Death Blossom"), (Sets, Master, 75), (&[35], &["0904"]), blossom::find),
    row(("sk-loop", "SK Loop"), (Sets, Master, 77), (&[18], &[]), sectors::sk_loop),
    row(("tridagon", "Tridagon"), (Sets, Master, 78), (&[], &[]), tridagon::find),
    row(("double-exocet", "Double Exocet"), (Sets, Master, 79), (&[], &[]), exocet::double),
    row(("exocet", "Exocet"), (Sets, Master, 79), (&[23], &[]), exocet::single),
    row(("msls", "Multi-Sector Locked Set"), (Sets, Master, 80), (&[], &[]), sectors::multi_sector),
    row(("mutant-fish", "Mutant Fish"), (Fish, Master, 81), (&[], &["0350", "0351", "0352"]), fish::mutant).off(),
    row(("finned-mutant-fish", "Finned Mutant Fish"), (Fish, Master, 81), (&[], &["0360", "0361", "0362"]), fish::finned_mutant).off(),
    row(("pattern-overlay", "Pattern Overlay"), (SingleDigit, Master, 82), (&[36], &["1201", "1202"]), overlay::find).off(),
    row(("kraken-fish", "Kraken Fish"), (Fish, Master, 83), (&[], &["0371", "0372"]), fish::kraken::find).off(),
    row(("digit-forcing-chain", "Digit Forcing Chain"), (Forcing, Master, 85), (&[30], &["1302"]), cases::digit).off(),
    row(("cell-forcing-chain", "Cell Forcing Chain"), (Forcing, Master, 85), (&[32], &["1302"]), cases::cell),
    row(("unit-forcing-chain", "Unit Forcing Chain"), (Forcing, Master, 85), (&[33], &["1302"]), cases::unit),
    row(("quad-forcing-chain", "Quad Forcing Chain"), (Forcing, Master, 85), (&[37], &["1302"]), cases::quad).off(),
    row(("nishio-forcing-chain", "Nishio Forcing Chain"), (Forcing, Master, 85), (&[31], &["1301"]), contradiction::chains),
    row(("bowmans-bingo", "Bowman's Bingo"), (Forcing, Master, 89), (&[38], &[]), contradiction::bingo).off(),
    row(("forcing-net", "Forcing Net"), (Forcing, Master, 90), (&[], &["1303"]), contradiction::net),
    row(("verity-net", "Verity Forcing Net"), (Forcing, Master, 92), (&[], &["1304"]), cases::net).last_resort(),
    row(("nested-forcing-net", "Nested Forcing Net"), (Forcing, Master, 96), (&[], &[]), nested::find).last_resort(),
];

/// For when every technique fails. It copies a digit from the solution, and has no proof.
pub static BACKTRACKING: Technique =
    row(("backtracking", "Backtracking"), (Search, Master, 100), (&[], &[]), backtracking::find);

pub fn by_id(id: &str) -> Option<&'static Technique> {
    ALL.iter().find(|technique| technique.id == id)
}

impl Technique {
    const fn off(self) -> Self {
        Self { is_default: false, ..self }
    }

    const fn last_resort(self) -> Self {
        Self { is_last_resort: true, ..self }
    }

    pub(crate) fn is_search(&self) -> bool {
        self.family == Search
    }

    pub(crate) fn find(
        &'static self,
        survey: &Survey,
        receive: &mut dyn FnMut(Finding) -> Flow,
    ) -> Flow {
        if self.family == Uniqueness && survey.solution.is_none() {
            return Flow::Continue(());
        }
        (self.finder)(survey, &mut Sink::new(self, survey, receive))
    }

    pub(crate) fn step(&self, effects: Effects, explanation: Explanation) -> Step {
        let kind = match self.family {
            Singles => StepKind::Single,
            Search => StepKind::Search,
            _ => StepKind::Pattern,
        };
        let Self { id, name, level, cost, .. } = *self;
        Step { technique: id.into(), name: name.into(), kind, level, cost, effects, explanation }
    }
}
