//! Reads games for a style, from files or from the library. This blocks, and runs as a long job.

use std::ops::ControlFlow;
use std::sync::Arc;

use qishe_records::{Cause, Problem, Record};
use qishe_rules::{BySide, GameKind, Side};
use qishe_store::{Card, GameSignature, Origin, Search};
use qishe_table::{Holder, UserId};
use tokio::runtime::Handle;

use super::by_player::GamesByPlayer;
use crate::library::Spool;
use crate::styles::Styles;
use crate::{ClubCode, Error, ErrorCode};

/// How many games are looked up in the store at once.
pub(super) const BATCH: usize = 100;

/// Told what share of the games has been read. It breaks if nobody waits for them any more.
pub(super) type Progress<'a> = &'a dyn Fn(f32) -> ControlFlow<()>;

pub(super) struct Sources {
    styles: Arc<Styles>,
    runtime: Handle,
    pub(super) games: GamesByPlayer,
    /// Games that say nothing of being the club's, and have yet to be compared with those.
    strangers: Vec<Record>,
    pub(super) lacks_wthor_names: bool,
}

pub(super) fn stopped() -> Error {
    ClubCode::BadRequest.because("the request was given up")
}

/// The games that `user` has played here.
pub(super) fn own_games(user: UserId, game: GameKind) -> Search {
    let (viewer, origin, game) = (Some(user), Some(Origin::Played), Some(game));
    Search { viewer, only_theirs: true, origin, game, ..Search::default() }
}

impl Sources {
    pub(super) fn new(styles: Arc<Styles>, games: GamesByPlayer) -> Sources {
        let (runtime, strangers) = (Handle::current(), Vec::new());
        Sources { styles, runtime, games, strangers, lacks_wthor_names: false }
    }

    /// The runtime does the asking. Were this thread to hold the database, its low priority would
    /// keep moves waiting.
    pub(super) fn ask<T: Send + 'static, F>(
        &self,
        question: impl FnOnce(Arc<Styles>) -> F,
    ) -> Result<T, Error>
    where
        F: Future<Output = Result<T, Error>> + Send + 'static,
    {
        let answer = self.runtime.spawn(question(self.styles.clone()));
        self.runtime.block_on(answer).map_err(|_| ClubCode::Unavailable)?
    }

    /// A game that cannot be read is passed over, unless none can.
    pub(super) fn read_files(&mut self, spool: &Spool, progress: Progress) -> Result<(), Error> {
        let (mut any_was_read, mut problem) = (false, None::<Problem>);
        spool.read(None, |game, _, bytes_read| {
            match game {
                Ok(imported) => {
                    any_was_read = true;
                    self.lacks_wthor_names |=
                        Side::ALL.iter().all(|&it| imported.record.player(it).is_none())
                            && imported.warnings.iter().any(|it| it.cause == Cause::NamesMissing);
                    self.add_stranger(imported.record)?;
                }
                // Going on would learn from a part of the games, and not say so.
                Err(it) if it.cause.is_file_limit() => {
                    return Err(ClubCode::TooLarge.because(it));
                }
                Err(it) => drop(problem.get_or_insert(it)),
            }
            let share = bytes_read as f32 / spool.bytes().max(1) as f32;
            progress(share).continue_value().ok_or_else(stopped)
        })?;
        if !any_was_read {
            return Err(
                problem.map_or(ClubCode::NoGames.into(), |it| ClubCode::NoGames.because(it))
            );
        }
        self.sort_strangers()
    }

    /// Reads the latest `most` games that `search` finds, and says whether it found any.
    pub(super) fn read_library(
        &mut self,
        search: Search,
        most: usize,
        progress: Progress,
    ) -> Result<bool, Error> {
        let viewer = search.viewer;
        let cards = self.ask(move |styles| cards_found(styles, search, most))?;
        for (index, card) in cards.iter().rev().enumerate() {
            progress(index as f32 / cards.len() as f32).continue_value().ok_or_else(stopped)?;
            let (id, BySide(holders)) = (card.label.id, card.label.holders);
            let is_played = card.label.origin == Origin::Played;
            // A copy of one of the club's games may have been edited, and adds nothing if not.
            if !is_played && holders.iter().any(Option::is_some) {
                continue;
            }
            let filed = self.ask(move |styles| async move {
                match styles.library.filed(id, viewer).await {
                    Err(error) if error.code == ErrorCode::Club(ClubCode::NoSuchRecord) => Ok(None),
                    filed => filed.map(Some),
                }
            })?;
            let Some(record) = filed.and_then(|filed| filed.record().ok()) else { continue };
            if is_played {
                let people = BySide(holders.map(|holder| holder.and_then(Holder::person)));
                self.games.add_from_the_club(&record, people);
            } else {
                self.add_stranger(record)?;
            }
        }
        self.sort_strangers().map(|()| !cards.is_empty())
    }

    fn add_stranger(&mut self, record: Record) -> Result<(), Error> {
        if self.games.has_room_for(&record) {
            self.strangers.push(record);
        }
        if self.strangers.len() >= BATCH { self.sort_strangers() } else { Ok(()) }
    }

    /// A game that was played here is still its players' after it has been out in a file.
    fn sort_strangers(&mut self) -> Result<(), Error> {
        let asked: Vec<_> = self.strangers.iter().map(GameSignature::new).collect();
        let known =
            self.ask(|styles| async move { Ok(styles.store.played_here(&asked).await?) })?;
        for (record, people) in self.strangers.drain(..).zip(known) {
            match people {
                Some(people) => self.games.add_from_the_club(&record, people),
                None => self.games.add_from_outside(&record),
            }
        }
        Ok(())
    }
}

/// The newest first.
async fn cards_found(
    styles: Arc<Styles>,
    mut search: Search,
    most: usize,
) -> Result<Vec<Card>, Error> {
    let mut cards = Vec::new();
    loop {
        let (page, next) = styles.library.page_of_records(&search).await?;
        cards.extend(page);
        if next.is_none() || cards.len() >= most {
            cards.truncate(most);
            return Ok(cards);
        }
        search.after = next;
    }
}
