//! A game's result, as an arbiter types it or a table gives it.

use std::cmp::Ordering;

use qishe_pairing::{GameResult, Outcome, Side};
use qishe_rules::{GameKind, Reason};
use qishe_table::{BySeat, Ending, Seat, Table};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Refusal, TournamentCode};

/// For the board's `first` and `second` player in that order, also in a game with colours changed.
/// `+` is a win by forfeit, and `-` someone who did not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = BoardResult)]
pub enum Score {
    #[serde(rename = "1-0")]
    FirstWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
    #[serde(rename = "0-1")]
    SecondWins,
    #[serde(rename = "0-0")]
    BothLose,
    #[serde(rename = "+/-")]
    SecondForfeits,
    #[serde(rename = "-/+")]
    FirstForfeits,
    #[serde(rename = "-/-")]
    BothForfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub score: Score,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub discs: Option<[u8; 2]>,
}

impl Score {
    pub(crate) fn by_forfeit(have_come: [bool; 2]) -> Score {
        match have_come {
            [true, false] => Score::SecondForfeits,
            [false, true] => Score::FirstForfeits,
            _ => Score::BothForfeit,
        }
    }

    /// Who came, if the game was forfeited.
    pub(crate) fn attendance(self) -> Option<[bool; 2]> {
        match self {
            Score::SecondForfeits => Some([true, false]),
            Score::FirstForfeits => Some([false, true]),
            Score::BothForfeit => Some([false, false]),
            Score::FirstWins | Score::Draw | Score::SecondWins | Score::BothLose => None,
        }
    }

    /// Of a game that was won or drawn on the board.
    pub(crate) fn half_points(self) -> Option<[u8; 2]> {
        match self {
            Score::FirstWins => Some([2, 0]),
            Score::Draw => Some([1, 1]),
            Score::SecondWins => Some([0, 2]),
            _ => None,
        }
    }

    fn by_count([first, second]: [u8; 2]) -> Score {
        match first.cmp(&second) {
            Ordering::Greater => Score::FirstWins,
            Ordering::Equal => Score::Draw,
            Ordering::Less => Score::SecondWins,
        }
    }
}

impl From<Score> for Verdict {
    fn from(score: Score) -> Verdict {
        Verdict { score, discs: None }
    }
}

impl Verdict {
    /// Either part is enough, and both must agree. `None` if there is neither.
    pub(crate) fn typed(
        game: GameKind,
        score: Option<Score>,
        discs: Option<[u8; 2]>,
    ) -> Result<Option<Verdict>, Refusal> {
        let Some(count @ [first, second]) = discs else { return Ok(score.map(Verdict::from)) };
        let why = match game {
            GameKind::Xiangqi | GameKind::Gomoku => "only Othello has discs",
            GameKind::Othello if !(1..=64).contains(&first.saturating_add(second)) => {
                "a game ends with 1 to 64 discs"
            }
            GameKind::Othello if score.is_some_and(|it| it != Score::by_count(count)) => {
                "whoever has more discs wins, and equal discs draw"
            }
            GameKind::Othello => return Ok(Some(Verdict { score: Score::by_count(count), discs })),
        };
        Err(TournamentCode::BadDiscs.because(format!("{first}-{second}: {why}")))
    }

    /// By seat. `None` for a game that came to nothing.
    pub(crate) fn at(table: &Table) -> Option<Verdict> {
        let score = match table.ending()? {
            Ending::Win { seat: Seat::ZERO, .. } => Score::FirstWins,
            Ending::Win { .. } => Score::SecondWins,
            Ending::Draw { .. } => Score::Draw,
            Ending::Forfeit { winner } => {
                Score::by_forfeit(Seat::BOTH.map(|it| Some(it) == winner))
            }
            Ending::Void | Ending::Aborted => return None,
        };
        let discs = table.outcome().and_then(|outcome| table.line().ok()?.score(outcome));
        Some(Verdict { score, discs: discs.map(|it| Seat::BOTH.map(|seat| it[table.side(seat)])) })
    }

    /// From the board's order to that of the seats in its game number `game`, or back.
    pub(crate) fn in_game(self, game: usize) -> Verdict {
        let score = match self.score {
            _ if game % 2 == 1 => return self,
            Score::FirstWins => Score::SecondWins,
            Score::SecondWins => Score::FirstWins,
            Score::FirstForfeits => Score::SecondForfeits,
            Score::SecondForfeits => Score::FirstForfeits,
            level => level,
        };
        Verdict { score, discs: self.discs.map(|[first, second]| [second, first]) }
    }

    /// How a table ends on this ruling, which is by seat.
    pub(crate) fn ending(self) -> Ending {
        let reason = Reason::Adjudication;
        match (self.score, self.score.attendance()) {
            (Score::FirstWins, _) => Ending::Win { seat: Seat::ZERO, reason },
            (Score::SecondWins, _) => Ending::Win { seat: Seat::ONE, reason },
            (Score::Draw, _) => Ending::Draw { reason },
            (_, Some(came)) => {
                Ending::Forfeit { winner: Seat::BOTH.into_iter().find(|&it| BySeat(came)[it]) }
            }
            (_, None) => Ending::Void,
        }
    }
}

impl From<Verdict> for GameResult {
    fn from(Verdict { score, discs }: Verdict) -> GameResult {
        let outcomes = match score {
            Score::FirstWins => [Outcome::Win, Outcome::Loss],
            Score::Draw => [Outcome::Draw; 2],
            Score::SecondWins => [Outcome::Loss, Outcome::Win],
            Score::BothLose => [Outcome::Loss; 2],
            Score::SecondForfeits => return GameResult::Forfeit { winner: Some(Side::First) },
            Score::FirstForfeits => return GameResult::Forfeit { winner: Some(Side::Second) },
            Score::BothForfeit => return GameResult::Forfeit { winner: None },
        };
        GameResult::Played { outcomes, discs }
    }
}
