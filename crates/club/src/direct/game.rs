//! The peer's place at one table: its messages become commands, and the table's log its messages.

use std::sync::Arc;

use qishe_protocols::udp::{Link, Message, NumberedMove, Request};
use qishe_rules::xiangqi::Rule;
use qishe_rules::{Reason, Side, Variant};
use qishe_table::{
    BySeat, Command, Ending, Event, Holder, Opened, Opening, Seat, SystemCommand, Table, TableCode,
    TableId, Terms, TimeControl, UserId,
};
use serde::{Deserialize, Serialize};

use super::outgoing;
use crate::direct::Direct;
use crate::direct::wire::ReportKind;
use crate::{ClubCode, Error, ErrorCode};

/// An answer to a draw offer may cross one move of each side's on its way.
const DRAW_STANDS_FOR_STEPS: u32 = 2;

/// How far the peer has been told about a table. Its JSON is stored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub(super) table: TableId,
    pub(super) seq: u32,
    /// The steps of our draw offers that have had no answer, oldest first.
    draws_offered: Vec<u32>,
}

pub(super) struct Game {
    direct: Arc<Direct>,
    pub(super) bookmark: Bookmark,
    /// The table as of the bookmark.
    table: Table,
    peer: Seat,
}

/// Why a message changed nothing, if it did not.
type Reception = Result<(), ReportKind>;

impl Game {
    pub(super) async fn open(
        direct: &Arc<Direct>,
        by: UserId,
        (player, side): (Holder, Side),
        answers_offers: bool,
    ) -> Result<Game, Error> {
        let variant = Variant::Xiangqi { rule: Rule::Capture };
        let terms = Terms::new(variant, None, Opening::Free, TimeControl::default())?;
        let holders = Side::ALL
            .map(|it| Some(if it == side { player } else { Holder::Peer { answers_offers } }));
        let opened = Opened { by, terms, holders: BySeat(holders), invited: None };
        let table = direct.tables.open_direct_table(opened).await?;
        Game::load(direct, Bookmark { table, seq: 1, draws_offered: Vec::new() }).await
    }

    pub(super) async fn load(direct: &Arc<Direct>, bookmark: Bookmark) -> Result<Game, Error> {
        let log = direct.store.log(bookmark.table).await?.ok_or(ClubCode::NoSuchTable)?;
        let table = log.events.get(..bookmark.seq as usize).and_then(Table::replay);
        let table = table.ok_or(ClubCode::NoSuchTable)?;
        let peer = table.peer().ok_or(ClubCode::NoSuchTable)?;
        // Its computer moves only once it is loaded.
        direct.tables.peek(bookmark.table).await?;
        Ok(Game { direct: direct.clone(), bookmark, table, peer })
    }

    pub(super) fn is_over(&self) -> bool {
        self.table.ending().is_some()
    }

    /// Whether the table has yet to learn that `link` can carry offers.
    pub(super) fn lacks_offers_of(&self, link: &Link) -> bool {
        link.carries_offers() && self.table.offers_for_peer() == Some(&[])
    }

    /// Tells the peer what has happened since the bookmark. It reads the log, so the peer never
    /// hears of a move that is not on disk, and misses none that was made while nothing listened.
    pub(super) async fn catch_up(&mut self, link: &mut Link, now: u64) -> Result<(), Error> {
        if self.lacks_offers_of(link) {
            self.report(SystemCommand::PeerAnswersOffers).await?;
        }
        let log = self.direct.store.log(self.bookmark.table).await?.ok_or(ClubCode::NoSuchTable)?;
        for event in log.events.iter().skip(self.bookmark.seq as usize) {
            for message in outgoing::messages(&self.table, self.peer, event) {
                if message == Message::Ask(Request::Draw) {
                    self.bookmark.draws_offered.push(self.table.step());
                }
                link.say(message, now);
            }
            self.table.apply(event);
            self.bookmark.seq = self.table.seq();
            if let Event::Ended { .. } = event {
                link.finish();
            }
        }
        Ok(())
    }

