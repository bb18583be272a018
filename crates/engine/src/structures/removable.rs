//! Finds which candidates any chain can remove, all at once with bit masks, so that the slower
//! search for the chains themselves can skip the rest.

use ninefold_grid::{Candidate, CandidateSet, Digit};

use super::graph::Graph;

/// One bit for each of 256 candidates, numbered as they are met. Most graphs need only one batch.
type Batch = [u64; 4];
const BATCH: usize = 256;

/// The candidates that some chain of at most `length` strong links removes.
pub(crate) fn removable(graph: &Graph, length: usize) -> CandidateSet {
    let mut numbered = Vec::with_capacity(BATCH);
    let mut numbers = [usize::MAX; 729];
    let mut rivals = vec![vec![Batch::default(); graph.vertices.len()]];
    for (index, vertex) in graph.vertices.iter().enumerate() {
        for digit in Digit::all() {
            for cell in vertex.rivals[digit] {
                let number = &mut numbers[Candidate::new(cell, digit).index()];
                if *number == usize::MAX {
                    *number = numbered.len();
                    numbered.push(Candidate::new(cell, digit));
                    rivals.resize_with(*number / BATCH + 1, || {
                        vec![Batch::default(); graph.vertices.len()]
                    });
                }
                rivals[*number / BATCH][index][*number % BATCH / 64] |= 1 << (*number % 64);
            }
        }
    }
    let refuted: Vec<u64> =
        rivals.iter().flat_map(|rivals| refuted(graph, rivals, length)).collect();
    let is_refuted =
        |&(number, _): &(usize, Candidate)| refuted[number / 64] >> (number % 64) & 1 == 1;
    numbered.into_iter().enumerate().filter(is_refuted).map(|(_, candidate)| candidate).collect()
}

fn refuted(graph: &Graph, rivals: &[Batch], length: usize) -> Batch {
    // For each node, the candidates whose truth would make it false, and true.
    let mut made_false_by = rivals.to_vec();
    let mut made_true_by = vec![Batch::default(); rivals.len()];
    for round in 1..=length {
        let mut has_grown = false;
        for (vertex, known) in graph.vertices.iter().zip(&mut made_true_by) {
            let grown = vertex
                .strong
                .iter()
                .fold(*known, |all, &(other, _)| union(all, made_false_by[other]));
            has_grown |= std::mem::replace(known, grown) != grown;
        }
        if round == length || !has_grown {
            break;
        }
        for (vertex, known) in graph.vertices.iter().zip(&mut made_false_by) {
            *known = vertex.weak.iter().fold(*known, |all, &other| union(all, made_true_by[other]));
        }
    }
    let self_defeating =
        |(rivals, causes): (&Batch, Batch)| std::array::from_fn(|word| rivals[word] & causes[word]);
    rivals.iter().zip(made_true_by).map(self_defeating).fold(Batch::default(), union)
}

fn union(one: Batch, other: Batch) -> Batch {
    [one[0] | other[0], one[1] | other[1], one[2] | other[2], one[3] | other[3]]
}
