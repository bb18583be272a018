use std::{fmt, str::FromStr};

use ninefold_engine::{
    Argument, Assessment, Path, Techniques, assess,
    generate::{Random, Wanted},
    search,
};
use ninefold_grid::{Cell, Digit, Position, Setup};

use crate::{Error, ErrorKind, Judgement, Level, Step};

/// A board that repeats no digit, perhaps with a player's digits and pencil marks.
///
/// It parses from any format that the app reads, and displays as 81 cells with `.` for a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Position);

impl Puzzle {
    /// Reads every puzzle of a file, with an error in the place of each that cannot be read.
    ///
    /// ```
    /// let file = format!("{:.<81}\n{:.<80}\n", "12", "34");
    /// let read: Vec<_> = ninefold::Puzzle::read_all(file.as_bytes()).collect();
    /// assert!(read[0].is_ok());
    /// assert!(read[1].as_ref().is_err_and(|error| error.to_string().starts_with("line 2")));
    /// ```
    pub fn read_all(file: &[u8]) -> impl Iterator<Item = Result<Self, Error>> + '_ {
        let entries = ninefold_files::read(file).into_iter();
        entries.map(|entry| Self::new(&entry.map_err(unreadable)?.setup))
    }

    /// What [`Self::read_all`] leaves out of a file, though it could be a puzzle or someone's work.
    ///
    /// ```
    /// let file = format!("# {:.<81}\n{:.<81}\n", "12", "34");
    /// let messages = ninefold::Puzzle::passed_over(file.as_bytes());
    /// assert!(messages[0].starts_with("line 1: passed over a puzzle in a comment"));
    /// ```
    pub fn passed_over(file: &[u8]) -> Vec<String> {
        let entries = ninefold_files::read(file).into_iter().flatten();
        entries.flat_map(|entry| entry.passed_over).map(|remark| remark.to_string()).collect()
    }

    /// Makes a puzzle with one solution, as `ninefold generate` does, unless its budget runs out.
    ///
    /// ```
    /// use ninefold::{Level, Puzzle};
    ///
    /// let puzzle = Puzzle::generate(Level::Medium, 7).expect("such puzzles are common");
    /// assert_eq!(puzzle.level()?, Level::Medium);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn generate(level: Level, seed: u64) -> Option<Self> {
        let wanted = Wanted::default().of_level(level.inner());
        wanted.generate(&mut Random::for_job(seed, 0)).map(|made| Self(made.position()))
    }

    /// The digit in a cell, with row and column counted from 1. Off the board there is none.
    pub fn digit(&self, row: u8, column: u8) -> Option<u8> {
        let cell = Cell::at(Digit::new(row)?.index(), Digit::new(column)?.index());
        self.0.digits()[cell].map(Digit::value)
    }

    /// The finished board, if there is exactly one.
    ///
    /// ```
    /// use ninefold::{ErrorKind, Puzzle};
    ///
    /// let empty: Puzzle = ".".repeat(81).parse()?;
    /// assert_eq!(empty.solve().unwrap_err().kind(), ErrorKind::SeveralSolutions);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Self, Error> {
        match search::count(&self.0, 2).examples {
            [Some(solution), None] => Self::new(&solution.into()),
            [None, _] => Err(Error::new(ErrorKind::NoSolution, "the puzzle has no solution")),
            _ => Err(Error::new(ErrorKind::SeveralSolutions, "the puzzle has several solutions")),
        }
    }

    /// Every step to the one solution, with none that the rest can do without.
    pub fn explain(&self) -> Result<Vec<Step>, Error> {
        steps(self.assessed()?.explain(&Techniques::default()))
    }

    /// Likewise, with as few steps above [`Level::Medium`] as a search finds, and none above the
    /// puzzle's own [level](Self::level). It takes up to 50 times as long as [`Self::explain`].
    ///
    /// ```
    /// use ninefold::{Level, Puzzle, Step};
    ///
    /// let puzzle: Puzzle =
    ///     "1..5....2.2.7...3...3.6.1..........8.4..5..9.6.2........6...4...5...3.7.8....4..9"
    ///         .parse()?;
    /// let key_steps = |steps: Vec<Step>| steps.iter().filter(|s| s.level() > Level::Medium).count();
    /// assert!(key_steps(puzzle.explain_shortest()?) < key_steps(puzzle.explain()?));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn explain_shortest(&self) -> Result<Vec<Step>, Error> {
        steps(self.assessed()?.explain_shortest(&Techniques::default(), None))
    }

    /// As [`Self::explain_shortest`], with steps of any level up to `max_level`.
    ///
    /// ```
    /// use ninefold::{ErrorKind, Level, Puzzle};
    ///
    /// let puzzle = Puzzle::generate(Level::Expert, 7).expect("such puzzles are common");
    /// assert!(puzzle.explain_shortest_within(Level::Master).is_ok());
    /// let error = puzzle.explain_shortest_within(Level::Hard).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::TooHard);
    /// ```
    pub fn explain_shortest_within(&self, max_level: Level) -> Result<Vec<Step>, Error> {
        let max_level = max_level.inner();
        let path = self.assessed()?.explain_shortest(&Techniques::default(), Some(max_level));
        match path.excess_over(max_level) {
            Some(cause) => Err(Error::new(ErrorKind::TooHard, cause)),
            None => steps(path),
        }
    }

    /// The easiest next step, unless the board is full.
    pub fn hint(&self) -> Result<Option<Step>, Error> {
        Ok(steps(self.assessed()?.hint(&Techniques::default()))?.pop())
    }

    /// The level of the hardest technique that it needs.
    pub fn level(&self) -> Result<Level, Error> {
        Ok(Level::of(self.assessed()?.explore(&Techniques::default()).level()))
    }

    /// Checks a chain in Eureka notation against this position, link by link. A conclusion after
    /// `=>` is checked too; without one, the step has all that follows. The solution plays no part.
    ///
    /// ```
    /// use ninefold::{Judgement, Puzzle};
    ///
    /// let puzzle: Puzzle =
    ///     "75...6.......8..456.8..4..3.......28.6.938.1.87.......5..2..4.992..4.......8...51"
    ///         .parse()?;
    /// let Judgement::Proves(step) = puzzle.check("2r5c1 = r5c3")? else { panic!() };
    /// assert_eq!(step.notation(), "Box/Line Reduction: 2r5c1 = 2r5c3 => r6c3<>2");
    /// assert!(!puzzle.check("2r5c1 = r5c3 => r1c3<>2")?.is_valid());
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn check(&self, chain: &str) -> Result<Judgement, Error> {
        use ninefold_engine::Judgement as Inner;

        let argument: Argument =
            chain.parse().map_err(|cause| Error::new(ErrorKind::UnreadableChain, cause))?;
        Ok(match argument.check(&self.0).map_err(|bug| Error::new(ErrorKind::Unproved, bug))? {
            Inner::Proves(proved) => Judgement::Proves(Step(proved.step)),
            Inner::Holds(why) => Judgement::Holds(why.to_string()),
            Inner::Fails(why) => Judgement::Fails(why.to_string()),
        })
    }

    fn new(setup: &Setup) -> Result<Self, Error> {
        Position::new(setup).map(Self).map_err(unreadable)
    }

    fn assessed(&self) -> Result<Assessment, Error> {
        self.solve().map(|_| assess(&self.0))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let results = ninefold_files::read(text.as_bytes());
        Self::new(&ninefold_formats::only(results).map_err(unreadable)?)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.digits().fmt(f)
    }
}

fn unreadable(cause: impl fmt::Display) -> Error {
    Error::new(ErrorKind::Unreadable, cause)
}

fn steps(path: Path) -> Result<Vec<Step>, Error> {
    match path.unsound.first() {
        Some(bug) => Err(Error::new(ErrorKind::Unproved, bug)),
        None => Ok(path.steps.into_iter().map(|proved| Step(proved.step)).collect()),
    }
}
