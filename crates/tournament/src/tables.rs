//! The tables at which a tournament's online games are played.

use qishe_table::{BySeat, Directions, Ending, Holder, Opened, Seat, TableId, TournamentGame};

use crate::round::in_game;
use crate::{GameRef, Refusal, Tournament, TournamentCode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpenTable {
    pub(crate) at: GameRef,
    pub(crate) holders: BySeat<Holder>,
    pub(crate) directions: Directions,
    /// Whether the tournament has no more use for its game.
    pub(crate) is_abandoned: bool,
}

impl OpenTable {
    pub(crate) fn new(tournament: &Tournament, at: GameRef) -> Option<OpenTable> {
        let players = in_game(tournament.board(at.round, at.board)?.players, at.game);
        let [first, second] = players.map(|it| tournament.numbered(it)?.entrant.who.holder());
        let directions =
            Directions { is_held: tournament.rounds.last()?.is_paused, ..Default::default() };
        Some(OpenTable { at, holders: BySeat([first?, second?]), directions, is_abandoned: false })
    }

    pub(crate) fn abandon(&mut self) {
        (self.is_abandoned, self.directions.ending) = (true, Some(Ending::Void));
    }

    /// `seconds` is in the board's order.
    pub(crate) fn add_time(&mut self, seconds: [u32; 2]) {
        for (seat, seconds) in Seat::BOTH.into_iter().zip(in_game(seconds, self.at.game)) {
            self.directions.added_ms[seat] += u64::from(seconds) * 1000;
        }
    }
}

impl Tournament {
    /// Each is to be opened if it has not been, told its directions, and reported once it has ended.
    pub fn open_tables(&self) -> impl Iterator<Item = (TableId, Directions)> {
        self.tables.iter().map(|(&table, open)| (table, open.directions))
    }

    /// How one of [`Tournament::open_tables`] is opened.
    pub fn opening(&self, table: TableId) -> Result<Opened, Refusal> {
        let OpenTable { at, holders, .. } =
            *self.tables.get(&table).ok_or(TournamentCode::NoSuchBoard)?;
        // A round's boards share a balanced opening, and so do two games with colours changed.
        let unit = if self.plan.system.is_arena() { at.board } else { at.round };
        let seed = self.seed.wrapping_add((unit << 16 | at.game.div_ceil(2)) as u64);
        let mut terms =
            self.plan.terms(at.game, seed).map_err(|why| TournamentCode::BadPlan.because(why))?;
        terms.rated &= holders.0.iter().all(|holder| holder.person().is_some());
        terms.tournament = Some(Box::new(TournamentGame {
            id: self.id,
            round: at.round,
            board: at.board,
            wait_seconds: self.plan.wait_seconds,
            is_delayed: self.plan.delay_seconds > 0,
        }));
        Ok(Opened {
            by: self.organiser,
            terms,
            holders: BySeat(holders.0.map(Some)),
            invited: None,
        })
    }

    /// The boards of the last round that have a game to show, each with its latest table. In an
    /// arena, only those that are playing.
    pub fn tables_to_watch(&self) -> Vec<(usize, TableId)> {
        let boards = (1..).zip(self.rounds.last().into_iter().flat_map(|round| &round.boards));
        let shown = boards.filter_map(|(number, board)| {
            let played = board.games.last().filter(|_| !self.plan.system.is_arena());
            Some((number, board.table.or_else(|| played?.table)?))
        });
        shown.collect()
    }
}
