//! The search from one free vertex: a tree of edges without slack, unmatched and matched by turns.

use super::blossoms::{Blossom, Blossoms, Node};
use super::{Cost, Edge, Graph, Obstacle};

/// Where an outermost node is: an even number of edges from the root, an odd number, or outside.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Even,
    Odd,
    Outside,
}

/// What can happen next. Where several can, the one that ends the search soonest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    /// To a free vertex.
    Augment(Edge),
    /// To a matched node outside the tree.
    Grow(Edge),
    /// Between two even nodes.
    Shrink(Edge),
    /// An odd blossom whose dual is spent.
    Expand(Node),
}

/// An edge, with its slack.
#[derive(Clone, Copy)]
struct Candidate {
    slack: Cost,
    edge: Edge,
}

pub(super) struct Tree<'a, C> {
    graph: &'a mut Graph<C>,
    blossoms: &'a mut Blossoms,
    labels: Vec<Label>,
    /// For each node in the tree but the root, the edge from its parent.
    entries: Vec<Option<Edge>>,
    /// For each vertex that is not even, its best edge from an even one.
    reaching: Vec<Option<Candidate>>,
    /// For each even node, its best edge to those that were even before it.
    closing: Vec<Option<Candidate>>,
}

impl<'a, C: Fn(usize, usize) -> Option<Cost>> Tree<'a, C> {
    pub(super) fn new(graph: &'a mut Graph<C>, blossoms: &'a mut Blossoms) -> Tree<'a, C> {
        Tree {
            labels: vec![Label::Outside; blossoms.nodes()],
            entries: vec![None; blossoms.nodes()],
            reaching: vec![None; graph.duals.len()],
            closing: vec![None; blossoms.nodes()],
            graph,
            blossoms,
        }
    }

    pub(super) fn find_mate_for(mut self, root: usize) -> Result<(), Obstacle> {
        self.add_even(root, None);
        while let Some((change, step)) = self.next_step() {
            if change > 0 {
                self.move_duals(change);
            }
            match step {
                Step::Augment(edge) => {
                    self.augment(edge);
                    return Ok(());
                }
                Step::Grow(edge) => self.grow(edge),
                Step::Shrink(edge) => self.shrink(edge),
                Step::Expand(node) => self.expand(node),
            }
        }
        let with = |label| self.vertices().filter(|&it| self.label_of(it) == label).collect();
        Err(Obstacle { stranded: with(Label::Even), barrier: with(Label::Odd) })
    }

    fn vertices(&self) -> std::ops::Range<usize> {
        0..self.reaching.len()
    }

    fn label_of(&self, vertex: usize) -> Label {
        self.labels[self.blossoms.top(vertex)]
    }

    fn add_odd(&mut self, node: Node, entry: Edge) {
        (self.labels[node], self.entries[node]) = (Label::Odd, Some(entry));
    }

    fn add_even(&mut self, node: Node, entry: Option<Edge>) {
        (self.labels[node], self.entries[node]) = (Label::Even, entry);
        self.closing[node] = None;
        for to in self.vertices().filter(|&to| self.blossoms.top(to) != node) {
            let edge = self.blossoms.edge(node, to);
            let Some(slack) = self.graph.slack(edge) else { continue };
            let best = match self.labels[self.blossoms.top(to)] {
                Label::Even => &mut self.closing[node],
                Label::Odd | Label::Outside => &mut self.reaching[to],
            };
            if best.is_none_or(|best| slack < best.slack) {
                *best = Some(Candidate { slack, edge });
            }
        }
    }

    /// The step that needs the least change in the duals, and that change.
    fn next_step(&mut self) -> Option<(Cost, Step)> {
        let mut next: Option<(Cost, Step)> = None;
        let mut offer = |change, step| {
            if next.is_none_or(|next| (change, step) < next) {
                next = Some((change, step));
            }
        };
        for vertex in self.vertices().filter(|&it| self.label_of(it) == Label::Outside) {
            if let Some(Candidate { slack, edge }) = self.reaching[vertex] {
                let is_free = self.blossoms.mate(vertex).is_none();
                offer(slack, if is_free { Step::Augment(edge) } else { Step::Grow(edge) });
            }
        }
        for (node, label) in self.labels.iter().enumerate() {
            match (label, self.closing[node]) {
                (Label::Even, Some(best)) => offer(best.slack / 2, Step::Shrink(best.edge)),
                (Label::Odd, _) if self.blossoms.is_blossom(node) => {
                    offer(*self.blossoms.dual(node), Step::Expand(node));
                }
                _ => {}
            }
        }
        next
    }

    /// Raises even duals and lowers odd ones, which leaves the tree's own edges without slack.
    fn move_duals(&mut self, change: Cost) {
        for vertex in self.vertices() {
            match (self.label_of(vertex), &mut self.reaching[vertex]) {
                (Label::Even, _) => self.graph.duals[vertex] += change,
                (Label::Odd, _) => self.graph.duals[vertex] -= change,
                (Label::Outside, Some(best)) => best.slack -= change,
                (Label::Outside, None) => {}
            }
        }
        for (node, label) in self.labels.iter().enumerate() {
            match label {
                Label::Even => *self.blossoms.dual(node) += change,
                Label::Odd => *self.blossoms.dual(node) -= change,
                Label::Outside => continue,
            }
            if let Some(best) = &mut self.closing[node] {
                best.slack -= 2 * change;
            }
        }
    }

    /// Swaps matched and unmatched edges along the path from a free vertex to the root.
    fn augment(&mut self, last: Edge) {
        let path = self.path_to_root(last.0);
        let unmatched = path.iter().skip(1).step_by(2).filter_map(|&odd| self.entries[odd]);
        for (a, b) in unmatched.chain([last]) {
            self.blossoms.rebase(a);
            self.blossoms.rebase(b);
            self.blossoms.join((a, b));
        }
    }

    fn grow(&mut self, edge: Edge) {
        let odd = self.blossoms.top(edge.1);
        self.add_odd(odd, edge);
        let base = self.blossoms.base(odd);
        if let Some(mate) = self.blossoms.mate(base) {
            self.add_even(self.blossoms.top(mate), Some((base, mate)));
        }
    }

    /// Makes a blossom of the cycle that an edge closes.
    fn shrink(&mut self, (a, b): Edge) {
        let (mut down, mut up) = (self.path_to_root(a), self.path_to_root(b));
        let shared = down.iter().rev().zip(up.iter().rev()).take_while(|(a, b)| a == b).count();
        down.truncate(down.len() - shared + 1);
        down.reverse();
        up.truncate(up.len() - shared);

        let entry = self.entries[down[0]];
        let links = (down[1..].iter().filter_map(|&node| self.entries[node]))
            .chain([(a, b)])
            .chain(up.iter().filter_map(|&node| self.entries[node].map(reversed)))
            .collect();
        let children = [down, up].concat();
        let nearest = self.vertices().map(|to| self.nearest(&children, to)).collect();
        for &child in &children {
            self.labels[child] = Label::Outside;
        }
        let node = self.blossoms.form(Blossom { children, links, dual: 0, nearest });
        self.add_even(node, entry);
    }

    /// The vertex in any of `nodes` whose edge to `to` has the least slack.
    fn nearest(&self, nodes: &[Node], to: usize) -> u16 {
        let (mut least, mut nearest) = (Cost::MAX, self.blossoms.edge(nodes[0], to).0);
        for edge in nodes.iter().map(|&node| self.blossoms.edge(node, to)) {
            if let Some(slack) = self.graph.slack(edge).filter(|&slack| slack < least) {
                (least, nearest) = (slack, edge.0);
            }
        }
        nearest as u16
    }

    /// Puts in a blossom's place the children on the even way round from its entry to its base.
    fn expand(&mut self, node: Node) {
        let Some(entry) = self.entries[node] else { return };
        self.labels[node] = Label::Outside;
        let Blossom { children, links, .. } = self.blossoms.dissolve(node);
        let entered = self.blossoms.top(entry.1);
        let place = children.iter().position(|&child| child == entered).unwrap_or(0);
        let way: Vec<Edge> = match place % 2 {
            0 => links[..place].iter().rev().copied().map(reversed).collect(),
            _ => links[place..].to_vec(),
        };
        self.add_odd(entered, entry);
        for edges in way.chunks(2) {
            self.add_even(self.blossoms.top(edges[0].1), Some(edges[0]));
            self.add_odd(self.blossoms.top(edges[1].1), edges[1]);
        }
    }

    fn path_to_root(&self, vertex: usize) -> Vec<Node> {
        let parent = |&node: &Node| self.entries[node].map(|(from, _)| self.blossoms.top(from));
        std::iter::successors(Some(self.blossoms.top(vertex)), parent).collect()
    }
}

fn reversed((a, b): Edge) -> Edge {
    (b, a)
}
