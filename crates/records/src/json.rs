//! A record's JSON form. It is flat, so that no depth of variations can trouble a JSON parser.

use std::collections::BTreeMap;

use qishe_rules::gomoku::Fouls;
use qishe_rules::{GameKind, Variant};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Board, Move};
use crate::problem::{Cause, Fault};
use crate::record::play_text;
use crate::tags::Tags;
use crate::tree::{ROOT, Tree};
use crate::{Mark, Record};

const VERSION: u32 = 1;

/// `M` is a move: coordinates on the way out, and unchecked text on the way in.
#[derive(Serialize, Deserialize)]
pub(crate) struct JsonRecord<M> {
    version: Option<u32>,
    game: GameKind,
    rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fouls: Option<Fouls>,
    #[serde(default)]
    tags: BTreeMap<String, String>,
    start: Option<String>,
    moves: Vec<M>,
    #[serde(rename = "final", skip_deserializing)]
    end: String,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    variations: Vec<Variation<M>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<Comment>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Marked>,
}

#[derive(Serialize, Deserialize)]
struct Variation<M> {
    after: usize,
    moves: Vec<M>,
}

#[derive(Serialize, Deserialize)]
struct Comment {
    node: usize,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct Marked {
    node: usize,
    #[serde(flatten)]
    mark: Mark,
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl JsonRecord<Move> {
    pub(crate) fn of(record: &Record) -> JsonRecord<Move> {
        let tree = &record.tree;
        let moves: Vec<Move> = tree.main_line().collect();
        let mut end = record.start.clone();
        moves.iter().for_each(|&mv| end.play(mv));
        let firsts = (1..tree.len()).filter(|&at| tree.first_child(tree.parent(at)) != Some(at));
        let variation = |first| Variation {
            after: tree.parent(first),
            moves: tree.line(Some(first)).map(|(_, mv)| mv).collect(),
        };
        JsonRecord {
            version: Some(VERSION),
            game: record.game(),
            rule: Some(record.variant().rule_name().to_owned()),
            fouls: record.variant().fouls(),
            tags: record.tags.values.clone(),
            start: Some(record.start()),
            moves,
            end: end.to_string(),
            variations: firsts.map(variation).collect(),
            comments: tree
                .comments()
                .map(|(node, text)| Comment { node, text: text.into() })
                .collect(),
            marks: tree.all_marks().map(|(node, it)| Marked { node, mark: it.clone() }).collect(),
        }
    }
}

impl JsonRecord<String> {
    pub(crate) fn check(self) -> Result<Record, Fault> {
        if let Some(version) = self.version.filter(|&version| version != VERSION) {
            return Err(Cause::Unsupported.about(&format!("version {version}")));
        }
        let variant = Variant::new(self.game, self.rule.as_deref(), self.fouls)
            .map_err(|why| Cause::Unsupported.about(&why.to_string()))?;
        let start = Board::new(variant, self.start.as_deref())?;
        let mut tags = Tags::new(self.game);
        self.tags.iter().for_each(|(name, value)| tags.set(name, value));

        let mut lines = vec![Variation { after: ROOT, moves: self.moves }];
        lines.extend(self.variations);
        let mut branches: BTreeMap<_, _> = lines.iter().map(|line| (line.after, None)).collect();
        branches.insert(ROOT, Some(Box::new((start.clone(), 0))));
        let no_node = |node| Cause::Malformed.about(&format!("node {node}"));
        // The tree's node for each of the form's, which differ where passes were left out.
        let (mut tree, mut nodes) = (Tree::new(), vec![ROOT]);
        let mut played = Vec::new();
        for Variation { after, moves } in lines {
            let (mut board, mut ply) = *branches[&after].clone().ok_or_else(|| no_node(after))?;
            let mut at = nodes[after];
            for text in moves {
                ply += 1;
                play_text(&mut board, &text, &mut played)
                    .map_err(|why| Cause::from(why).about(&text).at_ply(ply))?;
                at = played.drain(..).fold(at, |at, mv| tree.push(at, mv));
                if let Some(branch) = branches.get_mut(&nodes.len()) {
                    *branch = Some(Box::new((board.clone(), ply)));
                }
                nodes.push(at);
            }
        }
        for Comment { node, text } in self.comments {
            tree.set_comment(*nodes.get(node).ok_or_else(|| no_node(node))?, &text);
        }
        let placed = |Marked { node, mark }: &Marked| {
            let checked = mark.checked(&start).ok_or_else(|| Cause::Malformed.about(&mark.at))?;
            Ok((*nodes.get(*node).ok_or_else(|| no_node(*node))?, checked))
        };
        tree.add_marks(self.marks.iter().map(placed).collect::<Result<Vec<_>, Fault>>()?);
        Ok(Record { start, tags, tree: tree.renumbered().0 })
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        JsonRecord::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        JsonRecord::<String>::deserialize(deserializer)?.check().map_err(D::Error::custom)
    }
}
