//! The log of what has been done in a tournament, which everyone may read.

use qishe_pairing::Bye;
use qishe_table::UserId;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Named, Names, named};
use crate::{EntrantId, Entry, Event, GameRef, Identity, Score, Tournament, Verdict};

const ACTS_ON_A_PAGE: usize = 100;
/// A roster is logged by its first few names, and its length.
const MOST_NAMED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ActKind {
    Created,
    Amended,
    NamedArbiters,
    Entered,
    Edited,
    Withdrew,
    Returned,
    AskedBye,
    Paired,
    Rearranged,
    Published,
    TookBack,
    MovedOnline,
    MovedToRealBoard,
    /// Typed in for a real board, or a forfeit by someone who had withdrawn.
    Result,
    /// For an online game that had not ended.
    Ruled,
    Corrected,
    Cleared,
    AttachedMoves,
    Paused,
    Resumed,
    AddedTime,
    /// The round was due, and could not be paired.
    Halted,
    Ended,
    Reopened,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Act {
    seq: u32,
    at: i64,
    by: Option<UserId>,
    kind: ActKind,
    details: Details,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    round: Option<usize>,
    board: Option<usize>,
    game: Option<usize>,
    entrants: Vec<EntrantId>,
    arbiters: Vec<UserId>,
    count: usize,
    result: Option<Verdict>,
    earlier: Option<Verdict>,
    bye: Option<Bye>,
    seconds: Option<[u32; 2]>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = TournamentAct)]
pub struct LogEntry {
    pub seq: u32,
    pub at: i64,
    /// Null for what the tournament did by itself.
    pub by: Option<Named>,
    pub kind: ActKind,
    pub round: Option<usize>,
    pub board: Option<usize>,
    pub game: Option<usize>,
    /// Whom it is about: a board's players, arbiters, or the first ten of `count` entrants.
    pub people: Vec<Named>,
    pub count: usize,
    pub result: Option<Score>,
    #[schema(min_items = 2, max_items = 2)]
    pub discs: Option<[u8; 2]>,
    /// What the result was before.
    pub earlier_result: Option<Score>,
    #[schema(min_items = 2, max_items = 2)]
    pub earlier_discs: Option<[u8; 2]>,
    pub bye: Option<Bye>,
    #[schema(min_items = 2, max_items = 2)]
    pub seconds: Option<[u32; 2]>,
}

