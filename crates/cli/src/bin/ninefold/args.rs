//! The commands and their flags.

use std::{ffi::OsString, fmt::Display, num::NonZeroUsize, path::PathBuf, str::FromStr};

use clap::{
    Args, Parser, Subcommand, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use ninefold_engine::{
    Techniques,
    search::textbook::{Method, Search},
};
use ninefold_formats::Format;
use ninefold_step::{
    Level,
    catalogue::{self, Technique},
};

use crate::input::Source;

/// Where `cargo xtask serve` puts the app.
pub const LOCAL_APP: &str = "http://127.0.0.1:8080/";

const EXAMPLES: &str = "\
Examples:
  ninefold solve puzzle.txt
  ninefold explain 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......
  ninefold generate --level hard --count 10 | ninefold rate
  ninefold board.txt solved.txt MRV

Exit status: 0 done; 1 no solution or several, an invalid proof or chain, or a spent budget;
2 bad usage, or input that cannot be read.";

const EXPLAIN_EXAMPLES: &str = "\
Examples:
  ninefold explain puzzle.txt --without fish,xy-wing
  ninefold explain puzzle.txt --path shortest --max-level master
  ninefold explain puzzle.txt --path shortest --to forum --key-steps";

const CHECK_EXAMPLE: &str = "\
Examples:
  ninefold check marks.txt --chain '(4=7)r1c6 - r1c8 = (7-6)r3c8 = r7c8 - (6=4)r7c7 => r7c6<>4'
  ninefold check post.txt

Exit status: 0 valid; 1 not valid; 2 text that cannot be read, or is over 10,000 characters.";

/// A sudoku solver that proves and explains every step
#[derive(Debug, Parser)]
#[command(
    name = "ninefold",
    version,
    after_help = EXAMPLES,
    max_term_width = 100,
    subcommand_precedence_over_arg = true,
    override_usage = "ninefold <COMMAND> [INPUT] [OPTIONS]\n       \
                      ninefold BOARD OUTPUT [MRV|LCV]\n       ninefold CONFIG"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub short: Short,
    /// Print one JSON object for each puzzle, one a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Use at most N cores
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
pub struct Short {
    /// A puzzle; or, alone, a file whose lines are BOARD, OUTPUT and perhaps METHOD
    #[arg(value_name = "BOARD|CONFIG", allow_hyphen_values = true)]
    pub first: Option<OsString>,
    /// The file that gets the solution, as nine lines of nine digits
    pub output: Option<PathBuf>,
    /// The search; plain backtracking if left out
    #[arg(ignore_case = true, value_parser = one_of::<Method>(Method::ALL.map(Method::id)))]
    pub method: Option<Method>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Find the solution, and show the time taken
    #[command(after_help = "Example:\n  ninefold solve many.txt --to line > solutions.txt")]
    Solve(Solve),
    /// Show every step to the solution, in words
    #[command(after_help = EXPLAIN_EXAMPLES)]
    Explain(Explain),
    /// Show the next step from a position, with its pencil marks
    #[command(after_help = "Example:\n  ninefold hint progress.sdx --all --technique x-wing")]
    Hint(Hint),
    /// Check a chain of your own against a position, link by link
    #[command(after_help = CHECK_EXAMPLE)]
    Check(Check),
    /// Check the proofs that `explain --json` wrote
    #[command(after_help = "Example:\n  ninefold explain puzzle.txt --json | ninefold verify")]
    Verify {
        /// A file; standard input if `-` or left out
        file: Option<PathBuf>,
    },
    /// Say how hard a puzzle is
    #[command(after_help = "Example:\n  ninefold rate collection.sdm")]
    Rate(Input),
    /// Rewrite a puzzle in another form
    #[command(after_help = "Example:\n  ninefold convert sheet.csv --to grid")]
    Convert(Convert),
    /// Make new puzzles, each with one solution
    #[command(after_help = "Example:\n  ninefold generate --technique x-wing --count 5 --seed 1")]
    Generate(Generate),
    /// Compare the search methods by time, nodes and backtracks
    #[command(after_help = "Example:\n  ninefold compare --count 20 --svg nodes.svg")]
    Compare(Compare),
    /// Read puzzles, with the player's digits, from photographs or screenshots
    #[command(after_help = "Example:\n  ninefold scan newspaper.jpg --to json | ninefold hint")]
    Scan {
        /// JPEG, PNG, WebP, GIF or BMP files, or `-` for standard input
        #[arg(required = true, value_name = "IMAGE")]
        images: Vec<PathBuf>,
        /// The form to write
        #[arg(long, value_name = "FORM", default_value = "line", conflicts_with = "json", value_parser = format())]
        to: Format,
    },
    /// List the techniques
    Techniques,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(ninefold completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, Args)]
pub struct Input {
    /// A file, or a puzzle typed in place; standard input if `-` or left out
    #[arg(allow_hyphen_values = true)]
    pub input: Option<OsString>,
}

#[derive(Debug, Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: Input,
    /// The search
    #[arg(long, default_value = "fast", ignore_case = true, value_parser = method_or_fast())]
    pub method: std::option::Option<Method>,
    /// Stop a textbook search after this many nodes
    #[arg(long, value_name = "NODES", default_value_t = Search::BUDGET)]
    pub budget: u64,
    /// Print only the solutions, in this form
    #[arg(long, value_name = "FORM", conflicts_with = "json", value_parser = format())]
    pub to: Option<Format>,
    /// Write the solutions to a file, which is left alone if there are none
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Explain {
    #[command(flatten)]
    pub input: Input,
    /// Which path to take
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub path: PathKind,
    /// Let the shortest path have steps up to this level, and not just up to the puzzle's own
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of::<Level>(Level::ALL.map(Level::id)))]
    pub max_level: Option<Level>,
    /// Keep the steps that the rest of the easiest path does not need
    #[arg(long)]
    pub unabridged: bool,
    #[command(flatten)]
    pub selection: Selection,
    /// Write the path as a post: a grid of marks, then notation or words
    #[arg(long, value_enum, value_name = "FORM", ignore_case = true, conflicts_with = "json")]
    pub to: Option<PostForm>,
    /// Post only the steps above Medium, from the grid before the first of them
    #[arg(long, requires = "to")]
    pub key_steps: bool,
    /// Post only step N, under the grid before it
    #[arg(long, value_name = "N", requires = "to", conflicts_with = "key_steps")]
    pub step: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum PostForm {
    /// BBCode, with each step in notation
    Forum,
    /// With each step in words as well
    Markdown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum PathKind {
    /// Always the easiest next step
    #[default]
    Easiest,
    /// As few steps above Medium as a search finds
    Shortest,
}

#[derive(Debug, Args)]
pub struct Hint {
    #[command(flatten)]
    pub input: Input,
    /// Show every step that is available, easiest first
    #[arg(long)]
    pub all: bool,
    /// Look for this technique alone, even if it is off by default
    #[arg(long, value_name = "ID", conflicts_with_all = ["with", "without"], value_parser = technique)]
    pub technique: Option<&'static Technique>,
    #[command(flatten)]
    pub selection: Selection,
}

#[derive(Debug, Args)]
pub struct Check {
    #[command(flatten)]
    pub input: Input,
    /// The chain, in Eureka notation. A conclusion after `=>` is checked too [default: each chain
    /// that the input lists under its grid]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub chain: Option<String>,
}

#[derive(Debug, Args)]
pub struct Selection {
    /// Switch off techniques or whole families
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = named)]
    without: Vec<Techniques>,
    /// Switch on techniques or families that are off by default, or `all` of them
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = named)]
    with: Vec<Techniques>,
}

