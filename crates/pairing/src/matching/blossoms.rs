//! The matching so far, and its blossoms: odd cycles that count as one vertex, and may nest.

use super::{Cost, Edge};

/// A vertex, or from the number of vertices up, a blossom.
pub(super) type Node = usize;

#[derive(Clone, Default)]
pub(super) struct Blossom {
    /// The nodes of the cycle. The first holds the base: the one vertex not matched within.
    pub(super) children: Vec<Node>,
    /// From each child to the next. Those at odd places are matched.
    pub(super) links: Vec<Edge>,
    pub(super) dual: Cost,
    /// For each vertex outside, the one inside whose edge to it has the least slack. The duals
    /// inside only ever move together, so this holds for as long as the blossom does.
    pub(super) nearest: Vec<u16>,
}

pub(super) struct Blossoms {
    mates: Vec<Option<usize>>,
    /// The outermost node that holds each vertex.
    tops: Vec<Node>,
    parents: Vec<Option<Node>>,
    /// By node. A vertex's, and an unused one, has no children.
    blossoms: Vec<Blossom>,
    unused: Vec<Node>,
}

impl Blossoms {
    pub(super) fn new(vertices: usize) -> Blossoms {
        // Each blossom takes in at least two more vertices.
        let nodes = vertices + vertices / 2;
        Blossoms {
            mates: vec![None; vertices],
            tops: (0..vertices).collect(),
            parents: vec![None; nodes],
            blossoms: vec![Blossom::default(); nodes],
            unused: (vertices..nodes).collect(),
        }
    }

    pub(super) fn nodes(&self) -> usize {
        self.parents.len()
    }

    pub(super) fn mate(&self, vertex: usize) -> Option<usize> {
        self.mates[vertex]
    }

    pub(super) fn join(&mut self, (a, b): Edge) {
        (self.mates[a], self.mates[b]) = (Some(b), Some(a));
    }

    pub(super) fn top(&self, vertex: usize) -> Node {
        self.tops[vertex]
    }

    pub(super) fn is_blossom(&self, node: Node) -> bool {
        node >= self.tops.len()
    }

    pub(super) fn dual(&mut self, node: Node) -> &mut Cost {
        &mut self.blossoms[node].dual
    }

    pub(super) fn base(&self, mut node: Node) -> usize {
        while let Some(&first) = self.blossoms[node].children.first() {
            node = first;
        }
        node
    }

    /// The edge with the least slack from `node` to a vertex outside it.
    #[inline]
    pub(super) fn edge(&self, node: Node, to: usize) -> Edge {
        (self.blossoms[node].nearest.get(to).map_or(node, |&from| from.into()), to)
    }

    pub(super) fn form(&mut self, blossom: Blossom) -> Node {
        let node = self.unused.pop().expect("there is a node for every two vertices");
        for &child in &blossom.children {
            self.parents[child] = Some(node);
        }
        for top in &mut self.tops {
            *top = self.parents[*top].unwrap_or(*top);
        }
        self.blossoms[node] = blossom;
        node
    }

    /// Makes an outermost blossom's children outermost.
    pub(super) fn dissolve(&mut self, node: Node) -> Blossom {
        let blossom = std::mem::take(&mut self.blossoms[node]);
        self.unused.push(node);
        for &child in &blossom.children {
            self.parents[child] = None;
            let mut within = vec![child];
            while let Some(node) = within.pop() {
                within.extend(&self.blossoms[node].children);
                if !self.is_blossom(node) {
                    self.tops[node] = child;
                }
            }
        }
        blossom
    }

    /// Rematches the inside of the outermost node that holds `vertex`, to leave that vertex as its
    /// base. The caller gives it a mate.
    pub(super) fn rebase(&mut self, vertex: usize) {
        let mut pending = vec![(self.top(vertex), vertex)];
        while let Some((outermost, mut child)) = pending.pop() {
            while let Some(node) = self.parents[child].filter(|_| child != outermost) {
                let Blossom { children, links, .. } = &mut self.blossoms[node];
                let place = children.iter().position(|&it| it == child).unwrap_or(0);
                children.rotate_left(place);
                links.rotate_left(place);
                for place in (1..links.len()).step_by(2) {
                    let (a, b) = links[place];
                    if self.mates[a] != Some(b) {
                        (self.mates[a], self.mates[b]) = (Some(b), Some(a));
                        pending.extend([(children[place], a), (children[place + 1], b)]);
                    }
                }
                child = node;
            }
        }
    }
}
