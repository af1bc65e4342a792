//! One game's text, sorted into tags, moves and comments, before the game is known.

use std::ops::Range;

use qishe_rules::Colour;

use super::position::Setup;
use super::prose::Certainty;
use super::words::Shape;
use crate::characters::half_width;
use crate::problem::Fault;
use crate::{Cause, MOST_MOVES, MOST_PLIES};

/// Enough for the largest record: a move may have a number, a comment and brackets.
const MOST_ENTRIES: usize = 4 * MOST_MOVES + MOST_PLIES;

pub(super) enum Item {
    /// Where in [`Sheet::texts`] the move is, and the colour that was named before it.
    Move(Shape, Range<usize>, Option<Colour>),
    Number(Number),
    Comment(String),
    /// Prose without braces. It becomes a comment once the main line is known.
    Remark,
    Open,
    Close,
    /// The heading of a numbered variation, and the number of the one that it leaves.
    Branch {
        number: usize,
        parent: usize,
    },
}

/// A move number. In `3. …… 马2进3` it is that of the round's second move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Number {
    pub(super) value: usize,
    pub(super) is_second: bool,
}

/// An item with its place in the text.
pub(super) struct Entry {
    pub(super) item: Item,
    /// In [`Sheet::source`].
    pub(super) span: Range<usize>,
    /// In the file, from 1.
    pub(super) line: usize,
    pub(super) certainty: Certainty,
    pub(super) in_variation: bool,
}

/// How a sheet's tags were written.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Heading {
    #[default]
    None,
    Pgn,
    Labelled,
    Wxf,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub(super) heading: Heading,
    pub(super) tags: Vec<(String, String)>,
    pub(super) setup: Option<Setup>,
    pub(super) entries: Vec<Entry>,
    /// The lines of moves and prose, as they were written.
    pub(super) source: String,
    /// Every move's text, one after another.
    pub(super) texts: String,
    /// The result that closed the moves.
    pub(super) result: Option<String>,
    pub(super) fault: Option<Fault>,
    pub(super) warnings: Vec<Fault>,
    /// The words that may be the main line's so far.
    pub(super) plies: usize,
    /// Those of them that are on a numbered line, or on a line of nothing else.
    pub(super) firm_plies: usize,
    /// The open variations.
    pub(super) depth: usize,
    pub(super) last_number: usize,
    /// What follows the digits of its first number.
    pub(super) number_mark: Option<char>,
    /// The entry that holds the result, as prose in case the moves go on.
    pub(super) result_entry: Option<usize>,
    /// Whether its first number has no dot, so that the others need none.
    pub(super) has_bare_numbers: bool,
    /// Whether prose stands among its moves.
    pub(super) has_commentary: bool,
    /// Whether its first line of moves has commas between them.
    pub(super) has_commas: Option<bool>,
}

impl Sheet {
    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = (Shape, &str)> {
        self.entries.iter().filter_map(|entry| match &entry.item {
            Item::Move(shape, at, _) => Some((*shape, &self.texts[at.clone()])),
            _ => None,
        })
    }

    /// Whether it has moves and no result yet.
    pub(super) fn is_under_way(&self) -> bool {
        self.plies > 0 && self.result.is_none()
    }

    /// Whether a word that stands where a move should is taken for a damaged one.
    pub(super) fn awaits_moves(&self) -> bool {
        self.result.is_none() && self.is_record()
    }

    /// Whether it is a game, and not only prose with a colon in it.
    pub(super) fn is_record(&self) -> bool {
        let has_header = match self.heading {
            Heading::None => false,
            Heading::Labelled => self.tag("Black").is_some(),
            Heading::Pgn | Heading::Wxf => true,
        };
        has_header || self.plies > 0 || self.setup.is_some()
    }

    /// Keeps a move's text, and says where.
    pub(super) fn keep_text(&mut self, shape: Shape, text: &str) -> Range<usize> {
        let from = self.texts.len();
        match shape {
            Shape::Relative | Shape::Unreadable => self.texts.push_str(text),
            _ => self.texts.extend(text.chars().map(half_width)),
        }
        from..self.texts.len()
    }

    pub(super) fn push(
        &mut self,
        item: Item,
        span: Range<usize>,
        line: usize,
        certainty: Certainty,
    ) {
        if self.entries.len() >= MOST_ENTRIES {
            return self.fail(Cause::TooManyMoves { limit: MOST_MOVES as u64 }.into());
        }
        self.entries.push(Entry { item, span, line, certainty, in_variation: self.depth > 0 });
    }

    /// A comment that has no place in the source.
    pub(super) fn push_comment(&mut self, text: String, line: usize) {
        let end = self.source.len();
        self.push(Item::Comment(text), end..end, line, Certainty::Alone);
    }

    /// The whole line that `entry` is on.
    pub(super) fn line_of(&self, entry: &Entry) -> &str {
        let start = self.source[..entry.span.start].rfind('\n').map_or(0, |at| at + 1);
        self.source[start..].lines().next().unwrap_or_default()
    }

    pub(super) fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Whether it is refused for its size, so that the rest of it need not be read.
    pub(super) fn is_over_limit(&self) -> bool {
        let cause = self.fault.as_ref().map(|fault| &fault.cause);
        matches!(cause, Some(Cause::TooManyPlies { .. } | Cause::TooManyMoves { .. }))
    }
}
