//! A game as a parser found it, before any of its moves is judged.

use qishe_rules::{Game, GameKind, Side, gomoku, xiangqi};

use super::algebraic::Dialect;
use crate::board::{Board, Move};
use crate::problem::Fault;
use crate::tags::Tags;
use crate::tree::{ROOT, Tree};
use crate::{Cause, Mark, pgn_marks, size};

/// A move as its file has it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Written<'a> {
    Move(Move),
    /// In any of the game's notations.
    Text(&'a str),
    /// A point that a binary format puts off every board.
    OffBoard,
}

impl Written<'_> {
    pub(super) fn xiangqi(from: Option<xiangqi::Square>, to: Option<xiangqi::Square>) -> Self {
        let mv = from.zip(to).map(|(from, to)| Move::Xiangqi(xiangqi::Move { from, to }));
        mv.map_or(Written::OffBoard, Written::Move)
    }

    /// A stone at a column and a row that count from 0 at the top left.
    pub(super) fn stone(size: u8, column: u8, row: u8) -> Self {
        if column >= size || row >= size {
            return Written::OffBoard;
        }
        Written::Move(Move::Stone(gomoku::Point { file: column, rank: size - 1 - row }))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step<'a> {
    pub(super) written: Written<'a>,
    /// Who the file says makes the move, in formats that say.
    pub(super) side: Option<Side>,
    ply: u32,
}

pub(super) struct Draft<'a> {
    pub(super) start: Board,
    pub(super) tags: Tags,
    pub(super) tree: Tree<Step<'a>>,
    pub(super) dialect: Dialect,
    /// Whether the format's writers disagree on whose win an Othello result means.
    pub(super) result_is_doubtful: bool,
    pub(super) warnings: Vec<Fault>,
    /// Comments are gathered apart, because a file may add to one any number of times.
    pub(super) comments: Vec<(usize, String)>,
    pub(super) marks: Vec<(usize, Mark)>,
    /// What the comments and marks come to. Past the limit they are counted and not kept.
    pub(super) text_bytes: usize,
}

impl<'a> Draft<'a> {
    pub(super) fn new(start: Board) -> Draft<'a> {
        Draft {
            tags: Tags::new(start.game()),
            start,
            tree: Tree::new(),
            dialect: Dialect::default(),
            result_is_doubtful: false,
            warnings: Vec::new(),
            comments: Vec::new(),
            marks: Vec::new(),
            text_bytes: 0,
        }
    }

    pub(super) fn gomoku(size: u8, goal: gomoku::Goal) -> Result<Draft<'a>, Fault> {
        Ok(Draft::new(Board::Gomoku(gomoku::Position::empty(size)?, goal.into())))
    }

    pub(super) fn push(&mut self, parent: usize, written: Written<'a>) -> Result<usize, Cause> {
        self.push_by(parent, written, None)
    }

    /// Every parser's moves come in here, so none goes on past a limit.
    pub(super) fn push_by(
        &mut self,
        parent: usize,
        written: Written<'a>,
        side: Option<Side>,
    ) -> Result<usize, Cause> {
        let ply = self.tree.mv(parent).map_or(0, |step| step.ply) + 1;
        size::check_plies(ply as usize)?;
        size::check_moves(self.tree.len())?;
        Ok(self.tree.push(parent, Step { written, side, ply }))
    }

    /// Adds moves one after another, and returns the last one's node.
    pub(super) fn push_line(
        &mut self,
        parent: usize,
        mut moves: impl Iterator<Item = Written<'a>>,
    ) -> Result<usize, Cause> {
        moves.try_fold(parent, |at, written| self.push(at, written))
    }

    pub(super) fn comment(&mut self, node: usize, text: &str) {
        let text = text.trim();
        if !text.is_empty() && self.has_room(text.len() - text.matches("\r\n").count()) {
            self.comments.push((node, text.to_owned()));
        }
    }

    /// A comment that may hold arrows and circles.
    pub(super) fn pgn_comment(&mut self, node: usize, text: &str) {
        let (text, marks) = pgn_marks::take(text, &self.start);
        self.comment(node, &text);
        marks.into_iter().for_each(|mark| self.mark(node, mark));
    }

    pub(super) fn mark(&mut self, node: usize, mark: Mark) {
        if self.has_room(size::mark_bytes(&mark)) {
            self.marks.push((node, mark));
        }
    }

    fn has_room(&mut self, bytes: usize) -> bool {
        self.text_bytes += bytes;
        size::check_text_bytes(self.text_bytes).is_ok()
    }

    pub(super) fn warn_once(&mut self, cause: Cause) {
        if self.warnings.iter().all(|warning| warning.cause != cause) {
            self.warnings.push(cause.into());
        }
    }

    /// Sets a Xiangqi start from pieces with their FEN letters. Binary formats are unreliable on
    /// who moves first, so the owner of the first piece to move does, and else `stated`.
    pub(super) fn set_pieces(
        &mut self,
        pieces: impl Iterator<Item = (xiangqi::Square, char)>,
        stated: Side,
    ) -> Result<(), Fault> {
        let mut letters = ['1'; 90];
        pieces.for_each(|(square, letter)| letters[square.index()] = letter);
        if letters == ['1'; 90] && self.tree.len() == 1 {
            let comment = self.comments.first().map_or("", |(_, text)| text);
            return Err(Cause::TextOnly.about(self.tags.get("Title").unwrap_or(comment)));
        }
        let red_moves = match self.tree.main_line().next().map(|step| step.written) {
            Some(Written::Move(Move::Xiangqi(mv))) if letters[mv.from.index()] != '1' => {
                letters[mv.from.index()].is_ascii_uppercase()
            }
            _ => stated == Side::First,
        };
        let ranks: Vec<String> = letters.chunks(9).rev().map(String::from_iter).collect();
        let fen = format!("{} {}", ranks.join("/"), if red_moves { 'w' } else { 'b' });
        let rule = xiangqi::Rule::default();
        self.start = Board::Xiangqi(xiangqi::Position::read(&fen, rule)?, rule);
        Ok(())
    }

    pub(super) fn usual(game: GameKind) -> Draft<'a> {
        Draft::new(Board::usual(game))
    }
}

/// Rebuilds a tree from nodes stored depth first, each saying if it has a child and a sibling.
pub(super) struct Preorder {
    parent: Option<usize>,
    awaiting_sibling: Vec<usize>,
}

impl Preorder {
    pub(super) fn new(has_moves: bool) -> Preorder {
        Preorder { parent: has_moves.then_some(ROOT), awaiting_sibling: Vec::new() }
    }

    /// The parent of the next node, until the tree is complete.
    pub(super) fn parent(&self) -> Option<usize> {
        self.parent
    }

    pub(super) fn awaits_sibling(&self) -> bool {
        !self.awaiting_sibling.is_empty()
    }

    pub(super) fn advance(&mut self, node: usize, has_child: bool, has_sibling: bool) {
        self.awaiting_sibling.extend(self.parent.filter(|_| has_sibling));
        self.parent = if has_child { Some(node) } else { self.awaiting_sibling.pop() };
    }
}

/// Takes `count` bytes off the front of a binary record.
pub(super) fn take<'a>(bytes: &mut &'a [u8], count: usize) -> Result<&'a [u8], Fault> {
    bytes.split_off(..count).ok_or_else(|| Cause::Truncated.into())
}

/// A little-endian number of up to four bytes.
pub(super) fn number(bytes: &[u8]) -> usize {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}
