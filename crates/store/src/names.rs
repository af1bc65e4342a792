//! When two names are the same, and when they only look so.

use std::collections::BTreeSet;

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use qishe_table::UserId;
use sqlx::{AnyConnection, query, query_as};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::statement::{Value, insert};
use crate::{Error, Store};

const INTO: &str = "name_skeletons (skeleton, user_id)";

/// A name, with the form of it by which its owner logs in.
#[derive(Clone, Debug)]
pub struct Name {
    pub shown: String,
    pub key: String,
}

/// Unicode counts the blank Braille cell as a symbol, but it draws nothing either.
fn is_invisible(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    matches!(category, GeneralCategory::Control | GeneralCategory::Format)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        || c == '\u{2800}'
}

fn visible(name: &str) -> String {
    name.nfkc().filter(|&c| !c.is_whitespace() && !is_invisible(c)).collect()
}

impl Name {
    /// What is left of a name without its case, width, spaces and invisible characters.
    pub fn key_of(name: &str) -> String {
        visible(&name.nfkc().collect::<String>().to_uppercase().to_lowercase())
    }

    /// A name's skeletons (Unicode's UTS #39): as it is written, in lower case, and in lower case
    /// after its other scripts have been read as Latin. Names look alike if they share one.
    ///
    /// One would not do, since what a letter resembles depends on its case: `Ian` looks like
    /// `lan`, but not like `Lan`.
    pub fn skeletons_of(name: &str) -> [String; 3] {
        let (written, mut latin) = (visible(name), String::new());
        for c in written.chars() {
            match c.is_ascii() {
                true => latin.push(c),
                false => latin.extend(skeleton(&c.to_string())),
            }
        }
        let folded = |name: &str| skeleton(&Name::key_of(name)).collect::<String>().to_lowercase();
        [skeleton(&written).collect(), folded(&written), folded(&latin)]
    }
}

fn rows(user: &str, names: &[&str]) -> Vec<[Value; 2]> {
    let numbered = names.iter().flat_map(|name| Name::skeletons_of(name).into_iter().enumerate());
    let skeletons: BTreeSet<_> = numbered.map(|(kind, it)| format!("{kind}{it}")).collect();
    skeletons.into_iter().map(|skeleton| [skeleton.into(), user.into()]).collect()
}

/// Keeps all that looks like `names` for `user`, in place of what they had.
pub(crate) async fn reserve(
    user: UserId,
    names: &[&Name],
    transaction: &mut AnyConnection,
) -> Result<(), Error> {
    let release = query("DELETE FROM name_skeletons WHERE user_id = $1").bind(user.as_str());
    release.execute(&mut *transaction).await?;
    let names: Vec<_> = names.iter().map(|name| name.shown.as_str()).collect();
    let rows = rows(user.as_str(), &names);
    let wanted = rows.len();
    let reserved = insert(INTO, rows, "ON CONFLICT DO NOTHING", transaction).await?;
    if reserved == wanted { Ok(()) } else { Err(Error::NameTaken) }
}

impl Store {
    /// For accounts that are older than the skeletons. Two of them may look alike, and both stay.
    pub async fn reserve_older_names(&self) -> Result<(), Error> {
        let older: Vec<(String, String)> = query_as(
            "SELECT id, name FROM users WHERE name_key IS NOT NULL
                 AND NOT EXISTS (SELECT 1 FROM name_skeletons WHERE user_id = id)
             ORDER BY created_at",
        )
        .fetch_all(&self.readers)
        .await?;
        if older.is_empty() {
            return Ok(());
        }
        let rows = older.iter().flat_map(|(user, name)| rows(user, &[name])).collect();
        let mut transaction = self.writer.begin().await?;
        insert(INTO, rows, "ON CONFLICT DO NOTHING", &mut transaction).await?;
        Ok(transaction.commit().await?)
    }
}

#[cfg(test)]
mod tests {
    use super::Name;

    fn look_alike(one: &str, other: &str) -> bool {
        Name::skeletons_of(one).iter().zip(Name::skeletons_of(other)).any(|(a, b)| *a == b)
    }

    #[test]
    fn names_that_differ_by_case_width_or_spacing_are_one_name() {
        for (one, other) in
            [("Mei", "ＭＥＩ"), ("李 华", "李　华"), ("Straße", "STRASSE"), ("é", "e\u{301}")]
        {
            assert_eq!(Name::key_of(one), Name::key_of(other));
        }
        assert_eq!(Name::key_of("a\u{3164}b\u{FE0F}"), "ab");
        assert_ne!(Name::key_of("好棋"), Name::key_of("好的"));
    }

    #[test]
    fn names_look_alike_only_if_a_reader_could_mistake_them() {
        for (one, other) in [
            ("Teacher", "Te\u{430}cher"),
            ("Teacher", "\u{3A4}EACHER"),
            ("Mei", "ME\u{406}"),
            ("Alice", "AIice"),
            ("Bob", "B0b"),
        ] {
            assert!(look_alike(one, other), "{one} {other}");
        }
        for (one, other) in [("Ian", "Lan"), ("Mei", "Mel"), ("Rene", "René"), ("张伟", "张伟2")]
        {
            assert!(!look_alike(one, other), "{one} {other}");
        }
    }
}
