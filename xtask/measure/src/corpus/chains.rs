//! Another solver's chains, each with a position in which it holds.

use anyhow::{Context, Result, bail};
use ninefold_engine::{Argument, Judgement};
use ninefold_formats::read_one;
use ninefold_grid::Position;
use ninefold_step::Step;

use super::common;

pub fn measure(text: &str) -> Result<String> {
    let rows = Vec::from_iter((1..).zip(text.lines()).skip(1));
    let mut misses = String::new();
    let (mut accepted, mut tapped) = (0, 0);
    for &(number, row) in &rows {
        let (position, chain) = row.split_once('\t').context("a row has no tab")?;
        match check(&Position::new(&read_one(position)?)?, chain)? {
            Ok(is_tapped_too) => {
                (accepted, tapped) = (accepted + 1, tapped + usize::from(is_tapped_too));
            }
            Err(reason) => misses += &format!("\n  line {number}: {reason}"),
        }
    }
    let accepted = common::share(accepted, rows.len());
    Ok(format!("{accepted} accepted; tapped in turn, {tapped} of them prove as much{misses}"))
}

/// Whether tapping its candidates proves as much as the text, or else why the text is refused.
fn check(position: &Position, chain: &str) -> Result<Result<bool, String>> {
    let argument: Argument = match chain.parse() {
        Ok(argument) => argument,
        Err(error) => return Ok(Err(format!("{error}"))),
    };
    let stated = match argument.check(position)? {
        Judgement::Proves(proved) => proved.step.effects,
        Judgement::Holds(why) | Judgement::Fails(why) => return Ok(Err(why.to_string())),
    };
    let Judgement::Proves(proved) = Argument::of_taps(position, &argument.taps(position)).1? else {
        return Ok(Ok(false));
    };
    let found = proved.step.effects;
    let gone = found.eliminations | found.placements.rivals();
    Ok(Ok(stated.placements.is_subset(&found.placements) && stated.eliminations.is_subset(&gone)))
}

/// Requires that one of the engine's own steps is accepted as it is printed, and gives its length.
pub fn accepted(position: &Position, step: &Step) -> Result<usize> {
    let text = step.notation();
    match text.parse::<Argument>().context(text.clone())?.check(position)? {
        Judgement::Proves(_) => Ok(text.len()),
        Judgement::Holds(why) | Judgement::Fails(why) => bail!("{text}: {why}"),
    }
}
