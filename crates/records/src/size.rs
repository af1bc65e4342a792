//! How large a record may be. Readers and edits keep to the same limits, so whatever is written
//! can be read again. Serde does not, so a stored record opens whatever its size.

use crate::{Cause, Mark, Record};

/// A longer line than this is refused.
pub const MOST_PLIES: usize = 2_000;
/// The most moves in a record, with those of its variations.
pub const MOST_MOVES: usize = 250_000;
/// The most tags in a record.
pub const MOST_TAGS: usize = 500;

const TAG_CHARACTERS: usize = 2_000;
const COMMENT_CHARACTERS: usize = 100_000;
/// A record's tags, comments and marks together.
const TEXT_BYTES: usize = 2 << 20;
/// What a mark counts for besides its text.
pub(crate) const MARK_BYTES: usize = 4;

fn within(count: usize, limit: usize, cause: fn(u64) -> Cause) -> Result<(), Cause> {
    if count > limit { Err(cause(limit as u64)) } else { Ok(()) }
}

pub(crate) fn check_plies(count: usize) -> Result<(), Cause> {
    within(count, MOST_PLIES, |limit| Cause::TooManyPlies { limit })
}

pub(crate) fn check_moves(count: usize) -> Result<(), Cause> {
    within(count, MOST_MOVES, |limit| Cause::TooManyMoves { limit })
}

pub(crate) fn check_tags(count: usize) -> Result<(), Cause> {
    within(count, MOST_TAGS, |limit| Cause::TooManyTags { limit })
}

pub(crate) fn check_text_bytes(count: usize) -> Result<(), Cause> {
    within(count, TEXT_BYTES, |limit| Cause::TooMuchText { limit })
}

/// A tag's name or value, or a label.
pub(crate) fn check_tag(text: &str) -> Result<(), Cause> {
    within(text.chars().count(), TAG_CHARACTERS, |limit| Cause::TextTooLong { limit })
}

pub(crate) fn check_comment(text: &str) -> Result<(), Cause> {
    within(text.chars().count(), COMMENT_CHARACTERS, |limit| Cause::TextTooLong { limit })
}

pub(crate) fn mark_bytes(mark: &Mark) -> usize {
    MARK_BYTES + mark.text.as_ref().map_or(0, String::len)
}

impl Record {
    /// The first limit that the record is past, if any. One from a [`Reader`](crate::Reader) is
    /// past none, and no edit but [`Record::set_tag`] takes it past one.
    pub fn check_limits(&self) -> Result<(), Cause> {
        check_moves(self.move_count())?;
        check_plies(self.tree.depth())?;
        check_tags(self.tags.values.len())?;
        self.tags().flat_map(<[&str; 2]>::from).try_for_each(check_tag)?;
        self.tree.all_marks().filter_map(|(_, it)| it.text.as_deref()).try_for_each(check_tag)?;
        self.tree.comments().try_for_each(|(_, text)| check_comment(text))?;
        check_text_bytes(self.text_bytes())
    }

    pub(crate) fn text_bytes(&self) -> usize {
        let comments = self.tree.comments().map(|(_, text)| text.len());
        let marks = self.tree.all_marks().map(|(_, mark)| mark_bytes(mark));
        self.tags.bytes() + comments.chain(marks).sum::<usize>()
    }
}
