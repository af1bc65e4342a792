//! A repertoire: the moves that someone means to play with one side, and the replies that they are
//! ready for. A move belongs to its position, so mirrored and transposed lines are the same lines.

use std::collections::{BTreeSet, HashSet, VecDeque};

use qishe_rules::{AnyLine, Canonical, Game, Line, Side, each_game};

use crate::LineStep;
use crate::explorer::{Counts, OpeningName, continuations, key_at_end};

/// A position's canonical key, and the number that a move has there.
pub type Edge = (u64, u16);

#[derive(Clone, Debug, Default)]
pub struct Repertoire(BTreeSet<Edge>);

/// A move of the repertoire, as it is played on some board.
#[derive(Clone, Debug)]
pub struct Branch {
    pub edge: Edge,
    /// The key of the position that it leads to.
    pub to: u64,
    pub mover: Side,
    pub step: LineStep,
    pub opening: Option<OpeningName>,
}

#[derive(Clone, Debug)]
pub struct Node {
    /// Its place among the nodes, or `None` for a first move.
    pub parent: Option<usize>,
    pub branch: Branch,
    /// Whether an earlier node reaches its position, and has the moves that follow.
    pub transposes: bool,
}

/// The last position of a game that a repertoire has.
#[derive(Clone, Debug)]
pub struct Departure {
    /// How many moves lead to it.
    pub plies: usize,
    pub mover: Side,
    /// None if the repertoire ends there.
    pub expected: Vec<LineStep>,
}

pub fn edges(line: &AnyLine) -> Vec<Edge> {
    fn of<G: Game>(line: &Line<G>) -> Vec<Edge> {
        let canonical = line.history().map(|(position, mv)| (Canonical::of(&position), mv));
        canonical.map(|(position, mv)| (position.key(), position.number(mv))).collect()
    }
    each_game!(line, line => of(line))
}

/// `mv` must be legal there.
fn after(line: &AnyLine, mv: &str) -> AnyLine {
    let mut next = line.clone();
    next.play_unchecked(mv).expect("a legal move is readable");
    next
}

impl FromIterator<Edge> for Repertoire {
    fn from_iter<I: IntoIterator<Item = Edge>>(edges: I) -> Repertoire {
        Repertoire(edges.into_iter().collect())
    }
}

impl Repertoire {
    /// Its moves at the end of `line`.
    pub fn branches(&self, line: &AnyLine) -> Vec<Branch> {
        let key = key_at_end(line);
        let branch = |&edge: &Edge| {
            let mut counts = Counts::default();
            counts.add(edge.1, None, 1);
            let played = continuations(line, &counts).pop()?;
            let to = key_at_end(&after(line, &played.mv));
            let step = LineStep { mv: played.mv, notation: played.notation };
            Some(Branch { edge, to, mover: line.turn(), step, opening: played.opening })
        };
        self.0.range((key, 0)..=(key, u16::MAX)).filter_map(branch).collect()
    }

    /// Every move that can be reached from `start`, each once, and a parent before its children.
    pub fn tree(&self, start: &AnyLine) -> Vec<Node> {
        let (mut nodes, mut reached) = (Vec::new(), HashSet::from([key_at_end(start)]));
        let mut lines = VecDeque::from([(None, start.clone())]);
        while let Some((parent, line)) = lines.pop_front() {
            for branch in self.branches(&line) {
                let transposes = !reached.insert(branch.to);
                if !transposes {
                    lines.push_back((Some(nodes.len()), after(&line, &branch.step.mv)));
                }
                nodes.push(Node { parent, branch, transposes });
            }
        }
        nodes
    }

    /// Where `game` left it for good. `start` is the line before the game's first move.
    pub fn departure(
        &self,
        start: &AnyLine,
        game: &AnyLine,
        moves: &[String],
    ) -> Option<Departure> {
        let ends = self.tree(start).into_iter().map(|node| node.branch.to);
        let known: HashSet<u64> = ends.chain(self.0.iter().map(|edge| edge.0)).collect();
        let keys = edges(game).into_iter().map(|edge| edge.0).chain([key_at_end(game)]);
        let (plies, _) = keys.enumerate().filter(|(_, key)| known.contains(key)).last()?;
        let mut line = start.clone();
        moves[..plies].iter().try_for_each(|mv| line.play_unchecked(mv)).ok()?;
        let expected = self.branches(&line).into_iter().map(|branch| branch.step).collect();
        Some(Departure { plies, mover: line.turn(), expected })
    }
}

/// The positions of `tree` from which one of `goals` can be reached, those included.
pub fn leading_to(tree: &[Node], mut goals: HashSet<u64>) -> HashSet<u64> {
    loop {
        let known = goals.len();
        for Node { branch, .. } in tree.iter().rev() {
            if goals.contains(&branch.to) {
                goals.insert(branch.edge.0);
            }
        }
        if goals.len() == known {
            return goals;
        }
    }
}
