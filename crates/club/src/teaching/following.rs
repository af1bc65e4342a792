//! Showing a board to those who follow it, and taking their answers.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use qishe_rules::{AnyLine, Variant};
use qishe_store::{BoardAnswer, now_ms};
use qishe_table::{ClassId, Refusal, TableCode, UserId};

use super::Teaching;
use super::wire::{PageView, ShownBoard};
use crate::accounts::wire::Stale;
use crate::cluster::To;
use crate::{ClubCode, Error};

pub(crate) struct BoardNews {
    pub(crate) board: Arc<ShownBoard>,
    /// Its message, as the first to send it wrote it.
    pub(crate) written: OnceLock<String>,
}

fn asking(board: &ShownBoard, question: u32) -> Option<&PageView> {
    let page = board.page.as_ref().filter(|_| board.live_until > now_ms())?;
    page.question.as_ref().is_some_and(|it| it.number == question && it.is_open).then_some(page)
}

/// The rule that `mv` breaks, where one can be named.
fn why_not(page: &PageView, mv: &str) -> Error {
    let variant = Variant::new(page.game, Some(&page.rule), None).ok();
    let line = variant.and_then(|it| AnyLine::new(it, Some(&page.position)).ok());
    let broken = line.and_then(|mut it| it.try_play(mv).err());
    broken.map_or(TableCode::IllegalMove.into(), Refusal::from).into()
}

impl Teaching {
    pub(crate) fn require_may_follow(&self, user: UserId, class: ClassId) -> Result<(), ClubCode> {
        let directory = self.accounts.directory();
        if directory.attends(user, class) || directory.runs(user, class) {
            Ok(())
        } else {
            Err(ClubCode::NoSuchClass)
        }
    }

    /// The board as pupils are shown it. A class that arrives together has it made once.
    async fn for_pupils(&self, class: ClassId) -> Result<Arc<ShownBoard>, Error> {
        let (names, row) =
            (self.accounts.revision.load(Relaxed), self.store.teaching_board(class).await?);
        let known = self
            .shown
            .lock()
            .get(&class)
            .filter(|it| (it.0.revision, it.1) == (row.revision, names))
            .cloned();
        if let Some((view, _)) = known {
            return Ok(view);
        }
        let board = self.read(class, row).await?;
        let mut view = self.view(class, &board, &self.answers(class, &board).await?).await?;
        view.page.take_if(|_| !board.is_live());
        if let Some(PageView { view: Some(line), mover: None, question, .. }) = &mut view.page
            && !question.as_ref().is_some_and(|it| it.is_open)
        {
            line.legal.clear();
        }
        let (view, mut shown) = (Arc::new(view), self.shown.lock());
        if shown.get(&class).is_none_or(|it| it.0.revision <= view.revision) {
            shown.insert(class, (view.clone(), names));
        }
        Ok(view)
    }

    /// The board, with the follower's own answer to its question.
    pub(crate) async fn follow(
        &self,
        user: UserId,
        class: ClassId,
    ) -> Result<(Arc<ShownBoard>, Option<String>), Error> {
        let board = self.for_pupils(class).await?;
        let answer = match board.page.as_ref().and_then(|it| it.question.as_ref()) {
            Some(question) => self.store.board_answers(class, question.number).await?.remove(&user),
            None => None,
        };
        Ok((board, answer))
    }

    pub(super) async fn announce(&self, class: ClassId) {
        self.changes.send(To::All, &class);
        self.show(class).await;
        self.tell_teachers(class);
    }

    /// To this node's followers.
    pub(super) async fn show(&self, class: ClassId) {
        if !self.bus.topics().contains(&class) {
            self.shown.lock().remove(&class);
            return;
        }
        match self.for_pupils(class).await {
            Ok(board) => {
                self.bus.publish(class, &Arc::new(BoardNews { board, written: OnceLock::new() }))
            }
            Err(error) => tracing::warn!(%error, "a change to a teaching board was not shown"),
        }
    }

    fn tell_teachers(&self, class: ClassId) {
        self.accounts.mark_stale_soon(self.accounts.directory().staff_of(class), Stale::Teaching);
    }

    /// `mv` is in coordinates. This answers once it is on disk.
    pub(crate) async fn answer(
        &self,
        user: UserId,
        class: ClassId,
        question: u32,
        mv: String,
    ) -> Result<(), Error> {
        if !self.accounts.directory().attends(user, class) {
            return Err(ClubCode::NoSuchClass.into());
        }
        let known = self
            .shown
            .lock()
            .get(&class)
            .map(|it| it.0.clone())
            .filter(|it| it.revision >= question);
        let board = match known {
            Some(board) => board,
            None => self.for_pupils(class).await?,
        };
        let page = asking(&board, question).ok_or(ClubCode::BoardChanged)?;
        if !page.view.iter().flat_map(|it| &it.legal).any(|it| it.mv == mv) {
            return Err(why_not(page, &mv));
        }
        self.store.add_board_answer(BoardAnswer { class, user, question, answer: mv }).await?;
        self.tell_teachers(class);
        Ok(())
    }
}
