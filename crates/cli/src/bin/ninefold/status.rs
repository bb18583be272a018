/// The exit status. A run ends with the worst that it met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done,
    /// No solution or several, an invalid proof or chain, or a budget that ran out.
    Unsolved,
    /// Bad usage, or input that cannot be read.
    Unreadable,
}
