//! Puts a live table into the words of the wire.

use std::sync::Arc;

use qishe_rules::gomoku::Fouls;
use qishe_rules::{AnyLine, Marks, Verdict, View};
use qishe_table::{Ending, PauseCause, Seat, Sequel, State, Status};
use tokio::time::Instant;

use super::live::{Live, millis};
use super::presence::Attendance;
use crate::Error;
use crate::wire::{
    ClockView, Exhibition, GameResult, HandicapView, PauseView, PeerView, ResultKind, SeatView,
    TableState, TableView,
};

impl Live {
    pub(super) fn view(&self) -> Result<Arc<TableView>, Error> {
        let line = self.table.line()?;
        let state = self.state(&line);
        Ok(Arc::new(TableView { board: self.board(&line, &state), state }))
    }

    pub(super) fn state(&self, line: &AnyLine) -> TableState {
        let (table, now) = (&self.table, Instant::now());
        let (terms, state, stage) = (table.terms(), table.state(), table.stage());
        let (moment, attendance) = (self.moment(now), self.attendance(now));
        let game = terms.variant.game();

        let is_under_way = matches!(state, State::Playing | State::Paused { .. });
        let pause_cause = match state {
            _ if is_under_way && self.is_stalled => Some(PauseCause::Outage),
            State::Paused { cause, .. } => Some(cause),
            _ => None,
        };
        let ticking = is_under_way && pause_cause.is_none();
        let running_ms = if ticking { millis(now - self.running_since) } else { 0 };
        let clocks = table.clocks().after_thought(stage.to_act, running_ms);
        let clock_of = |seat| ClockView {
            game_ms: (terms.time.game_seconds > 0).then_some(clocks.game_ms[seat]),
            move_ms: (terms.time.move_seconds > 0).then(|| match seat == stage.to_act {
                true => clocks.move_ms,
                false => u64::from(terms.time.move_seconds) * 1000,
            }),
        };
        let seat_view = |seat| SeatView {
            player: self.players[seat].name.clone(),
            user: table.person(seat),
            level: table.level(seat),
            style: self.players[seat].imitation.clone(),
            next_level: self.players[seat].next_level,
            engine: table.engine(seat).map(String::from),
            peer: (table.offers_for_peer().filter(|_| table.peer() == Some(seat))).map(|offers| {
                PeerView { offers: offers.to_vec(), absence: self.club.absence_of_peer(self.id) }
            }),
            side: stage.first.map(|_| game.colour(table.side(seat))),
            ready: table.is_ready(seat),
            present: attendance.present[seat],
            has_moved: table.has_moved(seat),
            rating: self.players[seat].rating.clone(),
            rating_change: self.players[seat].rating_change,
        };
        let is_sheltered = Seat::BOTH.iter().any(|&seat| table.is_sheltered(seat, moment));
        let pause = |cause| PauseView {
            cause,
            resume_in_ms: if is_sheltered { moment.shelter_ms } else { 0 },
        };

        TableState {
            id: self.id,
            game,
            rule: terms.variant.rule_name().to_owned(),
            fouls: terms.variant.fouls(),
            opening: terms.opening,
            fifths: stage.fifths,
            handicap: HandicapView::of(table),
            aids: terms.aids,
            rated: terms.rated,
            private: terms.private,
            shows_held: terms.shows_held,
            number: self.number,
            invited: table.invited(),
            clock: terms.time.is_timed().then_some(terms.time),
            status: pause_cause.map_or(table.status(), |_| Status::Paused),
            seq: table.seq(),
            step: table.step(),
            seats: Seat::BOTH.map(seat_view),
            to_act: is_under_way.then_some(stage.to_act),
            offer: table.offer(),
            pause: pause_cause.map(pause),
            result: self.result(line),
            clocks: terms.time.is_timed().then(|| Seat::BOTH.map(clock_of)),
            ticking: ticking && self.waiting_clock.is_none(),
            elapsed_ms: clocks.elapsed_ms,
            can_abort: table.can_be_aborted(),
            claim_in_ms: Seat::BOTH
                .iter()
                .filter(|_| ticking)
                .find_map(|&seat| table.absence_claimable_in_ms(seat, moment)),
            watchers: attendance.watchers,
            next: match state {
                State::Over { sequel: Some(Sequel::Opened(next)), .. } => Some(next),
                _ => None,
            },
            exhibition: Exhibition::at(table),
            phase: stage.phase,
        }
    }

    pub(super) fn attendance(&self, now: Instant) -> Attendance {
        let mut attendance = self.presence.attendance(&self.table, now);
        if let Some(peer) = self.table.peer() {
            attendance.present[peer] = self.club.absence_of_peer(self.id).is_none();
        }
        attendance
    }

    /// The rules' view, narrowed by the opening and the table's aids, with the stored ending.
    pub(super) fn board(&self, line: &AnyLine, state: &TableState) -> View {
        let mut view = line.view();
        let is_over = state.status == Status::Over;
        view.legal.retain(|legal| !is_over && state.phase.check(line, &legal.mv).is_ok());
        view.outcome = self.verdict();
        hide_marks(state, &mut view.marks);
        view
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.table.outcome().map(|outcome| Verdict::new(self.table.terms().variant.game(), outcome))
    }

    fn result(&self, line: &AnyLine) -> Option<GameResult> {
        let State::Over { ending, .. } = self.table.state() else { return None };
        let (kind, seat) = match ending {
            Ending::Win { seat, .. } => (ResultKind::Win, Some(seat)),
            Ending::Draw { .. } => (ResultKind::Draw, None),
            Ending::Void => (ResultKind::Void, None),
            Ending::Aborted => (ResultKind::Aborted, None),
        };
        let score = self.table.outcome().and_then(|outcome| line.score(outcome));
        let score = score.map(|score| Seat::BOTH.map(|seat| score[self.table.side(seat)]));
        Some(GameResult { kind, seat, score })
    }
}

/// Leaves out what the table's aids do not show, and what a finished game has no use for.
pub(super) fn hide_marks(state: &TableState, marks: &mut Marks) {
    let is_over = state.status == Status::Over;
    let fouls_are_secret =
        state.fouls == Some(Fouls::Claim) || (!state.aids && state.fouls == Some(Fouls::Lose));
    if is_over || fouls_are_secret {
        marks.forbidden.clear();
    }
    if is_over {
        marks.warning = None;
    }
}
