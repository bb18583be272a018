//! Someone else's argument: what it proves, where it stands, or what is wrong with it.

mod cases;
mod flaws;
mod links;
mod moves;
mod trail;

use ninefold_step::catalogue::Technique;

use super::prelude::*;
use crate::argument::deduction::Chains;

impl Explain for Chains {
    fn explain(&self, position: &Position, _: &Effects) -> Explanation {
        let each = self.0.iter().map(|(chain, effects)| chain.explain(position, effects));
        let joined = each.reduce(|mut all, next| {
            all.notation += &format!("; {}", next.notation);
            all.say(say!("Read another way, the same links show more."));
            all.draw(next.shapes).passages.extend(next.passages);
            all
        });
        joined.unwrap_or_default()
    }

    fn name(&self, technique: &Technique) -> Option<String> {
        self.0.first()?.0.name(technique)
    }
}

/// "the 5 in r1c1", or "the 5s in r1c1 and r1c2".
fn the_node(Node { cells, digit }: Node) -> Words {
    say!("the {digit}{s} in {cells}", digit, s = plural(cells.len(), "", "s"), cells)
}
