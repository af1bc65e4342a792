//! A tournament's state, and what can be read from it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use qishe_pairing::{Bye, Number};
use qishe_table::{TableId, TournamentId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::round::{Board, Round};
use crate::tables::OpenTable;
use crate::view::Act;
use crate::{Entrant, EntrantId, GameRef, Plan, System};

/// A game on a real board that nobody has reported is taken to be over after this long.
const LONGEST_REAL_GAME_MS: i64 = 6 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub(crate) id: TournamentId,
    pub(crate) seq: u32,
    pub(crate) plan: Plan,
    pub(crate) organiser: UserId,
    pub(crate) arbiters: Vec<UserId>,
    pub(crate) code: String,
    pub(crate) seed: u64,
    /// By id.
    pub(crate) players: Vec<Player>,
    /// By starting number. Empty until the first round has a draft.
    pub(crate) seeds: Vec<EntrantId>,
    /// Those that have been published.
    pub(crate) rounds: Vec<Round>,
    pub(crate) draft: Option<Round>,
    /// Those that have not been seen to end.
    pub(crate) tables: BTreeMap<TableId, OpenTable>,
    pub(crate) is_halted: bool,
    pub(crate) is_ended: bool,
    pub(crate) log: Vec<Act>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) entrant: Entrant,
    /// How many rounds had been published when they withdrew.
    pub(crate) withdrew_after: Option<usize>,
    pub(crate) is_barred: bool,
    pub(crate) byes: BTreeMap<usize, Bye>,
    /// When they entered, came back or last finished a game.
    pub(crate) free_since: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentStatus)]
pub enum Status {
    Upcoming,
    Running,
    Over,
}

impl Player {
    pub(crate) fn is_withdrawn(&self) -> bool {
        self.withdrew_after.is_some()
    }
}

impl Tournament {
    pub fn id(&self) -> TournamentId {
        self.id
    }

