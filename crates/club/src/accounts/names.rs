//! Which names people may have.

use qishe_store::{BOT_TITLE, DELETED, HIDDEN_PUPIL, Name, User};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::{ClubCode, Error};

const LONGEST: usize = 24;

/// What the club and its pages call guests, computers and people who cannot be named. Digits and
/// punctuation do not make another name of them.
const RESERVED: &[&str] = &[
    "Guest",
    "棋友",
    "Computer",
    "Computer level",
    "Computer full strength",
    "Level",
    "Adaptive level",
    "电脑",
    "電腦",
    "电脑级",
    "電腦級",
    "电脑全力",
    "電腦全力",
    "陪练级",
    "陪練級",
    DELETED,
    "Deleted account",
    "已注销",
    "已註銷",
    HIDDEN_PUPIL,
    "某学生",
    "某學生",
];

/// How records begin the name of a style, and how the pages end it.
const BEFORE_A_STYLE: &str = "Imitation of";
const AFTER_A_STYLE: &[&str] = &["(imitation)", "(模仿)"];

/// A bot's title, as it is stored and as Chinese pages show it.
const BOT_TITLES: [&str; 3] = [BOT_TITLE, "机器人", "機器人"];

/// What follows the first word of `name`, if that looks like a bot's title.
fn after_title(name: &str) -> Option<&str> {
    let as_written = |word| Name::skeletons_of(word).into_iter().next();
    let (first, rest) = name.trim_start().split_once(char::is_whitespace)?;
    BOT_TITLES.into_iter().any(|title| as_written(title) == as_written(first)).then_some(rest)
}

/// The key to search by. Chinese pages show `Guest 2041` as 棋友 2041, and a bot with their own
/// title, so those find them too.
pub(crate) fn search_key(text: &str) -> String {
    if let Some(rest) = after_title(text) {
        return Name::key_of(&format!("{BOT_TITLE} {rest}"));
    }
    let key = Name::key_of(text);
    match key.strip_prefix("棋友") {
        Some(number) if number.bytes().all(|byte| byte.is_ascii_digit()) => {
            format!("guest{number}")
        }
        _ => key,
    }
}

/// What `text` looks like, in a form in which `I`, `i` and `l` are one.
fn likeness(text: &str) -> String {
    let [.., latin] = Name::skeletons_of(text);
    latin.replace('i', "l")
}

fn is_reserved(name: &str) -> bool {
    let without = |is_left_out: fn(char) -> bool| likeness(&name.replace(is_left_out, ""));
    // A digit may be a number after the word, or stand for a letter in it.
    let numberless = likeness(name.trim_end_matches(|c: char| !c.is_alphabetic()));
    let forms = [without(|c| !c.is_alphabetic()), without(|c| !c.is_alphanumeric()), numberless];
    RESERVED.iter().any(|word| forms.contains(&likeness(word)))
        || after_title(name).is_some()
        || forms.iter().any(|form| form.starts_with(&likeness(BEFORE_A_STYLE)))
        || AFTER_A_STYLE.iter().any(|ending| likeness(name).ends_with(&likeness(ending)))
}

/// A name that someone has chosen, tidied, or why they cannot have it.
pub(crate) fn chosen(text: &str) -> Result<Name, Error> {
    let shown = text.nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    let key = Name::key_of(&shown);
    let is_control = |c: char| c.general_category_group() == GeneralCategoryGroup::Other;
    if key.is_empty() || shown.chars().count() > LONGEST {
        Err(ClubCode::BadName.into())
    } else if shown.chars().any(is_control) {
        Err(ClubCode::BadName.because("a name cannot hold control or invisible characters"))
    } else if is_reserved(&shown) {
        Err(ClubCode::NameTaken.because("that name is like one that the club itself gives"))
    } else {
        Ok(Name { shown, key })
    }
}

/// The same for `user`, who may write their title if they are a bot. The store adds it anyway.
pub(crate) fn chosen_for(user: &User, text: &str) -> Result<Name, Error> {
    chosen(after_title(text).filter(|_| user.is_bot).unwrap_or(text))
}

/// A name that is already someone's, or is only being searched for or logged.
pub(crate) fn as_given(text: &str) -> Name {
    let shown: String = text.chars().filter(|c| !c.is_control()).take(2 * LONGEST).collect();
    Name { key: Name::key_of(&shown), shown }
}

#[cfg(test)]
mod tests {
    use super::chosen;

    #[test]
    fn a_name_is_visible_short_and_not_the_clubs_own() {
        for bad in
            ["", "  ", "\u{3164}", "a\0", "a\u{202E}b", &"长".repeat(25), "Ｇuest 12", "棋友7"]
        {
            assert!(chosen(bad).is_err(), "{bad:?}");
        }
        assert_eq!(chosen("  <b>棋友  小王</b> ").unwrap().shown, "<b>棋友 小王</b>");
    }

    #[test]
    fn no_name_passes_for_a_style_the_computer_or_a_deleted_account() {
        for bad in [
            "Imitation of 胡荣华",
            "lmitation 0f Mei",
            "\u{406}mitation-of Mei",
            "Mei (imitation)",
            "胡荣华（模仿）",
            "Computer · level 3",
            "C0mputer 3",
            "电脑 · 3 级",
            "电脑 · 全力",
            "Gu\u{435}st 12",
            "DeIeted account",
            "已注销",
            "A pupil",
        ] {
            assert!(chosen(bad).is_err(), "{bad:?}");
        }
        for good in ["Pupil 7", "Guesthouse", "Imitator", "模仿者", "Levi", "007"] {
            assert!(chosen(good).is_ok(), "{good:?}");
        }
    }
}
