//! A candidate is false if assuming it breaks a rule.

use super::{narrator::Narrator, notation::notation, proof::lemma};
use crate::{
    propagation::{Net, Rules, Trace},
    structures::deadly_pattern::Forbidden,
    techniques::prelude::*,
};

pub(super) struct Contradiction {
    net: Net,
    tridagon: Option<Box<Forbidden>>,
}

pub(crate) fn chains(survey: &Survey, sink: &mut Sink) -> Flow {
    find(survey, sink, Rules::Links, None)
}

pub(crate) fn bingo(survey: &Survey, sink: &mut Sink) -> Flow {
    find(survey, sink, Rules::NakedSingles, None)
}

pub(crate) fn net(survey: &Survey, sink: &mut Sink) -> Flow {
    find(survey, sink, Rules::SinglesAndIntersections, survey.tridagons().first())
}

fn find(survey: &Survey, sink: &mut Sink, rules: Rules, tridagon: Option<&Forbidden>) -> Flow {
    let board = survey.board();
    let mut trace = Trace::new(board, rules);
    trace.guard(tridagon.map(|tridagon| tridagon.guardians).unwrap_or_default());
    let nets = trace.refute_each(board, board.open()).into_iter();
    sink.smallest_first(nets.map(|net| Contradiction::found(net, tridagon)).collect())
}

impl Contradiction {
    pub fn found(net: Net, tridagon: Option<&Forbidden>) -> (CandidateSet, Self) {
        let tridagon = tridagon.filter(|_| net.uses_guardians()).copied().map(Box::new);
        (net.assume.candidate().into(), Self { net, tridagon })
    }
}

impl Pattern for Contradiction {
    fn prove(&self, prover: &mut Prover, _: &Effects) {
        let guardians = self.tridagon.as_ref().map(|tridagon| tridagon.truth(prover));
        lemma(prover, &self.net, guardians);
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let mut why = Explanation::new(notation(&self.net));
        if self.net.depth() > 1 {
            why.say(say!(
                "This is a proof by contradiction, {depth} assumptions deep, with {size} placements in all.",
                depth = self.net.depth(),
                size = self.net.size(),
            ));
        }
        if let Some(tridagon) = &self.tridagon {
            let words = say!(
                "A tridagon shows that one of these guardians is true: {guardians}.",
                guardians = or(tridagon.guardians.iter().map(the)),
            );
            let details = tridagon.reasons(position).map(Passage::from).to_vec();
            why.say(Passage::framed(words, tridagon.shapes(position), details));
        }
        let guardians = self.tridagon.as_ref().map(|tridagon| tridagon.guardians);
        let story = Narrator::new(position, guardians).tell(&self.net);
        why.passages.extend(story.passages);
        why.draw(story.picture).say(say!("So {outcome}.", outcome = outcome(effects)));
        why
    }

    fn size(&self) -> usize {
        self.net.size()
    }
}
