//! Other people's records keep the name under which they met a style.
//!
//! A former name is a row of `styles` with no file, like a deleted style's, so it is hidden and
//! forgotten with its owner and its subject in the same way.

use qishe_rules::Side;
use qishe_table::{RecordId, StyleId};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as};

use crate::columns::parse_optional;
use crate::records::{copy_own_term, own_term};
use crate::{Error, Store, unique_micros};

/// Moves the records of all but the style's owner to a copy of the name that it has now.
pub(super) async fn leave_behind(id: StyleId, connection: &mut AnyConnection) -> Result<(), Error> {
    let now = unique_micros();
    let former = id.former(now).map_err(Error::damaged)?;
    let (id, former) = (id.as_str(), former.as_str());
    let owner = "(SELECT styles.owner FROM styles WHERE styles.id = $1)";
    let mut moved = 0;
    for side in ["first", "second"] {
        for table in ["records", "binned_records"] {
            let update = query(AssertSqlSafe(format!(
                "UPDATE {table} SET {side}_style = $2, {side}_term = $4
                 WHERE {side}_term = $3 AND COALESCE(owner, first_user, second_user, '') <> {owner}"
            )));
            let update = update.bind(id).bind(former).bind(own_term(id)).bind(own_term(former));
            moved += update.execute(&mut *connection).await?.rows_affected();
        }
        let update = query(AssertSqlSafe(format!(
            "UPDATE record_versions SET {side}_style = $2 WHERE {side}_style = $1 AND owner <> {owner}"
        )));
        moved += update.bind(id).bind(former).execute(&mut *connection).await?.rows_affected();
    }
    if moved == 0 {
        return Ok(());
    }
    let insert = query(
        "INSERT INTO styles (id, game, name, latin, owner, subject, is_shared, added)
         SELECT $2, game, name, latin, owner, subject, 0, $3 FROM styles WHERE id = $1",
    );
    insert.bind(id).bind(former).bind(now).execute(&mut *connection).await?;
    copy_own_term(id, former, connection).await
}

impl Store {
    /// The id under which a record names the style on `side`: its own, or a former name's.
    pub async fn style_in_record(
        &self,
        id: RecordId,
        side: Side,
    ) -> Result<Option<StyleId>, Error> {
        let row = query_as("SELECT first_style, second_style FROM records WHERE id = $1");
        let row = row.bind(id.as_str()).fetch_optional(&self.readers).await?;
        let (first, second): (Option<String>, Option<String>) = row.unwrap_or_default();
        parse_optional(if side == Side::First { first } else { second })
    }
}
