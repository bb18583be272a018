//! HoDoKu's regression library: positions, each with what one technique should do there.

use anyhow::{Context, Result, ensure};
use ninefold_engine::{Techniques, assess};
use ninefold_formats::{read_one, triples};
use ninefold_grid::{CandidateSet, Position};
use rayon::prelude::*;

use super::common;

pub fn measure(text: &str) -> Result<String> {
    let lines: Vec<&str> = text.lines().collect();
    let misses: Vec<Option<String>> =
        lines.par_iter().map(|line| miss(line)).collect::<Result<_>>()?;
    let met = misses.iter().filter(|miss| miss.is_none()).count();
    let listed = (1..)
        .zip(misses)
        .filter_map(|(number, miss)| Some(format!("\n  line {number}: {}", miss?)));
    Ok(format!("{} met{}", common::share(met, lines.len()), listed.collect::<String>()))
}

/// Why the case is not met, if it is not.
fn miss(line: &str) -> Result<Option<String>> {
    let fields: Vec<&str> = line.split(':').collect();
    let (name, code) = (fields[1], fields[1].get(..4).context("a code is too short")?);
    let techniques = Techniques::all().filter(|technique| technique.hodoku.contains(&code));
    if techniques.iter().next().is_none() {
        return Ok(Some(format!("{name}: no technique has this code")));
    }
    let found = assess(&Position::new(&read_one(line)?)?).all_steps(&techniques);
    ensure!(found.unsound.is_empty(), "{line}: {}", found.unsound[0]);
    if name.ends_with("-x") {
        return Ok(found
            .steps
            .first()
            .map(|extra| format!("{name}: found {}", extra.step.notation())));
    }
    let effects = || found.steps.iter().map(|proved| proved.step.effects);
    let placed: CandidateSet = effects().map(|effects| effects.placements).collect();
    let eliminated: CandidateSet = effects().map(|effects| effects.eliminations).collect();
    let expected = |index: usize| triples::read(fields.get(index).unwrap_or(&""));
    let missed = (expected(5)? - eliminated) | (expected(6)? - placed);
    Ok((!missed.is_empty()).then(|| format!("{name}: missed {missed}")))
}
