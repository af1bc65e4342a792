//! A direct game as it goes by: moves and results on standard output, reports on standard error.

use std::io::{self, Write};
use std::sync::Arc;

use qishe_club::Club;
use qishe_club::direct::wire::{DirectState, DirectView, Report, ReportKind};
use qishe_play::{ResultKind, TableView};
use qishe_protocols::udp::Absence;

/// A flood of datagrams must not become a flood of lines.
const MOST_REPORTS: u64 = 100;

pub(super) struct Printer {
    club: Arc<Club>,
    last_report: u64,
    absence: Option<Absence>,
    /// The table as it was last told.
    told: Option<Arc<TableView>>,
}

impl Printer {
    pub(super) fn new(club: Arc<Club>) -> Printer {
        Printer { club, last_report: 0, absence: None, told: None }
    }

    /// Goes on for ever, unless it is to tell of `one_game`.
    pub(super) async fn follow(&mut self, one_game: bool) -> anyhow::Result<()> {
        let mut views = self.club.direct.watch();
        loop {
            let view = views.borrow_and_update().clone();
            self.tell(&view).await?;
            // Of two Qishes that both began as Black, one calls its table off and opens another.
            let is_latest =
                |table: &TableView| self.club.direct.view().table == Some(table.state.id);
            let has_ended =
                |table: &TableView| table.state.result.is_some() && table.state.seq == view.seq;
            if one_game && self.told.as_deref().is_some_and(|it| has_ended(it) && is_latest(it)) {
                return Ok(());
            }
            views.changed().await?;
        }
    }

    pub(super) async fn tell(&mut self, view: &DirectView) -> anyhow::Result<()> {
        view.reports.iter().for_each(|report| self.warn(report));
        if std::mem::replace(&mut self.absence, view.absence) != view.absence {
            match (view.absence, view.state) {
                (Some(Absence::Silent), _) => {
                    warn(format_args!("warning: the peer does not answer"))
                }
                (Some(Absence::StartedAnew), _) => {
                    warn(format_args!("warning: the peer has left this game and pressed Start"));
                }
                (None, DirectState::Playing) => warn(format_args!("The peer is back.")),
                (None, _) => {}
            }
        }
        let is_told =
            |told: &TableView| Some(told.state.id) == view.table && told.state.seq >= view.seq;
        let Some(id) = view.table.filter(|_| !self.told.as_deref().is_some_and(is_told)) else {
            return Ok(());
        };
        let table = self.club.tables.look(id, None).await?.table;
        let before = self.told.replace(table.clone()).filter(|told| told.state.id == id);
        if before.is_none() {
            let ours =
                table.state.seats.iter().find(|seat| seat.peer.is_none()).and_then(|it| it.side);
            ours.into_iter().for_each(|side| warn(format_args!("We play {side}.")));
        }
        let mut out = io::stdout();
        lines(before.as_deref(), &table).iter().try_for_each(|line| writeln!(out, "{line}"))?;
        Ok(())
    }

    fn warn(&mut self, Report { number, kind, address, text, .. }: &Report) {
        if *number <= self.last_report || self.last_report > MOST_REPORTS {
            return;
        }
        self.last_report = *number;
        match kind {
            _ if *number > MOST_REPORTS => warn(format_args!("warning: no more are reported here")),
            ReportKind::Unsent => warn(format_args!("warning: cannot send to {address}: {text}")),
            _ => warn(format_args!("warning: ignored \"{text}\" from {address}: {kind}")),
        }
    }
}

fn warn(line: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// What has happened at `table` since `before`.
fn lines(before: Option<&TableView>, table: &TableView) -> Vec<String> {
    let (told, moves) = (before.map_or(&[][..], |it| &it.board.moves), &table.board.moves);
    let kept = told.iter().zip(moves).take_while(|(told, made)| told == made).count();
    let undone = told[kept..].iter().rev().map(|mv| format!("takeback {mv}"));
    let made = moves.iter().zip(&table.board.plies).skip(kept);
    let made = made.map(|(mv, ply)| format!("{} {mv}", ply.side));
    let is_news = before.is_none_or(|before| before.state.result.is_none());
    undone.chain(made).chain(result(table).filter(|_| is_news)).collect()
}

fn result(table: &TableView) -> Option<String> {
    let Some(outcome) = &table.board.outcome else {
        let is_void = matches!(table.state.result.as_ref()?.kind, ResultKind::Void);
        return Some(format!("result {}", if is_void { "void" } else { "aborted" }));
    };
    let winner = outcome.winner.map_or("draw".to_owned(), |winner| winner.to_string());
    Some(format!("result {winner} {}", serde_json::to_value(outcome.reason).ok()?.as_str()?))
}
