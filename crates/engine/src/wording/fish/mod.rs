//! Fish are told as a count: so many houses each need the digit, and as many others can supply it.

mod kraken;

use ninefold_step::catalogue::Technique;

use super::prelude::*;
use crate::{
    structures::templates::{complete, patterns, rows_to_fill},
    techniques::fish::pattern::{Fish, FishKind},
};

/// A fish that can be filled in no more ways than this has each of them shown.
const MOST_WAYS_SHOWN: usize = 2;

impl Explain for Fish {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { digit, bases, covers, fins } = *self;
        let targets = effects.eliminations;
        let mut why = Explanation::new(self.notation());
        let idea = say!(
            "{bases} need {size} {digit}s, and those have to be the {digit}s of {covers}",
            bases,
            size = bases.len(),
            digit,
            covers,
        );
        why.say(match fins.len() {
            0 => say!("{idea}.", idea),
            count => say!(
                "{idea}, unless {fin} is {digit}.",
                idea,
                fin = plural(count, "one spare place", "a spare place"),
                digit
            ),
        });
        self.tell_places(position, &mut why);
        if !fins.is_empty() {
            let words = say!(
                "First suppose {fin} is {digit}. {targets_see} {it}, so {none}.",
                fin = plural(fins.len(), "the fin", "a fin"),
                digit,
                targets_see = see(targets.cells()),
                it = plural(fins.len(), "it", "every fin"),
                none = none_is(targets.cells(), digit),
            );
            let fins = CandidateSet::of(fins, digit);
            let lit = [Shape::marks(fins, Role::Extra), Shape::marks(targets, Role::Off)];
            let only = fins.iter().filter(|_| fins.len() == 1).map(Claim::Assumed);
            why.say(
                Passage::from(words)
                    .supposing(only)
                    .lighting(lit)
                    .lighting(sightlines(fins, targets)),
            );
            self.tell_no_fin(position, &mut why);
        }
        let ways = self.ways(position);
        let is_plain = !targets.cells().intersects(bases.cells());
        if is_plain && (1..=MOST_WAYS_SHOWN).contains(&ways.len()) && bases.len() == 2 {
            self.tell_ways(&ways, targets, &mut why);
        } else {
            self.tell_count(position, self.example(position, &ways), targets, &mut why);
        }
        let outcome = effects.outcome();
        why.say(match fins.is_empty() {
            true => say!("So {outcome}.", outcome),
            false => say!(
                "Whether or not {fin} is {digit}, {outcome}.",
                fin = plural(fins.len(), "the fin", "a fin"),
                digit,
                outcome
            ),
        });
        why
    }

    /// The catalogue has one row for the Franken fish of every size, and one for the mutants.
    fn name(&self, technique: &Technique) -> Option<String> {
        let size = ["X-Wing", "Swordfish", "Jellyfish"].get(self.bases.len().checked_sub(2)?)?;
        (self.kind() != FishKind::Basic).then(|| technique.name.replace("Fish", size))
    }
}

impl Fish {
    fn notation(&self) -> String {
        let Self { digit, bases, covers, fins } = *self;
        let fins = if fins.is_empty() { String::new() } else { format!(" f{}", fins.shorthand()) };
        format!("{digit} {}\\{}{fins}", bases.shorthand(), covers.shorthand())
    }

    /// The places in the bases that are not fins.
    fn body(&self, position: &Position) -> CandidateSet {
        position.live(self.bases.cells() - self.fins, self.digit)
    }

    /// Every way to give each base its digit, with no fin.
    fn ways(&self, position: &Position) -> Vec<CellSet> {
        patterns(self.bases, self.body(position).cells())
    }

    /// One of the ways that leaves room for the digit in every other house too.
    fn example(&self, position: &Position, ways: &[CellSet]) -> Option<CellSet> {
        let rows = rows_to_fill(position, self.digit);
        let leaves_room = |way: &CellSet| {
            let free = position.places(self.digit) - way.iter().map(Cell::peers).collect();
            complete(rows, free).is_some()
        };
        ways.iter().copied().find(leaves_room)
    }

