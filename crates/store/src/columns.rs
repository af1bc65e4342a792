//! Between our types and the few that both databases share.

use std::fmt::Display;
use std::str::FromStr;

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::Error;

pub(crate) fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, Error> {
    text.parse().map_err(Error::damaged)
}

pub(crate) fn parse_optional<T: FromStr<Err: Display>>(
    text: Option<String>,
) -> Result<Option<T>, Error> {
    text.as_deref().map(parse).transpose()
}

pub(crate) fn flag(row: &AnyRow, column: &str) -> Result<bool, Error> {
    Ok(row.try_get::<i64, _>(column)? != 0)
}

pub(crate) fn count(row: &AnyRow, column: &str) -> Result<u32, Error> {
    Ok(row.try_get::<i64, _>(column)? as u32)
}

pub(crate) fn optional_text(value: Option<impl Display>) -> Option<String> {
    value.map(|value| value.to_string())
}

/// The pattern for `LIKE $n ESCAPE '!'` that finds `text` anywhere, and gives it no wildcards.
pub(crate) fn containing(text: &str) -> String {
    format!("%{}%", literally(text))
}

/// The same pattern for `text` and nothing more.
pub(crate) fn literally(text: &str) -> String {
    text.replace('!', "!!").replace('%', "!%").replace('_', "!_").replace('\0', "")
}
