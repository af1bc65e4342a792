//! Who goes through from one match, or which game is due next.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Board, Event, GameResult, Number, Outcome, Side};

/// What follows when a match's games leave it level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PlayOff {
    /// Up to this many pairs of games, with colours changed, until one player is ahead after a pair.
    pub pairs: u8,
    /// If it is level even then.
    pub decider: Decider,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Decider {
    /// One more game, in which a draw puts the second mover through.
    Armageddon,
    /// More games, until one is won.
    SuddenDeath,
    /// No more games: the higher seed goes through.
    HigherSeed,
}

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    /// Another game is due, in which `first` moves first.
    Playing { first: Number, stage: Stage },
    /// Nobody goes through if neither player came.
    Over { winner: Option<Number> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MatchStage)]
pub enum Stage {
    Regular,
    PlayOff,
    Decider,
}

impl PlayOff {
    /// Where the match on one of the event's boards stands.
    pub fn judge(self, event: &Event, board: &Board) -> Match {
        let regular = event.games.count();
        let before_decider = regular + 2 * usize::from(self.pairs);
        let mover = |game: usize| [board.first, board.second][game % 2];
        let won_by = |winner| Match::Over { winner: Some(winner) };
        let mut lead = 0;
        for (index, result) in board.results.iter().enumerate() {
            let wins = |seat| i32::from(result.for_player(seat, index).outcome == Outcome::Win);
            lead += wins(Side::First) - wins(Side::Second);
            let games = index + 1;
            if games < regular || (games < before_decider && (games - regular) % 2 == 1) {
                continue;
            }
            match self.decider {
                _ if lead > 0 => return won_by(board.first),
                _ if lead < 0 => return won_by(board.second),
                _ if *result == (GameResult::Forfeit { winner: None }) => {
                    return Match::Over { winner: None };
                }
                Decider::HigherSeed if games == before_decider => {
                    return won_by(board.first.min(board.second));
                }
                Decider::Armageddon if games > before_decider => return won_by(mover(index + 1)),
                _ => {}
            }
        }
        let stage = match board.results.len() {
            games if games < regular => Stage::Regular,
            games if games < before_decider => Stage::PlayOff,
            _ => Stage::Decider,
        };
        Match::Playing { first: mover(board.results.len()), stage }
    }
}
