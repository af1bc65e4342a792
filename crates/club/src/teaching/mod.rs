//! Each class's teaching board: pages that its teachers work and its pupils follow.
//!
//! The store has the board. A change names the revision that it changes, so any node may make one,
//! and each node then reads the board once for all its followers.

mod board;
mod following;
mod pages;
mod stored;
mod view;
pub mod wire;

use std::sync::Arc;

use foldhash::HashMap;
use parking_lot::Mutex;
use qishe_records::NodeId;
use qishe_store::{KeptBoard, Store};
use qishe_table::{ClassId, UserId};

use self::board::Board;
pub(crate) use self::following::BoardNews;
use self::stored::{Page, StoredBoard};
use self::view::Answers;
use self::wire::{
    BoardCommand, BoardEdit, Follower, HandedMove, Mover, PageCard, ShownBoard, TeachingView,
};
use crate::accounts::wire::{EntryKind, Stale};
use crate::accounts::{Accounts, Caller};
use crate::bus::Bus;
use crate::classes::Classes;
use crate::cluster::Channel;
use crate::homework::Homework;
use crate::library::Library;
use crate::limits::Limits;
use crate::puzzles::Puzzles;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::workers::compute;
use crate::{ClubCode, Error};

pub struct Teaching {
    store: Arc<Store>,
    limits: Arc<Limits>,
    quotas: Arc<Quotas>,
    accounts: Arc<Accounts>,
    classes: Arc<Classes>,
    homework: Arc<Homework>,
    library: Arc<Library>,
    puzzles: Arc<Puzzles>,
    pub(crate) bus: Bus<ClassId, Arc<BoardNews>>,
    changes: Channel<ClassId>,
    /// What this node's followers were last shown, and the revision of the accounts that it names.
    shown: Mutex<HashMap<ClassId, (Arc<ShownBoard>, u64)>>,
}

