//! The edges of an undirected graph, sorted by vertex into one list.

pub(crate) type VertexIndex = u16;
pub(crate) type Edge = [VertexIndex; 2];

#[derive(Clone, Copy, Default)]
pub(crate) struct Neighbour {
    pub vertex: VertexIndex,
    /// The index of the edge that leads to it.
    pub edge: u32,
}

pub(crate) struct Adjacency {
    /// Where each vertex's neighbours begin and end.
    bounds: Vec<[usize; 2]>,
    neighbours: Vec<Neighbour>,
}

impl Adjacency {
    /// Neighbours are in the order of their edges. A second edge between two vertices is ignored.
    pub fn new(vertices: usize, edges: &[Edge]) -> Self {
        let mut bounds = vec![[0; 2]; vertices];
        edges.as_flattened().iter().for_each(|&end| bounds[usize::from(end)][1] += 1);
        let mut total = 0;
        for bound in &mut bounds {
            let degree = bound[1];
            *bound = [total; 2];
            total += degree;
        }
        let mut neighbours = vec![Neighbour::default(); total];
        for (edge, &[one, other]) in (0..).zip(edges) {
            for (from, vertex) in [(one, other), (other, one)] {
                let [_, end] = &mut bounds[usize::from(from)];
                neighbours[*end] = Neighbour { vertex, edge };
                *end += 1;
            }
        }
        let mut last_met_from = vec![usize::MAX; vertices];
        for (from, [start, end]) in bounds.iter_mut().enumerate() {
            for index in *start..std::mem::replace(end, *start) {
                let neighbour = neighbours[index];
                let met = &mut last_met_from[usize::from(neighbour.vertex)];
                neighbours[*end] = neighbour;
                *end += usize::from(std::mem::replace(met, from) != from);
            }
        }
        Self { bounds, neighbours }
    }

    #[inline]
    pub fn of(&self, vertex: VertexIndex) -> &[Neighbour] {
        let [start, end] = self.bounds[usize::from(vertex)];
        &self.neighbours[start..end]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_keep_their_order_and_their_first_edge() {
        let adjacency = Adjacency::new(4, &[[2, 1], [0, 1], [1, 2], [0, 2]]);
        let of = |vertex| Vec::from_iter(adjacency.of(vertex).iter().map(|n| (n.vertex, n.edge)));
        assert_eq!(of(1), [(2, 0), (0, 1)]);
        assert_eq!(of(2), [(1, 0), (0, 3)]);
        assert_eq!(of(3), []);
    }
}
