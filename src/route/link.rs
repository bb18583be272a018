//! The link to a game.

use std::{fmt, str::FromStr};

use ninefold_formats::{
    Format,
    fragment::{self, value},
    layers, read_one, triples,
};
use ninefold_grid::{CandidateSet, Setup};
use ninefold_step::sentence;

/// A game, as an address holds it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub setup: Setup,
    /// Centre marks made by hand.
    pub notes: CandidateSet,
    pub corner: CandidateSet,
    pub colours: [CandidateSet; layers::COLOURS.len()],
    /// Whether marks are automatic, if the link says.
    pub automatic: Option<bool>,
    pub marks_are_candidates: bool,
    /// Whether a solution takes the shortest path, and not the easiest.
    pub shortest: bool,
    /// The step of the solution to open at, counted from 1. The address bar leaves out this field
    /// and those after it, which only a link that is passed on has.
    pub step: Option<usize>,
    /// The notation of a chain to open with.
    pub chain: Option<String>,
    pub filter: String,
    /// The time on the timer.
    pub seconds: u32,
}

/// Why a link cannot be read, in whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamagedLink(pub(super) String);

impl DamagedLink {
    /// For the user.
    pub fn message(self) -> String {
        format!("{} The board is unchanged.", self.0)
    }
}

impl Link {
    /// What the fragment of every link to a game starts with.
    pub const START: &str = "#p=";
}

/// Reads a fragment, or a whole address.
impl FromStr for Link {
    type Err = DamagedLink;

    fn from_str(address: &str) -> Result<Self, DamagedLink> {
        let link = fragment::unescape(address);
        // The whole reader also copes with the punctuation that a sentence leaves on a link.
        let setup = fragment::read(&link)
            .or_else(|cause| read_one(address).map_err(|_| DamagedLink(sentence(&cause))))?;
        let text = |name| value(&link, name).unwrap_or_default();
        let damaged = |what| DamagedLink(format!("The {what} in this link are damaged."));
        let marks = |name| triples::read(text(name)).map_err(|_| damaged("pencil marks"));
        let is_filter = |character: &char| character.is_ascii_alphanumeric();
        Ok(Self {
            setup,
            notes: marks("n")?,
            corner: marks("c")?,
            colours: layers::read(layers::COLOURS, text("colours"))
                .ok_or_else(|| damaged("colours"))?,
            automatic: value(&link, "auto").map(|flag| flag == "1"),
            marks_are_candidates: text("cand") == "1",
            shortest: text("path") == "shortest",
            step: text("step").parse().ok(),
            chain: value(&link, "chain").map(str::to_owned),
            filter: text("filter").chars().filter(is_filter).collect(),
            seconds: text("t").parse().unwrap_or_default(),
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let filled = |text: String| Some(text).filter(|text| !text.is_empty());
        let fields = [
            ("n", filled(triples::write(self.notes, ""))),
            ("c", filled(triples::write(self.corner, ""))),
            ("colours", filled(layers::write(layers::COLOURS, self.colours))),
            ("auto", self.automatic.map(|automatic| u8::from(automatic).to_string())),
            ("cand", self.marks_are_candidates.then(|| "1".to_owned())),
            ("path", self.shortest.then(|| "shortest".to_owned())),
            ("filter", filled(self.filter.clone())),
            ("t", (self.seconds > 0).then(|| self.seconds.to_string())),
            ("step", self.step.map(|step| step.to_string())),
            ("chain", self.chain.as_deref().map(fragment::escape)),
        ];
        f.write_str(&Format::Link.write(&self.setup))?;
        fragment::write_fields(f, fields)
    }
}
