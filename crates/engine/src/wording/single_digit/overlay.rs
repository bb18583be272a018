//! A list of every pattern would have to be taken on trust. So each change is shown by trying to
//! build a pattern that goes against it.

use ninefold_proof::Literal;

use crate::{
    propagation::one_digit_refutation,
    prover::conclusions,
    structures::templates::{patterns, rows_to_fill},
    techniques::overlay::Overlay,
    wording::{forcing::Narrator, prelude::*},
};

impl Explain for Overlay {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let digit = self.digit;
        let mut why = Explanation::default();
        why.say(say!(
            "The missing {digit}s have to fit together, one in each row, column and box, so a place is possible only if some complete way uses it.",
            digit,
        ));
        let position = &self.after_claims(position, &mut why);
        let places = position.places(digit);
        why.draw([Shape::marks(CandidateSet::of(places, digit), Role::Primary)]);

        let ways = patterns(rows_to_fill(position, digit), places);
        why.notation =
            format!("{digit}, {} {}", ways.len(), plural(ways.len(), "pattern", "patterns"));
        if let Some(&cells) = ways.first() {
            let words = say!(
                "One complete way is {cells}, so those places are possible. Any other can be tested by trying to complete a way through it.",
                cells
            );
            why.say(
                Passage::from(words).supposing(Claim::pictured(CandidateSet::of(cells, digit))),
            );
        }
        // The first is told in full, to show the method.
        let mut changes =
            conclusions(effects).into_iter().filter(|it| position.has(it.candidate()));
        why.passages.extend(changes.next().into_iter().flat_map(|first| attempt(position, !first)));
        why.passages.extend(changes.map(|change| folded_attempt(position, change)));
        why.say(say!(
            "The solution has to be a complete way, so {outcome}.",
            outcome = effects.outcome()
        ));
        why
    }
}

impl Overlay {
    /// Tells which cells other digits take, and gives the position without them.
    fn after_claims(&self, position: &Position, why: &mut Explanation) -> Position {
        let mut after = position.clone();
        let is_rival = |claim: &Candidate| {
            claim.digit != self.digit && position.has(Candidate::new(claim.cell, self.digit))
        };
        let needed = self.claimed.iter().rposition(is_rival).map_or(0, |last| last + 1);
        for &claim in &self.claimed[..needed] {
            let mut passage = folded_attempt(&after, Literal::Is(claim));
            let Candidate { cell, digit } = claim;
            passage.words = passage.words.then(say!(
                "So {cell} is {digit}, and no other digit can use it.",
                cell,
                digit
            ));
            why.draw([Shape::marks(claim, Role::Secondary)]).say(passage);
            after
                .live(cell, !DigitSet::from(digit))
                .iter()
                .for_each(|other| after.eliminate(other));
        }
        after
    }
}

fn attempt(position: &Position, assume: Literal) -> Vec<Passage> {
    let net = one_digit_refutation(position, assume);
    net.map(|net| Narrator::new(position).tell(&net)).unwrap_or_default()
}

fn folded_attempt(position: &Position, change: Literal) -> Passage {
    let candidate @ Candidate { cell, digit } = change.candidate();
    let with = if change == Literal::Is(candidate) { "without" } else { "with" };
    let words = say!("No way to fit the {digit}s works {with} {cell}.", digit, with, cell);
    Passage::from(words)
        .lighting([Shape::cells(cell, Role::Extra)])
        .folding(attempt(position, !change))
}
