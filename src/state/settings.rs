use ninefold_grid::HouseKind;
use ninefold_step::{Level, Span};
use ninefold_worker::Choices;
use serde::{Deserialize, Serialize};

use super::{Help, Lesson, Place, Solve, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn name(self) -> &'static str {
        match self {
            Self::System => "System",
            Self::Light => "Light",
            Self::Dark => "Dark",
        }
    }
}

/// How cells are named in explanations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    R1c1,
    A1,
    Words,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::R1c1, Self::A1, Self::Words];

    pub fn name(self) -> &'static str {
        ["r1c1", "A1", "In words"][self as usize]
    }

    /// The name of a row, counted from 0.
    pub fn row(self, offset: usize) -> char {
        char::from(offset as u8 + if self == Self::A1 { b'A' } else { b'1' })
    }

    pub fn write(self, span: &Span) -> String {
        match (self, span) {
            (Self::A1, Span::Cell(cell)) => {
                format!("{}{}", self.row(cell.row().offset()), cell.column().number())
            }
            (Self::Words, Span::Cell(cell)) => {
                format!("{} {}", cell.row().name(), cell.column().name())
            }
            (Self::A1, Span::House(row) | Span::OpeningHouse(row))
                if row.kind() == HouseKind::Row =>
            {
                format!("{}{}", &span.to_string()[..4], self.row(row.offset()))
            }
            (_, Span::Stressed(words)) => words.0.iter().map(|span| self.write(span)).collect(),
            _ => span.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    /// The level that "Pick one" draws from.
    pub level: Level,
    pub notation: Notation,
    /// Whether a new puzzle shows all its candidates.
    pub automatic_marks: bool,
    pub choices: Choices,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            level: Level::Medium,
            notation: Notation::R1c1,
            automatic_marks: false,
            choices: Choices::default(),
        }
    }
}

impl Settings {
    fn switch(&mut self, technique: &Lesson, is_on: bool) {
        let Choices { on, off, .. } = &mut self.choices;
        on.retain(|id| *id != technique.id);
        off.retain(|id| *id != technique.id);
        if is_on != technique.is_default {
            if is_on { on } else { off }.push(technique.id.clone());
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Theme(Theme),
    Notation(Notation),
    AutomaticMarks(bool),
    Unabridged(bool),
    Technique(String, bool),
    /// Switches a family off, or back to its defaults.
    Family(String, bool),
}

impl State {
    /// Whether the technique with this id is on, or any of the family with this name.
    pub fn uses_any(&self, name: &str) -> bool {
        let mut techniques = self.course.iter().flat_map(|course| course.techniques());
        techniques.any(|one| {
            (one.id == name || one.family == name)
                && self.settings.choices.uses(&one.id, one.is_default)
        })
    }

    pub(super) fn set(&mut self, setting: Setting) {
        let (before, course) =
            (self.settings.choices.clone(), self.course.clone().unwrap_or_default());
        match setting {
            Setting::Theme(theme) => self.settings.theme = theme,
            Setting::Notation(notation) => self.settings.notation = notation,
            Setting::AutomaticMarks(automatic) => self.set_automatic(automatic),
            Setting::Unabridged(unabridged) => self.settings.choices.unabridged = unabridged,
            Setting::Technique(id, is_on) => {
                course
                    .techniques()
                    .filter(|one| one.id == id)
                    .for_each(|one| self.settings.switch(one, is_on));
            }
            Setting::Family(family, is_on) => {
                for one in course.techniques().filter(|one| one.family == family) {
                    self.settings.switch(one, is_on && one.is_default);
                }
            }
        }
        self.follow_choices(&before);
    }

    /// Steps that were found with other techniques must not stay on show.
    pub(super) fn follow_choices(&mut self, before: &Choices) {
        if self.settings.choices == *before
            || (self.solve == Solve::Idle && self.help == Help::None)
        {
            return;
        }
        self.solve = self
            .place()
            .map_or(Solve::Idle, |_| Solve::Running { verdict: None, then: Place::End });
        self.help = Help::None;
        if self.unread.is_none() {
            self.resume();
        }
    }
}
