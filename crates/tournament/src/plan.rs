//! What an organiser has decided, as it is stored.

use qishe_pairing::Games;
use qishe_pairing::knockout::PlayOff;
use qishe_pairing::standings::{Convention, NoOpponent, TeamOrder, TieBreak};
use qishe_play::{BadRequest, NewTable, SeatRequest, SeatWord};
use qishe_rules::{GameKind, Variant};
use qishe_table::{ClassId, Opening, Terms, TimeControl, UserId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub name: String,
    pub variant: Variant,
    pub size: Option<u32>,
    pub opening: Opening,
    pub clock: TimeControl,
    pub rated: bool,
    pub system: System,
    /// Whether a board is played online if both of its players can.
    pub online: bool,
    pub by_code: bool,
    pub class: Option<ClassId>,
    pub starts_at: Option<i64>,
    pub wait_seconds: u32,
    /// Between a round's last result and the next round. `None` waits for an arbiter.
    pub break_seconds: Option<u32>,
    pub delay_seconds: u32,
    pub teams_apart: bool,
    pub tie_breaks: Vec<TieBreak>,
    pub no_opponent: NoOpponent,
    pub brightwell: u32,
    pub team_size: usize,
    pub team_order: TeamOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum System {
    Swiss { rounds: usize, two_games: bool },
    RoundRobin { double: bool },
    Knockout { two_games: bool, play_off: PlayOff, play_off_clock: TimeControl, third_place: bool },
    Arena { minutes: u32 },
}

impl System {
    pub(crate) fn games(self) -> Games {
        match self {
            System::Swiss { two_games: true, .. } | System::Knockout { two_games: true, .. } => {
                Games::Two
            }
            _ => Games::One,
        }
    }

    pub(crate) fn is_swiss(self) -> bool {
        matches!(self, System::Swiss { .. })
    }

    pub fn is_arena(self) -> bool {
        matches!(self, System::Arena { .. })
    }

    /// Whether rounds that were paired under the one stand under the other.
    pub(crate) fn draws_as(self, other: System) -> bool {
        match (self, other) {
            (System::Swiss { .. }, System::Swiss { .. }) => self.games() == other.games(),
            (
                System::Knockout { play_off: one, .. },
                System::Knockout { play_off: another, .. },
            ) => self.games() == other.games() && one == another,
            (System::Arena { .. }, System::Arena { .. }) => true,
            _ => self == other,
        }
    }

    pub(crate) fn convention(self, game: GameKind) -> Convention {
        let convention = match game {
            GameKind::Xiangqi => Convention::xiangqi(),
            GameKind::Gomoku => Convention::gomoku(),
            GameKind::Othello => Convention::othello(),
        };
        match self {
            System::RoundRobin { .. } => convention.for_round_robin(),
            _ => convention,
        }
    }
}

impl Plan {
    /// Of a board's game number `game`. `seed` chooses a balanced opening.
    pub(crate) fn terms(&self, game: usize, seed: u64) -> Result<Terms, BadRequest> {
        let clock = match self.system {
            System::Knockout { play_off_clock, .. } if game > self.system.games().count() => {
                play_off_clock
            }
            _ => self.clock,
        };
        let table = NewTable {
            game: self.variant.game(),
            seats: [SeatWord::Me, SeatWord::Open].map(SeatRequest::Word),
            rule: Some(self.variant.rule_name().to_owned()),
            fouls: self.variant.fouls(),
            size: self.size,
            opening: Some(self.opening),
            clock: Some(clock),
            rated: Some(self.rated),
            position: None,
            earlier_moves: None,
            tags: None,
            handicap: None,
            aids: None,
            // A listed game would lead to the tournament, which is not listed.
            private: Some(self.by_code),
            shows_held: None,
            number: None,
            pace_ms: None,
            takes_time: None,
        };
        Ok(table.opened_by(UserId::from_random([0; 14]), true, seed)?.terms)
    }

    pub(crate) fn can_be_online(&self) -> bool {
        match self.system {
            System::Knockout { play_off_clock, .. } if !play_off_clock.is_timed() => false,
            _ => self.clock.is_timed(),
        }
    }
}
