//! JSON objects, one after another: records in their own form, and other programs' games.

use std::fmt;

use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::games::{Games, Stop};
use super::judge::Judged;
use super::othello_json;
use super::text::Text;
use crate::json::JsonRecord;
use crate::problem::Fault;
use crate::{Cause, size};

/// Other programs' games are parsed whole, which takes many times their size.
const OTHERS_BYTES: u64 = 1 << 20;

pub(super) fn begins(text: &str) -> bool {
    let key = text[1..].trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"'));
    key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// A record runs from a line that begins with a brace to the next, so that an indented record is
/// read and a damaged one does not take the others with it.
pub(super) fn read(text: &mut Text, games: &mut Games) -> Result<(), Stop> {
    let (mut object, mut line) = (String::new(), String::new());
    loop {
        let more = text.line(&mut line)?;
        let is_whole = line.trim_start().starts_with("{\"version\"");
        if (!more || is_whole || line.starts_with('{')) && !object.is_empty() {
            games.give_judged(judge(&object))?;
            object.clear();
            text.next_game();
        }
        if !more {
            return Ok(());
        }
        let is_fence = line.starts_with("```");
        if (!object.is_empty() && !is_fence) || line.trim_start().starts_with('{') {
            object.push_str(&line);
        }
    }
}

fn parse<'a, T: Deserialize<'a>>(object: &'a str) -> Result<T, Fault> {
    serde_json::from_str(object).map_err(|why| Cause::Malformed.about(&why.to_string()))
}

fn judge(object: &str) -> Judged {
    let outline: Outline = parse(object)?;
    let read_other = match outline {
        Outline { game: Some(_), .. } | Outline { moves: Count(1..), .. } => {
            outline.check_limits()?;
            return Ok((parse::<JsonRecord<String>>(object)?.check()?, Vec::new()));
        }
        Outline { position: Some(_), .. } => othello_json::quest,
        Outline { black_player: Some(_), .. } | Outline { white_player: Some(_), .. } => {
            othello_json::egaroucid
        }
        _ => return Err(Cause::NotARecord.about("JSON")),
    };
    if object.len() as u64 > OTHERS_BYTES {
        return Err(Cause::TooLarge { limit: OTHERS_BYTES }.into());
    }
    read_other(&parse(object)?)
}

/// Whose object it is and how large, found without keeping any of it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Outline {
    game: Option<IgnoredAny>,
    tags: Count,
    moves: Count,
    variations: Vec<Line>,
    comments: Count,
    marks: Count,
    position: Option<IgnoredAny>,
    black_player: Option<IgnoredAny>,
    white_player: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Line {
    moves: Count,
}

impl Outline {
    fn check_limits(&self) -> Result<(), Cause> {
        let lines = || self.variations.iter().map(|line| line.moves.0.max(1)).chain([self.moves.0]);
        lines().try_for_each(size::check_plies)?;
        size::check_moves(lines().sum::<usize>().max(self.comments.0.saturating_sub(1)))?;
        size::check_text_bytes(self.marks.0 * size::MARK_BYTES)?;
        size::check_tags(self.tags.0)
    }
}

/// The length of an array or an object.
#[derive(Default)]
struct Count(usize);

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Count, D::Error> {
        deserializer.deserialize_any(Count(0))
    }
}

impl<'de> Visitor<'de> for Count {
    type Value = Count;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Count, A::Error> {
        while items.next_element::<IgnoredAny>()?.is_some() {
            self.0 += 1;
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Count, A::Error> {
        while entries.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {
            self.0 += 1;
        }
        Ok(self)
    }
}
