//! Each tournament's log of events, and the heading by which lists find it.

use std::collections::HashMap;

use qishe_rules::GameKind;
use qishe_table::{ClassId, Pool, TableId, TournamentId, UserId};
use qishe_tournament::{Entry, Rescoring, Status, SystemKind, Tournament};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_as, query_scalar};

use crate::columns::{flag, optional_text, parse, parse_optional};
use crate::statement::{Bindings, Value, insert};
use crate::{Error, Store, User, now_ms, rescoring, unique_micros};

const TOURNAMENTS_ON_A_PAGE: i64 = 50;
const KEYS_AT_ONCE: usize = 128;

/// Entries to add to one tournament's log, with what follows from them: all or none.
pub struct TournamentChange<'a> {
    /// `None` for a new tournament.
    pub before: Option<&'a Tournament>,
    pub entries: &'a [Entry],
    pub after: &'a Tournament,
    /// Each with the id under which its game's results are kept.
    pub rescorings: &'a [(TableId, Rescoring)],
}

/// What lists know about a tournament.
#[derive(Debug)]
pub struct TournamentHeading {
    pub id: TournamentId,
    pub name: String,
    pub game: GameKind,
    pub system: SystemKind,
    pub status: Status,
    pub class: Option<ClassId>,
    pub is_by_code: bool,
    pub is_online: bool,
    pub entrants: u32,
    pub starts_at: Option<i64>,
    /// Microseconds since 1970.
    pub created_at: i64,
    /// Whether the viewer takes part.
    pub is_theirs: bool,
}

fn name_of(variant: impl Serialize) -> Value {
    serde_json::json!(variant).as_str().unwrap_or_default().into()
}

fn named<T: DeserializeOwned>(name: String) -> Result<T, Error> {
    serde_json::from_value(name.into()).map_err(Error::damaged)
}

impl TournamentHeading {
    fn read(row: &AnyRow) -> Result<TournamentHeading, Error> {
        Ok(TournamentHeading {
            id: parse(&row.try_get::<String, _>("id")?)?,
            name: row.try_get("name")?,
            game: named(row.try_get("game")?)?,
            system: named(row.try_get("system")?)?,
            status: named(row.try_get("status")?)?,
            class: parse_optional(row.try_get("class_id")?)?,
            is_by_code: flag(row, "is_by_code")?,
            is_online: flag(row, "is_online")?,
            entrants: row.try_get::<i64, _>("entrants")? as u32,
            starts_at: row.try_get("starts_at")?,
            created_at: row.try_get("created_at")?,
            is_theirs: row.try_get::<Option<String>, _>("user_id")?.is_some(),
        })
    }
}

impl TournamentChange<'_> {
    /// The log takes each `seq` once, which is what keeps anything from being done twice.
    async fn write_entries(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let (id, after_seq) = (self.after.id(), self.before.map_or(0, Tournament::seq));
        let row = |(seq, entry): (i64, &Entry)| {
            let body = serde_json::to_string(entry).map_err(Error::damaged)?;
            Ok([id.as_str().into(), seq.into(), Entry::VERSION.into(), body.into()])
        };
        let rows = (i64::from(after_seq) + 1..).zip(self.entries).map(row);
        let rows = rows.collect::<Result<Vec<[Value; 4]>, Error>>()?;
        let into = "tournament_events (tournament_id, seq, version, body)";
        match insert(into, rows, "ON CONFLICT DO NOTHING", connection).await? {
            written if written < self.entries.len() => Err(Error::Conflict),
            _ => Ok(()),
        }
    }

    /// A tournament that has been deleted meanwhile is not brought back.
    async fn write_heading(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        const COLUMNS: &str = "seq, name, game, system, status, class_id, is_by_code, is_online, \
            entrants, starts_at, due_at";
        let (it, plan, mut bindings) = (self.after, self.after.plan(), Bindings::default());
        let row = [
            i64::from(it.seq()).into(),
            plan.name.as_str().into(),
            name_of(plan.variant.game()),
            name_of(SystemKind::from(plan.system)),
            name_of(it.status()),
            Value::Text(optional_text(plan.class)),
            i64::from(plan.by_code).into(),
            i64::from(plan.online).into(),
            (it.field_size() as i64).into(),
            Value::Number(plan.starts_at),
            Value::Number(it.due_at()),
        ];
        let sql = if self.before.is_some() {
            let (row, id) = (bindings.add_row(row), bindings.add(it.id().as_str()));
            format!("UPDATE tournaments SET ({COLUMNS}) = {row} WHERE id = {id}")
        } else {
            let fixed =
                [it.id().as_str().into(), it.organiser().as_str().into(), unique_micros().into()];
            let row = bindings.add_row(fixed.into_iter().chain(row));
            format!("INSERT INTO tournaments (id, organiser, created_at, {COLUMNS}) VALUES {row}")
        };
        match bindings.query(sql).execute(connection).await?.rows_affected() {
            0 => Err(Error::Conflict),
            _ => Ok(()),
        }
    }

    async fn write_people(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let (id, after) = (self.after.id(), self.after.participants());
        let before = self.before.map(Tournament::participants).unwrap_or_default();
        for gone in before.keys().filter(|user| !after.contains_key(user)) {
            let delete =
                query("DELETE FROM tournament_people WHERE user_id = $1 AND tournament_id = $2");
            delete.bind(gone.as_str()).bind(id.as_str()).execute(&mut *connection).await?;
        }
        let changed = after.iter().filter(|&(user, until)| before.get(user) != Some(until));
        let rows =
            changed.map(|(user, &until)| [user.as_str().into(), id.as_str().into(), until.into()]);
        let into = "tournament_people (user_id, tournament_id, playing_until)";
        let or_update = "ON CONFLICT (user_id, tournament_id) DO UPDATE SET playing_until = excluded.playing_until";
        insert(into, rows.collect(), or_update, connection).await.map(drop)
    }
}

