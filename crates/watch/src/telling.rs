//! Why a move was made, in words and on the board.

use ninefold_engine::search::textbook::{Method, Move, Search};
use ninefold_grid::{Candidate, CandidateSet, Cell, DigitSet, Region};
use ninefold_protocol::Fork;
use ninefold_step::{Role, Shape, and, counted, grouped, or};

#[derive(Default)]
pub struct Told {
    pub words: String,
    pub shapes: Vec<Shape>,
    pub removed: CandidateSet,
}

/// The search on either side of a move.
pub struct Telling<'a> {
    pub before: &'a Search,
    pub after: &'a Search,
    /// The move before it.
    pub previous: Option<Move>,
    pub tree: &'a [Fork],
}

impl Told {
    pub fn start() -> Self {
        Self::saying(
            "Nothing is tried yet. A cell's small digits are those that it can still take.",
        )
    }

    pub fn out_of_budget(budget: u64) -> Self {
        let budget = grouped(budget);
        Self::saying(&format!("Stopped at the budget of {budget} nodes, with no solution yet."))
    }

    fn saying(words: &str) -> Self {
        Self { words: words.to_owned(), ..Self::default() }
    }
}

impl Telling<'_> {
    pub fn of(&self, made: Move) -> Told {
        let (mut removed, mut shapes) = (CandidateSet::EMPTY, Vec::new());
        let words = match made {
            Move::Choose(cell) => {
                shapes.push(Shape::cells(cell, Role::Primary));
                self.choice(cell)
            }
            Move::Try(tried) => {
                removed = self.lost_beside(tried.cell);
                shapes.push(Shape::cells(tried.cell, Role::Primary));
                let effect = self.unnoticed().unwrap_or_else(|| losses(tried, &removed));
                format!("{} {effect}", self.trial(tried))
            }
            Move::Deduce(deduced, region) => {
                removed = self.lost_beside(deduced.cell);
                shapes = vec![shape(region, Role::On), Shape::cells(deduced.cell, Role::On)];
                format!("{} {}", deduction(deduced, region), losses(deduced, &removed))
            }
            Move::DeadEnd(region) => {
                shapes.push(shape(region, Role::Clash));
                let how = match self.after.method() {
                    Method::Forward => "looking ahead shows that ",
                    _ => "",
                };
                format!("Dead end: {how}{}.", lack(region, "has"))
            }
            Move::Undo(undone) => {
                let stayed_open = CandidateSet::of(!self.before.grid().filled(), DigitSet::ALL);
                let regained = (candidates(self.after) - candidates(self.before)) & stayed_open;
                shapes = vec![Shape::cells(undone.cell, Role::Primary)];
                shapes.push(Shape::marks(regained, Role::On));
                self.backtrack(undone)
            }
            Move::Solved => "Solved: every cell is filled.".to_owned(),
            Move::Exhausted => "No choice is left to try, so there is no solution.".to_owned(),
        };
        Told { words, shapes, removed }
    }

    fn choice(&self, cell: Cell) -> String {
        let reason = match self.after.method() {
            Method::Norvig => {
                format!("Nothing can be deduced, so guess in {cell}: no cell has fewer digits.")
            }
            method if method.uses_mrv() => format!("Choose {cell}: no cell has fewer digits left."),
            _ => format!("Choose {cell}, the next empty cell in reading order."),
        };
        format!("{reason} {}", self.unnoticed().unwrap_or_else(|| self.domain(cell)))
    }

    fn domain(&self, cell: Cell) -> String {
        let digits = self.after.untried(cell);
        let cost = |digit| self.after.options_taken(cell, digit).to_string();
        match digits.single() {
            Some(only) => format!("It can take only {only}."),
            None if self.after.method().uses_lcv() => {
                let costs = and(digits.iter().map(cost));
                format!("Its {} would cost other cells {costs} options.", and(digits))
            }
            None => format!("It can take {}.", or(digits)),
        }
    }

    fn trial(&self, Candidate { cell, digit }: Candidate) -> String {
        let options = self.before.untried(cell);
        let is_first = self.tree.last().is_none_or(|fork| fork.failed.is_empty());
        let reason = match (options.len(), is_first) {
            (1, true) => "its only digit",
            (1, false) => "the last digit left to try there",
            _ if self.after.method().uses_lcv() => "the digit that costs other cells least",
            (_, true) => "its lowest digit",
            (_, false) => "the lowest digit not yet tried there",
        };
        format!("Try {digit} in {cell}, {reason}.")
    }

    fn backtrack(&self, Candidate { cell, digit }: Candidate) -> String {
        let cause = match self.previous {
            Some(Move::DeadEnd(region)) => lack(region, "had"),
            Some(Move::Undo(last)) => format!("every digit of {} has failed", last.cell),
            _ => unreachable!("only a failure leads to an undo"),
        };
        let deduced = match self.after.domains().count() - self.before.domains().count() - 1 {
            0 => String::new(),
            count => format!(", with the {} deduced from it", counted(count, "digit")),
        };
        let next = match self.after.untried(cell) {
            digits if digits.is_empty() => "Nothing else can go there.".to_owned(),
            digits => format!("Still to try: {}.", and(digits)),
        };
        format!("Backtrack: {cause}, so take the {digit} out of {cell}{deduced}. {next}")
    }

    /// The waste of a search that does not look ahead.
    fn unnoticed(&self) -> Option<String> {
        let is_blind = matches!(self.after.method(), Method::Plain | Method::Lcv);
        let place = self.after.domains().position(|(_, digits)| digits.is_empty())?;
        // The first open cell is the very next to be looked at.
        let (cell, _) = self.after.domains().nth(place).filter(|_| is_blind && place > 0)?;
        Some(format!("But {cell} has no digit left, and this search has not noticed."))
    }

    fn lost_beside(&self, cell: Cell) -> CandidateSet {
        candidates(self.before) - candidates(self.after) - Region::Cell(cell).candidates()
    }
}

fn candidates(search: &Search) -> CandidateSet {
    search.domains().map(|(cell, digits)| CandidateSet::of(cell, digits)).collect()
}

fn shape(region: Region, role: Role) -> Shape {
    match region {
        Region::Cell(cell) => Shape::cells(cell, role),
        Region::Digit(_, house) => Shape::house(house, role),
    }
}

fn deduction(Candidate { cell, digit }: Candidate, region: Region) -> String {
    match region {
        Region::Cell(_) => format!("Deduce {digit} in {cell}: it is the only digit left there."),
        Region::Digit(_, house) => {
            format!("Deduce {digit} in {cell}: it has no other place in {}.", house.name())
        }
    }
}

fn lack(region: Region, verb: &str) -> String {
    match region {
        Region::Cell(cell) => format!("{cell} {verb} no digit left"),
        Region::Digit(digit, house) => format!("{digit} {verb} no place left in {}", house.name()),
    }
}

fn losses(placed: Candidate, removed: &CandidateSet) -> String {
    match removed.len() {
        0 => "No other cell loses a digit.".to_owned(),
        count => {
            format!("That removes the {} from {}.", placed.digit, counted(count, "other cell"))
        }
    }
}
