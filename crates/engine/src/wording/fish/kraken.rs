//! A fish, and the chains by which a candidate would leave it a house short.

use crate::{
    techniques::fish::{kraken::Kraken, pattern::Fish},
    wording::{
        forcing::{Narrator, picture},
        prelude::*,
    },
};

impl Explain for Kraken {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { fish, lost, ref chains } = *self;
        let Fish { digit, bases, .. } = fish;
        let target = chains.assume.candidate();
        let covers = fish.covers.without(lost);
        let mut why =
            Explanation::new(format!("{}, chains from {}", fish.notation(), chains.assume));
        why.say(say!(
            "{bases} need {size} {digit}s, and {a_target} in {cell} would leave them too little room.",
            bases,
            size = bases.len(),
            digit,
            a_target = a(target.digit),
            cell = target.cell,
        ));
        fish.tell_places(position, &mut why);
        let doomed = position.live(fish.fins | (bases.cells() & lost.cells()), digit);
        let words = say!(
            "If {cells} lost {their} {digit}, the {size} {digit}s would have only {covers} to go in. The next lines show that {a_target} in {cell} does just that.",
            cells = doomed.cells(),
            their = plural(doomed.len(), "its", "their"),
            digit,
            size = bases.len(),
            covers,
            a_target = a(target.digit),
            cell = target.cell,
        );
        why.say(
            Passage::from(words)
                .lighting([Shape::marks(doomed, Role::Off), Shape::marks(target, Role::Clash)]),
        );
        let lines = Narrator::new(position).tell(chains);
        why.draw(picture(chains, &lines)).passages.extend(lines);
        let words = say!(
            "The places that {bases} have left all lie in {covers}. There is room there for only {room}, and they need {size}.",
            bases,
            covers = or(covers),
            room = say!(
                "{count} {digit}{s}",
                count = covers.len(),
                digit,
                s = plural(covers.len(), "", "s")
            ),
            size = bases.len(),
        );
        let left = fish.body(position) & CandidateSet::of(covers.cells(), digit);
        let lit = [
            Shape::Houses(bases, Role::Primary),
            Shape::Houses(covers, Role::Clash),
            Shape::marks(left, Role::Primary),
        ];
        why.say(Passage::from(words).adding([]).lighting(lit));
        why.say(say!("That is impossible, so {outcome}.", outcome = effects.outcome()));
        why
    }
}
