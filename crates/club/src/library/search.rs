//! Reading a search of the library.

use qishe_records::GameResult;
use qishe_rules::Side;
use qishe_store::{Bookmark, Card, Day, Origin, Search};
use qishe_study::search::Sought;
use qishe_table::UserId;

use super::TAG_CHARACTERS;
use super::sought::read_sought;
use crate::library::Library;
use crate::library::wire::{RecordKind, RecordOrder, RecordResult, RecordScope, RecordSearch};
use crate::text::within;
use crate::{ClubCode, Error};

/// A field that was left blank asks nothing.
pub(super) fn filled(field: &Option<String>) -> Option<&str> {
    field.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

fn day(field: &Option<String>) -> Result<Option<Day>, Error> {
    let refuse = || ClubCode::BadRequest.because("a date is YYYY-MM-DD, YYYY-MM or YYYY");
    filled(field).map(|text| Day::read(text).ok_or_else(refuse)).transpose()
}

pub(crate) fn part(field: &Option<String>) -> Result<Option<String>, Error> {
    filled(field).map(|text| within(text, TAG_CHARACTERS).map(str::to_owned)).transpose()
}

/// What a record's row must say, and what must be inside it.
#[derive(Clone)]
pub(crate) struct Query {
    pub(crate) search: Search,
    pub(crate) sought: Sought,
}

impl Query {
    pub(crate) fn read(asked: &RecordSearch, viewer: Option<UserId>) -> Result<Query, Error> {
        let (search, (sought, game)) = (read_search(asked, viewer)?, read_sought(asked)?);
        Ok(Query { search: Search { game, ..search }, sought })
    }
}

fn read_search(asked: &RecordSearch, viewer: Option<UserId>) -> Result<Search, Error> {
    let only_theirs = asked.scope == Some(RecordScope::Mine);
    if only_theirs && viewer.is_none() {
        return Err(ClubCode::Unauthorized.into());
    }
    let after = filled(&asked.after).map(str::parse).transpose();
    Ok(Search {
        viewer,
        only_theirs,
        origin: asked.kind.map(|kind| match kind {
            RecordKind::Played => Origin::Played,
            RecordKind::Saved => Origin::Saved,
            RecordKind::Imported => Origin::Imported,
        }),
        game: asked.game,
        player: part(&asked.player)?,
        side: asked.side.map(Side::from),
        opponent: part(&asked.opponent)?,
        event: part(&asked.event)?,
        result: asked.result.map(|result| match result {
            RecordResult::FirstWon => GameResult::Win(Side::First),
            RecordResult::SecondWon => GameResult::Win(Side::Second),
            RecordResult::Draw => GameResult::Draw,
        }),
        from: day(&asked.from)?,
        to: day(&asked.to)?,
        by_day: matches!(asked.order, Some(RecordOrder::Date | RecordOrder::Notable)),
        notable_first: asked.order == Some(RecordOrder::Notable),
        after: after.map_err(|_| ClubCode::BadRequest.because("`after` is a page's `next`"))?,
    })
}

impl Library {
    pub(crate) async fn page_of_records(
        &self,
        search: &Search,
    ) -> Result<(Vec<Card>, Option<Bookmark>), Error> {
        let _turn = self.searches.acquire().await;
        let (mut cards, next) = self.store.find_records(search).await?;
        for card in &mut cards {
            self.hide_pupils(card, search.viewer).await?;
        }
        Ok((cards, next))
    }
}
