//! Turns a problem book, in files or in the library, into a set whose problems wait for the solver.

use qishe_records::Record;
use qishe_rules::{AnyLine, ByGame, Variant};
use qishe_store::{OwnPuzzle, OwnState, PuzzleSet};
use qishe_table::{PuzzleId, PuzzleSetId, UserId};

use super::Puzzles;
use super::stored::{StoredProblem, VERSION};
use super::wire::{MadeSet, NewSet};
use crate::library::wire::RecordSearch;
use crate::library::{Query, Spool};
use crate::text::{checked_or_empty, json};
use crate::workers::compute;
use crate::{ClubCode, Error};

pub(super) const TITLE_CHARACTERS: usize = 80;
const UPLOAD_BYTES: u64 = 32 << 20;
/// Records that are read for one set, problems or not.
const MOST_RECORDS: usize = 3_000;
const MOST_OWN_PUZZLES: usize = 10_000;
const MOST_SETS: usize = 100;

/// The rule that a puzzle is solved under. A foul is refused, and a general is never left to be taken.
pub(super) fn puzzle_variant(variant: Variant) -> Result<Variant, Error> {
    let keeps_its_rule = ByGame { xiangqi: false, gomoku: true, othello: true }[variant.game()];
    Ok(Variant::new(variant.game(), keeps_its_rule.then(|| variant.rule_name()), None)?)
}

/// The problems that have been read so far, each with its title.
#[derive(Default)]
struct Gathered {
    problems: Vec<(String, StoredProblem)>,
    unreadable: usize,
    games: usize,
}

impl Gathered {
    fn add(&mut self, record: Option<&Record>) -> Result<(), Error> {
        if self.problems.len() + self.unreadable + self.games >= MOST_RECORDS {
            return Err(ClubCode::TooLarge
                .because(format!("a set is made of {MOST_RECORDS} records at most")));
        }
        let Some(record) = record else {
            self.unreadable += 1;
            return Ok(());
        };
        let (variant, position) = (puzzle_variant(record.variant())?, record.start());
        let usual = AnyLine::new(variant, None)?.view().board.start;
        match AnyLine::new(variant, Some(&position)).map(|it| it.view().board.start) {
            Ok(cells) if cells == usual => self.games += 1,
            Ok(_) => {
                let title = record.tag("Title").or(record.tag("Event")).unwrap_or_default();
                self.problems
                    .push((shortened(title), StoredProblem::Position { variant, position }));
            }
            Err(_) => self.unreadable += 1,
        }
        Ok(())
    }
}

/// A title that a file has, as far as one may go.
fn shortened(title: &str) -> String {
    title.chars().filter(|it| !it.is_control()).take(TITLE_CHARACTERS).collect()
}

impl Puzzles {
    /// Room for the files of a set.
    pub fn spool(&self, user: UserId) -> Result<Spool, Error> {
        self.library.spool(user, UPLOAD_BYTES)
    }

    pub async fn set_of_files(
        &self,
        user: UserId,
        new: NewSet,
        spool: Spool,
    ) -> Result<MadeSet, Error> {
        let title = checked_or_empty(&new.title, TITLE_CHARACTERS)?;
        let title = if title.is_empty() { shortened(&spool.title()) } else { title };
        let slot = self.workers.comparing.queue(self.accounts.claimant(user))?.wait().await?;
        let gather = move || {
            let (mut gathered, mut problem) = (Gathered::default(), None);
            spool.read(None, |read, _, _| match read {
                Err(it) if it.cause.is_file_limit() => Err(ClubCode::TooLarge.because(it)),
                Err(it) => {
                    problem.get_or_insert(it);
                    gathered.add(None)
                }
                Ok(imported) => gathered.add(Some(&imported.record)),
            })?;
            match problem.filter(|_| gathered.problems.len() + gathered.games == 0) {
                Some(problem) => Err(ClubCode::NoGames.because(problem)),
                None => Ok(gathered),
            }
        };
        self.keep_set(user, title, slot.work(gather).await?).await
    }

    /// Of the records that `search` finds, the oldest first.
    pub async fn set_of_records(
        &self,
        user: UserId,
        new: NewSet,
        search: RecordSearch,
    ) -> Result<MadeSet, Error> {
        let title = checked_or_empty(&new.title, TITLE_CHARACTERS)?;
        let (mut query, mut gathered) = (Query::read(&search, Some(user))?, Gathered::default());
        loop {
            let page = self.library.page_found(query.clone()).await?;
            for (id, _) in page.records {
                let filed = self.library.filed(id, Some(user)).await.ok();
                gathered = compute(move || {
                    gathered.add(filed.and_then(|it| it.record().ok()).as_ref()).map(|()| gathered)
                })
                .await?;
            }
            query.search.after = page.next;
            if page.next.is_none() {
                gathered.problems.reverse();
                return self.keep_set(user, title, gathered).await;
            }
        }
    }

    async fn keep_set(
        &self,
        owner: UserId,
        title: String,
        gathered: Gathered,
    ) -> Result<MadeSet, Error> {
        let Gathered { problems, unreadable, games } = gathered;
        if problems.is_empty() {
            return Err(ClubCode::NoProblems.into());
        }
        let set = PuzzleSet { id: PuzzleSetId::from_random(rand::random()), owner, title };
        let waiting = |(place, (title, problem)): (i64, (String, StoredProblem))| OwnPuzzle {
            id: PuzzleId::from_random(rand::random()),
            owner,
            set: Some(set.id),
            place,
            title,
            state: OwnState::Waiting,
            version: VERSION,
            body: json(&problem),
        };
        self.keep(owner, Some(&set), &Vec::from_iter((1..).zip(problems).map(waiting))).await?;
        Ok(MadeSet { id: set.id, unreadable, games })
    }

    pub(super) async fn keep(
        &self,
        owner: UserId,
        set: Option<&PuzzleSet>,
        puzzles: &[OwnPuzzle],
    ) -> Result<(), Error> {
        let _turn = self.limits.one_at_a_time(owner).await;
        self.require_room(owner, puzzles.len()).await?;
        if set.is_some() && self.store.puzzle_sets(owner).await?.len() >= MOST_SETS {
            return Err(ClubCode::TooManyPuzzles.into());
        }
        let bytes = puzzles.iter().map(|it| it.body.len() + it.title.len()).sum();
        self.quotas.spend_growth(self.accounts.claimant(owner), bytes)?;
        Ok(self.store.add_own_puzzles(owner, set, puzzles).await?)
    }

    pub(super) async fn require_room(&self, owner: UserId, more: usize) -> Result<(), Error> {
        let has_room =
            self.store.count_own_puzzles(owner).await? as usize + more <= MOST_OWN_PUZZLES;
        if has_room { Ok(()) } else { Err(ClubCode::TooManyPuzzles.into()) }
    }

    /// A puzzle or a set. What is not theirs, or is gone, is left alone.
    pub async fn delete(&self, user: UserId, id: PuzzleId) -> Result<(), Error> {
        Ok(self.store.delete_own_puzzles(user, id.as_str()).await?)
    }
}
