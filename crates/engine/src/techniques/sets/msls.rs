//! The Multi-Sector Locked Set: the cells where four or five rows cross four or five columns, with
//! each digit covered by rows or by columns, whichever are fewer.

use super::locked_set::{Layout, LockedSet};
use crate::{house_mask::count, techniques::prelude::*};

const MOST_FILLED: usize = 2;

/// The chosen rows, crossed with some columns.
#[derive(Clone, Copy, Default)]
struct Crossing {
    columns: u16,
    filled: usize,
    /// For each digit, the rows that hold it, and how many of the columns do.
    rows_of: [u16; 9],
    columns_of: [u16; 9],
}

pub(crate) fn find(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let places: [[u16; 9]; 9] = std::array::from_fn(|offset| {
        cache.board().places_by_digit(House::new(HouseKind::Column, offset))
    });
    let open = places.map(|digits| digits.into_iter().fold(0, |open, rows| open | rows));
    let mut found = Vec::new();
    let mut crossings = Vec::new();
    for rows in (0..512).filter(|&rows| matches!(count(rows), 4 | 5)) {
        let band = HouseSet::from_bits(rows.into()).cells();
        let filled = open.map(|open| count(rows & !open));
        let mut left = filled.iter().filter(|&&filled| filled <= 1).count();
        if left < 4 || !band.intersects(sink.past.changes.cells) {
            continue;
        }
        crossings.clear();
        crossings.push(Crossing::default());
        for offset in (0..9).filter(|&offset| filled[offset] <= 1) {
            let held = places[offset].map(|places| places & rows);
            left -= 1;
            for index in 0..crossings.len() {
                let narrower = &crossings[index];
                let width = count(narrower.columns) + 1;
                if width + left < 4 || narrower.filled + filled[offset] > MOST_FILLED {
                    continue;
                }
                let wider = narrower.with(offset, filled[offset], &held);
                if width >= 4 && wider.covers() + wider.filled <= count(rows) * width {
                    found.push((rows, wider));
                }
                if width < 5 {
                    crossings.push(wider);
                }
            }
        }
    }
    let shape = |(rows, it): &(u16, Crossing)| count(*rows) * 10 + count(it.columns);
    ascending(found.iter().map(shape).collect()).into_iter().try_for_each(|index| {
        let (rows, Crossing { columns, rows_of, .. }) = found[index];
        let covers = std::array::from_fn(|digit| {
            let holds =
                |&offset: &usize| columns >> offset & 1 == 1 && places[offset][digit] & rows != 0;
            let by_columns: HouseSet =
                (0..9).filter(holds).map(|at| House::new(HouseKind::Column, at)).collect();
            let by_rows = HouseSet::from_bits(rows_of[digit].into());
            if by_columns.len() < by_rows.len() { by_columns } else { by_rows }
        });
        report(cache, sink, (rows.into(), columns.into()), covers)
    })
}

impl Crossing {
    /// With one more column, where each digit has these of the rows.
    #[inline]
    fn with(mut self, offset: usize, filled: usize, held: &[u16; 9]) -> Self {
        self.columns |= 1 << offset;
        self.filled += filled;
        for (digit, &rows) in held.iter().enumerate() {
            self.rows_of[digit] |= rows;
            self.columns_of[digit] += u16::from(rows != 0);
        }
        self
    }

    /// The fewest lines that cover every digit.
    #[inline]
    fn covers(&self) -> usize {
        (0..9).map(|digit| count(self.rows_of[digit]).min(self.columns_of[digit].into())).sum()
    }
}

fn report(position: &Position, sink: &mut Sink, lines: (u32, u32), covers: [HouseSet; 9]) -> Flow {
    let used: HouseSet = covers.into_iter().collect();
    if !used.intersects(HouseSet::ROWS) || !used.intersects(HouseSet::COLUMNS) {
        return DONE;
    }
    let cells = HouseSet::from_bits(lines.0).cells() & HouseSet::from_bits(lines.1 << 9).cells();
    let covers =
        Digit::all().zip(covers).flat_map(|(d, houses)| houses.iter().map(move |h| (d, h)));
    let set = LockedSet { cells, covers: covers.collect(), layout: Layout::Grid };
    sink.eliminate(set.targets(position), set)
}
