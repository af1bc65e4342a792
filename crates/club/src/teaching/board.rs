//! A teaching board in memory, and what each command does to it. Nothing here touches the store.

use qishe_records::{Mark, NodeId, Record};
use qishe_rules::{ByGame, Side, Variant};
use qishe_store::{BoardChange, KeptBoard, KeptPage, now_ms};
use qishe_table::PageId;

use super::stored::{Bookmark, Page, StoredBoard, StoredQuestion, VERSION};
use super::wire::{BoardCommand, Diagram};
use crate::classes::LONGEST_LESSON_MS;
use crate::library::{COMMENT_CHARACTERS, few_marks};
use crate::text::{checked_text, json, within};
use crate::{ClubCode, Error};

const MOST_PAGES: usize = 100;
/// A page is read at every move on it. This is about 100,000 moves.
const PAGE_BYTES: usize = 1 << 20;
/// A full Gomoku board of the largest size takes 1,500.
const POSITION_CHARACTERS: usize = 2_000;

#[derive(Clone)]
pub(super) struct Board {
    pub(super) revision: u32,
    pub(super) live_until: i64,
    pub(super) state: StoredBoard,
    /// The one that was shown when the board was read.
    pub(super) page: Option<Page>,
    read_at: Option<PageId>,
    written: Vec<KeptPage>,
    removed: Vec<PageId>,
}

pub(super) fn record_of(variant: Variant, position: &str, marks: &[Mark]) -> Result<Record, Error> {
    let mut record = Record::new(variant, Some(position), [""; 0])?;
    record.set_marks(NodeId::START, marks)?;
    Ok(record)
}

impl Diagram {
    pub(super) fn into_page(self) -> Result<Page, Error> {
        let variant = Variant::new(self.game, Some(&self.rule), None)?;
        Ok(Page::Diagram {
            variant,
            position: checked_text(&self.position, POSITION_CHARACTERS)?,
            marks: Vec::new(),
        })
    }
}

impl Board {
    pub(super) fn new(row: &KeptBoard, state: StoredBoard, page: Option<Page>) -> Board {
        let (revision, live_until) = (row.revision, row.live_until);
        let read_at = state.pages.get(state.page).map(|it| it.id);
        Board {
            revision,
            live_until,
            state,
            page,
            read_at,
            written: Vec::new(),
            removed: Vec::new(),
        }
    }

    pub(super) fn is_live(&self) -> bool {
        self.live_until > now_ms()
    }

    pub(super) fn bookmark(&self) -> Option<&Bookmark> {
        self.state.pages.get(self.state.page)
    }

    /// The record that is shown, and the node at which it stands.
    pub(super) fn record(&self) -> Option<(&Record, usize)> {
        let Page::Record(record) = self.page.as_ref()? else { return None };
        Some((record, self.bookmark()?.node))
    }

    /// The bytes of the pages that have been added.
    pub(super) fn growth(&self) -> usize {
        self.written.iter().filter(|it| Some(it.id) != self.read_at).map(|it| it.body.len()).sum()
    }

    /// A lesson lasts for as long as its board is worked.
    pub(super) fn into_change(self) -> BoardChange {
        let live_until = if self.is_live() { now_ms() + LONGEST_LESSON_MS } else { 0 };
        let board = KeptBoard {
            revision: self.revision,
            live_until,
            version: VERSION,
            body: json(&self.state),
        };
        BoardChange { board, written: self.written, removed: self.removed }
    }

    /// What is loaded is fetched by the room, and comes through [`Board::add_pages`].
    pub(super) fn apply(&mut self, command: BoardCommand) -> Result<(), Error> {
        match command {
            BoardCommand::Live { live } => {
                self.live_until = if live { i64::MAX } else { 0 };
                self.move_on();
            }
            BoardCommand::Load { .. } => {}
            BoardCommand::Turn { page } => self.turn_to(page),
            BoardCommand::RemovePage { page } => self.remove_page(page),
            BoardCommand::Place(diagram) => self.place(diagram)?,
            BoardCommand::Play => {
                if let Some(Page::Diagram { variant, position, marks }) = &self.page {
                    self.rewrite(Page::Record(record_of(*variant, position, marks)?.into()))?;
                }
            }
            BoardCommand::Forward => self.forward()?,
            BoardCommand::Back => {
                match self.record().and_then(|(record, node)| record.parent(NodeId(node))) {
                    Some(node) => self.go(node.0),
                    None => self.turn_to(self.state.page.wrapping_sub(1)),
                }
            }
            BoardCommand::Go { node } => {
                self.record()
                    .filter(|(record, _)| node <= record.move_count())
                    .ok_or(ClubCode::NoSuchMove)?;
                self.go(node);
            }
            BoardCommand::Move { mv } => {
                let node = self.edit(|record, node| Ok(record.add_moves(node, [mv])?))?;
                self.go(node.0);
            }
            BoardCommand::TakeBack => {
                let node = self.edit(|record, node| Ok(record.delete(node)?))?;
                self.go(node.0);
            }
            BoardCommand::Marks { marks } => self.mark(marks)?,
            BoardCommand::Comment { text } => {
                self.edit(|record, node| {
                    Ok(record.set_comment(node, within(&text, COMMENT_CHARACTERS)?)?)
                })?;
            }
            BoardCommand::Flip => self.bookmark_mut()?.is_flipped ^= true,
            BoardCommand::Hand { pupil } => {
                self.open_floor()?;
                self.state.mover = pupil;
            }
            BoardCommand::Ask => {
                self.open_floor()?;
                self.state.question =
                    Some(StoredQuestion { number: self.revision + 1, is_open: true });
            }
            BoardCommand::Reveal => self.reveal(),
            BoardCommand::Dismiss => self.move_on(),
        }
        Ok(())
    }

