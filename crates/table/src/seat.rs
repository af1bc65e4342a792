//! A table's two seats. Seats are not colours: an opening may leave those undecided for a while.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};

use crate::{EngineName, StyleId, UserId};

/// Seat 0 or seat 1. Unless an opening swaps them, seat 0 has the side that moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const ZERO: Seat = Seat(0);
    pub const ONE: Seat = Seat(1);
    pub const BOTH: [Seat; 2] = [Seat::ZERO, Seat::ONE];

    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Seat, &'static str> {
        if number < 2 { Ok(Seat(number)) } else { Err("a seat is 0 or 1") }
    }
}

impl utoipa::PartialSchema for Seat {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::Integer)
            .enum_values(Some(Seat::BOTH.map(Seat::number)))
            .description(Some(
                "Unless an opening swaps them, seat 0 has the side that moves first.",
            ))
            .into()
    }
}

impl utoipa::ToSchema for Seat {}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        Seat(1 - self.0)
    }
}

/// A value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    pub fn from_fn(of: impl FnMut(Seat) -> T) -> BySeat<T> {
        BySeat(Seat::BOTH.map(of))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[usize::from(seat.0)]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[usize::from(seat.0)]
    }
}

/// Who plays from a seat. Two people at one screen are one person holding both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Person(UserId),
    Computer {
        level: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        style: Option<StyleId>,
        /// Whether its level follows the results of the person who faces it.
        #[serde(default, skip_serializing_if = "Not::not")]
        adaptive: bool,
        /// For each move, if it is above the levels.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seconds: Option<u8>,
    },
    /// A program that the admin has named, which the club asks for its moves.
    Engine {
        name: EngineName,
    },
    /// Another program with a board of its own, in a direct game.
    Peer {
        answers_offers: bool,
    },
}

impl Holder {
    /// The computer at a fixed level, imitating nobody.
    pub const fn computer(level: u8) -> Holder {
        Holder::Computer { level, style: None, adaptive: false, seconds: None }
    }

    pub fn person(self) -> Option<UserId> {
        if let Holder::Person(user) = self { Some(user) } else { None }
    }

    pub fn level(self) -> Option<u8> {
        if let Holder::Computer { level, .. } = self { Some(level) } else { None }
    }

    pub fn style(self) -> Option<StyleId> {
        if let Holder::Computer { style, .. } = self { style } else { None }
    }

    pub fn engine(self) -> Option<EngineName> {
        if let Holder::Engine { name } = self { Some(name) } else { None }
    }

    /// The id by which its name is found, if it is a person or a style.
    pub fn named_id(self) -> Option<String> {
        self.person().map(|user| user.to_string()).or_else(|| self.style().map(String::from))
    }

    /// Whether the club moves for it, as a level or as an outside engine.
    pub fn is_computer(self) -> bool {
        matches!(self, Holder::Computer { .. } | Holder::Engine { .. })
    }

    /// What records and snapshots call it, unless it is a person or a style, which have names.
    pub fn program_name(self) -> Option<String> {
        match self {
            Holder::Person(_) => None,
            Holder::Computer { level, .. } => Some(format!("Computer {level}")),
            Holder::Engine { name } => Some(name.into()),
            Holder::Peer { .. } => Some("Peer".to_owned()),
        }
    }
}
