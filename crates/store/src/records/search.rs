//! Finding records, in a time that depends little on how many there are.
//!
//! A search has two plans. If one of its criteria picks out few records, those are fetched by that
//! criterion's index and sorted. Otherwise an index that holds every criterion is walked in the
//! order wanted, and since matches are common the page soon fills. `+ 0` and `|| ''` keep the
//! database from using a column's index, and so from choosing a third plan.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use qishe_records::GameResult;
use qishe_rules::{GameKind, Side};
use qishe_table::UserId;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::terms::{EventTerm, PlayerTerm, user_term};
use super::{Card, Day, Filed, Origin};
use crate::classes::sees_record;
use crate::columns::optional_text;
use crate::statement::{Bindings, Value};
use crate::{Error, Store};

const FEW: i64 = 3_000;

/// Where a name finds more records than this, enough of the index's candidates will have it.
const MOST_FOUND_BY_NAME: usize = 30_000;

/// A batch of whole records holds so many, and no more once it has so many bytes.
pub(super) const RECORDS_READ_AT_ONCE: usize = 500;
pub(super) const BYTES_READ_AT_ONCE: i64 = 1 << 20;

/// The newest come first.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// Who asks. They also find what they own and what they played, shared or not.
    pub viewer: Option<UserId>,
    pub only_theirs: bool,
    pub origin: Option<Origin>,
    pub game: Option<GameKind>,
    pub player: Option<String>,
    /// The side that `player` had, and that `opponent` had not.
    pub side: Option<Side>,
    pub opponent: Option<String>,
    pub event: Option<String>,
    pub result: Option<GameResult>,
    pub from: Option<Day>,
    pub to: Option<Day>,
    /// By the day of play, and not by when they were added.
    pub by_day: bool,
    /// Beside `by_day`, for a [`Scan`](crate::Scan): notability comes before the day.
    pub notable_first: bool,
    pub after: Option<Bookmark>,
}

/// Where a page ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark {
    pub(super) day: i64,
    pub(super) added: i64,
}

impl Card {
    /// Where a search goes on after this record.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { day: self.day.map_or(0, |day| day.0), added: self.label.added }
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.day, self.added)
    }
}

impl FromStr for Bookmark {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Bookmark, Self::Err> {
        let (day, added) = text.split_once('.').unwrap_or_default();
        Ok(Bookmark { day: day.parse()?, added: added.parse()? })
    }
}

/// A criterion that has indexes of its own.
#[derive(Clone, Copy, PartialEq)]
enum IndexedCriterion<'a> {
    Player(&'a str, Option<Side>),
    Event(&'a str),
    Theirs(UserId),
}

impl IndexedCriterion<'_> {
    /// The conditions of which a record meets at least one. `indexed` lets them use an index.
    fn conditions(self, indexed: bool, bindings: &mut Bindings) -> Vec<String> {
        let (number, text) = if indexed { ("", "") } else { (" + 0", " || ''") };
        let sides = ["first_term", "second_term"];
        match self {
            IndexedCriterion::Player(part, side) => {
                let terms = PlayerTerm::matching(part, bindings);
                let sides = side.map_or(&sides[..], |side| &sides[side as usize..][..1]);
                sides.iter().map(|side| format!("{side}{number} IN ({terms})")).collect()
            }
            IndexedCriterion::Event(part) => {
                vec![format!("event_term{number} IN ({})", EventTerm::matching(part, bindings))]
            }
            IndexedCriterion::Theirs(user) => {
                let (term, owner) = (bindings.add(user_term(user)), bindings.add(user.as_str()));
                let played =
                    sides.map(|side| format!("{side}{number} = {term} AND kind = 'played'"));
                [format!("owner{text} = {owner}")].into_iter().chain(played).collect()
            }
        }
    }

    /// Without `IS TRUE`, PostgreSQL would join the names to the records one record at a time.
    fn filter(self, bindings: &mut Bindings) -> String {
        format!("(({}) IS TRUE)", self.conditions(false, bindings).join(" OR "))
    }

    fn select(self, column: &str, bindings: &mut Bindings) -> String {
        let select = |condition| format!("SELECT {column} FROM records WHERE {condition}");
        let selects: Vec<_> = self.conditions(true, bindings).into_iter().map(select).collect();
        selects.join(" UNION ALL ")
    }
}

