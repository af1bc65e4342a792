//! A client that follows a class's teaching board.

use qishe_table::ClassId;

use super::Client;
use super::wire::ServerMessage;
use crate::teaching::BoardNews;
use crate::text::json;
use crate::{ClubCode, Error};

impl Client {
    pub(super) fn followed(&self) -> Option<ClassId> {
        self.board.as_ref().map(|subscription| subscription.topic)
    }

    /// It subscribes first, so that nothing falls between the board and its changes.
    pub(super) async fn follow(&mut self, class: Option<ClassId>) -> Result<Option<String>, Error> {
        self.board = None;
        let Some(class) = class else { return Ok(None) };
        let (user, teaching) = (self.caller.known()?.id, &self.sockets.teaching);
        teaching.require_may_follow(user, class)?;
        self.board = Some(teaching.bus.subscribe(class, &self.subscriber));
        let following = teaching.follow(user, class);
        let (board, answer) = self.sockets.lanes.in_turn(self.caller.claimant(), following).await?;
        Ok(Some(json(&ServerMessage::Board { board, answer })))
    }

    pub(super) fn hear_of_board(&mut self, news: &BoardNews) -> Option<String> {
        let class = self.followed().filter(|&class| class == news.board.class)?;
        if let Err(code) = self.sockets.teaching.require_may_follow(self.caller.id()?, class) {
            self.board = None;
            return Some(json(&ServerMessage::Refused { table: None, error: code.into() }));
        }
        let write = || json(&ServerMessage::Board { board: news.board.clone(), answer: None });
        Some(news.written.get_or_init(write).clone())
    }

    pub(super) async fn answer(&self, question: u32, mv: String) -> Result<(), Error> {
        let (user, class) =
            (self.caller.known()?.id, self.followed().ok_or(ClubCode::NoSuchClass)?);
        self.sockets.limits.writes.spend(user)?;
        self.sockets.teaching.answer(user, class, question, mv).await
    }
}
