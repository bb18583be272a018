//! Outlines that might be a grid. Most are not, and get a low score when a mesh is fitted.

use crate::{
    blobs::{self, Blob},
    geometry::{Point, Quad},
    plane::Pyramid,
};

const SEARCH_SIDE: f32 = 900.0;
/// Each pass has a threshold for how much a line must differ from the paper. They suit faint print,
/// noisy paper, lines beside shaded cells, and a shadow across the grid.
const PASSES: [(f32, Paper); 4] =
    [(0.015, Paper::Around), (0.05, Paper::Around), (0.015, Paper::Either), (0.03, Paper::Beside)];
/// How far apart two cells of a cluster may be, in cells. The second spans a highlighted row.
const REACHES: [f32; 2] = [1.7, 2.5];
/// A page of a puzzle book may have six grids.
const MOST_BLOBS: usize = 6;

/// Where a pixel's paper is sampled.
#[derive(Clone, Copy, PartialEq)]
enum Paper {
    /// The local mean.
    Around,
    /// On both sides of it, which the edge of a shadow does not pass for a line.
    Beside,
    Either,
}

pub(crate) fn find(pyramid: &Pyramid) -> Vec<Quad> {
    let width = pyramid.picture().width() as f32;
    let height = pyramid.picture().height() as f32;
    let level = pyramid.level(width.max(height), SEARCH_SIDE);
    let plane = &level.plane;
    let around = level.plane.blurred(8);
    let smooth = plane.blurred(1);

    let mut outlines = vec![Quad::around(&[Point::default(), Point::new(width, height)])];
    // Light lines are on a screen, where no shadow falls.
    let dark = PASSES.iter().map(|pass| (1.0, pass));
    for (sign, &(threshold, paper)) in dark.chain(PASSES[..3].iter().map(|pass| (-1.0, pass))) {
        let is_ink = |(index, (&sharp, &around)): (usize, (&f32, &f32))| {
            let smooth =
                |index: usize| smooth.pixels().get(index).map_or(sharp, |&pixel| pixel) * sign;
            let sides = |step: usize| smooth(index.wrapping_sub(step)).min(smooth(index + step));
            let down = plane.width();
            let paper = match paper {
                Paper::Around => around * sign,
                // Where two lines cross, the paper lies diagonally.
                Paper::Beside => sides(4).max(sides(4 * down)).max(sides(4 * down + 4)),
                Paper::Either => sides(3).max(sides(3 * down)).max(around * sign),
            };
            paper - (sharp * sign + smooth(index)) / 2.0 > threshold * (around + 40.0)
        };
        let mask: Vec<bool> =
            plane.pixels().iter().zip(around.pixels()).enumerate().map(is_ink).collect();
        let lines = by_lines(blobs::find(&mask, plane.width(), true, true, 400));
        let holes = blobs::find(&mask, plane.width(), false, false, 60);
        let cells = REACHES.into_iter().flat_map(|reach| by_cells(&holes, reach));
        for quad in lines.into_iter().chain(cells) {
            let quad = Quad(quad.0.map(|corner| corner * (1.0 / level.scale)));
            if quad.is_plausible() && !outlines.iter().any(|known| known.is_near(&quad)) {
                outlines.push(quad);
            }
        }
    }
    outlines
}

/// Outlines from the largest patches of ink, since a grid's lines are all joined. A grid with no
/// frame has no corners, so the upright rectangle round each patch is tried too.
fn by_lines(mut blobs: Vec<Blob>) -> Vec<Quad> {
    blobs.retain(|blob| Quad::around(&blob.ends).is_plausible());
    blobs.sort_by_key(|blob| std::cmp::Reverse(blob.area));
    let quads = |blob: &Blob| [Quad::within(&blob.ends), Quad::around(&blob.ends)];
    // A highlighted row and column can cut the lines into four parts.
    let together = |count: usize| {
        Quad::around(
            &blobs.iter().take(count).flat_map(|blob| blob.ends.clone()).collect::<Vec<_>>(),
        )
    };
    blobs.iter().take(MOST_BLOBS).flat_map(quads).chain([2, 4].map(together)).collect()
}

/// Outlines from clusters of equal squares. These find a grid whose lines run into a headline or
/// frame.
fn by_cells(blobs: &[Blob], reach: f32) -> Vec<Quad> {
    let square = |(index, blob): (usize, &Blob)| {
        let [low, _, high, _] = Quad::around(&blob.ends).0;
        let size = high - low;
        let is_square = size.x.max(size.y) < 1.7 * size.x.min(size.y)
            && blob.area as f32 > 0.4 * size.x * size.y;
        is_square.then(|| (low.towards(high, 0.5), size.x.max(size.y), index))
    };
    let mut unclustered: Vec<_> = blobs.iter().enumerate().filter_map(square).collect();
    let mut clusters = Vec::new();
    while let Some(first) = unclustered.pop() {
        let mut cluster = vec![first];
        let mut next = 0;
        while let Some(&(centre, side, _)) = cluster.get(next) {
            cluster.extend(unclustered.extract_if(.., |(other, other_side, _)| {
                (*other - centre).length() < reach * side && (*other_side / side - 1.0).abs() < 0.25
            }));
            next += 1;
        }
        if cluster.len() >= 6 {
            let ends: Vec<Point> = cluster
                .into_iter()
                .flat_map(|(.., index)| blobs[index].ends.iter().copied())
                .collect();
            clusters.push(Quad::within(&ends));
        }
    }
    clusters.sort_by(|a, b| b.side().total_cmp(&a.side()));
    clusters.truncate(MOST_BLOBS);
    clusters
}