fn visible_to(viewer: Option<UserId>, bindings: &mut Bindings) -> String {
    sees_record(&bindings.add(Value::Text(optional_text(viewer))))
}

/// The condition that `viewer` may find a record.
pub(super) fn found_by(viewer: Option<UserId>, bindings: &mut Bindings) -> String {
    let shared = format!("(is_shared = 1 AND {})", visible_to(viewer, bindings));
    match viewer {
        Some(viewer) => {
            format!("({shared} OR {})", IndexedCriterion::Theirs(viewer).filter(bindings))
        }
        None => shared,
    }
}

/// The same by a player's name, which does not find even their own game against a hidden pupil.
pub(super) fn found_by_name(viewer: Option<UserId>, bindings: &mut Bindings) -> String {
    format!("{} AND {}", listed_or_theirs(viewer, bindings), visible_to(viewer, bindings))
}

fn listed_or_theirs(viewer: Option<UserId>, bindings: &mut Bindings) -> String {
    let theirs =
        viewer.map(|viewer| format!(" OR {}", IndexedCriterion::Theirs(viewer).filter(bindings)));
    format!("(is_shared = 1{})", theirs.unwrap_or_default())
}

impl Search {
    fn leads(&self) -> Vec<IndexedCriterion<'_>> {
        let theirs = self.viewer.filter(|_| self.only_theirs).map(IndexedCriterion::Theirs);
        let player = self.player.as_deref().map(|it| IndexedCriterion::Player(it, self.side));
        let other_side = self.side.map(|side| !side);
        let opponent = self.opponent.as_deref().map(|it| IndexedCriterion::Player(it, other_side));
        [theirs, player, opponent, self.event.as_deref().map(IndexedCriterion::Event)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The columns of the day and of the time of adding, as the plan may use them.
    fn order(&self, lead: Option<IndexedCriterion<'_>>) -> (String, String) {
        let unindexed = |unless| if unless && lead.is_none() { "" } else { " + 0" };
        (format!("day{}", unindexed(self.by_day)), format!("added{}", unindexed(true)))
    }

    /// What follows `FROM records`. With a `lead`, it is the plan for few records.
    fn clauses(
        &self,
        lead: Option<IndexedCriterion<'_>>,
        limit: usize,
        bindings: &mut Bindings,
    ) -> String {
        let (conditions, order) = (self.conditions(lead, bindings), self.newest_first(lead));
        format!("WHERE {conditions} ORDER BY {order} LIMIT {limit}")
    }

    fn newest_first(&self, lead: Option<IndexedCriterion<'_>>) -> String {
        let (day, added) = self.order(lead);
        if self.by_day { format!("{day} DESC, {added} DESC") } else { format!("{added} DESC") }
    }

    fn conditions(&self, lead: Option<IndexedCriterion<'_>>, bindings: &mut Bindings) -> String {
        let is_by_name = self.player.is_some() || self.opponent.is_some();
        let found = if is_by_name { found_by_name } else { found_by };
        [self.criteria(lead, bindings), vec![found(self.viewer, bindings)]].concat().join(" AND ")
    }

    /// All its conditions but who may find a record. The indexes that are walked hold their columns.
    fn criteria(&self, lead: Option<IndexedCriterion<'_>>, bindings: &mut Bindings) -> Vec<String> {
        let (day, added) = self.order(lead);
        let mut conditions = Vec::new();
        for (column, value) in [
            ("game", self.game.map(GameKind::name)),
            ("kind", self.origin.map(Origin::name)),
            ("result", self.result.map(GameResult::as_str)),
        ] {
            conditions.extend(value.map(|value| format!("{column} = {}", bindings.add(value))));
        }
        // A game of which only the year or the month is known may have been played on any day of it.
        if let Some(from) = self.from {
            let [year, month] = from.year_and_month().map(|whole| bindings.add(whole));
            let from = bindings.add(from.0);
            conditions.push(format!("{day} >= {year}"));
            conditions.push(format!("(day + 0 >= {from} OR day + 0 IN ({year}, {month}))"));
        }
        if let Some(to) = self.to {
            conditions.push(format!("{day} BETWEEN 1 AND {}", bindings.add(to.end())));
        }
        if let Some(after) = self.after {
            let last = bindings.add(after.added);
            conditions.push(match self.by_day {
                true => format!("({day}, {added}) < ({}, {last})", bindings.add(after.day)),
                false => format!("{added} < {last}"),
            });
        }
        // SQLite tests these in order, so those that reject the most for the least come first.
        for criterion in self.leads().into_iter().rev() {
            conditions.push(match Some(criterion) == lead {
                true => format!("id IN ({})", criterion.select("id", bindings)),
                false => criterion.filter(bindings),
            });
        }
        if let (Some(player), Some(opponent), None) = (&self.player, &self.opponent, self.side) {
            let [one, other] = [player, opponent].map(|it| PlayerTerm::matching(it, bindings));
            let [this_way, that_way] = [(&one, &other), (&other, &one)].map(|(first, second)| {
                format!("first_term + 0 IN ({first}) AND second_term + 0 IN ({second})")
            });
            conditions.push(format!("({this_way} OR {that_way})"));
        }
        conditions
    }
}

impl Store {
    pub const RECORDS_IN_A_PAGE: usize = 30;

