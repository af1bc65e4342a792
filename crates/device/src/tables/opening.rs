//! Opening a table on a device: a new game, or one that has lost its club.

use qishe_play::{
    BadRequest, LevelRequest, LevelWord, NewTable, SeatRequest, SeatView, SeatWord, Snapshot,
    TableView,
};
use qishe_rules::Side;
use qishe_table::{Holder, Opened, Phase, Seat, Table, TableId, open};
use qishe_wire::ClubCode;
use qishe_wire::device::Delivery;
use serde_json::json;

use super::{OwnTable, StoredTable, UNFINISHED, imitation, table_key};
use crate::call::{Device, own_id};
use crate::storage::Result;

const MOST_UNFINISHED: usize = 50;

impl Device<'_> {
    pub(crate) fn open_table(&mut self, new: &NewTable) -> Result<Snapshot> {
        let opened = new.opened_by(self.call.user, true, self.call.seed)?;
        let has_computer = opened.holders.0.iter().flatten().any(|it| it.is_computer());
        let is_set_up = new.position.is_some() || new.earlier_moves.is_some();
        if has_computer
            && is_set_up
            && self.progress(new.game)?.standing.closed == Some(ClubCode::HomeworkFirst)
        {
            return Err(ClubCode::HomeworkFirst.into());
        }
        if self.unfinished()?.len() >= MOST_UNFINISHED {
            return Err(ClubCode::TooManyTables.into());
        }
        let own = self.seat(TableId::from_random(own_id(&self.call.seed)), opened, None)?;
        self.snapshot(&own)
    }

    pub(super) fn seat(
        &mut self,
        id: TableId,
        mut opened: Opened,
        continues: Option<TableId>,
    ) -> Result<OwnTable> {
        let game = opened.terms.variant.game();
        for holder in &mut opened.holders.0 {
            match holder {
                Some(Holder::Computer { style: Some(style), .. })
                    if imitation(*style, game).is_none() =>
                {
                    return Err(BadRequest::NoSuchStyle(style.to_string()).into());
                }
                Some(Holder::Computer { level, adaptive: true, .. }) => {
                    *level = self.progress(game)?.adaptive_level()
                }
                Some(Holder::Computer { .. } | Holder::Person(_)) => {}
                Some(Holder::Engine { .. } | Holder::Peer { .. }) | None => {
                    return Err(ClubCode::NeedsClub.into());
                }
            }
        }
        opened.terms.private = true;
        let (events, now) = (open(opened), self.call.now);
        let table = Table::replay(&events).ok_or(ClubCode::BadTerms)?;
        let stored = StoredTable {
            events,
            running_since: now,
            attended_at: now,
            continues,
            ..StoredTable::default()
        };
        self.storage.put(&table_key(id), &stored);
        self.storage.change(UNFINISHED, |all| all.push((id, continues)))?;
        Ok(OwnTable { id, table, stored })
    }

    /// Goes on with a club's game against the computer, from `view`. Asking twice opens one table.
    pub(crate) fn take_over(&mut self, view: &TableView) -> Result<Snapshot> {
        let id = TableId::from_random(own_id(&(view.state.id, view.state.step)));
        if self.storage.get::<StoredTable>(&table_key(id))?.is_some() {
            return self.snapshot(&self.table(id)?);
        }
        let (state, mut new) = (&view.state, going_on(view)?);
        let mut opened = new.opened_by(self.call.user, true, 0)?;
        let table = Table::replay(&open(opened.clone())).ok_or(ClubCode::BadTerms)?;
        let own = Seat::BOTH.into_iter().find(|&seat| table.person(seat).is_some());
        let was = state.seats.iter().find(|it| it.user.is_some()).and_then(|it| it.side);
        if own.map(|seat| state.game.colour(table.side(seat))) != was {
            new.seats.reverse();
            opened = new.opened_by(self.call.user, true, 0)?;
        }
        let own = self.seat(id, opened, Some(state.id))?;
        self.snapshot(&own)
    }

    /// The club's tables whose games have gone on here, and that it has not yet closed.
    pub(crate) fn taken_over(&self) -> Result<Vec<TableId>> {
        let finished = |it| if let Delivery::Game(game) = it { game.continues } else { None };
        let finished = self.outbox()?.into_iter().filter_map(finished);
        Ok(self.unfinished()?.into_iter().filter_map(|it| it.1).chain(finished).collect())
    }
}

/// A style that only the club has is left behind, and its level plays on.
fn going_on(TableView { state, board }: &TableView) -> Result<NewTable> {
    let seat = |it: &SeatView| match it.level {
        None => SeatRequest::Word(SeatWord::Me),
        Some(qishe_bots::FULL_STRENGTH) => SeatRequest::Computer {
            level: LevelRequest::Word(LevelWord::Full),
            style: None,
            seconds: it.seconds,
        },
        Some(level) => {
            let style = it.style.as_ref().filter(|style| imitation(style.id, state.game).is_some());
            SeatRequest::Computer {
                level: LevelRequest::Fixed(level),
                style: style.map(|it| it.id.to_string()),
                seconds: None,
            }
        }
    };
    let has = |holds: fn(&SeatView) -> bool| state.seats.iter().any(holds);
    let is_casual = state.tournament.is_none() && state.class.is_none();
    if !(has(|it| it.level.is_some())
        && has(|it| it.user.is_some())
        && is_casual
        && state.phase == Phase::Play
        && state.result.is_none())
    {
        return Err(ClubCode::NeedsClub.into());
    }
    let clocks = state.clocks.map(|clocks| {
        let place =
            |side| state.seats.iter().position(|it| it.side == Some(state.game.colour(side)));
        let [first, second] = Side::ALL.map(|side| clocks[place(side).unwrap_or_default()]);
        let move_ms = state.clock.map(|it| u64::from(it.move_seconds) * 1000);
        let times = [first.game_ms, second.game_ms, move_ms, Some(state.elapsed_ms)];
        json!({"ClocksLeft": times.map(|ms| (ms.unwrap_or_default() / 1000).to_string()).join(" ")})
    });
    let new = json!({
        "game": state.game, "rule": state.rule, "fouls": state.fouls, "seats": state.seats.each_ref().map(seat),
        "position": board.start, "earlier_moves": board.moves, "tags": clocks, "clock": state.clock,
        "aids": state.aids, "takes_time": state.takes_time,
    });
    Ok(serde::Deserialize::deserialize(&new).map_err(|why| ClubCode::BadTerms.because(why))?)
}
