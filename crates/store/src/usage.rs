//! How much of the database people's records and styles take.

use qishe_table::UserId;
use sqlx::{Row, query, query_scalar};

use crate::columns::parse;
use crate::statement::Bindings;
use crate::{Error, Store, User};

/// What a record costs besides its text: its row, its indexes and its part of the explorer.
const RECORD_OVERHEAD: u64 = 1_024;

/// Some of those who may own things. An admin is never among them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Owners {
    Guests,
    /// The guests, or else the members, who first stored something from this address.
    At {
        address: String,
        are_guests: bool,
    },
}

#[derive(Debug)]
pub struct Usage {
    pub user: User,
    pub records: u64,
    pub bytes: u64,
}

impl Usage {
    /// What so many records of so many bytes in all are reckoned to take.
    pub fn of_records(count: u64, bytes: u64) -> u64 {
        count * RECORD_OVERHEAD + bytes
    }
}

impl Owners {
    /// A query for their ids.
    fn select(&self, bindings: &mut Bindings) -> String {
        let (from, are_guests) = match self {
            Owners::Guests => (String::new(), true),
            Owners::At { address, are_guests } => {
                let address = bindings.add(address.as_str());
                (format!("AND address = {address}"), *are_guests)
            }
        };
        let password = if are_guests { "NULL" } else { "NOT NULL" };
        format!(
            "SELECT id FROM users LEFT JOIN storage_addresses ON user_id = id
             WHERE is_admin = 0 AND password_hash IS {password} {from}"
        )
    }
}

/// A query for each owner's `records` and `bytes`, in a few rows.
fn usage_where(condition: &str) -> String {
    format!(
        "SELECT owner, COUNT(*) AS records, SUM(bytes + {RECORD_OVERHEAD}) AS bytes
             FROM records WHERE owner {condition} GROUP BY owner
         UNION ALL SELECT owner, COUNT(*), SUM(bytes + {RECORD_OVERHEAD})
             FROM binned_records WHERE owner {condition} GROUP BY owner
         UNION ALL SELECT owner, 0, SUM(bytes)
             FROM record_versions WHERE owner {condition} GROUP BY owner
         UNION ALL SELECT owner, 0, SUM(bytes)
         FROM collections WHERE owner {condition} GROUP BY owner
         UNION ALL SELECT owner, 0, SUM(LENGTH(body))
             FROM styles WHERE owner {condition} AND body IS NOT NULL GROUP BY owner"
    )
}

impl Store {
    /// The address that what `user` stores is counted under, which is `address` if they have none.
    pub async fn storage_address(&self, user: UserId, address: &str) -> Result<String, Error> {
        let known = query_scalar("SELECT address FROM storage_addresses WHERE user_id = $1");
        if let Some(known) = known.bind(user.as_str()).fetch_optional(&self.readers).await? {
            return Ok(known);
        }
        let add = query(
            "INSERT INTO storage_addresses SELECT id, $2 FROM users
             WHERE id = $1 AND name_key IS NOT NULL ON CONFLICT DO NOTHING",
        );
        add.bind(user.as_str()).bind(address).execute(&self.writer).await?;
        Ok(address.to_owned())
    }

    pub async fn bytes_used_by(&self, owners: &Owners) -> Result<u64, Error> {
        let mut bindings = Bindings::default();
        let usage = usage_where(&format!("IN ({})", owners.select(&mut bindings)));
        let sum = format!("SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM ({usage}) AS usage");
        Ok(bindings.query(sum).fetch_one(&self.readers).await?.try_get::<i64, _>(0)? as u64)
    }

    /// The `count` people who take the most, largest first.
    pub async fn largest_owners(&self, count: u32) -> Result<Vec<Usage>, Error> {
        let sql = format!(
            "SELECT {}, total_records, total_bytes FROM users JOIN (
                 SELECT owner, CAST(SUM(records) AS BIGINT) AS total_records,
                     CAST(SUM(bytes) AS BIGINT) AS total_bytes
                 FROM ({}) AS usage GROUP BY owner
             ) AS totals ON owner = users.id ORDER BY total_bytes DESC LIMIT {count}",
            User::COLUMNS,
            usage_where("IS NOT NULL"),
        );
        let rows = Bindings::default().query(sql).fetch_all(&self.readers).await?;
        let usage = |row: sqlx::any::AnyRow| {
            let records = row.try_get::<i64, _>("total_records")? as u64;
            let bytes = row.try_get::<i64, _>("total_bytes")? as u64;
            Ok(Usage { user: User::read(row)?, records, bytes })
        };
        rows.into_iter().map(usage).collect()
    }

    /// Those of `owners` who have a record or a style.
    pub async fn owners_among(&self, owners: &Owners) -> Result<Vec<UserId>, Error> {
        let mut bindings = Bindings::default();
        let usage = usage_where(&format!("IN ({})", owners.select(&mut bindings)));
        let select = bindings.query(format!("SELECT DISTINCT owner FROM ({usage}) AS usage"));
        let rows = select.fetch_all(&self.readers).await?;
        rows.iter().map(|row| parse(&row.try_get::<String, _>(0)?)).collect()
    }
}
