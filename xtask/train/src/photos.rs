//! Cells from labelled photographs of puzzles that were filled in by hand.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use ninefold_grid::Cell;
use ninefold_scan::{
    Plane, Point, clearest_grid, decode,
    network::{BLANK, NOTES},
    patch::CELL,
    sheet::{Sheet, usual_contrast},
};
use rayon::prelude::*;

use crate::{
    camera::Camera,
    canvas::{Canvas, rotation},
    chance::Chance,
    example::{Example, Label},
};

pub struct Photo {
    sheet: Plane,
    usual_contrast: f32,
    labels: Vec<(Cell, Label)>,
}

/// After its heading, each line of `labels.tsv` has a file's name and its 81 cells: a digit, `.`
/// for nothing, or `?` for notes. The photographs are upright.
pub fn load(folder: &Path) -> Result<Vec<Photo>> {
    let file = folder.join("labels.tsv");
    let table = fs::read_to_string(&file).with_context(|| file.display().to_string())?;
    let photo = |line: &str| {
        let (name, cells) = line.split_once('\t').context("there is no tab")?;
        ensure!(cells.len() == 81, "there are not 81 cells");
        let sheet = clearest_grid(&decode(&fs::read(folder.join(name))?)?).context("no grid")?;
        let label = |cell: char| match cell {
            '?' => Label::handwritten(NOTES),
            _ => Label::of(cell.to_digit(10).map_or(BLANK, |digit| digit as usize)),
        };
        Ok(Photo {
            usual_contrast: usual_contrast(&sheet.patches()),
            sheet: sheet.pixels.grey(),
            labels: Cell::all().zip(cells.chars().map(label)).collect(),
        })
    };
    let lines: Vec<&str> = table.lines().skip(1).collect();
    lines.into_par_iter().map(|line| photo(line).with_context(|| line.to_owned())).collect()
}

pub fn example(photos: &[Photo], random: &mut Rng) -> Example {
    let photo = random.pick(photos);
    let &(cell, label) = random.pick(&photo.labels);
    let (shift, turned) = (random.offset(0.09), rotation(random.about(0.08)));
    let (width, height, slant) =
        (random.scale(0.9, 1.1), random.scale(0.92, 1.08), random.about(0.1));
    let gain = random.between(0.6, 1.05);
    let canvas = Canvas::from_fn(|at| {
        let at = turned(Point::new(at.x * width + at.y * slant, at.y * height)) + shift;
        gain * photo.sheet.sample(Sheet::centre(cell) + at * CELL as f32)
    });
    let camera = Camera {
        resolution: random.scale(30.0, 80.0),
        blur: 0,
        shake: Point::default(),
        noise: random.between(0.0, 1.5),
        jpeg_quality: random.chance(0.2).then(|| random.u8(75..95)),
    };
    let usual_contrast = gain * photo.usual_contrast * random.between(0.75, 1.15);
    Example { patch: camera.shoot(&canvas, random), usual_contrast, label }
}
