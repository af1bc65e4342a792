//! Puts a table into the words of a snapshot.

use qishe_protocols::udp::Absence;
use qishe_rules::gomoku::Fouls;
use qishe_rules::{AnyLine, Marks, Verdict};
use qishe_table::{
    BySeat, Ending, Moment, PauseCause, Seat, Sequel, State, Status, Table, TableId,
};
use qishe_themes::finish_of;

use crate::{
    ClockView, Exhibition, GameResult, HandicapView, PauseView, PeerView, Player, ResultKind,
    SeatView, TableState, TableView, TournamentBoard,
};

/// All that a snapshot shows and the table's log does not hold.
pub struct Context<'a> {
    pub id: TableId,
    /// The number that it has in the hall, or last had.
    pub number: Option<u32>,
    pub players: &'a BySeat<Player>,
    pub attendance: Attendance,
    pub moment: Moment,
    pub peer_absence: Option<Absence>,
    /// Whether nothing can be stored.
    pub is_stalled: bool,
    /// Whether the clock waits for a player who has yet to see that play has begun.
    pub is_clock_waiting: bool,
}

/// As much of presence as a snapshot shows.
pub struct Attendance {
    pub present: BySeat<bool>,
    pub watchers: u32,
}

impl TableState {
    /// `line` is the table's own.
    pub fn new(table: &Table, line: &AnyLine, context: &Context) -> TableState {
        let (terms, state, stage) = (table.terms(), table.state(), table.stage());
        let Context { moment, attendance, players, .. } = context;
        let moment = *moment;
        let game = terms.variant.game();

        let is_under_way = matches!(state, State::Playing | State::Paused { .. });
        let pause_cause = match state {
            _ if is_under_way && context.is_stalled => Some(PauseCause::Outage),
            State::Paused { cause, .. } => Some(cause),
            _ => None,
        };
        let ticking = is_under_way && pause_cause.is_none();
        let running_ms = if ticking { moment.running_ms + moment.uncharged_ms } else { 0 };
        let clocks = table.clocks().after_thought(stage.to_act, running_ms);
        let clock_of = |seat| ClockView {
            game_ms: (terms.time.game_seconds > 0).then_some(clocks.game_ms[seat]),
            move_ms: (terms.time.move_seconds > 0).then(|| match seat == stage.to_act {
                true => clocks.move_ms,
                false => u64::from(terms.time.move_seconds) * 1000,
            }),
        };
        let seat_view = |seat| SeatView {
            player: players[seat].name.clone(),
            user: table.person(seat),
            bot: players[seat].is_bot,
            level: table.level(seat),
            seconds: table.seconds_a_move(seat),
            style: players[seat].imitation.clone(),
            next_level: players[seat].next_level,
            engine: table.engine(seat).map(String::from),
            peer: (table.offers_for_peer().filter(|_| table.peer() == Some(seat)))
                .map(|offers| PeerView { offers: offers.to_vec(), absence: context.peer_absence }),
            side: stage.first.map(|_| game.colour(table.side(seat))),
            ready: table.is_ready(seat),
            present: attendance.present[seat],
            has_moved: table.has_moved(seat),
            rating: players[seat].rating.clone(),
            rating_change: players[seat].rating_change,
        };
        let is_in_grace = Seat::BOTH.iter().any(|&seat| table.is_in_grace(seat, moment));
        let pause = |cause| PauseView {
            cause,
            resume_in_ms: if is_in_grace { moment.grace_ms } else { 0 },
        };

        TableState {
            id: context.id,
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
            number: context.number,
            invited: table.invited(),
            clock: terms.time.is_timed().then_some(terms.time),
            status: pause_cause.map_or(table.status(), |_| Status::Paused),
            seq: table.seq(),
            step: table.step(),
            seats: Seat::BOTH.map(seat_view),
            to_act: is_under_way.then_some(stage.to_act),
            offer: table.offer(),
            pause: pause_cause.map(pause),
            result: result(table, line),
            clocks: terms.time.is_timed().then(|| Seat::BOTH.map(clock_of)),
            ticking: ticking && !context.is_clock_waiting,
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
            takes_time: terms.takes_time && Seat::BOTH.iter().any(|&it| table.faces_person(it)),
            exhibition: Exhibition::at(table),
            tournament: TournamentBoard::at(table, moment),
            class: terms.class,
            phase: stage.phase,
        }
    }
}

impl TableView {
    /// The rules' view, narrowed by the opening and the table's aids, with the stored ending.
    pub fn new(table: &Table, line: &AnyLine, state: TableState) -> TableView {
        let mut board = line.view();
        let is_over = state.status == Status::Over;
        board.legal.retain(|legal| !is_over && state.phase.check(line, &legal.mv).is_ok());
        board.outcome = verdict(table);
        hide_marks(&state, &mut board.marks);
        TableView { state, board }
    }
}

pub(crate) fn verdict(table: &Table) -> Option<Verdict> {
    table.outcome().map(|outcome| Verdict::new(table.terms().variant.game(), outcome))
}

fn result(table: &Table, line: &AnyLine) -> Option<GameResult> {
    let State::Over { ending, .. } = table.state() else { return None };
    let (kind, seat) = match ending {
        Ending::Win { seat, .. } => (ResultKind::Win, Some(seat)),
        Ending::Draw { .. } => (ResultKind::Draw, None),
        Ending::Void => (ResultKind::Void, None),
        Ending::Aborted => (ResultKind::Aborted, None),
        Ending::Forfeit { winner } => (ResultKind::Forfeit, winner),
    };
    let score = table.outcome().and_then(|outcome| line.score(outcome));
    let score = score.map(|score| Seat::BOTH.map(|seat| score[table.side(seat)]));
    Some(GameResult { kind, seat, score, theme: seat.and_then(|_| finish_of(line)) })
}

/// Leaves out what the table's aids do not show, and what a finished game has no use for.
pub(crate) fn hide_marks(state: &TableState, marks: &mut Marks) {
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