    /// Does what the peer said. After an error nothing is settled, and it may be said again.
    pub(super) async fn hear(
        &mut self,
        message: Message,
        link: &mut Link,
        now: u64,
    ) -> Result<Reception, Error> {
        let step = self.table.step();
        let command = match message {
            Message::Move(numbered) => return self.hear_move(numbered).await,
            Message::Resign | Message::Mated => Command::Resign { seat: None },
            Message::Quit => {
                self.leave(self.peer).await?;
                link.finish();
                return Ok(Ok(()));
            }
            Message::Ask(request) => {
                let what = outgoing::kind_of(request);
                if self.command(Command::Offer { what, seat: None }).await?.is_err() {
                    link.say(Message::Refuse(request), now);
                }
                return Ok(Ok(()));
            }
            Message::Agree(Request::Draw) => return self.hear_draw_answer(true).await,
            Message::Refuse(Request::Draw) => return self.hear_draw_answer(false).await,
            Message::Agree(request) => Command::Accept { what: outgoing::kind_of(request), step },
            Message::Refuse(request) => Command::Decline { what: outgoing::kind_of(request), step },
            Message::Won(_) | Message::PerpetualCheck => {
                return Ok(Err(ReportKind::UnfoundedClaim));
            }
            Message::Join | Message::Conn => return Ok(Err(ReportKind::StrayHandshake)),
        };
        Ok(self.command(command).await?.map_err(|code| match code {
            TableCode::GameOver => ReportKind::NoGame,
            _ => ReportKind::Unasked,
        }))
    }

    async fn hear_move(&self, numbered: NumberedMove) -> Result<Reception, Error> {
        if self.table.stage().to_act != self.peer {
            return Ok(Err(ReportKind::OutOfTurn));
        }
        let Some(mv) = outgoing::pieces(&self.table).locate(numbered) else {
            return Ok(Err(ReportKind::IllegalMove));
        };
        let command = Command::Move { mv: mv.to_string(), step: self.table.step() };
        Ok(self.command(command).await?.map_err(|code| match code {
            TableCode::GameOver => ReportKind::NoGame,
            TableCode::StaleStep | TableCode::NotYourTurn => ReportKind::OutOfTurn,
            _ => ReportKind::IllegalMove,
        }))
    }

    /// A peer that agrees has ended the game on its own board, even if the offer has lapsed here.
    async fn hear_draw_answer(&mut self, agrees: bool) -> Result<Reception, Error> {
        let step = self.table.step();
        self.bookmark.draws_offered.retain(|offered| step <= offered + DRAW_STANDS_FOR_STEPS);
        let Some(&offered) = self.bookmark.draws_offered.first() else {
            return Ok(Err(ReportKind::Unasked));
        };
        if agrees {
            self.report(SystemCommand::Concluded(Ending::Draw { reason: Reason::Agreement }))
                .await?;
        } else if offered == step {
            let what = outgoing::kind_of(Request::Draw);
            let _lapsed = self.command(Command::Decline { what, step }).await?;
        }
        self.bookmark.draws_offered.remove(0);
        Ok(Ok(()))
    }

    pub(super) async fn abandon(&self) -> Result<(), Error> {
        self.leave(!self.peer).await
    }

    /// Whoever leaves loses, once both have moved.
    async fn leave(&self, seat: Seat) -> Result<(), Error> {
        let ending = match self.table.both_have_moved() {
            true => Ending::Win { seat: !seat, reason: Reason::Abandonment },
            false => Ending::Aborted,
        };
        self.report(SystemCommand::Concluded(ending)).await
    }

    pub(super) async fn report(&self, reported: SystemCommand) -> Result<(), Error> {
        self.direct.tables.report_at(self.bookmark.table, reported).await
    }

    /// The inner error is the table's refusal.
    async fn command(&self, command: Command) -> Result<Result<(), TableCode>, Error> {
        match self.direct.tables.command_of_peer(self.bookmark.table, command).await {
            Err(Error { code: ErrorCode::Table(code), .. }) => Ok(Err(code)),
            other => other.map(Ok),
        }
    }
}
