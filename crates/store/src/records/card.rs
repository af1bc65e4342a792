//! A record on its way out of the library, with its people under the names that they have now.

use qishe_records::{GameResult, Record};
use qishe_rules::{BySide, GameKind, Side};
use qishe_table::Holder;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Day, Label, Origin};
use crate::columns::{parse, parse_optional};
use crate::{Error, StyleName};

/// What a list shows of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub label: Label,
    pub game: GameKind,
    pub names: BySide<Option<String>>,
    pub styles: BySide<Option<StyleName>>,
    pub result: Option<GameResult>,
    pub termination: Option<String>,
    pub day: Option<Day>,
    pub title: Option<String>,
    pub event: Option<String>,
    pub plies: u32,
}

/// A whole record, not yet parsed.
pub struct Filed {
    pub card: Card,
    pub(super) body: String,
}

impl Card {
    pub(super) const COLUMNS: &str = "id, kind, owner, copy_of, is_shared, added, revision, \
        first_user, second_user, first_level, second_level, game, result, termination, day, title, \
        event, plies, first_style, second_style, \
        (SELECT styles.name FROM styles WHERE styles.id = first_style) AS first_style_name, \
        (SELECT styles.latin FROM styles WHERE styles.id = first_style) AS first_style_latin, \
        (SELECT styles.name FROM styles WHERE styles.id = second_style) AS second_style_name, \
        (SELECT styles.latin FROM styles WHERE styles.id = second_style) AS second_style_latin, \
        COALESCE(first_name, (SELECT name FROM users WHERE users.id = first_user)) AS first_name, \
        COALESCE(second_name, (SELECT name FROM users WHERE users.id = second_user)) AS second_name";

    pub(super) fn read(row: &AnyRow) -> Result<Card, Error> {
        let text = |column: &str| row.try_get::<Option<String>, _>(column);
        let word = |column: &str| row.try_get::<String, _>(column);
        let number = |column: &str| row.try_get::<i64, _>(column);
        let style = |id, name, latin| -> Result<_, Error> {
            let Some(id) = parse_optional(text(id)?)? else { return Ok(None) };
            Ok(Some(StyleName { id, name: text(name)?.unwrap_or_default(), latin: text(latin)? }))
        };
        let first = style("first_style", "first_style_name", "first_style_latin")?;
        let second = style("second_style", "second_style_name", "second_style_latin")?;
        let name = |column, style: &Option<StyleName>| {
            text(column).map(|name| style.as_ref().map(StyleName::as_player).or(name))
        };
        let holder = |user, level: &str, style: &Option<StyleName>| -> Result<_, Error> {
            let level = row.try_get::<Option<i64>, _>(level)?;
            let style = style.as_ref().map(|style| style.id);
            let computer = level.map(|level| Holder::Computer {
                level: level as u8,
                style,
                adaptive: false,
                seconds: None,
            });
            Ok(parse_optional(text(user)?)?.map(Holder::Person).or(computer))
        };
        let (kind, result) = (word("kind")?, text("result")?);
        let origin = Origin::ALL.into_iter().find(|origin| origin.name() == kind);
        let results = Side::ALL.map(GameResult::Win).into_iter().chain([GameResult::Draw]);
        Ok(Card {
            label: Label {
                id: parse(&word("id")?)?,
                origin: origin.ok_or(Error::Newer)?,
                owner: parse_optional(text("owner")?)?,
                copy_of: parse_optional(text("copy_of")?)?,
                is_shared: number("is_shared")? != 0,
                added: number("added")?,
                revision: number("revision")? as u32,
                holders: BySide([
                    holder("first_user", "first_level", &first)?,
                    holder("second_user", "second_level", &second)?,
                ]),
            },
            game: parse(&word("game")?)?,
            names: BySide([name("first_name", &first)?, name("second_name", &second)?]),
            styles: BySide([first, second]),
            result: results.into_iter().find(|it| Some(it.as_str()) == result.as_deref()),
            termination: text("termination")?,
            day: Some(Day(number("day")?)).filter(|day| day.0 != 0),
            title: text("title")?,
            event: text("event")?,
            plies: number("plies")? as u32,
        })
    }
}

impl Filed {
    pub(super) fn read(row: &AnyRow) -> Result<Filed, Error> {
        Ok(Filed { card: Card::read(row)?, body: row.try_get("body")? })
    }

    pub fn bytes(&self) -> u64 {
        self.body.len() as u64
    }

    /// Checks every move, so a large record is not for the async runtime.
    pub fn record(&self) -> Result<Record, Error> {
        let mut record: Record = serde_json::from_str(&self.body).map_err(Error::damaged)?;
        for side in Side::ALL.into_iter().filter(|&side| self.card.label.own_id(side).is_some()) {
            record.set_player(side, self.card.names[side].as_deref().unwrap_or_default());
        }
        Ok(record)
    }
}
