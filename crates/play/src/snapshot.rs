//! A whole table at one instant.

use std::sync::Arc;

use qishe_rules::gomoku::Fouls;
use qishe_rules::{Colour, GameKind, View};
use qishe_table::{
    BySeat, ClassGame, Moment, Offer, OfferKind, Opening, PauseCause, Phase, Seat, Status, Table,
    TableId, TimeControl, TournamentGame, TournamentId, UserId,
};
use qishe_themes::Theme;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{HandicapView, Imitation, RatingView};
use crate::computer::USUAL_PACE_MS;

/// A table as one person sees it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Snapshot {
    /// Your seats: both at one screen, none for a watcher.
    pub you: Vec<Seat>,
    #[serde(flatten)]
    pub table: Arc<TableView>,
}

impl Snapshot {
    pub fn new(table: Arc<TableView>, viewer: Option<UserId>) -> Snapshot {
        Snapshot { you: table.state.seats_of(viewer), table }
    }
}

/// A table as everyone sees it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TableView {
    #[serde(flatten)]
    pub state: TableState,
    #[serde(flatten)]
    pub board: View,
}

/// A table without its board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TableState {
    pub id: TableId,
    pub game: GameKind,
    pub rule: String,
    pub fouls: Option<Fouls>,
    pub opening: Opening,
    /// How many fifth moves Black offers in a renju opening, once that is known.
    pub fifths: Option<u8>,
    pub handicap: Option<HandicapView>,
    pub aids: bool,
    pub rated: bool,
    pub private: bool,
    pub shows_held: bool,
    /// Its label in the hall, if it has had one.
    pub number: Option<u32>,
    /// The one person who may take the open seat.
    pub invited: Option<UserId>,
    pub clock: Option<TimeControl>,
    pub status: Status,
    /// Rises with every stored event. Who is present may change without it.
    pub seq: u32,
    /// Rises with each move, opening choice and takeback.
    pub step: u32,
    #[schema(min_items = 2, max_items = 2)]
    pub seats: [SeatView; 2],
    pub phase: Phase,
    pub to_act: Option<Seat>,
    pub offer: Option<Offer>,
    pub pause: Option<PauseView>,
    pub result: Option<GameResult>,
    #[schema(min_items = 2, max_items = 2)]
    pub clocks: Option<[ClockView; 2]>,
    /// Whether `elapsed_ms` and the clocks of `to_act` are running. They wait for a player who has
    /// yet to see that play has begun.
    pub ticking: bool,
    pub elapsed_ms: u64,
    pub can_abort: bool,
    /// While a player is away: how long until the other can claim the win.
    pub claim_in_ms: Option<u64>,
    pub watchers: u32,
    /// The rematch or restart that follows this game.
    pub next: Option<TableId>,
    /// Set if a level that faces a person takes a moment over its moves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub takes_time: bool,
    /// Set for a game between two computers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub exhibition: Option<Exhibition>,
    /// Set for a tournament's game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tournament: Option<TournamentBoard>,
    /// Set for a game at which a teacher has seated pupils.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub class: Option<ClassGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TournamentBoard {
    pub id: TournamentId,
    pub round: usize,
    pub board: usize,
    /// Whether an arbiter keeps the game from beginning or going on.
    pub held: bool,
    /// Before the game: how long until whoever is not ready forfeits.
    pub forfeit_in_ms: Option<u64>,
}

impl TournamentBoard {
    pub(crate) fn at(table: &Table, now: Moment) -> Option<TournamentBoard> {
        let TournamentGame { id, round, board, .. } = table.tournament()?;
        let (held, forfeit_in_ms) = (table.is_held(), table.forfeit_in_ms(now));
        Some(TournamentBoard { id, round, board, held, forfeit_in_ms })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Exhibition {
    /// Who opened the table, and may pause, step and pace it.
    pub director: UserId,
    /// The least time between two moves while anyone watches.
    pub pace_ms: u32,
}

impl Exhibition {
    pub(crate) fn at(table: &Table) -> Option<Exhibition> {
        let pace_ms = table.terms().pace_ms.unwrap_or(USUAL_PACE_MS);
        Some(Exhibition { director: table.director()?, pace_ms })
    }
}

impl TableState {
    pub fn seats_of(&self, viewer: Option<UserId>) -> Vec<Seat> {
        let seats = Seat::BOTH.into_iter().zip(&self.seats);
        let own = seats.filter(|(_, seat)| viewer.is_some() && seat.user == viewer);
        own.map(|(number, _)| number).collect()
    }

    /// The person who is to act, if it is a person.
    pub fn mover(&self) -> Option<UserId> {
        BySeat(self.seats.each_ref())[self.to_act?].user
    }

    /// Those who are away while another person waits for them to begin, or a clock runs.
    pub fn called(&self) -> [Option<UserId>; 2] {
        let [first, second] = self.seats.each_ref().map(|seat| seat.user);
        let is_between_people = first.is_some() && second.is_some() && first != second;
        self.seats.each_ref().map(|seat| {
            let is_wanted = match self.status {
                Status::Waiting => true,
                Status::Playing if self.clock.is_some() || !seat.has_moved => true,
                Status::Playing => self.can_abort && seat.user == self.mover(),
                Status::Paused | Status::Over => false,
            };
            let is_awaited = is_between_people || self.tournament.is_some() || self.class.is_some();
            // Whoever gives a simul comes round in their own time.
            let goes_round = self.class.is_some_and(|it| it.simul == seat.user);
            seat.user.filter(|_| is_awaited && is_wanted && !goes_round && !seat.present)
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SeatView {
    /// The holder's name. An open seat has none.
    pub player: Option<String>,
    /// Set for a person.
    pub user: Option<UserId>,
    /// Whether that person's account is a bot's.
    pub bot: bool,
    /// Set for the club's own computer: from 1 to 10, or 11 at full strength.
    pub level: Option<u8>,
    /// Its time for a move at full strength.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub seconds: Option<u8>,
    /// Whom the computer imitates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub style: Option<Imitation>,
    /// Set for an adaptive opponent: the level of its next game, as this one stands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub next_level: Option<u8>,
    /// Set for an outside engine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub engine: Option<String>,
    /// Set for the other program in a direct game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub peer: Option<PeerView>,
    /// Null until Swap2 has settled it. In a renju opening a swap may still change it.
    pub side: Option<Colour>,
    pub ready: bool,
    pub present: bool,
    /// Whether it has a move or an opening choice to take back.
    pub has_moved: bool,
    pub rating: Option<RatingView>,
    /// What this game did to it.
    pub rating_change: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PeerView {
    /// All that it can be asked.
    pub offers: Vec<OfferKind>,
    /// Why it is not present: `silent` or `started_anew`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub absence: Option<qishe_protocols::udp::Absence>,
}

/// What remains of a seat's time. Null is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ClockView {
    pub game_ms: Option<u64>,
    pub move_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PauseView {
    pub cause: PauseCause,
    /// How long until one player may end the pause alone.
    pub resume_in_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct GameResult {
    pub kind: ResultKind,
    /// The winner.
    pub seat: Option<Seat>,
    /// Othello's score, by seat.
    #[schema(min_items = 2, max_items = 2)]
    pub score: Option<[u8; 2]>,
    /// The name of the mate or the shape that won, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub theme: Option<Theme>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ResultKind {
    Win,
    Draw,
    Void,
    Aborted,
    /// In a tournament, a player did not come. If neither did, there is no winner.
    Forfeit,
}