    fn bookmark_mut(&mut self) -> Result<&mut Bookmark, ClubCode> {
        self.state.pages.get_mut(self.state.page).ok_or(ClubCode::NoSuchMove)
    }

    /// A question and a handed move are about one position.
    fn move_on(&mut self) {
        (self.state.mover, self.state.question) = (None, None);
    }

    /// To call on pupils is to begin the lesson.
    fn open_floor(&mut self) -> Result<(), ClubCode> {
        self.record().ok_or(ClubCode::NoSuchMove)?;
        self.live_until = i64::MAX;
        self.move_on();
        Ok(())
    }

    fn reveal(&mut self) {
        self.state.question.iter_mut().for_each(|it| it.is_open = false);
    }

    fn go(&mut self, node: usize) {
        self.bookmark_mut().into_iter().for_each(|it| it.node = node);
        self.move_on();
    }

    fn turn_to(&mut self, page: usize) {
        if page < self.state.pages.len() {
            self.state.page = page;
            self.move_on();
        }
    }

    fn forward(&mut self) -> Result<(), Error> {
        let next =
            self.record().map(|(record, node)| record.next_moves(NodeId(node))).transpose()?;
        match next.unwrap_or_default().first() {
            _ if self.state.question.is_some_and(|it| it.is_open) => self.reveal(),
            Some((node, _)) => self.go(node.0),
            None => self.turn_to(self.state.page + 1),
        }
        Ok(())
    }

    fn remove_page(&mut self, page: usize) {
        if page < self.state.pages.len() {
            self.removed.push(self.state.pages.remove(page).id);
            if page == self.state.page {
                self.move_on();
            }
            if page < self.state.page || self.state.page == self.state.pages.len() {
                self.state.page = self.state.page.saturating_sub(1);
            }
        }
    }

    /// Each with its title. The side that is to move in a Xiangqi problem sits at the bottom.
    pub(super) fn add_pages(&mut self, pages: Vec<(String, Page)>) -> Result<(), Error> {
        let first = self.state.pages.len();
        if first + pages.len() > MOST_PAGES {
            return Err(ClubCode::ClassFull
                .because(format!("a board has {MOST_PAGES} pages at most; remove some")));
        }
        for (title, page) in pages {
            let (id, game) = (PageId::from_random(rand::random()), page.variant().game());
            let is_seconds = matches!(&page, Page::Record(it) if it.line_to(NodeId::START)?.turn() == Side::Second);
            let is_flipped =
                is_seconds && ByGame { xiangqi: true, gomoku: false, othello: false }[game];
            self.write(id, &page)?;
            self.state.pages.push(Bookmark { id, title, game, node: 0, is_flipped });
        }
        self.turn_to(first);
        Ok(())
    }

    fn place(&mut self, diagram: Diagram) -> Result<(), Error> {
        let (game, mut page) = (diagram.game, diagram.into_page()?);
        let before = self.bookmark().filter(|it| it.game == game).cloned();
        if let (Some(Page::Diagram { marks: old, .. }), Page::Diagram { marks, .. }) =
            (&self.page, &mut page)
        {
            marks.extend(old.iter().filter(|_| before.is_some()).cloned());
            self.bookmark_mut()?.game = game;
            return self.rewrite(page);
        }
        self.add_pages(vec![(String::new(), page)])?;
        self.bookmark_mut()?.is_flipped = before.is_some_and(|it| it.is_flipped);
        Ok(())
    }

    fn mark(&mut self, marks: Vec<Mark>) -> Result<(), Error> {
        few_marks(&marks)?;
        match self.page.clone() {
            Some(Page::Diagram { variant, position, .. }) => {
                self.rewrite(Page::Diagram { variant, position, marks })
            }
            _ => self.edit(|record, node| Ok(record.set_marks(node, &marks)?)),
        }
    }

    fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut Record, NodeId) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (record, node) = self.record().ok_or(ClubCode::NoSuchMove)?;
        let mut changed = record.clone();
        let outcome = change(&mut changed, NodeId(node))?;
        if changed != *record {
            self.rewrite(Page::Record(changed.into()))?;
        }
        Ok(outcome)
    }

    fn rewrite(&mut self, page: Page) -> Result<(), Error> {
        let id = self.bookmark_mut()?.id;
        self.write(id, &page)
    }

    fn write(&mut self, id: PageId, page: &Page) -> Result<(), Error> {
        let body = json(page);
        if body.len() > PAGE_BYTES {
            return Err(ClubCode::TooLarge.because(format!("a page is at most {PAGE_BYTES} bytes")));
        }
        self.written.push(KeptPage { id, version: VERSION, body });
        Ok(())
    }
}