    /// A line for each base, and one for the covers.
    fn tell_places(&self, position: &Position, why: &mut Explanation) {
        let Self { digit, bases, covers, fins } = *self;
        why.draw([Shape::Houses(bases, Role::Primary)]);
        for base in bases {
            let words = say!("{only_places}.", only_places = only_places(position, digit, base));
            why.say(Passage::from(words).lighting([
                Shape::house(base, Role::Primary),
                Shape::marks(position.live(base.cells() - fins, digit), Role::Primary),
                Shape::marks(position.live(base.cells() & fins, digit), Role::Extra),
            ]));
        }
        let holding = |cell: Cell| bases & cell.houses().into();
        for shared in fins.filter(|fin| holding(fin).len() > 1) {
            let words = say!(
                "{a_digit} in {shared} would serve both {houses}, so it cannot be counted with the rest.",
                a_digit = a(digit),
                shared,
                houses = holding(shared),
            );
            why.say(
                Passage::from(words)
                    .lighting([Shape::Houses(holding(shared), Role::Primary)])
                    .lighting(tinted(position, shared, digit, Role::Extra)),
            );
        }
        let words = match fins.len() {
            0 => say!("All of those places lie in {covers}.", covers = or(covers)),
            count => say!(
                "Set aside {fins}, called the {fin}. The places that remain all lie in {covers}.",
                fins,
                fin = plural(count, "fin", "fins"),
                covers = or(covers),
            ),
        };
        let body = Shape::marks(self.body(position), Role::Primary);
        let fins = tinted(position, fins, digit, Role::Extra);
        why.show(words, [Shape::Houses(covers, Role::Secondary), body].into_iter().chain(fins));
    }

    /// Opens the case in which no fin is true.
    fn tell_no_fin(&self, position: &Position, why: &mut Explanation) {
        let Self { digit, bases, fins, .. } = *self;
        let body = self.body(position);
        let mut words = say!(
            "Now suppose {no_fin} {digit}.",
            no_fin = plural(fins.len(), "the fin is not", "no fin is"),
            digit
        );
        let lone = |base: House| Some((base, (body.cells() & base.cells()).single()?));
        if let Some((base, cell)) =
            bases.iter().find_map(lone).filter(|_| self.kind() == FishKind::Basic)
        {
            words = words.then(say!(
                "That leaves {base} just one place, {cell}. Such a fish is called sashimi.",
                base,
                cell
            ));
        }
        let lit = [Shape::Houses(bases, Role::Primary), Shape::marks(body, Role::Primary)];
        why.say(self.frame(words).lighting(lit));
    }

    /// A line in which no fin is true.
    fn frame(&self, words: Words) -> Passage {
        Passage::from(words).supposing(Claim::ruled_out(CandidateSet::of(self.fins, self.digit)))
    }

    fn tell_ways(&self, ways: &[CellSet], targets: CandidateSet, why: &mut Explanation) {
        let Self { digit, covers, .. } = *self;
        let lit = [Shape::Houses(covers, Role::Secondary), Shape::marks(targets, Role::Off)];
        for (index, &cells) in ways.iter().enumerate() {
            let words = match index {
                0 => say!(
                    "The two {digit}s cannot see each other, so {they} in {cells}.",
                    digit,
                    they = plural(
                        ways.len(),
                        "they have to be",
                        "there are two ways. In one, they are"
                    ),
                    cells,
                ),
                _ => say!("In the other, they are in {cells}.", cells),
            };
            let way = CandidateSet::of(cells, digit);
            why.say(
                self.frame(words)
                    .supposing(Claim::pictured(way))
                    .lighting(lit.clone())
                    .lighting(sightlines(way, targets)),
            );
        }
        // With no fin, this is the only case, and the next line names the targets.
        let so_none = match self.fins.is_empty() {
            true => Words::default(),
            false => say!(", so {none}", none = none_is(targets.cells(), digit)),
        };
        let words = say!(
            "{either_way} {covers} each get their {digit} from those places{so_none}.",
            either_way = plural(ways.len(), "Then", "Either way,"),
            covers,
            digit,
            so_none,
        );
        let used = CandidateSet::of(ways.iter().copied().collect::<CellSet>(), digit);
        why.say(self.frame(words).lighting(lit).lighting([Shape::marks(used, Role::Primary)]));
    }

