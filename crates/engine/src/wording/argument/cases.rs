//! Cases that are chains.

use crate::{
    argument::cases::Branches,
    structures::link::rivals,
    wording::{
        chains::{
            eureka,
            links::{Walk, picture},
        },
        forcing::choice,
        prelude::*,
        sets::SetView,
    },
};

impl Explain for Branches {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let mut why = Explanation::default();
        let starts: CandidateSet = self.trails.iter().map(|it| it.nodes[0].candidates()).collect();
        let (choice, cases) = choice(position, self.split);
        why.say(say!("{choice}, forced moves lead to the same result.", choice));
        why.show(cases, [Shape::marks(starts, Role::Extra)]);
        let mut notations = Vec::new();
        for (index, trail) in self.trails.iter().enumerate() {
            let (lead, links) = (trail.lead(), trail.links());
            let view = |cells| SetView::whole(cells, index);
            let hops = Vec::from_iter(links.iter().map(|&link| (link, link.set().map(view))));
            notations.push(eureka::write(lead, &links, position));
            why.draw(picture(&hops, lead, Role::Off));
            let case = say!("*Case {number}.*", number = index + 1);
            let mut lines = Walk::along(position, lead, hops).lines;
            match lead {
                None => lines[0].words = case.then(lines[0].words.clone()),
                Some(lead) => {
                    let words =
                        case.then(say!("Suppose {start}.", start = one_is(lead.cells, lead.digit)));
                    lines.insert(
                        0,
                        Passage::from(words).supposing(lead.single().map(Claim::Assumed)),
                    );
                }
            }
            why.passages.extend(lines);
            let mut left = effects.eliminations;
            for node in lead.into_iter().chain(links.iter().map(|link| link.to)).rev() {
                let lost = left & rivals(node);
                left -= lost;
                if !lost.is_empty() {
                    let words = say!(
                        "As {holds}, that rules out {lost}.",
                        holds = one_is(node.cells, node.digit),
                        lost = each_the(lost),
                    );
                    why.say(
                        Passage::from(words)
                            .adding([])
                            .lighting(sightlines(node.candidates(), lost)),
                    );
                }
            }
        }
        why.notation = notations.join(" || ");
        why.say(say!("One of those cases is true, so {outcome}.", outcome = effects.outcome()));
        why
    }
}