impl Teaching {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        classes: Arc<Classes>,
        homework: Arc<Homework>,
        library: Arc<Library>,
        puzzles: Arc<Puzzles>,
    ) -> Arc<Teaching> {
        let Services { store, limits, quotas, cluster, .. } = services.clone();
        let (bus, shown) = Default::default();
        let changes = cluster.channel("teaching boards");
        let teaching = Arc::new(Teaching {
            store,
            limits,
            quotas,
            accounts,
            classes,
            homework,
            library,
            puzzles,
            bus,
            changes,
            shown,
        });
        teaching.classes.archivals.listen(&teaching, |teaching, class| {
            let teaching = teaching.clone();
            tokio::spawn(async move { teaching.announce(class).await });
        });
        teaching.changes.listen(&teaching, |teaching, _, class| {
            let teaching = teaching.clone();
            tokio::spawn(async move { teaching.show(class).await });
        });
        teaching
    }

    /// The board of `row`, with the page that it shows.
    async fn read(&self, class: ClassId, mut row: KeptBoard) -> Result<Board, Error> {
        loop {
            let state = StoredBoard::read(&row)?;
            let Some(bookmark) = state.pages.get(state.page) else {
                return Ok(Board::new(&row, state, None));
            };
            let page = self.store.teaching_page(bookmark.id).await?;
            // A change between the two reads would leave them at odds.
            let now = self.store.teaching_board(class).await?;
            if now.revision == row.revision {
                let page = compute(move || page.as_ref().map(Page::read).transpose()).await?;
                return Ok(Board::new(&row, state, page));
            }
            row = now;
        }
    }

    async fn current(&self, class: ClassId) -> Result<Board, Error> {
        self.read(class, self.store.teaching_board(class).await?).await
    }

    async fn answers(&self, class: ClassId, board: &Board) -> Result<Answers, Error> {
        let Some(question) = board.state.question else { return Ok(Answers::new()) };
        Ok(self.store.board_answers(class, question.number).await?)
    }

    async fn view(
        &self,
        class: ClassId,
        board: &Board,
        answers: &Answers,
    ) -> Result<ShownBoard, Error> {
        let mover =
            match board.state.mover.filter(|&it| self.accounts.directory().attends(it, class)) {
                Some(id) => self.store.user(id).await?.map(|it| Mover { id, name: it.name }),
                None => None,
            };
        let page = view::page(board, mover, answers)?;
        Ok(ShownBoard { class, revision: board.revision, live_until: board.live_until, page })
    }

    pub async fn look(&self, caller: &Caller, class: ClassId) -> Result<TeachingView, Error> {
        let teacher = self.classes.charge(caller, class).await?.act.by;
        let board = self.current(class).await?;
        let mut answers = self.answers(class, &board).await?;
        let (steps, forks) = match board.record() {
            Some((record, node)) => {
                (view::steps(record, NodeId(node))?, view::forks(record, NodeId(node))?)
            }
            None => Default::default(),
        };
        let shown = self.view(class, &board, &answers).await?;
        let pupils = self.store.pupils(class).await?;
        let pupils = pupils.iter().map(|it| Follower {
            pupil: self.classes.pupil_view(it, teacher),
            answer: answers.remove(&it.user.id),
        });
        let pages =
            board.state.pages.into_iter().map(|it| PageCard { title: it.title, game: it.game });
        Ok(TeachingView {
            board: shown,
            pages: pages.collect(),
            page: board.state.page,
            steps,
            forks,
            pupils: pupils.collect(),
        })
    }

    pub async fn edit(
        &self,
        caller: &Caller,
        class: ClassId,
        BoardEdit { revision, change }: BoardEdit,
    ) -> Result<TeachingView, Error> {
        let charge = self.classes.charge(caller, class).await?;
        charge.require_current()?;
        let mut board = self.at_revision(class, revision).await?;
        let was_live = board.is_live();
        let pages = match &change {
            BoardCommand::Load { source } => Some(self.pages_from(caller, source.clone()).await?),
            &BoardCommand::Hand { pupil: Some(pupil) } => {
                self.classes.pupil(class, pupil).await.map(|_| None)?
            }
            _ => None,
        };
        let changing = move || {
            pages.map_or(Ok(()), |it| board.add_pages(it)).and(board.apply(change)).map(|()| board)
        };
        let board = compute(changing).await?;
        let is_live = board.is_live();
        self.commit(class, charge.act.by.id, board).await?;
        if is_live != was_live {
            charge
                .note(if is_live { EntryKind::LessonBegun } else { EntryKind::LessonEnded }, None)
                .await;
            self.accounts.mark_stale_in(class, Stale::Inbox);
            self.accounts.mark_stale_in(class, Stale::Classes);
        }
        self.look(caller, class).await
    }

    /// The move of the pupil to whom it was handed.
    pub async fn make_handed_move(
        &self,
        pupil: UserId,
        class: ClassId,
        HandedMove { revision, mv }: HandedMove,
    ) -> Result<(), Error> {
        self.require_may_follow(pupil, class)?;
        let mut board = self.at_revision(class, revision).await?;
        if board.state.mover != Some(pupil) || !board.is_live() {
            return Err(ClubCode::TeachersOnly.into());
        }
        let board = compute(move || board.apply(BoardCommand::Move { mv }).map(|()| board)).await?;
        self.commit(class, pupil, board).await
    }

    async fn at_revision(&self, class: ClassId, revision: u32) -> Result<Board, Error> {
        Ok(Some(self.current(class).await?)
            .filter(|it| it.revision == revision)
            .ok_or(ClubCode::BoardChanged)?)
    }

    async fn commit(&self, class: ClassId, by: UserId, board: Board) -> Result<(), Error> {
        self.quotas.spend_growth(self.accounts.claimant(by), board.growth())?;
        if !self.store.change_teaching_board(class, board.into_change()).await? {
            return Err(ClubCode::BoardChanged.into());
        }
        self.announce(class).await;
        Ok(())
    }
}
