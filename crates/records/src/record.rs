//! A recorded game: its start, its tags, and a tree of legal moves with comments.

use qishe_rules::{AnyLine, BadPosition, Game, GameKind, MoveError, Side, Variant};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use thiserror::Error;

use crate::board::{Board, Move};
use crate::conventions::CONVENTIONS;
use crate::tags::{Tags, player_tag};
use crate::tree::{ROOT, Tree};
use crate::{Cause, GameResult, Mark, date, player_key, size};

/// A place in a record's tree. 0 is the start and 1 to n are the plies of the main line; the
/// variations follow in the order of the JSON form. An edit to the moves may renumber them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId(pub usize);

impl NodeId {
    /// The position before the first move.
    pub const START: NodeId = NodeId(ROOT);
}

/// Why a record could not be built or edited.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it")]
pub enum EditError {
    #[error(transparent)]
    Position(#[from] BadPosition),
    #[error("cannot play {text:?} at ply {ply}: {why}")]
    Move { ply: usize, text: String, why: MoveError },
    #[error("the record has no move numbered {}", .0.0)]
    NoSuchNode(NodeId),
    #[error("the record cannot take that: {0}")]
    OverLimit(#[from] Cause),
    #[error("{0:?} is not a day of the calendar")]
    NoSuchDate(String),
    #[error("the mark at {0:?} is off the board, or lacks what its shape needs")]
    BadMark(String),
}

/// A game with its variations and comments. Every move in it is legal where it stands; rules that
/// need the history, such as repetition, are not applied.
///
/// With serde it has the versioned JSON form, which holds everything and is checked when read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) start: Board,
    pub(crate) tags: Tags,
    /// Always numbered as [`NodeId`] describes, so equal records compare equal.
    pub(crate) tree: Tree<Move>,
}

impl Record {
    /// A record of `moves`, in any notation, from `start` or else from the game's usual start.
    /// It is held to no limit, so that any game that was played has one.
    pub fn new(
        variant: Variant,
        start: Option<&str>,
        moves: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Record, EditError> {
        let start = Board::new(variant, start)?;
        let mut record = Record { start, tags: Tags::new(variant.game()), tree: Tree::new() };
        let played = record.play(ROOT, moves)?.1;
        played.into_iter().fold(ROOT, |at, mv| record.tree.push(at, mv));
        Ok(record)
    }

    /// The game and its rule.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// Which game it is.
    pub fn game(&self) -> GameKind {
        self.start.game()
    }

    /// The position before the first move, in its text form.
    pub fn start(&self) -> String {
        self.start.to_string()
    }

    /// The moves of the main line in coordinates, passes included.
    pub fn moves(&self) -> Vec<String> {
        self.tree.main_line().map(|mv| mv.to_string()).collect()
    }

    /// The main line as the rules see it.
    pub fn main_line(&self) -> AnyLine {
        self.start.line(self.tree.main_line())
    }

    /// Every tag by name. `Red`, `Black` and `White` name who played that colour.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.values.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// One tag, such as `Event`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Sets a tag, or removes it if `value` is empty. Names, dates and results are normalised.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.set(name, value);
    }

    /// Sets a tag that someone has typed. Unlike [`Record::set_tag`], it refuses a date that
    /// cannot be and whatever would take the record past a limit.
    pub fn try_set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        [name, value].into_iter().try_for_each(size::check_tag)?;
        if self.tags.spelling(name) == "Date" && date::is_impossible(value) {
            return Err(EditError::NoSuchDate(value.to_owned()));
        }
        let mut tags = self.tags.clone();
        tags.set(name, value);
        if tags.values.len() > self.tags.values.len() {
            size::check_tags(tags.values.len())?;
        }
        self.check_room(self.tags.bytes(), tags.bytes())?;
        self.tags = tags;
        Ok(())
    }

