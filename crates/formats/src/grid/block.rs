//! Holds rows until it is clear which grids they make.

use super::{
    clues,
    diagnose::{diagnose, unmatched_rows},
    layout::{self, GridResult, LONGEST_SIDE},
    row::Row,
};
use crate::error::ReadError;

/// So many rows with no gap are a collection, and its first grids need not wait for its end.
const LONGEST_PARAGRAPH: usize = 240;

/// The rows since the last grid.
#[derive(Debug, Default)]
pub struct Block {
    rows: Vec<Row>,
    /// Where the rows after the last gap begin.
    paragraph: usize,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether a grid has begun, and lacks rows.
    pub fn is_inside_grid(&self) -> bool {
        let is_row = |row: &&Row| row.tokens.len() >= 9 && !row.is_header() && !row.is_padding();
        self.rows.len() < LONGEST_SIDE
            && (1..9)
                .contains(&layout::without_rules(&self.rows).into_iter().filter(is_row).count())
    }

    pub fn has_whole_grid(&self) -> bool {
        self.rows.len() >= 9
    }

    /// Returns the grids that the row completes for certain.
    pub fn push(&mut self, row: Row, line: usize) -> Vec<GridResult> {
        self.rows.push(Row { line, ..row });
        let (earlier, last) = self.rows.split_at(self.paragraph);
        if last.len() != LONGEST_PARAGRAPH {
            return Vec::new();
        }
        let Some((size, grids)) = first_grids(last) else { return Vec::new() };
        let results = unmatched_rows(earlier).into_iter().chain(grids).collect();
        self.rows.drain(..std::mem::take(&mut self.paragraph) + size);
        results
    }

    /// Called at a gap. Takes out the grids if the rows so far are complete, and else keeps them.
    pub fn end_paragraph(&mut self) -> Vec<GridResult> {
        let (earlier, last) = self.rows.split_at(self.paragraph);
        if last.is_empty() {
            return Vec::new();
        }
        // Across gaps only one grid is accepted, or a lost row would shift all that follow.
        let joined = || {
            let is_short = self.rows.len() <= LONGEST_SIDE;
            is_short.then(|| layout::grids(&self.rows))?.filter(|grids| grids.len() == 1)
        };
        let results = match layout::grids(last) {
            Some(grids) => unmatched_rows(earlier).into_iter().chain(grids).collect(),
            None => joined().unwrap_or_default(),
        };
        if !results.is_empty() {
            self.rows.clear();
        }
        self.paragraph = self.rows.len();
        // A list of clues may go on after a gap, so it is whole only when more have come after it.
        if self.rows.len() > LONGEST_PARAGRAPH
            && let Some((size, first)) = clues::first_list(&self.rows)
        {
            self.rows.drain(..size);
            self.paragraph -= size;
            return first;
        }
        results
    }

    /// Called at prose or at the end of the input. Rows that make no grid become errors.
    pub fn close(&mut self) -> Vec<GridResult> {
        let mut results = self.end_paragraph();
        results.extend(unmatched_rows(&std::mem::take(self).rows));
        results
    }

    /// Why the rows so far are no grid. Captions get this error only if no puzzle is found.
    pub fn pending_error(&self) -> ReadError {
        diagnose(&self.rows)
    }
}

/// The grids in about the first half of the rows, and how many rows they take. The last few must
/// be sound, which shows that no row before them is missing.
fn first_grids(rows: &[Row]) -> Option<(usize, Vec<GridResult>)> {
    let is_in_step = |grids: &Vec<GridResult>| grids.iter().rev().take(3).all(layout::is_sound);
    // A grid takes up to 13 rows, with its rules.
    let sizes = (rows.len() / 2 - 13..=rows.len() / 2).rev();
    let mut fitting = sizes.filter_map(|size| Some((size, layout::grids(&rows[..size])?)));
    fitting.find(|(_, grids)| is_in_step(grids)).or_else(|| clues::first_list(rows))
}
