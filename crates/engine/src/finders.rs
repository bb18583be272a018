//! Ties each row of the catalogue to the function that finds its steps.

use ninefold_grid::CandidateSet;
use ninefold_step::catalogue::{Family, Key, Technique};

use crate::{
    cache::PositionCache,
    finding::Finding,
    past::Past,
    sink::{Flow, Sink},
    techniques::{deadly_patterns::*, forcing::*, sets::*, *},
};

pub(crate) type Finder = fn(&PositionCache, &mut Sink) -> Flow;

/// Gives each instance of a technique to `receive`, simplest first, until that breaks.
pub(crate) fn find(
    technique: &'static Technique,
    cache: &PositionCache,
    receive: &mut dyn FnMut(Finding) -> Flow,
) -> Flow {
    run(technique, cache, Sink::new(technique, cache, receive))
}

/// Likewise, but skips what has not changed since this technique last found nothing.
pub(crate) fn find_after(
    past: Past,
    technique: &'static Technique,
    cache: &PositionCache,
    receive: &mut dyn FnMut(Finding) -> Flow,
) -> Flow {
    run(technique, cache, Sink::new(technique, cache, receive).after(past))
}

/// Likewise, with those instances too that do nothing that an earlier one has not.
pub(crate) fn find_with_repeats(
    technique: &'static Technique,
    cache: &PositionCache,
    receive: &mut dyn FnMut(Finding) -> Flow,
) -> Flow {
    run(technique, cache, Sink::new(technique, cache, receive).keeping_repeats())
}

/// With repeats, but only those instances that remove one of the targets or place a digit.
pub(crate) fn find_against(
    targets: CandidateSet,
    past: Past,
    technique: &'static Technique,
    cache: &PositionCache,
    receive: &mut dyn FnMut(Finding) -> Flow,
) -> Flow {
    let sink = Sink::new(technique, cache, receive).keeping_repeats();
    run(technique, cache, sink.against(targets).after(past))
}

fn run(technique: &Technique, cache: &PositionCache, mut sink: Sink) -> Flow {
    if technique.family == Family::Uniqueness && cache.solution.is_none() {
        return Flow::Continue(());
    }
    finder(technique.key)(cache, &mut sink)
}

fn finder(key: Key) -> Finder {
    match key {
        Key::FullHouse => singles::full_house,
        Key::HiddenSingle => singles::hidden,
        Key::NakedSingle => singles::naked,
        Key::Pointing => intersections::pointing,
        Key::BoxLineReduction => intersections::claiming,
        Key::LockedPair => subsets::locked::<2>,
        Key::NakedPair => subsets::naked::<2>,
        Key::HiddenPair => subsets::hidden::<2>,
        Key::LockedTriple => subsets::locked::<3>,
        Key::NakedTriple => subsets::naked::<3>,
        Key::HiddenTriple => subsets::hidden::<3>,
        Key::XWing => fish::basic::<2>,
        Key::Skyscraper => single_digit::skyscraper,
        Key::TwoStringKite => single_digit::kite,
        Key::TurbotFish => single_digit::turbot,
        Key::XyWing => wings::xy,
        Key::Swordfish => fish::basic::<3>,
        Key::EmptyRectangle => single_digit::empty_rectangle,
        Key::XyzWing => wings::xyz,
        Key::UniqueRectangle1 => rectangles::type_1,
        Key::UniqueRectangle2 => rectangles::type_2,
        Key::UniqueRectangle4 => rectangles::type_4,
        Key::BugPlusOne => bug::plus_one,
        Key::RemotePair => remote_pair::find,
        Key::ChuteRemotePair => w_wing::chute_remote_pair,
        Key::WWing => w_wing::find,
        Key::NakedQuad => subsets::naked::<4>,
        Key::HiddenQuad => subsets::hidden::<4>,
        Key::FinnedXWing => fish::finned::<2>,
        Key::SashimiXWing => fish::sashimi::<2>,
        Key::UniqueRectangle3 => rectangles::type_3,
        Key::UniqueRectangle5 => rectangles::type_5,
        Key::UniqueRectangle6 => rectangles::type_6,
        Key::HiddenRectangle => rectangles::hidden,
        Key::AvoidableRectangle1 => rectangles::avoidable_1,
        Key::AvoidableRectangle2 => rectangles::avoidable_2,
        Key::SimpleColouring => colouring::simple,
        Key::Jellyfish => fish::basic::<4>,
        Key::FinnedSwordfish => fish::finned::<3>,
        Key::SashimiSwordfish => fish::sashimi::<3>,
        Key::WxyzWing => wings::wxyz,
        Key::ExtendedRectangle => rectangles::extended,
        Key::UniqueLoop => loops::find,
        Key::Bug => bug::plus_more,
        Key::MultiColouring => colouring::multi,
        Key::XCycle => chains::x_cycle,
        Key::XChain => chains::x_chain,
        Key::XyChain => chains::xy_chain,
        Key::GroupedXCycle => chains::grouped_x_cycle,
        Key::GroupedXChain => chains::grouped_x_chain,
        Key::FinnedJellyfish => fish::finned::<4>,
        Key::SashimiJellyfish => fish::sashimi::<4>,
        Key::Fireworks => fireworks::find,
        Key::Medusa => colouring::medusa,
        Key::NiceLoop => chains::nice_loop,
        Key::Aic => chains::aic,
        Key::SueDeCoq => sue_de_coq::find,
        Key::GroupedNiceLoop => chains::grouped_nice_loop,
        Key::GroupedAic => chains::grouped_aic,
        Key::AlsXz => chains::als_xz::find,
        Key::AlignedPairExclusion => exclusion::find,
        Key::FrankenFish => fish::franken,
        Key::FinnedFrankenFish => fish::finned_franken,
        Key::AlsXyWing => chains::als_xy_wing,
        Key::AlsChain => chains::als_chain,
        Key::AlsNiceLoop => chains::nice_loop_with_sets,
        Key::AlsAic => chains::aic_with_sets,
        Key::DeathBlossom => blossom::find,
        Key::SkLoop => sk_loop::find,
        Key::Tridagon => tridagon::find,
        Key::DoubleExocet => exocet::double,
        Key::Exocet => exocet::single,
        Key::Msls => msls::find,
        Key::MutantFish => fish::mutant,
        Key::FinnedMutantFish => fish::finned_mutant,
        Key::PatternOverlay => overlay::find,
        Key::KrakenFish => fish::kraken::find,
        Key::DigitForcingChain => cases::digit,
        Key::CellForcingChain => cases::cell,
        Key::UnitForcingChain => cases::unit,
        Key::QuadForcingChain => cases::quad,
        Key::ContradictionChain => contradiction::chains,
        Key::BowmansBingo => contradiction::bingo,
        Key::ForcingNet => contradiction::net,
        Key::VerityNet => cases::net,
        Key::NestedForcingNet => nested::find,
        Key::Backtracking => backtracking::find,
    }
}
