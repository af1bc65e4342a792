//! Rounds, as they are shown.

use std::collections::BTreeMap;
use std::ops::Not;

use qishe_pairing::knockout::Stage;
use qishe_pairing::{Bye, Number};
use qishe_table::TableId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::round::{Board, Game, Round};
use crate::{Note, Score, Tournament};

/// Of an arena's boards, those that are playing are shown, and any among so many of the latest.
const LATEST_ARENA_BOARDS: usize = 200;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RoundView {
    pub round: usize,
    /// Null for a draft.
    pub published_at: Option<i64>,
    pub paused: bool,
    /// Whether an arbiter has changed the pairing.
    pub by_hand: bool,
    /// For a draft: entries or results have changed since it was made.
    pub outdated: bool,
    /// Byes come last. An arena lists the latest 200, and all that are playing.
    pub boards: Vec<BoardView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct BoardView {
    pub board: usize,
    /// Moves first in the board's odd games.
    pub first: Number,
    /// Null for a bye.
    pub second: Option<Number>,
    /// That of its first game.
    pub result: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub bye: Option<Bye>,
    pub online: bool,
    /// Those that have a result.
    pub games: Vec<GameView>,
    /// The kind of game that is still to be played here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub due: Option<Stage>,
    /// Where that is being played.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub table: Option<TableId>,
    #[serde(skip_serializing_if = "Not::not")]
    pub paused: bool,
    /// Why they meet, where that is unusual: for each note, whom it is about.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<(Number, Note)>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = BoardGame)]
pub struct GameView {
    pub result: Score,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, min_items = 2, max_items = 2)]
    pub discs: Option<[u8; 2]>,
    /// Where it was played, if that was online.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub table: Option<TableId>,
    /// Whether moves have been attached.
    #[serde(skip_serializing_if = "Not::not")]
    pub attached: bool,
}

impl From<&Game> for GameView {
    fn from(Game { verdict, table, moves, .. }: &Game) -> GameView {
        GameView {
            result: verdict.score,
            discs: verdict.discs,
            table: *table,
            attached: moves.is_some(),
        }
    }
}

impl Tournament {
    pub(super) fn round_view(&self, number: usize, round: &Round) -> RoundView {
        let mut notes: BTreeMap<Number, Vec<_>> = BTreeMap::new();
        round.notes.iter().for_each(|&note| notes.entry(note.0).or_default().push(note));
        let notes_on = |players: &[Number]| {
            players.iter().filter_map(|it| notes.get(it)).flatten().copied().collect()
        };
        let system = self.plan.system;
        let is_shown = |&(board, it): &(usize, &Board)| {
            !system.is_arena()
                || board + LATEST_ARENA_BOARDS > round.boards.len()
                || it.games.is_empty()
        };
        let boards = (1..).zip(&round.boards).filter(is_shown).map(|(board, it)| BoardView {
            board,
            first: it.players[0],
            second: Some(it.players[1]),
            result: it.games.first().map(|game| game.verdict.score),
            bye: None,
            online: it.is_online,
            games: it.games.iter().map(GameView::from).collect(),
            due: it.due(system),
            table: it.table,
            paused: it
                .table
                .and_then(|it| self.tables.get(&it))
                .is_some_and(|it| it.directions.is_held),
            notes: notes_on(&it.players),
        });
        let byes =
            (round.boards.len() + 1..).zip(&round.byes).map(|(board, &(first, bye))| BoardView {
                board,
                first,
                second: None,
                result: None,
                bye: Some(bye),
                online: false,
                games: Vec::new(),
                due: None,
                table: None,
                paused: false,
                notes: notes_on(&[first]),
            });
        RoundView {
            round: number,
            published_at: (number <= self.rounds.len()).then_some(round.published_at),
            paused: round.is_paused,
            by_hand: round.by_hand,
            outdated: round.is_outdated,
            boards: boards.chain(byes).collect(),
        }
    }
}
