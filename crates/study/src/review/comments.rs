//! A review written into a record, as comments and variations that any program can read.

use qishe_records::{EditError, MOST_PLIES, NodeId, Record};
use qishe_rules::xiangqi::Role;
use qishe_rules::{Colour, Side};
use serde::{Deserialize, Serialize};

use super::{Grade, MoveReview, Why, WinKind, accuracy};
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
    for (before, review) in moves.iter().enumerate().filter(|(_, it)| it.grade > Grade::Good) {
        add_comment(record, NodeId(before + 1), &language.verdict(review))?;
        let best = review.best.iter().take(MOST_PLIES.saturating_sub(before));
        record.add_moves(NodeId(before), best.map(|step| &step.mv))?;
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
            Grade::Good => self.pick("Good", "好棋"),
            Grade::Inaccuracy => self.pick("Inaccuracy", "软着"),
            Grade::Mistake => self.pick("Mistake", "错着"),
            Grade::Blunder => self.pick("Blunder", "败着"),
        };
        let better = review.best.first().map(|best| {
            let best = self.move_name(best);
            self.pick(format!("{best} was better"), format!("应走 {best}"))
        });
        let reasons = review.why.iter().map(|why| self.pick(english(why), chinese(why)));
        let sentences = [grade.to_owned()].into_iter().chain(reasons).chain(better);
        sentences.collect::<Vec<_>>().join(self.pick(". ", "。")) + self.pick(".", "。")
    }

    fn move_name(self, step: &LineStep) -> &str {
        step.notation.as_ref().map_or(&step.mv, |it| self.pick(&it.wxf, &it.chinese))
    }
}

fn english(why: &Why) -> String {
    const PIECES: [&str; 7] =
        ["the general", "an advisor", "an elephant", "a horse", "a chariot", "a cannon", "a pawn"];
    let name = |role: &Role| PIECES[*role as usize];
    let win = |by: &WinKind, moves: &u32| match (by, moves) {
        (WinKind::Mate, _) => format!("mate in {moves}"),
        (WinKind::Fours, 1) => "five in a row".to_owned(),
        (WinKind::Fours, _) => format!("a win by fours in {moves}"),
        (WinKind::Force, _) => format!("a forced win in {moves}"),
    };
    match why {
        Why::LosesAtOnce => "Loses at once under the rules".to_owned(),
        Why::AllowsWin { by, moves } => format!("Allows {}", win(by, moves)),
        Why::MissesWin { by, moves } => format!("Misses {}", win(by, moves)),
        Why::LosesPiece { piece, in_return: None } => format!("Loses {}", name(piece)),
        Why::LosesPiece { piece, in_return: Some(won) } => {
            format!("Loses {} for {}", name(piece), name(won))
        }
        Why::MissesPiece { piece } => format!("Misses winning {}", name(piece)),
        Why::GivesCorner { square } => format!("Gives up the corner {square}"),
        Why::MissesCorner { square } => format!("Passes up the corner {square}"),
        Why::LosesDiscs { from, to } => format!("With perfect play {from:+} becomes {to:+}"),
    }
}

fn chinese(why: &Why) -> String {
    let name = |role: &Role| ["将", "士", "象", "马", "车", "炮", "兵"][*role as usize];
    let win = |by: &WinKind, moves: &u32| match (by, moves) {
        (WinKind::Mate, _) => format!(" {moves} 步杀"),
        (WinKind::Fours, 1) => "连五".to_owned(),
        (WinKind::Fours, _) => format!(" {moves} 步连续冲四胜"),
        (WinKind::Force, _) => format!(" {moves} 步必胜"),
    };
    match why {
        Why::LosesAtOnce => "按规则当即判负".to_owned(),
        Why::AllowsWin { by, moves } => format!("对方可{}", win(by, moves)),
        Why::MissesWin { by, moves } => format!("错过{}", win(by, moves)),
        Why::LosesPiece { piece, in_return: None } => format!("丢{}", name(piece)),
        Why::LosesPiece { piece, in_return: Some(won) } => {
            format!("丢{}，只换回一{}", name(piece), name(won))
        }
        Why::MissesPiece { piece } => format!("错过得{}的机会", name(piece)),
        Why::GivesCorner { square } => format!("送出 {square} 角"),
        Why::MissesCorner { square } => format!("没有占 {square} 角"),
        Why::LosesDiscs { from, to } => format!("双方最佳应对下，子差由 {from:+} 变为 {to:+}"),
    }
}
