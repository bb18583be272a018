//! Finds which candidates any chain can remove, all at once with bit masks, so that the slower
//! search for the chains themselves can skip the rest.

use ninefold_grid::{Candidate, CandidateSet, Digit};

use super::{adjacency::Edge, graph::Graph};

/// One bit for each of 256 candidates. Most positions need only one batch.
type Batch = [u64; 4];
const BATCH: usize = 256;

/// Those of the suspects that some chain of at most `length` strong links removes.
pub(crate) fn removable(graph: &Graph, suspects: &CandidateSet, length: usize) -> CandidateSet {
    let mut numbered = Vec::with_capacity(BATCH);
    for digit in Digit::all() {
        numbered.extend(suspects[digit].iter().map(|cell| Candidate::new(cell, digit)));
    }
    let mut removable = CandidateSet::EMPTY;
    for batch in numbered.chunks(BATCH) {
        let refuted = refuted(graph, &rivals(graph, batch), length);
        for (number, &candidate) in batch.iter().enumerate() {
            if refuted[number / 64] >> (number % 64) & 1 == 1 {
                removable.insert(candidate);
            }
        }
    }
    removable
}

/// For each vertex, the candidates of the batch that it rules out.
fn rivals(graph: &Graph, batch: &[Candidate]) -> Vec<Batch> {
    let members: CandidateSet = batch.iter().copied().collect();
    let mut numbers = [0_u8; 729];
    (0..=u8::MAX).zip(batch).for_each(|(number, candidate)| numbers[candidate.index()] = number);
    let mut all = vec![Batch::default(); graph.vertices.len()];
    for (vertex, rivals) in graph.vertices.iter().zip(&mut all) {
        let mut add = |candidate: Candidate| {
            let number = usize::from(numbers[candidate.index()]);
            rivals[number / 64] |= 1 << (number % 64);
        };
        let digit = vertex.node.digit;
        (vertex.seers & members[digit]).iter().for_each(|cell| add(Candidate::new(cell, digit)));
        for mate in vertex.mates {
            let cell = (vertex.node.cells & members[mate]).first();
            cell.into_iter().for_each(|cell| add(Candidate::new(cell, mate)));
        }
    }
    all
}

fn refuted(graph: &Graph, rivals: &[Batch], length: usize) -> Batch {
    // For each node, the candidates whose truth would make it false, and true.
    let mut made_false_by = rivals.to_vec();
    let mut made_true_by = vec![Batch::default(); rivals.len()];
    let mut before = made_true_by.clone();
    for round in 1..=length {
        spread(&graph.strong, &made_false_by, &mut made_true_by);
        if round == length || made_true_by == before {
            break;
        }
        before.copy_from_slice(&made_true_by);
        spread(&graph.weak, &made_true_by, &mut made_false_by);
    }
    let self_defeating =
        |(rivals, causes): (&Batch, Batch)| std::array::from_fn(|word| rivals[word] & causes[word]);
    rivals.iter().zip(made_true_by).map(self_defeating).fold(Batch::default(), union)
}

/// Gives each end of a link the causes of the other.
fn spread(links: &[Edge], causes: &[Batch], effects: &mut [Batch]) {
    let effects = &mut effects[..causes.len()];
    for &[one, other] in links {
        let (one, other) = (usize::from(one), usize::from(other));
        effects[one] = union(effects[one], causes[other]);
        effects[other] = union(effects[other], causes[one]);
    }
}

#[inline]
fn union(one: Batch, other: Batch) -> Batch {
    [one[0] | other[0], one[1] | other[1], one[2] | other[2], one[3] | other[3]]
}
