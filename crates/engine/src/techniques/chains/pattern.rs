//! A chain's proof and size.

use super::chain::Chain;
use crate::{
    structures::link::{Link, LinkKind, rivals},
    techniques::{prelude::*, sets::either_digit},
};

impl Link {
    pub fn truth(&self, prover: &mut Prover) -> Truth {
        match self.kind {
            LinkKind::House(house) => prover.region(Region::Digit(self.from.digit, house)),
            LinkKind::Cells(cells) => either_digit(prover, cells, self.from.digit, self.to.digit),
        }
    }
}

impl Pattern for Chain {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let mut truths: Vec<_> = self.links.iter().map(|link| link.truth(prover)).collect();
        for (link, node) in self.locked_nodes(prover.position) {
            if let Some(cells) = link.set()
                && rivals(node).intersects(&effects.eliminations)
            {
                for end in [link.from, link.to] {
                    truths.push(either_digit(prover, cells, end.digit, node.digit));
                }
            }
        }
        prover.each_from(effects, &truths);
    }

    fn size(&self) -> usize {
        let cells = |link: &Link| link.set().unwrap_or(link.from.cells | link.to.cells).len();
        self.links.iter().map(|link| cells(link).max(2)).sum()
    }
}
