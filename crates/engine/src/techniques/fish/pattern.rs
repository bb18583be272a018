use crate::techniques::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FishKind {
    /// Rows against columns.
    Basic,
    /// Rows against columns, with boxes among them.
    Franken,
    /// Any other mixture.
    Mutant,
}

impl FishKind {
    /// The houses that bases and covers may be drawn from.
    pub fn pools(self) -> &'static [(HouseSet, HouseSet)] {
        const ROWS: HouseSet = HouseSet::ROWS;
        const COLUMNS: HouseSet = HouseSet::COLUMNS;
        const NO_ROWS: HouseSet = HouseSet::from_bits(!ROWS.bits());
        const NO_COLUMNS: HouseSet = HouseSet::from_bits(!COLUMNS.bits());
        match self {
            Self::Basic => &[(ROWS, COLUMNS), (COLUMNS, ROWS)],
            Self::Franken => &[(NO_COLUMNS, NO_ROWS), (NO_ROWS, NO_COLUMNS)],
            Self::Mutant => &[(HouseSet::ALL, HouseSet::ALL)],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fins {
    None,
    Plain,
    /// Without its fins, a base would be down to one place.
    Sashimi,
}

#[derive(Clone, Copy)]
pub(super) struct Fish {
    pub digit: Digit,
    pub bases: HouseSet,
    pub covers: HouseSet,
    pub fins: CellSet,
}

impl Fish {
    pub fn kind(&self) -> FishKind {
        let fits =
            |&(bases, covers): &_| self.bases.is_subset(bases) && self.covers.is_subset(covers);
        let simpler = [FishKind::Basic, FishKind::Franken].into_iter();
        simpler.into_iter().find(|kind| kind.pools().iter().any(fits)).unwrap_or(FishKind::Mutant)
    }

    pub fn fin_kind(&self, places: CellSet) -> Fins {
        let has_one_place = |base: House| ((places & base.cells()) - self.fins).len() < 2;
        match (self.fins.is_empty(), self.bases.iter().any(has_one_place)) {
            (true, _) => Fins::None,
            (false, false) => Fins::Plain,
            (false, true) => Fins::Sashimi,
        }
    }

    pub fn targets(&self) -> CandidateSet {
        let mut covered = CellSet::EMPTY;
        let mut twice = CellSet::EMPTY;
        for cover in self.covers {
            twice |= covered & cover.cells();
            covered |= cover.cells();
        }
        let used_up = (covered - self.bases.cells()) | twice;
        CandidateSet::of(used_up & self.fins.common_peers(), self.digit)
    }

    pub fn regions(&self, houses: HouseSet) -> Vec<Region> {
        houses.iter().map(|house| Region::Digit(self.digit, house)).collect()
    }

    pub fn notation(&self) -> String {
        let Self { digit, bases, covers, fins } = *self;
        let fins = if fins.is_empty() { String::new() } else { format!(" f{}", fins.shorthand()) };
        format!("{digit} {}\\{}{fins}", bases.shorthand(), covers.shorthand())
    }

    pub fn shapes(&self, position: &Position) -> Vec<Shape> {
        vec![
            Shape::Houses(self.bases, Role::Primary),
            Shape::Houses(self.covers, Role::Secondary),
            Shape::marks(live(position, self.bases.cells() - self.fins, self.digit), Role::Primary),
            Shape::cells(self.fins, Role::Extra),
            Shape::marks(CandidateSet::of(self.fins, self.digit), Role::Extra),
        ]
    }

    /// "Row 1 and row 5 each need a 5, and all their places…"
    pub fn opening(&self) -> Words {
        let Self { digit, bases, covers, fins } = *self;
        let but = match fins.len() {
            0 => Words::default(),
            count => {
                say!(", apart from the {fin} {fins}", fin = plural(count, "fin", "fins"), fins)
            }
        };
        say!(
            "{bases} each need {a_digit}, and all their places for it lie in {covers}{but}.",
            bases,
            a_digit = a(digit),
            covers,
            but,
        )
        .capitalised()
    }
}

impl Pattern for Fish {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        prover.each_by_count(effects, self.regions(self.bases), self.regions(self.covers));
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { digit, bases, covers, fins } = *self;
        let mut why = Explanation::new(self.notation());
        why.say(self.opening()).draw(self.shapes(position));
        let targets = effects.eliminations.cells();
        let use_up =
            say!("those {size} {digit}s use up {covers}", size = bases.len(), digit, covers);
        let doubled = targets & bases.cells();
        let doubled = (!doubled.is_empty()).then(|| {
            let a_digit = a(digit);
            let cells = or(doubled);
            say!("{a_digit} in {cells} would use up two of those at once, and leave too few for the rest.", a_digit, cells)
                .capitalised()
        });
        if fins.is_empty() {
            why.say(say!("{use_up}.", use_up).capitalised().then(doubled.unwrap_or_default()));
            why.say(say!("So {outcome}.", outcome = outcome(effects)));
            return why;
        }
        let no_fin = say!("If {none}, {use_up}.", none = none_is(fins, digit), use_up);
        why.say(no_fin.then(doubled.unwrap_or_default()));
        why.say(say!(
            "If {one}, that rules out the {digit} in {targets} directly.",
            one = one_is(fins, digit),
            digit,
            targets,
        ));
        why.say(say!("Either way, {outcome}.", outcome = outcome(effects)));
        why
    }

    fn size(&self) -> usize {
        self.fins.len()
    }
}