    /// Who played `side`.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.tag(player_tag(self.game(), side))
    }

    /// Names who played `side`.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.set_tag(player_tag(self.game(), side), name);
    }

    /// The `Date` tag if it is a clear date: `YYYY-MM-DD`, `YYYY-MM` or `YYYY`.
    pub fn date(&self) -> Option<&str> {
        self.tag("Date").filter(|text| date::iso(text).is_some())
    }

    /// The `Result` tag if it names a winner or a draw.
    pub fn result(&self) -> Option<GameResult> {
        self.tags.result()
    }

    /// The number of moves in the whole tree, which is also the highest [`NodeId`].
    pub fn move_count(&self) -> usize {
        self.tree.len() - 1
    }

    /// The moves that follow `node`, each with the node that it leads to. The first continues the
    /// line and the others begin variations.
    pub fn next_moves(&self, node: NodeId) -> Result<Vec<(NodeId, String)>, EditError> {
        let entry = |child| Some((NodeId(child), self.tree.mv(child)?.to_string()));
        Ok(self.tree.children(self.find(node)?).filter_map(entry).collect())
    }

    /// The node before the move of `node`. The start has none.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.find(node).ok().filter(|&at| at != ROOT).map(|at| NodeId(self.tree.parent(at)))
    }

    /// The line from the start to `node`.
    pub fn line_to(&self, node: NodeId) -> Result<AnyLine, EditError> {
        Ok(self.start.line(self.tree.path(self.find(node)?).into_iter()))
    }

    /// The comment after the move of `node`. The start's is on the whole game.
    pub fn comment(&self, node: NodeId) -> Option<&str> {
        self.tree.comment(self.find(node).ok()?)
    }

    /// Sets a comment, or removes it if `text` is empty.
    pub fn set_comment(&mut self, node: NodeId, text: &str) -> Result<(), EditError> {
        let node = self.find(node)?;
        size::check_comment(text)?;
        self.check_room(self.tree.comment(node).map_or(0, str::len), text.len())?;
        self.tree.set_comment(node, text);
        Ok(())
    }

    /// The labels and marks on the board after the move of `node`.
    pub fn marks(&self, node: NodeId) -> &[Mark] {
        self.tree.marks(node.0)
    }

    /// Replaces the labels and marks of `node`.
    pub fn set_marks(&mut self, node: NodeId, marks: &[Mark]) -> Result<(), EditError> {
        let node = self.find(node)?;
        let checked = |it: &Mark| {
            it.text.as_deref().map_or(Ok(()), size::check_tag)?;
            it.checked(&self.start).ok_or_else(|| EditError::BadMark(it.at.clone()))
        };
        let marks = marks.iter().map(checked).collect::<Result<Vec<_>, _>>()?;
        let bytes = |marks: &[Mark]| marks.iter().map(size::mark_bytes).sum();
        self.check_room(bytes(self.tree.marks(node)), bytes(&marks))?;
        self.tree.set_marks(node, marks);
        Ok(())
    }

    /// Plays `moves`, in any notation, after `node`, and returns the node that they reach. Moves
    /// that are there already are followed; a new one begins a variation if the line goes on.
    /// A refused move, or one past a limit, leaves the record as it was.
    pub fn add_moves(
        &mut self,
        node: NodeId,
        moves: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<NodeId, EditError> {
        let mut at = self.find(node)?;
        let (before, played) = self.play(at, moves)?;
        let mut new = &played[..];
        while let [mv, rest @ ..] = new
            && let Some(child) = self.tree.children(at).find(|&it| self.tree.mv(it) == Some(*mv))
        {
            (at, new) = (child, rest);
        }
        if !new.is_empty() {
            size::check_plies(before + played.len())?;
            size::check_moves(self.move_count() + new.len())?;
        }
        let at = new.iter().fold(at, |at, &mv| self.tree.push(at, mv));
        Ok(self.renumber(at))
    }

    /// Removes the move of `node` and all that follows it, and returns the node before it.
    pub fn delete(&mut self, node: NodeId) -> Result<NodeId, EditError> {
        let node =
            self.find(node).ok().filter(|&at| at != ROOT).ok_or(EditError::NoSuchNode(node))?;
        let parent = self.tree.parent(node);
        let others: Vec<usize> = self.tree.children(parent).filter(|&at| at != node).collect();
        self.tree.set_children(parent, &others);
        Ok(self.renumber(parent))
    }

    /// Makes the line through `node` the main line, and returns the node's new number.
    pub fn promote(&mut self, node: NodeId) -> Result<NodeId, EditError> {
        let mut at = self.find(node)?;
        while at != ROOT {
            self.tree.put_first(at);
            at = self.tree.parent(at);
        }
        Ok(self.renumber(node.0))
    }

    /// 32 hex digits that two records share when they have the same start, main line and players,
    /// whatever their format or the spelling of the names. It may be stored.
    pub fn fingerprint(&self) -> String {
        let start = self.start();
        let without_counters = start.split(" - - ").next().unwrap_or_default();
        let [first, second] = Side::ALL.map(|side| player_key(self.player(side).unwrap_or("")));
        let moves = self.moves().join(" ");
        let text = [self.game().name(), without_counters, &moves, &first, &second].join("\n");
        Sha256::digest(text)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// The result that the end of the main line shows, in the games whose boards settle it.
    pub(crate) fn result_on_board(&self) -> Option<GameResult> {
        let outcome =
            CONVENTIONS[self.game()].board_gives_result.then(|| self.main_line().outcome())??;
        Some(outcome.winner.map_or(GameResult::Draw, GameResult::Win))
    }

    /// The plies up to `node`, and what `moves` come to after it.
    fn play(
        &self,
        node: usize,
        moves: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(usize, Vec<Move>), EditError> {
        let path = self.tree.path(node);
        let (mut board, mut played) = (self.start.clone(), Vec::new());
        path.iter().for_each(|&mv| board.play(mv));
        for text in moves {
            let (ply, text) = (path.len() + played.len() + 1, text.as_ref().trim());
            let refuse = |why| EditError::Move { ply, text: text.to_owned(), why };
            play_text(&mut board, text, &mut played).map_err(refuse)?;
        }
        Ok((path.len(), played))
    }

    /// Text that does not grow is let through, so a record past the limit can be cut down.
    fn check_room(&self, old_bytes: usize, new_bytes: usize) -> Result<(), Cause> {
        match new_bytes.saturating_sub(old_bytes) {
            0 => Ok(()),
            growth => size::check_text_bytes(self.text_bytes() + growth),
        }
    }

    fn find(&self, node: NodeId) -> Result<usize, EditError> {
        if node.0 < self.tree.len() { Ok(node.0) } else { Err(EditError::NoSuchNode(node)) }
    }

    fn renumber(&mut self, node: usize) -> NodeId {
        let old;
        (self.tree, old) = self.tree.renumbered();
        NodeId(old.iter().position(|&was| was == node).unwrap_or(ROOT))
    }
}

/// Makes the move that `text` names, after a forced pass that was left out, and lists both.
pub(crate) fn play_text(
    board: &mut Board,
    text: &str,
    played: &mut Vec<Move>,
) -> Result<(), MoveError> {
    let mv = match board {
        Board::Xiangqi(position, rule) => Move::Xiangqi(position.read_move(*rule, text)?),
        Board::Gomoku(..) | Board::Othello(_) => Move::read(board.game(), text)?,
    };
    let pass = (mv != Move::Pass && board.must_pass()).then_some(Move::Pass);
    for mv in pass.into_iter().chain([mv]) {
        board.check(mv)?;
        board.play(mv);
        played.push(mv);
    }
    Ok(())
}