    /// A page of cards, and where the next begins if there is one.
    pub async fn find_records(
        &self,
        search: &Search,
    ) -> Result<(Vec<Card>, Option<Bookmark>), Error> {
        let rows = self.found(Card::COLUMNS, search, Store::RECORDS_IN_A_PAGE + 1).await?;
        let cards = rows.iter().take(Store::RECORDS_IN_A_PAGE).map(Card::read);
        let cards = cards.collect::<Result<Vec<_>, _>>()?;
        let next = cards.last().filter(|_| rows.len() > cards.len()).map(Card::bookmark);
        Ok((cards, next))
    }

    /// The same for whole records, a batch at a time.
    pub async fn read_records(
        &self,
        search: &Search,
    ) -> Result<(Vec<Filed>, Option<Bookmark>), Error> {
        let found = self.found("id, bytes, day, added", search, RECORDS_READ_AT_ONCE + 1).await?;
        let (mut ids, mut bytes, mut next) = (Vec::<String>::new(), 0, None);
        for row in found.iter().take(RECORDS_READ_AT_ONCE) {
            ids.push(row.try_get(0)?);
            next = Some(Bookmark { day: row.try_get(2)?, added: row.try_get(3)? });
            bytes += row.try_get::<i64, _>(1)?;
            if bytes >= BYTES_READ_AT_ONCE {
                break;
            }
        }
        let records = self.read_whole(&ids).await?;
        Ok((records, next.filter(|_| found.len() > ids.len())))
    }

    /// How many records it finds, up to `most`.
    pub async fn count_records(&self, search: &Search, most: usize) -> Result<usize, Error> {
        let mut bindings = Bindings::default();
        let clauses = search.clauses(self.narrow_lead(search).await?, most, &mut bindings);
        let sql = format!("SELECT COUNT(*) FROM (SELECT 1 FROM records {clauses}) AS found");
        let count = bindings.query(sql).persistent(false).fetch_one(&self.readers).await?;
        Ok(count.try_get::<i64, _>(0)? as usize)
    }

    /// The `id`, `bytes` and `added` of those that it finds among the records `added` at these times.
    pub(super) async fn found_among(
        &self,
        search: &Search,
        added: Vec<i64>,
    ) -> Result<Vec<AnyRow>, Error> {
        self.select_among("id, bytes, added", search, added, "").await
    }

