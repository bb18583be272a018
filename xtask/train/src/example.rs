//! A cell and what the network should say of it, as `learn.py` reads them.

use ninefold_scan::patch::{INPUT, Patch};

/// Stands for a label that is not known, and so is not learnt.
const UNKNOWN: u8 = u8::MAX;

#[derive(Clone, Copy, Default)]
pub struct Label {
    pub class: usize,
    pub is_handwritten: Option<bool>,
    pub marks: Option<[bool; 9]>,
}

impl Label {
    pub fn of(class: usize) -> Self {
        Self { class, ..Self::default() }
    }

    pub fn printed(class: usize) -> Self {
        Self { is_handwritten: Some(false), ..Self::of(class) }
    }

    pub fn handwritten(class: usize) -> Self {
        Self { is_handwritten: Some(true), ..Self::of(class) }
    }
}

pub struct Example {
    pub patch: Patch,
    /// The contrast of the clearest digits in the grid round it.
    pub usual_contrast: f32,
    pub label: Label,
}

impl Example {
    /// The class, whether by hand, the nine marks, and then the pixels by rows.
    pub fn bytes(&self) -> Vec<u8> {
        let Label { class, is_handwritten, marks } = self.label;
        let mut bytes = vec![class as u8, is_handwritten.map_or(UNKNOWN, u8::from)];
        bytes.extend(marks.map_or([UNKNOWN; 9], |marks| marks.map(u8::from)));
        let level = |ink: f32| ((ink - INPUT.start) / (INPUT.end - INPUT.start) * 255.0).round();
        bytes.extend(self.patch.input(self.usual_contrast).map(|ink| level(ink) as u8));
        bytes
    }
}
