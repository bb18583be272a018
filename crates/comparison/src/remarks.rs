//! What the figures leave out, in words.

use std::collections::BTreeSet;

use ninefold_step::{and, counted};

use crate::{
    figures::Group,
    measurement::{Class, Contender, Measurement},
};

/// Whole sentences, and none if every run counts.
pub fn remarks(measurements: &[Measurement]) -> Vec<String> {
    [improper, over_budget, copies].into_iter().filter_map(|remark| remark(measurements)).collect()
}

fn improper(measurements: &[Measurement]) -> Option<String> {
    let kinds = [
        (Class::NoSolution, "no solution"),
        (Class::SeveralSolutions, "several solutions"),
        (Class::RepeatedDigit, "a digit twice in a row, column or box"),
    ];
    let part = |(class, fault)| {
        let count = measurements.iter().filter(|it| it.class == class).count();
        (count > 0).then(|| format!("{} with {fault}", counted(count, "puzzle")))
    };
    let parts: Vec<String> = kinds.into_iter().filter_map(part).collect();
    (!parts.is_empty()).then(|| format!("Counted apart: {}.", and(parts)))
}

fn over_budget(measurements: &[Measurement]) -> Option<String> {
    let part = |contender: Contender| {
        let count = Group::of(measurements, contender, &Class::is_proper).over_budget;
        (count > 0).then(|| format!("{} on {}", contender.label(), counted(count, "puzzle")))
    };
    let parts: Vec<String> = Contender::ALL.into_iter().filter_map(part).collect();
    let warning = "Those runs are left out, so the true figures are higher.";
    (!parts.is_empty()).then(|| format!("Over budget: {}. {warning}", and(parts)))
}

fn copies(measurements: &[Measurement]) -> Option<String> {
    let distinct: BTreeSet<String> = measurements.iter().map(|it| it.puzzle.to_string()).collect();
    match measurements.len() - distinct.len() {
        0 => None,
        1 => Some("1 puzzle is a copy of an earlier one, and is counted again.".to_owned()),
        count => {
            Some(format!("{count} puzzles are copies of earlier ones, and are counted again."))
        }
    }
}