    async fn select_among(
        &self,
        columns: &str,
        search: &Search,
        added: Vec<i64>,
        order: &str,
    ) -> Result<Vec<AnyRow>, Error> {
        if added.is_empty() {
            return Ok(Vec::new());
        }
        let mut bindings = Bindings::default();
        let among = bindings.add_row(added.into_iter().map(Value::from));
        let search = Search { by_day: false, after: None, ..search.clone() };
        let conditions = search.conditions(None, &mut bindings);
        let sql = format!(
            "SELECT {columns} FROM records WHERE added IN {among} AND {conditions} {order}"
        );
        Ok(bindings.query(sql).persistent(false).fetch_all(&self.readers).await?)
    }

    /// When the records were added that one of its names or its event finds, if those are few.
    pub(super) async fn added_by_name(
        &self,
        search: &Search,
    ) -> Result<Option<HashSet<i64>>, Error> {
        for lead in
            search.leads().into_iter().filter(|it| !matches!(it, IndexedCriterion::Theirs(_)))
        {
            let mut bindings = Bindings::default();
            let sql = format!("{} LIMIT {MOST_FOUND_BY_NAME}", lead.select("added", &mut bindings));
            let rows = bindings.query(sql).persistent(false).fetch_all(&self.readers).await?;
            if rows.len() < MOST_FOUND_BY_NAME {
                return Ok(Some(rows.iter().map(|row| row.try_get(0)).collect::<Result<_, _>>()?));
            }
        }
        Ok(None)
    }

    async fn found(
        &self,
        columns: &str,
        search: &Search,
        most: usize,
    ) -> Result<Vec<AnyRow>, Error> {
        let lead = self.narrow_lead(search).await?;
        if let (None, Some(&common)) = (lead, search.leads().first())
            && let Some(rows) = self.found_by_walk(columns, search, common, most).await?
        {
            return Ok(rows);
        }
        let mut bindings = Bindings::default();
        let sql =
            format!("SELECT {columns} FROM records {}", search.clauses(lead, most, &mut bindings));
        // A plan that PostgreSQL kept would be one made for other values.
        Ok(bindings.query(sql).persistent(false).fetch_all(&self.readers).await?)
    }

    /// Common names may seldom meet, and the walk is then long. PostgreSQL would read the row of each
    /// record that it passes, so the index is walked by itself first. `None` if that fills the page
    /// with records of which some are hidden.
    async fn found_by_walk(
        &self,
        columns: &str,
        search: &Search,
        common: IndexedCriterion<'_>,
        most: usize,
    ) -> Result<Option<Vec<AnyRow>>, Error> {
        let mut bindings = Bindings::default();
        let criteria = search.criteria(None, &mut bindings).join(" AND ");
        let (shelf, order) =
            (listed_or_theirs(search.viewer, &mut bindings), search.newest_first(None));
        let sql = format!(
            "SELECT added FROM records WHERE {criteria} AND {shelf} ORDER BY {order} LIMIT {most}"
        );
        let walked = bindings.query(sql).persistent(false).fetch_all(&self.readers).await?;
        let added: Vec<i64> = walked.iter().map(|row| row.try_get(0)).collect::<Result<_, _>>()?;
        let order = format!("ORDER BY {} LIMIT {most}", search.newest_first(Some(common)));
        let rows = self.select_among(columns, search, added, &order).await?;
        Ok((rows.len() == most || walked.len() < most).then_some(rows))
    }

    async fn narrow_lead<'a>(
        &self,
        search: &'a Search,
    ) -> Result<Option<IndexedCriterion<'a>>, Error> {
        for lead in search.leads() {
            let mut bindings = Bindings::default();
            let select = lead.select("1", &mut bindings);
            let sql = format!("SELECT COUNT(*) FROM ({select} LIMIT {FEW}) AS found");
            let count = bindings.query(sql).persistent(false).fetch_one(&self.readers).await?;
            if count.try_get::<i64, _>(0)? < FEW {
                return Ok(Some(lead));
            }
        }
        Ok(None)
    }
}
