//! Connected patches of a mask.

use crate::geometry::Point;

#[derive(Default)]
pub(crate) struct Blob {
    pub area: usize,
    /// Both ends of each of its runs, which is enough to tell its outline.
    pub ends: Vec<Point>,
}

/// The patches of at least `least_area` pixels. Diagonal neighbours join only if `joins_diagonals`.
pub(crate) fn find(
    mask: &[bool],
    width: usize,
    value: bool,
    joins_diagonals: bool,
    least_area: usize,
) -> Vec<Blob> {
    // Each run is its row, start and end. Runs that touch are merged by union and find.
    let mut runs = Vec::<(usize, usize, usize)>::new();
    let mut parents = Vec::new();
    let mut above = 0..0;
    let slack = usize::from(joins_diagonals);
    for (y, row) in mask.chunks(width).enumerate() {
        let first = runs.len();
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let start = x;
            let end = x + run.len();
            x = end;
            if run[0] != value {
                continue;
            }
            let own = runs.len();
            runs.push((y, start, end));
            parents.push(own);
            while above.start < above.end && runs[above.start].2 + slack <= start {
                above.start += 1;
            }
            for other in above.clone().take_while(|&other| runs[other].1 < end + slack) {
                let other = root(&mut parents, other);
                parents[other] = own;
            }
        }
        above = first..runs.len();
    }

    let mut areas = vec![0; runs.len()];
    for (index, &(_, start, end)) in runs.iter().enumerate() {
        areas[root(&mut parents, index)] += end - start;
    }
    let mut blobs = Vec::new();
    let mut places = vec![None; runs.len()];
    for (index, &(y, start, end)) in runs.iter().enumerate() {
        let root = root(&mut parents, index);
        if areas[root] >= least_area {
            let place = *places[root].get_or_insert_with(|| {
                blobs.push(Blob { area: areas[root], ends: Vec::new() });
                blobs.len() - 1
            });
            blobs[place].ends.extend([start, end].map(|x| Point::new(x as f32, y as f32 + 0.5)));
        }
    }
    blobs
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}
