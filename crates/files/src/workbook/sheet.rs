//! Lays a sheet's cells out as records. A sheet has no edges, and stores none of its empty cells, so
//! this must supply those that a grid's last rows and columns may be.

use std::collections::{BTreeMap, BTreeSet};

use ninefold_formats::{Cause, Part, Reader};
use ninefold_grid::FEWEST_CLUES;

use super::size::Room;

/// No grid has more empty rows or columns than this at one side, or the puzzle would not be proper.
const WIDEST_MARGIN: usize = 2;

#[derive(Default)]
pub struct Sheet {
    rows: BTreeMap<usize, Vec<(usize, String)>>,
    columns: BTreeSet<usize>,
}

impl Sheet {
    pub fn add(
        &mut self,
        row: usize,
        column: usize,
        text: String,
        room: &mut Room,
    ) -> Result<(), Cause> {
        room.take(1, text.len())?;
        if !text.trim().is_empty() {
            self.rows.entry(row).or_default().push((column, text));
            self.columns.insert(column);
        }
        Ok(())
    }

    pub fn read(self, name: &str, reader: &mut Reader, room: &mut Room) -> Result<(), Cause> {
        let (Some(&last_row), Some(&last_column)) = (self.rows.keys().last(), self.columns.last())
        else {
            return Ok(());
        };
        // A grid that fits the top left corner is taken to be there, as it would be in CSV.
        let has_words = self.rows.values().flatten().any(|(_, text)| text.len() > 9);
        let is_in_corner = last_row < 9 && last_column < 9 && !has_words;
        let places = self.places();
        let used = places[&last_column] + 1;
        let width = match (is_in_corner, self.is_wide()) {
            (true, _) => 9,
            (_, true) => used.max(81),
            _ => (used + WIDEST_MARGIN).max(9),
        };
        reader.take(Part::Prose, 1, if is_default(name) { "" } else { name });
        let empty = vec![String::new(); width];
        let mut next = 0;
        for (row, cells) in self.rows {
            room.take(0, width)?;
            let gap = row - next;
            if next > 0 && gap > 2 * WIDEST_MARGIN {
                (0..WIDEST_MARGIN).for_each(|row| reader.record(&empty, next + row + 1));
                reader.take(Part::Gap, row, "");
            }
            let is_kept_whole = is_in_corner || next > 0 && gap <= 2 * WIDEST_MARGIN;
            let above = if is_kept_whole { gap } else { gap.min(WIDEST_MARGIN) };
            (row - above..row).for_each(|row| reader.record(&empty, row + 1));
            let mut fields = empty.clone();
            cells.into_iter().for_each(|(column, text)| fields[places[&column]] = text);
            reader.record(&fields, row + 1);
            next = row + 1;
        }
        let end = if is_in_corner { 9 } else { next + WIDEST_MARGIN };
        (next..end).for_each(|row| reader.record(&empty, row + 1));
        Ok(())
    }

    /// Whether a row has a whole puzzle across its columns.
    fn is_wide(&self) -> bool {
        let span = |cells: &[(usize, String)]| cells[cells.len() - 1].0.abs_diff(cells[0].0);
        self.rows.values().any(|cells| cells.len() >= FEWEST_CLUES && span(cells) >= 60)
    }

    /// Where each column that is in use goes, once the long stretches of empty ones are cut down.
    fn places(&self) -> BTreeMap<usize, usize> {
        // In a row of 81 cells, every empty column counts.
        let longest_gap = if self.is_wide() { 81 } else { WIDEST_MARGIN + 1 };
        let (mut next_column, mut next_place) = (0, 0);
        let place = |&column: &usize| {
            let place = next_place + (column - next_column).min(longest_gap);
            (next_column, next_place) = (column + 1, place + 1);
            (column, place)
        };
        self.columns.iter().map(place).collect()
    }
}

/// Such as `Sheet1`, in any language.
fn is_default(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    stem == "Sheet" || stem.len() < name.len() && !stem.contains(' ')
}
