//! The cheapest way to pair off the vertices of a graph, by Edmonds' blossom algorithm.
//!
//! Each vertex has a dual, and an edge's slack is its cost less the duals at its ends. No slack is
//! negative and matched edges have none, which proves the matching cheapest. Most vertices are
//! matched greedily at the start; from each of the others a [`Tree`] grows until it finds a mate.
//!
//! `integer-blossom`, which the test checks it against, finds matchings of the same cost. But for
//! 1,000 players it takes about three times as long and keeps 150 MB in each thread that has called
//! it, and where there is no matching it cannot say why.

mod blossoms;
mod tree;

use blossoms::Blossoms;
use tree::Tree;

/// Wide enough to hold several criteria, each in bits of its own.
pub(crate) type Cost = i128;

/// Proof that no perfect matching exists. Among themselves the `stranded` form groups of odd size,
/// which have edges only to the `barrier` and outnumber it.
#[derive(Debug)]
pub(crate) struct Obstacle {
    pub(crate) stranded: Vec<usize>,
    pub(crate) barrier: Vec<usize>,
}

/// Each vertex's mate. `cost` is the same in both directions, never negative, and `None` for no edge.
/// It may be asked about a vertex and itself, and that answer is not used.
pub(crate) fn cheapest(
    vertices: usize,
    cost: impl Fn(usize, usize) -> Option<Cost>,
) -> Result<Vec<usize>, Obstacle> {
    let mut graph = Graph { cost, duals: vec![0; vertices] };
    let mut blossoms = Blossoms::new(vertices);
    graph.match_greedily(&mut blossoms);
    for root in 0..vertices {
        if blossoms.mate(root).is_none() {
            Tree::new(&mut graph, &mut blossoms).find_mate_for(root)?;
        }
    }
    Ok((0..vertices).filter_map(|vertex| blossoms.mate(vertex)).collect())
}

/// From one vertex to another.
type Edge = (usize, usize);

struct Graph<C> {
    cost: C,
    /// Each vertex's own dual, plus those of the blossoms that hold it.
    duals: Vec<Cost>,
}

impl<C: Fn(usize, usize) -> Option<Cost>> Graph<C> {
    /// Of an edge that is within no blossom. Costs are doubled, so that duals stay whole numbers.
    #[inline(always)]
    fn slack(&self, (a, b): Edge) -> Option<Cost> {
        Some(2 * (self.cost)(a, b)? - self.duals[a] - self.duals[b])
    }

    /// Starts each dual at half the vertex's cheapest edge. Then raises it until an edge has no
    /// slack, and takes that edge if its other end is free.
    fn match_greedily(&mut self, blossoms: &mut Blossoms) {
        let vertices = self.duals.len();
        let half_cheapest = |a| self.least_slack(a, |_| true).map_or(0, |(slack, _)| slack / 2);
        self.duals = (0..vertices).map(half_cheapest).collect();
        for a in 0..vertices {
            let is_free = |vertex| blossoms.mate(vertex).is_none();
            if is_free(a)
                && let Some((slack, b)) = self.least_slack(a, is_free)
            {
                self.duals[a] += slack;
                if is_free(b) {
                    blossoms.join((a, b));
                }
            }
        }
    }

    /// Among the edges from `a`, with the vertex that it leads to. Of equals, the first `preferred`.
    fn least_slack(&self, a: usize, preferred: impl Fn(usize) -> bool) -> Option<(Cost, usize)> {
        let (mut least, mut to) = (Cost::MAX, a);
        for b in (0..self.duals.len()).filter(|&b| b != a) {
            let Some(slack) = self.slack((a, b)) else { continue };
            if slack < least || (slack == least && preferred(b) && !preferred(to)) {
                (least, to) = (slack, b);
                // No slack is negative.
                if slack == 0 && preferred(b) {
                    break;
                }
            }
        }
        (to != a).then_some((least, to))
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Cost, Obstacle, cheapest};

    const NO_EDGE: Cost = 1 << 40;

    /// Costs as a matrix, from all different to nearly all equal, and from dense to sparse.
    fn graph(rng: &mut Rng, size: usize) -> Vec<Cost> {
        let (spread, missing) = ([2, 5, 50, 100_000][rng.usize(..4)], rng.f32());
        let places: Vec<Cost> = (0..size).map(|_| rng.i128(0..40) * rng.i128(0..2)).collect();
        let mut costs = vec![NO_EDGE; size * size];
        for (a, b) in (0..size).flat_map(|b| (0..b).map(move |a| (a, b))) {
            if rng.f32() > missing {
                costs[a * size + b] = rng.i128(0..spread) + (places[a] - places[b]).abs();
                costs[b * size + a] = costs[a * size + b];
            }
        }
        costs
    }

    #[test]
    fn it_costs_what_a_librarys_matching_costs_or_proves_that_there_is_none() {
        let mut rng = Rng::with_seed(1);
        for round in 0..1500 {
            let size = 2 * rng.usize(1..if round % 20 == 0 { 40 } else { 12 });
            let costs = graph(&mut rng, size);
            let cost = |a: usize, b: usize| costs[a * size + b];
            let total = |mates: &[usize]| (0..size).map(|a| cost(a, mates[a])).sum::<Cost>();
            let least = total(&integer_blossom::min_weight_perfect_matching(&costs, size));
            match cheapest(size, |a, b| Some(cost(a, b)).filter(|&cost| cost < NO_EDGE)) {
                Ok(mates) => {
                    assert!((0..size).all(|a| mates[mates[a]] == a));
                    assert!(least < NO_EDGE && total(&mates) == least, "graph {round}");
                }
                Err(Obstacle { stranded, barrier }) => {
                    assert!(least >= NO_EDGE && stranded.len() > barrier.len(), "graph {round}");
                    for b in (0..size).filter(|b| !stranded.contains(b) && !barrier.contains(b)) {
                        assert!(stranded.iter().all(|&a| cost(a, b) == NO_EDGE), "graph {round}");
                    }
                }
            }
        }
    }
}
