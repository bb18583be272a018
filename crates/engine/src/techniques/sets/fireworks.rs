//! If a digit has one place outside a box in a row, and one in a column, then it is in one of those
//! two wings or where the lines cross. Otherwise the box would hold it twice.

use crate::techniques::prelude::*;

#[derive(Clone, Copy)]
struct Burst {
    centre: Cell,
    wings: CellSet,
    digits: DigitSet,
}

/// Three digits with the same three cells, or two pairs of digits with the same wings.
struct Fireworks(Vec<Burst>);

pub(crate) fn find(survey: &Survey, sink: &mut Sink) -> Flow {
    let bursts: Vec<Burst> = survey.open().iter().flat_map(|cell| bursts(survey, cell)).collect();
    for &burst in bursts.iter().filter(|burst| burst.digits.len() == 3) {
        let targets = CandidateSet::of(burst.wings.with(burst.centre), !burst.digits);
        sink.eliminate(targets, Fireworks(vec![burst]))?;
    }
    let doubles = bursts.iter().filter(|burst| burst.digits.len() == 2);
    for (&one, &other) in doubles.clone().flat_map(|a| doubles.clone().map(move |b| (a, b))) {
        if one.wings == other.wings
            && one.centre < other.centre
            && !one.digits.intersects(other.digits)
        {
            let targets = CandidateSet::of(one.wings, !(one.digits | other.digits))
                | CandidateSet::of(one.centre, !one.digits)
                | CandidateSet::of(other.centre, !other.digits);
            sink.eliminate(targets, Fireworks(vec![one, other]))?;
        }
    }
    DONE
}

fn bursts(position: &Position, centre: Cell) -> Vec<Burst> {
    let mut bursts: Vec<Burst> = Vec::new();
    for digit in position.candidates(centre) {
        let wing = |line| (position.places_in(digit, line) - centre.block().cells()).single();
        if let [Some(across), Some(down)] = [centre.row(), centre.column()].map(wing) {
            let wings = [across, down].into();
            match bursts.iter_mut().find(|burst| burst.wings == wings) {
                Some(burst) => burst.digits.insert(digit),
                None => bursts.push(Burst { centre, wings, digits: digit.into() }),
            }
        }
    }
    bursts
}

impl Pattern for Fireworks {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let mut truths = Vec::new();
        for &Burst { centre, wings, digits } in &self.0 {
            for digit in digits {
                let lines = prover
                    .regions([centre.row(), centre.column()].map(|h| Region::Digit(digit, h)));
                truths.extend(prover.derive(CandidateSet::of(wings.with(centre), digit), &lines));
            }
        }
        prover.each_from(effects, &truths);
    }

    fn explain(&self, _: &Position, effects: &Effects) -> Explanation {
        let notation = |b: &Burst| format!("({}){}", b.digits, b.wings.with(b.centre).shorthand());
        let mut why = Explanation::new(self.0.iter().map(notation).collect::<Vec<_>>().join(", "));
        for (index, &Burst { centre, wings, digits }) in self.0.iter().enumerate() {
            let lines = HouseSet::from([centre.row(), centre.column()]);
            let words = say!(
                "Outside {block}, {lines} have only {wings} for {digits}. If one of those digits is in neither cell, both lines need it inside the box, which can only be in {centre}.",
                block = centre.block(),
                lines,
                wings,
                digits,
                centre,
            );
            let role = Role::of_set(index);
            let marks = Shape::marks(CandidateSet::of(wings.with(centre), digits), role);
            why.say(Passage::lighting(words, vec![marks.clone()]));
            why.draw([Shape::Houses(lines, role), Shape::cells(wings.with(centre), role), marks]);
        }
        let cells: CellSet = self.0.iter().map(|burst| burst.wings.with(burst.centre)).collect();
        why.say(say!(
            "So those {count} digits fill those {count} cells. That means {outcome}.",
            count = cells.len(),
            outcome = outcome(effects),
        ));
        why
    }
}
