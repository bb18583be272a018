//! Turns a sheet the right way up.

use crate::{
    network::{self, Guess, OTHER},
    patch::Patch,
    sheet::{Sheet, usual_contrast},
};

/// This many of the clearest cells are enough to tell.
const SAMPLE: usize = 16;

pub(crate) struct Upright {
    pub sheet: Sheet,
    pub patches: Vec<Patch>,
    pub usual_contrast: f32,
    sample: Vec<Guess>,
}

impl Upright {
    pub fn new(sheet: Sheet) -> Self {
        let mut best = Self::sampled(sheet.clone());
        for sheet in
            std::iter::successors(Some(sheet), |sheet| Some(sheet.turned())).skip(1).take(3)
        {
            if best.strangeness() < 0.3 {
                break;
            }
            let turned = Self::sampled(sheet);
            if turned.strangeness() + 0.3 < best.strangeness() {
                best = turned;
            }
        }
        best
    }

    /// Squared paper and crosswords have the lines, but no digits.
    pub fn has_digits(&self) -> bool {
        let is_digit = |guess: &&Guess| guess.likeliest().is_some() && guess.confidence() > 0.9;
        self.sample.iter().filter(is_digit).count() >= 4
    }

    fn sampled(sheet: Sheet) -> Self {
        let patches = sheet.patches();
        let usual_contrast = usual_contrast(&patches);
        let mut clearest = patches.clone();
        clearest.sort_by(|a, b| b.contrast().total_cmp(&a.contrast()));
        let sample = network::guess(&clearest[..SAMPLE], usual_contrast);
        Self { sheet, patches, usual_contrast, sample }
    }

    /// About how many cells of the sample hold something that does not read.
    fn strangeness(&self) -> f32 {
        let strangeness = |guess: &Guess| guess.classes[OTHER].max(1.0 - guess.confidence());
        self.sample.iter().map(strangeness).sum()
    }
}
