//! How bad a move is, and how accurately a side played.

use qishe_rules::Colour;
use serde::{Deserialize, Serialize};

use super::MoveReview;
use crate::{Curve, PerfectResult, Worth};

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// In a solved endgame, giving up so many discs is a mistake even if the winner stays the same.
const DISCS_OF_A_MISTAKE: i32 = 8;

/// With chances this good, walking into a forced loss is a blunder, however long it takes.
const LEAST_UNLOST_CHANCES: f32 = 8.0;

/// A move's accuracy halves with each so many points of chances that it loses.
const HALVING_LOSS: f32 = 10.0;

impl Grade {
    /// The least loss of chances, out of 100, that earns the grade.
    fn least_loss(self) -> f32 {
        [0.0, 6.0, 12.0, 20.0][self as usize]
    }

    /// No better than `least`.
    pub(super) fn at_least((grade, loss): (Grade, f32), least: Grade) -> (Grade, f32) {
        (grade.max(least), loss.max(least.least_loss()))
    }

    /// The grade of a move worth `played` where the best is worth `best`, and its loss.
    pub(super) fn of(curve: Curve, played: Worth, best: Worth) -> (Grade, f32) {
        let loss = (best.chances(curve) - played.chances(curve)).max(0.0);
        let mut marks = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy].into_iter();
        let by_loss = marks.find(|grade| loss >= grade.least_loss()).unwrap_or(Grade::Good);
        Grade::at_least((by_loss, loss), Grade::by_proof(curve, played, best))
    }

    /// What the chances hide when one side is far ahead.
    fn by_proof(curve: Curve, played: Worth, best: Worth) -> Grade {
        if let (Worth::Discs { lead: played }, Worth::Discs { lead: best }) = (played, best) {
            return match best - played {
                ..=0 => Grade::Good,
                1..DISCS_OF_A_MISTAKE => Grade::Inaccuracy,
                _ => Grade::Mistake,
            };
        }
        // A result from a table counts as a forced one that is further off than any other.
        let [played, best] = [played, best].map(|worth| match worth {
            Worth::Exact { result } if worth != Worth::DRAWN => {
                Worth::Forced { wins: result == PerfectResult::Win, plies: u32::MAX }
            }
            _ => worth,
        });
        let by_loss = match (played.loses_in(), best.loses_in()) {
            (Some(..=2), None) => Grade::Blunder,
            (Some(_), None) if best.chances(curve) >= LEAST_UNLOST_CHANCES => Grade::Blunder,
            (Some(..=4), None) | (Some(..=2), Some(5..)) => Grade::Mistake,
            (Some(_), None) => Grade::Inaccuracy,
            _ => Grade::Good,
        };
        let by_win = match (played.wins_in(), best.wins_in()) {
            (None, Some(..=3)) => Grade::Mistake,
            (None, Some(_)) | (Some(2..), Some(1)) => Grade::Inaccuracy,
            _ => Grade::Good,
        };
        by_loss.max(by_win)
    }
}

/// From 0 to 100: the mean over the free choices of `side`, if it has had any.
pub fn accuracy<'a>(moves: impl IntoIterator<Item = &'a MoveReview>, side: Colour) -> Option<u8> {
    let losses = moves.into_iter().filter(|mv| mv.side == side).filter_map(|mv| mv.loss);
    let each: Vec<f32> = losses.map(|loss| (-f32::from(loss) / HALVING_LOSS).exp2()).collect();
    (!each.is_empty()).then(|| (100.0 * each.iter().sum::<f32>() / each.len() as f32).round() as u8)
}

#[cfg(test)]
mod tests {
    use qishe_rules::GameKind;

    use super::*;
    use crate::OddsModel;

    fn grade(game: GameKind, played: Worth, best: Worth) -> Grade {
        Grade::of(OddsModel::of(game).at(1.0), played, best).0
    }

    #[test]
    fn in_a_solved_endgame_only_a_perfect_move_is_good_and_a_changed_result_is_a_blunder() {
        let discs = |(played, best)| {
            grade(GameKind::Othello, Worth::Discs { lead: played }, Worth::Discs { lead: best })
        };
        let grades = [(4, 4), (2, 4), (-20, -10), (0, 2), (-2, 0)].map(discs);
        use Grade::{Blunder, Good, Inaccuracy, Mistake};
        assert_eq!(grades, [Good, Inaccuracy, Mistake, Blunder, Blunder]);
    }

    #[test]
    fn a_slower_win_is_good_unless_the_game_could_have_been_ended_at_once() {
        let win = |plies| Worth::Forced { wins: true, plies };
        assert_eq!(grade(GameKind::Gomoku, win(9), win(3)), Grade::Good);
        assert_eq!(grade(GameKind::Gomoku, win(3), win(1)), Grade::Inaccuracy);
    }

    #[test]
    fn allowing_mate_is_the_worse_the_sooner_it_comes_and_the_more_there_was_to_play_for() {
        let from = |(score, plies)| {
            grade(
                GameKind::Xiangqi,
                Worth::Forced { wins: false, plies },
                Worth::Estimate { score },
            )
        };
        let grades = [(-450, 8), (-2000, 2), (-2000, 4), (-2000, 8)].map(from);
        assert_eq!(grades, [Grade::Blunder, Grade::Blunder, Grade::Mistake, Grade::Inaccuracy]);
    }
}
