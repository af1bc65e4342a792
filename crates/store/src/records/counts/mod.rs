//! How often each move was played in each position of the library, and with what results.
//!
//! A row for each position would make every record write some thirty pages of a huge index, at
//! random. Instead the records are counted in volumes of about 2,000, and a volume's counts are
//! dealt by position into 256 pages. Counting a few hundred records rewrites one volume, and a
//! position is looked up in one page of each.
//!
//! Whoever changes a record only leaves a note, and [`Store::count_some`] follows behind.

mod page;
mod player;
mod round;
mod trace;

use qishe_records::GameResult;
use qishe_table::UserId;
use sqlx::{query, query_scalar};

pub use player::{PlayerCounts, PlayerGames};
pub use trace::StepsOf;

use crate::{Error, Store};
use page::Page;
use trace::{Reader, Step};

/// Some of the games in which a move was played. Several may be about the same move and result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCount {
    /// The move's canonical number.
    pub number: u16,
    pub result: Option<GameResult>,
    pub games: u32,
}

impl Store {
    /// The moves from `position` in the records that the searches of `viewer` find.
    pub async fn move_counts(
        &self,
        position: u64,
        viewer: Option<UserId>,
    ) -> Result<Vec<MoveCount>, Error> {
        let step = Step::new(position, 0);
        let pages =
            query_scalar::<_, Vec<u8>>("SELECT counts FROM count_pages WHERE id BETWEEN $1 AND $2");
        let pages = pages.bind(Page::id(step, 0)).bind(Page::id(step, u32::MAX));
        let pages = pages.fetch_all(&self.readers).await?;
        let mut counts = Vec::new();
        for reader in viewer.map(Reader::person).into_iter().chain([Reader::EVERYONE]) {
            counts.extend(pages.iter().flat_map(|page| Page::find(page, step.seen_by(reader))));
        }
        Ok(counts)
    }

    /// Whether any record has changed since it was counted.
    pub async fn has_uncounted(&self) -> Result<bool, Error> {
        Ok(query("SELECT added FROM uncounted LIMIT 1")
            .fetch_optional(&self.readers)
            .await?
            .is_some())
    }
}