impl Tournament {
    /// For an entry that is about to be applied. What tables report is no act of anyone's.
    pub(crate) fn act_of(&self, Entry { at, by, event }: &Entry) -> Option<Act> {
        let nothing = Details::default;
        let about = |entrant| Details { entrants: vec![entrant], count: 1, ..nothing() };
        let in_round = |round| Details { round: Some(round), ..nothing() };
        let at_board = |round, board: Option<usize>| {
            let players =
                board.and_then(|it| self.board(round, it)).into_iter().flat_map(|it| it.players);
            Details {
                board,
                entrants: players.filter_map(|it| self.id_of(it)).collect(),
                ..in_round(round)
            }
        };
        let in_game = |GameRef { round, board, game }| {
            let earlier =
                self.board(round, board).and_then(|it| it.games.get(game.checked_sub(1)?));
            Details {
                game: Some(game),
                earlier: earlier.map(|it| it.verdict),
                ..at_board(round, Some(board))
            }
        };
        let next_round = in_round(self.rounds.len() + 1);
        let (kind, details) = match *event {
            Event::Created { .. } => (ActKind::Created, nothing()),
            Event::Amended { .. } => (ActKind::Amended, nothing()),
            Event::ArbitersNamed { ref users } => {
                (ActKind::NamedArbiters, Details { arbiters: users.clone(), ..nothing() })
            }
            Event::Entered { ref entrants } => {
                let ids = (self.players.len() as u16..).take(entrants.len().min(MOST_NAMED));
                let (entrants, count) = (ids.map(EntrantId).collect(), entrants.len());
                (ActKind::Entered, Details { entrants, count, ..nothing() })
            }
            Event::Edited { entrant, .. } => (ActKind::Edited, about(entrant)),
            Event::Withdrew { entrant, .. } => (ActKind::Withdrew, about(entrant)),
            Event::Returned { entrant } => (ActKind::Returned, about(entrant)),
            Event::ByeAsked { entrant, round, bye } => {
                (ActKind::AskedBye, Details { round: Some(round), bye, ..about(entrant) })
            }
            Event::Drafted { by_hand: true, .. } => (ActKind::Rearranged, next_round),
            Event::Drafted { .. } if !self.plan.system.is_arena() => (ActKind::Paired, next_round),
            Event::Published => (ActKind::Published, next_round),
            Event::TakenBack { round } => (ActKind::TookBack, in_round(round)),
            Event::VenueSet { round, board, is_online } => {
                let kind = if is_online { ActKind::MovedOnline } else { ActKind::MovedToRealBoard };
                // Who meets whom in a draft is not yet for everyone to know.
                let details = at_board(round, Some(board));
                (
                    kind,
                    if round > self.rounds.len() {
                        Details { entrants: vec![], ..details }
                    } else {
                        details
                    },
                )
            }
            Event::Decided { at, verdict } => {
                let details = Details { result: Some(verdict), ..in_game(at) };
                match (details.earlier, self.board(at.round, at.board)?.table) {
                    (Some(_), _) => (ActKind::Corrected, details),
                    (None, Some(_)) => (ActKind::Ruled, details),
                    (None, None) => (ActKind::Result, details),
                }
            }
            Event::Cleared { at } => (ActKind::Cleared, in_game(at)),
            Event::MovesAttached { at, .. } => {
                (ActKind::AttachedMoves, Details { earlier: None, ..in_game(at) })
            }
            Event::Paused { round, board, is_paused } => {
                (if is_paused { ActKind::Paused } else { ActKind::Resumed }, at_board(round, board))
            }
            Event::TimeAdded { round, board, seconds } => {
                (ActKind::AddedTime, Details { seconds: Some(seconds), ..at_board(round, board) })
            }
            Event::Halted => (ActKind::Halted, next_round),
            Event::Ended => (ActKind::Ended, nothing()),
            Event::Reopened => (ActKind::Reopened, nothing()),
            Event::Drafted { .. }
            | Event::Confirmed { .. }
            | Event::Seeded { .. }
            | Event::Matched { .. }
            | Event::Called { .. }
            | Event::Abandoned { .. }
            | Event::TableEnded { .. } => return None,
        };
        Some(Act { seq: self.seq, at: *at, by: *by, kind, details })
    }

    fn acts_before(&self, seq: Option<u32>) -> impl Iterator<Item = &Act> {
        let end = self.log.partition_point(|act| seq.is_none_or(|seq| act.seq < seq));
        self.log[..end].iter().rev().take(ACTS_ON_A_PAGE)
    }

    fn identities<'a>(&'a self, act: &'a Act) -> impl Iterator<Item = Identity> + 'a {
        let entrants = act.details.entrants.iter().filter_map(|&id| self.player(id));
        let arbiters = act.details.arbiters.iter().copied().map(Identity::Account);
        entrants.map(|player| player.entrant.who.clone()).chain(arbiters)
    }

    /// The accounts that [`Tournament::log`] names.
    pub fn users_in_log(&self, before: Option<u32>) -> impl Iterator<Item = UserId> {
        self.acts_before(before)
            .flat_map(|act| self.identities(act).filter_map(|it| it.user()).chain(act.by))
    }

    /// A page of the acts whose `seq` is below `before`, newest first.
    pub fn log(&self, before: Option<u32>, names: &Names) -> Vec<LogEntry> {
        let entry = |act: &Act| {
            let Details { round, board, game, count, result, earlier, bye, seconds, .. } =
                act.details;
            LogEntry {
                seq: act.seq,
                at: act.at,
                by: act.by.map(|user| named(&Identity::Account(user), names)),
                kind: act.kind,
                round,
                board,
                game,
                people: self.identities(act).map(|who| named(&who, names)).collect(),
                count,
                result: result.map(|it| it.score),
                discs: result.and_then(|it| it.discs),
                earlier_result: earlier.map(|it| it.score),
                earlier_discs: earlier.and_then(|it| it.discs),
                bye,
                seconds,
            }
        };
        self.acts_before(before).map(entry).collect()
    }
}
