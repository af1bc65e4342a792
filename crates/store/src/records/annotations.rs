//! What a record says besides its main line and players, so that two records of one game can be
//! compared.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use qishe_records::{Mark, NodeId, Record, text_key};

/// The fingerprint has matched these already, under any spelling.
const PLAYER_TAGS: [&str; 3] = ["Red", "Black", "White"];

/// A node, named alike in all records with its main line: there by its ply, and elsewhere by a hash
/// of the moves that lead to it.
type Path = u64;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Remarks {
    /// Without white space, which formats lay out differently.
    comment: String,
    /// In order.
    marks: Vec<Mark>,
}

/// A record's tags, variations, comments and marks.
#[derive(Clone, Debug)]
pub struct Annotations {
    tags: HashMap<String, String>,
    /// Every node of a variation, and those of the main line that have remarks.
    nodes: HashMap<Path, Remarks>,
}

impl Annotations {
    pub fn of(record: &Record) -> Annotations {
        let tags = record.tags().filter(|(name, _)| !PLAYER_TAGS.contains(name));
        let tags = tags.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        let plies = record.moves().len();
        let mut nodes = HashMap::new();
        for (node, path) in paths(record, plies).into_iter().enumerate() {
            let comment = record.comment(NodeId(node)).unwrap_or_default();
            let marks = record.marks(NodeId(node)).to_vec();
            if node > plies || !comment.is_empty() || !marks.is_empty() {
                let comment = comment.split_whitespace().collect();
                nodes.insert(path, Remarks { comment, marks });
            }
        }
        Annotations { tags, nodes }
    }

    /// Whether `other`, of the same game, says nothing that these do not.
    pub(super) fn include(&self, other: &Annotations) -> bool {
        let has_tag = |(name, value): (&String, &String)| {
            self.tags.get(name).is_some_and(|own| says_as_much(name, own, value))
        };
        let has_node = |(path, theirs): (&Path, &Remarks)| {
            self.nodes.get(path).is_some_and(|own| {
                own.comment.starts_with(&theirs.comment)
                    && theirs.marks.iter().all(|mark| own.marks.binary_search(mark).is_ok())
            })
        };
        other.tags.iter().all(has_tag) && other.nodes.iter().all(has_node)
    }

    pub(super) fn has_same_notes(&self, other: &Annotations) -> bool {
        self.nodes == other.nodes
    }
}

/// A day says as much as its month or its year.
fn says_as_much(tag: &str, own: &str, other: &str) -> bool {
    text_key(own) == text_key(other) || (tag == "Date" && own.starts_with(other))
}

/// By node. A node's number is higher than its parent's.
fn paths(record: &Record, plies: usize) -> Vec<Path> {
    let mut paths: Vec<Path> = (0..=record.move_count() as Path).collect();
    if record.move_count() == plies {
        return paths;
    }
    for parent in 0..paths.len() {
        let children = record.next_moves(NodeId(parent)).unwrap_or_default();
        for (NodeId(child), mv) in children.into_iter().filter(|(child, _)| child.0 > plies) {
            let mut hasher = DefaultHasher::new();
            (paths[parent], mv).hash(&mut hasher);
            paths[child] = hasher.finish();
        }
    }
    paths
}
