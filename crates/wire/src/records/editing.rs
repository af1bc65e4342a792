//! Making a change to a record, within the limits on what people write.

use qishe_records::{Mark, NodeId, Record};
use qishe_rules::{BySide, Side};
use qishe_table::Holder;

use super::RecordChange;
use crate::{ClubCode, Error, within};

pub const TAG_CHARACTERS: usize = 200;
pub const COMMENT_CHARACTERS: usize = 10_000;
const MOST_MARKS: usize = 400;

/// Those of one position.
pub fn few_marks(marks: &[Mark]) -> Result<&[Mark], Error> {
    for text in marks.iter().flat_map(|it| it.text.iter().chain(&it.to).chain([&it.at])) {
        within(text, TAG_CHARACTERS)?;
    }
    let too_many =
        || ClubCode::RecordFull.because(format!("a position has {MOST_MARKS} marks at most"));
    Some(marks).filter(|it| it.len() <= MOST_MARKS).ok_or_else(too_many)
}

impl RecordChange {
    /// Returns where the change was made.
    pub fn apply(
        self,
        record: &mut Record,
        holders: &mut BySide<Option<Holder>>,
    ) -> Result<NodeId, Error> {
        Ok(match self {
            RecordChange::Add { node, moves } => record.add_moves(NodeId(node), moves)?,
            RecordChange::Remove { node } => record.delete(NodeId(node))?,
            RecordChange::Promote { node } => record.promote(NodeId(node))?,
            RecordChange::Comment { node, text } => {
                record.set_comment(NodeId(node), within(&text, COMMENT_CHARACTERS)?)?;
                NodeId(node)
            }
            RecordChange::Marks { node, marks } => {
                record.set_marks(NodeId(node), few_marks(&marks)?)?;
                NodeId(node)
            }
            RecordChange::Tags { tags } => {
                let names = Side::ALL.map(|side| (side, record.player(side).map(str::to_owned)));
                for (name, value) in &tags {
                    if record.tag(name) != Some(value) {
                        let name = within(name, TAG_CHARACTERS)?;
                        record.try_set_tag(name, within(value, TAG_CHARACTERS)?)?;
                    }
                }
                // A player whose name was written over no longer stands for one of the club's own.
                for (side, name) in names {
                    if record.player(side) != name.as_deref() {
                        holders[side] = None;
                    }
                }
                NodeId::START
            }
            RecordChange::Share { .. } | RecordChange::Undo | RecordChange::Redo => NodeId::START,
        })
    }
}
