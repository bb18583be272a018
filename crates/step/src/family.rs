/// A group of related techniques, which can be switched on or off together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    Singles,
    Intersections,
    Subsets,
    SingleDigit,
    Fish,
    Wings,
    Colouring,
    /// Sound only in a puzzle with one solution, and used in no other.
    Uniqueness,
    Chains,
    Sets,
    Forcing,
    Search,
}

impl Family {
    pub fn id(self) -> &'static str {
        self.labels().0
    }

    pub fn name(self) -> &'static str {
        self.labels().1
    }

    fn labels(self) -> (&'static str, &'static str) {
        match self {
            Self::Singles => ("singles", "Singles"),
            Self::Intersections => ("intersections", "Intersections"),
            Self::Subsets => ("subsets", "Subsets"),
            Self::SingleDigit => ("single-digit", "Single-digit patterns"),
            Self::Fish => ("fish", "Fish"),
            Self::Wings => ("wings", "Wings"),
            Self::Colouring => ("colouring", "Colouring"),
            Self::Uniqueness => ("uniqueness", "Uniqueness"),
            Self::Chains => ("chains", "Chains"),
            Self::Sets => ("sets", "Sets"),
            Self::Forcing => ("forcing", "Forcing chains and nets"),
            Self::Search => ("search", "Search"),
        }
    }
}
