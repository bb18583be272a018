//! Finds which candidates any chain can remove, all at once with a bit for each, so that the slower
//! search for the chains themselves can skip the rest.

use ninefold_grid::{Candidate, CandidateSet, Digit, DigitSet};

use super::{adjacency::Edge, graph::Graph};
use crate::batch::Batch;

/// Those of the suspects that some chain of at most `length` strong links removes.
pub(crate) fn removable(graph: &Graph, suspects: &CandidateSet, length: usize) -> CandidateSet {
    let mut numbered = Vec::with_capacity(Batch::SIZE);
    let digits: DigitSet = graph.vertices.iter().map(|it| it.mates.with(it.node.digit)).collect();
    for digit in digits {
        numbered.extend(suspects[digit].iter().map(|cell| Candidate::new(cell, digit)));
    }
    let mut removable = CandidateSet::EMPTY;
    for batch in numbered.chunks(Batch::SIZE) {
        let refuted = refuted(graph, &rivals(graph, batch), length);
        refuted.iter().for_each(|number| removable.insert(batch[number]));
    }
    removable
}

/// For each vertex, the candidates of the batch that it rules out.
fn rivals(graph: &Graph, batch: &[Candidate]) -> Vec<Batch> {
    let mut numbers = [Batch::SIZE as u16; 729];
    (0..).zip(batch).for_each(|(number, candidate)| numbers[candidate.index()] = number);
    let mut all = vec![Batch::EMPTY; graph.vertices.len()];
    for (vertex, rivals) in graph.vertices.iter().zip(&mut all) {
        let mut add =
            |cell, digit: Digit| rivals.insert(numbers[Candidate::new(cell, digit).index()].into());
        vertex.seers.iter().for_each(|cell| add(cell, vertex.node.digit));
        if let Some(cell) = vertex.node.cells.first() {
            vertex.mates.iter().for_each(|mate| add(cell, mate));
        }
    }
    all
}

fn refuted(graph: &Graph, rivals: &[Batch], length: usize) -> Batch {
    // For each node, the candidates whose truth would make it false, and true.
    let mut made_false_by = rivals.to_vec();
    let mut made_true_by = vec![Batch::EMPTY; rivals.len()];
    let mut before = 0;
    for round in 1..=length {
        spread(&graph.strong, &made_false_by, &mut made_true_by);
        let weight: u128 = made_true_by.iter().map(Batch::weight).sum();
        if round == length || std::mem::replace(&mut before, weight) == weight {
            break;
        }
        spread(&graph.weak, &made_true_by, &mut made_false_by);
    }
    let self_defeating = rivals.iter().zip(made_true_by).map(|(&rivals, causes)| rivals & causes);
    self_defeating.fold(Batch::EMPTY, |all, more| all | more)
}

/// Gives each end of a link the causes of the other.
fn spread(links: &[Edge], causes: &[Batch], effects: &mut [Batch]) {
    let effects = &mut effects[..causes.len()];
    for &[one, other] in links {
        effects[usize::from(one)] |= causes[usize::from(other)];
        effects[usize::from(other)] |= causes[usize::from(one)];
    }
}
