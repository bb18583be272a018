//! The fragment of the page's address. `docs/app.md` describes it.

mod experiment;

use std::{fmt, str::FromStr};

pub use experiment::{Experiment, LabPart, Sample};
use ninefold_formats::{
    Format,
    fragment::{self, value},
    layers, read_one, triples,
};
use ninefold_grid::{CandidateSet, Setup};
use ninefold_step::{
    catalogue::{self, Technique},
    sentence,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    /// The solver, with whichever game is on the board.
    #[default]
    Solver,
    /// The solver, with this game.
    Game(Box<Link>),
    /// The map of all techniques.
    Map,
    /// With a lesson's id, which may be unknown.
    Lesson(String),
    Practice(Drill),
    /// The Lab, as it was left.
    Lab,
    /// The Lab, with this set-up.
    Experiment(Box<Experiment>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Of(&'static Technique),
    /// One that does not name its techniques.
    Mixed,
}

impl Drill {
    const MIXED: &str = "mixed";

    pub fn lesson(self) -> Route {
        match self {
            Self::Of(technique) => Route::Lesson(technique.id.to_owned()),
            Self::Mixed => Route::Map,
        }
    }
}

/// A page stays mounted while the route changes within it, as from one lesson to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Solver,
    Learn,
    Lab,
}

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
pub struct DamagedLink(String);

impl DamagedLink {
    /// For the user.
    pub fn message(self) -> String {
        format!("{} The board is unchanged.", self.0)
    }
}

impl Route {
    pub fn page(&self) -> Page {
        match self {
            Self::Solver | Self::Game(_) => Page::Solver,
            Self::Map | Self::Lesson(_) | Self::Practice(_) => Page::Learn,
            Self::Lab | Self::Experiment(_) => Page::Lab,
        }
    }

    pub fn is_solver(&self) -> bool {
        self.page() == Page::Solver
    }

    pub fn is_learning(&self) -> bool {
        self.page() == Page::Learn
    }

    pub fn lesson_id(&self) -> Option<&str> {
        match self {
            Self::Lesson(id) => Some(id),
            Self::Practice(Drill::Of(technique)) => Some(technique.id),
            _ => None,
        }
    }
}

impl From<Link> for Route {
    fn from(link: Link) -> Self {
        Self::Game(Box::new(link))
    }
}

impl From<Experiment> for Route {
    fn from(experiment: Experiment) -> Self {
        Self::Experiment(Box::new(experiment))
    }
}

/// A fragment that means nothing leads to the solver.
impl FromStr for Route {
    type Err = DamagedLink;

    fn from_str(fragment: &str) -> Result<Self, DamagedLink> {
        Ok(if let Some(id) = value(fragment, "learn") {
            Self::Lesson(id.to_owned())
        } else if let Some(id) = value(fragment, "practice") {
            let drill = catalogue::by_id(id).map(Drill::Of);
            // The opening lessons have nothing to practise.
            let drill = drill.or((id == Drill::MIXED).then_some(Drill::Mixed));
            drill.map_or_else(|| Self::Lesson(id.to_owned()), Self::Practice)
        } else if fragment == "#learn" {
            Self::Map
        } else if fragment == "#lab" {
            Self::Lab
        } else if fragment.starts_with("#lab=") {
            fragment.parse::<Experiment>().map_err(DamagedLink)?.into()
        } else if fragment.starts_with(Link::START) {
            fragment.parse::<Link>()?.into()
        } else {
            Self::Solver
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solver => Ok(()),
            Self::Game(link) => link.fmt(f),
            Self::Lesson(id) => write!(f, "#learn={id}"),
            Self::Map => f.write_str("#learn"),
            Self::Practice(Drill::Of(technique)) => write!(f, "#practice={}", technique.id),
            Self::Practice(Drill::Mixed) => write!(f, "#practice={}", Drill::MIXED),
            Self::Lab => f.write_str("#lab"),
            Self::Experiment(experiment) => experiment.fmt(f),
        }
    }
}

/// Reads a fragment, or a whole address.
impl Link {
    /// What the fragment of every link to a game starts with.
    pub const START: &str = "#p=";
}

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

#[cfg(test)]
mod tests {
    use ninefold_grid::{Candidate, Cell, Digit};
    use ninefold_step::EXAMPLE;
    use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

    use super::*;

    fn candidates(most: usize) -> impl Strategy<Value = CandidateSet> {
        let candidate = (0..81_usize, 0..9_usize).prop_map(|(cell, digit)| {
            Candidate::new(Cell::from_index(cell), Digit::from_index(digit))
        });
        vec(candidate, 0..most).prop_map(CandidateSet::from_iter)
    }

    prop_compose! {
        fn links()(
            givens in candidates(40),
            entered in candidates(20),
            removed in candidates(60),
            notes in candidates(60),
            corner in candidates(9),
            colours in prop::array::uniform6(candidates(3)),
            marks_are_candidates in any::<bool>(),
            shortest in any::<bool>(),
            chain in option::of(select(vec!["", "(4=7)r1c6 - r1c8 => r7c6<>4"])),
            filter in select(vec!["", "5", "5ts"]),
            seconds in 0..3_u32,
            automatic in option::of(any::<bool>()),
            step in option::of(0..500_usize),
        ) -> Link {
            let mut setup = Setup::default();
            entered.iter().for_each(|entry| setup.place(entry.cell, entry.digit));
            givens.iter().for_each(|given| setup.set_given(given.cell, Some(given.digit)));
            setup.remove(removed);
            let (chain, filter) = (chain.map(str::to_owned), filter.to_owned());
            Link { setup, notes, corner, colours, automatic, marks_are_candidates, shortest, step, chain, filter, seconds }
        }
    }

    fn routes() -> impl Strategy<Value = Route> {
        let ids = || select(Vec::from_iter(catalogue::ALL.iter().map(|one| one.id.to_owned())));
        prop_oneof![
            1 => Just(Route::Solver),
            1 => select(vec![Route::Lab, Experiment { moves: 7, ..Default::default() }.into()]),
            2 => ids().prop_map(Route::Lesson),
            2 => select(Vec::from_iter(catalogue::ALL)).prop_map(|it| Route::Practice(Drill::Of(it))),
            1 => select(vec![Route::Map, Route::Practice(Drill::Mixed)]),
            8 => links().prop_map(Route::from),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(9),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_route_is_read_back_from_its_fragment(route in routes()) {
            prop_assert_eq!(route.to_string().parse(), Ok(route));
        }

        #[test]
        fn a_mangled_fragment_is_refused_or_settles(
            route in routes(),
            at in any::<prop::sample::Index>(),
            scrap in select(vec!["", "&", "#", "%", "%26", "=", "0", "é", "&learn=", "&step=x", ")"]),
        ) {
            let mut fragment = route.to_string();
            fragment.insert_str(at.index(fragment.len() + 1), scrap);
            if let Ok(route) = fragment.parse::<Route>() {
                prop_assert_eq!(route.to_string().parse(), Ok(route));
            }
        }
    }

    #[test]
    fn links_open_as_people_pass_them_on() {
        let zeros = EXAMPLE.replace('.', "0");
        let plain = format!("#p={zeros}&n=113&step=2");
        for (spelling, meant) in [
            (format!("#p={EXAMPLE}&n=113&step=2"), plain.clone()),
            (format!("#p={zeros}&amp;n=113&amp;step=2"), plain.clone()),
            (format!("#p={}%26step=2&n=113", EXAMPLE.replace('.', "%2E")), plain),
            (format!("#p={}", EXAMPLE.replace('.', "_")), format!("#p={zeros}")),
            (format!("#p={zeros})"), format!("#p={zeros}")),
            ("#practice=rules".to_owned(), "#learn=rules".to_owned()),
            ("#unknown".to_owned(), String::new()),
        ] {
            assert_eq!(spelling.parse::<Route>().unwrap().to_string(), meant, "{spelling}");
        }
    }

    #[test]
    fn a_damaged_link_names_its_fault() {
        let fault = |fragment: String| fragment.parse::<Route>().unwrap_err().0;
        assert!(fault(format!("#p={}", &EXAMPLE[1..])).contains("80 cells"));
        assert!(fault(format!("#p={EXAMPLE}&x=10")).contains("not a removed candidate"));
        assert!(fault(format!("#p={EXAMPLE}&n=10")).contains("pencil marks"));
        assert!(fault(format!("#p={EXAMPLE}&colours=z111")).contains("colours"));
    }
}
