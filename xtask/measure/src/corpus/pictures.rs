//! The scanner against folders of labelled pictures. Each has a `labels.tsv` with a heading, and
//! the file's name first in each row.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use ninefold_grid::{CellSet, Grid};
use ninefold_scan::Reading;
use rayon::prelude::*;

use super::common::share;

/// A picture's label, and what was read from it.
struct Trial {
    name: String,
    /// The clues and the player's digits together.
    digits: Grid,
    givens: Option<Grid>,
    reading: Option<Reading>,
}

impl Trial {
    fn wrong(&self) -> CellSet {
        let read = self.reading.as_ref().map(|reading| reading.setup.digits());
        read.map_or(CellSet::ALL, |read| read.differences(&self.digits))
    }

    fn doubtful(&self) -> CellSet {
        self.reading.as_ref().map_or(CellSet::EMPTY, |reading| reading.doubtful)
    }

    /// A missed grid is reported as such, so it misleads nobody.
    fn unmarked(&self) -> usize {
        self.reading.as_ref().map_or(0, |reading| (self.wrong() - reading.doubtful).len())
    }

    fn is_proper(&self) -> bool {
        self.reading.as_ref().is_some_and(|reading| reading.is_proper)
    }

    fn wrong_clues(&self) -> Option<CellSet> {
        let read = self.reading.as_ref().map_or(Grid::EMPTY, |reading| reading.setup.givens());
        Some(read.differences(&self.givens?))
    }

    /// The cells that the player filled, and those of them that were read as the player's.
    fn entries(&self) -> (CellSet, CellSet) {
        let entered = self.digits.filled() - self.givens.unwrap_or(self.digits).filled();
        let placed = self.reading.as_ref().map_or(CellSet::EMPTY, |reading| reading.setup.placed());
        (entered, (entered & placed) - self.wrong())
    }

    fn miss(&self) -> Option<String> {
        let Self { name, reading, .. } = self;
        let (wrong, clues) = (self.wrong(), self.wrong_clues().unwrap_or_default());
        if reading.is_none() {
            return Some(format!("\n  {name}: no grid"));
        }
        let verdict = if self.is_proper() { "" } else { ", not one solution" };
        (!(wrong | clues).is_empty() || !self.is_proper()).then(|| {
            let (wrong, clues, unmarked) = (wrong.len(), clues.len(), self.unmarked());
            format!(
                "\n  {name}: {wrong} wrong, {unmarked} unmarked, {clues} among the clues{verdict}"
            )
        })
    }
}

/// A row's `puzzle` or `givens` has the clues, `player` has the player's digits, and `cells` has
/// both, with `?` for notes.
pub fn measure(dir: &Path) -> Result<String> {
    let table = fs::read_to_string(dir.join("labels.tsv"))?;
    let mut rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let heading = rows.next().context("the labels are empty")?;
    let trial = |row: Vec<&str>| -> Result<Trial> {
        let grid = |names: &[&str]| {
            let column = heading.iter().position(|name| names.contains(name));
            let cells = column.and_then(|column| row.get(column)).filter(|cells| !cells.is_empty());
            cells.map(|cells| cells.replace('?', ".").parse::<Grid>()).transpose()
        };
        let givens = grid(&["puzzle", "givens"])?;
        let entries = grid(&["player", "cells"])?.unwrap_or_default();
        let digits = Grid::from_fn(|cell| entries[cell].or(givens.unwrap_or_default()[cell]));
        let picture = ninefold_scan::decode(&fs::read(dir.join(row[0]))?)?;
        // Of several grids, the label may be for any.
        let readings = ninefold_scan::scan(&picture).unwrap_or_default().into_iter();
        let reading = readings.min_by_key(|it| it.setup.digits().differences(&digits).len() / 10);
        Ok(Trial { name: row[0].to_owned(), digits, givens, reading })
    };
    let trials: Vec<Trial> =
        rows.collect::<Vec<_>>().into_par_iter().map(trial).collect::<Result<_>>()?;
    Ok(summary(&trials))
}

fn summary(trials: &[Trial]) -> String {
    let total = |each: fn(&Trial) -> usize| trials.iter().map(each).sum::<usize>();
    let share_of_all = |each| share(total(each), trials.len());
    let mut figures = vec![
        format!("{} with no wrong cell", share_of_all(|it| it.wrong().is_empty().into())),
        format!("{} with one solution", share_of_all(|it| it.is_proper().into())),
        format!("{} wrong cells not marked doubtful", total(Trial::unmarked)),
        format!(
            "{:.1} doubtful cells on average",
            total(|it| it.doubtful().len()) as f64 / trials.len() as f64
        ),
    ];
    if trials.iter().all(|trial| trial.givens.is_some()) {
        let exact = share_of_all(|it| (it.wrong_clues() == Some(CellSet::EMPTY)).into());
        figures.push(format!("{exact} with exactly the clues"));
    }
    if let entered @ 1.. = total(|it| it.entries().0.len()) {
        let read = share(total(|it| it.entries().1.len()), entered);
        figures.push(format!("{read} of the player's digits read as theirs"));
    }
    figures.join("; ") + &trials.iter().filter_map(Trial::miss).collect::<String>()
}
