//! Finds the grids in a picture, without reading them.

use crate::{
    geometry::{Point, Quad},
    mesh::Mesh,
    outlines,
    picture::Picture,
    plane::Pyramid,
    sheet::Sheet,
};

/// A mesh with a lower score is not taken for a grid.
const LEAST_SCORE: f32 = 0.4;

/// What may be grids, the clearest and largest first. Several can be fits to the same grid.
pub(crate) fn meshes(pyramid: &Pyramid) -> Vec<Mesh> {
    let fitted = outlines::find(pyramid).into_iter().filter_map(|quad| Mesh::fit(pyramid, quad));
    let mut meshes: Vec<Mesh> = fitted.filter(|mesh| mesh.score > LEAST_SCORE).collect();
    // A page may also print an earlier puzzle's solution, much smaller.
    let merit = |mesh: &Mesh| mesh.score + 0.1 * mesh.outline().side().ln();
    meshes.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    meshes
}

/// A mesh fits better from its own outline than from a rough one.
pub(crate) fn refitted(pyramid: &Pyramid, mesh: Mesh) -> Mesh {
    Mesh::fit(pyramid, mesh.outline()).filter(|new| new.score >= mesh.score).unwrap_or(mesh)
}

/// The grid between four corners, given in order round it.
pub(crate) fn within(picture: &Picture, corners: [Point; 4]) -> Option<Sheet> {
    let mesh = Mesh::fit(&Pyramid::new(picture.grey()), Quad::new(corners))?;
    Some(Sheet::flatten(picture, &mesh))
}

/// The clearest and largest grid, whatever is in it. Training cuts its photographs up with this.
pub fn clearest_grid(picture: &Picture) -> Option<Sheet> {
    let pyramid = Pyramid::new(picture.grey());
    let mesh = meshes(&pyramid).into_iter().next()?;
    Some(Sheet::flatten(picture, &refitted(&pyramid, mesh)))
}
