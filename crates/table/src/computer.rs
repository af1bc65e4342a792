//! The club's own computer in a seat: its level, whom it imitates, and how it follows results.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Ending, Holder, OfferKind, Seat, Table, TableId};

const LONGEST_ID: usize = 48;
/// Sets the number of a former name apart from the style's own id.
const FORMER: &str = "--";

/// An adaptive opponent begins at the first of these, and never leaves them.
pub const ADAPTIVE_LEVELS: RangeInclusive<u8> = 1..=10;

/// Names a style: one of the gallery's, or one that the club keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(value_type = String)]
pub struct StyleId(ArrayString<LONGEST_ID>);

#[derive(Debug, Error)]
#[error("a style's id has 1 to {LONGEST_ID} lower-case letters, digits and hyphens")]
pub struct BadStyleId;

/// What a record or a snapshot calls a style, so that nobody takes its games for the player's.
pub fn imitation_of(name: &str) -> String {
    format!("Imitation of {name}")
}

impl StyleId {
    pub fn from_random(bytes: [u8; 14]) -> StyleId {
        TableId::from_random(bytes).as_str().parse().expect("every id's alphabet is a style's too")
    }

    /// The id under which records keep a name that the style had until its renaming `number`.
    pub fn former(self, number: i64) -> Result<StyleId, BadStyleId> {
        format!("{self}{FORMER}{number}").parse()
    }

    /// The style itself, of which this may be a [former](StyleId::former) name.
    pub fn current(self) -> StyleId {
        self.0.split_once(FORMER).and_then(|(id, _)| id.parse().ok()).unwrap_or(self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for StyleId {
    type Err = BadStyleId;

    fn from_str(text: &str) -> Result<StyleId, BadStyleId> {
        let is_plain = text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let id = ArrayString::from(text).ok().filter(|id| is_plain && !id.is_empty());
        id.map(StyleId).ok_or(BadStyleId)
    }
}

impl TryFrom<String> for StyleId {
    type Error = BadStyleId;

    fn try_from(text: String) -> Result<StyleId, BadStyleId> {
        text.parse()
    }
}

impl From<StyleId> for String {
    fn from(id: StyleId) -> String {
        id.to_string()
    }
}

impl fmt::Display for StyleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Table {
    /// The style of the computer in `seat`.
    pub fn style(&self, seat: Seat) -> Option<StyleId> {
        self.holders[seat]?.style()
    }

    /// The time for each move of the computer in `seat`, if it plays at full strength.
    pub fn seconds_a_move(&self, seat: Seat) -> Option<u8> {
        if let Holder::Computer { seconds, .. } = self.holders[seat]? { seconds } else { None }
    }

    /// Whether `seat` holds the club's own computer, and the other a person.
    pub fn faces_person(&self, seat: Seat) -> bool {
        self.level(seat).is_some() && self.person(!seat).is_some()
    }

    /// The steps at which `seat` has offered draws that were not taken.
    pub fn draws_offered(&self, seat: Seat) -> impl Iterator<Item = u32> {
        let offers = self.unaccepted.iter();
        offers.filter(move |it| (it.what, it.seat) == (OfferKind::Draw, seat)).map(|it| it.step)
    }

    /// What this game does to the level of the adaptive opponent in `seat`: one up if it has lost,
    /// one down if it has won, and otherwise nothing.
    pub fn adaptive_step(&self, seat: Seat) -> Option<i8> {
        let Holder::Computer { adaptive: true, .. } = self.holders[seat]? else { return None };
        Some(match self.ending() {
            Some(Ending::Win { seat: winner, .. }) if winner == seat => -1,
            Some(Ending::Win { .. }) => 1,
            _ => 0,
        })
    }
}
