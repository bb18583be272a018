//! The Lab: searches to watch on the current puzzle, and a comparison of methods.

use std::sync::Arc;

use ninefold_grid::Setup;
use ninefold_worker::{Comparison, Frame, Job};

use super::State;

/// A speed's name, its moves for each slice, and the milliseconds between slices.
pub const SPEEDS: [(&str, u32, u32); 5] = [
    ("1 move/s", 1, 1000),
    ("10/s", 1, 100),
    ("200/s", 10, 50),
    ("20,000/s", 1000, 50),
    ("Full", 2_000_000, 0),
];
pub const PUZZLES_PER_LEVEL: [usize; 5] = [1, 5, 20, 50, 100];

#[derive(Clone, Debug, PartialEq)]
pub struct Lab {
    pub is_open: bool,
    /// Indices among the textbook methods. There is a second for a race.
    pub methods: [Option<usize>; 2],
    pub speed: usize,
    pub is_playing: bool,
    pub frames: Vec<Frame>,
    /// An index of [`PUZZLES_PER_LEVEL`], or the next for the user's own puzzles.
    pub sample: usize,
    pub comparison: Option<Arc<Comparison>>,
}

impl Default for Lab {
    fn default() -> Self {
        let (methods, frames) = ([Some(0), Some(1)], Vec::new());
        Self {
            is_open: false,
            methods,
            speed: 1,
            is_playing: false,
            frames,
            sample: 1,
            comparison: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabAction {
    Open,
    SetMethod(usize, Option<usize>),
    SetSpeed(usize),
    Step,
    TogglePlay,
    Tick,
    Restart,
    SetSample(usize),
    Compare,
    Cancel,
}

impl State {
    pub(super) fn in_lab(&mut self, action: LabAction) {
        match action {
            LabAction::Open => {
                self.visits += u32::from(!self.lab.is_open);
                (self.lab.is_open, self.study, self.dialog) = (true, None, None);
                self.restart_watch();
            }
            LabAction::SetMethod(side, method) => {
                self.lab.methods[side] = method;
                self.restart_watch();
            }
            LabAction::SetSpeed(speed) => self.lab.speed = speed,
            LabAction::Step => {
                self.lab.is_playing = false;
                self.advance_watch(1);
            }
            LabAction::TogglePlay => {
                if self.lab.frames.iter().all(|frame| frame.is_over) {
                    self.lab.frames.clear();
                }
                self.lab.is_playing = !self.lab.is_playing;
                self.in_lab(LabAction::Tick);
            }
            LabAction::Tick if self.lab.is_playing => self.advance_watch(SPEEDS[self.lab.speed].1),
            LabAction::Tick => {}
            LabAction::Restart => self.restart_watch(),
            LabAction::SetSample(sample) => self.lab.sample = sample,
            LabAction::Compare => {
                let per_level = PUZZLES_PER_LEVEL.get(self.lab.sample).copied().unwrap_or(0);
                let own = if per_level == 0 { self.own_puzzles() } else { Vec::new() };
                (self.lab.is_playing, self.lab.comparison) = (false, None);
                self.ask(Job::Compare { own, per_level });
            }
            LabAction::Cancel => self.request = None,
        }
    }

    /// Those of the file that was opened last, or else the one on the board.
    pub fn own_puzzles(&self) -> Vec<Setup> {
        match &self.list {
            Some((collection, _)) => collection.puzzles.iter().map(|&(_, setup)| setup).collect(),
            None => vec![self.setup().givens().into()],
        }
    }

    pub fn is_comparing(&self) -> bool {
        self.request.as_ref().is_some_and(|request| matches!(request.job, Job::Compare { .. }))
    }

    /// How long to wait before the next slice, if one is due.
    pub fn lab_pause(&self) -> Option<u32> {
        (self.lab.is_open && self.lab.is_playing && self.request.is_none())
            .then(|| SPEEDS[self.lab.speed].2)
    }

    pub(super) fn restart_watch(&mut self) {
        (self.lab.is_playing, self.lab.frames) = (false, Vec::new());
        self.advance_watch(0);
    }

    fn advance_watch(&mut self, moves: u32) {
        let state = |side: usize| self.lab.frames.get(side).map(|frame| frame.state.clone());
        let methods = self.lab.methods.into_iter().flatten().enumerate();
        let searches =
            methods.map(|(side, method)| (method, state(side).unwrap_or_default())).collect();
        self.ask(Job::Watch { setup: Box::new(self.setup().givens().into()), searches, moves });
    }

    pub(super) fn take_frames(&mut self, frames: Vec<Frame>) {
        self.lab.is_playing &= !frames.iter().all(|frame| frame.is_over);
        self.lab.frames = frames;
    }
}
