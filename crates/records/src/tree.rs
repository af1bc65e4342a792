//! A tree of moves with comments, kept in one list so that no depth can overflow the stack.

use std::collections::BTreeMap;
use std::iter::successors;

use crate::Mark;
use crate::characters::tidy_comment;

/// The node before the first move. It is nobody's child, so as a link it means "none".
pub(crate) const ROOT: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Node<M> {
    mv: Option<M>,
    parent: u32,
    first_child: u32,
    last_child: u32,
    next_sibling: u32,
    comment: Option<Box<str>>,
}

impl<M> Node<M> {
    fn new(parent: usize, mv: Option<M>) -> Node<M> {
        let parent = parent as u32;
        Node { mv, parent, first_child: 0, last_child: 0, next_sibling: 0, comment: None }
    }
}

/// A node's first child continues its line, and the others begin variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tree<M> {
    nodes: Vec<Node<M>>,
    /// By node. Few have any.
    marks: BTreeMap<usize, Vec<Mark>>,
}

fn link(node: u32) -> Option<usize> {
    (node != 0).then_some(node as usize)
}

impl<M: Copy> Tree<M> {
    pub(crate) fn new() -> Tree<M> {
        Tree { nodes: vec![Node::new(ROOT, None)], marks: BTreeMap::new() }
    }

    /// The number of nodes, the root included.
    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Adds `mv` as the last child of `parent`.
    pub(crate) fn push(&mut self, parent: usize, mv: M) -> usize {
        let node = self.nodes.len();
        self.nodes.push(Node::new(parent, Some(mv)));
        self.adopt(parent, node);
        node
    }

    fn adopt(&mut self, parent: usize, child: usize) {
        match link(std::mem::replace(&mut self.nodes[parent].last_child, child as u32)) {
            Some(elder) => self.nodes[elder].next_sibling = child as u32,
            None => self.nodes[parent].first_child = child as u32,
        }
        self.nodes[child].next_sibling = 0;
    }

    /// Leaves `parent` with just these of its children, in this order.
    pub(crate) fn set_children(&mut self, parent: usize, children: &[usize]) {
        (self.nodes[parent].first_child, self.nodes[parent].last_child) = (0, 0);
        children.iter().for_each(|&child| self.adopt(parent, child));
    }

    /// Makes `child` the one that continues its parent's line.
    pub(crate) fn put_first(&mut self, child: usize) {
        let parent = self.parent(child);
        let mut children: Vec<usize> = self.children(parent).collect();
        children.sort_by_key(|&other| other != child);
        self.set_children(parent, &children);
    }

    pub(crate) fn mv(&self, node: usize) -> Option<M> {
        self.nodes[node].mv
    }

    pub(crate) fn parent(&self, node: usize) -> usize {
        self.nodes[node].parent as usize
    }

    pub(crate) fn next_sibling(&self, node: usize) -> Option<usize> {
        link(self.nodes[node].next_sibling)
    }

    pub(crate) fn first_child(&self, node: usize) -> Option<usize> {
        link(self.nodes[node].first_child)
    }

    pub(crate) fn children(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The nodes with their moves, from `first` to the end of its line.
    pub(crate) fn line(&self, first: Option<usize>) -> impl Iterator<Item = (usize, M)> + '_ {
        successors(first, |&node| self.first_child(node))
            .filter_map(|node| Some((node, self.mv(node)?)))
    }

    pub(crate) fn main_line(&self) -> impl Iterator<Item = M> + '_ {
        self.line(self.first_child(ROOT)).map(|(_, mv)| mv)
    }

    /// The moves from the start to `node`.
    pub(crate) fn path(&self, node: usize) -> Vec<M> {
        let upwards = successors(Some(node), |&node| Some(self.parent(node)));
        let mut moves: Vec<M> = upwards.map_while(|node| self.mv(node)).collect();
        moves.reverse();
        moves
    }

    /// The plies of the longest line.
    pub(crate) fn depth(&self) -> usize {
        let mut plies = vec![0u32];
        (1..self.len()).for_each(|node| plies.push(plies[self.parent(node)] + 1));
        plies.into_iter().max().unwrap_or(0) as usize
    }

    pub(crate) fn has_variations(&self) -> bool {
        self.nodes.iter().any(|node| node.next_sibling != 0)
    }

    pub(crate) fn comment(&self, node: usize) -> Option<&str> {
        self.nodes[node].comment.as_deref()
    }

    pub(crate) fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        (0..self.len()).filter_map(|node| Some((node, self.comment(node)?)))
    }

    pub(crate) fn set_comment(&mut self, node: usize, text: &str) {
        let text = tidy_comment(text);
        self.nodes[node].comment = (!text.is_empty()).then(|| text.into());
    }

    pub(crate) fn marks(&self, node: usize) -> &[Mark] {
        self.marks.get(&node).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn all_marks(&self) -> impl Iterator<Item = (usize, &Mark)> {
        self.marks.iter().flat_map(|(&node, marks)| marks.iter().map(move |mark| (node, mark)))
    }

    /// Each node's marks are kept in order, so that equal records compare equal.
    pub(crate) fn add_marks(&mut self, marks: impl IntoIterator<Item = (usize, Mark)>) {
        marks.into_iter().for_each(|(node, mark)| self.marks.entry(node).or_default().push(mark));
        for marks in self.marks.values_mut() {
            marks.sort();
            marks.dedup();
        }
    }

    pub(crate) fn set_marks(&mut self, node: usize, marks: Vec<Mark>) {
        self.marks.remove(&node);
        self.add_marks(marks.into_iter().map(|mark| (node, mark)));
    }

    /// The tree numbered line by line: the main line, then the variations in the order of the
    /// nodes that they leave. Also gives each new node's old number. Unlinked nodes are dropped.
    pub(crate) fn renumbered(&self) -> (Tree<M>, Vec<usize>) {
        let (mut tree, mut old) = (Tree::new(), vec![ROOT]);
        let mut at = ROOT;
        while at < tree.len() {
            tree.nodes[at].comment.clone_from(&self.nodes[old[at]].comment);
            tree.marks.extend(self.marks.get(&old[at]).map(|marks| (at, marks.clone())));
            for first in self.children(old[at]).skip(usize::from(at != ROOT)) {
                self.line(Some(first)).fold(at, |parent, (node, mv)| {
                    old.push(node);
                    tree.push(parent, mv)
                });
            }
            at += 1;
        }
        (tree, old)
    }
}
