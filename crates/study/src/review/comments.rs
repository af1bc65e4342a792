//! A review written into a record, as comments and variations that any program can read.

use qishe_records::{EditError, MOST_PLIES, NodeId, Record};
use qishe_rules::{Colour, Side};
use serde::{Deserialize, Serialize};

use super::sentences::{chinese, english};
use super::{Grade, MoveReview, Why, accuracy};
use crate::LineStep;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Zh,
}

/// Adds the accuracies to the game's comment, and to each marked move a comment and the better
/// line. `moves` are those of the record's main line. What the record already says is kept.
pub fn annotate(
    record: &mut Record,
    moves: &[MoveReview],
    language: Language,
) -> Result<(), EditError> {
    let sides = Side::ALL.map(|side| record.game().colour(side));
    let accuracies = sides.iter().filter_map(|&side| Some((side, accuracy(moves, side)?)));
    add_comment(record, NodeId::START, &language.accuracies(accuracies))?;
    for (before, review) in moves.iter().enumerate().filter(|(_, it)| !it.why.is_empty()) {
        add_comment(record, NodeId(before + 1), &language.verdict(review))?;
        if review.grade > Grade::Good {
            let best = review.best.iter().take(MOST_PLIES.saturating_sub(before));
            record.add_moves(NodeId(before), best.map(|step| &step.mv))?;
        }
    }
    Ok(())
}

fn add_comment(record: &mut Record, node: NodeId, text: &str) -> Result<(), EditError> {
    match record.comment(node) {
        Some(old) if old.contains(text) => Ok(()),
        Some(old) => record.set_comment(node, &format!("{old}\n{text}")),
        None => record.set_comment(node, text),
    }
}

impl Language {
    fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Language::En { english } else { chinese }
    }

    fn accuracies(self, each: impl Iterator<Item = (Colour, u8)>) -> String {
        let of_side = |(side, accuracy)| match side {
            Colour::Red => format!("{} {accuracy}%", self.pick("Red", "红方")),
            Colour::Black => format!("{} {accuracy}%", self.pick("Black", "黑方")),
            Colour::White => format!("{} {accuracy}%", self.pick("White", "白方")),
        };
        match each.map(of_side).collect::<Vec<_>>().join(self.pick(", ", "，")) {
            none if none.is_empty() => none,
            list => self.pick(format!("Accuracy: {list}."), format!("准确度：{list}。")),
        }
    }

    fn verdict(self, review: &MoveReview) -> String {
        let grade = match review.grade {
            Grade::Good if review.is_brilliant() => self.pick("Brilliant", "妙着"),
            Grade::Good if matches!(review.why[..], [Why::IgnoresThreat { .. }]) => {
                self.pick("The game was lost anyway", "败局已定")
            }
            Grade::Good => self.pick("Good", "好棋"),
            Grade::Inaccuracy => self.pick("Inaccuracy", "软着"),
            Grade::Mistake => self.pick("Mistake", "错着"),
            Grade::Blunder => self.pick("Blunder", "败着"),
        };
        let better = review.best.first().filter(|_| review.grade > Grade::Good).map(|best| {
            let best = self.move_name(best);
            self.pick(format!("{best} was better"), format!("应走 {best}"))
        });
        let reasons =
            review.why.iter().map(|why| self.pick(english(why), chinese(why, review.side)));
        let sentences = [grade.to_owned()].into_iter().chain(reasons).chain(better);
        sentences.collect::<Vec<_>>().join(self.pick(". ", "。")) + self.pick(".", "。")
    }

    pub(super) fn move_name(self, step: &LineStep) -> &str {
        step.notation.as_ref().map_or(&step.mv, |it| self.pick(&it.wxf, &it.chinese))
    }
}