    /// The number of events so far.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn organiser(&self) -> UserId {
        self.organiser
    }

    pub fn status(&self) -> Status {
        let has_last_round = self.planned_rounds().is_some_and(|it| self.rounds.len() >= it);
        match self.is_ended || (has_last_round && !self.rounds.is_empty()) {
            true if self.open_boards().next().is_none() => Status::Over,
            _ if self.rounds.is_empty() => Status::Upcoming,
            _ => Status::Running,
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// The number of the last round, and whether it is paused.
    pub fn last_round(&self) -> Option<(usize, bool)> {
        Some((self.rounds.len(), self.rounds.last()?.is_paused))
    }

    /// An arena has none.
    pub(crate) fn planned_rounds(&self) -> Option<usize> {
        match self.plan.system {
            System::Swiss { rounds, .. } => Some(rounds),
            System::RoundRobin { double } => {
                let cycle = self.field_size().next_multiple_of(2).saturating_sub(1);
                Some(cycle << u8::from(double))
            }
            System::Knockout { .. } => Some(self.field_size().next_power_of_two().ilog2() as usize),
            System::Arena { .. } => None,
        }
    }

    /// How many have a starting number, or will get one.
    pub fn field_size(&self) -> usize {
        if self.seeds.is_empty() { self.active().count() } else { self.seeds.len() }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (EntrantId, &Player)> {
        (0..).map(EntrantId).zip(&self.players)
    }

    pub(crate) fn active(&self) -> impl Iterator<Item = (EntrantId, &Player)> {
        self.entries().filter(|(_, player)| !player.is_withdrawn())
    }

    /// By rating, and then in the order of entry.
    pub(crate) fn seeding(&self) -> Vec<EntrantId> {
        let mut active: Vec<_> = self.active().collect();
        active.sort_by_key(|(_, player)| Reverse(player.entrant.rating));
        active.into_iter().map(|(id, _)| id).collect()
    }

    /// By starting number, which until the first draft is only what it would be.
    pub(crate) fn field(&self) -> Vec<(Number, EntrantId, &Player)> {
        let order = if self.seeds.is_empty() { self.seeding() } else { self.seeds.clone() };
        let numbered = (1..).map(Number).zip(order);
        numbered.filter_map(|(number, id)| Some((number, id, self.player(id)?))).collect()
    }

    pub(crate) fn player(&self, id: EntrantId) -> Option<&Player> {
        self.players.get(usize::from(id.0))
    }

    pub(crate) fn id_of(&self, number: Number) -> Option<EntrantId> {
        self.seeds.get(usize::from(number.0).checked_sub(1)?).copied()
    }

    pub(crate) fn numbered(&self, number: Number) -> Option<&Player> {
        self.player(self.id_of(number)?)
    }

    pub(crate) fn entry_of(&self, user: UserId) -> Option<(EntrantId, &Player)> {
        self.entries().find(|(_, player)| player.entrant.who.user() == Some(user))
    }

    /// The organiser and the arbiters.
    pub fn officials(&self) -> impl Iterator<Item = UserId> {
        [self.organiser].into_iter().chain(self.arbiters.iter().copied())
    }

    /// The accounts of the entrants who have not withdrawn.
    pub fn active_users(&self) -> impl Iterator<Item = UserId> {
        self.active().filter_map(|(_, player)| player.entrant.who.user())
    }

    /// Everyone with an account who has to do with it.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.officials().chain(self.players.iter().filter_map(|it| it.entrant.who.user()))
    }

    /// Those who take part, each with the time until which they sit at a real board, or 0.
    pub fn participants(&self) -> BTreeMap<UserId, i64> {
        let field = self.field().into_iter().filter_map(|(.., it)| it.entrant.who.user());
        let mut all: BTreeMap<_, _> = self.officials().chain(field).map(|it| (it, 0)).collect();
        for (_, board) in self.open_boards().filter(|(_, board)| !board.is_online) {
            let players = board.players.iter().filter_map(|&number| self.numbered(number));
            let seated = players.filter(|it| it.entrant.is_confirmed);
            let until = board.paired_at + LONGEST_REAL_GAME_MS;
            all.extend(seated.filter_map(|it| Some((it.entrant.who.user()?, until))));
        }
        all
    }

    /// In a round that is published, or in the draft.
    pub(crate) fn board(&self, round: usize, board: usize) -> Option<&Board> {
        let round = self.rounds.iter().chain(&self.draft).nth(round.checked_sub(1)?)?;
        round.boards.get(board.checked_sub(1)?)
    }

    /// Those of the last round at which a game is due, each with that game.
    pub(crate) fn open_boards(&self) -> impl Iterator<Item = (GameRef, &Board)> {
        let boards = (1..).zip(self.rounds.last().into_iter().flat_map(|round| &round.boards));
        boards.filter(|(_, it)| it.due(self.plan.system).is_some()).map(|(board, it)| {
            (GameRef { round: self.rounds.len(), board, game: it.games.len() + 1 }, it)
        })
    }

    pub(crate) fn can_sit(&self, players: [Number; 2]) -> bool {
        let holder = |number| self.numbered(number)?.entrant.who.holder();
        players.into_iter().all(|number| holder(number).is_some())
    }

    /// When an arena that has begun stops pairing.
    pub(crate) fn ends_at(&self) -> Option<i64> {
        let System::Arena { minutes } = self.plan.system else { return None };
        Some(self.rounds.first()?.published_at + i64::from(minutes) * 60_000)
    }

    /// When the next round begins by itself.
    pub(crate) fn next_round_at(&self) -> Option<i64> {
        let is_ready = self.draft.is_none() && !self.is_halted && self.status() != Status::Over;
        if !is_ready || self.open_boards().next().is_some() {
            return None;
        }
        match (self.rounds.last(), self.plan.system.is_arena()) {
            (None, is_arena) if is_arena || self.plan.break_seconds.is_some() => {
                self.plan.starts_at.filter(|_| self.active().count() >= 2)
            }
            (Some(last), false) if !last.is_paused => {
                Some(last.last_result_at + i64::from(self.plan.break_seconds?) * 1000)
            }
            _ => None,
        }
    }

    /// From when [`advance`](crate::advance) may have something to do. 0 is always.
    pub fn due_at(&self) -> Option<i64> {
        let is_pairing = self.ends_at().is_some() && !self.is_ended;
        let awaits_something = |(at, board): (GameRef, &Board)| {
            board.is_online || self.forfeit_by_withdrawal(at, board).is_some()
        };
        match is_pairing || !self.tables.is_empty() || self.open_boards().any(awaits_something) {
            true => Some(0),
            false => self.next_round_at(),
        }
    }
}
