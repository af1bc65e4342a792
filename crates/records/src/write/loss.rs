//! What a record loses by being written in a format.

use std::fmt;

use qishe_rules::Variant;
use serde::{Deserialize, Serialize};

use crate::Record;

/// Something in a record that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RecordLoss))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it")]
pub enum Loss {
    Variations,
    Comments,
    Tags,
    Rule,
    Start,
    MoveCounters,
    Passes,
    Characters,
    Marks,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Loss::Variations => "variations, which were left out",
            Loss::Comments => "comments, which were left out",
            Loss::Tags => "some tags, which were left out or cut short",
            Loss::Rule => "the choice of rule, which was left out",
            Loss::Start => "a start position, whose stones were written as moves",
            Loss::MoveCounters => "the move counters of the start position, which were left out",
            Loss::Passes => "passes, so the game stops at its first",
            Loss::Characters => "some characters, which were replaced by similar ones",
            Loss::Marks => "labels and marks on the board, which were left out",
        })
    }
}

/// What one record has lost so far.
pub(super) struct Losses<'a> {
    pub(super) record: &'a Record,
    pub(super) found: Vec<Loss>,
}

impl Losses<'_> {
    pub(super) fn add_if(&mut self, lost: bool, loss: Loss) {
        if lost && !self.found.contains(&loss) {
            self.found.push(loss);
        }
    }

    pub(super) fn all_but_main_line(&mut self) {
        self.add_if(self.record.tree.has_variations(), Loss::Variations);
        self.add_if(self.record.tree.comments().next().is_some(), Loss::Comments);
    }

    /// Notes the tags that are not `held`, and a result that is neither a win nor a draw.
    pub(super) fn tags_unless(&mut self, held: impl Fn(&str) -> bool) {
        let record = self.record;
        let is_lost = |name: &str| !held(name) || (name == "Result" && record.result().is_none());
        self.add_if(record.tags().any(|(name, _)| is_lost(name)), Loss::Tags);
    }

    pub(super) fn rule(&mut self) {
        self.add_if(
            Variant::new(self.record.game(), None, None) != Ok(self.record.variant()),
            Loss::Rule,
        );
    }

    /// `text` with a full-width twin for each character that would break the format's syntax.
    pub(super) fn with_safe_characters(&mut self, text: &str, syntax: &[char]) -> String {
        self.add_if(text.contains(syntax), Loss::Characters);
        let twin = |c: char| char::from_u32(c as u32 + 0xFEE0).unwrap_or(c);
        text.chars().map(|c| if syntax.contains(&c) { twin(c) } else { c }).collect()
    }
}