#[derive(Debug, Args)]
pub struct Convert {
    #[command(flatten)]
    pub input: Input,
    /// The form to write
    #[arg(long, value_name = "FORM", value_parser = format(), required_unless_present = "json")]
    pub to: Option<Format>,
    /// Where the app is served, for `--to link`
    #[arg(long, value_name = "URL", default_value = LOCAL_APP)]
    pub base_url: String,
}

#[derive(Debug, Args)]
pub struct Generate {
    /// The level of the hardest technique needed
    #[arg(long, ignore_case = true, value_parser = one_of::<Level>(Level::ALL.map(Level::id)))]
    pub level: Option<Level>,
    /// A technique that it needs, with none harder unless --level is higher
    #[arg(long, value_name = "ID", value_parser = technique)]
    pub technique: Option<&'static Technique>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// In one version, the same seed gives the same puzzles; random if left out
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

#[derive(Debug, Args)]
pub struct Compare {
    /// Files or puzzles, or `-` for standard input; the built-in bank if left out
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    /// How many puzzles of each level to take from the bank
    #[arg(long, value_name = "N", default_value_t = 5, conflicts_with = "inputs")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Level::IN_BANK as i64))]
    pub count: u8,
    /// Stop a textbook search after this many nodes
    #[arg(long, value_name = "NODES", default_value_t = ninefold_comparison::BUDGET)]
    pub budget: u64,
    /// Show each board of the bank too
    #[arg(long)]
    pub boards: bool,
    /// Print every run as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Show how the puzzles spread, in the table and the chart, and not the means of each level
    #[arg(long)]
    pub spread: bool,
    /// Write a chart of each method, on a log scale
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// What the chart shows, and the table of the spread
    #[arg(long, default_value = "nodes", value_parser = ["nodes", "time"])]
    pub chart: String,
}

impl Input {
    pub fn open(&self) -> anyhow::Result<Source> {
        Source::open(self.input.as_deref())
    }
}

impl Selection {
    pub fn techniques(&self) -> Techniques {
        let is_in = |lists: &[Techniques], wanted: &Technique| {
            lists.iter().any(|list| list.contains(wanted))
        };
        let is_on = |technique: &Technique| technique.is_default || is_in(&self.with, technique);
        Techniques::all().filter(|technique| is_on(technique) && !is_in(&self.without, technique))
    }
}

fn one_of<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Display> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse().map_err(|e: T::Err| e.to_string()))
}

fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.iter().map(|format| format.id()))
}

fn method_or_fast() -> impl TypedValueParser<Value = Option<Method>> {
    let names = ["fast"].into_iter().chain(Method::ALL.map(Method::id));
    PossibleValuesParser::new(names).map(|name| name.parse().ok())
}

const UNKNOWN_ID: &str = "no technique has this id; `ninefold techniques` lists them";

fn technique(id: &str) -> Result<&'static Technique, &'static str> {
    catalogue::by_id(id).ok_or(UNKNOWN_ID)
}

fn named(id: &str) -> Result<Techniques, &'static str> {
    Techniques::named(id.trim()).ok_or(UNKNOWN_ID)
}
