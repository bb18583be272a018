//! The set-up of the Lab, as an address holds it.

use std::{fmt, str::FromStr, sync::Arc};

use ninefold_comparison::BUDGET;
use ninefold_formats::fragment::{self, value};
use ninefold_grid::{Grid, Setup};
use ninefold_step::{Level, Method, or};

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub part: LabPart,
    /// The one to watch. With none, it is the puzzle on the user's board.
    pub puzzle: Option<Grid>,
    pub method: Method,
    pub rival: Option<Method>,
    /// How many the watched searches have made.
    pub moves: u64,
    /// The puzzles to compare on, and the nodes that a search may spend on each.
    pub sample: Sample,
    pub budget: u64,
    /// The puzzles that the user has brought to the Lab.
    pub own: Arc<[Setup]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabPart {
    Watch,
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    /// So many ready-made puzzles of each level.
    PerLevel(usize),
    Watched,
    Own,
}

impl Default for Experiment {
    fn default() -> Self {
        Self {
            part: LabPart::Watch,
            puzzle: None,
            method: Method::Plain,
            rival: Some(Method::Mrv),
            moves: 0,
            sample: Sample::PerLevel(5),
            budget: BUDGET,
            own: Arc::default(),
        }
    }
}

impl Experiment {
    /// A longer link would not survive mail and chat programs.
    pub const MOST_LINKED: usize = 50;

    pub fn methods(&self) -> Vec<Method> {
        std::iter::once(self.method).chain(self.rival).collect()
    }

    /// Whether its link has to leave out the puzzles to compare on.
    pub fn outgrows_link(&self) -> bool {
        let fits = self.own.len() <= Self::MOST_LINKED && self.own.iter().all(Setup::is_unplayed);
        self.sample == Sample::Own && !fits
    }

    fn read_methods(&mut self, text: &str) -> Option<()> {
        let (method, rival) = text.split_once(',').map_or((text, None), |(a, b)| (a, Some(b)));
        (self.method, self.rival) = (method.parse().ok()?, rival.map(str::parse).transpose().ok()?);
        Some(())
    }

    fn read_sample(&mut self, text: &str) -> Option<()> {
        self.sample = match text {
            "watched" => Sample::Watched,
            "own" => Sample::Own,
            _ if text.len() < 81 => {
                let is_in_bank = |count: &usize| (1..=Level::IN_BANK).contains(count);
                Sample::PerLevel(text.parse().ok().filter(is_in_bank)?)
            }
            _ => {
                let puzzle = |cells: &str| cells.parse::<Grid>().ok().map(Setup::from);
                self.own = text.split(',').map(puzzle).collect::<Option<_>>()?;
                Sample::Own
            }
        };
        Some(())
    }
}

/// The error is a whole sentence.
impl FromStr for Experiment {
    type Err = String;

    fn from_str(address: &str) -> Result<Self, String> {
        let link = fragment::unescape(address);
        // A sentence may leave its punctuation on the end of a link.
        let text = |name| value(&link, name).map(|it| it.trim_end_matches([')', '>', ',', ';']));
        let word = |name| text(name).map(|it| it.trim_end_matches('.'));
        let wrong = |name, wanted: &str| format!("In this link, “{name}” should be {wanted}.");
        let number = |name, default| match word(name) {
            Some(digits) => digits.parse().map_err(|_| wrong(name, "a whole number")),
            None => Ok(default),
        };

        let mut experiment = Self {
            part: if word("lab") == Some("compare") { LabPart::Compare } else { LabPart::Watch },
            moves: number("move", 0)?,
            budget: number("budget", BUDGET)?,
            ..Self::default()
        };
        if let Some(cells) = text("p") {
            experiment.puzzle = Some(cells.parse().map_err(|_| wrong("p", "81 cells"))?);
        }
        if let Some(methods) = word("methods") {
            let known = format!("one or two of {}", or(Method::ALL.map(Method::id)));
            experiment.read_methods(methods).ok_or_else(|| wrong("methods", &known))?;
        }
        if let Some(sample) = text("puzzles") {
            let wanted = &format!(
                "a number from 1 to {}, or puzzles of 81 cells with commas between",
                Level::IN_BANK
            );
            experiment.read_sample(sample).ok_or_else(|| wrong("puzzles", wanted))?;
        }
        Ok(experiment)
    }
}

impl fmt::Display for Experiment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Blanks are zeros, as in a game's link.
        let cells = |grid: &Grid| grid.to_string().replace('.', "0");
        let sample = match self.sample {
            Sample::PerLevel(count) => count.to_string(),
            Sample::Watched => "watched".to_owned(),
            Sample::Own if self.own.is_empty() || self.outgrows_link() => "own".to_owned(),
            Sample::Own => Vec::from_iter(self.own.iter().map(|it| cells(it.digits()))).join(","),
        };
        let is_compare = self.part == LabPart::Compare;
        let is_set = is_compare || (self.sample, self.budget) != (Self::default().sample, BUDGET);
        let fields = [
            ("p", self.puzzle.as_ref().map(cells)),
            ("methods", Some(Vec::from_iter(self.methods().into_iter().map(Method::id)).join(","))),
            ("move", (self.moves > 0).then(|| self.moves.to_string())),
            ("puzzles", is_set.then_some(sample)),
            ("budget", is_set.then(|| self.budget.to_string())),
        ];
        write!(f, "#lab={}", if is_compare { "compare" } else { "watch" })?;
        fragment::write_fields(f, fields)
    }
}

#[cfg(test)]
mod tests {
    use ninefold_step::EXAMPLE;

    use super::*;

    #[test]
    fn a_set_up_is_read_back_from_its_link() {
        let zeros = EXAMPLE.replace('.', "0");
        for link in [
            "#lab=watch&methods=norvig".to_owned(),
            format!("#lab=watch&p={zeros}&methods=forward,mrv-lcv&move=5000000000"),
            "#lab=watch&methods=plain,mrv&puzzles=watched&budget=10000000".to_owned(),
            "#lab=compare&methods=plain,mrv&puzzles=17&budget=250".to_owned(),
            format!("#lab=compare&methods=plain,mrv&puzzles={zeros},{zeros}&budget=1"),
        ] {
            for spelling in [link.clone(), format!("{link})"), format!("{link}.")] {
                let read = spelling.replace(',', "%2C").parse::<Experiment>();
                assert_eq!(read.map(|it| it.to_string()), Ok(link.clone()));
            }
        }
    }

    #[test]
    fn a_link_leaves_out_puzzles_that_it_cannot_hold() {
        let puzzle = Setup::from(EXAMPLE.parse::<Grid>().unwrap());
        let mut played = puzzle;
        played.place("r1c3".parse().unwrap(), "4".parse().unwrap());
        for (own, is_held) in
            [(vec![puzzle; 50], true), (vec![puzzle; 51], false), (vec![played], false)]
        {
            let experiment =
                Experiment { sample: Sample::Own, own: own.into(), ..Default::default() };
            assert_eq!(experiment.outgrows_link(), !is_held);
            assert_eq!(experiment.to_string().parse() == Ok(experiment), is_held);
        }
    }

    #[test]
    fn a_wrong_field_is_named() {
        for field in
            ["p=123", "methods=dlx", "methods=mrv,lcv,plain", "move=-1", "puzzles=101", "budget="]
        {
            let fault = format!("#lab=watch&{field}").parse::<Experiment>().unwrap_err();
            assert!(fault.contains(&format!("“{}”", field.split('=').next().unwrap())), "{fault}");
        }
    }
}
