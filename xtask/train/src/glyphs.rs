//! The shapes of digits: from fonts, and as a hand might draw them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ab_glyph::{Font, FontVec};
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use ninefold_scan::{Plane, Point};

/// A glyph is centred in a square of this side, and is `HEIGHT` tall.
pub const SQUARE: usize = 64;
pub const HEIGHT: f32 = 44.0;

/// Prefixes of the font files' names. The screenshot benchmark uses none of these families.
const FAMILIES: [&str; 16] = [
    "DejaVuSans",
    "DejaVuSerif",
    "Liberation",
    "OpenSans-",
    "Roboto-",
    "RobotoCondensed-",
    "Quicksand-",
    "LeagueSpartan-",
    "NotoSansMono-",
    "texgyreadventor",
    "texgyrebonum",
    "texgyreheros",
    "texgyrepagella",
    "texgyreschola",
    "texgyretermes",
    "texgyrecursor",
];
const CHARACTERS: &str = "123456789AEHKMNRWXadehkmnrw";

/// The digits 1 to 9, and then some letters.
pub type Typeface = Vec<Plane>;

pub fn load(folder: &Path) -> Result<Vec<Typeface>> {
    let mut files = Vec::new();
    list_files(folder, &mut files).with_context(|| format!("reading {}", folder.display()))?;
    files.sort_by(|a, b| a.file_name().cmp(&b.file_name()));
    let mut typefaces = Vec::new();
    for family in FAMILIES {
        let is_wanted = |file: &&PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let is_slanted = ["talic", "blique", "math"].iter().any(|word| name.contains(word));
            name.starts_with(family)
                && !is_slanted
                && (name.ends_with(".ttf") || name.ends_with(".otf"))
        };
        let before = typefaces.len();
        for file in files.iter().filter(is_wanted) {
            let font = FontVec::try_from_vec(fs::read(file)?)?;
            typefaces.extend(
                CHARACTERS
                    .chars()
                    .map(|character| draw(&font, character))
                    .collect::<Option<Typeface>>(),
            );
        }
        ensure!(
            typefaces.len() > before,
            "no {family} font was found; docs/scanning.md lists the packages"
        );
    }
    Ok(typefaces)
}

fn list_files(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        match entry.file_type()? {
            kind if kind.is_dir() => list_files(&entry.path(), files)?,
            kind if kind.is_file() => files.push(entry.path()),
            _ => {}
        }
    }
    Ok(())
}

fn draw(font: &FontVec, character: char) -> Option<Plane> {
    let outline = |size: f32| font.outline_glyph(font.glyph_id(character).with_scale(size));
    let glyph = outline(400.0 * HEIGHT / outline(400.0)?.px_bounds().height())?;
    let bounds = glyph.px_bounds();
    let [left, top] =
        [bounds.width(), bounds.height()].map(|size| (SQUARE as i32 - size as i32) / 2);
    let mut ink = vec![0.0; SQUARE * SQUARE];
    glyph.draw(|x, y, cover| {
        let [x, y] = [x as i32 + left, y as i32 + top]
            .map(|at| usize::try_from(at).ok().filter(|at| (1..SQUARE - 1).contains(at)));
        x.zip(y).into_iter().for_each(|(x, y)| ink[y * SQUARE + x] = cover);
    });
    Some(Plane::from_fn(SQUARE, SQUARE, |x, y| ink[y * SQUARE + x]))
}

/// A digit drawn in one wavering stroke.
pub fn handwritten(random: &mut Rng) -> Plane {
    // Each pair of characters is the x and y of a point, from 0 to 9.
    const STROKES: [&str; 8] = [
        "125082561999",
        "11507244867918",
        "601696646159",
        "90201463874918",
        "70240749874517",
        "109039",
        "813012658649174481",
        "82301354818549",
    ];
    let coordinates: Vec<f32> =
        STROKES[random.usize(..8)].chars().filter_map(|c| Some(c.to_digit(10)? as f32)).collect();
    let slant = random.f32() * 0.5 - 0.1;
    let mut path = Vec::new();
    for pair in coordinates.as_chunks::<2>().0 {
        let [x, y] = pair.map(|at| at - 4.5 + (random.f32() - 0.5) * 2.6);
        path.push(Point::new(32.0 + x * 3.2 - y * 4.8 * slant, 32.0 + y * 4.8));
    }
    // Chaikin's corner cutting rounds the stroke.
    for _ in 0..2 {
        let cut = path
            .windows(2)
            .flat_map(|pair| [0.2, 0.8].map(|share| pair[0] + (pair[1] - pair[0]) * share));
        path = [path[0]].into_iter().chain(cut).chain([path[path.len() - 1]]).collect();
    }
    let width = 1.0 + random.f32() * 1.2;
    let mut ink = vec![0.0_f32; SQUARE * SQUARE];
    for (pair, share) in
        path.windows(2).flat_map(|pair| (0..12).map(move |step| (pair, step as f32 / 12.0)))
    {
        let pen = pair[0] + (pair[1] - pair[0]) * share;
        let near =
            |at: f32| (at as usize).saturating_sub(3).max(1)..(at as usize + 4).min(SQUARE - 1);
        for (x, y) in near(pen.x).flat_map(|x| near(pen.y).map(move |y| (x, y))) {
            let distance = ((x as f32 - pen.x).powi(2) + (y as f32 - pen.y).powi(2)).sqrt();
            ink[y * SQUARE + x] = ink[y * SQUARE + x].max((width + 0.5 - distance).min(1.0));
        }
    }
    Plane::from_fn(SQUARE, SQUARE, |x, y| ink[y * SQUARE + x])
}
