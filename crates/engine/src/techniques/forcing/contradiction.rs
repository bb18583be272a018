//! A candidate is false if assuming it breaks a rule.

use super::{narrator::Narrator, notation::notation, proof::lemma};
use crate::{
    propagation::{Net, Rules, Trace},
    structures::deadly_pattern::DeadlyPattern,
    techniques::prelude::*,
};

pub(super) struct Contradiction {
    net: Net,
    tridagon: Option<Box<DeadlyPattern>>,
}

pub(crate) fn chains(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, None)
}

pub(crate) fn bingo(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::NakedSingles, None)
}

pub(crate) fn net(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::SinglesAndIntersections, cache.tridagons().first())
}

fn find(
    cache: &PositionCache,
    sink: &mut Sink,
    rules: Rules,
    tridagon: Option<&DeadlyPattern>,
) -> Flow {
    let board = cache.board();
    let mut trace = Trace::new(board, rules);
    trace.set_guardians(tridagon.map(|tridagon| tridagon.guardians).unwrap_or_default());
    let nets = trace.refute_each(board, board.open()).into_iter();
    sink.smallest_first(nets.map(|net| Contradiction::found(net, tridagon)).collect())
}

impl Contradiction {
    pub fn found(net: Net, tridagon: Option<&DeadlyPattern>) -> (CandidateSet, Self) {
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
