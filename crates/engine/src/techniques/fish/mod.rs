//! If a digit's places in n base houses all lie in n cover houses, the bases use up the covers.
//! Places outside the covers are fins: then either a fin is true, or the fish holds.

pub(crate) mod kraken;
pub(crate) mod pattern;

use std::ops::RangeInclusive;

use pattern::{Fins, Fish, FishKind};

use super::prelude::*;
use crate::combinations::each_choice;

pub(crate) fn basic<const SIZE: usize>(cache: &PositionCache, sink: &mut Sink) -> Flow {
    // With lines alone and no fins, this is the search for subsets, which is far quicker.
    for digit in sink.past.changes.digits {
        for (base_shift, cover_shift) in [(0, 9), (9, 0)] {
            let lines = |mask: u16, shift| HouseSet::from_bits(u32::from(mask) << shift);
            let options = std::array::from_fn(|line| {
                cache.board().places(digit, House::from_index(base_shift + line))
            });
            each_choice(&without_singles(options), SIZE, SIZE, &mut |bases, covers| {
                let bases = lines(bases, base_shift);
                let covers = lines(covers, cover_shift);
                let fish = Fish { digit, bases, covers, fins: CellSet::EMPTY };
                sink.eliminate(fish.targets(), fish)
            })?;
        }
    }
    DONE
}

pub(crate) fn finned<const SIZE: usize>(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, SIZE..=SIZE, FishKind::Basic, &[Fins::Plain])
}

pub(crate) fn sashimi<const SIZE: usize>(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, SIZE..=SIZE, FishKind::Basic, &[Fins::Sashimi])
}

pub(crate) fn franken(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, 2..=4, FishKind::Franken, &[Fins::None])
}

pub(crate) fn finned_franken(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, 2..=4, FishKind::Franken, &[Fins::Plain, Fins::Sashimi])
}

pub(crate) fn mutant(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, 2..=4, FishKind::Mutant, &[Fins::None])
}

pub(crate) fn finned_mutant(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, 2..=4, FishKind::Mutant, &[Fins::Plain, Fins::Sashimi])
}

fn find(
    cache: &PositionCache,
    sink: &mut Sink,
    sizes: RangeInclusive<usize>,
    kind: FishKind,
    fins: &[Fins],
) -> Flow {
    for size in sizes {
        let mut found = Vec::new();
        for digit in sink.past.changes.digits {
            let places = cache.places(digit);
            for target in cache.unplaceable(digit) & sink.wanted()[digit] {
                let usable = places.houses().filter(|house| (places & house.cells()).len() > 1);
                for &(bases, covers) in kind.pools() {
                    let may_be_fin =
                        if fins == [Fins::None] { CellSet::EMPTY } else { target.peers() };
                    let mut keep = |fish: Fish| {
                        if fish.kind() == kind && fins.contains(&fish.fin_kind(places)) {
                            found.push((fish.targets(), fish));
                        }
                    };
                    let covers = covers & places.houses();
                    let mut search = FishSearch {
                        digit,
                        places,
                        size,
                        target,
                        may_be_fin,
                        covers,
                        keep: &mut keep,
                    };
                    search.choose_bases(Body::default(), bases & usable);
                }
            }
        }
        sink.smallest_first(found)?;
    }
    DONE
}

/// The bases chosen so far.
#[derive(Clone, Copy, Default)]
struct Body {
    bases: HouseSet,
    places: CellSet,
    /// A true place in two bases would fill both with one digit, so it counts as a fin.
    shared: CellSet,
}

/// A search for the fish that remove one candidate.
struct FishSearch<'a> {
    digit: Digit,
    places: CellSet,
    size: usize,
    target: Cell,
    may_be_fin: CellSet,
    covers: HouseSet,
    keep: &'a mut dyn FnMut(Fish),
}

impl FishSearch<'_> {
    fn choose_bases(&mut self, body: Body, mut pool: HouseSet) {
        if body.bases.len() == self.size {
            for through in (HouseSet::from(self.target.houses()) & self.covers) - body.bases {
                self.choose_covers(
                    body,
                    through.into(),
                    body.places - body.shared - through.cells(),
                );
            }
            return;
        }
        while let Some(base) = pool.first() {
            pool.remove(base);
            let places = self.places & base.cells();
            let shared = body.shared | (body.places & places);
            if shared.is_subset(self.may_be_fin) {
                let bases = body.bases.with(base);
                self.choose_bases(Body { bases, places: body.places | places, shared }, pool);
            }
        }
    }

    fn choose_covers(&mut self, body: Body, covers: HouseSet, undecided: CellSet) {
        let must_cover = undecided - self.may_be_fin;
        if covers.len() == self.size {
            if must_cover.is_empty() {
                let fins = (body.places - covers.cells()) | body.shared;
                (self.keep)(Fish { digit: self.digit, bases: body.bases, covers, fins });
            }
        } else if let Some(cell) = must_cover.first().or(undecided.first()) {
            for cover in (HouseSet::from(cell.houses()) & self.covers) - body.bases {
                self.choose_covers(body, covers.with(cover), undecided - cover.cells());
            }
            if must_cover.is_empty() {
                self.choose_covers(body, covers, undecided.without(cell));
            }
        }
    }
}
