//! The computer's turn, in two calls: it thinks, and after its pace it acts. Of two tabs that think
//! at once, the first to act moves.

use std::time::Duration;

use qishe_bots::{Answer, think};
use qishe_play::{ComputerTurn, Pace, Snapshot};
use qishe_table::TableId;
use qishe_wire::ClubCode;
use serde::{Deserialize, Serialize};

use super::imitation;
use crate::call::Device;
use crate::storage::Result;

/// A level needs a tenth of this on a desktop. A slow phone answers in time, with less of a search.
const LONGEST_THOUGHT: Duration = Duration::from_millis(2_500);

#[derive(Serialize, Deserialize)]
pub(crate) struct Thought {
    /// That of the table that it was thought at.
    seq: u32,
    answer: Option<Answer>,
    took_ms: u64,
    /// How long the page should wait before it has the computer act.
    wait_ms: u64,
}

impl Device<'_> {
    pub(crate) fn think(&self, id: TableId) -> Result<Thought> {
        let own = self.table(id)?;
        let (table, began) = (&own.table, self.host.stopwatch());
        let took = || self.host.stopwatch().saturating_sub(began);
        let answer = ComputerTurn::at(table).and_then(|turn| {
            let style =
                table.style(turn.seat).and_then(|it| imitation(it, table.terms().variant.game()));
            let job = turn.job(table, style.map(|it| it.1.clone()), self.call.seed)?;
            let seconds = table.seconds_a_move(turn.seat).filter(|_| job.is_long());
            let most = turn.time_to_think(
                table,
                seconds.map_or(LONGEST_THOUGHT, |it| Duration::from_secs(it.into())),
            );
            think(&self.call.knowledge(), &job, &|| took() >= most).ok()
        });
        let (took_ms, pace) =
            (took().as_millis() as u64, Pace::at(table, true).wait(answer.as_ref()));
        let passed_ms = own.moment(self.call.now).uncharged_ms + took_ms;
        Ok(Thought {
            seq: table.seq(),
            answer,
            took_ms,
            wait_ms: (pace.as_millis() as u64).saturating_sub(passed_ms),
        })
    }

    /// A thought that the table has moved on from changes nothing.
    pub(crate) fn act(
        &mut self,
        id: TableId,
        Thought { seq, answer, took_ms, .. }: Thought,
    ) -> Result<Snapshot> {
        let mut own = self.table(id)?;
        if let Some(turn) = ComputerTurn::at(&own.table).filter(|_| own.table.seq() == seq) {
            let (table, mut now) = (&own.table, own.moment(self.call.now));
            if table.stage().to_act == turn.seat {
                let moment_ms = Pace::at(table, true).moment(answer.as_ref()).as_millis() as u64;
                now.running_ms = took_ms.max(moment_ms.min(now.uncharged_ms));
                now.uncharged_ms = now.uncharged_ms.saturating_sub(now.running_ms);
            }
            let concession =
                answer.as_ref().and_then(|it| own.stored.prospects.weigh(table, turn.seat, it));
            let events =
                turn.events(table, answer, concession, now).ok_or(ClubCode::EngineFailed)?;
            self.commit(&mut own, events)?;
        }
        self.snapshot(&own)
    }
}
