//! How a result changes a tournament, and what the club's ratings must then say.

use qishe_table::{BySeat, TableId, UserId};

use crate::round::Game;
use crate::{GameRef, Tournament, Verdict};

/// What the club's results and ratings must now say of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rescoring {
    pub game: GameKey,
    pub players: BySeat<Option<UserId>>,
    /// `None` unless it was won or drawn on the board.
    pub half_points: Option<BySeat<u8>>,
    /// Whether it is rated, if both players have accounts.
    pub is_rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKey {
    Table(TableId),
    RealBoard(GameRef),
}

impl Tournament {
    /// Enters the game's result, or corrects it.
    pub(crate) fn record(&mut self, at: GameRef, verdict: Verdict, now: i64) -> Option<()> {
        let board = self.board_mut(at.round, at.board)?;
        let (players, index) = (board.players, at.game.checked_sub(1)?);
        let is_new = index >= board.games.len();
        if is_new {
            board.games.push(Game {
                verdict,
                table: board.table.take(),
                played_to: None,
                moves: None,
            });
        }
        let game = board.games.get_mut(index)?;
        game.verdict = verdict;
        if let Some(open) = game.table.and_then(|table| self.tables.get_mut(&table)) {
            open.directions.ending = Some(verdict.in_game(at.game).ending());
        }
        if is_new {
            self.rounds.last_mut()?.last_result_at = now;
            for number in players {
                self.player_mut(self.id_of(number)?)?.free_since = now;
            }
        }
        if self.draft.is_some() {
            self.results_changed();
        }
        Some(())
    }

    /// A table stores and rates its own result. Only one that an arbiter has overruled is rescored.
    pub(crate) fn end_table(
        &mut self,
        table: TableId,
        verdict: Option<Verdict>,
        now: i64,
    ) -> Option<Rescoring> {
        let open = self.tables.remove(&table)?;
        let at = open.at;
        match (open.is_abandoned, open.directions.ending, verdict) {
            (true, ..) => {
                let players = BySeat(open.holders.0.map(|holder| holder.person()));
                let game = GameKey::Table(table);
                return Some(Rescoring { game, players, half_points: None, is_rated: false });
            }
            (false, Some(_), _) => return self.rescoring(at, true),
            (false, None, Some(verdict)) => {
                self.record(at, verdict, now);
                self.board_mut(at.round, at.board)?.games.last_mut()?.played_to =
                    Some(verdict.score);
            }
            (false, None, None) => {
                let board = self.board_mut(at.round, at.board)?;
                (board.table, board.is_online) = (None, false);
            }
        }
        None
    }

    /// `None` while the game's table is open, since that may yet store a result of its own.
    pub(crate) fn rescoring(&self, at: GameRef, counts: bool) -> Option<Rescoring> {
        let board = self.board(at.round, at.board)?;
        let game = board.games.get(at.game.checked_sub(1)?)?;
        let key = match game.table {
            Some(table) if self.tables.contains_key(&table) => return None,
            Some(table) => GameKey::Table(table),
            None if self.plan.rated => GameKey::RealBoard(at),
            None => return None,
        };
        let [first, second] = board.players.map(|it| self.numbered(it).map(|it| &it.entrant));
        let entrants = [first?, second?];
        Some(Rescoring {
            game: key,
            players: BySeat(entrants.map(|it| it.who.user())),
            half_points: game.verdict.score.half_points().filter(|_| counts).map(BySeat),
            is_rated: self.plan.rated
                && (game.played_to == Some(game.verdict.score)
                    || entrants.iter().all(|it| it.is_confirmed)),
        })
    }
}