    fn tell_count(
        &self,
        position: &Position,
        way: Option<CellSet>,
        targets: CandidateSet,
        why: &mut Explanation,
    ) {
        let Self { digit, bases, covers, .. } = *self;
        let size = bases.len();
        let body = Shape::marks(self.body(position), Role::Primary);
        if self.kind() != FishKind::Basic {
            let shared = bases.cells().filter(|cell| (bases & cell.houses().into()).len() > 1);
            let words = match shared.is_empty() {
                true => say!(
                    "{bases} do not overlap, so each needs {a_digit} of its own.",
                    bases,
                    a_digit = a(digit)
                ),
                false => say!(
                    "{bases} overlap only in {shared}, where no {digit} can now go. So each needs {a_digit} of its own.",
                    bases,
                    shared,
                    digit,
                    a_digit = a(digit),
                ),
            };
            why.say(
                self.frame(words).lighting([Shape::Houses(bases, Role::Primary), body.clone()]),
            );
        }
        let words = say!(
            "The {size} {digit}s of {bases} have to fit into {covers}. Those can hold only one each, so each gets exactly one of them.",
            bases,
            size,
            digit,
            covers,
        );
        why.say(self.frame(words).lighting([Shape::Houses(covers, Role::Secondary), body]));
        if let Some(cells) = way {
            let words =
                say!("For example, the {size} {digit}s could be {cells}.", size, digit, cells);
            let example = Claim::pictured(CandidateSet::of(cells, digit));
            why.say(
                self.frame(words)
                    .supposing(example)
                    .lighting([Shape::Houses(covers, Role::Secondary)]),
            );
        }
        let inside = targets[digit] & bases.cells();
        let shortages =
            [targets[digit] - inside, inside].map(|targets| self.shortage(position, targets));
        why.passages.extend(shortages.into_iter().flatten());
    }

    /// The frame in which a target takes a cover, and the bases are left with too few.
    fn shortage(&self, position: &Position, targets: CellSet) -> Option<Passage> {
        let digit = self.digit;
        // A target that sees a place in another cover would break the fish in a second way too.
        let strays = |&cell: &Cell| {
            let others = (self.covers - cell.houses().into()).cells();
            (self.body(position).cells() & cell.peers() & others).len()
        };
        let cell = targets.iter().min_by_key(strays)?;
        let target = Candidate::new(cell, digit);
        let houses = HouseSet::from(cell.houses());
        let [bases, covers] = [self.bases - houses, self.covers - houses];
        let mut words = say!(
            "{a_digit} in {cell} would use up {taken}, and leave {covers} for the {needed} {digit}{s} of {bases}.",
            a_digit = a(digit),
            cell,
            taken = self.covers & houses,
            covers =
                if covers.is_empty() { say!("nowhere") } else { say!("only {covers}", covers) },
            needed = bases.len(),
            digit,
            s = plural(bases.len(), "", "s"),
            bases,
        );
        // With no fin and no other target, the next line says this.
        if targets.len() > 1 || !self.fins.is_empty() {
            words = words.then(say!("So {cell} is not {digit}.", cell, digit));
        }
        if targets.len() > 1 {
            words = words.then(say!("The same goes for {others}.", others = targets.without(cell)));
        }
        let body = self.body(position) - target.into();
        let lost = body & target.rivals();
        let marks = [Shape::marks(body - lost, Role::Primary), Shape::marks(lost, Role::Off)];
        Some(
            self.frame(words)
                .supposing([Claim::Assumed(target)])
                .lighting([Shape::Houses(covers, Role::Secondary)])
                .lighting(marks),
        )
    }
}
