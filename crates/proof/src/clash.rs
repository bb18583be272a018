//! Checks the three kinds of clash that need counting or enumeration.

use std::collections::BTreeMap;

use ninefold_grid::{Candidate, CandidateSet, CellSet, DigitSet, Region};

use crate::{Core, Flaw, flaw::require, knowledge::Knowledge};

/// Limits that every real pattern meets, and that a brute-force search of the grid would exceed.
const MOST_REGIONS: usize = 324;
const MOST_CORE_DIGITS: usize = 4;
const MOST_EXHAUSTED_REGIONS: usize = 12;
const MOST_EXHAUSTED_DIGITS: usize = 3;
pub(crate) const MOST_TRIES: usize = 20_000;

/// A solution has one true candidate in every region, so over its true candidates the weights
/// "links containing it minus truths containing it" add up to exactly `links − truths`. If no
/// weight is negative, the candidates already known to be true cannot weigh more than that.
pub(crate) fn count(known: &Knowledge, truths: &[Region], links: &[Region]) -> Result<(), Flaw> {
    require(truths.len() + links.len() <= MOST_REGIONS, Flaw::TooLarge)?;
    let holding = |regions: &[Region], candidate| {
        regions.iter().filter(|region| region.contains(candidate)).count() as isize
    };
    let weight = |candidate| holding(links, candidate) - holding(truths, candidate);

    for candidate in truths.iter().flat_map(|&truth| known.options(truth)) {
        require(weight(candidate) >= 0, Flaw::Uncovered(candidate))?;
    }
    let linked: CandidateSet = links.iter().map(|link| link.candidates()).collect();
    let taken: isize = (known.certain & linked).iter().map(weight).sum();
    require(taken > links.len() as isize - truths.len() as isize, Flaw::EnoughRoom)
}

/// Two fillings that put the same digits in every house can be swapped inside any solution.
/// If no given is disturbed, that makes a second solution.
pub(crate) fn deadly(known: &Knowledge, fixed: CellSet, cores: &[Core]) -> Result<(), Flaw> {
    let mut barred = fixed;
    let mut choices = Vec::new();
    for &Core { cell, digits } in cores {
        require(digits.len() <= MOST_CORE_DIGITS, Flaw::TooLarge)?;
        let confined = known.possible.digits_in(cell).is_subset(digits);
        require(confined && !barred.contains(cell), Flaw::NotConfined(cell))?;
        barred.insert(cell);
        choices.push(digits.iter().map(|digit| Candidate::new(cell, digit)).collect());
    }

    let mut alike = BTreeMap::new();
    for filling in fillings(&choices)? {
        let mut digits_by_house = [DigitSet::EMPTY; 27];
        for Candidate { cell, digit } in filling {
            cell.houses().iter().for_each(|house| digits_by_house[house.index()].insert(digit));
        }
        *alike.entry(digits_by_house).or_insert(0) += 1;
    }
    require(alike.values().all(|&fillings| fillings >= 2), Flaw::NoTwin)
}

/// Tries every case, for an argument about a few digits in a few regions.
pub(crate) fn exhaust(known: &Knowledge, regions: &[Region]) -> Result<(), Flaw> {
    require(regions.len() <= MOST_EXHAUSTED_REGIONS, Flaw::TooLarge)?;
    let choices: Vec<Vec<_>> = regions.iter().map(|&r| known.options(r).collect()).collect();
    let digits: DigitSet = choices.iter().flatten().map(|choice| choice.digit).collect();
    require(digits.len() <= MOST_EXHAUSTED_DIGITS, Flaw::TooLarge)?;
    require(fillings(&choices)?.is_empty(), Flaw::Fillable)
}

/// Every way to take one candidate from each list, with no two that exclude each other.
fn fillings(choices: &[Vec<Candidate>]) -> Result<Vec<Vec<Candidate>>, Flaw> {
    let mut partial: Vec<Vec<Candidate>> = vec![Vec::new()];
    let mut tries = 0;
    for options in choices {
        tries += partial.len() * options.len();
        require(tries <= MOST_TRIES, Flaw::TooLarge)?;
        let mut longer = Vec::new();
        for chosen in &partial {
            for &option in options {
                if !chosen.iter().any(|earlier| earlier.excludes(option)) {
                    longer.push([chosen.as_slice(), &[option]].concat());
                }
            }
        }
        partial = longer;
    }
    Ok(partial)
}