pub struct TournamentFilter {
    pub are_over: bool,
    /// When they were created.
    pub before: Option<i64>,
    pub class: Option<ClassId>,
    /// Whether the viewer must take part.
    pub are_theirs: bool,
}

impl Store {
    /// An [`Error::Conflict`] if the log has gone on since `change.before`.
    pub async fn change_tournament(&self, change: TournamentChange<'_>) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        change.write_entries(&mut transaction).await?;
        change.write_heading(&mut transaction).await?;
        change.write_people(&mut transaction).await?;
        let pool = Pool::of(change.after.plan().variant);
        for (game, it) in change.rescorings {
            rescoring::write(*game, pool, it, &mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// How many entries its log has.
    pub async fn tournament_seq(&self, id: TournamentId) -> Result<Option<u32>, Error> {
        let seq =
            query_scalar::<_, i64>("SELECT seq FROM tournaments WHERE id = $1").bind(id.as_str());
        Ok(seq.fetch_optional(&self.readers).await?.map(|seq| seq as u32))
    }

    pub async fn tournament_log(
        &self,
        id: TournamentId,
        after_seq: u32,
    ) -> Result<Vec<Entry>, Error> {
        let rows: Vec<(i64, String)> = query_as(
            "SELECT version, body FROM tournament_events WHERE tournament_id = $1 AND seq > $2 ORDER BY seq",
        )
        .bind(id.as_str())
        .bind(i64::from(after_seq))
        .fetch_all(&self.readers)
        .await?;
        let read = |(version, body): &(i64, String)| match *version {
            Entry::VERSION => serde_json::from_str(body).map_err(Error::damaged),
            _ => Err(Error::Newer),
        };
        rows.iter().map(read).collect()
    }

    /// Its games keep their records and their ratings.
    pub async fn delete_tournament(&self, it: &Tournament) -> Result<(), Error> {
        let (id, mut transaction) = (it.id(), self.writer.begin().await?);
        let heading = query("DELETE FROM tournaments WHERE id = $1 AND seq = $2");
        let heading = heading.bind(id.as_str()).bind(i64::from(it.seq()));
        if heading.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(Error::Conflict);
        }
        for statement in [
            "DELETE FROM tournament_events WHERE tournament_id = $1",
            "DELETE FROM tournament_people WHERE tournament_id = $1",
        ] {
            query(statement).bind(id.as_str()).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Those that may have something to do by themselves.
    pub async fn tournaments_due(&self) -> Result<Vec<TournamentId>, Error> {
        let due = query_scalar::<_, String>("SELECT id FROM tournaments WHERE due_at <= $1");
        due.bind(now_ms()).fetch_all(&self.readers).await?.iter().map(|id| parse(id)).collect()
    }

    pub async fn running_tournaments_of(&self, class: ClassId) -> Result<Vec<TournamentId>, Error> {
        let ids = query_scalar::<_, String>(
            "SELECT id FROM tournaments WHERE class_id = $1 AND status = 'running'",
        );
        ids.bind(class.as_str())
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(|id| parse(id))
            .collect()
    }

    pub async fn unfinished_tournaments_of(&self, organiser: UserId) -> Result<i64, Error> {
        let count = query_scalar(
            "SELECT COUNT(*) FROM tournaments WHERE organiser = $1 AND status <> 'over'",
        );
        Ok(count.bind(organiser.as_str()).fetch_one(&self.readers).await?)
    }

    /// A page of them, newest first: the open ones, those of the viewer's
    /// classes, and those in which they take part. An admin has all.
    pub async fn tournaments(
        &self,
        viewer: Option<&User>,
        TournamentFilter { are_over, before, class, are_theirs }: TournamentFilter,
    ) -> Result<Vec<TournamentHeading>, Error> {
        let rows = query(
            "SELECT tournaments.*, user_id FROM tournaments
             LEFT JOIN tournament_people ON tournament_id = id AND user_id = $1
             WHERE created_at < $2 AND CASE WHEN status = 'over' THEN 1 ELSE 0 END = $3
             AND ($4 = 1 OR class_id IN (SELECT class_id FROM pupils WHERE pupils.user_id = $1)
                  OR class_id IN (SELECT class_id FROM teachers WHERE teachers.user_id = $1)
                  OR (class_id IS NULL AND (is_by_code = 0 OR user_id IS NOT NULL)))
             AND (CAST($6 AS TEXT) IS NULL OR class_id = $6) AND ($7 = 0 OR user_id IS NOT NULL)
             ORDER BY created_at DESC LIMIT $5",
        )
        .bind(optional_text(viewer.map(|it| it.id)))
        .bind(before.unwrap_or(i64::MAX))
        .bind(i64::from(are_over))
        .bind(i64::from(viewer.is_some_and(|it| it.is_admin)))
        .bind(TOURNAMENTS_ON_A_PAGE)
        .bind(optional_text(class))
        .bind(i64::from(are_theirs));
        rows.fetch_all(&self.readers).await?.iter().map(TournamentHeading::read).collect()
    }

    /// Whether `user` is in the middle of a tournament's game of this kind on a real board.
    pub async fn is_at_real_board(&self, user: UserId, game: GameKind) -> Result<bool, Error> {
        let found = query(
            "SELECT 1 FROM tournament_people JOIN tournaments ON id = tournament_id
             WHERE user_id = $1 AND playing_until > $2 AND game = $3",
        );
        let found = found.bind(user.as_str()).bind(now_ms()).bind(game.name());
        Ok(found.fetch_optional(&self.readers).await?.is_some())
    }

    /// The rows of `{select} IN ({keys})`.
    async fn select_where_in(&self, select: &str, keys: Vec<&str>) -> Result<Vec<AnyRow>, Error> {
        let mut rows = Vec::new();
        for some in keys.chunks(KEYS_AT_ONCE) {
            // Only a few lengths are used, so that the statements stay prepared.
            let padded = some.iter().cycle().take(some.len().next_power_of_two());
            let mut bindings = Bindings::default();
            let sql = format!("{select} IN {}", bindings.add_row(padded.map(|&key| key.into())));
            rows.extend(bindings.query(sql).fetch_all(&self.readers).await?);
        }
        Ok(rows)
    }

    /// For each of `tables` that has been opened, whether its game is over.
    pub async fn are_over(&self, tables: &[TableId]) -> Result<HashMap<TableId, bool>, Error> {
        let ids = tables.iter().map(TableId::as_str).collect();
        let rows = self.select_where_in("SELECT id, is_over FROM tables WHERE id", ids).await?;
        let read = |row: &AnyRow| {
            Ok((parse(&row.try_get::<String, _>(0)?)?, row.try_get::<i64, _>(1)? != 0))
        };
        rows.iter().map(read).collect()
    }

    /// Deleted ones too, in no order.
    pub async fn users(&self, ids: &[UserId]) -> Result<Vec<User>, Error> {
        let select = format!("SELECT {} FROM users WHERE id", User::COLUMNS);
        let rows = self.select_where_in(&select, ids.iter().map(UserId::as_str).collect()).await?;
        rows.into_iter().map(User::read).collect()
    }
}
